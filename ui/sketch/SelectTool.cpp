#include "model/figure/Drag.h"
#include "model/sketch/Reworking.h"
#include "ui/sketch/DimensionLayout.h"
#include "ui/sketch/Highlights.h"
#include "ui/sketch/Judging.h"
#include "ui/sketch/SketchTools.h"
#include "ui/sketch/SketchWords.h"

namespace scriber::sketching {
namespace {

/// A click selects, a drag from nothing is a marquee, and any other drag moves what it holds.
class SelectTool : public SketchTool {
public:
    SelectTool(Bench& bench, QString request, ToolMaker next)
        : SketchTool(bench), request_(std::move(request)), next_(std::move(next))
    {
    }

    void follow() override
    {
        if (!pointer_.isDown)
            hovered_ = pointer_.isInView ? pieceUnderPointer() : std::nullopt;
        else if (pointer_.hasTravelled && press_)
            drag();
    }

    void press() override
    {
        hovered_ = pieceUnderPointer();
        press_ = pointer_;
    }

    void release() override
    {
        if (!press_)
            return;
        const Combine given = combineFor(press_->modifiers | pointer_.modifiers);
        const Combine combine = next_ && given == Combine::Replace ? Combine::Toggle : given;
        if (drag_)
            dropGeometry();
        else if (labelBefore_)
            dropLabel();
        else if (isMarquee())
            open_.selectEntities(next_ ? std::max(given, Combine::Add) : given, covered_);
        else if (!pointer_.hasTravelled)
            open_.select(combine, hovered_ ? std::vector{*hovered_} : std::vector<Piece>());
        press_.reset();
    }

    bool doubleClick() override
    {
        press_.reset();
        if (!hovered_ || hovered_->isConstraint())
            return !hovered_ || edit(*hovered_);
        if (!open_.figure().isPoint(hovered_->ref) && !isAxis(hovered_->ref))
            open_.selectEntities(Combine::Add, chainOf(open_.figure(), hovered_->ref.entity));
        return true;
    }

    void aimMenu() override
    {
        if (hovered_ && std::ranges::count(open_.selection(), *hovered_) == 0)
            open_.select(Combine::Replace, {*hovered_});
    }

    bool accept() override
    {
        if (next_ && !open_.selectedEntities().empty())
            successor_ = next_(bench_);
        return next_ || (open_.selection().size() == 1 && edit(open_.selection().front()));
    }

    /// A size that is typed goes to the selected dimension.
    bool key(int key) override
    {
        const bool isSize = (key >= Qt::Key_0 && key <= Qt::Key_9) || key == Qt::Key_Equal;
        if (!isSize || open_.selection().size() != 1 || !edit(open_.selection().front()))
            return false;
        if (key != Qt::Key_Equal)
            bench_.entry.key(key);
        return true;
    }

    [[nodiscard]] bool isUnderWay() const override { return press_.has_value(); }

    void escape() override
    {
        if (labelBefore_)
            open_.showLabel(hovered_->constraint, labelBefore_->noted);
        open_.revert();
    }

    [[nodiscard]] Marks marks() const override
    {
        const SketchSight sight = open_.sight();
        Marks marks;
        if (isMarquee()) {
            highlight(marks, sight, open_.figure(), refsOf(covered_));
            marks.push_back({.shape = Mark::Box,
                             .points = {press_->pixel.centre(), pointer_.pixel.centre()},
                             .isDashed = coverage() == Coverage::Touched});
        } else if (drag_ && !drop_.inferences.empty()) {
            bench_.snapper.draw(marks, drop_);
        } else if (hovered_ && hovered_->isConstraint()) {
            highlight(marks, sight, open_.figure(), open_.figure().constraints[hovered_->constraint].operands);
            std::ranges::move(bench_.picture.constraints().lit(hovered_->constraint), std::back_inserter(marks));
        } else if (hovered_) {
            highlight(marks, sight, open_.figure(), {hovered_->ref});
        }
        return marks;
    }

    [[nodiscard]] QString hint() const override
    {
        if (next_)
            return Text::tr("%1 Then press Enter, or its button again.").arg(request_);
        if (drag_)
            return isStuck_
                       ? Text::tr("Its constraints hold it where it is. Change a dimension, or delete a constraint.")
                       : Text::tr("Drop a point on a curve or another point to join them. Escape cancels.");
        if (hovered_ && hovered_->isConstraint())
            return hintForConstraint(hovered_->constraint);
        if (open_.figure().entities.empty())
            return Text::tr(
                "Draw with the toolbar: Alt+L is a line, Alt+R a rectangle and Alt+C a circle. J finishes.");
        return open_.selection().empty()
                   ? Text::tr(
                         "Drag anything. Alt+D dimensions, and a double-click edits a dimension. J finishes, and E "
                         "extrudes.")
                   : Text::tr("Shift adds, Ctrl toggles, Delete deletes. Right-click lists the constraints that suit.");
    }

private:
    [[nodiscard]] bool isDimension(const Piece& piece) const
    {
        return piece.isConstraint() && figure::isDimension(open_.figure().constraints[piece.constraint].kind);
    }

    [[nodiscard]] QString hintForConstraint(int place) const
    {
        const QString words = wordsFor(open_.sketch(), open_.figure().constraints[place], bench_.view.unit());
        if (std::ranges::binary_search(open_.solution().needless, place))
            return Text::tr("%1 is needless: the others say so already. Click it, and press Delete.").arg(words);
        return (isDimension(*hovered_) ? Text::tr("%1. Double-click to change it, or drag it.")
                                       : Text::tr("%1. To remove it, click it and press Delete."))
            .arg(words);
    }

    [[nodiscard]] std::optional<Piece> pieceUnderPointer() const
    {
        const std::optional<Ref> ref = refAt(open_, pointer_.at);
        if (next_)
            return ref && ref->entity >= 0 ? std::optional(Piece{{ref->entity}}) : std::nullopt;
        if (const auto constraint = bench_.picture.constraints().constraintAt(pointer_.pixel);
            constraint && !(ref && open_.figure().isPoint(*ref)))
            return Piece::ofConstraint(*constraint);
        const std::optional<Ref> found = ref ? ref : axisAt(open_, pointer_.at);
        return found ? std::optional(Piece{*found}) : std::nullopt;
    }

    bool edit(const Piece& piece)
    {
        if (!isDimension(piece))
            return false;
        if (open_.figure().constraints[piece.constraint].isReference)
            bench_.reports.notice(Text::tr("This dimension only measures. Its right-click menu makes it drive."));
        else
            successor_ = dimensionEditor(bench_, open_.sketch(), piece.constraint);
        return true;
    }

    [[nodiscard]] bool isMarquee() const
    {
        return press_ && pointer_.hasTravelled &&
               (!hovered_ || next_ || (!hovered_->isConstraint() && isAxis(hovered_->ref)));
    }

    [[nodiscard]] Coverage coverage() const
    {
        return pointer_.pixel.x < press_->pixel.x ? Coverage::Touched : Coverage::Enclosed;
    }

    void drag()
    {
        if (isMarquee())
            covered_ = entitiesIn(open_, Box2(press_->pixel.centre()).extend(pointer_.pixel.centre()), coverage());
        else if (isDimension(*hovered_))
            dragLabel(hovered_->constraint);
        else if (!hovered_->isConstraint())
            dragGeometry();
    }

    void dragLabel(int dimension)
    {
        if (!labelBefore_)
            labelBefore_ = {open_.sketch().constraintNotes[dimension].label,
                            labelPlaceOf(open_.sketch(), dimension, open_.bounds().center(), open_.sight())};
        const Vec2 mean = meanOf(open_.figure(), open_.figure().constraints[dimension]);
        open_.showLabel(dimension, Vec2(labelBefore_->shown + pointer_.at - press_->at - mean));
    }

    void dropLabel()
    {
        Sketch moved = open_.sketch();
        open_.showLabel(hovered_->constraint, std::exchange(labelBefore_, {})->noted);
        (void)open_.commit(Text::tr("Move a Dimension"), std::move(moved));
    }

    void dragGeometry()
    {
        const Figure& before = open_.solution().figure;
        if (!drag_) {
            const bool isSelected = std::ranges::count(open_.selection(), *hovered_) > 0;
            held_ = isSelected ? open_.selectedRefs() : std::vector{hovered_->ref};
            isStuck_ = std::ranges::none_of(held_, [this](Ref ref) { return open_.isFree(ref); });
            drag_.emplace(before, held_, holdsOnePoint() ? before.position(held_[0]) : press_->at);
        }
        if (isStuck_)
            return;
        drop_ = {pointer_.at};
        if (holdsOnePoint()) {
            // It can be dropped only on what does not move with it.
            const auto staysPut = [&](int place) {
                const Entity& entity = before.entities[place];
                const Vec2& start = before.position(held_[0]);
                return place != held_[0].entity && (nearestOn(entity, start) - start).norm() > 1e-6 &&
                       std::ranges::equal(entity.points, open_.figure().entities[place].points,
                                          [](const Vec2& a, const Vec2& b) { return (a - b).norm() < 1e-6; });
            };
            drop_ = bench_.snap({.takesGuides = false, .counts = staysPut});
        }
        if (std::exchange(target_, drop_.at) != drop_.at)
            open_.showMoved(drag_->moveTo(drop_.at));
    }

    [[nodiscard]] bool holdsOnePoint() const { return held_.size() == 1 && open_.figure().isPoint(held_[0]); }

    void dropGeometry()
    {
        drag_.reset();
        target_.reset();
        if (open_.figure() == open_.solution().figure) {
            open_.revert();
            return;
        }
        Sketch moved = open_.sketch();
        if (holdsOnePoint() && (moved.figure.position(held_[0]) - drop_.at).norm() < open_.sight().lengthOf(1)) {
            for (const Inference& inference : drop_.inferences)
                addIfUseful(moved, [&](Sketch& into) {
                    return Constraint{inference.kind, {held_[0], settle(into, *inference.to)}};
                });
        }
        (void)open_.commit(Text::tr("Drag"), std::move(moved));
    }

    struct LabelPlace {
        std::optional<Vec2> noted;
        Vec2 shown;
    };

    QString request_;
    ToolMaker next_;
    std::optional<Piece> hovered_; ///< It stays from a press to its release.
    std::optional<Bench::Pointer> press_;
    std::vector<int> covered_;
    std::optional<LabelPlace> labelBefore_;
    std::optional<figure::Drag> drag_;
    std::vector<Ref> held_;
    Snap drop_;
    std::optional<Vec2> target_;
    bool isStuck_ = false;
};

} // namespace

SketchToolPtr selectTool(Bench& bench)
{
    return std::make_unique<SelectTool>(bench, QString(), nullptr);
}

SketchToolPtr gatheringTool(Bench& bench, const QString& request, const ToolMaker& next)
{
    return bench.open.selectedEntities().empty() ? std::make_unique<SelectTool>(bench, request, next) : next(bench);
}

} // namespace scriber::sketching
