#include "ui/panels/Status.h"

#include "ui/panels/Hints.h"

#include <QClipboard>
#include <QGuiApplication>

using namespace std::chrono_literals;

namespace scriber {

Status::Status(Workspace& workspace, const View& view, const Reports& reports, const Gestures& gestures,
               const ChosenFeature& chosen, const SelectionSummary& summary, FeatureForm& form)
    : workspace_(workspace), view_(view), gestures_(gestures), chosen_(chosen), summary_(summary), form_(form)
{
    noticeTimer_.setSingleShot(true);
    noticeTimer_.setInterval(8s);
    connect(&noticeTimer_, &QTimer::timeout, this, [this] { showNotice({}); });
    connect(&reports, &Reports::noticed, this, &Status::showNotice);
    connect(&form, &FeatureForm::changed, this, &Status::followJobs);
    connect(&form, &FeatureForm::focusWanted, this, [this] { showNotice({}); });
    connect(&chosen, &ChosenFeature::changed, this, &Status::hintChanged);
    connect(&gestures.tools(), &ToolStack::changed, this, [this] {
        emit hintChanged();
        if (const QString state = gestures_.tools().state(); std::exchange(toolState_, state) != state)
            emit selectionChanged();
    });
    connect(&gestures, &Gestures::modifiersChanged, this, &Status::hintChanged);
    connect(&gestures, &Gestures::edgeKeyChanged, this, [this] { showNotice({}); });
    connect(&view.preferences(), &Preferences::changed, this, &Status::hintChanged);
    connect(&workspace, &Workspace::documentChanged, this, &Status::hintChanged);
    connect(&workspace, &Workspace::presentationChanged, this, &Status::hintChanged);

    const auto followSelection = [this] {
        showNotice({});
        emit selectionChanged();
    };
    connect(&workspace.selection(), &Selection::changed, this, followSelection);
    connect(&workspace.selection(), &Selection::modeChanged, this, followSelection);

    connect(&summary, &SelectionSummary::arrived, this, &Status::selectionChanged);
    connect(&workspace, &Workspace::presentationChanged, this, &Status::selectionChanged);
    connect(&view, &View::settingsChanged, this, &Status::selectionChanged);

    jobDelay_.setSingleShot(true);
    jobDelay_.setInterval(300ms);
    connect(&jobDelay_, &QTimer::timeout, this, [this] {
        showsJob_ = true;
        emit jobChanged();
    });
    connect(&workspace.jobs(), &JobQueue::stateChanged, this, &Status::followJobs);
    connect(&workspace.measurer().jobs(), &JobQueue::stateChanged, this, &Status::followJobs);

    connect(&reports, &Reports::reported, this, &Status::showBanner);
    connect(&reports, &Reports::withdrawn, this, &Status::withdraw);
    connect(&workspace, &Workspace::documentReplaced, this, [this] { showBanner(severity_, {}); });
}

QString Status::hint() const
{
    if (notice_.isEmpty() && workspace_.jobs().isBusy() && workspace_.document().isEmpty())
        return {};
    return notice_.isEmpty() ? hintFor(workspace_, view_.preferences(), gestures_, chosen_, gestures_.heldModifiers())
                             : notice_;
}

QString Status::mode() const
{
    const SelectionMode mode = workspace_.selection().mode();
    const auto& isolation = workspace_.presentation().isolation;
    QStringList words;
    if (!toolState_.isEmpty())
        words.append(toolState_);
    if (isolation)
        words.append(isolation->ghostsRest ? tr("Ghosted (Shift+G leaves)") : tr("Isolated (Shift+I leaves)"));
    if (view_.marquee().isLasso)
        words.append(tr("Lasso"));
    if (view_.marquee().takesOnlyVisible)
        words.append(tr("Visible only"));
    if (mode != SelectionMode::Auto)
        words.append(mode == SelectionMode::Object ? tr("Object mode") : tr("Face mode"));
    return words.join(QStringLiteral("   "));
}

JobQueue& Status::shownJobs() const
{
    if (form_.jobs().isBusy())
        return form_.jobs();
    return workspace_.jobs().isBusy() ? workspace_.jobs() : workspace_.measurer().jobs();
}

QString Status::job() const
{
    return showsJob_ ? shownJobs().label() : QString();
}

double Status::progress() const
{
    const auto& reported = shownJobs().progress();
    return reported ? reported->fraction : -1;
}

void Status::cancelJob()
{
    shownJobs().cancel();
}

QString Status::banner() const
{
    return (report_.isEmpty() ? standing_ : QStringList(report_) + standing_).join(QStringLiteral("\n\n"));
}

void Status::dismissBanner()
{
    standing_.clear();
    showBanner(severity_, {});
}

void Status::copyBanner() const
{
    QGuiApplication::clipboard()->setText(banner());
}

void Status::followJobs()
{
    if (!shownJobs().isBusy()) {
        jobDelay_.stop();
        showsJob_ = false;
    } else if (!showsJob_ && !jobDelay_.isActive()) {
        jobDelay_.start();
    }
    emit jobChanged();
    emit hintChanged();
}

void Status::showNotice(const QString& text)
{
    notice_ = text;
    if (!text.isEmpty())
        noticeTimer_.start();
    emit hintChanged();
}

void Status::showBanner(Severity severity, const QString& text)
{
    if (severity != Severity::Standing) {
        severity_ = severity;
        report_ = text;
    } else {
        standing_.append(text);
    }
    emit bannerChanged();
}

void Status::withdraw(const QString& text)
{
    standing_.removeAll(text);
    if (report_ == text)
        report_.clear();
    emit bannerChanged();
}

} // namespace scriber
