#include "model/edits/Sets.h"
#include "model/query/EdgeRuns.h"
#include "model/query/Growing.h"
#include "model/shape/Edges.h"
#include "model/workspace/Slots.h"
#include "ui/commands/CommandTable.h"

namespace scriber {
namespace {

/// The parts and instances that a marquee could take, in the order that it would give them.
void selectAll(Workspace& workspace)
{
    const Scene& scene = workspace.scene();
    std::vector<Item> items;
    items.reserve(scene.parts().size());
    for (const InstanceId slot : scene.slotsInOrder())
        if (const ScenePart& part = scene.parts()[slot]; part.visible && part.pickable)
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
    std::vector<Item> items = workspace.selection().previous();
    std::erase_if(items, [&](const Item& item) { return !workspace.document().has(item); });
    if (!items.empty())
        workspace.selection().apply(Combine::Replace, items);
}

/// Steps through the faces of the primary part, or from an edge or a vertex through its like, so that each can be
/// reached without a mouse.
void selectNeighbour(Workspace& workspace, Reports& reports, int step)
{
    const Item primary = workspace.selection().primary().value_or(Item());
    const auto slot = workspace.scene().slotOf(primary);
    const Body* body = slot ? workspace.scene().parts()[*slot].body.get() : nullptr;
    const Element::Kind kind = primary.isWhole() ? Element::Face : primary.element.kind;
    if (!body || countOf(*body, kind) == 0) {
        reports.notice(Text::tr("Select a solid, or one of its faces."));
        return;
    }
    const int count = int(countOf(*body, kind));
    const int present = primary.isWhole() ? std::min(-step, 0) : int(*body->indexOf(primary.element));
    Item next = workspace.scene().parts()[*slot].item();
    next.element = elementAt(*body, kind, (present + step + count) % count);
    // Only the primary item is replaced, so a pair of faces can be built up without a mouse.
    std::vector<Item> items = workspace.selection().list();
    std::erase(items, primary);
    items.push_back(next);
    workspace.selection().apply(Combine::Replace, items);
}

void selectElementsAt(Workspace& workspace, Reports& reports, const Targets& targets, Element::Kind kind)
{
    std::vector<Item> items;
    for (const Item& item : targets.items)
        for (const InstanceId slot : slotsOfRealParts(workspace, {item}))
            std::ranges::copy(elementsAt(workspace.scene().parts()[slot], kind, item.element),
                              std::back_inserter(items));
    if (items.empty())
        reports.notice(kind == Element::Edge ? Text::tr("What is selected has no edges.")
                                             : Text::tr("What is selected has no vertices."));
    else
        workspace.selection().apply(Combine::Replace, items);
}

void saveSelection(Workspace& workspace, Reports& reports, const Targets& targets)
{
    const std::vector<NamedSet>& sets = workspace.document().sets();
    QString name;
    for (std::size_t number = sets.size() + 1; name.isEmpty() || std::ranges::count(sets, name, &NamedSet::name) > 0;
         ++number)
        name = Text::tr("Set %1", "a named selection").arg(number);
    reports.advise(defineSet(workspace, {name, {}, targets.items}));
}

} // namespace

CommandSpecs selectCommands(Workspace& workspace, Reports& reports, ChosenFeature& chosen, Gestures& gestures)
{
    using enum CommandSpec::Trait;
    const auto grow = [&](GrowRule rule, const QString& text, const char* key) {
        return CommandSpec{"select." + growRuleNames[int(rule)],
                           text,
                           key,
                           "",
                           NeedsTargets | NeedsWhole |
                               (rule == GrowRule::Tangent ? StartsSection : CommandSpec::Traits()),
                           just([&, rule] {
                               growSelection(workspace, rule, [&](const Result<>& grown) {
                                   if (!grown && grown.error() != cancelledMessage())
                                       reports.advise(grown);
                               });
                           })};
    };
    return {
        {"select.all", Text::tr("Select All"), "Ctrl+A", "", Selects | NeedsObjects | StartsSection,
         just([&] { selectAll(workspace); })},
        {"select.none", Text::tr("Select None"), "Esc", "", {}, just([&] {
             chosen.clear();
             gestures.escape();
         })},
        {"select.invert", Text::tr("Invert"), "Ctrl+Shift+A", "", Selects | NeedsObjects,
         just([&] { workspace.selection().apply(Combine::Replace, inverseOf(workspace)); })},
        {"select.body", Text::tr("Select Body"), "", "", NeedsTargets | InContextMenu,
         [&](const Targets& targets) { selectBodies(workspace, targets.items); }},
        {"select.edges", Text::tr("Its Edges"), "", "", NeedsTargets | NeedsWhole,
         [&](const Targets& targets) { selectElementsAt(workspace, reports, targets, Element::Edge); }},
        {"select.vertices", Text::tr("Its Vertices"), "", "", NeedsTargets | NeedsWhole,
         [&](const Targets& targets) { selectElementsAt(workspace, reports, targets, Element::Vertex); }},
        {"select.parent", Text::tr("Parent"), "[", "", NeedsTargets,
         just([&] { workspace.selection().apply(Combine::Replace, parentsOf(workspace)); })},
        {"select.previous", Text::tr("Previous Selection"), "]", "", Selects | NeedsObjects,
         just([&] { selectPrevious(workspace); })},
        {"select.nextFace", Text::tr("Next Face"), ".", "", NeedsTargets,
         just([&] { selectNeighbour(workspace, reports, 1); })},
        {"select.previousFace", Text::tr("Previous Face"), ",", "", NeedsTargets,
         just([&] { selectNeighbour(workspace, reports, -1); })},
        grow(GrowRule::Tangent, Text::tr("Tangent Faces or Edges"), "Shift+T"),
        grow(GrowRule::Coplanar, Text::tr("Coplanar Faces"), "Shift+P"),
        grow(GrowRule::Pocket, Text::tr("The Whole Pocket"), "Shift+K"),
        grow(GrowRule::SameDiameter, Text::tr("Same Diameter"), "Shift+D"),
        grow(GrowRule::SameColor, Text::tr("Same Colour"), "Shift+C"),
        grow(GrowRule::Instances, Text::tr("All Instances"), "Shift+A"),
        grow(GrowRule::SameShape, Text::tr("Same Shape"), "Shift+S"),
        {"select.save", Text::tr("Save as a Set"), "", "", Edits | NeedsTargets | StartsSection,
         [&](const Targets& targets) { saveSelection(workspace, reports, targets); }},
    };
}

} // namespace scriber
