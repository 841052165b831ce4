#include "ui/sketch/SketchCommands.h"

#include "model/edits/SketchEdits.h"
#include "ui/sketch/PlaneChooser.h"
#include "ui/sketch/Relating.h"
#include "ui/sketch/SelectionEdits.h"
#include "ui/sketch/SketchCamera.h"
#include "ui/sketch/SketchWords.h"
#include "ui/sketch/ToolInHand.h"

namespace scriber::sketching {
namespace {

using enum CommandSpec::Trait;

/// Enough of the selection to tell what suits it, which is asked on every frame.
std::vector<Ref> firstPicksOf(const OpenSketch& open)
{
    constexpr std::size_t most = 100;
    std::vector<Ref> picks;
    for (auto piece = open.selection().begin(); piece != open.selection().end() && picks.size() < most; ++piece)
        if (!piece->isConstraint())
            picks.push_back(piece->ref);
    return picks;
}

class SketchCommandList {
public:
    SketchCommandList(Sketcher& sketcher, Workspace& workspace)
        : sketcher_(sketcher), workspace_(workspace), bench_(sketcher.bench()), hand_(sketcher.hand())
    {
        addStartAndFinish();
        addDrawing();
        addReworking();
        addConstraints();
        addEditing();
        addViewing();
    }

    std::vector<CommandSpec> commands;

private:
    /// One that applies only in a sketch, and only while `applies`.
    CommandSpec& add(CommandSpec spec, const std::function<bool()>& applies = {})
    {
        spec.isAvailable = [&sketcher = sketcher_, applies] { return sketcher.isOpen() && (!applies || applies()); };
        if (spec.advice.isEmpty())
            spec.advice = Text::tr("%1 works in a sketch. Double-click one, or press J for a new one.").arg(spec.text);
        return commands.emplace_back(std::move(spec));
    }

    /// One that changes the sketch at once. The tool starts over, since it may know places in the sketch.
    CommandSpec& addEdit(CommandSpec spec, const std::function<void()>& edit, const std::function<bool()>& applies)
    {
        spec.traits |= Edits;
        spec.run = just([&hand = hand_, edit] { hand.interrupt(edit); });
        spec.suits = [applies](const Targets&) { return applies(); };
        return add(std::move(spec), applies);
    }

    /// Given again, it starts the tool over, with whatever is selected by then.
    CommandSpec& addTool(CommandSpec spec, const ToolMaker& maker)
    {
        spec.traits |= Edits | InToolbar;
        spec.isChecked = [&hand = hand_, &sketcher = sketcher_, id = spec.id] {
            return (sketcher.isOpen() || sketcher.isStarting()) && hand.id() == id;
        };
        spec.run = just([&hand = hand_, id = spec.id, maker] { hand.take(id, maker); });
        return add(std::move(spec));
    }

    [[nodiscard]] std::function<bool(const Targets&)> whileNothingIsSelected() const
    {
        return [&open = bench_.open](const Targets&) { return open.selection().empty(); };
    }

    void addStartAndFinish()
    {
        const auto start = [&sketcher = sketcher_](const Targets& targets) {
            sketcher.hand().putAway();
            sketcher.start(targets.items.empty() ? std::nullopt : std::optional(targets.items.back()));
        };
        const auto suits = [&workspace = workspace_](const Targets& targets) {
            return targets.items.size() == 1 &&
                   (isSketch(workspace.document(), targets.objects[0]) || canBearSketch(workspace, targets.items[0]));
        };
        commands.push_back({.id = "insert.sketch",
                            .text = Text::tr("Sketch"),
                            .shortcut = "J",
                            .icon = "sketch",
                            .traits = Edits | InToolbar | InContextMenu,
                            .run = start,
                            .suits = suits});
        add({.id = "sketch.finish",
             .text = Text::tr("Finish the Sketch"),
             .icon = "finishSketch",
             .traits = Edits,
             .run = just([&sketcher = sketcher_] { sketcher.finish(); }),
             .suits = whileNothingIsSelected(),
             .standsFor = "insert.sketch"});
    }

    void addDrawing()
    {
        add({.id = "draw.select",
             .text = Text::tr("Select and Drag"),
             .icon = "pickable",
             .traits = InToolbar,
             .run = just([&hand = hand_] { hand.putAway(); }),
             .isChecked = [&hand = hand_, &open = bench_.open] { return open.id() && hand.id().isEmpty(); }});
        const std::array<std::pair<const char*, const char*>, 12> tools{{{"line", "Alt+L"},
                                                                         {"tangentArc", "Alt+G"},
                                                                         {"rectangle", "Alt+R"},
                                                                         {"centreRectangle", "Alt+B"},
                                                                         {"circle", "Alt+C"},
                                                                         {"arc", "Alt+A"},
                                                                         {"centreArc", "Alt+U"},
                                                                         {"slot", "Alt+W"},
                                                                         {"polygon", "Alt+Y"},
                                                                         {"ellipse", "Alt+J"},
                                                                         {"spline", "Alt+Z"},
                                                                         {"point", "Alt+."}}};
        for (std::size_t index = 0; index < tools.size(); ++index) {
            const auto [name, keys] = tools[index];
            const auto drawing = Drawing(index);
            CommandSpec& spec =
                addTool({QStringLiteral("draw.") + name, nameOf(drawing), keys, name}, [drawing](Bench& bench) {
                    bench.open.select(Combine::Replace, {});
                    return drawingTool(bench, drawing);
                });
            if (drawing == Drawing::Line || drawing == Drawing::Rectangle || drawing == Drawing::Circle ||
                drawing == Drawing::Arc)
                spec.suits = whileNothingIsSelected();
            // Outside a sketch, it starts one.
            spec.isAvailable = nullptr;
            spec.run = [take = spec.run, &sketcher = sketcher_, &workspace = workspace_](const Targets& targets) {
                take(targets);
                sketcher.start(workspace.selection().primary());
            };
        }
        const auto toggle = [&bench = bench_, &hand = hand_, &sketcher = sketcher_] {
            if (bench.open.selectedEntities().empty())
                bench.drawsConstruction = !bench.drawsConstruction;
            else
                hand.interrupt([&] { toggleConstruction(bench.open); });
            hand.refresh();
            emit sketcher.changed();
        };
        add({.id = "draw.construction",
             .text = Text::tr("Construction"),
             .shortcut = "Alt+Q",
             .icon = "construction",
             .traits = Edits | InToolbar | StartsSection,
             .run = just(toggle),
             .isChecked = [&bench = bench_] { return bench.open.id() && bench.drawsConstruction; },
             .suits = [&open = bench_.open](const Targets&) { return !open.selectedEntities().empty(); }});
        addTool({"draw.project", Text::tr("Project"), "Alt+P", "project"}, projectTool);
    }

    void addReworking()
    {
        const auto gathering = [](const QString& request, const ToolMaker& next) -> ToolMaker {
            return [=](Bench& bench) { return gatheringTool(bench, request, next); };
        };
        addTool({"sketch.trim", Text::tr("Trim"), "Alt+T", "trim", StartsSection}, trimTool);
        addTool({"sketch.extend", Text::tr("Extend"), "Alt+X", "extend"}, extendTool);
        addTool({"sketch.fillet", Text::tr("Corner Fillet"), "", "cornerFillet"}, [](Bench& bench) {
            return cornerTool(bench, true);
        }).standsFor = "modify.fillet";
        addTool({"sketch.chamfer", Text::tr("Corner Chamfer"), "", "cornerChamfer"}, [](Bench& bench) {
            return cornerTool(bench, false);
        }).standsFor = "modify.chamfer";
        addTool({"sketch.offset", Text::tr("Offset"), "Alt+O", "offset"}, offsetTool);
        addTool({"sketch.mirror", Text::tr("Mirror in a Line"), "Ctrl+Shift+W", "mirror"},
                gathering(Text::tr("Select what to mirror."), mirrorTool))
            .standsFor = "modify.mirror";
        addTool({"sketch.row", Text::tr("Repeat in a Row"), "Ctrl+R", "repeatInRow"},
                gathering(Text::tr("Select what to repeat."), rowTool))
            .standsFor = "modify.repeat";
        addTool({"sketch.ring", Text::tr("Repeat in a Circle"), "Ctrl+Shift+R", "repeatInCircle"},
                gathering(Text::tr("Select what to repeat."), ringTool));
    }

    void addConstraints()
    {
        OpenSketch& open = bench_.open;
        addTool({"constrain.dimension", Text::tr("Dimension"), "Alt+D; Y", "dimension"}, dimensionTool).suits =
            [&open](const Targets&) {
                return open.selection().empty() ||
                       dimensionFor(open.figure(), open.selectedRefs(), Vec2::Zero(), false).has_value();
            };
        addEdit(
            {.id = "constrain.reference",
             .text = Text::tr("For Reference Only"),
             .isChecked =
                 [&open] {
                     const std::vector<int> dimensions = selectedDimensions(open);
                     return !dimensions.empty() && open.figure().constraints[dimensions.front()].isReference;
                 },
             .advice = Text::tr("Select a dimension of a sketch first.")},
            [&open] { toggleReference(open); }, [&open] { return !selectedDimensions(open).empty(); });

        const QString letters = QStringLiteral("CHVBLITQNDYF");
        for (int index = 0; index < letters.size(); ++index) {
            const auto kind = ConstraintKind(index);
            const QString& key = constraintKeys[index];
            CommandSpec& spec = addTool({"constrain." + key, labelOf(kind), "Ctrl+Shift+" + letters.mid(index, 1), key},
                                        [kind](Bench& bench) { return constraintTool(bench, kind); });
            spec.traits.setFlag(StartsSection, index == 0);
            const auto wanted = [&open, kind] { return constraintsFor(kind, open.figure(), open.selectedRefs()); };
            const auto suits = [&open, kind] {
                return !constraintsFor(kind, open.figure(), firstPicksOf(open)).empty();
            };
            spec.suits = [suits](const Targets&) { return suits(); };
            spec.isAvailable = [&open, kind, suits] {
                return open.id() && (mayLeadTo(kind, open.figure(), firstPicksOf(open)) || suits());
            };
            spec.advice = Text::tr("%1 works in a sketch, on what suits it. Select that, or nothing.").arg(spec.text);
            spec.run = [take = spec.run, wanted, &bench = bench_, &hand = hand_](const Targets& targets) {
                if (wanted().empty())
                    take(targets);
                else
                    hand.interrupt([&] { (void)constrain(bench.open, bench.reports, bench.open.sketch(), wanted()); });
            };
        }
    }

    void addEditing()
    {
        Bench& bench = bench_;
        OpenSketch& open = bench.open;
        const QString selectFirst = Text::tr("Select something in a sketch first.");
        const auto hasEntities = [&open] { return !open.selectedEntities().empty(); };
        addEdit(
            {.id = "sketch.copy",
             .text = Text::tr("Copy the Curves"),
             .icon = "copy",
             .traits = StartsSection,
             .advice = selectFirst,
             .standsFor = "edit.copyFacts"},
            [&bench] { copySelection(bench); }, hasEntities);
        addEdit(
            {.id = "sketch.cut", .text = Text::tr("Take Out to Paste"), .shortcut = "Ctrl+X", .advice = selectFirst},
            [&bench] {
                copySelection(bench);
                deleteSelection(bench.open);
            },
            hasEntities);
        const auto canPaste = [&bench] { return bench.clipboard.has_value(); };
        add({.id = "sketch.paste",
             .text = Text::tr("Paste the Curves"),
             .shortcut = "Ctrl+V",
             .traits = Edits,
             .run = just([&hand = hand_] { hand.take("sketch.paste", pasteTool); }),
             .suits = [canPaste](const Targets&) { return canPaste(); },
             .advice = Text::tr("Copy some curves of a sketch first, and paste them in a sketch.")},
            canPaste);
        addEdit(
            {.id = "sketch.delete",
             .text = Text::tr("Delete from the Sketch"),
             .advice = selectFirst,
             .standsFor = "edit.delete"},
            [&open] { deleteSelection(open); }, [&open] { return !open.selection().empty(); });
        add({.id = "sketch.all",
             .text = Text::tr("Select All Curves"),
             .run = just([&open] { selectAll(open); }),
             .standsFor = "select.all"});
    }

    void addViewing()
    {
        Bench& bench = bench_;
        const auto fit = [&bench, &workspace = workspace_] {
            lookStraightAt(bench.view, bench.open, subjectOf(workspace, bench.open));
        };
        const auto frame = [&bench, fit] {
            const std::vector<int> selected = bench.open.selectedEntities();
            selected.empty() ? fit() : lookStraightAt(bench.view, bench.open, boxOf(bench.open.figure(), selected));
        };
        add({.id = "sketch.frame",
             .text = Text::tr("Frame the Sketch"),
             .icon = "frame",
             .traits = StartsSection,
             .run = just(frame),
             .standsFor = "view.frame"});
        add({.id = "sketch.lookAt",
             .text = Text::tr("Look at the Sketch"),
             .icon = "lookAt",
             .run = just([&bench] { lookStraightAt(bench.view, bench.open); }),
             .standsFor = "view.lookAt"});
        add({.id = "sketch.section",
             .text = Text::tr("Hide What Is in Front"),
             .run = just([&bench] {
                 bench.view.setSection(bench.view.section() ? std::nullopt : std::optional(cutFor(bench.open)));
             }),
             .isChecked = [&bench] { return bench.open.id() && bench.view.section(); },
             .standsFor = "inspect.section"});
        add({.id = "sketch.signs",
             .text = Text::tr("Show the Constraints"),
             .run = just([&bench, &sketcher = sketcher_] {
                 bench.picture.setShowsSigns(!bench.picture.showsSigns());
                 emit sketcher.changed();
             }),
             .isChecked = [&bench] { return bench.picture.showsSigns(); }});
    }

    Sketcher& sketcher_;
    Workspace& workspace_;
    Bench& bench_;
    ToolInHand& hand_;
};

} // namespace

std::vector<CommandSpec> sketchCommands(Sketcher& sketcher, Workspace& workspace)
{
    return SketchCommandList(sketcher, workspace).commands;
}

} // namespace scriber::sketching
