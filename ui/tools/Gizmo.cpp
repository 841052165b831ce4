#include "model/document/Placement.h"
#include "model/document/TypedPlacement.h"
#include "model/edits/Arranging.h"
#include "model/inspect/Exploding.h"
#include "ui/tools/GizmoHandles.h"

namespace scriber {
namespace {

/// Moves and turns the whole selection. A drag is previewed in the document, and ends as one undo step or as nothing.
class Gizmo : public GizmoHandles {
public:
    explicit Gizmo(const ToolContext& context);

    CommandGroup commands() override;
    void press(DevicePixel at) override;
    void drag(DevicePixel to) override;
    void release(Qt::KeyboardModifiers modifiers) override;
    void cancel() override;
    [[nodiscard]] bool needsFocus() const override { return true; }
    [[nodiscard]] QString idleHint() const override;

private:
    [[nodiscard]] std::optional<Frame> frameOfSelection() const;
    /// An exploded view only slides parts.
    [[nodiscard]] bool mayTurn() const override { return !workspace_.presentation().clip; }
    void apply(const Transform& motion, Document& document) const;
    void follow();

    const CurrentMode& mode_;
    bool isOn_ = false;
    bool usesLocalAxes_ = false;
    std::vector<ObjectId> dragged_;
};

Gizmo::Gizmo(const ToolContext& context) : GizmoHandles(context), mode_(context.mode)
{
    connect(&workspace_, &Workspace::documentChanged, this, &Gizmo::follow);
    connect(&workspace_, &Workspace::presentationChanged, this, &Gizmo::follow);
    connect(&workspace_.selection(), &Selection::changed, this, &Gizmo::follow);
    connect(&mode_, &CurrentMode::changed, this, &Gizmo::follow);
}

CommandGroup Gizmo::commands()
{
    using enum CommandSpec::Trait;
    const auto setting = [this](CommandSpec spec, bool& flag) {
        spec.isChecked = [&flag] { return flag; };
        spec.run = just([this, &flag] {
            cancel();
            flag = !flag;
            follow();
        });
        return spec;
    };
    return {{setting({"modify.move", Text::tr("Move"), "M", "move", Edits | InToolbar}, isOn_),
             setting({"modify.local", Text::tr("Use the Part's Own Axes"), "L"}, usesLocalAxes_),
             setting({"modify.snap", Text::tr("Snap"), "S"}, snaps_)},
            "modify.align"};
}

QString Gizmo::idleHint() const
{
    if (!isOn_)
        return {};
    return workspace_.selection().isEmpty()
               ? Text::tr("Select what to move.")
               : Text::tr("Drag an arrow, a square or a ring. S turns snapping on or off, L switches axes, M "
                          "ends moving.");
}

void Gizmo::follow()
{
    // Another edit or an undo has replaced the preview, so the drag cannot go on.
    if (drag_ && !workspace_.isPreviewing() && !drag_->readout.isEmpty())
        drag_.reset();
    if (drag_)
        frame_ = Frame{drag_->motion * drag_->frame.centre, drag_->frame.axes};
    else
        frame_ = isOn_ && !mode_.isToolOpen() && !workspace_.isArriving() ? frameOfSelection() : std::nullopt;
    emit changed();
}

std::optional<Gizmo::Frame> Gizmo::frameOfSelection() const
{
    const Document& document = workspace_.document();
    Box3 centres;
    for (const ObjectId id : outermost(document, workspace_.selection().hosts()))
        centres.extend(positionOf(document, id) + workspace_.scene().shiftOf(document, id));
    if (centres.isEmpty())
        return std::nullopt;
    const Transform primary = document.worldPlacement(workspace_.selection().primary()->object);
    return Frame{centres.center(),
                 usesLocalAxes_ ? rotationFromAngles(anglesOf(primary.linear())) : Eigen::Matrix3d::Identity()};
}

void Gizmo::press(DevicePixel at)
{
    const Handle handle = *hovered();
    // A drag edits where an exploded view ends, so that is what must show.
    if (Presentation presentation = workspace_.presentation();
        presentation.clip && std::exchange(presentation.progress, 1) != 1)
        workspace_.present(presentation);
    drag_ = Drag{handle, *frame_, at};
    dragged_ = outermost(workspace_.document(), workspace_.selection().hosts());
    emit changed();
}

void Gizmo::drag(DevicePixel to)
{
    if (!track(to))
        return;
    Document moved = workspace_.committed();
    apply(drag_->motion, moved);
    workspace_.preview(moved);
}

void Gizmo::apply(const Transform& motion, Document& document) const
{
    std::vector<ObjectId> objects = dragged_;
    std::erase_if(objects, [&](ObjectId id) { return !document.find(id); });
    if (const auto& clip = workspace_.presentation().clip)
        shiftInClip(document, *clip, objects, motion.translation());
    else
        moveObjects(document, objects, motion);
}

void Gizmo::release(Qt::KeyboardModifiers /*modifiers*/)
{
    if (!drag_ || drag_->motion.matrix() == Transform::Identity().matrix()) {
        cancel();
        return;
    }
    const Drag finished = *std::exchange(drag_, std::nullopt);
    workspace_.edit(workspace_.presentation().clip       ? Text::tr("Move in the Exploded View")
                    : finished.handle.kind == Kind::Ring ? Text::tr("Rotate")
                                                         : Text::tr("Move"),
                    [&](Document& document) { apply(finished.motion, document); });
}

void Gizmo::cancel()
{
    if (!std::exchange(drag_, std::nullopt))
        return;
    if (workspace_.isPreviewing())
        workspace_.dropPreview();
    emit changed();
}

} // namespace

ToolPtr gizmoTool(const ToolContext& context)
{
    return std::make_unique<Gizmo>(context);
}

} // namespace scriber
