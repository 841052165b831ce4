#include "ui/panels/OutlinerFolding.h"

namespace scriber {
namespace {

void addAncestors(const Document& document, ObjectId id, IdSet& ancestors)
{
    ObjectId above = document.object(id).parent;
    while (above && ancestors.insert(above).second)
        above = document.object(above).parent;
}

} // namespace

std::span<const Feature> listedFeatures(const Document& document, const Object& object)
{
    if (object.isGroup())
        return {};
    const std::vector<Feature>& features = document.definitionOf(object).features;
    return features.size() > 1 || features.front().kind->has(FeatureKind::MayStartPart) ? features
                                                                                        : std::span<const Feature>();
}

std::vector<OutlinerRow> OutlinerFolding::rows() const
{
    std::vector<OutlinerRow> rows;
    addRows({}, 0, !filter_.isEmpty(), rows);
    return rows;
}

void OutlinerFolding::addRows(const QModelIndex& parent, int depth, bool filtered, std::vector<OutlinerRow>& rows) const
{
    const bool hasBundles = !filtered && equals_.hasBundles(tree_.idAt(parent));
    for (int row = 0, count = tree_.rowCount(parent); row < count; ++row) {
        const ObjectId id = tree_.idAt(tree_.index(row, 0, parent));
        if (filtered && !matches_.contains(id) && !aboveMatches_.contains(id))
            continue;
        const auto members =
            hasBundles ? equals_.bundleOf(workspace_.document().object(id)) : std::span<const ObjectId>();
        if (members.empty())
            addObject(id, depth, filtered, rows);
        else if (id == members.front())
            addBundle(workspace_.document().object(id), depth, rows);
    }
}

void OutlinerFolding::addObject(ObjectId id, int depth, bool filtered, std::vector<OutlinerRow>& rows) const
{
    rows.push_back({{id}, depth});
    if (!expanded_.contains(id))
        return;
    // A group that matches, with no match inside, can be opened to show all that it holds.
    if (const Object& object = workspace_.document().object(id); object.isGroup())
        addRows(tree_.indexOf(id), depth + 1, filtered && aboveMatches_.contains(id), rows);
    else
        addPartRows(object, depth + 1, rows);
}

void OutlinerFolding::addBundle(const Object& first, int depth, std::vector<OutlinerRow>& rows) const
{
    rows.push_back({{first.id}, depth, {}, true});
    if (expandedBundles_.contains(Likeness(first)))
        for (const ObjectId member : equals_.bundleOf(first))
            addObject(member, depth + 1, false, rows);
}

void OutlinerFolding::addPartRows(const Object& part, int depth, std::vector<OutlinerRow>& rows) const
{
    for (const Feature& feature : listedFeatures(workspace_.document(), part))
        rows.push_back({{part.id}, depth, feature.id});
    for (const int instance : part.pattern ? part.pattern->instances() : std::vector<int>())
        rows.push_back({{part.id, {}, instance}, depth});
}

std::span<const ObjectId> OutlinerFolding::membersOf(const OutlinerRow& row) const
{
    const Object* first = row.isBundle ? workspace_.document().find(row.item.object) : nullptr;
    return first ? equals_.bundleOf(*first) : std::span<const ObjectId>();
}

int OutlinerFolding::childCount(const OutlinerRow& row) const
{
    const Object* object = workspace_.document().find(row.item.object);
    if (!object || row.item.instance || row.feature)
        return 0;
    if (row.isBundle)
        return int(membersOf(row).size());
    if (object->isGroup())
        return tree_.rowCount(tree_.indexOf(object->id));
    return int(listedFeatures(workspace_.document(), *object).size()) + (object->pattern ? object->instanceCount() : 0);
}

bool OutlinerFolding::isExpanded(const OutlinerRow& row) const
{
    if (!row.isBundle)
        return !row.item.instance && !row.feature && expanded_.contains(row.item.object);
    const Object* first = workspace_.document().find(row.item.object);
    return first && expandedBundles_.contains(Likeness(*first));
}

void OutlinerFolding::setExpanded(const OutlinerRow& row, bool expanded)
{
    const auto put = [expanded](auto& set, const auto& key) {
        if (expanded)
            set.insert(key);
        else
            set.erase(key);
    };
    if (row.isBundle)
        put(expandedBundles_, Likeness(workspace_.document().object(row.item.object)));
    else
        put(expanded_, row.item.object);
}

void OutlinerFolding::setAllExpanded(bool expanded)
{
    expanded_.clear();
    expandedBundles_.clear();
    if (expanded)
        workspace_.document().forEachBelow({}, [this](const Object& object) {
            if (object.firstChild || object.pattern || !listedFeatures(workspace_.document(), object).empty())
                expanded_.insert(object.id);
            if (equals_.hasBundles(object.parent))
                expandedBundles_.emplace(object);
        });
}

bool OutlinerFolding::expandAbove(const Item& item)
{
    const Document& document = workspace_.document();
    const std::size_t before = expanded_.size() + expandedBundles_.size();
    if (item.instance)
        expanded_.insert(item.object);
    for (const Object* object = document.find(item.object); object; object = document.find(object->parent)) {
        if (object->parent)
            expanded_.insert(object->parent);
        if (!equals_.bundleOf(*object).empty())
            expandedBundles_.emplace(*object);
    }
    return expanded_.size() + expandedBundles_.size() != before;
}

void OutlinerFolding::startOver()
{
    setFilter({});
    setAllExpanded(false);
    for (QModelIndex above; tree_.rowCount(above) == 1;) {
        above = tree_.index(0, 0, above);
        expanded_.insert(tree_.idAt(above));
    }
}

void OutlinerFolding::setFilter(const QString& filter)
{
    if (filter_.isEmpty())
        expandedBeforeFilter_ = expanded_;
    filter_ = filter;
    findMatches();
    expanded_ = filter.isEmpty() ? expandedBeforeFilter_ : aboveMatches_;
}

void OutlinerFolding::followNames()
{
    equals_.forget();
    findMatches();
}

void OutlinerFolding::findMatches()
{
    matches_.clear();
    aboveMatches_.clear();
    if (filter_.isEmpty())
        return;
    const Document& document = workspace_.document();
    document.forEachBelow({}, [&](const Object& object) {
        if (object.name.contains(filter_, Qt::CaseInsensitive) ||
            object.instanceName.contains(filter_, Qt::CaseInsensitive)) {
            matches_.insert(object.id);
            addAncestors(document, object.id, aboveMatches_);
        }
    });
}

} // namespace scriber
