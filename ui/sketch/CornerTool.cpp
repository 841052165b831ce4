#include "model/sketch/Reworking.h"
#include "ui/sketch/Highlights.h"
#include "ui/sketch/ReworkTool.h"
#include "ui/sketch/SketchTools.h"

namespace scriber::sketching {
namespace {

/// Rounds or bevels the corners that are selected or clicked, all to one size.
class CornerTool : public ReworkTool {
public:
    CornerTool(Bench& bench, bool isRounded)
        : ReworkTool(bench, isRounded ? Text::tr("Corner Fillet") : Text::tr("Corner Chamfer")), isRounded_(isRounded)
    {
        whenApplied_ = Sequel::StartOver;
        takeSelection();
        open_.select(Combine::Replace, {});
    }

    void follow() override
    {
        hovered_ = pointer_.isInView ? cornerNear(pointer_.at, 2 * pointReach) : std::nullopt;
        if (corners_.empty()) {
            bench_.entry.offer({});
            preview({}, {});
            return;
        }
        const SketchSight sight = open_.sight();
        bench_.entry.offer({{isRounded_ ? Text::tr("Radius") : Text::tr("Distance"), Quantity::Length, usualSize(),
                             sight.pixelOf(open_.figure().position(corners_.front())) + Vec2(0, -40) * sight.ratio()}});
        if (!bench_.entry.isOpen())
            bench_.entry.open();
        const Typed size = bench_.entry.typed(0).value_or(usualSize());
        preview({size.value, double(size.expression.size()), double(corners_.size())},
                [this, size](Sketch& sketch) { return cut(sketch, size); });
    }

    void press() override
    {
        if (!hovered_)
            accept();
        else if (std::erase_if(corners_, [this](Ref corner) { return isSameCorner(corner, *hovered_); }) == 0)
            corners_.push_back(*hovered_);
    }

    bool accept() override
    {
        const std::optional<Typed> typed = bench_.entry.typed(0);
        apply();
        if (typed && sequel_ != Sequel::None)
            bench_.cornerSize = typed;
        return true;
    }

    [[nodiscard]] bool isUnderWay() const override { return !corners_.empty(); }

    [[nodiscard]] Marks marks() const override
    {
        Marks marks = ReworkTool::marks();
        std::vector<Ref> lit = corners_;
        if (hovered_)
            lit.push_back(*hovered_);
        highlight(marks, open_.sight(), open_.figure(), lit);
        return marks;
    }

    [[nodiscard]] QString hint() const override
    {
        if (!corners_.empty())
            return Text::tr("Type the size, and click any more corners. Enter, or a click on nothing, makes them.");
        return isRounded_ ? Text::tr("Corner Fillet: click a corner. Escape ends.")
                          : Text::tr("Corner Chamfer: click a corner. Escape ends.");
    }

private:
    [[nodiscard]] bool isSameCorner(Ref one, Ref other) const
    {
        return (open_.figure().position(one) - open_.figure().position(other)).norm() < 1e-6;
    }

    /// The ends of drawn curves that lie within so many pixels, nearest first.
    [[nodiscard]] std::vector<Ref> endsNear(const Vec2& at, double pixels) const
    {
        const Figure& figure = open_.figure();
        const double reach = open_.sight().lengthOf(pixels);
        const auto distanceTo = [&](Ref end) { return (figure.position(end) - at).norm(); };
        std::vector<Ref> ends;
        for (const int place : curvesNear(open_, at, reach)) {
            const Entity& entity = figure.entities[place];
            for (const int point : {figure::startOf(entity), figure::endOf(entity)})
                if (point != Ref::whole && !entity.isConstruction && distanceTo({place, point}) < reach)
                    ends.push_back({place, point});
        }
        std::ranges::sort(ends, {}, distanceTo);
        return ends;
    }

    [[nodiscard]] std::optional<Ref> cornerNear(const Vec2& at, double pixels) const
    {
        const std::vector<Ref> ends = endsNear(at, pixels);
        return ends.size() >= 2 && isSameCorner(ends[0], ends[1]) ? std::optional(ends[0]) : std::nullopt;
    }

    /// Selected points, and the corners between selected curves.
    void takeSelection()
    {
        constexpr std::size_t mostSelected = 500;
        const std::vector<Ref> selected = open_.selectedRefs();
        const auto isSelected = [&](Ref end) { return std::ranges::count(selected, Ref{end.entity}) > 0; };
        for (const Ref ref : std::span(selected).first(std::min(selected.size(), mostSelected))) {
            const bool isPoint = open_.figure().isPoint(ref);
            for (const Vec2& at :
                 isPoint ? std::vector{open_.figure().position(ref)} : open_.figure().entity(ref).points)
                if (const std::optional<Ref> corner = cornerNear(at, 0.01);
                    corner && (isPoint || std::ranges::all_of(endsNear(at, 0.01), isSelected)) &&
                    std::ranges::none_of(corners_, [&](Ref other) { return isSameCorner(*corner, other); }))
                    corners_.push_back(*corner);
        }
    }

    /// The last one, or else a round number that suits the first corner.
    [[nodiscard]] Typed usualSize() const
    {
        double shortest = qInf();
        for (const Ref end : endsNear(open_.figure().position(corners_.front()), 0.01))
            shortest = std::min(shortest, open_.boxes()[end.entity].diagonal().norm());
        const Typed last = bench_.entry.renewed(bench_.cornerSize.value_or(Typed{qInf()}), Quantity::Length);
        return last.value < shortest ? last : Typed{bench_.view.unit().step(shortest / 10)};
    }

    /// Later fillets are equal to the first, so that one dimension drives them all.
    Result<> cut(Sketch& sketch, const Typed& size) const
    {
        std::optional<Ref> firstArc;
        for (const Ref corner : corners_) {
            const Result<int> dimension = (isRounded_ ? filletCorner : chamferCorner)(sketch, corner, size.value);
            if (!dimension)
                return failure(dimension.error());
            const Ref made = sketch.figure.constraints[*dimension].operands.front();
            if (isRounded_ && firstArc) {
                sketch.remove({}, {*dimension});
                sketch.add(Constraint{ConstraintKind::Equal, {*firstArc, made}});
            }
            firstArc = firstArc.value_or(made);
        }
        noteExpression(sketch, size);
        return {};
    }

    bool isRounded_;
    std::vector<Ref> corners_;
    std::optional<Ref> hovered_;
};

} // namespace

SketchToolPtr cornerTool(Bench& bench, bool isRounded)
{
    return std::make_unique<CornerTool>(bench, isRounded);
}

} // namespace scriber::sketching
