#include "ui/Status.h"

#include "ui/Format.h"

#include <QClipboard>
#include <QGuiApplication>

using namespace std::chrono_literals;

namespace scriber {

namespace {

QString hintForForm(const FeatureForm::Draft& draft)
{
    if (draft.isPicking)
        return Status::tr("Select %1, then press Enter.").arg(draft.operation->wanted);
    if (draft.isDrawing)
        return Status::tr("Click the corners. Enter closes the polygon, Escape cancels.");
    const QString first = draft.operation->isPlaced() ? Status::tr("Click the face to place it. ")
                          : draft.site && !draft.operation->arrow.path.isEmpty()
                              ? Status::tr("Drag the arrow, or type. ")
                              : QString();
    return first + Status::tr("Enter accepts, Escape cancels.");
}

} // namespace

QString describeSelection(const Workspace& workspace)
{
    std::size_t faces = 0;
    std::size_t parts = 0;
    for (const Item& item : workspace.selection().items()) {
        if (item.isFace())
            ++faces;
        else if (workspace.scene().slotOf(item))
            ++parts;
    }
    const std::size_t groups = workspace.selection().items().size() - faces - parts;
    QStringList counts;
    if (faces > 0)
        counts.append(formatCount(faces, Status::tr("face"), Status::tr("faces")));
    if (parts > 0)
        counts.append(formatCount(parts, Status::tr("part"), Status::tr("parts")));
    if (groups > 0)
        counts.append(formatCount(groups, Status::tr("group"), Status::tr("groups")));
    return counts.join(QStringLiteral(", "));
}

Status::Status(Editor& editor) : editor_(editor)
{
    Workspace& workspace = editor.workspace;
    noticeTimer_.setSingleShot(true);
    noticeTimer_.setInterval(8s);
    connect(&noticeTimer_, &QTimer::timeout, this, [this] { showNotice({}); });
    connect(&editor, &Editor::noticed, this, &Status::showNotice);
    connect(&editor.form, &FeatureForm::changed, this, &Status::followJobs);
    connect(&editor.form, &FeatureForm::focusWanted, this, [this] { showNotice({}); });
    connect(&editor.chosen, &ChosenFeature::changed, this, &Status::hintChanged);
    connect(&editor.gestures, &Gestures::marqueeChanged, this, &Status::hintChanged);
    connect(&editor.gizmo, &Gizmo::changed, this, &Status::hintChanged);
    const auto followSelection = [this] {
        showNotice({});
        emit selectionChanged();
    };
    connect(&workspace.selection(), &Selection::changed, this, followSelection);
    connect(&workspace.selection(), &Selection::modeChanged, this, followSelection);

    connect(&workspace, &Workspace::presentationChanged, this, &Status::selectionChanged);
    connect(&editor.view, &View::settingsChanged, this, &Status::selectionChanged);

    patience_.setSingleShot(true);
    patience_.setInterval(300ms);
    connect(&patience_, &QTimer::timeout, this, [this] {
        showsJob_ = true;
        emit jobChanged();
    });
    connect(&workspace.jobs(), &JobQueue::stateChanged, this, &Status::followJobs);
    connect(&workspace.measurer().jobs(), &JobQueue::stateChanged, this, &Status::followJobs);

    connect(&editor, &Editor::reported, this, &Status::showBanner);
    connect(&editor, &Editor::retracted, this, [this](const QString& text) {
        if (text == banner_)
            dismissBanner();
    });
    connect(&workspace, &Workspace::documentReplaced, this, &Status::dismissBanner);
}

QString Status::hint() const
{
    if (!notice_.isEmpty())
        return notice_;
    if (editor_.form.isOpen())
        return hintForForm(editor_.form.draft());
    if (editor_.chosen.feature())
        return tr(
            "Double-click a feature to edit it. Its right-click menu suppresses it, or rolls the part back to it.");
    if (const Marquee* marquee = editor_.gestures.marquee()) {
        const QString parts = formatCount(marquee->covered.size(), tr("part"), tr("parts"));
        return marquee->coverage() == Coverage::Enclosed
                   ? tr("Enclosing %1. Drag left to take all that it touches.").arg(parts)
                   : tr("Touching %1. Drag right to take only what it encloses.").arg(parts);
    }
    if (editor_.gestures.isArmed())
        return tr("Drag a marquee from anywhere. Escape cancels.");
    if (editor_.workspace.jobs().isBusy() && editor_.workspace.document().isEmpty())
        return {};
    if (editor_.workspace.document().isEmpty())
        return tr("Open a file, or insert a solid.");
    const auto primary = editor_.workspace.selection().primary();
    if (editor_.workspace.presentation().clip)
        return tr("Move (M) now changes only this exploded view. Space plays it.");
    if (editor_.gizmo.settings().isOn)
        return primary ? tr("Drag an arrow, a square or a ring. S turns snapping on or off, L switches axes, M ends "
                            "moving.")
                       : tr("Select what to move.");
    if (primary && primary->isFace())
        return tr("Double-click selects the body. Shift adds, Ctrl toggles.");
    if (primary)
        return tr("F frames the selection, H hides it, Escape clears it. Shift adds, Ctrl toggles.");
    return tr("Click to select, or drag from empty space. Alt+drag orbits, middle drag pans, the wheel zooms.");
}

QString Status::mode() const
{
    const SelectionMode mode = editor_.workspace.selection().mode();
    const auto& isolation = editor_.workspace.presentation().isolation;
    QStringList words;
    if (isolation)
        words.append(isolation->ghostsRest ? tr("Ghosted (Shift+G leaves)") : tr("Isolated (Shift+I leaves)"));
    if (editor_.view.marquee().isLasso)
        words.append(tr("Lasso"));
    if (editor_.view.marquee().takesOnlyVisible)
        words.append(tr("Visible only"));
    if (mode != SelectionMode::Auto)
        words.append(mode == SelectionMode::Object ? tr("Object mode") : tr("Face mode"));
    return words.join(QStringLiteral("   "));
}

JobQueue& Status::shownJobs() const
{
    Workspace& workspace = editor_.workspace;
    if (editor_.form.jobs().isBusy())
        return editor_.form.jobs();
    return workspace.jobs().isBusy() ? workspace.jobs() : workspace.measurer().jobs();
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

void Status::copyBanner() const
{
    QGuiApplication::clipboard()->setText(banner_);
}

void Status::followJobs()
{
    if (!shownJobs().isBusy()) {
        patience_.stop();
        showsJob_ = false;
    } else if (!showsJob_ && !patience_.isActive()) {
        patience_.start();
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
    severity_ = severity;
    banner_ = text;
    emit bannerChanged();
}

} // namespace scriber
