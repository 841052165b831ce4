#include "ui/panels/Finder.h"

#include "model/edits/Sets.h"

#include <QPointer>
#include <QRegularExpression>

namespace scriber {
namespace {

/// Turns plain words, such as "screw, nut", into a query for parts with those in their names. A query stays as it is.
QString asQuery(const QString& text)
{
    static const QRegularExpression ofQuery(
        QStringLiteral(R"(\A\s*(parts|faces|holes|fillets|edges|vertices)\b|\bwhere\b)"),
        QRegularExpression::CaseInsensitiveOption);
    if (text.contains(ofQuery) || !completionsFor(text, {}).words.empty())
        return text;
    QStringList conditions;
    for (const QString& name : text.split(u','))
        if (!name.trimmed().isEmpty())
            conditions.append("name = " + quotedForQuery(u'*' + name.trimmed() + u'*').replace("\\*", "*"));
    return conditions.empty() ? text : "parts where " + conditions.join(" or ");
}

} // namespace

Finder::Finder(Workspace& workspace, const Preferences& preferences, const CurrentMode& mode, Spotlight& spotlight,
               Commands& commands)
    : workspace_(workspace), preferences_(preferences), mode_(mode), spotlight_(spotlight), queue_(commands.queue())
{
    timer_.setSingleShot(true);
    timer_.setInterval(std::chrono::milliseconds(120));
    connect(&timer_, &QTimer::timeout, this,
            [this] { search([this](const Found& found) { spotlight_.show(found.items); }); });
    commands.add({{{"select.find", Text::tr("Find…"), "Ctrl+F", "search",
                    CommandSpec::Selects | CommandSpec::NeedsObjects, just([this] { emit focusWanted(); })}},
                  "select.all"});
    connect(&commands, &Commands::queryUsed, this, &Finder::setText);
}

QString Finder::stated() const
{
    const DisplayUnit unit = preferences_.unit();
    return unit.millimetres == 1 ? asQuery(text_)
                                 : withUnitsStated(asQuery(text_), workspace_.document().parameters(), unit.symbol);
}

bool Finder::isComplete() const
{
    return parseQuery(asQuery(text_), workspace_.document().parameters()).has_value();
}

void Finder::say(const QString& message, bool isFaulty)
{
    message_ = message;
    isFaulty_ = isFaulty;
    emit changed();
}

void Finder::setActive(bool isActive)
{
    isActive_ = isActive;
    setText(text_);
}

void Finder::setText(const QString& text)
{
    text_ = text;
    ++number_;
    timer_.stop();
    const Parameters& parameters = workspace_.document().parameters();
    QList<RecordList::Record> words;
    for (const QString& word : completionsFor(text, parameters).words)
        words.append(RecordList::Record{word});
    completions_.setRecords(words);

    const Result<Query> query = parseQuery(asQuery(text), parameters);
    if (query && isActive_)
        timer_.start();
    else
        spotlight_.show({});
    // Text that could still be completed is no fault.
    if (query)
        say(workspace_.isArriving() ? workspace_.waitingSentence(tr("The search")) : tr("Searching…"), false);
    else
        say(words.empty() ? query.error() : QString(), words.empty() && !isUnfinished(text, parameters));
}

void Finder::complete(int index)
{
    const Completions completions = completionsFor(text_, workspace_.document().parameters());
    if (index < 0 || index >= completions.words.size())
        return;
    const QString head = text_.chopped(completions.replaced);
    setText(head + (head.isEmpty() || head.endsWith(u' ') || head.endsWith(u'+') || head.endsWith(u'-') ? "" : " ") +
            completions.words[index] + u' ');
}

void Finder::search(const std::function<void(const Found&)>& then)
{
    findItems(workspace_, stated(), [self = QPointer(this), number = number_, then](const Result<Found>& found) {
        if (!self || number != self->number_)
            return;
        self->say(found ? found->summary() : found.error(), !found);
        if (found)
            then(*found);
    });
}

void Finder::select(int modifiers)
{
    timer_.stop();
    const auto take = [this, modifiers](const Found& found) {
        if (found.items.empty() || !mode_.allows(Mode::Selecting))
            return;
        workspace_.selection().apply(combineFor(Qt::KeyboardModifiers(modifiers)), found.items);
        emit finished();
    };
    queue_.run(Mode::Selecting, tr("Find"), [self = QPointer(this), take] {
        if (self)
            self->search(take);
    });
}

void Finder::saveAsSet()
{
    if (!queue_.canReach(Mode::Editing)) {
        say(tr("The document cannot be changed just now."), true);
        return;
    }
    const NamedSet set{(asQuery(text_) == text_ ? stated() : text_).simplified(), stated()};
    queue_.run(Mode::Editing, tr("Save as a Set"), [self = QPointer(this), set] {
        if (!self)
            return;
        if (const Result<> saved = defineSet(self->workspace_, set))
            emit self->finished();
        else
            self->say(saved.error(), true);
    });
}

} // namespace scriber
