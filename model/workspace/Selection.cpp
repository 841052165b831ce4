#include "model/workspace/Selection.h"

#include "model/document/Hosts.h"

#include <unordered_set>

namespace scriber {

Combine combineFor(Qt::KeyboardModifiers modifiers)
{
    if (modifiers.testFlag(Qt::ControlModifier))
        return Combine::Toggle;
    return modifiers.testFlag(Qt::ShiftModifier) ? Combine::Add : Combine::Replace;
}

std::optional<Item> Selection::primary() const
{
    return isEmpty() ? std::nullopt : std::optional(items().back());
}

std::vector<ObjectId> Selection::hosts() const
{
    return hostsOf(items());
}

void Selection::apply(Combine combine, std::span<const Item> items)
{
    if (combine == Combine::Replace) {
        replace(items);
        return;
    }
    SelectionChange change;
    std::unordered_set<Item> toggled; // An item given twice toggles once.
    for (const Item& item : items) {
        if (combine == Combine::Toggle && !toggled.insert(item).second)
            continue;
        if (items_.append(item))
            change.added.push_back(item);
        else if (combine == Combine::Toggle && items_.erase(item))
            change.removed.push_back(item);
    }
    announceIfAny(change);
}

void Selection::replace(std::span<const Item> items)
{
    const OrderedItems earlier = std::exchange(items_, OrderedItems(items));
    if (items_.list() == earlier.list())
        return;
    const auto onlyIn = [](const OrderedItems& one, const OrderedItems& other) {
        std::vector<Item> only = one.list();
        std::erase_if(only, [&](const Item& item) { return other.contains(item); });
        return only;
    };
    if (!earlier.isEmpty())
        previous_ = earlier.list();
    ++revision_;
    emit changed({onlyIn(items_, earlier), onlyIn(earlier, items_)});
}

void Selection::promote(const Item& item)
{
    SelectionChange change;
    if (!item.isWhole() && items_.erase(item))
        change.removed.push_back(item);
    if (items_.append(item.host()))
        change.added.push_back(item.host());
    announceIfAny(change);
}

SelectionChange Selection::follow(const std::function<std::optional<Item>(const Item&)>& successorOf)
{
    std::vector<Item> kept;
    std::vector<Item> removed;
    OrderedItems added;
    for (const Item& item : items()) {
        const std::optional<Item> successor = successorOf(item);
        if (successor)
            kept.push_back(*successor);
        if (successor == item)
            continue;
        removed.push_back(item);
        if (successor && !contains(*successor))
            added.append(*successor);
    }
    if (!removed.empty())
        items_ = OrderedItems(kept);
    // Two may have taken each other's place.
    std::erase_if(removed, [this](const Item& item) { return contains(item); });
    if (hovered_ && !successorOf(*hovered_))
        setHovered(std::nullopt);
    return {added.list(), removed};
}

void Selection::setHovered(const std::optional<Item>& item)
{
    if (std::exchange(hovered_, item) != item)
        emit hoverChanged();
}

void Selection::setMode(SelectionMode mode)
{
    if (std::exchange(mode_, mode) != mode)
        emit modeChanged();
}

void Selection::announceIfAny(const SelectionChange& change)
{
    if (change.added.empty() && change.removed.empty())
        return;
    ++revision_;
    emit changed(change);
}

} // namespace scriber
