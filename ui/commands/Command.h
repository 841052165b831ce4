#pragma once

#include "ui/commands/CommandQueue.h"
#include "ui/editor/ChosenFeature.h"
#include "ui/support/CommandSpec.h"

#include <QKeySequence>
#include <QtQmlIntegration>

namespace scriber {

/// What a command looks at to know whether it applies, and how it runs or says why not.
struct CommandContext {
    const Workspace& workspace;
    const CurrentMode& mode;
    const ChosenFeature& chosen;
    const sketching::Sketcher& sketcher;
    Reports& reports;
    CommandQueue& queue;
};

/// One command, as a menu item or a button shows it.
class Command : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("")
    Q_PROPERTY(QString text READ text NOTIFY changed)
    Q_PROPERTY(QString shortcut READ shortcut CONSTANT)
    Q_PROPERTY(QString tip READ tip NOTIFY changed)
    Q_PROPERTY(bool checkable READ isCheckable CONSTANT)
    Q_PROPERTY(QString icon READ icon CONSTANT)
    Q_PROPERTY(bool enabled READ isEnabled NOTIFY changed)
    Q_PROPERTY(bool checked READ isChecked NOTIFY changed)

public:
    /// It acts on `subject` while that is set, and otherwise on the selection.
    Command(const CommandContext& context, CommandSpec spec, const std::optional<Item>& subject);

    [[nodiscard]] const CommandSpec& spec() const { return spec_; }
    [[nodiscard]] QString text() const;
    /// Its own, or else that of the command that it stands for.
    [[nodiscard]] QString shortcut() const;
    /// Its text and its shortcut.
    [[nodiscard]] QString tip() const { return (text() + QStringLiteral("   ") + shortcut()).trimmed(); }
    [[nodiscard]] bool isCheckable() const { return bool(spec_.isChecked); }
    [[nodiscard]] QString icon() const { return spec_.icon; }
    [[nodiscard]] bool isEnabled() const;
    [[nodiscard]] bool isChecked() const;
    [[nodiscard]] bool answersTo(QKeyCombination key) const { return keys_.contains(QKeySequence(key)); }

    [[nodiscard]] Targets targets() const { return targetsFor(subject_); }

    void standFor(Command& original);
    /// Null unless another takes its place now.
    [[nodiscard]] Command* standIn() const;

    /// Runs it, after an open form or sketch that is in its way. If it cannot run, a notice says why.
    Q_INVOKABLE void trigger();
    /// Signals if what it shows has changed.
    void refresh();

signals:
    void changed();

private:
    enum class Lack : std::uint8_t { Nothing, Whole, Objects, Targets, Occasion };

    [[nodiscard]] Lack lack(const std::optional<Item>& subject) const;
    [[nodiscard]] Targets targetsFor(const std::optional<Item>& subject) const;
    void explain(Lack missing) const;
    /// The context menu may have been aimed elsewhere while the command waited, so it is given its subject.
    void runOn(const std::optional<Item>& subject);

    CommandContext context_;
    CommandSpec spec_;
    const std::optional<Item>& subject_;
    QList<QKeySequence> keys_;
    const Command* original_ = nullptr;
    Command* standIn_ = nullptr;
    std::tuple<QString, bool, bool> shown_;
};

} // namespace scriber
