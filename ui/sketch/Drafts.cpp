#include "ui/sketch/Drafts.h"

#include "model/base/Text.h"
#include "model/figure/Faults.h"

#include <numbers>

namespace scriber::sketching {
namespace {

using enum ConstraintKind;
using Clicks = std::vector<Vec2>;

Entity guiding(Entity entity)
{
    entity.isConstruction = true;
    return entity;
}

/// The lines take the next places, and are joined end to end.
void addOutline(Figure& figure, const std::vector<Vec2>& corners)
{
    const int first = int(figure.entities.size());
    const int count = int(corners.size());
    for (int side = 0; side < count; ++side) {
        const int next = (side + 1) % count;
        figure.entities.push_back(figure::line(corners[side], corners[next]));
        figure.constraints.push_back({Coincident, {{first + side, 1}, {first + next, 0}}});
    }
}

/// The first two clicks of something that needs three.
Draft leadDraft(const Clicks& clicks, const QString& lengthName)
{
    Draft draft{{{guiding(figure::line(clicks[0], clicks[1]))}}, {{0, 0}, {0, 1}}};
    if (!lengthName.isEmpty())
        draft.sizes = {{lengthName, {Length, {{0}}}}};
    draft.isWhole = false;
    draft.isAimed = true;
    return draft;
}

Draft lineDraft(const Clicks& clicks)
{
    // Its angle is the acute one with the horizontal.
    const Vec2 span = clicks[1] - clicks[0];
    const bool rises = span.x() * span.y() >= 0;
    return {.figure = {{figure::line(clicks[0], clicks[1])}},
            .handles = {{0, 0}, {0, 1}},
            .sizes = {{Text::tr("Length"), {Length, {{0}}}},
                      {Text::tr("Angle"), {Angle, {rises ? figure::xAxis : Ref{0}, rises ? Ref{0} : figure::xAxis}}}},
            .isAimed = true,
            .shaft = Ref{0}};
}

Draft arcDraft(const Vec2& centre, const Vec2& from, const Vec2& to, bool turnsLeft)
{
    return {.figure = {{turnsLeft ? figure::arc(centre, from, to) : figure::arc(centre, to, from)}},
            .handles = {{0, turnsLeft ? 1 : 2}, {0, turnsLeft ? 2 : 1}},
            .sizes = {{Text::tr("Radius"), {Radius, {{0}}}}}};
}

std::optional<Draft> tangentArcDraft(const Clicks& clicks, const Vec2& heading)
{
    const Vec2 chord = clicks[1] - clicks[0];
    const double aside = cross(heading, chord);
    if (std::abs(aside) < 1e-3 * chord.norm())
        return std::nullopt;
    return arcDraft(clicks[0] + turned(heading) * chord.squaredNorm() / (2 * aside), clicks[0], clicks[1], aside > 0);
}

std::optional<Draft> threePointArcDraft(const Clicks& clicks)
{
    const std::optional<Vec2> centre = centreThrough(clicks[0], clicks[1], clicks[2]);
    if (!centre)
        return std::nullopt;
    Draft draft = arcDraft(*centre, clicks[0], clicks[1], cross(clicks[2] - clicks[0], clicks[1] - clicks[0]) > 0);
    draft.handles.push_back({0});
    return draft;
}

std::optional<Draft> centreArcDraft(const Clicks& clicks)
{
    const Vec2 spoke = clicks[1] - clicks[0];
    const Vec2 end = clicks[0] + (clicks[2] - clicks[0]).normalized() * spoke.norm();
    if ((end - clicks[1]).norm() < 1e-3 * spoke.norm())
        return std::nullopt;
    Draft draft = arcDraft(clicks[0], clicks[1], end, cross(spoke, end - clicks[0]) >= 0);
    draft.handles.insert(draft.handles.begin(), {0, 0});
    draft.firstSize = 1;
    return draft;
}

Draft rectangleDraft(const Vec2& from, const Vec2& to)
{
    Draft draft{.handles = {{0, 0}, {2, 0}},
                .sizes = {{Text::tr("Width"), {Length, {{0}}}}, {Text::tr("Height"), {Length, {{3}}}}}};
    addOutline(draft.figure, {from, {to.x(), from.y()}, to, {from.x(), to.y()}});
    for (int side = 0; side < 4; ++side)
        draft.figure.constraints.push_back({side % 2 == 0 ? Horizontal : Vertical, {{side}}});
    return draft;
}

Draft centreRectangleDraft(const Clicks& clicks)
{
    const Vec2 opposite = 2 * clicks[0] - clicks[1];
    Draft draft = rectangleDraft(opposite, clicks[1]);
    Figure& figure = draft.figure;
    figure.entities.insert(figure.entities.end(),
                           {guiding(figure::line(opposite, clicks[1])), guiding(figure::point(clicks[0]))});
    figure.constraints.insert(figure.constraints.end(),
                              {{Coincident, {{4, 0}, {0, 0}}}, {Coincident, {{4, 1}, {2, 0}}}, {Midpoint, {{5}, {4}}}});
    draft.handles[0] = {5};
    return draft;
}

Draft slotDraft(const Clicks& clicks)
{
    Draft draft = leadDraft(clicks, Text::tr("Between centres"));
    draft.shaft = Ref{0};
    if (clicks.size() == 2)
        return draft;
    const auto [from, to] = std::pair(clicks[0], clicks[1]);
    const Vec2 way = (to - from).normalized();
    const Vec2 left = turned(way) * std::abs(cross(way, clicks[2] - from));
    Figure& figure = draft.figure;
    figure.entities.insert(figure.entities.end(),
                           {figure::line(from - left, to - left), figure::arc(to, to - left, to + left),
                            figure::line(to + left, from + left), figure::arc(from, from + left, from - left)});
    figure.constraints = {{Coincident, {{0, 0}, {4, 0}}}, {Coincident, {{0, 1}, {2, 0}}},
                          {Coincident, {{1, 1}, {2, 1}}}, {Coincident, {{2, 2}, {3, 0}}},
                          {Coincident, {{3, 1}, {4, 1}}}, {Coincident, {{4, 2}, {1, 0}}}};
    for (int piece = 1; piece <= 4; ++piece)
        figure.constraints.push_back({Tangent, {{piece}, {piece % 4 + 1}}});
    figure.constraints.push_back({Equal, {{2}, {4}}});
    draft.handles.push_back({cross(way, clicks[2] - from) > 0 ? 3 : 1});
    draft.sizes.push_back({Text::tr("Width"), {Distance, {{1, 1}, {3}}}});
    draft.firstSize = 1;
    draft.isWhole = true;
    return draft;
}

Draft polygonDraft(const Clicks& clicks, int sides)
{
    const Vec2 spoke = clicks[1] - clicks[0];
    Draft draft{
        .figure = {{guiding(figure::circle(clicks[0], spoke.norm()))}}, .handles = {{0, 0}, {1, 0}}, .isAimed = true};
    std::vector<Vec2> corners;
    corners.reserve(sides);
    for (int corner = 0; corner < sides; ++corner)
        corners.emplace_back(clicks[0] + Eigen::Rotation2Dd(2 * std::numbers::pi * corner / sides) * spoke);
    addOutline(draft.figure, corners);
    for (int side = 1; side <= sides; ++side) {
        draft.figure.constraints.push_back({Coincident, {{side, 0}, {0}}});
        if (side > 1)
            draft.figure.constraints.push_back({Equal, {{side - 1}, {side}}});
    }
    draft.sizes = {sides % 2 == 0 ? Draft::Size{Text::tr("Across flats"), {Distance, {{1, 1}, {1 + sides / 2}}}}
                                  : Draft::Size{Text::tr("Diameter"), {Diameter, {{0}}}}};
    return draft;
}

Draft ellipseDraft(const Clicks& clicks)
{
    const double minor = std::abs(cross((clicks[1] - clicks[0]).normalized(), clicks[2] - clicks[0]));
    return {.figure = {{figure::ellipse(clicks[0], clicks[1], minor)}},
            .handles = {{0, 0}, {0, 1}, {0}},
            .sizes = {{Text::tr("Radius"), {Radius, {{0}}}}, {Text::tr("Other radius"), {MinorRadius, {{0}}}}},
            .firstSize = 1};
}

Draft splineDraft(const Clicks& clicks)
{
    Draft draft{.figure = {{figure::spline(clicks)}}, .isWhole = false};
    for (int point = 0; point < std::ssize(clicks); ++point)
        draft.handles.push_back({0, point});
    return draft;
}

std::optional<Draft> uncheckedDraft(Drawing drawing, const Clicks& clicks, const DraftSettings& settings)
{
    const bool isLead = clicks.size() == 2;
    switch (drawing) {
    case Drawing::Line:
        return lineDraft(clicks);
    case Drawing::TangentArc:
        return tangentArcDraft(clicks, settings.heading);
    case Drawing::Rectangle:
        return rectangleDraft(clicks[0], clicks[1]);
    case Drawing::CentreRectangle:
        return centreRectangleDraft(clicks);
    case Drawing::Circle:
        return Draft{{{figure::circle(clicks[0], (clicks[1] - clicks[0]).norm())}},
                     {{0, 0}, {0}},
                     {{Text::tr("Diameter"), {Diameter, {{0}}}}}};
    case Drawing::Arc:
        return isLead ? leadDraft(clicks, {}) : threePointArcDraft(clicks);
    case Drawing::CentreArc:
        return isLead ? leadDraft(clicks, Text::tr("Radius")) : centreArcDraft(clicks);
    case Drawing::Slot:
        return slotDraft(clicks);
    case Drawing::Polygon:
        return polygonDraft(clicks, settings.sides);
    case Drawing::Ellipse:
        return isLead ? leadDraft(clicks, Text::tr("Radius")) : ellipseDraft(clicks);
    case Drawing::Spline:
        return splineDraft(clicks);
    case Drawing::Point:
        break;
    }
    return Draft{{{figure::point(clicks[0])}}, {{0}}};
}

} // namespace

std::optional<Draft> draftOf(Drawing drawing, const std::vector<Vec2>& clicks, const DraftSettings& settings)
{
    if (clicks.size() < 2 && drawing != Drawing::Point)
        return std::nullopt;
    std::optional<Draft> draft = uncheckedDraft(drawing, clicks, settings);
    const auto hasNoSize = [](const Entity& entity) {
        return figure::faultIn(entity) || (entity.kind != EntityKind::Point && boxOf(entity).sizes().norm() < 1e-6) ||
               (isElliptic(entity) && entity.radius < 1e-6);
    };
    return draft && std::ranges::none_of(draft->figure.entities, hasNoSize) ? draft : std::nullopt;
}

QString nameOf(Drawing drawing)
{
    return std::array{
        Text::tr("Line"),    Text::tr("Tangent Arc"), Text::tr("Rectangle"),  Text::tr("Centre Rectangle"),
        Text::tr("Circle"),  Text::tr("Arc"),         Text::tr("Centre Arc"), Text::tr("Slot"),
        Text::tr("Polygon"), Text::tr("Ellipse"),     Text::tr("Spline"),     Text::tr("Point")}[std::size_t(drawing)];
}

QString requestOf(Drawing drawing, std::size_t clicks)
{
    const QString centre = Text::tr("Click its centre.");
    const QString start = Text::tr("Click where it starts.");
    const QString end = Text::tr("Click where it ends.");
    const std::array<QStringList, 12> requests{{
        {start, Text::tr("Click where it ends. For a tangent arc, press Space or drag from the last point.")},
        {Text::tr("Click the end of a curve."), Text::tr("Click where it ends. Space goes back to a line.")},
        {Text::tr("Click a corner."), Text::tr("Click the opposite corner.")},
        {centre, Text::tr("Click a corner.")},
        {centre, Text::tr("Click its rim.")},
        {start, end, Text::tr("Click a point that it passes through.")},
        {centre, start, end},
        {Text::tr("Click the centre of one end."), Text::tr("Click the centre of the other end."),
         Text::tr("Click its side.")},
        {Text::tr("Click its centre. The inspector has the number of sides."), Text::tr("Click a corner.")},
        {centre, Text::tr("Click the end of one axis."), Text::tr("Click its side.")},
        {start, Text::tr("Click the points that it passes through. A double-click or Enter ends it.")},
        {Text::tr("Click its place.")},
    }};
    const QStringList& steps = requests[std::size_t(drawing)];
    return steps[std::min(qsizetype(clicks), steps.size() - 1)];
}

} // namespace scriber::sketching
