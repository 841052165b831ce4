#pragma once

#include "ui/support/Mode.h"

#include <QFlags>

namespace scriber {

/// What a command acts on: the selection, or the item that a context menu was opened on.
struct Targets {
    std::vector<Item> items;
    std::vector<ObjectId> objects; ///< Those that the items are or belong to, each once.
    bool isFeature = false;        ///< The items stand for the feature that is selected in the outliner.
};

/// Describes a command once. Its menu item, shortcut, button, palette entry and line on the F1 sheet follow from this.
struct CommandSpec {
    enum Trait : std::uint16_t {
        Edits = 1, ///< It applies only in `Mode::Editing`.
        Selects =
            2, ///< It applies from `Mode::Selecting` on, as does one that needs targets. Others apply in every mode.
        NeedsTargets = 4,
        NeedsObjects = 8,   ///< Not in an empty document.
        StartsSection = 16, ///< A line stands before it.
        InToolbar = 32,
        InContextMenu = 64,
        TakesFeature = 128,  ///< A selected feature is a target, even if it has no faces.
        NotForFaces = 256,   ///< Left out of a face's context menu, which is long.
        OpensDialog = 512,   ///< It runs from the event loop, since a dialog must not wait inside a QML handler.
        KeepsForm = 1024,    ///< An open form is not accepted first, as it is for other commands that edit or select.
        KeepsSketch = 2048,  ///< An open sketch is only brought up to date. Edits of most menus leave it first.
        WhileOpening = 4096, ///< Though it edits, it applies from `Mode::Browsing` on.
        NeedsWhole = 8192,   ///< Though it edits nothing, it must wait while a file is opening.
    };
    using Traits = QFlags<Trait>;

    QString id; ///< "edit.undo" is in the Edit menu.
    QString text;
    QString shortcut; ///< As `QKeySequence` reads it. Alternatives follow after "; ".
    QString icon;
    Traits traits;
    std::function<void(const Targets&)> run;
    std::function<bool()> isChecked;
    std::function<bool()> isAvailable;
    std::function<QString()> detail;           ///< Follows the text, as "Delete" follows "Undo".
    std::function<bool(const Targets&)> suits; ///< Whether the context menu offers it, if not always.
    QString advice;                            ///< What to tell the user when it has no targets, or is not available.
    QString standsFor; ///< The id of a command whose place it takes in an open sketch, while no object is selected.

    [[nodiscard]] bool has(Trait trait) const { return traits.testFlag(trait); }
    [[nodiscard]] Mode mode() const
    {
        if (has(Edits))
            return has(WhileOpening) ? Mode::Browsing : Mode::Editing;
        return has(Selects) || has(NeedsTargets) ? Mode::Selecting : Mode::Viewing;
    }
    [[nodiscard]] QString menu() const { return id.section(u'.', 0, 0); }
    [[nodiscard]] bool isOfSketches() const { return QStringList{"sketch", "draw", "constrain"}.contains(menu()); }
};

Q_DECLARE_OPERATORS_FOR_FLAGS(CommandSpec::Traits)

/// Commands that stand together, in this order.
struct CommandGroup {
    std::vector<CommandSpec> commands;
    QString before; ///< The id of the command that they precede. Without one, each goes last in its menu.
};

/// For commands that take no targets.
template <class Action>
std::function<void(const Targets&)> just(const Action& action)
{
    return [action](const Targets&) { action(); };
}

} // namespace scriber
