#include "model/figure/Dimensions.h"
#include "ui/sketch/DimensionLayout.h"
#include "ui/sketch/Highlights.h"
#include "ui/sketch/SketchTools.h"
#include "ui/sketch/SketchWords.h"
#include "ui/view/Navigation.h"

namespace scriber::sketching {
namespace {

/// Holds the field open on one dimension, until it is entered or the user goes on.
class DimensionEditor : public SketchTool {
public:
    DimensionEditor(Bench& bench, Sketch draft, int dimension)
        : SketchTool(bench), draft_(std::move(draft)), dimension_(dimension)
    {
        offer();
        bench_.entry.open();
    }

    void follow() override { offer(); }

    void press() override
    {
        wrapUp();
        sequel_ = Sequel::PassPress;
    }

    bool accept() override
    {
        if (const Result<> entered = enter())
            sequel_ = Sequel::StartOver;
        else
            bench_.entry.refuse(entered.error());
        return true;
    }

    void wrapUp() override { bench_.reports.advise(enter()); }
    [[nodiscard]] bool isUnderWay() const override { return true; }

    [[nodiscard]] Marks marks() const override
    {
        Marks marks;
        if (open_.refusal().constraints.empty())
            highlight(marks, open_.sight(), draft_.figure, constraint().operands);
        drawDimension(marks, open_.sight(), draft_.figure, constraint(), tagOf({}, Mark::Selected), label());
        return marks;
    }

    [[nodiscard]] QString hint() const override
    {
        return Text::tr("Type a size, or an expression such as width / 2. Enter takes it, and Escape cancels.");
    }

private:
    [[nodiscard]] const Constraint& constraint() const { return draft_.figure.constraints[dimension_]; }
    [[nodiscard]] bool isNew() const { return dimension_ >= std::ssize(open_.figure().constraints); }
    [[nodiscard]] Vec2 label() const
    {
        return labelPlaceOf(draft_, dimension_, open_.bounds().center(), open_.sight());
    }

    void offer()
    {
        bench_.entry.offer({{labelOf(constraint().kind), quantityOf(constraint()), typedOf(draft_, dimension_),
                             open_.sight().pixelOf(label())}});
    }

    Result<> enter()
    {
        if (Result<> checked = bench_.entry.check(); !checked)
            return checked;
        const std::optional<Typed> typed = bench_.entry.typed(0);
        if (!typed && !isNew())
            return {};
        Sketch sketch = draft_;
        if (typed)
            giveValue(sketch, dimension_, *typed);
        const double factor = sketch.figure.constraints[dimension_].value / constraint().value;
        const Vec2 before = meanOf(sketch.figure, constraint());
        const bool scales = isNew() && typed && figure::scaleToFirstDimension(sketch.figure, dimension_);
        const Vec2 after = meanOf(sketch.figure, constraint());
        for (Sketch::ConstraintNote& note : sketch.constraintNotes)
            if (scales && note.label)
                *note.label *= factor;
        return open_.commit(Text::tr("Dimension"), std::move(sketch)).map([&] {
            if (scales && (factor < 0.6 || factor > 1.25))
                followScaling((after - factor * before) / (1 - factor), factor);
        });
    }

    /// The sketch keeps its size on the screen.
    void followScaling(const Vec2& centre, double factor)
    {
        bench_.view.navigate(zoomed(bench_.view.camera(), open_.frame() * lifted(centre), factor));
    }

    Sketch draft_;
    int dimension_;
};

} // namespace

SketchToolPtr dimensionEditor(Bench& bench, Sketch draft, int dimension)
{
    return std::make_unique<DimensionEditor>(bench, std::move(draft), dimension);
}

} // namespace scriber::sketching
