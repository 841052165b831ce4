#pragma once

#include "ui/sketch/Sketcher.h"
#include "ui/support/Mode.h"
#include "ui/tools/FeatureForm.h"

#include <QTimer>

#include <deque>

namespace scriber {

/// Lets what the user asks for follow an open form. The form is accepted first, and what waits for it runs in order
/// once it is built. If it cannot be accepted, nothing runs and the user is told why. An open sketch is left
/// in the same way, by what needs that.
class CommandQueue : public QObject {
    Q_OBJECT

public:
    enum class Need : std::uint8_t {
        Nothing,
        SketchStored,   ///< An open sketch's last change has reached the document.
        SketchFollowed, ///< What is built on an open sketch is rebuilt first.
        SketchLeft,
    };

    CommandQueue(const CurrentMode& mode, FeatureForm& form, sketching::Sketcher& sketcher,
                 const Preferences& preferences, Reports& reports);

    /// Whether the mode is allowed now, or will be once the form is accepted.
    [[nodiscard]] bool canReach(Mode wanted) const;
    [[nodiscard]] bool isFormInTheWay(Mode wanted) const;
    /// Runs `action` at once if nothing is in its way. `name` is what the user calls it.
    void run(Mode wanted, const QString& name, const std::function<void()>& action, Need need = Need::Nothing);
    /// Runs it from the event loop, but before any later key.
    void post(const std::function<void()>& action);

    [[nodiscard]] bool isWaiting() const { return !waiting_.empty(); }

signals:
    /// All that was waiting has run.
    void drained();
    /// What was waiting will not run.
    void refused();

private:
    struct Entry {
        Mode wanted;
        QString name;
        std::function<void()> action;
        Need need = Need::Nothing;
        bool awaitsKernel = false;
    };

    void advance();
    void refuse(const QString& formTitle, const QString& cause);

    const CurrentMode& mode_;
    FeatureForm& form_;
    sketching::Sketcher& sketcher_;
    const Preferences& preferences_;
    Reports& reports_;
    std::deque<Entry> waiting_;
    QTimer nextTurn_; ///< All that follows the form's closing is done before the next action looks for its targets.
};

} // namespace scriber
