#include "ui/sketch/SketchPicture.h"

#include "ui/sketch/DimensionLayout.h"
#include "ui/sketch/Highlights.h"
#include "ui/sketch/SketchPicking.h"

#include <ranges>

namespace scriber::sketching {
namespace {

/// Each in the colour of the world's axis that it is nearest to.
void drawAxes(Marks& marks, const OpenSketch& open, const SketchSight& sight)
{
    for (const Ref axis : {figure::xAxis, figure::yAxis}) {
        int nearest = 0;
        open.frame().linear().col(axis == figure::xAxis ? 0 : 1).cwiseAbs().maxCoeff(&nearest);
        sight.trace(marks.emplace_back(strokes(Mark::Ink(Mark::AxisX + nearest), 0.7)), open.figure(), axis);
    }
    if (sight.shows(Vec2::Zero()))
        marks.push_back({Mark::Rings, {sight.pixelOf(Vec2::Zero())}, Mark::Quiet, true});
}

/// Those that a feature would be made from, so that holes show as holes.
void drawRegions(Marks& marks, const OpenSketch& open, const SketchSight& sight)
{
    Mark& area = marks.emplace_back(Mark{.shape = Mark::Area, .ink = Mark::Free});
    const auto addLoop = [&](const figure::Loop& loop) {
        Box2 box;
        for (const figure::Stretch& stretch : loop)
            box.extend(open.boxes()[stretch.entity]);
        if (!box.intersects(sight.visible()) || box.sizes().maxCoeff() < sight.lengthOf(4))
            return;
        area.startRun();
        for (const Vec2& point : figure::polygonOf(open.figure().entities, loop, 2 * sight.tolerance()))
            area.points.push_back(sight.pixelOf(point));
    };
    for (const figure::Region& region : open.outlines().regions) {
        if (region.depth % 2 == 1)
            continue;
        addLoop(region.outer);
        std::ranges::for_each(region.holes, addLoop);
    }
}

/// What is free is thin, with hollow points. What is fixed is bold, with solid ones.
void drawEntities(Marks& marks, const OpenSketch& open, const SketchSight& sight)
{
    constexpr std::size_t mostPoints = 1200;
    // Free, fixed and projected, and then the same for construction.
    std::array curves{strokes(Mark::Free, 1.3),       strokes(Mark::Firm, 2.2),
                      strokes(Mark::Projected, 2.2),  strokes(Mark::Free, 1, true),
                      strokes(Mark::Firm, 1.5, true), strokes(Mark::Projected, 1.5, true)};
    std::array points{Mark{Mark::Rings, {}, Mark::Free}, Mark{Mark::Squares, {}, Mark::Firm},
                      Mark{Mark::Squares, {}, Mark::Projected}};
    for (int place = 0; place < std::ssize(open.boxes()); ++place) {
        const Box2& box = open.boxes()[place];
        if (!box.intersects(sight.visible()))
            continue;
        const Entity& entity = open.figure().entities[place];
        const auto stateOf = [&](int point) { return entity.isProjected ? 2 : open.isFree({place, point}) ? 0 : 1; };
        sight.trace(curves[stateOf(Ref::whole) + (entity.isConstruction ? 3 : 0)], entity);
        const bool isTiny = entity.kind != EntityKind::Point && box.sizes().maxCoeff() < sight.lengthOf(10);
        if (isTiny || (entity.isProjected && entity.kind == EntityKind::PoleSpline))
            continue;
        for (int point = 0; point < std::ssize(entity.points); ++point)
            if (sight.shows(entity.points[point]))
                points[stateOf(point)].points.push_back(sight.pixelOf(entity.points[point]));
    }
    std::ranges::move(curves | std::views::reverse, std::back_inserter(marks));
    if (points[0].points.size() + points[1].points.size() + points[2].points.size() <= mostPoints)
        std::ranges::move(points | std::views::reverse, std::back_inserter(marks));
}

/// Rings each end that meets nothing, and names a gap that is too narrow to see well.
void drawLooseEnds(Marks& marks, const OpenSketch& open, const SketchSight& sight, const DisplayUnit& unit)
{
    constexpr std::size_t mostRinged = 400;
    constexpr std::size_t mostSearched = 24;
    Mark rings{Mark::Beacons, {}, Mark::Warning};
    std::vector<Vec2> named;
    for (const Vec2& end : open.outlines().looseEnds) {
        if (!sight.shows(end) || rings.points.size() == mostRinged)
            continue;
        rings.points.push_back(sight.pixelOf(end));
        const double reach = sight.lengthOf(10);
        const auto isOther = [&](int place) {
            const Entity& entity = open.figure().entities[place];
            return !entity.isConstruction && (nearestOn(entity, end) - end).norm() > 1e-7;
        };
        if (rings.points.size() > mostSearched ||
            std::ranges::any_of(named, [&](const Vec2& other) { return (other - end).norm() < 3 * reach; }))
            continue;
        if (const std::vector<int> near = curvesNear(open, end, reach, isOther); !near.empty()) {
            named.push_back(end);
            const double gap = (nearestOn(open.figure().entities[near.front()], end) - end).norm();
            marks.push_back(tagOf(Text::tr("Gap of %1").arg(unit.length(gap)), Mark::Warning, true));
            marks.back().points = {rings.points.back() - Vec2(0, 22) * sight.ratio()};
        }
    }
    marks.push_back(std::move(rings));
}

void drawLostProjections(Marks& marks, const OpenSketch& open, const SketchSight& sight)
{
    for (int place = 0; place < std::ssize(open.boxes()); ++place) {
        if (!open.sketch().entityNotes[place].isLost)
            continue;
        highlight(marks, sight, open.figure(), {Ref{place}}, Mark::Fault);
        marks.push_back(tagOf(Text::tr("Its source is lost"), Mark::Fault, true));
        marks.back().points = {sight.pixelOf(middleOn(open.figure().entities[place])) - Vec2(0, 18) * sight.ratio()};
    }
}

void drawSelection(Marks& marks, const OpenSketch& open, const SketchSight& sight)
{
    const auto addOperands = [&](std::vector<Ref>& refs, int constraint) {
        std::ranges::copy(open.figure().constraints[constraint].operands, std::back_inserter(refs));
    };
    std::vector<Ref> lit = open.selectedRefs();
    for (const Piece& piece : open.selection())
        if (piece.isConstraint())
            addOperands(lit, piece.constraint);
    highlight(marks, sight, open.figure(), lit);
    std::vector<Ref> parties;
    for (const int constraint : open.refusal().constraints)
        addOperands(parties, constraint);
    highlight(marks, sight, open.figure(), parties, Mark::Fault);
}

} // namespace

SketchPicture::SketchPicture(const OpenSketch& open, const View& view) : open_(open), view_(view)
{
    connect(&open, &OpenSketch::redrawn, this, &SketchPicture::forget);
    connect(&view, &View::cameraChanged, this, &SketchPicture::forget);
    connect(&view.preferences(), &Preferences::changed, this, &SketchPicture::forget);
}

void SketchPicture::forget()
{
    constraints_.reset();
    marks_.reset();
    emit changed();
}

void SketchPicture::setShowsSigns(bool shows)
{
    showsSigns_ = shows;
    forget();
}

const ConstraintMarks& SketchPicture::constraints() const
{
    if (!constraints_)
        constraints_.emplace(open_, view_.unit(), showsSigns_);
    return *constraints_;
}

Marks SketchPicture::marks() const
{
    if (!open_.id())
        return {};
    if (marks_)
        return *marks_;
    const SketchSight sight = open_.sight();
    Marks& marks = marks_.emplace();
    drawRegions(marks, open_, sight);
    drawAxes(marks, open_, sight);
    drawEntities(marks, open_, sight);
    drawLostProjections(marks, open_, sight);
    drawSelection(marks, open_, sight);
    std::ranges::copy(constraints().marks(), std::back_inserter(marks));
    drawLooseEnds(marks, open_, sight, view_.unit());
    return marks;
}

} // namespace scriber::sketching
