#include "model/shape/Triangulation.h"

#include <bit>
#include <deque>

namespace scriber {
namespace {

using GridPoint = Eigen::Matrix<std::int64_t, 2, 1>;

/// On a grid this fine, the side of a line that a point lies on is exact in 64 bits.
constexpr std::int64_t gridReach = std::int64_t(1) << 28;

/// The points, and then the corners of a triangle round them all.
std::vector<GridPoint> onGrid(const std::vector<Vec2>& points)
{
    Eigen::AlignedBox2d box;
    for (const Vec2& point : points)
        box.extend(point);
    const double scale = 2 * double(gridReach) / std::max(box.sizes().maxCoeff(), 1e-100);
    std::vector<GridPoint> snapped;
    snapped.reserve(points.size() + 3);
    for (const Vec2& point : points)
        snapped.emplace_back(((point - box.center()) * scale).array().round().cast<std::int64_t>());
    snapped.insert(snapped.end(),
                   {{-4 * gridReach, -2 * gridReach}, {4 * gridReach, -2 * gridReach}, {0, 4 * gridReach}});
    return snapped;
}

/// Triangles as their sides. Sides 3n to 3n + 2 run counter-clockwise round triangle n.
class Delaunay {
public:
    explicit Delaunay(std::vector<GridPoint> points)
        : points_(std::move(points)), leaving_(points_.size(), none), count_(std::uint32_t(points_.size() - 3))
    {
        sides_.resize(3);
        setTriangle(0, {count_, count_ + 1, count_ + 2});
    }

    /// Coarse samples of the outlines come first, which keeps flips few, and each search starts at a neighbour.
    bool insertAll()
    {
        if (!insert(0, 0))
            return false;
        for (std::uint32_t stride = std::bit_floor(count_); stride > 0; stride /= 2)
            for (std::uint32_t point = stride; point < count_; point += 2 * stride)
                if (!insert(point, leaving_[point - stride]))
                    return false;
        return true;
    }

    /// Flips the sides that cross the border until it is a side itself.
    bool addBorder(const Segment& border)
    {
        std::deque<Segment> crossing;
        if (sideOf(border) == none && !findCrossing(border, crossing))
            return false;
        std::vector<Segment> made;
        while (!crossing.empty()) {
            Segment ends = crossing.front();
            crossing.pop_front();
            if (const std::uint32_t side = sideOf(ends); canFlip(side)) {
                ends = {apexOf(side), apexOf(sides_[side].twin)};
                flip(side);
            }
            if (areOpposite(border, ends))
                crossing.push_back(ends);
            else
                made.push_back(ends);
        }
        Side& side = sides_[sideOf(border)];
        if (side.isBorder)
            return false;
        side.isBorder = sides_[side.twin].isBorder = true;
        for (const Segment& ends : made)
            doubtful_.push_back(sideOf(ends));
        settle();
        return true;
    }

    [[nodiscard]] std::optional<std::vector<Triangle>> inside() const
    {
        std::vector<std::optional<bool>> isInside(sides_.size() / 3);
        std::vector<std::uint32_t> open{leaving_[count_] / 3};
        isInside[open.front()] = false;
        std::vector<Triangle> triangles;
        while (!open.empty()) {
            const std::uint32_t first = 3 * open.back();
            const bool own = *isInside[open.back()];
            open.pop_back();
            if (own)
                triangles.push_back({sides_[first].from, sides_[first + 1].from, sides_[first + 2].from});
            for (const Side& side : std::span(sides_).subspan(first, 3)) {
                if (side.twin == none)
                    continue;
                const bool theirs = own != side.isBorder;
                const std::optional<bool> known = std::exchange(isInside[side.twin / 3], theirs);
                if (!known.has_value())
                    open.push_back(side.twin / 3);
                else if (*known != theirs)
                    return std::nullopt;
            }
        }
        return triangles;
    }

private:
    static constexpr std::uint32_t none = ~std::uint32_t(0);

    struct Side {
        std::uint32_t from = 0;
        std::uint32_t twin = none;
        bool isBorder = false;
    };

    static std::uint32_t after(std::uint32_t side) { return side % 3 == 2 ? side - 2 : side + 1; }
    static std::uint32_t before(std::uint32_t side) { return after(after(side)); }
    [[nodiscard]] std::uint32_t endOf(std::uint32_t side) const { return sides_[after(side)].from; }
    [[nodiscard]] std::uint32_t apexOf(std::uint32_t side) const { return sides_[before(side)].from; }
    /// The next side that leaves the same point, counter-clockwise.
    [[nodiscard]] std::uint32_t around(std::uint32_t side) const { return sides_[before(side)].twin; }

    /// 1 if the point lies to the left of the line, -1 if to its right, and otherwise 0.
    [[nodiscard]] int leftOf(const Segment& line, std::uint32_t point) const
    {
        const GridPoint along = points_[line[1]] - points_[line[0]];
        const GridPoint away = points_[point] - points_[line[0]];
        const std::int64_t area = along.x() * away.y() - along.y() * away.x();
        return int(area > 0) - int(area < 0);
    }

    [[nodiscard]] bool areOpposite(const Segment& line, const Segment& ends) const
    {
        return leftOf(line, ends[0]) * leftOf(line, ends[1]) < 0;
    }

    [[nodiscard]] bool canFlip(std::uint32_t side) const
    {
        return areOpposite({apexOf(side), apexOf(sides_[side].twin)}, {sides_[side].from, endOf(side)});
    }

    /// Whether the point beyond the side surely lies within its triangle's circle. A hole's points all lie on one
    /// circle, where rounding would flip sides back and forth.
    [[nodiscard]] bool needsFlip(std::uint32_t side) const
    {
        if (sides_[side].twin == none || sides_[side].isBorder)
            return false;
        const GridPoint& beyond = points_[apexOf(sides_[side].twin)];
        const auto seen = [&](std::uint32_t corner) { return Vec2((points_[corner] - beyond).cast<double>()); };
        const std::array corners{seen(sides_[side].from), seen(endOf(side)), seen(apexOf(side))};
        double sum = 0;
        double size = 0;
        for (std::size_t corner = 0; corner < 3; ++corner) {
            const Vec2 products = corners[(corner + 1) % 3].cwiseProduct(corners[(corner + 2) % 3].reverse());
            sum += corners[corner].squaredNorm() * (products.x() - products.y());
            size += corners[corner].squaredNorm() * products.lpNorm<1>();
        }
        return sum > 1e-14 * size;
    }

    /// One of its ends must be a point of the region, since the sides at the outer corners do not go all round.
    [[nodiscard]] std::uint32_t sideOf(Segment ends) const
    {
        if (ends[0] >= count_)
            std::swap(ends[0], ends[1]);
        std::uint32_t side = leaving_[ends[0]];
        while (endOf(side) != ends[1])
            if (side = around(side); side == leaving_[ends[0]])
                return none;
        return side;
    }

    void setTriangle(std::uint32_t first, const Triangle& corners)
    {
        for (std::uint32_t corner = 0; corner < 3; ++corner) {
            sides_[first + corner] = {corners[corner]};
            leaving_[corners[corner]] = first + corner;
        }
    }

    /// Puts a side where `former` was.
    void replace(std::uint32_t side, const Side& former)
    {
        sides_[side] = former;
        if (former.twin != none)
            sides_[former.twin].twin = side;
    }

    void pair(std::uint32_t one, std::uint32_t other)
    {
        sides_[one].twin = other;
        sides_[other].twin = one;
    }

    /// Makes a triangle of each side of a rim and the point within, in the places of `reused` and then at the end.
    void fan(std::uint32_t point, const std::vector<Side>& rim, std::vector<std::uint32_t> reused)
    {
        while (reused.size() < rim.size()) {
            reused.push_back(std::uint32_t(sides_.size() / 3));
            sides_.resize(sides_.size() + 3);
        }
        for (std::size_t each = 0; each < rim.size(); ++each) {
            setTriangle(3 * reused[each], {rim[each].from, rim[(each + 1) % rim.size()].from, point});
            replace(3 * reused[each], rim[each]);
            doubtful_.push_back(3 * reused[each]);
        }
        for (std::size_t each = 0; each < rim.size(); ++each)
            pair(3 * reused[each] + 1, 3 * reused[(each + 1) % rim.size()] + 2);
    }

    /// Returns the four sides round the new one.
    std::array<std::uint32_t, 4> flip(std::uint32_t side)
    {
        const std::uint32_t twin = sides_[side].twin;
        const std::array rim{sides_[before(side)], sides_[after(twin)], sides_[before(twin)], sides_[after(side)]};
        const std::uint32_t one = side / 3 * 3;
        const std::uint32_t other = twin / 3 * 3;
        setTriangle(one, {rim[0].from, rim[1].from, rim[2].from});
        setTriangle(other, {rim[2].from, rim[3].from, rim[0].from});
        const std::array placed{one, one + 1, other, other + 1};
        for (std::size_t each = 0; each < rim.size(); ++each)
            replace(placed[each], rim[each]);
        pair(one + 2, other + 2);
        return placed;
    }

    void settle()
    {
        while (!doubtful_.empty()) {
            const std::uint32_t side = doubtful_.back();
            doubtful_.pop_back();
            if (needsFlip(side))
                std::ranges::copy(flip(side), std::back_inserter(doubtful_));
        }
    }

    bool insert(std::uint32_t point, std::uint32_t side)
    {
        // Where circles nearly agree a walk could go round for ever.
        for (std::size_t steps = sides_.size(); steps > 0; --steps) {
            std::array sides{after(side), before(side), side};
            const auto turn = [&](std::uint32_t each) { return leftOf({sides_[each].from, endOf(each)}, point); };
            if (const auto* const exit = std::ranges::find(sides, -1, turn); exit != sides.end()) {
                side = sides_[*exit].twin;
                continue;
            }
            const auto touched = std::ranges::count(sides, 0, turn);
            if (touched == 0) {
                fan(point, {sides_[sides[0]], sides_[sides[1]], sides_[side]}, {side / 3});
            } else if (touched == 1) {
                const std::uint32_t own = *std::ranges::find(sides, 0, turn);
                const std::uint32_t twin = sides_[own].twin;
                fan(point, {sides_[after(own)], sides_[before(own)], sides_[after(twin)], sides_[before(twin)]},
                    {own / 3, twin / 3});
            }
            settle();
            return touched < 2;
        }
        return false;
    }

    /// False if it meets another border, or a point.
    bool findCrossing(const Segment& border, std::deque<Segment>& crossing) const
    {
        std::uint32_t side = leaving_[border[0]];
        while (leftOf(border, endOf(side)) >= 0 || leftOf(border, apexOf(side)) <= 0)
            if (side = around(side); side == leaving_[border[0]])
                return false;
        for (side = after(side); !sides_[side].isBorder;) {
            crossing.push_back({sides_[side].from, endOf(side)});
            const std::uint32_t twin = sides_[side].twin;
            const int turn = leftOf(border, apexOf(twin));
            if (turn == 0)
                return apexOf(twin) == border[1];
            side = turn > 0 ? after(twin) : before(twin);
        }
        return false;
    }

    std::vector<GridPoint> points_;
    std::vector<std::uint32_t> leaving_; ///< By point: one side that starts there.
    std::uint32_t count_;                ///< Of the points, without the outer corners.
    std::vector<Side> sides_;
    std::vector<std::uint32_t> doubtful_; ///< Sides that may need a flip.
};

} // namespace

std::optional<std::vector<Triangle>> triangulateRegion(const std::vector<Vec2>& points,
                                                       const std::vector<Segment>& borders)
{
    if (points.size() < 3)
        return std::nullopt;
    Delaunay delaunay(onGrid(points));
    if (!delaunay.insertAll() ||
        !std::ranges::all_of(borders, [&](const Segment& border) { return delaunay.addBorder(border); }))
        return std::nullopt;
    return delaunay.inside();
}

} // namespace scriber
