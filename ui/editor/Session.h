#pragma once

#include "model/files/Exporting.h"
#include "model/files/Opening.h"
#include "ui/support/Mode.h"
#include "ui/support/Reports.h"
#include "ui/view/View.h"

namespace scriber {

/// A document with its view, and the ways into and out of files that keep the two in step. It is all that the command
/// line needs.
class Session : public QObject {
    Q_OBJECT

public:
    Session();

    Preferences preferences;
    Workspace workspace;
    View view{workspace, preferences};
    Reports reports;
    CurrentMode mode{workspace};

    // These report warnings, and frame what they bring in. A failure is left to the caller.
    void open(const QString& path, const Done<OpenReport>& done, const ImportOptions& options = {});
    void openSample(const Done<OpenReport>& done);
    void insert(const QString& path, const Done<OpenReport>& done, const ImportOptions& options = {});
    void exportTo(const QString& path, const ExportOptions& options, const Done<>& done);
    void exportPartsList(const QString& path, const Done<>& done);
    // These give the same treatment to what is opened or inserted some other way.
    Done<OpenReport> showingOpened(const Done<OpenReport>& done);
    Done<OpenReport> showingInserted(const QString& path, const Done<OpenReport>& done);
    void startEmpty();

    /// What the last open, insert or export left out or changed.
    [[nodiscard]] const QStringList& warnings() const { return warnings_; }

signals:
    /// A file has been opened or inserted.
    void imported(const scriber::OpenReport& report);

private:
    /// How the view stood around the start of an arrival.
    struct ArrivalView {
        SavedView earlier;
        std::uint64_t earlierStamp = 0;
        Pose framed;
    };

    void followArrival();
    void showView(const SavedView& saved);
    void reportWarnings(const QString& name, const QStringList& warnings);
    void reportRegeneration();

    QStringList warnings_;
    ArrivalView arrivalView_;
    bool hasArrived_ = false;  ///< The file that has just opened came part by part, so its view is set already.
    Document reported_;        ///< The document as `reportRegeneration` last saw it.
    bool wasArriving_ = false; ///< Likewise.
};

} // namespace scriber
