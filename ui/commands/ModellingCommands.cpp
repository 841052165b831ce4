#include "model/edits/FeatureEdits.h"
#include "model/edits/PartEdits.h"
#include "model/edits/SketchEdits.h"
#include "ui/commands/CommandTable.h"
#include "ui/tools/FormStart.h"

namespace scriber {

CommandSpecs modellingCommands(Workspace& workspace, Reports& reports, ChosenFeature& chosen, FeatureForm& form,
                               const Gestures& gestures)
{
    using enum CommandSpec::Trait;
    CommandSpecs table;
    for (const FeatureKind& kind : featureKinds()) {
        if (!hasForm(kind) || kind.has(FeatureKind::HasNoCommand))
            continue;
        CommandSpec& command = table.emplace_back(CommandSpec{
            (kind.isFirst() ? "insert." : "modify.") + kind.name, kind.label, kind.shortcut, kind.icon,
            Edits | NeedsObjects | InToolbar | InContextMenu, [&](const Targets& targets) {
                chosen.clear();
                const auto click = targets.items.empty() ? std::nullopt : gestures.clickOn(targets.items.front());
                reports.advise(form.begin(kind, targets.items, click));
            }});
        command.traits.setFlag(StartsSection, kind.has(FeatureKind::StartsMenuSection));
        command.traits.setFlag(NotForFaces, kind.subject == FeatureKind::Subject::Part);
        command.traits.setFlag(NeedsObjects, !kind.isFirst());
        command.traits.setFlag(InContextMenu, !kind.isFirst());
        command.suits = [&](const Targets& targets) {
            const Document& document = workspace.document();
            if (kindFor(document, kind, targets.items).has(FeatureKind::MayStartPart))
                return std::ranges::any_of(targets.objects, [&](ObjectId id) { return isSketch(document, id); });
            return checkItems(document, kind, targets.items).has_value();
        };
    }

    const auto lonePart = [&workspace](const Targets& targets) -> const Definition* {
        const Object* part = targets.objects.size() == 1 ? workspace.document().find(targets.objects[0]) : nullptr;
        return part && !part->isGroup() ? &workspace.document().definitionOf(*part) : nullptr;
    };
    const auto split = [&](const Targets& targets) {
        const Result<Reshape> reshape =
            splittingIntoBodies(workspace.document(), targets.objects.size() == 1 ? targets.objects[0] : ObjectId());
        if (reshape)
            commitReshape(workspace, reshape, reports.reportingFailure());
        else
            reports.advise(failure(reshape.error()));
    };
    table.push_back(
        {.id = "modify.unique",
         .text = Text::tr("Make Unique"),
         .traits = Edits | NeedsObjects | StartsSection | InContextMenu,
         .run = [&](const Targets& targets) { reports.advise(makeUnique(workspace, targets.objects)); },
         .suits =
             [lonePart](const Targets& targets) { return lonePart(targets) && lonePart(targets)->placements > 1; }});
    table.push_back({.id = "modify.split",
                     .text = Text::tr("Split into Bodies"),
                     .traits = Edits | NeedsObjects | InContextMenu,
                     .run = split,
                     .suits = [lonePart](const Targets& targets) {
                         return lonePart(targets) && lonePart(targets)->body()->shape().solids > 1;
                     }});
    return table;
}

CommandSpecs featureCommands(Workspace& workspace, Reports& reports, const ChosenFeature& chosen, FeatureForm& form)
{
    const auto history = [&]() -> const std::vector<Feature>& {
        const Document& document = workspace.document();
        return document.definitionOf(document.object(chosen.placement().object)).features;
    };
    const auto command = [&](const char* id, const QString& text, const std::function<bool(const Feature&)>& applies,
                             const std::function<void(const Feature&)>& run) {
        return CommandSpec{.id = QStringLiteral("feature.") + id,
                           .text = text,
                           .traits = CommandSpec::Edits,
                           .run = [&, run](const Targets&) { run(Feature(*chosen.feature())); },
                           .isAvailable = [&, applies] { return chosen.feature() && applies(*chosen.feature()); },
                           .advice = Text::tr("In the outliner, select a feature that this applies to.")};
    };
    const auto isEditable = [](const Feature& feature) { return hasForm(*feature.kind) && feature.isInForce(); };
    const auto isLater = [](const Feature& feature) { return !feature.tag.isEmpty(); };
    const auto openForm = [&](const Feature& feature) { reports.advise(form.edit(chosen.placement(), feature.id)); };
    const auto rollTo = [&](const Feature& feature) {
        commitReshape(workspace, rollingBackTo(workspace.document(), feature.id), reports.reportingFailure());
    };
    CommandSpec suppress = command("suppress", Text::tr("Suppress"), isLater, [&](const Feature& feature) {
        commitReshape(workspace, suppressingFeature(workspace.document(), feature.id, !feature.isSuppressed),
                      reports.reportingFailure());
    });
    suppress.isChecked = [&] { return chosen.feature() && chosen.feature()->isSuppressed; };
    return {
        command("edit", Text::tr("Edit…"), isEditable, openForm),
        command(
            "pick", Text::tr("Pick Again…"),
            [isEditable](const Feature& feature) {
                return isEditable(feature) && (feature.kind->subject != FeatureKind::Subject::Part ||
                                               feature.kind->has(FeatureKind::MayStartPart));
            },
            [&, openForm](const Feature& feature) {
                openForm(feature);
                form.pickAgain();
            }),
        suppress,
        command(
            "rollBack", Text::tr("Roll Back to Here"),
            [history](const Feature& feature) {
                return feature.isRolledBack || (&feature != &history().back() && !std::next(&feature)->isRolledBack);
            },
            rollTo),
        command(
            "rollForward", Text::tr("Roll to the End"),
            [history](const Feature&) { return history().back().isRolledBack; },
            [history, rollTo](const Feature&) { rollTo(history().back()); }),
        command("delete", Text::tr("Delete"), isLater,
                [&](const Feature& feature) {
                    commitReshape(workspace, removingFeature(workspace.document(), feature.id),
                                  reports.reportingFailure());
                }),
    };
}

} // namespace scriber
