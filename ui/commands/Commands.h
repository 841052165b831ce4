#pragma once

#include "model/query/Proposals.h"
#include "ui/commands/Command.h"
#include "ui/commands/Typing.h"
#include "ui/editor/Editor.h"
#include "ui/support/RecordList.h"

#include <map>

namespace scriber {

/// Every command, arranged for the places that show it. Menus, the toolbar, the context menu, the palette, shortcuts
/// and scripts all come from here. Each list has the roles `command` and `startsSection`.
class Commands : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("")
    Q_PROPERTY(scriber::Typing* typing READ typing CONSTANT)

public:
    /// It starts with the command table and the tools' commands, none of which needs a window.
    explicit Commands(Editor& editor);
    /// A window's classes add their own. No command may be triggered once what it captures is gone.
    void add(const CommandGroup& group);

    /// A menu's prefix, such as "edit"; or "toolbar", "sketchToolbar" or "context".
    Q_INVOKABLE scriber::RecordList* list(const QString& name);
    Q_INVOKABLE scriber::Command* find(const QString& id) const;
    /// In menu order.
    [[nodiscard]] const std::vector<Command*>& all() const { return onSelection_; }

    /// Gives the key to a tool that wants it, or else to the command with this shortcut. Returns whether there is
    /// either.
    Q_INVOKABLE bool press(int key, int modifiers);

    [[nodiscard]] CommandQueue& queue() { return queue_; }
    [[nodiscard]] sketching::Sketcher& sketcher() const { return sketcher_; }
    [[nodiscard]] Typing* typing() { return &typing_; }
    /// Whether a command that was given has yet to take effect.
    [[nodiscard]] bool isBusy() const;

    /// Points the context menu at an item that is not selected, and otherwise at the selection.
    void aimContextMenu(const std::optional<Item>& item);

signals:
    /// The user has taken a query that the context menu proposed.
    void queryUsed(const QString& query);

private:
    Command* make(const CommandSpec& spec, const std::optional<Item>& subject);
    void fillMenus();
    /// Answers a bare letter that another program has for a sketch's tool, if its command here is of no use in a
    /// sketch.
    bool advisesInSketch(const Command& command, QKeyCombination key);
    void refresh();
    void fillContextMenu();
    void addProposalCommands(const Preferences& preferences, Reports& reports);
    void propose(const Item& item);

    Workspace& workspace_;
    const FeatureForm& form_;
    ToolStack& tools_;
    sketching::Sketcher& sketcher_;
    CommandQueue queue_;
    Typing typing_;
    CommandContext context_;
    const std::optional<Item> noSubject_;
    std::optional<Item> contextSubject_;
    std::vector<Command*> onSelection_;
    std::map<const Command*, Command*> onSubject_; ///< The context menu's copy of each command that it offers.
    std::vector<Command*> forProposals_;
    std::vector<Proposal> proposals_;
    std::uint64_t menuNumber_ = 0; ///< Proposals for an earlier menu are dropped.
    std::map<QString, RecordList*> lists_;
    QTimer refreshTimer_; ///< One change sends several signals, and this gathers them into one refresh.
};

/// "Edit" for "edit.undo".
QString menuTitleOf(const CommandSpec& command);

} // namespace scriber
