#pragma once

#include "model/workspace/Workspace.h"
#include "ui/editor/ChosenFeature.h"
#include "ui/editor/SelectionSummary.h"
#include "ui/support/Reports.h"
#include "ui/tools/FeatureForm.h"
#include "ui/tools/Gestures.h"
#include "ui/view/View.h"

#include <QTimer>
#include <QtQmlIntegration>

namespace scriber {

/// What the status line and the banner say.
class Status : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("")
    Q_PROPERTY(QString hint READ hint NOTIFY hintChanged)
    Q_PROPERTY(bool hintIsNotice READ hintIsNotice NOTIFY hintChanged)
    Q_PROPERTY(QString selected READ selected NOTIFY selectionChanged)
    Q_PROPERTY(QString mode READ mode NOTIFY selectionChanged)
    Q_PROPERTY(QString job READ job NOTIFY jobChanged)
    Q_PROPERTY(double progress READ progress NOTIFY jobChanged)
    Q_PROPERTY(QString banner READ banner NOTIFY bannerChanged)
    Q_PROPERTY(bool bannerIsError READ bannerIsError NOTIFY bannerChanged)

public:
    Status(Workspace& workspace, const View& view, const Reports& reports, const Gestures& gestures,
           const ChosenFeature& chosen, const SelectionSummary& summary, FeatureForm& form);

    [[nodiscard]] QString hint() const;
    [[nodiscard]] bool hintIsNotice() const { return !notice_.isEmpty(); }
    [[nodiscard]] QString selected() const { return summary_.text(); }
    /// A tool's state, and what changes the meaning of a click or a drag; usually empty.
    [[nodiscard]] QString mode() const;

    /// Empty until work has run long enough to be worth showing.
    [[nodiscard]] QString job() const;
    /// From 0 to 1, or negative if unknown.
    [[nodiscard]] double progress() const;
    Q_INVOKABLE void cancelJob();

    /// The latest report, and below it the standing ones.
    [[nodiscard]] QString banner() const;
    [[nodiscard]] bool bannerIsError() const { return !report_.isEmpty() && severity_ == Severity::Error; }
    Q_INVOKABLE void dismissBanner();
    Q_INVOKABLE void copyBanner() const;

signals:
    void hintChanged();
    void selectionChanged();
    void jobChanged();
    void bannerChanged();

private:
    [[nodiscard]] JobQueue& shownJobs() const;
    void followJobs();
    void showNotice(const QString& text);
    void showBanner(Severity severity, const QString& text);
    void withdraw(const QString& text);

    Workspace& workspace_;
    const View& view_;
    const Gestures& gestures_;
    const ChosenFeature& chosen_;
    const SelectionSummary& summary_;
    FeatureForm& form_;
    QString toolState_;
    QString notice_;
    QTimer noticeTimer_;
    QTimer jobDelay_;
    bool showsJob_ = false;
    QString report_;
    Severity severity_ = Severity::Error;
    QStringList standing_;
};

} // namespace scriber
