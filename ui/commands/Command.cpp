#include "ui/commands/Command.h"

namespace scriber {
namespace {

CommandQueue::Need needOf(const CommandSpec& spec)
{
    using enum CommandQueue::Need;
    if (!spec.has(CommandSpec::Edits) || spec.isOfSketches())
        return Nothing;
    if (spec.menu() == u"edit")
        return SketchStored;
    return spec.has(CommandSpec::KeepsSketch) ? SketchFollowed : SketchLeft;
}

} // namespace

Command::Command(const CommandContext& context, CommandSpec spec, const std::optional<Item>& subject)
    : context_(context), spec_(std::move(spec)), subject_(subject), keys_(QKeySequence::listFromString(spec_.shortcut))
{
    refresh();
}

QString Command::text() const
{
    return spec_.detail ? (spec_.text + u' ' + spec_.detail()).trimmed() : spec_.text;
}

QString Command::shortcut() const
{
    return spec_.shortcut.isEmpty() && original_ ? original_->shortcut()
                                                 : keys_.value(0).toString(QKeySequence::NativeText);
}

bool Command::isEnabled() const
{
    return standIn() ? standIn()->isEnabled()
                     : context_.queue.canReach(spec_.mode()) && lack(subject_) == Lack::Nothing;
}

bool Command::isChecked() const
{
    return spec_.isChecked && (standIn() ? standIn()->isChecked() : spec_.isChecked());
}

void Command::standFor(Command& original)
{
    original_ = &original;
    original.standIn_ = this;
}

Command* Command::standIn() const
{
    return standIn_ && context_.sketcher.isOpen() && context_.workspace.selection().isEmpty() &&
                   !context_.chosen.feature()
               ? standIn_
               : nullptr;
}

Command::Lack Command::lack(const std::optional<Item>& subject) const
{
    const Document& document = context_.workspace.document();
    if (context_.workspace.isArriving() && (spec_.has(CommandSpec::NeedsWhole) || spec_.mode() == Mode::Editing))
        return Lack::Whole;
    if (spec_.has(CommandSpec::NeedsObjects) && document.isEmpty())
        return Lack::Objects;
    const bool hasTargets = !context_.workspace.selection().isEmpty() ||
                            (spec_.has(CommandSpec::TakesFeature) && context_.chosen.feature());
    if (subject ? !document.has(*subject) : spec_.has(CommandSpec::NeedsTargets) && !hasTargets)
        return Lack::Targets;
    return !spec_.isAvailable || spec_.isAvailable() ? Lack::Nothing : Lack::Occasion;
}

void Command::explain(Lack missing) const
{
    const QString name = QString(spec_.text).remove(u'…');
    if (missing == Lack::Whole)
        context_.reports.notice(context_.workspace.waitingSentence(name));
    else if (missing == Lack::Objects)
        context_.reports.notice(tr("%1 needs a part. Open a file, or insert a solid.").arg(name));
    else if (!spec_.advice.isEmpty())
        context_.reports.notice(spec_.advice);
    else if (missing == Lack::Targets)
        context_.reports.notice(tr("For %1, select something first.").arg(name));
    else
        context_.reports.notice(tr("%1 has nothing to act on now.").arg(name));
}

Targets Command::targetsFor(const std::optional<Item>& subject) const
{
    if (subject)
        return {{*subject}, {subject->object}};
    const Selection& selection = context_.workspace.selection();
    return {selection.list(), selection.hosts(), context_.chosen.feature() != nullptr};
}

void Command::trigger()
{
    if (standIn())
        standIn()->trigger();
    else if (!context_.queue.canReach(spec_.mode()) && lack(subject_) != Lack::Whole)
        context_.reports.notice(context_.mode.isLocked() ? tr("A script is running. Wait for it, or stop it.")
                                                         : tr("Finish what is under way first, or press Escape."));
    else if (lack(subject_) != Lack::Nothing)
        explain(lack(subject_));
    else
        context_.queue.run(
            spec_.has(CommandSpec::KeepsForm) ? Mode::Viewing : spec_.mode(), spec_.text,
            [this, subject = subject_] { runOn(subject); }, needOf(spec_));
}

void Command::runOn(const std::optional<Item>& subject)
{
    // The form that it waited for may have taken its targets away.
    if (lack(subject) != Lack::Nothing) {
        explain(lack(subject));
        return;
    }
    const bool takesTargets = spec_.has(CommandSpec::NeedsTargets) || spec_.has(CommandSpec::InContextMenu);
    QMetaObject::invokeMethod(
        this, [this, given = takesTargets ? targetsFor(subject) : Targets()] { spec_.run(given); },
        spec_.has(CommandSpec::OpensDialog) ? Qt::QueuedConnection : Qt::DirectConnection);
}

void Command::refresh()
{
    const std::tuple now(text(), isEnabled(), isChecked());
    if (std::exchange(shown_, now) != now)
        emit changed();
}

} // namespace scriber
