#include "model/sketch/Reworking.h"
#include "ui/sketch/SketchTools.h"

namespace scriber::sketching {
namespace {

/// Takes away the piece under a click, or all that a drag passes over.
class TrimTool : public SketchTool {
public:
    using SketchTool::SketchTool;

    void follow() override
    {
        hovered_ = pointer_.isInView ? cutAt(pointer_.at) : std::nullopt;
        if (!pointer_.isDown || path_.empty() || !pointer_.hasTravelled)
            return;
        const Vec2 from = path_.back();
        const int steps = 1 + int((pointer_.at - from).norm() / open_.sight().lengthOf(2));
        for (int step = 1; step <= steps; ++step)
            take(cutAt(from + (pointer_.at - from) * step / steps, 1.5));
        path_.push_back(pointer_.at);
    }

    void press() override
    {
        path_ = {pointer_.at};
        take(hovered_);
    }

    void release() override
    {
        Sketch sketch = open_.sketch();
        Result<> trimmed;
        for (const Cut& cut : cuts_) {
            // Each trim renumbers the entities, and may have taken this piece already.
            const std::vector<Entity>& entities = sketch.figure.entities;
            const auto found = std::ranges::find_if(entities, [&](const Entity& entity) {
                return entity.kind != EntityKind::Point && !entity.isProjected &&
                       (nearestOn(entity, cut.at) - cut.at).norm() < 1e-5;
            });
            if (trimmed && found != entities.end())
                trimmed = trim(sketch, int(found - entities.begin()), cut.at);
        }
        bench_.reports.advise(trimmed);
        if (trimmed && !cuts_.empty())
            (void)open_.commit(Text::tr("Trim"), std::move(sketch));
        sequel_ = Sequel::StartOver;
    }

    [[nodiscard]] bool isUnderWay() const override { return !path_.empty(); }

    [[nodiscard]] Marks marks() const override
    {
        const SketchSight sight = open_.sight();
        Marks marks{strokes(Mark::Quiet, 1, true), strokes(Mark::Fault, 3)};
        sight.trace(marks[0], path_);
        for (const Cut& cut : cuts_)
            sight.trace(marks[1], cut.piece);
        if (hovered_ && path_.empty())
            sight.trace(marks[1], hovered_->piece);
        return marks;
    }

    [[nodiscard]] QString hint() const override
    {
        return Text::tr("Trim: click the piece to take away, or drag across several. Escape ends.");
    }

private:
    struct Cut {
        Vec2 at;
        std::vector<Vec2> piece;
    };

    [[nodiscard]] std::optional<Cut> cutAt(const Vec2& at, double pixels = curveReach) const
    {
        const Figure& figure = open_.figure();
        const std::vector<int> curves = curvesNear(open_, at, open_.sight().lengthOf(pixels),
                                                   [&](int place) { return !figure.entities[place].isProjected; });
        if (curves.empty())
            return std::nullopt;
        const Vec2 on = nearestOn(figure.entities[curves.front()], at);
        return Cut{on, pieceToTrim(figure, curves.front(), on)};
    }

    void take(const std::optional<Cut>& cut)
    {
        if (cut && std::ranges::count(cuts_, cut->piece, &Cut::piece) == 0)
            cuts_.push_back(*cut);
    }

    std::optional<Cut> hovered_;
    std::vector<Cut> cuts_;
    std::vector<Vec2> path_;
};

class ExtendTool : public SketchTool {
public:
    using SketchTool::SketchTool;

    void press() override
    {
        const std::optional<int> curve = curveAt(open_, pointer_.at);
        if (!curve)
            return;
        Sketch sketch = open_.sketch();
        bench_.reports.advise(extend(sketch, *curve, pointer_.at).and_then([&] {
            return open_.commit(Text::tr("Extend"), std::move(sketch));
        }));
    }

    [[nodiscard]] Marks marks() const override
    {
        const std::optional<int> curve = pointer_.isInView ? curveAt(open_, pointer_.at) : std::nullopt;
        if (!curve)
            return {};
        Marks marks{strokes(Mark::Selected, 2.6), strokes(Mark::Selected, 2, true)};
        open_.sight().trace(marks[0], open_.figure().entities[*curve]);
        open_.sight().trace(marks[1], pieceToExtend(open_.figure(), *curve, pointer_.at));
        return marks;
    }

    [[nodiscard]] QString hint() const override
    {
        return Text::tr("Extend: click a curve near the end that should go on to the next curve. Escape ends.");
    }
};

} // namespace

SketchToolPtr trimTool(Bench& bench)
{
    bench.open.select(Combine::Replace, {}); // A trimmed curve may lose a point that is selected.
    return std::make_unique<TrimTool>(bench);
}

SketchToolPtr extendTool(Bench& bench)
{
    return std::make_unique<ExtendTool>(bench);
}

} // namespace scriber::sketching
