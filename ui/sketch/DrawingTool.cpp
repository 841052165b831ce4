#include "ui/sketch/DimensionLayout.h"
#include "ui/sketch/Highlights.h"
#include "ui/sketch/Placing.h"
#include "ui/sketch/SketchTools.h"

namespace scriber::sketching {
namespace {

/// Draws by clicks, or by a drag for the first two. Lines and tangent arcs go on from one another.
class DrawingTool : public SketchTool {
public:
    DrawingTool(Bench& bench, Drawing drawing) : SketchTool(bench), drawing_(drawing) {}

    void follow() override
    {
        if (isOnLastClick_ && pointer_.hasTravelled && drawing_ == Drawing::Line && fromCurve_)
            drawing_ = Drawing::TangentArc;
        snap_ = bench_.snap(wish());
        draft_ = draftTo(snap_.at);
        hasSize_ = draft_ && (clicks_.empty() || !isNear(snap_.at, clicks_.back().at));
        if (!hasSize_ && !clicks_.empty()) {
            // Sizes can be typed before the pointer has left the last click.
            const Vec2 aside = isPastAxis() ? Vec2(30 * turned((clicks_[1].at - clicks_[0].at).normalized()))
                                            : Vec2(60, drawing_ == Drawing::Line ? 0 : 40);
            snap_ = {clicks_.back().at + open_.sight().lengthOf(1) * aside};
            draft_ = draftTo(snap_.at);
        }
        fit();
        inferTangents();
    }

    void press() override
    {
        startsHere_ = clicks_.empty();
        isOnLastClick_ = !startsHere_ && isNear(pointer_.at, clicks_.back().at) && !bench_.entry.isOpen();
        if (!isOnLastClick_)
            click();
    }

    void release() override
    {
        const bool wasOnLastClick = std::exchange(isOnLastClick_, false);
        if (pointer_.hasTravelled && !clicks_.empty() && (startsHere_ || wasOnLastClick) && hasSize_)
            click();
        else if (wasOnLastClick && (fromStroke_ || drawing_ == Drawing::Spline))
            end();
    }

    bool accept() override
    {
        if (bench_.entry.isOpen())
            click();
        else
            end();
        return true;
    }

    bool key(int key) override
    {
        // The next size belongs to the next click.
        if (key == Qt::Key_Tab && bench_.entry.isOpen() && draft_ && !draft_->isWhole) {
            click();
            follow();
            bench_.entry.open();
            return true;
        }
        if (key != Qt::Key_Space || !isStroke() || clicks_.empty() || bench_.entry.isOpen())
            return false;
        if (!fromCurve_)
            bench_.reports.notice(Text::tr("A tangent arc starts at the end of a curve. Draw a line first."));
        drawing_ = drawing_ == Drawing::Line && fromCurve_ ? Drawing::TangentArc : Drawing::Line;
        bench_.entry.clear();
        return true;
    }

    void wrapUp() override
    {
        if (drawing_ != Drawing::Spline || clicks_.size() < 2)
            return;
        snap_ = clicks_.back();
        clicks_.pop_back();
        draft_ = draftTo(snap_.at);
        if (draft_)
            commit();
    }

    bool takeBack() override
    {
        if (clicks_.empty() || fromStroke_)
            return false;
        clicks_.pop_back();
        bench_.entry.clear();
        if (clicks_.empty())
            sequel_ = Sequel::StartOver;
        return true;
    }

    void escape() override { wrapUp(); }
    [[nodiscard]] bool isUnderWay() const override { return !clicks_.empty(); }
    [[nodiscard]] bool outlastsEntry() const override { return true; }

    [[nodiscard]] Marks marks() const override
    {
        const SketchSight sight = open_.sight();
        const bool isTyping = bench_.entry.isOpen();
        Marks marks;
        if (draft_ && !clicks_.empty() && (hasSize_ || isTyping || isPastAxis() || drawing_ == Drawing::Spline)) {
            drawPreview(marks, sight, draft_->figure.entities);
            for (int size = 0; size < std::ssize(draft_->sizes); ++size) {
                const Constraint& dimension = draft_->sizes[size].dimension;
                const bool isSet = typed_[size] || bench_.entry.present() == size;
                const bool isUpright = std::abs(std::remainder(dimension.value, 90)) < 1e-6;
                if (isSet || dimension.kind != ConstraintKind::Angle || !isUpright)
                    drawDimension(
                        marks, sight, draft_->figure, dimension,
                        tagOf(textOf(dimension, {}, bench_.view.unit()), isSet ? Mark::Firm : Mark::Quiet, isSet),
                        labelOf(dimension));
            }
        }
        if (!clicks_.empty())
            marks.push_back({Mark::Rings, {sight.pixelOf(clicks_.back().at)}, Mark::Free});
        if (pointer_.isInView && (hasSize_ || clicks_.empty()) && !isTyping)
            bench_.snapper.draw(marks, snap_);
        return marks;
    }

    [[nodiscard]] QString hint() const override
    {
        if (bench_.entry.isOpen())
            return Text::tr("Type a size or an expression. Tab goes to the next, and Enter or a click draws it.");
        const QString more = bench_.entry.offersAny() ? Text::tr("Or type its size. Shift stops the snaps.")
                                                      : Text::tr("Shift stops the snaps. Escape ends.");
        return QStringLiteral("%1: %2 %3").arg(nameOf(drawing_), requestOf(drawing_, clicks_.size()), more);
    }

private:
    [[nodiscard]] bool isStroke() const { return drawing_ == Drawing::Line || drawing_ == Drawing::TangentArc; }
    /// Two of three clicks are made.
    [[nodiscard]] bool isPastAxis() const { return clicks_.size() == 2 && drawing_ != Drawing::Spline; }
    [[nodiscard]] bool isNear(const Vec2& a, const Vec2& b) const { return (a - b).norm() < open_.sight().lengthOf(4); }

    [[nodiscard]] Snapper::Wish wish() const
    {
        const std::optional<Draft> draft = draftTo(pointer_.at);
        if (!draft || clicks_.empty())
            return {};
        return {.from = draft->isAimed && clicks_.size() == 1 ? std::optional(clicks_[0].at) : std::nullopt,
                .drawsLine = drawing_ == Drawing::Line,
                .fromCurve = fromCurve_,
                .takesOnlyPoints = !draft->figure.isPoint(draft->handles.back())};
    }

    /// On from the end of the curve, and away from the rest of it.
    [[nodiscard]] Vec2 heading() const
    {
        const Entity& curve = open_.figure().entity(*fromCurve_);
        const Vec2& from = clicks_.front().at;
        const Vec2 way = headingAt(curve, from);
        const auto endsAt = [&](int point) {
            return point != Ref::whole && (curve.points[point] - from).norm() < 1e-6;
        };
        const bool isForward =
            endsAt(figure::endOf(curve)) || (!endsAt(figure::startOf(curve)) && way.dot(pointer_.at - from) > 0);
        return isForward ? way : Vec2(-way);
    }

    [[nodiscard]] std::optional<Draft> draftTo(const Vec2& last) const
    {
        std::vector<Vec2> points;
        points.reserve(clicks_.size() + 1);
        for (const Snap& click : clicks_)
            points.push_back(click.at);
        points.push_back(last);
        std::optional<Draft> draft =
            draftOf(drawing_, points, {fromCurve_ ? heading() : Vec2::UnitX(), bench_.polygonSides});
        for (std::size_t entity = 0; draft && bench_.drawsConstruction && entity < draft->figure.entities.size();
             ++entity)
            draft->figure.entities[entity].isConstruction = true;
        return draft;
    }

    [[nodiscard]] Vec2 labelOf(const Constraint& dimension) const
    {
        return placeOfLabel(*draft_, dimension, open_.sight());
    }

    void fit()
    {
        typed_.clear();
        if (!draft_ || clicks_.empty()) {
            if (!bench_.entry.hasTyping())
                bench_.entry.offer({});
            return;
        }
        for (int size = 0; size < std::ssize(draft_->sizes); ++size)
            typed_.push_back(bench_.entry.typed(size));
        fitted_ = fitSizes(*draft_, typed_, drawing_ == Drawing::TangentArc ? std::optional(heading()) : std::nullopt);
        std::vector<SizeEntry::Size> sizes;
        for (const auto& [name, dimension] : draft_->sizes)
            sizes.push_back(
                {name, quantityOf(dimension), {shownValueOf(dimension)}, open_.sight().pixelOf(labelOf(dimension))});
        bench_.entry.offer(std::move(sizes), draft_->firstSize);
    }

    /// The curve that a snap lies on or ends.
    [[nodiscard]] std::optional<Ref> curveUnder(const Snap& snap) const
    {
        const std::vector<int> curves = curvesNear(open_, snap.at, open_.sight().lengthOf(0.01));
        return curves.empty() || snap.inferences.empty() ? std::nullopt : std::optional(Ref{curves.front()});
    }

    /// Where an end of a line or an arc meets a curve and all but runs on along it.
    void inferTangents()
    {
        constexpr double mostDegrees = 3;
        if (!draft_ || !draft_->isWhole || draft_->figure.entities.size() != 1 || bench_.entry.hasTyping() ||
            pointer_.modifiers.testFlag(Qt::ShiftModifier))
            return;
        const Entity& drawn = draft_->figure.entities.front();
        for (std::size_t click = isStroke() ? 1 : 0; click <= clicks_.size(); ++click) {
            const Snap& snap = click < clicks_.size() ? clicks_[click] : snap_;
            const int point = draft_->handles[click].point;
            const bool isEnd = point != Ref::whole && point != figure::centerOf(drawn);
            const std::optional<Ref> met = isEnd ? curveUnder(snap) : std::nullopt;
            if (!met || (drawn.kind == EntityKind::Line && isLine(open_.figure(), *met)) ||
                std::ranges::count(snap.inferences, ConstraintKind::Tangent, &Inference::kind) > 0)
                continue;
            if (std::abs(cross(headingAt(drawn, snap.at), headingAt(open_.figure().entity(*met), snap.at))) <
                radians(mostDegrees))
                snap_.inferences.push_back({ConstraintKind::Tangent, Anchor{*met}, true});
        }
    }

    void begin()
    {
        fromCurve_ = isStroke() ? curveUnder(snap_) : std::nullopt;
        if (drawing_ == Drawing::TangentArc && !fromCurve_)
            bench_.reports.notice(Text::tr("A tangent arc starts at the end of a curve."));
        else
            clicks_.push_back(snap_);
    }

    void click()
    {
        if (clicks_.empty() && drawing_ != Drawing::Point) {
            begin();
            return;
        }
        if (!draft_ || (!hasSize_ && !bench_.entry.isTyped()) || !bench_.entry.check())
            return;
        if (!fitted_) {
            bench_.entry.refuse(fitted_.error());
            return;
        }
        const bool closesSpline =
            drawing_ == Drawing::Spline && clicks_.size() > 2 && isNear(pointer_.at, clicks_.front().at);
        if (closesSpline) {
            snap_ = {clicks_.front().at};
            draft_ = draftTo(snap_.at);
            draft_->figure.constraints.push_back({ConstraintKind::Coincident, {{0, 0}, {0, int(clicks_.size())}}});
        }
        if (draft_->isWhole || closesSpline) {
            commit();
            return;
        }
        if (const Vec2 at = placeOfClick(*draft_, clicks_.size(), snap_.at); (at - snap_.at).norm() > 1e-9) {
            std::erase_if(snap_.inferences, [](const Inference& inference) { return !inference.isOfLine; });
            snap_.at = at;
        }
        clicks_.push_back(snap_);
        bench_.entry.close();
    }

    void commit()
    {
        std::vector<Snap> clicks = clicks_;
        clicks.push_back(snap_);
        if (drawing_ == Drawing::TangentArc)
            clicks[0].inferences.push_back({ConstraintKind::Tangent, Anchor{*fromCurve_}, true});
        typed_.resize(draft_->sizes.size());
        const std::size_t regions = open_.outlines().regions.size();
        Sketch sketch = open_.sketch();
        const int first = place(sketch, *draft_, clicks, typed_, open_.sight());
        if (!open_.commit(nameOf(drawing_), std::move(sketch)))
            return;
        for (const Ref handle : draft_->handles)
            if (draft_->figure.isPoint(handle) && drawing_ != Drawing::Spline)
                bench_.snapper.wake({first, handle.point});
        const bool isBackAtStart = fromStroke_ && isNear(open_.figure().position({first, draft_->handles[1].point}),
                                                         open_.figure().position(strokeStart_));
        if (!isStroke() || isBackAtStart || open_.outlines().regions.size() > regions) {
            sequel_ = Sequel::StartOver;
            return;
        }
        const Ref end{first, draft_->handles[1].point};
        if (!fromStroke_)
            strokeStart_ = {first, draft_->handles[0].point};
        bench_.snapper.wake(strokeStart_);
        clicks_ = {{open_.figure().position(end), {{ConstraintKind::Coincident, Anchor{end}}}}};
        fromCurve_ = Ref{first};
        fromStroke_ = true;
        drawing_ = Drawing::Line;
        bench_.entry.clear();
    }

    void end()
    {
        wrapUp();
        sequel_ = Sequel::StartOver;
    }

    Drawing drawing_;
    std::vector<Snap> clicks_;
    Snap snap_; ///< Where the next click would be.
    std::optional<Draft> draft_;
    TypedSizes typed_;
    Result<> fitted_;
    bool hasSize_ = false;
    std::optional<Ref> fromCurve_;
    bool fromStroke_ = false; ///< It goes on from a piece that it has drawn.
    Ref strokeStart_;
    // Of the press under way.
    bool startsHere_ = false;
    bool isOnLastClick_ = false;
};

} // namespace

SketchToolPtr drawingTool(Bench& bench, Drawing drawing)
{
    return std::make_unique<DrawingTool>(bench, drawing);
}

} // namespace scriber::sketching
