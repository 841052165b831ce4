// The tools that add copies of some entities: offset, mirrored, repeated or pasted.

#include "model/sketch/Reworking.h"
#include "ui/sketch/Highlights.h"
#include "ui/sketch/ReworkTool.h"
#include "ui/sketch/SketchTools.h"
#include "ui/tools/Snapping.h"

#include <numeric>

namespace scriber::sketching {
namespace {

Result<> outcomeOf(const Result<std::vector<int>>& added)
{
    return added.map([](const std::vector<int>&) {});
}

class CopyingTool : public ReworkTool {
public:
    CopyingTool(Bench& bench, const QString& label) : ReworkTool(bench, label), entities_(open_.selectedEntities()) {}

    void press() override { apply(); }
    [[nodiscard]] bool outlastsEntry() const override { return true; }

protected:
    /// A size whose field stands beside the pointer, in this row.
    [[nodiscard]] SizeEntry::Size besidePointer(const QString& name, Quantity quantity, double value, int row = 0) const
    {
        return {
            name, quantity, {value}, pointer_.pixel.centre() + Vec2(100, -28 - 26 * row) * bench_.view.pixelRatio()};
    }

    [[nodiscard]] Mark tagFor(const SizeEntry::Size& size, int place) const
    {
        const double value = bench_.entry.typed(place).value_or(size.present).value;
        return {.shape = Mark::Tag,
                .points = {size.pixel},
                .ink = Mark::Firm,
                .text = size.name + u' ' + withUnit(value, size.quantity, bench_.view.unit())};
    }

    void offer(std::vector<SizeEntry::Size> sizes)
    {
        sizes_ = sizes;
        bench_.entry.offer(std::move(sizes));
    }

    [[nodiscard]] double valueOf(int size) const
    {
        return bench_.entry.typed(size).value_or(sizes_[size].present).value;
    }
    /// Out of range, if it is no whole number.
    [[nodiscard]] int countOf(int size) const
    {
        const double count = valueOf(size);
        return count == std::round(count) ? int(std::clamp(count, 0.0, 1e6)) : 0;
    }
    [[nodiscard]] double rounded(double length) const
    {
        return roundedTo(length, bench_.view.unit().step(open_.sight().lengthOf(3)));
    }

    [[nodiscard]] Marks marks() const override
    {
        Marks marks = ReworkTool::marks();
        for (int size = 0; size < std::ssize(sizes_); ++size)
            if (size != bench_.entry.present() && pointer_.isInView)
                marks.push_back(tagFor(sizes_[size], size));
        return marks;
    }

    /// Shows it on the entities alone. `size` is the one whose expression its dimension takes.
    void previewCopies(const std::vector<double>& inputs, int size,
                       const std::function<Result<std::vector<int>>(Sketch&, const std::vector<int>&)>& copy)
    {
        if (!excerpt_)
            excerpt_ = excerptOf(open_.sketch(), entities_);
        const auto change = [this, size, copy](Sketch& sketch) {
            return outcomeOf(copy(sketch, entities_)).map([&] { noteExpression(sketch, bench_.entry.typed(size)); });
        };
        preview(inputs, change, *excerpt_, [&copy](Sketch& sample) {
            std::vector<int> all(sample.figure.entities.size());
            std::iota(all.begin(), all.end(), 0);
            return outcomeOf(copy(sample, all));
        });
    }

    std::vector<int> entities_;

private:
    std::optional<Sketch> excerpt_;
    std::vector<SizeEntry::Size> sizes_;
};

class OffsetTool : public CopyingTool {
public:
    explicit OffsetTool(Bench& bench) : CopyingTool(bench, Text::tr("Offset")) { whenApplied_ = Sequel::StartOver; }

    void follow() override
    {
        if (entities_.empty())
            return;
        double distance = qInf();
        for (const int entity : entities_)
            distance =
                std::min(distance, (nearestOn(open_.figure().entities[entity], pointer_.at) - pointer_.at).norm());
        offer({besidePointer(Text::tr("Offset"), Quantity::Length, rounded(distance))});
        previewCopies({valueOf(0), pointer_.at.x(), pointer_.at.y()}, 0,
                      [this](Sketch& sketch, const std::vector<int>& chain) {
                          return offsetChain(sketch, chain, valueOf(0), pointer_.at);
                      });
    }

    void press() override
    {
        if (!entities_.empty()) {
            apply();
            return;
        }
        entities_ = hoveredChain();
        open_.selectEntities(Combine::Add, entities_);
    }

    [[nodiscard]] bool isUnderWay() const override { return !entities_.empty(); }
    void escape() override { open_.select(Combine::Replace, {}); }

    [[nodiscard]] Marks marks() const override
    {
        Marks marks = CopyingTool::marks();
        if (entities_.empty() && pointer_.isInView)
            highlight(marks, open_.sight(), open_.figure(), refsOf(hoveredChain()));
        return marks;
    }

    [[nodiscard]] QString hint() const override
    {
        return entities_.empty() ? Text::tr("Offset: click a chain of curves, or with Ctrl one of them. Escape ends.")
                                 : Text::tr("Click on the side where the offset goes, or type its distance.");
    }

private:
    [[nodiscard]] std::vector<int> hoveredChain() const
    {
        const std::optional<int> curve = curveAt(open_, pointer_.at);
        if (!curve)
            return {};
        return pointer_.modifiers.testFlag(Qt::ControlModifier) ? std::vector{*curve} : chainOf(open_.figure(), *curve);
    }
};

/// Copies about a line or a point, which the pointer picks.
class PivotTool : public CopyingTool {
public:
    using CopyingTool::CopyingTool;

    [[nodiscard]] Marks marks() const override
    {
        Marks marks = CopyingTool::marks();
        if (pivot_)
            highlight(marks, open_, *pivot_);
        return marks;
    }

protected:
    void previewAbout(double count, const std::function<Result<std::vector<int>>(Sketch&, Ref)>& copy)
    {
        std::vector<double> inputs;
        if (pivot_)
            inputs = {count, double(pivot_->ref.entity), double(pivot_->ref.point),
                      pivot_->edge ? double(std::hash<Item>()(pivot_->edge->item)) : 0};
        preview(inputs, [this, copy](Sketch& sketch) { return outcomeOf(copy(sketch, settle(sketch, *pivot_))); });
    }

    [[nodiscard]] const Entity& pivotEntity() const { return pivot_->entityIn(open_.figure()); }

    std::optional<Anchor> pivot_;
};

class MirrorTool : public PivotTool {
public:
    explicit MirrorTool(Bench& bench) : PivotTool(bench, Text::tr("Mirror")) {}

    void follow() override
    {
        pivot_ = bench_.anchor();
        if (pivot_ && (pivotEntity().kind != EntityKind::Line || pivot_->ref.point != Ref::whole))
            pivot_.reset();
        previewAbout(0, [this](Sketch& sketch, Ref line) {
            std::vector<int> others = entities_;
            std::erase(others, line.entity);
            return mirrorEntities(sketch, others, line);
        });
    }

    [[nodiscard]] QString hint() const override
    {
        return Text::tr("Mirror: click the line, the axis or the part's edge to mirror in. Escape ends.");
    }
};

class RingTool : public PivotTool {
public:
    explicit RingTool(Bench& bench) : PivotTool(bench, Text::tr("Repeat in a Circle")) {}

    void follow() override
    {
        constexpr int usualCount = 6;
        if (!isPlaced_) {
            pivot_ = bench_.anchor();
            if (pivot_ && pivot_->ref.point == Ref::whole && isRound(pivotEntity()))
                pivot_->ref.point = figure::centerOf(pivotEntity());
            if (pivot_ && pivot_->ref.point == Ref::whole && pivotEntity().kind != EntityKind::Point)
                pivot_.reset();
            offer({besidePointer(Text::tr("Count"), Quantity::Plain, usualCount)});
        }
        previewAbout(countOf(0), [this](Sketch& sketch, Ref centre) {
            return repeatInCircle(sketch, entities_, countOf(0), centre);
        });
    }

    void press() override
    {
        if (isPlaced_ || bench_.entry.hasTyping()) {
            apply();
        } else if (pivot_) {
            isPlaced_ = true;
            bench_.entry.open();
        }
    }

    [[nodiscard]] bool outlastsEntry() const override { return !isPlaced_; }

    [[nodiscard]] QString hint() const override
    {
        return isPlaced_ ? Text::tr("Type how many there are to be in all. Enter or a click makes them.")
                         : Text::tr("Repeat in a Circle: click the point or the circle to go round. Escape ends.");
    }

private:
    bool isPlaced_ = false;
};

class RowTool : public CopyingTool {
public:
    explicit RowTool(Bench& bench)
        : CopyingTool(bench, Text::tr("Repeat in a Row")), centre_(boxOf(open_.figure(), entities_).center())
    {
    }

    void follow() override
    {
        constexpr int usualCount = 3;
        Vec2 span = pointer_.at - centre_;
        if (int lesser = 0;
            span.cwiseAbs().minCoeff(&lesser) < 0.12 * span.norm() && !pointer_.modifiers.testFlag(Qt::ShiftModifier))
            span[lesser] = 0;
        offer({besidePointer(Text::tr("Count"), Quantity::Plain, usualCount, 1),
               besidePointer(Text::tr("Spacing"), Quantity::Length, rounded(span.norm()))});
        const Vec2 step = span.normalized() * valueOf(1);
        previewCopies({valueOf(0), step.x(), step.y()}, 1,
                      [this, step](Sketch& sketch, const std::vector<int>& originals) {
                          return repeatInRow(sketch, originals, countOf(0), step);
                      });
    }

    [[nodiscard]] QString hint() const override
    {
        return Text::tr("Repeat in a Row: click where the first copy goes. Or type the count, Tab, and the spacing.");
    }

private:
    Vec2 centre_;
};

/// The copy hangs on the pointer by its middle.
class PasteTool : public CopyingTool {
public:
    explicit PasteTool(Bench& bench)
        : CopyingTool(bench, Text::tr("Paste")), copy_(*bench.clipboard), centre_(boxOf(copy_.figure.entities).center())
    {
        for (std::size_t place = 0; place < copy_.constraintNotes.size(); ++place) {
            Constraint& constraint = copy_.figure.constraints[place];
            QString& expression = copy_.constraintNotes[place].expression;
            const Typed now = bench.entry.renewed({constraint.value, expression}, quantityOf(constraint));
            constraint.value = now.value;
            expression = now.expression;
        }
        copy_.figure = figure::solve(copy_.figure).figure;
    }

    void follow() override
    {
        const Vec2 shift = bench_.snap({}).at - centre_;
        const Change paste = [this, shift](Sketch& sketch) { return outcomeOf(pasteInto(sketch, copy_, shift)); };
        preview({shift.x(), shift.y()}, paste, Sketch(), paste);
    }

    [[nodiscard]] QString hint() const override { return Text::tr("Paste: click where it goes. Escape cancels."); }

private:
    Sketch copy_;
    Vec2 centre_;
};

} // namespace

SketchToolPtr offsetTool(Bench& bench)
{
    return std::make_unique<OffsetTool>(bench);
}

SketchToolPtr mirrorTool(Bench& bench)
{
    return std::make_unique<MirrorTool>(bench);
}

SketchToolPtr rowTool(Bench& bench)
{
    return std::make_unique<RowTool>(bench);
}

SketchToolPtr ringTool(Bench& bench)
{
    return std::make_unique<RingTool>(bench);
}

SketchToolPtr pasteTool(Bench& bench)
{
    return std::make_unique<PasteTool>(bench);
}

} // namespace scriber::sketching
