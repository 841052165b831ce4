#include "model/query/Sets.h"

#include "model/query/Search.h"

namespace scriber {
namespace {

using Sets = std::vector<NamedSet>;

Result<std::size_t> indexOfSet(const Sets& sets, const QString& name)
{
    const auto found = std::ranges::find(sets, name, &NamedSet::name);
    if (found == sets.end())
        return failure(QStringLiteral("There is no set called \"%1\".").arg(name));
    return found - sets.begin();
}

void commitSets(Workspace& workspace, const QString& label, Sets sets)
{
    Document document = workspace.history().current();
    document.setSets(std::move(sets));
    workspace.commit(label, document);
}

} // namespace

Result<> defineSet(Workspace& workspace, const NamedSet& set)
{
    if (set.name.trimmed().isEmpty())
        return failure(QStringLiteral("A name cannot be empty."));
    if (const auto query = parseQuery(set.query, workspace.document().parameters()); !query && !set.query.isEmpty())
        return failure(query.error());
    Sets sets = workspace.document().sets();
    const Result<std::size_t> index = indexOfSet(sets, set.name);
    (index ? sets[*index] : sets.emplace_back()) = set;
    commitSets(workspace, QStringLiteral("Save Set"), sets);
    return {};
}

Result<> renameSet(Workspace& workspace, const QString& name, const QString& newName)
{
    Sets sets = workspace.document().sets();
    if (name == newName)
        return {};
    if (newName.trimmed().isEmpty() || indexOfSet(sets, newName))
        return failure(QStringLiteral("A set needs a name of its own."));
    return indexOfSet(sets, name).map([&](std::size_t index) {
        sets[index].name = newName;
        commitSets(workspace, QStringLiteral("Rename"), sets);
    });
}

Result<> removeSet(Workspace& workspace, const QString& name)
{
    Sets sets = workspace.document().sets();
    return indexOfSet(sets, name).map([&](std::size_t index) {
        sets.erase(sets.begin() + std::ptrdiff_t(index));
        commitSets(workspace, QStringLiteral("Delete Set"), sets);
    });
}

void itemsOfSet(Workspace& workspace, const QString& name, const Done<std::vector<Item>>& done)
{
    const Result<std::size_t> index = indexOfSet(workspace.document().sets(), name);
    if (!index) {
        done(failure(index.error()));
        return;
    }
    NamedSet set = workspace.document().sets()[*index];
    std::erase_if(set.items, [&](const Item& item) { return !workspace.exists(item); });
    if (set.query.isEmpty())
        done(set.items);
    else
        findItems(workspace, set.query,
                  [done](const Result<Found>& found) { done(found.map([](const Found& all) { return all.items; })); });
}

} // namespace scriber
