#include "ui/tools/PointerTool.h"
#include "ui/view/Sectioning.h"

namespace scriber {
namespace {

/// Drags the section along its normal.
class SectionArrow : public PointerTool {
public:
    explicit SectionArrow(const ToolContext& context) : PointerTool(context)
    {
        // The outline spans the scene, which an exploded view changes.
        connect(&workspace_, &Workspace::presentationChanged, this, &SectionArrow::changed);
    }

    CommandGroup commands() override
    {
        using enum CommandSpec::Trait;
        const auto isOn = [this] { return view_.section().has_value(); };
        const auto toggle = just([this] { toggleSection(workspace_, view_); });
        const auto flip = just([this] { view_.setSection(flipped(*view_.section())); });
        return {{{"inspect.section", Text::tr("Section"), "V", "section", NeedsObjects | StartsSection | InToolbar,
                  toggle, isOn},
                 {"inspect.flip", Text::tr("Flip the Section"), "Shift+V", "", {}, flip, {}, isOn}},
                "inspect.explode"};
    }

    bool hover(std::optional<DevicePixel> at) override { return at && way() && view_.isOnArrow(arrow(), *at); }

    void press(DevicePixel at) override { start_ = {at.centre(), *way(), *view_.section()}; }

    void drag(DevicePixel to) override
    {
        const auto& [from, pixelsPerUnit, section] = start_;
        const double travel = (to.centre() - from).dot(pixelsPerUnit) / pixelsPerUnit.squaredNorm();
        const double offset = offsetOf(Section{section.point + travel * section.normal, section.normal});
        const double step = view_.unit().step(1 / pixelsPerUnit.norm());
        if (view_.section())
            view_.setSection(withOffset(*view_.section(), std::round(offset / step) * step));
    }

    void cancel() override { view_.setSection(start_.section); }

    [[nodiscard]] Marks marks() const override
    {
        if (view_.borrower())
            return {};
        Marks marks{{Mark::Hairline, sectionOutline(workspace_.scene(), view_)}};
        if (way())
            marks.push_back({Mark::Arrow, {arrow()[0], arrow()[1]}, Mark::Accent, hasPointer()});
        return marks;
    }

private:
    /// The arrow stands near the middle of the view, so it can be grabbed at any zoom.
    [[nodiscard]] Vec3 tail() const
    {
        const Vec3& target = view_.camera().pose().target;
        return target - view_.section()->heightOf(target) * view_.section()->normal;
    }

    /// How far a unit along the normal moves on the screen. Nothing while there is no arrow.
    [[nodiscard]] std::optional<Vec2> way() const
    {
        return view_.section() ? view_.pixelsAlong(tail(), view_.section()->normal) : std::nullopt;
    }

    [[nodiscard]] std::array<Vec2, 2> arrow() const { return view_.arrowFrom(*view_.camera().project(tail()), *way()); }

    struct {
        Vec2 pixel;
        Vec2 pixelsPerUnit;
        Section section;
    } start_;
};

} // namespace

ToolPtr sectionArrowTool(const ToolContext& context)
{
    return std::make_unique<SectionArrow>(context);
}

} // namespace scriber
