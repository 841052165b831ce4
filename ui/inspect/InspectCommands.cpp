#include "ui/inspect/InspectCommands.h"

#include "model/inspect/Exploding.h"
#include "ui/Format.h"

namespace scriber {
namespace {

void toggleIsolation(Editor& editor, const Targets& targets, bool ghostsRest)
{
    const auto& isolation = editor.workspace.presentation().isolation;
    if (isolation && isolation->ghostsRest == ghostsRest)
        editor.isolate({}, ghostsRest);
    else if (isolation && targets.items.empty())
        editor.isolate({isolation->items.begin(), isolation->items.end()}, ghostsRest);
    else if (targets.items.empty())
        emit editor.noticed(QStringLiteral("Select what is to stay in view."));
    else
        editor.isolate(targets.items, ghostsRest);
}

void explode(Editor& editor)
{
    editor.advise(addExplodedView(editor.workspace).map([&](std::size_t clip) {
        editor.player.show(clip);
        editor.view.frame();
        editor.player.scrub(0);
        editor.player.togglePlaying();
    }));
}

} // namespace

std::vector<CommandSpec> inspectCommands(Editor& editor)
{
    using enum CommandSpec::Trait;
    const auto isolating = [&editor](const char* id, const char* text, const char* key, bool ghostsRest) {
        return CommandSpec{
            id,
            text,
            key,
            ghostsRest ? "" : "isolate",
            NeedsObjects | InContextMenu | (ghostsRest ? CommandSpec::Traits() : InToolbar),
            [&editor, ghostsRest](const Targets& targets) { toggleIsolation(editor, targets, ghostsRest); },
            [&editor, ghostsRest] {
                const auto& isolation = editor.workspace.presentation().isolation;
                return isolation && isolation->ghostsRest == ghostsRest;
            }};
    };
    const auto hasSection = [&editor] { return editor.view.section().has_value(); };
    return {
        isolating("inspect.isolate", "Isolate", "Shift+I", false),
        isolating("inspect.ghost", "Ghost the Rest", "Shift+G", true),
        {"inspect.section", "Section", "V", "section", NeedsObjects | StartsSection | InToolbar,
         just([&] { editor.section.toggle(); }), hasSection},
        {"inspect.flip", "Flip the Section", "Shift+V", "", {}, just([&] { editor.section.flip(); }), {}, hasSection},
        {"inspect.explode", "New Exploded View", "", "explode", Edits | NeedsObjects | StartsSection,
         just([&] { explode(editor); })},
        {"inspect.play",
         "Play or Pause",
         "Space",
         "play",
         {},
         just([&] { editor.player.togglePlaying(); }),
         {},
         [&] { return editor.workspace.presentation().clip.has_value(); }},
        {"inspect.clashes", "Check for Clashes", "", "", NeedsObjects | StartsSection,
         just([&] { emit editor.clashCheckRequested(); })},
        {"inspect.parts", "Parts List", "", "", NeedsObjects, just([&] { emit editor.partsListRequested(); })},
        {"inspect.csv", "Export the Parts List…", "", "", Edits | NeedsObjects,
         just([&] { emit editor.partsExportRequested(); })},
    };
}

std::vector<BoardRow> sectionRows(Editor& editor)
{
    if (!editor.view.section())
        return {};
    const QStringList options{"X", "Y", "Z", "Face", "Flip"};
    int axis = 0;
    const bool isOnAxis = editor.view.section()->normal.cwiseAbs().maxCoeff(&axis) > 1 - 1e-9;
    const auto choose = [&editor](int column, const QString&, const Done<>& done) {
        const auto primary = editor.workspace.selection().primary();
        if (column == 3 && primary && primary->isFace()) {
            editor.section.setFromFace(*primary, done);
            return;
        }
        if (column < 3)
            editor.section.setAcross(column);
        else if (column == 4)
            editor.section.flip();
        done(column == 3 ? failure(QStringLiteral("Click a face first.")) : Result<>());
    };
    const auto move = [&editor](int, const QString& text, const Done<>& done) {
        done(parseNumber(text, "mm", editor.workspace.document().parameters()).map([&](double offset) {
            editor.section.setOffset(offset);
        }));
    };
    return {{"Section", {}, BoardRow::Choice, {options[isOnAxis ? axis : 3]}, {}, options, choose},
            {{}, "At", BoardRow::Numbers, {formatForEditing(editor.section.offset())}, "mm", {}, move}};
}

} // namespace scriber
