#include "ui/panels/Hints.h"

#include "ui/view/MousePreset.h"

namespace scriber {
namespace {

QString sentenceFor(const MousePreset::Drag& drag)
{
    return std::array{Text::tr("%1 orbits."), Text::tr("%1 pans."), Text::tr("%1 zooms."),
                      Text::tr("%1 looks around.")}[std::size_t(drag.move)]
        .arg(drag.text());
}

/// Empty if the held keys change nothing.
QString hintForModifiers(const MousePreset& preset, Qt::KeyboardModifiers held)
{
    QStringList sentences;
    if (const Combine combine = combineFor(held); combine != Combine::Replace && !held.testFlag(Qt::AltModifier))
        sentences.append(combine == Combine::Add ? Text::tr("A click or a marquee now adds to the selection.")
                                                 : Text::tr("A click or a marquee now toggles what it takes."));
    for (const MousePreset::Drag& drag : preset.drags)
        if (held && drag.modifiers == held)
            sentences.append(sentenceFor(drag));
    return sentences.join(u' ');
}

/// Many desktops keep Alt and a drag for moving windows, so a drag that always works is named first.
QString hintForCamera(const MousePreset& preset)
{
    const auto dragFor = [&](CameraMove move, bool needsAlt) {
        const auto found = std::ranges::find_if(preset.drags, [&](const MousePreset::Drag& drag) {
            return drag.move == move && drag.modifiers.testFlag(Qt::AltModifier) == needsAlt;
        });
        return found->text();
    };
    return Text::tr("%1 or %2 orbits. %3 pans. The wheel zooms.")
        .arg(dragFor(CameraMove::Orbit, false), dragFor(CameraMove::Orbit, true), dragFor(CameraMove::Pan, false));
}

QString hintForClicks(const Selection& selection, const MousePreset& preset)
{
    const auto primary = selection.primary();
    const bool takesParts = selection.mode() == SelectionMode::Object;
    if (!primary) {
        const QString click =
            takesParts ? Text::tr("Click a part, or drag from empty space.")
            : selection.mode() == SelectionMode::Face
                ? Text::tr("Click a face. Hold Z for edges.")
                : Text::tr("Click a face, double-click a part, or drag from empty space. Hold Z for edges.");
        return Text::tr("%1 %2 Ctrl+K finds any command.").arg(click, hintForCamera(preset));
    }
    if (primary->isWhole())
        return takesParts ? Text::tr("F frames the selection, H hides it, Escape clears it. To click faces, set "
                                     "Selection to Auto.")
                          : Text::tr("F frames the selection, H hides it, Escape clears it. Shift adds, Ctrl toggles.");
    if (primary->isEdgeOrVertex())
        return Text::tr("Hold Z for edges and vertices. Shift then adds, and a double-click takes a chain or a loop.");
    return takesParts
               ? Text::tr(
                     "A click selects the whole part. Shift adds, Ctrl toggles. Right-click lists what can be done.")
               : Text::tr("Double-click selects the body. Shift adds, Ctrl toggles. Hold Z for edges. Right-click "
                          "lists what can be done.");
}

} // namespace

QString hintFor(const Workspace& workspace, const Preferences& preferences, const Gestures& gestures,
                const ChosenFeature& chosen, Qt::KeyboardModifiers held)
{
    if (const QString hint = gestures.tools().hint(); !hint.isEmpty())
        return hint;
    if (workspace.document().isEmpty())
        return Text::tr("Open a file, insert a solid, or press J to sketch.");
    if (gestures.holdsEdgeKey())
        return Text::tr("Click an edge or a vertex. Double-click an edge for its tangent chain, or a face for its "
                        "nearest loop. Shift adds.");
    const MousePreset& preset = mousePresetOf(preferences);
    if (const QString hint = hintForModifiers(preset, held); !hint.isEmpty() && gestures.hasPointer())
        return hint;
    if (chosen.feature())
        return Text::tr(
            "Double-click a feature to edit it. Its right-click menu suppresses it, or rolls the part back to it.");
    if (workspace.presentation().clip)
        return Text::tr("Move (M) now changes only this exploded view. Space plays it.");
    if (const QString hint = gestures.tools().idleHint(); !hint.isEmpty())
        return hint;
    return hintForClicks(workspace.selection(), preset);
}

} // namespace scriber
