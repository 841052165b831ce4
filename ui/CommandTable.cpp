#include "ui/CommandTable.h"

#include "model/Arranging.h"
#include "model/Copying.h"
#include "model/Edits.h"
#include "model/JsonValues.h"
#include "model/Tools.h"
#include "model/features/Primitive.h"
#include "ui/Navigation.h"
#include "ui/inspect/InspectCommands.h"
#include "ui/modelling/ModellingCommands.h"
#include "ui/select/SelectCommands.h"

namespace scriber {
namespace {

using enum CommandSpec::Trait;
using Table = std::vector<CommandSpec>;

void select(Workspace& workspace, const std::vector<ObjectId>& ids)
{
    workspace.selection().apply(Combine::Replace, wholeItems(ids));
}

/// With values to start from, which the property board then edits.
void addPattern(Editor& editor, const Targets& targets, bool isCircular)
{
    const ObjectId part = targets.objects.back();
    Box3 box(Vec3::Zero());
    if (const auto slot = editor.workspace.scene().slotOf({part}))
        box = editor.workspace.scene().parts()[*slot].shownBox();
    const Vec3 step(std::max(std::ceil(1.5 * box.sizes().x()), 1.0), 0, 0);
    const QJsonObject linear{{"count", 3}, {"step", toJson(step)}};
    const QJsonObject circular{
        {"count", 6}, {"axis", toJson(Vec3(0, 0, 1))}, {"center", toJson(Vec3(box.center() - step))}};
    editor.reportingFailure()(
        createPattern(editor.workspace, part, isCircular ? circular : linear, {}).map([&](ObjectId id) {
            select(editor.workspace, {id});
        }));
}

void showAll(Editor& editor)
{
    const std::unordered_set<ObjectId> tools = hiddenToolsIn(editor.workspace.document());
    std::vector<ObjectId> hidden;
    editor.workspace.document().forEachBelow({}, [&](const Object& object) {
        if (!object.visible && !tools.contains(object.id))
            hidden.push_back(object.id);
    });
    setProperties(editor.workspace, hidden, {.visible = true}, editor.reportingFailure());
}

/// Beside what is already there, where it can be seen.
void insertPrimitive(Editor& editor, const Primitive& primitive)
{
    Box3 taken;
    for (const InstanceId slot : editor.workspace.scene().visibleSlots())
        taken.extend(editor.workspace.scene().parts()[slot].shownBox());
    const Vec3 size = primitive.size(primitive.defaults());
    constexpr double gap = 10;
    Vec3 position(0, 0, size.z() / 2);
    if (!taken.isEmpty())
        position += Vec3(std::ceil(taken.max().x()) + gap + size.x() / 2, std::round(taken.center().y()),
                         std::round(taken.min().z()));

    createPrimitive(editor.workspace, primitive.kind, {}, {.position = position},
                    [&editor](const Result<ObjectId>& id) {
                        editor.reportingFailure<ObjectId>()(id);
                        if (!id)
                            return;
                        select(editor.workspace, {*id});
                        editor.view.frame();
                    });
}

Table fileCommands(Editor& editor)
{
    return {
        {"file.new", "New", "Ctrl+N", "", Edits, just([&] { emit editor.newRequested(); })},
        {"file.open", "Open…", "Ctrl+O", "open", Edits | InToolbar, just([&] { emit editor.openRequested(); })},
        {"file.openWithOptions", "Open with Options…", "Ctrl+Shift+O", "", Edits,
         just([&] { emit editor.openWithOptionsRequested(); })},
        {"file.sample", "Open the Sample", "", "", Edits, just([&] { emit editor.sampleRequested(); })},
        {"file.save", "Save", "Ctrl+S", "save", Edits | InToolbar | StartsSection,
         just([&] { emit editor.saveRequested(); })},
        {"file.saveAs", "Save As…", "Ctrl+Shift+S", "", Edits, just([&] { emit editor.saveAsRequested(); })},
        {"file.export", "Export…", "Ctrl+Shift+X", "", Edits | NeedsObjects,
         just([&] { emit editor.exportRequested(); })},
        {"file.quit", "Quit", "Ctrl+Q", "", StartsSection, just([&] { emit editor.quitRequested(); })},
    };
}

Table editCommands(Editor& editor)
{
    Workspace& workspace = editor.workspace;
    const CommandSpec::Traits onTargets = Edits | NeedsTargets | InContextMenu;
    return {
        {"edit.undo",
         "Undo",
         "Ctrl+Z",
         "undo",
         Edits | InToolbar,
         just([&] { workspace.undo(); }),
         {},
         [&] { return workspace.history().canUndo(); },
         [&] { return workspace.history().undoLabel(); }},
        {"edit.redo",
         "Redo",
         "Ctrl+Shift+Z; Ctrl+Y",
         "redo",
         Edits | InToolbar,
         just([&] { workspace.redo(); }),
         {},
         [&] { return workspace.history().canRedo(); },
         [&] { return workspace.history().redoLabel(); }},
        {"edit.rename", "Rename", "F2", "", onTargets | NotForFaces | TakesFeature | StartsSection,
         [&](const Targets& targets) {
             emit editor.renameRequested(targets.isFeature ? editor.chosen.placement().object : targets.objects.back());
         }},
        {"edit.duplicate", "Duplicate", "Ctrl+D", "", onTargets | NotForFaces,
         [&](const Targets& targets) { select(workspace, duplicateObjects(workspace, targets.objects)); }},
        {"edit.delete", "Delete", "Del", "", onTargets | TakesFeature,
         [&](const Targets& targets) {
             if (targets.isFeature)
                 deleteChosenFeature(editor);
             else
                 removeObjects(workspace, targets.objects);
         }},
        {"edit.group", "Group", "Ctrl+G", "", onTargets | StartsSection | NotForFaces,
         [&](const Targets& targets) { select(workspace, {*createGroup(workspace, targets.objects, {})}); }},
        {"edit.ungroup", "Ungroup", "Ctrl+Shift+G", "", onTargets | NotForFaces,
         [&](const Targets& targets) {
             if (std::ranges::none_of(targets.objects,
                                      [&](ObjectId id) { return workspace.document().object(id).isGroup(); }))
                 emit editor.noticed("Ungroup takes a group. Select one in the outliner.");
             else
                 select(workspace, ungroupObjects(workspace, targets.objects));
         }},
        {"edit.hide", "Hide", "H", "", onTargets | StartsSection,
         [&](const Targets& targets) {
             setProperties(workspace, targets.objects, {.visible = false}, editor.reportingFailure());
         }},
        {"edit.show", "Show", "Ctrl+H", "", Edits | NeedsTargets,
         [&](const Targets& targets) {
             setProperties(workspace, targets.objects, {.visible = true}, editor.reportingFailure());
         }},
        {"edit.showAll", "Show All", "Shift+H", "", Edits | NeedsObjects | InContextMenu,
         just([&] { showAll(editor); })},
    };
}

Table insertCommands(Editor& editor)
{
    Table table;
    for (const Primitive& primitive : primitives())
        table.push_back({"insert." + primitive.kind, primitive.label, "", primitive.kind, Edits | InToolbar,
                         just([&] { insertPrimitive(editor, primitive); })});
    table.push_back(
        {"insert.file", "File…", "Ctrl+I", "", Edits | StartsSection, just([&] { emit editor.insertRequested(); })});
    return table;
}

Table modifyCommands(Editor& editor)
{
    const auto setting = [&gizmo = editor.gizmo](CommandSpec spec, bool Gizmo::Settings::* flag) {
        spec.isChecked = [&gizmo, flag] { return gizmo.settings().*flag; };
        spec.run = just([&gizmo, flag] {
            Gizmo::Settings settings = gizmo.settings();
            settings.*flag = !(settings.*flag);
            gizmo.setSettings(settings);
        });
        return spec;
    };
    const auto align = [&](const Targets& targets) {
        const std::vector<Item>& items = targets.items;
        alignFaces(editor.workspace, items.front(), items.size() == 2 ? items.back() : Item(), {},
                   editor.reportingFailure());
    };
    return {
        setting({"modify.move", "Move", "M", "move", Edits | InToolbar}, &Gizmo::Settings::isOn),
        setting({"modify.local", "Use the Part's Own Axes", "L"}, &Gizmo::Settings::usesLocalAxes),
        setting({"modify.snap", "Snap", "S"}, &Gizmo::Settings::snaps),
        {"modify.align", "Align Faces", "A", "align", Edits | NeedsTargets | StartsSection | InToolbar, align},
        {"modify.linear", "Linear Pattern", "", "", Edits | NeedsTargets | StartsSection,
         [&](const Targets& targets) { addPattern(editor, targets, false); }},
        {"modify.circular", "Circular Pattern", "", "", Edits | NeedsTargets,
         [&](const Targets& targets) { addPattern(editor, targets, true); }},
    };
}

Table viewCommands(Editor& editor)
{
    View& view = editor.view;
    const auto from = [&](const QString& text, const char* key, const Vec3& towardEye, const Vec3& up = Vec3::UnitZ()) {
        return CommandSpec{"view." + text.toLower(),
                           text,
                           key,
                           "",
                           {},
                           just([&view, towardEye, up] { view.lookFrom(towardEye, up); })};
    };
    const auto orbit = [&](const QString& key, double yaw, double pitch) {
        return CommandSpec{"orbit." + key.toLower(), "Orbit " + key, key, "", {}, just([&view, yaw, pitch] {
                               view.navigate(orbited(view.camera(), view.camera().pose().target, yaw, pitch));
                           })};
    };
    const auto isOrthographic = [&] { return view.camera().isOrthographic(); };
    const auto switchProjection = [&view, isOrthographic] {
        view.navigate(
            withProjection(view.camera(), isOrthographic() ? Projection::Perspective : Projection::Orthographic));
    };
    return {
        {"view.frame", "Frame", "F", "frame", InToolbar | InContextMenu,
         [&](const Targets& targets) { view.frame(targets.items); }},
        {"view.fit", "Fit All", "Shift+F", "", {}, just([&] { view.frame(); })},
        {"view.isometric", "Isometric", "0", "isometric", StartsSection | InToolbar,
         just([&] { view.lookIsometric(); })},
        from("Front", "1", -Vec3::UnitY()),
        from("Back", "2", Vec3::UnitY()),
        from("Left", "3", -Vec3::UnitX()),
        from("Right", "4", Vec3::UnitX()),
        from("Top", "5", Vec3::UnitZ(), Vec3::UnitY()),
        from("Bottom", "6", -Vec3::UnitZ(), -Vec3::UnitY()),
        {"view.orthographic", "Orthographic", "O", "orthographic", StartsSection | InToolbar, just(switchProjection),
         isOrthographic},
        {"view.grid", "Grid", "G", "grid", InToolbar, just([&] { view.setShowsGrid(!view.showsGrid()); }),
         [&] { return view.showsGrid(); }},
        {"view.pulse",
         "Pulse the Highlight",
         "",
         "",
         {},
         just([&] { view.setPulses(!view.pulses()); }),
         [&] { return view.pulses(); }},
        {"view.expandAll", "Expand the Outliner", "Ctrl+E", "", NeedsObjects | StartsSection,
         just([&] { emit editor.expandAllRequested(true); })},
        {"view.collapseAll", "Collapse the Outliner", "Ctrl+Shift+E", "", NeedsObjects,
         just([&] { emit editor.expandAllRequested(false); })},
        orbit("Left", 15, 0),
        orbit("Right", -15, 0),
        orbit("Up", 0, 15),
        orbit("Down", 0, -15),
    };
}

Table helpCommands(Editor& editor)
{
    return {{"help.gestures", "Mouse and Keys", "F1", "", {}, just([&] { emit editor.helpRequested(); })}};
}

} // namespace

std::vector<CommandSpec> commandTable(Editor& editor)
{
    Table table;
    for (const auto menu : {fileCommands, editCommands, selectCommands, insertCommands, modifyCommands,
                            modellingCommands, featureCommands, inspectCommands, viewCommands, helpCommands})
        std::ranges::move(menu(editor), std::back_inserter(table));
    return table;
}

} // namespace scriber
