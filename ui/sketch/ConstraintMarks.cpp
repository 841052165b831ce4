#include "ui/sketch/ConstraintMarks.h"

#include "ui/sketch/DimensionLayout.h"
#include "ui/sketch/DimensionValue.h"
#include "ui/sketch/Highlights.h"
#include "ui/sketch/SketchPicking.h"

#include <ranges>

namespace scriber::sketching {
namespace {

constexpr std::size_t mostBadges = 200;
/// In logical pixels.
constexpr double badgeSide = 18;

/// Where a sign belongs, and the way along which more of them line up.
struct Post {
    Vec2 at;
    Vec2 way = Vec2::Zero(); ///< Zero at a point.
};

/// An end of one curve that lies on the other.
std::optional<Vec2> jointOf(const Figure& figure, Ref one, Ref other, double reach)
{
    for (const auto& [ended, met] : {std::pair(one, other), {other, one}}) {
        const Entity& entity = figure.entity(ended);
        for (const int end : {figure::startOf(entity), figure::endOf(entity)})
            if (end != Ref::whole && !isAxis(ended) &&
                (nearestOn(figure, met, entity.points[end]) - entity.points[end]).norm() < reach)
                return entity.points[end];
    }
    return std::nullopt;
}

std::vector<Post> postsOf(const Figure& figure, const Constraint& constraint, const SketchSight& sight)
{
    using enum ConstraintKind;
    const std::vector<Ref>& operands = constraint.operands;
    if (constraint.kind == Tangent || constraint.kind == Perpendicular)
        if (const auto joint = jointOf(figure, operands[0], operands[1], sight.lengthOf(0.5)))
            return {{*joint}};
    if (constraint.kind == Coincident || constraint.kind == Midpoint)
        return {{figure.position(operands[figure.isPoint(operands[0]) ? 0 : 1])}};
    if (constraint.kind == Concentric)
        return {{figure.entity(operands[0]).points[std::max(operands[0].point, 0)]}};
    std::vector<Post> posts;
    for (const Ref operand : std::span(operands).first(std::min<std::size_t>(operands.size(), 2))) {
        if (operand.entity < 0)
            continue;
        if (figure.isPoint(operand)) {
            posts.push_back({figure.position(operand)});
        } else {
            const Curve curve(figure.entity(operand));
            posts.push_back({curve.at(0.5), curve.velocity(0.5).normalized()});
        }
    }
    return posts;
}

/// The places to try for a sign, as steps on the screen in badges.
std::vector<Vec2> stepsFrom(const Post& post, const SketchSight& sight)
{
    if (post.way.isZero())
        return {{0.9, 0.9}, {-0.9, 0.9}, {0.9, -0.9}, {-0.9, -0.9}, {2, 0.9}, {-2, 0.9}, {2, -0.9}, {-2, -0.9}};
    const Vec2 along = (sight.pixelOf(post.at + sight.lengthOf(1) * post.way) - sight.pixelOf(post.at)).normalized();
    const Vec2 aside = -0.7 * along.lpNorm<1>() * turned(along) - 0.15 * turned(along);
    std::vector<Vec2> steps;
    for (const double side : {1, -1})
        for (const double step : {0.0, 1.1, -1.1, 2.2, -2.2})
            steps.emplace_back(side * aside + step * along / along.lpNorm<Eigen::Infinity>());
    return steps;
}

/// The ink of each constraint that shows whatever else does.
std::map<int, Mark::Ink> notableIn(const OpenSketch& open)
{
    std::map<int, Mark::Ink> inks;
    for (const int place : open.solution().needless)
        inks[place] = Mark::Warning;
    for (const Piece& piece : open.selection())
        if (piece.isConstraint())
            inks[piece.constraint] = Mark::Selected;
    for (const int place : open.refusal().constraints)
        inks[place] = Mark::Fault;
    return inks;
}

/// Points that meet, and the like on construction geometry, as the corners of a polygon on its circle.
bool goesWithoutSaying(const Figure& figure, const Constraint& constraint)
{
    const auto isAPoint = [&](Ref ref) { return figure.isPoint(ref); };
    const auto isAid = [&](Ref ref) {
        return figure.entity(ref).isConstruction && !figure.entity(ref).isProjected && ref.point == Ref::whole;
    };
    return constraint.kind == ConstraintKind::Coincident &&
           (std::ranges::all_of(constraint.operands, isAPoint) || std::ranges::any_of(constraint.operands, isAid));
}

/// Whether some of what it constrains is in view, and large enough to be told from a badge.
bool isLegible(const OpenSketch& open, const SketchSight& sight, const Constraint& constraint)
{
    const double least = sight.lengthOf(figure::isDimension(constraint.kind) ? 3 : 26);
    return std::ranges::any_of(constraint.operands, [&](Ref ref) {
        return ref.entity >= 0 && open.boxes()[ref.entity].intersects(sight.visible()) &&
               (open.boxes()[ref.entity].sizes().maxCoeff() > least ||
                open.figure().entity(ref).kind == EntityKind::Point);
    });
}

} // namespace

ConstraintMarks::ConstraintMarks(const OpenSketch& open, const DisplayUnit& unit, bool showsSigns)
    : visible_(visibleEntities(open))
{
    const Figure& figure = open.figure();
    const SketchSight sight = open.sight();
    const std::map<int, Mark::Ink> notable = notableIn(open);
    const std::vector<Ref> selectedRefs = open.selectedRefs();
    const std::set selected(selectedRefs.begin(), selectedRefs.end());

    std::array<std::vector<int>, 3> ranks; // What is asked for, then dimensions, then signs.
    for (int place = 0; place < std::ssize(figure.constraints); ++place) {
        const Constraint& constraint = figure.constraints[place];
        if (notable.contains(place) ||
            std::ranges::any_of(constraint.operands, [&](Ref ref) { return selected.contains(ref); }))
            ranks[0].push_back(place);
        else if (figure::isDimension(constraint.kind) && isLegible(open, sight, constraint))
            ranks[1].push_back(place);
        else if (showsSigns && !goesWithoutSaying(figure, constraint) && isLegible(open, sight, constraint))
            ranks[2].push_back(place);
    }
    if (ranks[0].size() > mostBadges)
        std::erase_if(ranks[0], [&](int place) {
            return !notable.contains(place) || !isLegible(open, sight, figure.constraints[place]);
        });
    std::vector<int> shown(ranks[0].begin(), ranks[0].begin() + std::min(ranks[0].size(), mostBadges));
    for (const std::vector<int>& rank : std::span(ranks).subspan(1))
        if (rank.size() <= mostBadges)
            shown.insert(shown.end(), rank.begin(), rank.end());
    // Labels have their places, and signs find room around them.
    std::ranges::sort(
        shown, {}, [&](int place) { return std::pair(!figure::isDimension(figure.constraints[place].kind), place); });

    for (const int place : shown) {
        const Constraint& constraint = figure.constraints[place];
        const bool isPlain = !notable.contains(place);
        const bool isDriving = figure::isDimension(constraint.kind) && !constraint.isReference;
        const Mark::Ink ink = !isPlain ? notable.at(place) : isDriving ? Mark::Firm : Mark::Quiet;
        if (figure::isDimension(constraint.kind))
            addDimension(
                open, sight, place,
                tagOf(textOf(constraint, open.sketch().constraintNotes[place].expression, unit), ink, !isPlain));
        else
            addSigns(open, sight, place, ink, std::ranges::binary_search(ranks[0], place));
    }
    for (const Badge& badge : badges_)
        marks_.push_back(badge.mark);
}

void ConstraintMarks::addDimension(const OpenSketch& open, const SketchSight& sight, int place, const Mark& tag)
{
    constexpr double letterWidth = 7.5;
    drawDimension(marks_, sight, open.figure(), open.figure().constraints[place], tag,
                  labelPlaceOf(open.sketch(), place, open.bounds().center(), sight));
    const Vec2 middle = marks_.back().points.front();
    const Vec2 half = Vec2(letterWidth * double(tag.text.size()) + 10, badgeSide) * sight.ratio() / 2;
    badges_.push_back({place, {middle - half, middle + half}, marks_.back()});
    marks_.pop_back();
}

void ConstraintMarks::addSigns(const OpenSketch& open, const SketchSight& sight, int place, Mark::Ink ink,
                               bool isAskedFor)
{
    const Constraint& constraint = open.figure().constraints[place];
    const double side = badgeSide * sight.ratio();
    const auto isFree = [&](const Box2& pixels) {
        return std::ranges::none_of(badges_, [&](const Badge& badge) { return badge.pixels.intersects(pixels); });
    };
    const auto isClear = [&](const Box2& pixels) {
        const auto at = sight.pointAt({int(pixels.center().x()), int(pixels.center().y())});
        return isFree(pixels) && at && !isNearAny(open, visible_, *at, sight.lengthOf(0.55 * badgeSide));
    };
    for (const Post& post : postsOf(open.figure(), constraint, sight)) {
        // One sign on a curve is enough for all those of its kind, until the curve is selected.
        if (!sight.shows(post.at) || (!posts_.emplace(constraint.kind, post.at.x(), post.at.y()).second && !isAskedFor))
            continue;
        std::vector<Box2> places;
        for (const Vec2& step : stepsFrom(post, sight))
            places.push_back(grown(Box2(Vec2(sight.pixelOf(post.at) + side * step)), side / 2));
        auto found = std::ranges::find_if(places, isClear);
        if (found == places.end() && !isAskedFor)
            continue;
        if (found == places.end())
            found = std::min(std::ranges::find_if(places, isFree), std::prev(places.end()));
        badges_.push_back({place, *found, signOf(constraint.kind, found->center(), ink, ink != Mark::Quiet)});
    }
}

std::optional<int> ConstraintMarks::constraintAt(DevicePixel pixel) const
{
    const auto found = std::ranges::find_if(badges_ | std::views::reverse,
                                            [&](const Badge& badge) { return badge.pixels.contains(pixel.centre()); });
    return found == badges_.rend() ? std::nullopt : std::optional(found->constraint);
}

Marks ConstraintMarks::lit(int constraint) const
{
    Marks marks;
    for (const Badge& badge : badges_) {
        if (badge.constraint != constraint)
            continue;
        Mark& mark = marks.emplace_back(badge.mark);
        mark.ink = Mark::Selected;
        mark.isActive = true;
    }
    return marks;
}

} // namespace scriber::sketching
