#include "ui/select/SelectCommands.h"

#include "model/query/Growing.h"
#include "model/query/Sets.h"

namespace scriber {
namespace {

/// The parts and instances that a marquee could take.
void selectAll(Workspace& workspace)
{
    std::vector<Item> items;
    for (const ObjectId id : workspace.document().parts())
        for (const InstanceId slot : workspace.scene().slotsOf(id))
            if (const ScenePart& part = workspace.scene().parts()[slot]; part.visible && part.pickable)
                items.push_back(part.item());
    workspace.selection().apply(Combine::Replace, items);
}

void selectBodies(Workspace& workspace, std::vector<Item> items)
{
    std::ranges::transform(items, items.begin(), &Item::host);
    workspace.selection().apply(Combine::Replace, items);
}

void selectPrevious(Workspace& workspace)
{
    std::vector<Item> items(workspace.selection().previous().begin(), workspace.selection().previous().end());
    std::erase_if(items, [&](const Item& item) { return !workspace.exists(item); });
    if (!items.empty())
        workspace.selection().apply(Combine::Replace, items);
}

void saveSelection(Editor& editor, const Targets& targets)
{
    const std::vector<NamedSet>& sets = editor.workspace.document().sets();
    QString name;
    for (std::size_t number = sets.size() + 1; name.isEmpty() || std::ranges::count(sets, name, &NamedSet::name) > 0;
         ++number)
        name = QStringLiteral("Set %1").arg(number);
    editor.advise(defineSet(editor.workspace, {name, {}, targets.items}));
}

} // namespace

std::vector<CommandSpec> selectCommands(Editor& editor)
{
    using enum CommandSpec::Trait;
    Workspace& workspace = editor.workspace;
    const auto setting = [&view = editor.view](CommandSpec spec, auto MarqueeSettings::* member, auto on, auto off) {
        spec.isChecked = [&view, member, on] { return view.marquee().*member == on; };
        spec.run = just([&view, member, on, off] {
            MarqueeSettings settings = view.marquee();
            settings.*member = settings.*member == on ? off : on;
            view.setMarquee(settings);
        });
        return spec;
    };
    const auto grow = [&editor](GrowRule rule, const char* text, const char* key) {
        return CommandSpec{"select." + growRuleNames[int(rule)],
                           text,
                           key,
                           "",
                           NeedsTargets | (rule == GrowRule::Tangent ? StartsSection : CommandSpec::Traits()),
                           just([&editor, rule] {
                               growSelection(editor.workspace, rule, [&editor](const Result<>& grown) {
                                   if (!grown && grown.error() != cancelledMessage())
                                       editor.advise(grown);
                               });
                           })};
    };
    const auto selectOther = [&editor] {
        if (const auto at = editor.gestures.lastPointer(); at && !editor.handles.ownsPointer())
            emit editor.selectOtherRequested(*at);
    };
    return {
        {"select.find", "Find…", "Ctrl+F", "search", NeedsObjects, just([&] { emit editor.findRequested(); })},
        {"select.all", "Select All", "Ctrl+A", "", NeedsObjects | StartsSection, just([&] { selectAll(workspace); })},
        {"select.none", "Select None", "Esc", "", {}, just([&] {
             editor.chosen.clear();
             editor.gestures.escape();
         })},
        {"select.invert", "Invert", "Ctrl+Shift+A", "", NeedsObjects,
         just([&] { workspace.selection().apply(Combine::Replace, inverseOf(workspace)); })},
        {"select.body", "Select Body", "", "", NeedsTargets | InContextMenu,
         [&](const Targets& targets) { selectBodies(workspace, targets.items); }},
        {"select.parent", "Parent", "[", "", NeedsTargets,
         just([&] { workspace.selection().apply(Combine::Replace, parentsOf(workspace)); })},
        {"select.previous", "Previous Selection", "]", "", NeedsObjects, just([&] { selectPrevious(workspace); })},
        {"select.other", "Select Other…", "Q", "", NeedsObjects | InContextMenu, just(selectOther)},
        grow(GrowRule::Tangent, "Tangent Faces", "Shift+T"),
        grow(GrowRule::Coplanar, "Coplanar Faces", "Shift+P"),
        grow(GrowRule::Pocket, "The Whole Pocket", "Shift+K"),
        grow(GrowRule::SameDiameter, "Same Diameter", "Shift+D"),
        grow(GrowRule::SameColor, "Same Colour", "Shift+C"),
        grow(GrowRule::Instances, "All Instances", "Shift+A"),
        grow(GrowRule::SameShape, "Same Shape", "Shift+S"),
        {"select.save", "Save as a Set", "", "", Edits | NeedsTargets | StartsSection,
         [&](const Targets& targets) { saveSelection(editor, targets); }},
        {"select.marquee", "Marquee from Anywhere", "B", "", NeedsObjects | StartsSection,
         just([&] { editor.gestures.armMarquee(); })},
        setting({"select.lasso", "Lasso", "Shift+L"}, &MarqueeSettings::isLasso, true, false),
        setting({"select.visible", "Take Only What Is Visible"}, &MarqueeSettings::takesOnlyVisible, true, false),
        setting({"select.byGeometry", "Marquee Tests Geometry", "", "", StartsSection}, &MarqueeSettings::test,
                MarqueeTest::Geometry, MarqueeTest::Geometry),
        setting({"select.byBox", "Marquee Tests Bounding Boxes"}, &MarqueeSettings::test, MarqueeTest::Box,
                MarqueeTest::Box),
    };
}

} // namespace scriber
