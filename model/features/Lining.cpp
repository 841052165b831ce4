#include "model/features/Lining.h"

#include "model/cavity/Cavity.h"
#include "model/features/Sweeping.h"

namespace scriber {
namespace {

/// The open faces, and those of the cavity that lie on them.
ShapeSet facesInOpenings(const Build& build, const NamedShape& cavity)
{
    QStringList names = build.body.namesOf(build.faces);
    for (const TopoDS_Face& face : build.faces)
        names.append(build.name("inner", {build.body.nameOf(face)}));
    ShapeSet faces(build.faces.begin(), build.faces.end());
    for (const auto& [face, label] : cavity.labels)
        if (names.contains(label.name))
            faces.insert(face);
    return faces;
}

/// What leads from a closed cavity out through the open faces. Where one of its walls runs on under a closed face, as
/// it does past a thin rib, only the part that lies under an open one is cut through.
std::vector<NamedShape> shaftsFrom(const NamedShape& cavity, const Build& build)
{
    const double thickness = build.number("thickness");
    const QStringList open = build.body.namesOf(build.faces);
    const QStringList all = build.body.namesOf(facesOf(build.body.shape));
    Build within = build;
    within.body = cavity;
    std::vector<NamedShape> shafts;
    for (const TopoDS_Face& wall : facesOf(cavity.shape)) {
        Face& label = within.body.labels[wall];
        const QStringList over = QStringList(label.name) + label.aliases;
        const auto opening = std::ranges::find_if(over, [&](const QString& name) { return open.contains(name); });
        if (opening == over.end())
            continue;
        label.name = *opening;
        std::optional<NamedShape> shaft = sweptFaces(within, {wall}, thickness)[0];
        if (std::ranges::any_of(over, [&](const QString& name) { return all.contains(name) && !open.contains(name); }))
            shaft = combine(*shaft, Boolean::Keep, sweptFaces(build, build.faces, -thickness), {});
        if (!shaft)
            return {};
        shafts.push_back(*shaft);
    }
    return shafts;
}

} // namespace

Result<Checked> checkWalls(const Build& build, const std::optional<NamedShape>& result)
{
    const double thickness = build.number("thickness");
    const ShapeSet open(build.faces.begin(), build.faces.end());
    std::vector<std::pair<TopoDS_Face, Box3>> outside;
    for (const TopoDS_Face& face : facesOf(build.body.shape))
        if (!open.contains(face))
            outside.emplace_back(face, toBox(looseBox(face)));
    Faces inside = result ? facesOf(result->shape) : Faces();
    std::erase_if(inside,
                  [&](const TopoDS_Face& face) { return !result->nameOf(face).startsWith(build.name("inner")); });
    const double least = 0.99 * thickness;
    for (const TopoDS_Face& inner : inside) {
        const Vec3 point = pointInside(inner).point;
        for (const auto& [outer, box] : outside)
            if (box.exteriorDistance(point) < least && distanceBetween(point, outer) < least)
                return failure(build.misfit);
    }

    const double volume = volumeOf(build.body.shape);
    // The walls hold at most the outside's area times their thickness, and somewhat more at inner corners.
    const double mostLeft = 1.5 * areaOf(build.body.shape) * thickness;
    return build.check(result, -volume * (1 - 1e-9), std::min(mostLeft - volume, -1e-6 * volume),
                       Hollowed{build.faces, thickness});
}

Result<Checked> hollowOut(const Build& build, const NamedShape& cavity, bool isClosed)
{
    std::vector<NamedShape> cutters{cavity.reborn(build.tag, "inner")};
    if (isClosed)
        std::ranges::copy(shaftsFrom(cavity, build), std::back_inserter(cutters));
    if (isClosed ? cutters.size() == 1 : facesInOpenings(build, cutters[0]).size() == build.faces.size())
        return failure(build.misfit);
    const auto byLining = [&](bool merges) {
        const std::optional<NamedShape> whole =
            isClosed ? combine(cutters[0], Boolean::Add, {cutters.begin() + 1, cutters.end()}, {.merges = merges})
                     : cutters[0];
        return checkWalls(build, whole ? withCavity(build.body, *whole, facesInOpenings(build, *whole)) : std::nullopt);
    };
    const auto byCutting = [&] {
        return build.apply(Boolean::Remove, cutters, {}, {.retries = false}).and_then([&](const Checked& result) {
            return checkWalls(build, result.named);
        });
    };
    // Merging the walls of the openings with those of the cavity can run for ever.
    return build.firstOf({[&] { return byLining(true); },
                          [&] { return isClosed ? byLining(false) : failure(build.misfit); }, byCutting});
}

} // namespace scriber
