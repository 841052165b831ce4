#include "model/features/Tapering.h"

#include "model/features/FromSketches.h"

namespace scriber {
namespace {

/// A side of an outline, on its way up a taper.
struct LeaningSide {
    NamedSpan side;
    Vec3 normal;
    Leaning taper;
    Vec2 range{0, 1}; ///< The shares between its corners, where this stage starts.

    /// `rise` is the distance from the sketch.
    [[nodiscard]] CurveFunction at(double rise) const
    {
        return [this, rise](double share) -> Vec3 {
            return side.span.at(share) + rise * taper.slope * normal.cross(side.tangentAt(share)) +
                   std::copysign(1, taper.height) * rise * normal;
        };
    }
};

/// Sides that all go on from one height to another.
struct TaperStage {
    std::vector<LeaningSide> sides;

    /// The shares between a side's corners. Nothing if it no longer meets a neighbour.
    [[nodiscard]] std::optional<Vec2> rangeAt(std::size_t index, double rise) const
    {
        const LeaningSide& before = sides[(index + sides.size() - 1) % sides.size()];
        const LeaningSide& own = sides[index];
        const LeaningSide& after = sides[(index + 1) % sides.size()];
        const auto start = meetingOf(before.at(rise), own.at(rise), {before.range.y(), own.range.x()});
        const auto end = meetingOf(own.at(rise), after.at(rise), {own.range.y(), after.range.x()});
        return start && end ? std::optional(Vec2(start->y(), end->x())) : std::nullopt;
    }

    /// Where the first side is that has run out, or has turned on itself.
    [[nodiscard]] std::optional<std::size_t> spentAt(double rise) const
    {
        constexpr int steps = 24;
        for (std::size_t index = 0; index < sides.size(); ++index) {
            const std::optional<Vec2> range = rangeAt(index, rise);
            if (!range || range->x() >= range->y())
                return index;
            for (int step = 0; step <= steps; ++step)
                if (const double share = std::lerp(range->x(), range->y(), double(step) / steps);
                    velocityOf(sides[index].at(rise), share).dot(sides[index].side.tangentAt(share)) <= 0)
                    return index;
        }
        return std::nullopt;
    }

    /// How far all its sides go on.
    [[nodiscard]] double topBetween(double from, double to) const
    {
        constexpr int strides = 8;
        double low = from;
        for (int stride = 1; stride <= strides; ++stride) {
            double high = std::lerp(from, to, double(stride) / strides);
            if (spentAt(high)) {
                while (high - low > 1e-11 * to)
                    (spentAt((low + high) / 2) ? high : low) = (low + high) / 2;
                return low;
            }
            low = high;
        }
        return to;
    }

    /// Without the sides that have no length at that height.
    [[nodiscard]] TaperStage next(double rise) const
    {
        TaperStage stage;
        for (std::size_t index = 0; index < sides.size(); ++index) {
            LeaningSide side = sides[index];
            side.range = rangeAt(index, rise).value_or(side.range);
            if ((side.at(rise)(side.range.x()) - side.at(rise)(side.range.mean())).norm() > 3e-6)
                stage.sides.push_back(side);
        }
        return stage;
    }

    /// Whether all that is left is a point, or a ridge.
    [[nodiscard]] bool hasClosed(double rise) const
    {
        return std::ranges::all_of(sides, [&](const LeaningSide& side) {
            return std::ranges::any_of(sides, [&](const LeaningSide& other) {
                return &other != &side &&
                       (side.at(rise)(side.range.mean()) - other.at(rise)(other.range.mean())).norm() < 1e-5;
            });
        });
    }
};

Skin::Band bandOf(const Build& build, const TaperStage& given, double from, double to)
{
    const auto stage = std::make_shared<const TaperStage>(given);
    Skin::Band band;
    for (std::size_t index = 0; index < stage->sides.size(); ++index) {
        const LeaningSide& side = stage->sides[index];
        band.push_back({[=](double u, double v) {
                            const double rise = std::lerp(from, to, v);
                            const std::optional<Vec2> range = stage->rangeAt(index, rise);
                            if (!range)
                                throw Standard_Failure("two tapered sides do not meet");
                            return stage->sides[index].at(rise)(std::lerp(range->x(), range->y(), u));
                        },
                        nameInSolid(build, side.taper.role, side.side.name)});
    }
    return band;
}

} // namespace

Result<Skin::Tube> taperedTube(Build& build, const Contour& contour, const Vec3& normal, const Leaning& taper)
{
    TaperStage stage;
    for (const NamedSpan& side : contour)
        stage.sides.push_back({side, normal, taper});
    const double height = std::abs(taper.height);
    Skin::Tube tube;
    for (double from = 0;;) {
        double to = stage.topBetween(from, height);
        TaperStage next = stage.next(to);
        const bool isThere = to > height - 1e-6;
        const bool hasClosed = next.hasClosed(to);
        const bool isStuck = !isThere && !hasClosed && (next.sides.size() == stage.sides.size() || to < from + 1e-6);
        if (!isThere && (isStuck || hasClosed) && (!taper.mayEndEarly || to < 1e-3)) {
            const LeaningSide& spent = stage.sides[stage.spentAt(to + 1e-6).value_or(0)];
            return refusalAt(build, {spent.at(to)(spent.range.mean())},
                             (hasClosed ? Text::tr("The taper closes the outline after %1 mm.")
                                        : Text::tr("The tapered sides run into one another after %1 mm."))
                                 .arg(to, 0, 'g', 4));
        }
        if (isStuck)
            to = std::lerp(from, to, 0.95);
        if (to > from + 1e-6)
            tube.push_back(bandOf(build, stage, from, to));
        if (isThere || isStuck || hasClosed)
            return tube;
        stage = std::move(next);
        from = to;
    }
}

} // namespace scriber
