#include "ui/sketch/Relating.h"

#include "ui/sketch/DimensionLayout.h"
#include "ui/sketch/DimensionValue.h"
#include "ui/sketch/SketchWords.h"

namespace scriber::sketching {
namespace {

using enum ConstraintKind;

/// What lies between the two is the last pick, or the only one that could be.
Constraint symmetryOf(const Figure& figure, std::vector<Ref> picks)
{
    const auto isALine = [&](Ref ref) { return isLine(figure, ref); };
    if (std::ranges::count_if(picks, isALine) == 1)
        std::ranges::stable_partition(picks, std::not_fn(isALine));
    else
        std::ranges::stable_partition(picks, [](Ref ref) { return ref.entity >= 0; });
    return {Symmetric, picks};
}

/// Along the way between two points, or along an axis, as the label stands to them.
ConstraintKind kindOfSpan(const Vec2& from, const Vec2& to, const Vec2& label)
{
    const Vec2 span = to - from;
    const Box2 box = Box2(from).extend(to);
    if (span.cwiseAbs().minCoeff() < 1e-6 * span.norm() || box.contains(label))
        return Distance;
    const Vec2 away = (label - box.center()).normalized();
    const double square = std::abs(cross(span.normalized(), away));
    const auto isWithin = [&](int axis) { return label[axis] >= box.min()[axis] && label[axis] <= box.max()[axis]; };
    if (isWithin(0) && std::abs(away.y()) > square)
        return DistanceX;
    return isWithin(1) && std::abs(away.x()) > square ? DistanceY : Distance;
}

std::optional<Constraint> sizeOf(const Figure& figure, Ref curve, const Vec2& label, bool isOther)
{
    const Entity& entity = figure.entity(curve);
    if (figure.isPoint(curve))
        return std::nullopt;
    if (isRound(entity))
        return Constraint{(entity.kind == EntityKind::Circle) != isOther ? Diameter : Radius, {curve}};
    if (isElliptic(entity)) {
        // The label stands beside the axis that it measures.
        const Vec2 away = label - entity.points[0];
        const double along = std::abs(wayOf(entity).dot(away)) / (entity.points[1] - entity.points[0]).norm();
        return Constraint{along > std::abs(cross(wayOf(entity), away)) / entity.radius ? MinorRadius : Radius, {curve}};
    }
    const ConstraintKind kind =
        entity.kind == EntityKind::Line ? kindOfSpan(entity.points[0], entity.points[1], label) : Distance;
    return Constraint{kind == Distance ? Length : kind, {curve}};
}

/// The angle in which the label stands, or their distance if they are parallel.
Constraint betweenLines(const Figure& figure, Ref one, Ref other, const Vec2& label)
{
    const std::optional<Vec2> vertex = crossingOf(figure.entity(one), figure.entity(other));
    if (!vertex)
        return {Distance, {one, other}};
    const Vec2 first = wayOf(figure.entity(one));
    const Vec2 second = wayOf(figure.entity(other));
    const Vec2 away = label - *vertex;
    const bool isFromFirst = cross(first, away) * cross(away, second) * cross(first, second) > 0;
    return {Angle, {isFromFirst ? one : other, isFromFirst ? other : one}};
}

Constraint between(const Figure& figure, std::vector<Ref> picks, const Vec2& label, bool isOther)
{
    const bool areRings = isRound(figure, picks[0]) && isRound(figure, picks[1]) &&
                          (figure.entity(picks[0]).points[0] - figure.entity(picks[1]).points[0]).norm() < 1e-6;
    for (Ref& pick : picks)
        if (const Entity& entity = figure.entity(pick);
            !figure.isPoint(pick) && (isElliptic(entity) || (isRound(entity) && !isOther && !areRings)))
            pick.point = figure::centerOf(entity);
    if (isLine(figure, picks[0]) && isLine(figure, picks[1]))
        return betweenLines(figure, picks[0], picks[1], label);
    const bool arePoints = figure.isPoint(picks[0]) && figure.isPoint(picks[1]);
    return {arePoints ? kindOfSpan(figure.position(picks[0]), figure.position(picks[1]), label) : Distance, picks};
}

} // namespace

std::vector<Constraint> constraintsFor(ConstraintKind kind, const Figure& figure, const std::vector<Ref>& picks)
{
    if (std::ranges::all_of(picks, [&](Ref ref) { return figure.entity(ref).isProjected; }))
        return {};
    std::vector<Constraint> all;
    const auto add = [&](Constraint constraint) {
        return !figure::faultIn(all.emplace_back(std::move(constraint)), figure);
    };
    const bool isUpright = kind == Horizontal || kind == Vertical;
    bool suits = false;
    if (kind == Symmetric)
        suits = picks.size() == 3 && add(symmetryOf(figure, picks));
    else if (kind == Fixed || (isUpright && !figure.isPoint(picks.front())))
        suits = std::ranges::all_of(picks, [&](Ref ref) { return add({kind, {ref}}); });
    else if (picks.size() == 2 || (kind != Perpendicular && kind != Midpoint))
        suits = std::ranges::all_of(std::span(picks).subspan(1), [&](Ref ref) { return add({kind, {picks[0], ref}}); });
    // The solver can make a line as long as an arc, but nobody who picks those two means it.
    const auto isLike = [&](Ref ref) {
        return isRound(figure, ref) == isRound(figure, picks[0]) && isLine(figure, ref) == isLine(figure, picks[0]);
    };
    const auto isStraight = [&](Ref ref) { return isLine(figure, ref); };
    const bool isOdd = (kind == Equal && !std::ranges::all_of(picks, isLike)) ||
                       (kind == Tangent && std::ranges::all_of(picks, isStraight)) ||
                       (kind == Perpendicular && std::ranges::none_of(picks, isStraight));
    return suits && !isOdd ? all : std::vector<Constraint>();
}

bool mayLeadTo(ConstraintKind kind, const Figure& figure, const std::vector<Ref>& picks)
{
    if (picks.size() != 1)
        return picks.empty() || (kind == Symmetric && picks.size() == 2);
    const auto takes = [&](Ref other) {
        const auto fault = figure::faultIn({kind, {picks[0], other}}, figure);
        return !fault || *fault == figure::Fault::Cause::RepeatedOperand;
    };
    return kind == Symmetric || takes(picks[0]) || takes(figure::origin) ||
           (figure.isPoint(picks[0]) && (kind == Midpoint || kind == Concentric));
}

Result<> constrain(OpenSketch& open, Reports& reports, Sketch draft, const std::vector<Constraint>& constraints)
{
    const std::size_t needless = open.solution().needless.size();
    const int firstAdded = int(draft.constraintNotes.size());
    for (const Constraint& constraint : constraints)
        draft.add(constraint);
    // An older one that now holds anyway, as a snap's often does, gives way.
    std::vector<int> outdone = figure::solve(draft.figure).needless;
    std::erase_if(outdone, [&](int place) {
        return place >= firstAdded || figure::isDimension(draft.figure.constraints[place].kind) ||
               std::ranges::binary_search(open.solution().needless, place);
    });
    draft.remove({}, outdone);
    const QString label = labelOf(constraints.front().kind);
    return open.commit(label, std::move(draft)).map([&] {
        open.select(Combine::Replace, {});
        if (open.solution().needless.size() > needless)
            reports.notice(Text::tr("%1 is added, but one constraint is now needless. It is marked.").arg(label));
    });
}

std::optional<Constraint> dimensionFor(const Figure& figure, const std::vector<Ref>& picks, const Vec2& label,
                                       bool isOther)
{
    const std::optional<Constraint> meant = picks.size() == 1   ? sizeOf(figure, picks[0], label, isOther)
                                            : picks.size() == 2 ? std::optional(between(figure, picks, label, isOther))
                                                                : std::nullopt;
    return meant ? measured(figure, *meant) : std::nullopt;
}

} // namespace scriber::sketching
