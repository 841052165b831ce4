#include "ui/commands/CommandQueue.h"

#include <QPointer>

namespace scriber {

CommandQueue::CommandQueue(const CurrentMode& mode, FeatureForm& form, sketching::Sketcher& sketcher,
                           const Preferences& preferences, Reports& reports)
    : mode_(mode), form_(form), sketcher_(sketcher), preferences_(preferences), reports_(reports)
{
    nextTurn_.setSingleShot(true);
    connect(&nextTurn_, &QTimer::timeout, this, &CommandQueue::advance);
    connect(&sketcher.jobs(), &JobQueue::stateChanged, this, [this] {
        if (isWaiting() && waiting_.front().awaitsKernel)
            nextTurn_.start();
    });
}

bool CommandQueue::canReach(Mode wanted) const
{
    return mode_.allows(wanted) || (form_.isOpen() && (wanted < Mode::Browsing || !mode_.isLocked()));
}

bool CommandQueue::isFormInTheWay(Mode wanted) const
{
    return form_.isOpen() && wanted > (form_.isPicking() ? Mode::Selecting : Mode::Viewing);
}

void CommandQueue::run(Mode wanted, const QString& name, const std::function<void()>& action, Need need)
{
    if ((!sketcher_.isOpen() && !sketcher_.isStarting()) || (need == Need::SketchStored && !sketcher_.jobs().isBusy()))
        need = Need::Nothing;
    if (need == Need::Nothing && (wanted == Mode::Viewing || (waiting_.empty() && !isFormInTheWay(wanted)))) {
        action();
        return;
    }
    waiting_.push_back({wanted, name, action, need});
    if (waiting_.size() == 1)
        advance();
}

void CommandQueue::post(const std::function<void()>& action)
{
    waiting_.push_back({Mode::Viewing, {}, action});
    nextTurn_.start();
}

void CommandQueue::advance()
{
    if (waiting_.empty())
        return;
    if (isFormInTheWay(waiting_.front().wanted)) {
        form_.accept([self = QPointer(this), title = form_.draft().title](const Result<>& accepted) {
            if (self && accepted)
                self->nextTurn_.start();
            else if (self)
                self->refuse(title, accepted.error());
        });
        return;
    }
    // A stroke that is still with the kernel must be among what is followed.
    if (Entry& first = waiting_.front(); first.need == Need::SketchFollowed && sketcher_.jobs().isBusy()) {
        first.awaitsKernel = true;
        return;
    }
    if (const Need need = std::exchange(waiting_.front().need, Need::Nothing); need != Need::Nothing) {
        waiting_.front().awaitsKernel = true;
        if (need == Need::SketchLeft)
            sketcher_.finish();
        else if (need == Need::SketchFollowed)
            sketcher_.catchUp();
    }
    if (waiting_.front().awaitsKernel && sketcher_.jobs().isBusy())
        return;
    const Entry entry = std::move(waiting_.front());
    waiting_.pop_front();
    entry.action();
    if (waiting_.empty())
        emit drained();
    else
        nextTurn_.start();
}

void CommandQueue::refuse(const QString& formTitle, const QString& cause)
{
    const QString name = std::exchange(waiting_, {}).front().name.remove(u'…');
    if (cause == cancelledMessage())
        reports_.notice(tr("%1 did not run, because %2 was stopped.").arg(name, formTitle));
    else if (!form_.isOpen())
        reports_.notice(tr("%1 did not run, because %2 failed.").arg(name, formTitle));
    else
        reports_.notice(tr("%1 must wait for %2. %3 Escape cancels the form.")
                            .arg(name, formTitle, preferences_.unit().restated(cause)));
    emit refused();
}

} // namespace scriber
