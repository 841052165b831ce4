#include "model/features/FromSketches.h"

#include "model/occt/Merging.h"

#include <BRepExtrema_DistShapeShape.hxx>
#include <TopoDS_Iterator.hxx>

namespace scriber {
namespace {

/// Where a hole touches the outline or another hole.
std::optional<Vec3> pinchOf(const ProfileArea& area)
{
    std::vector<std::pair<TopoDS_Shape, Bnd_Box>> wires;
    const TopoDS_Face face = faceOfArea(area).face;
    for (TopoDS_Iterator wire(face); wire.More(); wire.Next()) {
        const Bnd_Box box = looseBox(wire.Value());
        for (const auto& [other, itsBox] : wires) {
            if (box.IsOut(itsBox))
                continue;
            if (const BRepExtrema_DistShapeShape gap(wire.Value(), other); gap.IsDone() && gap.Value() < 1e-5)
                return toVec3(gap.PointOnShape1(1).XYZ());
        }
        wires.emplace_back(wire.Value(), box);
    }
    return std::nullopt;
}

Result<Checked> startPart(const Build& build, const std::vector<NamedShape>& shapes)
{
    // Each solid has been checked already.
    if (shapes.size() == 1)
        return withOtherBody(build, shapes[0]).keep(shapes[0].shape);
    NamedShape all;
    std::vector<TopoDS_Shape> solids;
    for (const NamedShape& shape : shapes) {
        solids.push_back(shape.shape);
        all.labels.insert(shape.labels.begin(), shape.labels.end());
    }
    all.shape = compoundOf(solids);
    // Regions that widen may run into one another.
    if (build.number("taper") < 0)
        return withOtherBody(build, shapes[0]).apply(Boolean::Add, {shapes.begin() + 1, shapes.end()}, {});
    return withOtherBody(build, all).keep(all.shape);
}

Result<Checked> applyShapes(Build& build)
{
    const Result<std::vector<Stamp>> stamps = build.kind->shapes(build);
    if (!stamps)
        return failure(stamps.error());
    std::vector<NamedShape> shapes;
    std::ranges::transform(*stamps, std::back_inserter(shapes), &Stamp::shape);
    if (!hasAny(build.body.shape, TopAbs_SOLID))
        return startPart(build, shapes);

    const Boolean boolean = booleanOfMode(build);
    build.misfit = Text::tr("This cannot be combined with the part. It may just touch an edge or another face.");
    const QString unchanged = boolean == Boolean::Add
                                  ? Text::tr("All of it lies within the part, so it adds nothing.")
                                  : Text::tr("The cut misses the part. It may point the wrong way.");
    Result<Checked> result = build.apply(boolean, shapes, boolean == Boolean::Keep ? QString() : unchanged);
    if (result && solidsOf(result->named.shape).size() > solidsOf(build.body.shape).size())
        build.note = boolean == Boolean::Add ? Text::tr("Some of it stands clear of the part.")
                                             : Text::tr("It leaves the part in pieces.");
    return result;
}

} // namespace

FeatureKind madeFromSketches(FeatureKind kind)
{
    kind.subject = FeatureKind::Subject::Part;
    kind.traits |= FeatureKind::MayStartPart;
    kind.fields.push_back({.path = "mode",
                           .label = Text::tr("Result"),
                           .type = Field::Word,
                           .initial = "add",
                           .isOptional = true,
                           .words = {"new", "add", "cut", "intersect"}});
    kind.build = applyShapes;
    return kind;
}

Field sketchField()
{
    return {"sketch", Text::tr("Sketch"), Field::Sketches};
}

Field regionsField()
{
    return {"regions", Text::tr("Regions"), Field::Regions, QJsonArray(), Field::Any, true};
}

QString nameInSolid(const Build& build, const QString& role, const QString& entity)
{
    return build.name(role, {entity}).mid(build.tag.isEmpty() ? 1 : 0);
}

Build withOtherBody(const Build& build, NamedShape body)
{
    return {.kind = build.kind,
            .body = std::move(body),
            .tag = build.tag,
            .misfit = build.misfit,
            .referee = build.referee};
}

Boolean booleanOfMode(const Build& build)
{
    const QJsonValue mode = build.values["mode"];
    return mode == "cut" ? Boolean::Remove : mode == "intersect" ? Boolean::Keep : Boolean::Add;
}

Result<NamedShape> soundSolid(const Build& build, const Formed& formed)
{
    // A wall that no simple surface fits is a spline, which may stray by a few microns.
    const bool isExact = std::ranges::all_of(facesOf(formed.named.shape),
                                             [](const auto& face) { return typeOf(face) <= GeomAbs_Torus; });
    const double slack = (isExact ? 1e-5 : 5e-4) * formed.volume;
    if (formed.volume < 1e-12)
        return failure(build.misfit);
    return withOtherBody(build, {compoundOf({})})
        .check(formed.named, formed.volume - slack, formed.volume + slack, Untangled())
        .map([](const Checked& solid) { return solid.named; });
}

Result<NamedShape> soundSolid(const Build& build, const Skin& skin)
{
    const Formed formed = solidWithin(skin);
    if (skin.tubes.size() == 1 && skin.tubes[0].size() == 1)
        return soundSolid(build, formed);
    // A merge that fails may have damaged what it was given.
    const Faces faces = facesOf(formed.named.shape);
    const std::optional<NamedShape> whole = merged(formed.named, Merging::All, {faces.begin(), faces.end()}, {});
    return soundSolid(build, whole ? Formed{*whole, formed.volume} : solidWithin(skin));
}

Result<std::vector<Stamp>> stampsOfAreas(Build& build, const std::vector<ProfileArea>& areas,
                                         const std::function<Result<NamedShape>(const ProfileArea&)>& solidOf)
{
    std::vector<Stamp> stamps;
    for (const ProfileArea& area : areas) {
        Result<NamedShape> solid = solidOf(area);
        if (const std::optional<Vec3> pinch = solid || solid.error() != build.misfit ? std::nullopt : pinchOf(area))
            return refusalAt(build, {*pinch},
                             Text::tr("The outline touches itself, which leaves a wall of no thickness."));
        if (!solid)
            return failure(solid.error());
        stamps.push_back({std::move(*solid), booleanOfMode(build)});
    }
    return stamps;
}

} // namespace scriber
