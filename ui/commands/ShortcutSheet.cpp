#include "ui/commands/ShortcutSheet.h"

#include "ui/view/MousePreset.h"

namespace scriber {
namespace {

QString labelOfMove(CameraMove move)
{
    return std::array{Text::tr("Orbit"), Text::tr("Pan"), Text::tr("Zoom"), Text::tr("Look around")}[std::size_t(move)];
}

} // namespace

QList<RecordList::Record> mouseSummary(const Preferences& preferences)
{
    using enum CameraMove;
    const MousePreset& preset = mousePresetOf(preferences);
    const auto usual = [&](CameraMove move) {
        const auto drag = std::ranges::find(preset.drags, move, &MousePreset::Drag::move);
        return drag == preset.drags.end() ? QString() : drag->text();
    };
    const QString wheel =
        preset.wheelAwayZoomsOut ? Text::tr("Wheel, toward you for closer") : Text::tr("Wheel, away for closer");
    return {{labelOfMove(Orbit), Text::tr("%1, or drag the view cube").arg(usual(Orbit))},
            {labelOfMove(Pan), usual(Pan)},
            {labelOfMove(Zoom), usual(Zoom).isEmpty() ? wheel : Text::tr("%1, or %2").arg(wheel, usual(Zoom))}};
}

QList<RecordList::Record> shortcutSheet(const Commands& commands, const Preferences& preferences)
{
    QList<RecordList::Record> rows;
    const auto add = [&](const QString& group, const QString& label, const QString& keys) {
        auto row = std::ranges::find_if(rows, [&](const RecordList::Record& each) { return each[0] == group; });
        if (row == rows.end())
            row = rows.insert(row, {group, QStringList(), QStringList()});
        (*row)[1] = (*row)[1].toStringList() << label;
        (*row)[2] = (*row)[2].toStringList() << keys;
    };
    const MousePreset& preset = mousePresetOf(preferences);
    const QString navigating = Text::tr("Navigate as in %1").arg(preset.name);
    const auto needsAlt = [](const MousePreset::Drag& drag) { return drag.modifiers.testFlag(Qt::AltModifier); };
    for (const MousePreset::Drag& drag : preset.drags)
        if (!needsAlt(drag))
            add(navigating, labelOfMove(drag.move), drag.text());
    add(navigating, Text::tr("Zoom in"),
        preset.wheelAwayZoomsOut ? Text::tr("Wheel toward you") : Text::tr("Wheel away"));
    add(navigating, Text::tr("As in another program"), Text::tr("View menu"));

    const QString withPad = Text::tr("Navigate with a Touchpad");
    add(withPad, labelOfMove(CameraMove::Orbit), Text::tr("Drag the view cube"));
    for (const MousePreset::Drag& drag : preset.drags)
        if (needsAlt(drag))
            add(withPad, Text::tr("%1, if Alt is free").arg(labelOfMove(drag.move)), drag.text());

    const QString selecting = Text::tr("Select with the Mouse");
    add(selecting, Text::tr("A face"), Text::tr("Click"));
    add(selecting, Text::tr("Its body"), Text::tr("Double-click"));
    add(selecting, Text::tr("An edge or a vertex"), Text::tr("Hold Z"));
    add(selecting, Text::tr("A chain, or a loop"), Text::tr("Z+double-click"));
    add(selecting, Text::tr("Enclosed parts"), Text::tr("Drag to the right"));
    add(selecting, Text::tr("Touched parts"), Text::tr("Drag to the left"));
    add(selecting, Text::tr("Add"), Text::tr("Hold Shift"));
    add(selecting, Text::tr("Toggle"), Text::tr("Hold Ctrl"));
    add(selecting, Text::tr("Context menu"), Text::tr("Right-click"));

    for (const Command* command : commands.all())
        if (!command->shortcut().isEmpty())
            add(menuTitleOf(command->spec()), command->spec().text, command->shortcut());
    const QString drawing = Text::tr("Draw");
    add(drawing, Text::tr("From a line to a tangent arc"), Text::tr("Space"));
    add(drawing, Text::tr("Type a size, or the next"), Text::tr("Digits, Tab"));
    add(drawing, Text::tr("No snaps"), Text::tr("Hold Shift"));
    return rows;
}

} // namespace scriber
