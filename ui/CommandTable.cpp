#include "ui/CommandTable.h"

#include "model/Edits.h"
#include "model/features/Primitive.h"
#include "ui/Navigation.h"

namespace scriber {
namespace {

using enum CommandSpec::Trait;
using Table = std::vector<CommandSpec>;

/// For commands that take no targets.
template <class Action>
std::function<void(const Targets&)> just(Action action)
{
    return [action](const Targets&) { action(); };
}

void select(Workspace& workspace, const std::vector<ObjectId>& ids)
{
    std::vector<Item> items;
    items.reserve(ids.size());
    for (const ObjectId id : ids)
        items.push_back({id, {}});
    workspace.selection().apply(Combine::Replace, items);
}

/// The parts that a marquee could take.
std::vector<ObjectId> selectableParts(const Workspace& workspace)
{
    std::vector<ObjectId> parts = workspace.document().parts();
    std::erase_if(parts, [&scene = workspace.scene()](ObjectId id) {
        const ScenePart& part = scene.parts()[*scene.slotOf(id)];
        return !part.visible || !part.pickable;
    });
    return parts;
}

void showAll(Editor& editor)
{
    std::vector<ObjectId> hidden;
    editor.workspace.document().forEachBelow({}, [&](const Object& object) {
        if (!object.visible)
            hidden.push_back(object.id);
    });
    setProperties(editor.workspace, hidden, {.visible = true}, editor.reportingFailure());
}

/// Beside what is already there, where it can be seen.
void insertPrimitive(Editor& editor, const Primitive& primitive)
{
    Box3 taken;
    for (const InstanceId slot : editor.workspace.scene().visibleSlots())
        taken.extend(editor.workspace.scene().parts()[slot].worldBox());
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
        {"file.sample", "Open the Sample", "", "", Edits, just([&] { emit editor.sampleRequested(); })},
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
        {"edit.rename", "Rename", "F2", "", onTargets | StartsSection,
         [&](const Targets& targets) { emit editor.renameRequested(targets.back()); }},
        {"edit.delete", "Delete", "Del", "", onTargets,
         [&](const Targets& targets) { removeObjects(workspace, targets); }},
        {"edit.hide", "Hide", "H", "", onTargets | StartsSection,
         [&](const Targets& targets) {
             setProperties(workspace, targets, {.visible = false}, editor.reportingFailure());
         }},
        {"edit.showAll", "Show All", "Shift+H", "", Edits | NeedsObjects | InContextMenu,
         just([&] { showAll(editor); })},
    };
}

Table selectCommands(Editor& editor)
{
    Workspace& workspace = editor.workspace;
    const auto marqueeBy = [&](const char* id, const char* text, MarqueeTest test, CommandSpec::Traits traits) {
        return CommandSpec{
            id, text, "", "", traits, just([&editor, test] { editor.view.setMarqueeTest(test); }), [&editor, test] {
                return editor.view.marqueeTest() == test;
            }};
    };
    return {
        {"select.all", "Select All", "Ctrl+A", "", NeedsObjects,
         just([&] { select(workspace, selectableParts(workspace)); })},
        {"select.none", "Select None", "Esc", "", {}, just([&] { editor.gestures.escape(); })},
        {"select.body", "Select Body", "", "", NeedsTargets | InContextMenu,
         [&](const Targets& targets) { select(workspace, targets); }},
        {"select.marquee", "Marquee from Anywhere", "B", "", NeedsObjects | StartsSection,
         just([&] { editor.gestures.armMarquee(); })},
        marqueeBy("select.byGeometry", "Marquee Tests Geometry", MarqueeTest::Geometry, StartsSection),
        marqueeBy("select.byBox", "Marquee Tests Bounding Boxes", MarqueeTest::Box, {}),
    };
}

Table insertCommands(Editor& editor)
{
    Table table;
    for (const Primitive& primitive : primitives())
        table.push_back({"insert." + primitive.kind, primitive.label, "", primitive.kind, Edits | InToolbar,
                         just([&] { insertPrimitive(editor, primitive); })});
    return table;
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
         [&](const Targets& targets) { view.frame(targets); }},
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
    for (const auto menu : {fileCommands, editCommands, selectCommands, insertCommands, viewCommands, helpCommands})
        std::ranges::move(menu(editor), std::back_inserter(table));
    return table;
}

} // namespace scriber
