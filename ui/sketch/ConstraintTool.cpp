#include "ui/sketch/PickingTool.h"
#include "ui/sketch/Relating.h"
#include "ui/sketch/SketchTools.h"
#include "ui/sketch/SketchWords.h"

namespace scriber::sketching {
namespace {

/// Takes clicks until they suit its kind, adds the constraint, and starts over.
class ConstraintTool : public PickingTool {
public:
    ConstraintTool(Bench& bench, ConstraintKind kind) : PickingTool(bench, 2), kind_(kind) {}

    void press() override
    {
        const auto suits = [this](const Figure& figure, const std::vector<Ref>& picks) {
            return mayLeadTo(kind_, figure, picks) || !constraintsFor(kind_, figure, picks).empty();
        };
        if (!hovered_) {
            sequel_ = Sequel::StartOver;
        } else if (!pickHovered(suits)) {
            bench_.reports.notice(Text::tr("%1 does not suit that. %2").arg(labelOf(kind_), request()));
        } else if (const auto constraints = constraintsFor(kind_, draft().figure, picks_); !constraints.empty()) {
            (void)constrain(open_, bench_.reports, draft(), constraints);
            sequel_ = Sequel::StartOver;
        }
    }

    [[nodiscard]] QString hint() const override
    {
        return Text::tr("%1: %2 A part's edges count too. Escape ends.").arg(labelOf(kind_), request());
    }

private:
    [[nodiscard]] QString request() const
    {
        using enum ConstraintKind;
        switch (kind_) {
        case Coincident:
            return Text::tr("Click a point, and another point or a curve.");
        case Horizontal:
        case Vertical:
            return Text::tr("Click a line, or two points.");
        case Tangent:
            return Text::tr("Click two curves.");
        case Equal:
            return Text::tr("Click two lines, or two circles or arcs.");
        case Concentric:
            return Text::tr("Click two circles or arcs.");
        case Midpoint:
            return Text::tr("Click a point, and a line or an arc.");
        case Symmetric:
            return Text::tr("Click two points, lines or circles, and then the line between them.");
        case Fixed:
            return Text::tr("Click a point or a curve.");
        default:
            return Text::tr("Click two lines.");
        }
    }

    ConstraintKind kind_;
};

} // namespace

SketchToolPtr constraintTool(Bench& bench, ConstraintKind kind)
{
    return std::make_unique<ConstraintTool>(bench, kind);
}

} // namespace scriber::sketching
