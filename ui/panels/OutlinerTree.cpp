#include "ui/panels/OutlinerTree.h"

#include "model/edits/Edits.h"
#include "model/edits/SketchEdits.h"
#include "ui/support/ListDifference.h"

#include <unordered_set>

namespace scriber {

OutlinerTree::OutlinerTree(Workspace& workspace, Reports& reports, const CurrentMode& mode)
    : workspace_(workspace), reports_(reports), mode_(mode)
{
    rebuild();
    connect(&workspace, &Workspace::documentChanged, this, &OutlinerTree::follow);
}

const OutlinerTree::Node& OutlinerTree::nodeAt(const QModelIndex& index) const
{
    return index.isValid() ? *static_cast<const Node*>(index.constInternalPointer()) : nodes_.at({});
}

const Object& OutlinerTree::objectOf(ObjectId id) const
{
    const Object* object = workspace_.document().find(id);
    return object ? *object : leaving_->object(id);
}

ObjectId OutlinerTree::idAt(const QModelIndex& index) const
{
    return nodeAt(index).id;
}

QModelIndex OutlinerTree::indexOf(ObjectId id) const
{
    const auto node = nodes_.find(id);
    return id && node != nodes_.end() ? createIndex(node->second.row, 0, &node->second) : QModelIndex();
}

QModelIndex OutlinerTree::index(int row, int column, const QModelIndex& parent) const
{
    return hasIndex(row, column, parent) ? createIndex(row, column, nodeAt(parent).children[row]) : QModelIndex();
}

QModelIndex OutlinerTree::parent(const QModelIndex& child) const
{
    return child.isValid() ? indexOf(nodeAt(child).parent->id) : QModelIndex();
}

int OutlinerTree::rowCount(const QModelIndex& parent) const
{
    return int(nodeAt(parent).children.size());
}

QVariant OutlinerTree::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    const Object& object = objectOf(idAt(index));
    switch (role) {
    case Qt::DisplayRole:
    case Qt::EditRole:
        return object.name;
    case VisibleRole:
        return object.visible;
    case PickableRole:
        return object.pickable;
    case HiddenRole:
        return !object.visible || data(index.parent(), HiddenRole).toBool();
    case IconRole:
        if (const Guide* guide = guideOf(workspace_.document(), object.id))
            return guide->isPlane ? "plane" : "sketch";
        return object.isGroup() ? "group" : object.pattern ? "pattern" : "box";
    default:
        return {};
    }
}

Qt::ItemFlags OutlinerTree::flags(const QModelIndex& index) const
{
    return index.isValid() ? Qt::ItemIsEnabled | Qt::ItemIsSelectable | Qt::ItemIsEditable : Qt::NoItemFlags;
}

bool OutlinerTree::setData(const QModelIndex& index, const QVariant& value, int role)
{
    return index.isValid() && change({idAt(index)}, value, role);
}

bool OutlinerTree::change(const std::vector<ObjectId>& ids, const QVariant& value, int role)
{
    PropertyChanges changes;
    if (role == VisibleRole ? !mode_.allows(Mode::Browsing) : !mode_.admitsEdit(reports_))
        return false;
    if (role == Qt::EditRole)
        changes.name = value.toString();
    else if (role == VisibleRole)
        changes.visible = value.toBool();
    else if (role == PickableRole)
        changes.pickable = value.toBool();
    else
        return false;

    Result<> outcome;
    setProperties(workspace_, ids, changes, [&](const Result<>& result) { outcome = result; });
    reports_.reportFailure(outcome);
    return outcome.has_value();
}

void OutlinerTree::follow(const Document& before)
{
    std::unordered_set<ObjectId> parents;
    std::vector<ObjectId> edited;
    std::size_t movedRows = 0;
    bool renamed = false;
    Document::diffObjects(before, workspace_.document(), [&](const Object* from, const Object* to) {
        if (!from || !to || from->parent != to->parent || from->previous != to->previous) {
            ++movedRows;
            for (const Object* side : {from, to})
                if (side)
                    parents.insert(side->parent);
        }
        if (from && to &&
            (from->name != to->name || from->visible != to->visible || from->pickable != to->pickable ||
             from->pattern != to->pattern || from->definition != to->definition)) {
            edited.push_back(to->id);
            renamed =
                renamed || from->name != to->name || from->pattern != to->pattern || from->definition != to->definition;
        }
    });

    leaving_ = &before;
    constexpr std::size_t cheaperToReset = 500;
    if (movedRows > cheaperToReset) {
        beginResetModel();
        rebuild();
        endResetModel();
    } else {
        // All removals come first, so that a row that changes parent never exists twice.
        for (const ObjectId parent : parents)
            removeChangedRows(parent);
        for (const ObjectId parent : parents)
            insertChangedRows(parent);
        for (const ObjectId id : edited)
            emit dataChanged(indexOf(id), indexOf(id));
    }
    leaving_ = nullptr;
    if (movedRows > 0 || !edited.empty())
        emit followed(movedRows > 0 || renamed);
}

void OutlinerTree::rebuild()
{
    nodes_.clear();
    nodes_.reserve(workspace_.document().objectCount() + 1);
    addNode({}, nullptr);
}

std::vector<ObjectId> OutlinerTree::childIds(const Node& node) const
{
    std::vector<ObjectId> ids(node.children.size());
    std::ranges::transform(node.children, ids.begin(), &Node::id);
    return ids;
}

void OutlinerTree::removeChangedRows(ObjectId parent)
{
    const Document& document = workspace_.document();
    if (!nodes_.contains(parent) || (parent && !document.find(parent)))
        return;
    Node& node = nodes_.at(parent);
    const ListDifference change = differenceOf(childIds(node), document.children(parent));
    if (change.removed == 0)
        return;
    beginRemoveRows(indexOf(parent), change.first, change.first + change.removed - 1);
    const auto first = node.children.begin() + change.first;
    std::for_each(first, first + change.removed, [this](const Node* child) { dropNode(*child); });
    node.children.erase(first, first + change.removed);
    number(node);
    endRemoveRows();
}

void OutlinerTree::insertChangedRows(ObjectId parent)
{
    if (!nodes_.contains(parent))
        return;
    Node& node = nodes_.at(parent);
    const std::vector<ObjectId> wanted = workspace_.document().children(parent);
    const ListDifference change = differenceOf(childIds(node), wanted);
    if (change.inserted == 0)
        return;
    beginInsertRows(indexOf(parent), change.first, change.first + change.inserted - 1);
    node.children.insert(node.children.begin() + change.first, change.inserted, nullptr);
    for (int row = change.first; row < change.first + change.inserted; ++row)
        node.children[row] = addNode(wanted[row], &node);
    number(node);
    endInsertRows();
}

OutlinerTree::Node* OutlinerTree::addNode(ObjectId id, Node* parent)
{
    Node& node = nodes_[id] = {id, parent};
    for (const ObjectId child : workspace_.document().children(id))
        node.children.push_back(addNode(child, &node));
    number(node);
    return &node;
}

void OutlinerTree::dropNode(const Node& node)
{
    for (const Node* child : node.children)
        dropNode(*child);
    nodes_.erase(ObjectId(node.id));
}

void OutlinerTree::number(Node& parent)
{
    for (std::size_t row = 0; row < parent.children.size(); ++row)
        parent.children[row]->row = int(row);
}

} // namespace scriber
