#include "model/formats/dxf/DxfTidying.h"

#include "model/figure/Curve.h"
#include "model/figure/Faults.h"

#include <Eigen/Geometry>

#include <algorithm>
#include <complex>
#include <map>
#include <ranges>

namespace scriber {
namespace {

using figure::Vec2;

/// Numbered places, sorted along a direction that drawings do not favour.
class PlaceIndex {
public:
    void add(const Vec2& at, int number) { places_.emplace(keyOf(at), std::pair(at, number)); }

    /// The nearest number within reach that `suits`, which is also given the distance. -1 if there is none.
    template <class Suits>
    [[nodiscard]] int nearest(const Vec2& to, double reach, const Suits& suits) const
    {
        int best = -1;
        const double key = keyOf(to);
        const auto scan = [&](auto each, const auto& end) {
            for (; each != end && std::abs(each->first - key) < reach; ++each) {
                const auto& [at, number] = each->second;
                if (const double distance = (at - to).norm(); distance < reach && suits(number, distance)) {
                    best = number;
                    reach = distance;
                }
            }
        };
        scan(places_.lower_bound(key), places_.end());
        scan(std::make_reverse_iterator(places_.lower_bound(key)), places_.rend());
        return best;
    }

private:
    static double keyOf(const Vec2& at) { return at.dot(Vec2(std::cos(1), std::sin(1))); }

    std::multimap<double, std::pair<Vec2, int>> places_;
};

/// Points that tell a curve from others. The same curve drawn backwards has them in reverse.
std::vector<Vec2> landmarksOfCurve(const figure::Entity& entity)
{
    if (entity.kind <= figure::EntityKind::Line)
        return entity.points;
    const figure::Curve curve(entity);
    const std::array along{curve.at(0), curve.at(0.25), curve.at(0.5), curve.at(0.75), curve.at(1)};
    std::vector<Vec2> landmarks(along.begin(), along.end());
    if (entity.kind >= figure::EntityKind::Spline) {
        landmarks.insert(landmarks.end(), entity.points.begin(), entity.points.end());
        landmarks.insert(landmarks.end(), along.begin(), along.end());
    }
    return landmarks;
}

Eigen::AlignedBox2d boxOfPlaces(const std::vector<Vec2>& places)
{
    Eigen::AlignedBox2d box;
    for (const Vec2& each : places)
        box.extend(each);
    return box;
}

void dropEmptiesAndDoubles(TidyDrawing& drawing)
{
    std::vector<figure::Entity> kept;
    std::vector<std::vector<Vec2>> landmarksOfKept;
    PlaceIndex index;
    for (figure::Entity& entity : drawing.figure.entities) {
        const std::vector<Vec2> landmarks =
            figure::faultIn(entity) ? std::vector{Vec2(0, 0)} : landmarksOfCurve(entity);
        const Eigen::AlignedBox2d box = boxOfPlaces(landmarks);
        const double size = box.sizes().norm();
        if (size <= dxfSamePlace && entity.kind != figure::EntityKind::Point) {
            ++drawing.empties;
            continue;
        }
        // Short lines that follow one another are no doubles.
        const double reach = std::clamp(size / 100, dxfSamePlace, 1e-3);
        const auto isSame = [&](int other, double) {
            const auto areNear = [&](const Vec2& a, const Vec2& b) { return (a - b).norm() < reach; };
            const std::vector<Vec2>& others = landmarksOfKept[other];
            return kept[other].kind == entity.kind &&
                   (std::ranges::equal(landmarks, others, areNear) ||
                    std::ranges::equal(landmarks, std::views::reverse(others), areNear));
        };
        // Not its middle or a corner, which many curves may share.
        const Vec2 place = box.min() + 0.37 * box.sizes();
        if (index.nearest(place, reach, isSame) >= 0) {
            ++drawing.doubles;
            continue;
        }
        index.add(place, int(kept.size()));
        kept.push_back(std::move(entity));
        landmarksOfKept.push_back(landmarks);
    }
    drawing.figure.entities = std::move(kept);
}

struct CurveEnd {
    figure::Ref ref;
    Vec2 at;
    double size = 0;
    /// How far an arc may shift for each unit that this end moves, which is at least 1. Other curves have less.
    double stiffness = 0;
    int follows = -1; ///< The end that it moves to.
    bool isLoose = true;

    [[nodiscard]] double reach(double gap) const { return std::min(size / 2, gap / std::max(1.0, stiffness)); }
};

/// The stiffest first, since those stay where they are.
std::vector<CurveEnd> endsOfCurves(const std::vector<figure::Entity>& entities)
{
    std::vector<CurveEnd> ends;
    for (int place = 0; place < std::ssize(entities); ++place) {
        const figure::Entity& entity = entities[place];
        const int start = figure::startOf(entity);
        if (start == figure::Ref::whole)
            continue;
        const double size = boxOfPlaces(landmarksOfCurve(entity)).sizes().norm();
        const double stiffness = figure::centerOf(entity) != figure::Ref::whole
                                     ? size / (entity.points.back() - entity.points[start]).norm()
                                     : (entity.kind == figure::EntityKind::Line ? 0.5 : 0);
        for (const int point : {start, figure::endOf(entity)})
            ends.push_back({{place, point}, entity.points[point], size, stiffness});
    }
    std::ranges::stable_sort(ends, std::greater(), &CurveEnd::stiffness);
    return ends;
}

class EndJoiner {
public:
    explicit EndJoiner(TidyDrawing& drawing) : drawing_(drawing), ends_(endsOfCurves(drawing.figure.entities))
    {
        Eigen::AlignedBox2d box;
        for (const figure::Entity& entity : drawing.figure.entities)
            box.extend(boxOfPlaces(landmarksOfCurve(entity)));
        gap_ = std::min(widestDxfGap, box.sizes().norm() / 500);
    }

    void run()
    {
        for (int end = 0; end < std::ssize(ends_); ++end) {
            if (const int other = index_.nearest(ends_[end].at, dxfSamePlace, [](int, double) { return true; });
                other >= 0)
                join(end, other);
            else
                index_.add(ends_[end].at, end);
        }
        pairLooseEnds();
        for (int end = int(ends_.size()) - 1; end >= 0; --end)
            if (const int other = partnerOf(end, false); other >= 0)
                join(end, other);

        std::map<int, std::vector<Vec2>> moved;
        for (const CurveEnd& end : ends_)
            if (end.follows >= 0)
                moved.try_emplace(end.ref.entity, drawing_.figure.entity(end.ref).points).first->second[end.ref.point] =
                    ends_[end.follows].at;
        for (auto& [entity, points] : moved)
            moveEnds(drawing_.figure.entities[entity], std::move(points));
    }

private:
    /// Across the narrowest gaps first.
    void pairLooseEnds()
    {
        std::multimap<double, std::pair<int, int>> pairs;
        for (int end = 0; end < std::ssize(ends_); ++end)
            if (const int other = partnerOf(end, true); other >= 0)
                pairs.emplace((ends_[end].at - ends_[other].at).norm(), std::minmax({end, other}));
        for (const auto& [distance, pair] : pairs)
            if (ends_[pair.first].isLoose && ends_[pair.second].isLoose)
                join(pair.second, pair.first);
    }

    /// Of a loose end, or else -1.
    [[nodiscard]] int partnerOf(int end, bool mustBeLoose) const
    {
        const CurveEnd& own = ends_[end];
        return !own.isLoose ? -1
                            : index_.nearest(own.at, std::min(gap_, own.size / 2), [&](int place, double distance) {
                                  const CurveEnd& other = ends_[place];
                                  if (place == end || other.follows >= 0 || (mustBeLoose && !other.isLoose))
                                      return false;
                                  // An arc that closes on itself becomes whole, and does not shift.
                                  return (other.isLoose && other.ref.entity == own.ref.entity) ||
                                         distance < ends_[mustBeLoose ? std::max(end, place) : end].reach(gap_);
                              });
    }

    void join(int end, int to)
    {
        ends_[end].follows = to;
        ends_[end].isLoose = ends_[to].isLoose = false;
        if (const double gap = (ends_[end].at - ends_[to].at).norm(); gap >= dxfSamePlace) {
            ++drawing_.gaps;
            drawing_.widestGap = std::max(drawing_.widestGap, gap);
        }
    }

    /// An arc is turned and scaled with its chord, so that its ends stay on it.
    static void moveEnds(figure::Entity& entity, std::vector<Vec2> points)
    {
        const int start = figure::startOf(entity);
        if (start > 0 && points[start] == points.back()) {
            entity = entity.kind == figure::EntityKind::Arc
                         ? figure::circle(points[0], (points[start] - points[0]).norm())
                         : figure::ellipse(points[0], points[1], entity.radius);
            return;
        }
        const auto fromStart = [start](const std::vector<Vec2>& list, std::size_t point) {
            return std::complex(list[point].x() - list[start].x(), list[point].y() - list[start].y());
        };
        for (int point = 0; point < start && points != entity.points; ++point) {
            const auto change = fromStart(points, points.size() - 1) / fromStart(entity.points, points.size() - 1);
            const auto offset = change * fromStart(entity.points, point);
            points[point] = points[start] + Vec2(offset.real(), offset.imag());
            entity.radius *= point == 1 ? std::abs(change) : 1;
        }
        entity.points = std::move(points);
    }

    TidyDrawing& drawing_;
    std::vector<CurveEnd> ends_;
    PlaceIndex index_; ///< One end for each place.
    double gap_ = 0;
};

void constrainEnds(figure::Figure& figure)
{
    std::map<std::pair<double, double>, figure::Ref> firstAt;
    for (int place = 0; place < std::ssize(figure.entities); ++place) {
        const figure::Entity& entity = figure.entities[place];
        if (figure::startOf(entity) == figure::Ref::whole)
            continue;
        for (const int point : {figure::startOf(entity), figure::endOf(entity)}) {
            const figure::Ref end{place, point};
            const auto [first, isNew] = firstAt.try_emplace({entity.points[point].x(), entity.points[point].y()}, end);
            if (!isNew)
                figure.constraints.push_back({figure::ConstraintKind::Coincident, {first->second, end}});
        }
    }
}

} // namespace

TidyDrawing tidiedDrawing(std::vector<figure::Entity> entities)
{
    TidyDrawing drawing{{std::move(entities), {}}};
    dropEmptiesAndDoubles(drawing);
    EndJoiner(drawing).run();
    dropEmptiesAndDoubles(drawing);
    constrainEnds(drawing.figure);
    return drawing;
}

} // namespace scriber
