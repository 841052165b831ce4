#include "model/features/SweepPath.h"

#include "model/features/Picks.h"

namespace scriber {
namespace {

constexpr double pathGap = 1e-5;

std::vector<NamedSpan> piecesOfPath(const Build& build)
{
    std::vector<NamedSpan> pieces;
    for (const int number : picksIn(build.values["path"])) {
        if (const auto found = build.guides.find(number); found != build.guides.end()) {
            const Guide& sketch = *found->second;
            for (int entity = 0; entity < std::ssize(sketch.entities) && !sketch.isPlane; ++entity)
                if (const figure::Entity& curve = sketch.entities[entity];
                    !curve.isConstruction && curve.kind != figure::EntityKind::Point)
                    std::ranges::move(spansOfEntity(sketch, entity), std::back_inserter(pieces));
            continue;
        }
        for (const TopoDS_Edge& edge : edgesOf(build.picks.at(number))) {
            Span span;
            span.curve = BRep_Tool::Curve(edge, span.first, span.last);
            if (span.curve)
                pieces.push_back({span, QStringLiteral("edge%1").arg(number)});
        }
    }
    return pieces;
}

/// Adds the pieces that lead on from the path's end. It gives the place if several do.
std::optional<Vec3> extendPath(SweepPath& path, std::vector<NamedSpan>& pieces)
{
    for (;;) {
        Vec3 end = path.legs.back().span.at(1);
        const auto endsThere = [&](const NamedSpan& piece, double share) {
            return (piece.span.at(share) - end).norm() < pathGap;
        };
        const auto leadsOn = [&](const NamedSpan& piece) { return endsThere(piece, 0) || endsThere(piece, 1); };
        const auto count = std::ranges::count_if(pieces, leadsOn);
        path.isClosed = endsThere(path.legs.front(), 0);
        if (count + (path.isClosed ? 1 : 0) > 1)
            return end;
        if (count == 0)
            return std::nullopt;
        const auto next = std::ranges::find_if(pieces, leadsOn);
        if (!endsThere(*next, 0))
            std::swap(next->span.first, next->span.last);
        path.legs.push_back(*next);
        pieces.erase(next);
    }
}

} // namespace

void SweepPath::reverse()
{
    std::ranges::reverse(legs);
    for (NamedSpan& leg : legs)
        std::swap(leg.span.first, leg.span.last);
}

Result<SweepPath> pathOfSweep(Build& build)
{
    std::vector<NamedSpan> pieces = piecesOfPath(build);
    if (pieces.empty())
        return failure(Text::tr("The path has no curves."));
    SweepPath path{{pieces.front()}};
    pieces.erase(pieces.begin());
    for (int end = 0; end < 2; ++end) {
        if (const std::optional<Vec3> fork = extendPath(path, pieces))
            return refusalAt(build, {*fork}, Text::tr("The path branches, and must be one chain."));
        path.reverse();
    }
    if (pieces.empty())
        return path;

    std::array<Vec3, 2> gap{Vec3::Zero(), Vec3::Constant(qInf())};
    for (const Vec3& end : {path.legs.front().span.at(0), path.legs.back().span.at(1)})
        for (const NamedSpan& piece : pieces)
            for (const double share : {0, 1})
                if ((piece.span.at(share) - end).norm() < (gap[1] - gap[0]).norm())
                    gap = {end, piece.span.at(share)};
    return refusalAt(build, {gap.begin(), gap.end()}, Text::tr("The path has a gap, and must be one chain."));
}

} // namespace scriber
