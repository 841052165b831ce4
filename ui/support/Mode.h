#pragma once

#include "model/workspace/Workspace.h"
#include "ui/support/Reports.h"

namespace scriber {

/// What the user may do. Each mode also allows what those before it do.
enum class Mode : std::uint8_t {
    Viewing,   ///< An open tool takes the clicks, so they select nothing.
    Selecting, ///< A script is running, a drag is being previewed, or an open tool wants something picked.
    Browsing,  ///< A file is still opening. Parts can be hidden and shown, and the document can be left.
    Editing,
};

/// The one place to ask what the user may do now.
class CurrentMode : public QObject {
    Q_OBJECT

public:
    explicit CurrentMode(const Workspace& workspace) : workspace_(workspace)
    {
        connect(&workspace, &Workspace::arrivalChanged, this, &CurrentMode::changed);
    }

    [[nodiscard]] bool allows(Mode wanted) const
    {
        return wanted <= toolLimit_ && (wanted < Mode::Browsing || (!isLocked_ && !workspace_.isPreviewing())) &&
               (wanted < Mode::Editing || !workspace_.isArriving());
    }

    /// Whether edits are allowed. If a file that is opening stands in their way, the user is told.
    [[nodiscard]] bool admitsEdit(Reports& reports) const
    {
        if (workspace_.isArriving())
            reports.notice(workspace_.waitingSentence(tr("That change")));
        return allows(Mode::Editing);
    }

    /// While a script runs, the user may navigate and select, but not edit.
    [[nodiscard]] bool isLocked() const { return isLocked_; }
    void setLocked(bool isLocked)
    {
        if (std::exchange(isLocked_, isLocked) != isLocked)
            emit changed();
    }

    /// Whether a tool is in the middle of an edit, as a feature's form is until it closes.
    [[nodiscard]] bool isToolOpen() const { return toolLimit_ != Mode::Editing; }
    void setToolLimit(Mode limit)
    {
        if (std::exchange(toolLimit_, limit) != limit)
            emit changed();
    }

signals:
    /// The start and end of a preview come as `Workspace::documentChanged` instead.
    void changed();

private:
    const Workspace& workspace_;
    Mode toolLimit_ = Mode::Editing;
    bool isLocked_ = false;
};

} // namespace scriber
