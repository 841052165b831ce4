#pragma once

#include "ui/sketch/Highlights.h"
#include "ui/sketch/SketchTool.h"

namespace scriber::sketching {

/// The base of the tools that relate a few picks, which may be a part's edges and vertices. It starts with the
/// selection, if that is small enough.
class PickingTool : public SketchTool {
public:
    PickingTool(Bench& bench, std::size_t mostSelected) : SketchTool(bench)
    {
        if (open_.selectedRefs().size() <= mostSelected)
            picks_ = open_.selectedRefs();
        open_.select(Combine::Replace, {});
    }

    void follow() override { hovered_ = bench_.anchor(); }

    [[nodiscard]] bool isUnderWay() const override { return !picks_.empty(); }

    [[nodiscard]] Marks marks() const override
    {
        Marks marks;
        highlight(marks, open_.sight(), draft().figure, picks_);
        if (pointer_.isInView)
            marks.push_back(bench_.edges.centresNear(pointer_.at));
        if (hovered_)
            highlight(marks, open_, *hovered_);
        return marks;
    }

protected:
    /// The open sketch, with the projections that the picks need.
    [[nodiscard]] const Sketch& draft() const { return draft_ ? *draft_ : open_.sketch(); }

    /// Picks what is hovered, if `suits` takes the picks with it. Returns whether it did.
    bool pickHovered(const std::function<bool(const Figure&, const std::vector<Ref>&)>& suits)
    {
        Sketch wider = draft();
        std::vector<Ref> picks = picks_;
        picks.push_back(settle(wider, *hovered_));
        if (std::ranges::count(picks_, picks.back()) > 0 || !suits(wider.figure, picks))
            return false;
        draft_ = std::move(wider);
        picks_ = std::move(picks);
        return true;
    }

    std::vector<Ref> picks_;
    std::optional<Anchor> hovered_;

private:
    std::optional<Sketch> draft_;
};

} // namespace scriber::sketching
