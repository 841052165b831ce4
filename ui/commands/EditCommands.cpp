#include "model/document/Operands.h"
#include "model/edits/Arranging.h"
#include "model/edits/Copying.h"
#include "model/edits/Deleting.h"
#include "model/edits/Edits.h"
#include "model/edits/FeatureEdits.h"
#include "ui/commands/CommandTable.h"
#include "ui/sketch/ToolInHand.h"

namespace scriber {
namespace {

void showAll(Workspace& workspace, Reports& reports)
{
    const std::unordered_set<ObjectId> operands = hiddenOperandsIn(workspace.document());
    std::vector<ObjectId> hidden;
    workspace.document().forEachBelow({}, [&](const Object& object) {
        if (!object.visible && !operands.contains(object.id))
            hidden.push_back(object.id);
    });
    setProperties(workspace, hidden, {.visible = true}, reports.reportingFailure());
}

} // namespace

CommandSpecs editCommands(Workspace& workspace, Reports& reports, const ChosenFeature& chosen, FeatureForm& form,
                          sketching::ToolInHand& hand)
{
    using enum CommandSpec::Trait;
    const auto select = [&workspace](const std::vector<ObjectId>& ids) {
        workspace.selection().apply(Combine::Replace, wholeItems(ids));
    };
    const auto primary = [&workspace] {
        const auto item = workspace.selection().primary();
        return item ? workspace.document().find(item->object) : nullptr;
    };
    const auto isUnpickable = [primary] { return primary() && !primary()->pickable; };
    const auto isTransparent = [primary] { return primary() && primary()->opacity < 1; };
    const CommandSpec::Traits onTargets = Edits | NeedsTargets | InContextMenu;
    return {
        // An open form is the latest step, so Undo takes that back. Accepting it would leave nothing to redo.
        {.id = "edit.undo",
         .text = Text::tr("Undo"),
         .shortcut = "Ctrl+Z",
         .icon = "undo",
         .traits = Edits | KeepsForm | InToolbar,
         .run = just([&] {
             if (form.isOpen())
                 form.cancel();
             else if (!hand.takeBack())
                 workspace.undo();
         }),
         .isAvailable = [&] { return form.isOpen() || hand.isUnderWay() || workspace.history().canUndo(); },
         .detail = [&] { return form.isOpen() ? form.draft().title : workspace.history().undoLabel(); },
         .advice = Text::tr("There is nothing to undo.")},
        {.id = "edit.redo",
         .text = Text::tr("Redo"),
         .shortcut = "Ctrl+Shift+Z; Ctrl+Y",
         .icon = "redo",
         .traits = Edits | InToolbar,
         .run = just([&] { workspace.redo(); }),
         .isAvailable = [&] { return !form.isOpen() && workspace.history().canRedo(); },
         .detail = [&] { return workspace.history().redoLabel(); },
         .advice = Text::tr("Redo works only after Undo, and while no form is open.")},
        {"edit.duplicate", Text::tr("Duplicate"), "Ctrl+D", "", onTargets | NotForFaces,
         [&, select](const Targets& targets) {
             reports.reportFailure(
                 duplicateObjects(workspace, targets.objects).map([&](const std::vector<ObjectId>& copies) {
                     select(copies);
                 }));
         }},
        {"edit.delete", Text::tr("Delete"), "Del", "", onTargets | TakesFeature,
         [&](const Targets& targets) {
             if (targets.isFeature)
                 commitReshape(workspace, removingFeature(workspace.document(), chosen.feature()->id),
                               reports.reportingFailure());
             else
                 deleteItems(workspace, targets.items, reports.reportingFailure());
         }},
        {"edit.group", Text::tr("Group"), "Ctrl+G", "", onTargets | StartsSection | NotForFaces,
         [&, select](const Targets& targets) {
             reports.reportFailure(
                 createGroup(workspace, targets.objects, {}).map([&](ObjectId group) { select({group}); }));
         }},
        {"edit.ungroup", Text::tr("Ungroup"), "Ctrl+Shift+G", "", onTargets | NotForFaces,
         [&, select](const Targets& targets) {
             if (std::ranges::none_of(targets.objects,
                                      [&](ObjectId id) { return workspace.document().object(id).isGroup(); }))
                 reports.notice(Text::tr("Ungroup takes a group. Select one in the outliner."));
             else
                 select(ungroupObjects(workspace, targets.objects));
         }},
        {"edit.hide", Text::tr("Hide"), "H", "", onTargets | StartsSection | WhileOpening,
         [&](const Targets& targets) {
             setProperties(workspace, targets.objects, {.visible = false}, reports.reportingFailure());
         }},
        {"edit.show", Text::tr("Show"), "Ctrl+H", "", Edits | NeedsTargets | WhileOpening,
         [&](const Targets& targets) {
             setProperties(workspace, targets.objects, {.visible = true}, reports.reportingFailure());
         }},
        {"edit.showAll", Text::tr("Show All"), "Shift+H", "", Edits | NeedsObjects | InContextMenu | WhileOpening,
         just([&] { showAll(workspace, reports); })},
        {"edit.transparent", Text::tr("Transparent"), "", "", Edits | NeedsTargets,
         [&, isTransparent](const Targets& targets) {
             setProperties(workspace, targets.objects, {.opacity = isTransparent() ? 1 : 0.3},
                           reports.reportingFailure());
         },
         isTransparent},
        {"edit.pickable", Text::tr("Let Clicks Pass Through"), "", "", Edits | NeedsTargets,
         [&, isUnpickable](const Targets& targets) {
             setProperties(workspace, targets.objects, {.pickable = isUnpickable()}, reports.reportingFailure());
         },
         isUnpickable},
    };
}

} // namespace scriber
