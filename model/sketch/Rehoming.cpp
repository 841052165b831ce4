#include "model/sketch/Rehoming.h"

#include "model/figure/Copies.h"

namespace scriber {
namespace {

/// The same between each point and its copy.
std::vector<figure::Constraint> copiesOfPoints(const figure::Figure& figure, const figure::Constraint& constraint)
{
    const std::vector<figure::Ref>& operands = constraint.operands;
    const figure::Entity& original = figure.entity(operands[0]);
    const bool isMirrored = constraint.kind == figure::ConstraintKind::Symmetric && !figure.isPoint(operands[2]);
    std::vector<figure::Constraint> parts;
    for (int point = 0; point < std::ssize(original.points); ++point) {
        parts.push_back(constraint);
        parts.back().operands[0].point = point;
        parts.back().operands[1].point = pointOfCopy(original, point, isMirrored);
    }
    if (centerOf(original) != figure::Ref::whole)
        parts.push_back({figure::ConstraintKind::Equal, {operands[0], operands[1]}});
    return parts;
}

/// Of a constraint that has the whole entity as an operand.
std::vector<figure::Constraint> inTermsOfPoints(const figure::Figure& figure, figure::Constraint constraint,
                                                figure::Ref whole)
{
    using enum figure::ConstraintKind;
    const figure::Entity& entity = figure.entity(whole);
    const bool isLine = entity.kind == figure::EntityKind::Line;
    const figure::Ref start{whole.entity, startOf(entity)};
    const figure::Ref end{whole.entity, endOf(entity)};
    const std::vector<figure::Ref>& operands = constraint.operands;
    const figure::Ref other = operands.front() == whole ? operands.back() : operands.front();
    switch (constraint.kind) {
    case Length:
        if (!isLine)
            return constraint.isReference ? std::vector{constraint} : std::vector<figure::Constraint>();
        constraint.kind = Distance;
        [[fallthrough]];
    case DistanceX:
    case DistanceY:
        constraint.operands = {start, end};
        break;
    case Midpoint:
        if (isLine)
            return {{Symmetric, {start, end, other}}};
        return {{Coincident, {other, whole}}, {Equal, {other, start, other, end}}};
    case Equal:
        if (operands.size() == 4 ||
            (centerOf(entity) != figure::Ref::whole && familyOf(entity) == familyOf(figure, other)))
            break;
        if (!isLine || familyOf(figure, other) != figure::Family::Line)
            return {};
        return {{Equal, {start, end, {other.entity, 0}, {other.entity, 1}}}};
    case Fixed: {
        if (start == whole)
            break;
        std::vector<figure::Constraint> pins;
        pins.reserve(entity.points.size());
        for (int point = 0; point < std::ssize(entity.points); ++point)
            pins.push_back({Fixed, {{whole.entity, point}}});
        return pins;
    }
    case Symmetric:
    case Repeated:
        if (operands[0] == whole || operands[1] == whole)
            return copiesOfPoints(figure, constraint);
        break;
    default:
        break;
    }
    return {constraint};
}

} // namespace

void restateByPoints(Rework& rework, int entity)
{
    figure::Figure& figure = rework.sketch.figure;
    std::vector<int> lost;
    for (int place = 0, count = int(figure.constraints.size()); place < count; ++place) {
        if (std::ranges::count(figure.constraints[place].operands, figure::Ref{entity}) == 0)
            continue;
        const std::vector<figure::Constraint> parts = inTermsOfPoints(figure, figure.constraints[place], {entity});
        if (parts.empty())
            lost.push_back(place);
        else
            figure.constraints[place] = parts.front();
        for (std::size_t part = 1; part < parts.size(); ++part)
            rework.sketch.add(parts[part]);
    }
    rework.drop(lost);
}

void handOnPoints(Rework& rework, int entity, const std::vector<std::optional<figure::Ref>>& heirs)
{
    figure::Figure& figure = rework.sketch.figure;
    std::vector<int> lost;
    for (int place = 0; place < std::ssize(figure.constraints); ++place) {
        bool isChanged = false;
        bool isOrphan = false;
        for (figure::Ref& operand : figure.constraints[place].operands) {
            if (operand.entity != entity || operand.point == figure::Ref::whole)
                continue;
            isChanged = true;
            isOrphan = isOrphan || !heirs[operand.point];
            operand = heirs[operand.point].value_or(operand);
        }
        // What tied an end to its heir now ties the heir to itself.
        if (isOrphan || (isChanged && faultIn(figure.constraints[place], figure)))
            lost.push_back(place);
    }
    rework.drop(lost);
}

figure::Ref standInFor(Rework& rework, figure::Ref end)
{
    const figure::Figure& figure = rework.sketch.figure;
    for (const figure::Constraint& constraint : figure.constraints) {
        if (constraint.kind != figure::ConstraintKind::Coincident || std::ranges::count(constraint.operands, end) == 0)
            continue;
        for (const figure::Ref operand : constraint.operands)
            if (figure.entity(operand).kind == figure::EntityKind::Point && figure.entity(operand).isConstruction)
                return operand;
    }
    return {rework.addAid(figure::point(figure.position(end)))};
}

} // namespace scriber
