#include "model/features/Altering.h"

#include "model/occt/Following.h"

#include <QHash>

namespace scriber {
namespace {

using Kinks = QHash<std::pair<QString, QString>, double>;

/// The largest angle between each of these faces and each neighbour that is not exempt, by their names.
Kinks kinksAround(const NamedShape& body, const Faces& faces, const Topology& topology, const ShapeSet& exempt)
{
    Kinks kinks;
    for (const TopoDS_Face& face : faces) {
        for (const TopoDS_Edge& edge : edgesOf(face)) {
            const TopoDS_Face other = topology.across(edge, face);
            if (other.IsNull() || exempt.contains(other) || BRep_Tool::Degenerated(edge))
                continue;
            double& kink = kinks[{body.nameOf(face), body.nameOf(other)}];
            for (const double share : {0.2, 0.5, 0.8}) {
                const Vec3 own = normalAlong(edge, face, share);
                const Vec3 beside = normalAlong(edge, other, share);
                kink = std::max(kink, std::atan2(own.cross(beside).norm(), own.dot(beside)));
            }
        }
    }
    return kinks;
}

/// A draft of half a degree makes a crease that `isSharp` would not see.
bool makesCrease(const Build& build, const Faces& faces, const Topology& topology, const ShapeSet& exempt,
                 const NamedShape& result)
{
    Kinks before = kinksAround(build.body, faces, topology, exempt);
    before.removeIf([](const Kinks::iterator& kink) { return std::cos(kink.value()) < smoothCosine; });
    if (before.isEmpty())
        return false;
    const Kinks after = kinksAround(result, alterationOf(build, faces, result).after, Topology(result.shape), {});
    return std::any_of(before.keyBegin(), before.keyEnd(),
                       [&](const auto& names) { return after.value(names) > before.value(names) + radians(0.2); });
}

} // namespace

std::vector<Passage> passagesOf(const Build& build, const Faces& faces, const NamedShape& result)
{
    QHash<QString, TopoDS_Face> originals;
    for (const TopoDS_Face& face : faces)
        originals[build.body.nameOf(face)] = face;
    std::vector<Passage> passages;
    for (const TopoDS_Face& face : facesOf(result.shape))
        if (const auto found = originals.constFind(result.nameOf(face)); found != originals.constEnd())
            passages.push_back({*found, face});
    return passages;
}

Alteration alterationOf(const Build& build, const Faces& faces, const NamedShape& result)
{
    Alteration alteration{faces};
    for (const Passage& passage : passagesOf(build, faces, result))
        alteration.after.push_back(passage.to);
    return alteration;
}

QString noteOnBlendsLeft(const Build& build, const Faces& faces, const ShapeSet& exempt, const NamedShape& result)
{
    const Topology topology(build.body.shape);
    if (makesCrease(build, faces, topology, exempt, result))
        return Text::tr("A fillet or another tangent face could not follow, so there is now a crease beside it.");
    for (const TopoDS_Face& face : faces)
        for (const TopoDS_Face& other : topology.neighboursOf(face))
            if (const auto chamfer = exempt.contains(other) ? std::nullopt : asChamfer(other, topology);
                chamfer && chamfer->restsOn(face))
                return Text::tr("The chamfers could not be carried along, so their size has changed.");
    return {};
}

Result<Checked> alterFaces(const Build& build, const FaceMoves& moves, const ClaimMaker& claimFor, decltype(tweak)& way)
{
    const std::optional<NamedShape> result = way(build.body, moves);
    if (!result)
        return failure(build.misfit);
    Faces changed = facesOf(build.body.shape);
    std::erase_if(changed, [&](const TopoDS_Face& face) { return !moves.contains(face); });
    return build.check(result, -qInf(), qInf(), claimFor(alterationOf(build, changed, *result), *result));
}

Result<Checked> alterFacesAndBlends(Build& build, const FaceMoves& moves, bool blendsFollow, const ClaimMaker& claimFor)
{
    const TopoDS_Shape& body = build.body.shape;
    const FaceMoves all = blendsFollow ? withFollowers(moves, body, Topology(body)) : moves;
    Result<Checked> result = alterFaces(build, all, claimFor);
    if (!result)
        return result;
    Faces driven = facesOf(body);
    std::erase_if(driven, [&](const TopoDS_Face& face) { return !moves.contains(face); });
    ShapeSet changed;
    for (const auto& [face, move] : all)
        changed.insert(face);
    build.note = noteOnBlendsLeft(build, driven, changed, result->named);
    return result;
}

} // namespace scriber
