#include "model/features/PushPull.h"

#include "model/features/Altering.h"
#include "model/features/Notes.h"
#include "model/features/PlainOffset.h"
#include "model/features/ResizeFillet.h"
#include "model/occt/Cylinders.h"
#include "model/occt/Following.h"

#include <QRegularExpression>

namespace scriber {
namespace {

/// The cones at the mouths of bores that fit a screw's head, whatever the bore.
struct Countersinks {
    ShapeSet cones;
    bool areGuessed = false; ///< One has no history to tell it from a lead-in, but is too wide for one.
};

Countersinks countersinksOf(const NamedShape& body, const Faces& faces, const Topology& topology)
{
    // A copy has its original's name within its own.
    static const QRegularExpression roles(QStringLiteral(R"(\.(blend|countersink)\b)"));
    Countersinks found;
    for (const TopoDS_Face& face : faces) {
        const auto bore = cylinderOf(face);
        for (const TopoDS_Face& cone : bore ? topology.neighboursOf(face) : Faces()) {
            if (typeOf(cone) != GeomAbs_Cone)
                continue;
            const auto isWide = [&](const TopoDS_Vertex& vertex) {
                return bore->axis.cross(pointOfVertex(vertex) - bore->axisPoint).norm() > 1.55 * bore->radius;
            };
            const QString role = roles.match(stemOf(body.nameOf(cone))).captured(1);
            if (role.isEmpty() ? std::ranges::any_of(verticesOf(cone), isWide) : role == u"countersink") {
                found.cones.insert(cone);
                found.areGuessed = found.areGuessed || (role.isEmpty() && asChamfer(cone, topology));
            }
        }
    }
    return found;
}

Result<Checked> offsetFillets(Build& build, double distance)
{
    return resizeFillets(
        build, [&](const BlendFace& fillet) { return fillet.radius + (fillet.isConcave ? distance : -distance); });
}

/// A fillet stays tangent under an offset only if all that it rests on is offset too. If just some of that is, the
/// fillet follows. If none is, it gets another radius.
Result<Checked> offsetFacesAndFillets(Build& build, const Faces& fillets, const Topology& topology, double distance)
{
    const Faces walls = topology.wholeWalls(build.faces);
    ShapeSet pushed(walls.begin(), walls.end());
    const auto isPushed = [&](const TopoDS_Face& face) { return pushed.contains(face); };
    ShapeMap<Faces> supports;
    for (const TopoDS_Face& fillet : fillets)
        supports[fillet] = asFillet(fillet, topology).value_or(BlendFace()).supports;
    for (std::size_t count = 0; std::exchange(count, pushed.size()) != pushed.size();)
        for (const TopoDS_Face& fillet : fillets)
            if (!std::ranges::all_of(supports.at(fillet), isPushed))
                for (const TopoDS_Face& piece : topology.wholeWalls({fillet}))
                    pushed.erase(piece);

    Build resizing = build;
    resizing.faces = fillets;
    std::erase_if(resizing.faces,
                  [&](const TopoDS_Face& fillet) { return std::ranges::any_of(supports.at(fillet), isPushed); });
    std::erase_if(build.faces, std::not_fn(isPushed));
    if (resizing.faces.empty())
        return offsetFaces(build, distance);
    return offsetFillets(resizing, distance).and_then([&](const Checked& resized) -> Result<Checked> {
        build.faces = alterationOf(build, build.faces, resized.named).after;
        build.body = resized.named;
        Result<Checked> result = build.faces.empty() ? failure(build.misfit) : offsetFaces(build, distance);
        addToNote(build, resizing.note);
        return result;
    });
}

Result<Checked> pushOrPull(Build& build)
{
    const double distance = build.number("distance");
    if (build.values.contains("blends"))
        return offsetPlainly(build, {build, distance});
    const Topology topology(build.body.shape);
    const Faces fillets = chosenFillets(build, topology);
    return fillets.size() == build.faces.size() ? offsetFillets(build, distance)
                                                : offsetFacesAndFillets(build, fillets, topology, distance);
}

} // namespace

Result<Checked> offsetFaces(Build& build, double distance)
{
    const WallOffset offset(build, distance);
    const Countersinks countersinks = countersinksOf(build.body, offset.faces, offset.topology);
    const auto carry = [&]() -> Result<Checked> {
        const FaceMoves all = withFollowers(offset.moves, build.body.shape, offset.topology, {}, countersinks.cones);
        return all.size() > offset.moves.size() ? extendNeighbours(build, all, distance) : failure(build.misfit);
    };
    const auto extend = [&] {
        Result<Checked> result = offsetPlainly(build, offset);
        ShapeSet exempt = countersinks.cones;
        exempt.insert(offset.faces.begin(), offset.faces.end());
        if (result && build.note.isEmpty())
            build.note = noteOnBlendsLeft(build, offset.faces, exempt, result->named);
        return result;
    };
    Result<Checked> result = build.firstOf({carry, extend});
    if (result && build.note.isEmpty() && countersinks.areGuessed)
        build.note = Text::tr("The cone at the mouth was taken for a countersink, so it keeps its outer diameter.");
    return result;
}

FeatureKind pushPullKind()
{
    return {.name = "pushPull",
            .label = Text::tr("Push/Pull"),
            .shortcut = "P",
            .wanted = Text::tr("faces"),
            .traits = FeatureKind::StartsMenuSection | FeatureKind::MovesFaces | FeatureKind::OwnsItsSubject,
            .fields = {{"distance", Text::tr("Distance"), Field::Length, 1, Field::NotZero},
                       {"blends", Text::tr("Blends"), Field::Word, "plain"}},
            .choices = {{{{Text::tr("Keep Blends")}, {Text::tr("Plain Offset"), {"blends"}}}}},
            .arrow = {"distance"},
            .aid = FeatureKind::Aid::Diameter,
            .misfit = Text::tr("These faces cannot be moved by %1 mm."),
            .build = pushOrPull};
}

} // namespace scriber
