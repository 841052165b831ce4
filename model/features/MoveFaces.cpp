#include "model/base/JsonValues.h"
#include "model/features/Altering.h"
#include "model/features/Healing.h"
#include "model/features/PushPull.h"
#include "model/occt/BlendFaces.h"
#include "model/occt/Cylinders.h"
#include "model/occt/MovingSurface.h"
#include "model/occt/WholeFeature.h"

#include <BRepPrimAPI_MakePrism.hxx>

namespace scriber {
namespace {

Transform motionIn(const QJsonObject& values)
{
    if (const auto by = numbersIn<3>(values["by"]))
        return Transform(Eigen::Translation3d(*by));
    const Eigen::Translation3d centre(*numbersIn<3>(values["center"]));
    return centre * Eigen::AngleAxisd(radians(values["angle"].toDouble()), numbersIn<3>(values["axis"])->normalized()) *
           centre.inverse();
}

bool onlySlidesWithin(const Faces& faces, const Transform& motion)
{
    return std::ranges::all_of(faces, [&](const TopoDS_Face& face) {
        ShapeAnalysis_Surface surface(wholeSurfaceOf(face));
        return std::ranges::all_of(samplesOf(face, 2), [&](const SurfaceSample& sample) {
            const gp_Pnt point = toPoint(motion * sample.point);
            return surface.Value(surface.ValueOfUV(point, 1e-7)).Distance(point) < 1e-7;
        });
    });
}

/// How far flat faces slide along their normals, if that is the same for all.
std::optional<double> commonOffset(const Faces& faces, const Transform& motion)
{
    if (!motion.linear().isIdentity() || !std::ranges::all_of(faces, isFlat))
        return std::nullopt;
    const auto offsetOfFace = [&](const TopoDS_Face& face) {
        return pointInside(face).normal.dot(motion.translation());
    };
    const double offset = offsetOfFace(faces[0]);
    const auto agrees = [&](const TopoDS_Face& face) { return std::abs(offsetOfFace(face) - offset) < 1e-9; };
    return std::ranges::all_of(faces, agrees) ? std::optional(offset) : std::nullopt;
}

/// Without the lead-ins, which stay at the mouth when a hole goes deeper.
Faces withoutLeadIns(const Build& build, Faces faces, const Topology& topology)
{
    const ShapeSet all(faces.begin(), faces.end());
    const auto moves = [&](const TopoDS_Face& face) { return all.contains(face); };
    std::erase_if(faces, [&](const TopoDS_Face& face) {
        const auto blend = asBlend(face, topology);
        return blend && std::ranges::any_of(blend->supports, moves) && !std::ranges::all_of(blend->supports, moves);
    });
    return faces.empty() ? build.faces : faces;
}

/// The walls of a hollow, drawn out by `length` beyond its flat mouths, which are the faces that have no name.
std::vector<NamedShape> wallsBeyondMouths(const NamedShape& hollow, double length)
{
    const Topology topology(hollow.shape);
    std::vector<NamedShape> solids;
    for (const TopoDS_Face& mouth : facesOf(hollow.shape)) {
        if (!hollow.nameOf(mouth).isEmpty() || !isFlat(mouth))
            continue;
        BRepPrimAPI_MakePrism prism(mouth, toVector(pointInside(mouth).normal * length), true);
        NamedShape& solid = solids.emplace_back(NamedShape{prism.Shape()});
        for (const TopoDS_Edge& edge : edgesOf(mouth))
            if (const auto wall = hollow.labels.find(topology.across(edge, mouth)); wall != hollow.labels.end())
                for (const TopoDS_Shape& side : prism.Generated(edge))
                    solid.labels[side] = wall->second;
    }
    return solids;
}

/// Puts the stamps into a body that was healed of them, elsewhere. Hollows go on by `overrun` beyond their mouths.
Result<Checked> stampedAgain(const Build& build, const Checked& healed, const std::vector<Stamp>& stamps,
                             const Transform& motion, double overrun)
{
    const QStringList staying = healed.named.namesOf(facesOf(healed.named.shape));
    Build step = build;
    Result<Checked> result = healed;
    for (const Stamp& stamp : stamps) {
        NamedShape tool = stamp.shape.placed(motion);
        std::erase_if(tool.labels, [&](const auto& entry) { return staying.contains(entry.second.name); });
        std::vector<NamedShape> tools{tool};
        if (overrun > 0 && stamp.boolean == Boolean::Remove)
            std::ranges::copy(wallsBeyondMouths(tool, overrun), std::back_inserter(tools));
        step.body = result->named;
        result = step.apply(stamp.boolean, tools, build.misfit);
        if (!result)
            return failure(build.misfit);
    }
    // What is left without a name closed the stamp off: a skin over a hole's mouth, or the underside of a boss.
    const NamedShape& moved = result->named;
    if (std::ranges::any_of(facesOf(moved.shape), [&](const auto& face) { return moved.nameOf(face).isEmpty(); }) ||
        solidsOf(moved.shape).size() != solidsOf(build.body.shape).size())
        return failure(build.misfit);
    Faces gone = facesOf(build.body.shape);
    std::erase_if(gone, [&](const TopoDS_Face& face) { return staying.contains(build.body.nameOf(face)); });
    return build.confirm(*result, Moved{alterationOf(build, gone, moved), passagesOf(build, gone, moved), motion});
}

/// Takes the feature out and puts it in again elsewhere, so it may leave its face, or meet other features. A hole that
/// comes to lie under the foot of a slope cuts through that, if it is low beside the hole and its move.
Result<Checked> moveByStamping(const Build& build, const Faces& faces, const Transform& motion)
{
    Build step = build;
    step.faces = faces;
    const Result<Checked> healed = withoutFaces(step);
    const auto stamps = healed.and_then([&](const Checked& each) { return stampsBetween(build, each.named); });
    if (!stamps || stamps->empty() || !step.note.isEmpty())
        return failure(build.misfit);
    Result<Checked> result = stampedAgain(build, *healed, *stamps, motion, 0);
    if (result || !motion.linear().isIdentity())
        return result;
    const double breadth = std::sqrt(areaOf(faces[0]));
    return stampedAgain(build, *healed, *stamps, motion, std::min(motion.translation().norm(), breadth / 4));
}

Result<Checked> moveChosenFaces(Build& build)
{
    const Transform motion = motionIn(build.values);
    const Topology topology(build.body.shape);
    Faces faces = withWholeFeatures(build.faces, topology);
    if (onlySlidesWithin(faces, motion))
        faces = pocketOrBossOf(faces, topology);
    const Faces core = withoutLeadIns(build, faces, topology);
    if (faces.empty() || onlySlidesWithin(core, motion))
        return failure(Text::tr("These faces would only slide within themselves. Move them another way."));
    if (const auto offset = commonOffset(faces, motion)) {
        build.faces = faces;
        return offsetFaces(build, *offset);
    }
    const auto byRefitting = [&](const Faces& rigid, bool hasFollowers) {
        FaceMoves moves;
        for (const TopoDS_Face& face : rigid)
            moves[face] = FaceMove::rigid(motion);
        return alterFacesAndBlends(build, moves, hasFollowers,
                                   [&](const Alteration& alteration, const NamedShape& result) {
                                       return Moved{alteration, passagesOf(build, rigid, result), motion};
                                   });
    };
    return build.firstOf({[&] { return byRefitting(core, true); }, [&] { return byRefitting(faces, false); },
                          [&] { return moveByStamping(build, faces, motion); }});
}

} // namespace

FeatureKind moveFacesKind()
{
    return {.name = "moveFaces",
            .label = Text::tr("Move Faces"),
            .shortcut = "Shift+M",
            .wanted = Text::tr("a hole's wall, or the faces of a boss, a pocket or a wall"),
            .traits = FeatureKind::MovesFaces | FeatureKind::OwnsItsSubject,
            .fields = {{"by", Text::tr("By"), Field::Vector, QJsonArray{1, 0, 0}},
                       {"angle", Text::tr("Angle"), Field::Angle, 5, Field::NotZero},
                       {"axis", Text::tr("Axis"), Field::Direction, QJsonArray{0, 0, 1}},
                       {"center", Text::tr("Centre"), Field::Point, QJsonArray{0, 0, 0}}},
            .choices = {{{{Text::tr("Slide"), {"by"}}, {Text::tr("Turn"), {"axis", "center", "angle"}}}}},
            .aid = FeatureKind::Aid::Motion,
            .misfit = Text::tr("These faces cannot go there. They may run off the part, or into other faces."),
            .build = moveChosenFaces};
}

} // namespace scriber
