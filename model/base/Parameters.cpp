#include "model/base/Parameters.h"

#include "model/base/Expression.h"

#include <QHash>
#include <QSet>

namespace scriber {
namespace {

/// Each of `cycle` uses the next, and the last uses the first.
QString wordsForCycle(QStringList cycle)
{
    constexpr qsizetype mostNamed = 8;
    if (cycle.size() > mostNamed)
        cycle = cycle.first(mostNamed / 2) + QStringList(QStringLiteral("…")) + cycle.last(mostNamed / 2);
    return Text::tr("\"%1\" would depend on itself, in a cycle: %2 → %1.")
        .arg(cycle.front(), cycle.join(QStringLiteral(" → ")));
}

} // namespace

Parameters::Parameters(std::initializer_list<std::pair<QString, QString>> expressions)
    : Parameters(QMap<QString, QString>(expressions))
{
}

Parameters::Parameters(const QMap<QString, QString>& expressions)
{
    for (auto each = expressions.begin(); each != expressions.end(); ++each)
        store(each.key(), each.value());
    workOut(keys());
}

QStringList Parameters::keys() const
{
    return expressions().keys();
}

QString Parameters::operator[](const QString& name) const
{
    const Entry* entry = entries_.find(name);
    return entry ? entry->expression : QString();
}

QMap<QString, QString> Parameters::expressions() const
{
    QMap<QString, QString> all;
    entries_.forEach([&](const Entry& entry) { all[entry.name] = entry.expression; });
    return all;
}

Result<Amount> Parameters::valueOf(const QString& name) const
{
    if (const Entry* entry = entries_.find(name))
        return entry->value;
    return failure(Text::tr("\"%1\" is not a number, and no parameter has that name.").arg(name));
}

Result<> Parameters::set(const QString& name, const QString& expression)
{
    store(name, expression);
    if (expression.isEmpty())
        entries_.erase(name);
    const QStringList stale = withAllUsers(name);
    workOut(stale);
    for (const QString& each : stale)
        if (const Entry* entry = entries_.find(each); entry && !entry->value)
            return failure(entry->value.error());
    return {};
}

bool Parameters::operator==(const Parameters& other) const
{
    bool isSame = true;
    decltype(entries_)::diff(entries_, other.entries_, [&](const Entry* own, const Entry* theirs) {
        isSame = isSame && own && theirs && own->expression == theirs->expression;
    });
    return isSame;
}

/// Leaves its value to be worked out.
void Parameters::store(const QString& name, const QString& expression)
{
    const auto changeUsersOf = [this](const QStringList& uses, const auto& change) {
        for (const QString& used : uses) {
            const Names* known = users_.find(used);
            Names users = known ? *known : Names();
            change(users);
            if (users.size() == 0)
                users_.erase(used);
            else
                users_.set(used, std::move(users));
        }
    };
    if (const Entry* former = entries_.find(name))
        changeUsersOf(former->uses, [&](Names& users) { users.erase(name); });
    const QStringList uses = namesInExpression(expression);
    changeUsersOf(uses, [&](Names& users) { users.set(name, name); });
    entries_.set(name, {name, expression, uses, {}});
}

/// It comes first itself.
QStringList Parameters::withAllUsers(const QString& name) const
{
    QStringList names{name};
    QSet<QString> seen{name};
    const auto add = [&](const QString& user) {
        if (!seen.contains(user)) {
            seen.insert(user);
            names.append(user);
        }
    };
    for (qsizetype next = 0; next < names.size();)
        if (const Names* users = users_.find(names[next++]))
            users->forEach(add);
    return names;
}

/// Each after those that it uses. A chain can be of any length, so this keeps its own stack.
void Parameters::workOut(const QStringList& stale)
{
    QSet<QString> waiting(stale.begin(), stale.end());
    QStringList open;
    QHash<QString, qsizetype> nextUse; // Of those that are open.
    const auto begin = [&](const QString& name) {
        if (waiting.remove(name) && contains(name)) {
            open.append(name);
            nextUse[name] = 0;
        }
    };
    for (const QString& first : stale) {
        for (begin(first); !open.empty();) {
            Entry entry = *entries_.find(open.back());
            const QString used = entry.uses.value(nextUse[entry.name]++);
            if (!used.isEmpty() && !nextUse.contains(used)) {
                begin(used);
                continue;
            }
            entry.value = used.isEmpty() ? amountOf(entry.expression, *this, Quantity::Any)
                                         : failure(wordsForCycle(open.mid(open.indexOf(used))));
            nextUse.remove(entry.name);
            entries_.set(open.takeLast(), std::move(entry));
        }
    }
}

} // namespace scriber
