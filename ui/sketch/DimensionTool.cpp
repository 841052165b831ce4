#include "ui/sketch/DimensionLayout.h"
#include "ui/sketch/Judging.h"
#include "ui/sketch/PickingTool.h"
#include "ui/sketch/Relating.h"
#include "ui/sketch/SketchTools.h"

namespace scriber::sketching {
namespace {

/// Takes one or two picks, and then a click on nothing for the label.
class DimensionTool : public PickingTool {
public:
    explicit DimensionTool(Bench& bench) : PickingTool(bench, 2) {}

    void follow() override
    {
        PickingTool::follow();
        const bool isOther = pointer_.modifiers.testFlag(Qt::ShiftModifier);
        meant_ = dimensionFor(draft().figure, picks_, pointer_.at, isOther);
        if (picks_.size() == 2 || (hovered_ && picks_.size() == 1 && !maySecond(*hovered_)))
            hovered_.reset();
        existing_ = picks_.empty() ? bench_.picture.constraints().constraintAt(pointer_.pixel) : std::nullopt;
        if (existing_ && (!figure::isDimension(open_.figure().constraints[*existing_].kind) ||
                          open_.figure().constraints[*existing_].isReference))
            existing_.reset();
    }

    void press() override
    {
        if (existing_)
            successor_ = dimensionEditor(bench_, open_.sketch(), *existing_);
        else if (hovered_)
            pickHovered([](const Figure&, const std::vector<Ref>&) { return true; });
        else if (meant_)
            add();
        else if (!picks_.empty())
            bench_.reports.notice(Text::tr("Click a second point, line or circle to measure to."));
    }

    [[nodiscard]] Marks marks() const override
    {
        if (existing_)
            return bench_.picture.constraints().lit(*existing_);
        Marks marks = PickingTool::marks();
        if (meant_ && pointer_.isInView && !hovered_)
            drawDimension(marks, open_.sight(), draft().figure, *meant_,
                          tagOf(textOf(*meant_, {}, bench_.view.unit()), Mark::Selected, true), pointer_.at);
        return marks;
    }

    [[nodiscard]] QString hint() const override
    {
        if (picks_.empty())
            return Text::tr("Dimension: click a curve or a point, of the sketch or of a part. Escape ends.");
        if (!meant_)
            return Text::tr("Click a second point, line or circle to measure to.");
        const bool hasRound = std::ranges::any_of(picks_, [this](Ref ref) { return isRound(draft().figure, ref); });
        if (picks_.size() == 2)
            return hasRound ? Text::tr("Click where the dimension goes. With Shift it measures to the rim.")
                            : Text::tr("Click where the dimension goes.");
        return hasRound ? Text::tr("Click where the dimension goes, or something to measure to. Shift swaps radius and "
                                   "diameter.")
                        : Text::tr("Click where the dimension goes, or something to measure to.");
    }

private:
    /// A label often goes on an axis or an edge that passes through the first pick, or that is square to it.
    [[nodiscard]] bool maySecond(const Anchor& second) const
    {
        const Figure& figure = draft().figure;
        const Figure pair{{figure.entity(picks_[0]), second.entityIn(figure)}};
        const std::optional<Constraint> both =
            dimensionFor(pair, {{0, picks_[0].point}, {1, second.ref.point}}, pointer_.at, false);
        const bool isBackdrop = second.edge || isAxis(second.ref);
        const bool isSquare = both && both->kind == ConstraintKind::Angle && std::abs(shownValueOf(*both) - 90) < 1e-6;
        return both && both->value > 1e-9 && (!meant_ || !isBackdrop || !isSquare);
    }

    /// One that could change nothing only measures.
    void add()
    {
        Sketch sketch = draft();
        meant_->isReference = verdictOn(sketch.figure, *meant_) == figure::Verdict::Needless;
        const int dimension = sketch.add(*meant_);
        putLabel(sketch, dimension, pointer_.at);
        if (!meant_->isReference) {
            successor_ = dimensionEditor(bench_, std::move(sketch), dimension);
            return;
        }
        if (open_.commit(Text::tr("Dimension"), std::move(sketch)))
            bench_.reports.notice(Text::tr("That size is decided already, so this dimension only measures it."));
        sequel_ = Sequel::StartOver;
    }

    std::optional<Constraint> meant_;
    std::optional<int> existing_; ///< Under the pointer.
};

} // namespace

SketchToolPtr dimensionTool(Bench& bench)
{
    return std::make_unique<DimensionTool>(bench);
}

} // namespace scriber::sketching
