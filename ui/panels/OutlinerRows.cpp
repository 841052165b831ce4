#include "ui/panels/OutlinerRows.h"

#include "model/document/Hosts.h"
#include "model/edits/Arranging.h"
#include "model/edits/FeatureEdits.h"
#include "model/edits/SketchEdits.h"
#include "ui/panels/MainValue.h"
#include "ui/support/Format.h"
#include "ui/support/ListDifference.h"
#include "ui/tools/FormStart.h"

namespace scriber {

OutlinerRows::OutlinerRows(Workspace& workspace, const Preferences& preferences, Reports& reports,
                           const CurrentMode& mode, ChosenFeature& chosen, FeatureForm& form, const Gestures& gestures,
                           Commands& commands)
    : workspace_(workspace),
      preferences_(preferences),
      reports_(reports),
      mode_(mode),
      chosen_(chosen),
      form_(form),
      queue_(commands.queue()),
      sketchCommand_(*commands.find("insert.sketch")),
      tree_(workspace, reports, mode),
      folding_(workspace, tree_),
      marks_(workspace),
      isolation_(workspace)
{
    connect(&tree_, &OutlinerTree::followed, this, [this](bool rowsOrNamesChanged) {
        if (rowsOrNamesChanged) {
            folding_.followNames();
            isolation_.forget();
            layOut();
        }
        refreshRows();
    });
    connect(&workspace, &Workspace::documentChanged, this, &OutlinerRows::followFeatures);
    connect(&workspace, &Workspace::documentChanged, this, [this] {
        if (workspace_.isArriving())
            refresh({DimmedRole});
    });
    connect(&chosen, &ChosenFeature::changed, this, &OutlinerRows::refreshHighlights);
    connect(&form, &FeatureForm::changed, this, &OutlinerRows::refreshHighlights);
    connect(&workspace, &Workspace::documentReplaced, this, &OutlinerRows::startOver);
    connect(&workspace.selection(), &Selection::changed, this, &OutlinerRows::refreshHighlights);
    connect(&workspace, &Workspace::presentationChanged, this, [this] {
        isolation_.forget();
        refresh({DimmedRole});
    });
    connect(&preferences, &Preferences::changed, this, [this] { refresh({DetailRole}); });
    connect(&gestures, &Gestures::clicked, this, [this](const Item& item) { reveal(item.host()); });
    addCommands(commands);
    startOver();
}

void OutlinerRows::addCommands(Commands& commands)
{
    using enum CommandSpec::Trait;
    const auto renameTarget = [this](const Targets& targets) {
        rename(targets.isFeature ? chosen_.placement().object : targets.objects.back());
    };
    commands.add({{{"edit.rename", Text::tr("Rename"), "F2", "",
                    Edits | NeedsTargets | InContextMenu | NotForFaces | TakesFeature | StartsSection, renameTarget}},
                  "edit.duplicate"});
    commands.add({{{.id = "feature.rename",
                    .text = Text::tr("Rename"),
                    .traits = Edits,
                    .run = just([this] { rename(chosen_.placement().object); }),
                    .isAvailable = [&chosen = chosen_] { return chosen.feature() != nullptr; }}},
                  "feature.suppress"});
    commands.add({{{"view.expandAll", Text::tr("Expand the Outliner"), "Ctrl+E", "", NeedsObjects | StartsSection,
                    just([this] { setAllExpanded(true); })},
                   {"view.collapseAll", Text::tr("Collapse the Outliner"), "Ctrl+Shift+E", "", NeedsObjects,
                    just([this] { setAllExpanded(false); })}},
                  "view.outliner"});
}

int OutlinerRows::indexOf(const OutlinerRow& row) const
{
    const auto found = std::ranges::find_if(
        rows_, [&](const OutlinerRow& each) { return each.item == row.item && each.isBundle == row.isBundle; });
    return found == rows_.end() ? -1 : int(found - rows_.begin());
}

int OutlinerRows::parentOf(int row) const
{
    int above = row;
    while (above >= 0 && rows_[above].depth >= rows_[row].depth)
        --above;
    return above;
}

std::vector<Item> OutlinerRows::itemsOf(const OutlinerRow& row) const
{
    const std::span<const ObjectId> members = folding_.membersOf(row);
    return members.empty() ? std::vector{row.item} : wholeItems({members.begin(), members.end()});
}

void OutlinerRows::setFilter(const QString& filter)
{
    if (filter == folding_.filter())
        return;
    folding_.setFilter(filter);
    layOut();
    emit filterChanged();
}

bool OutlinerRows::waitsForForm(Mode wanted, int row, const std::function<void(int)>& again)
{
    if (!idAt(row) || !queue_.isFormInTheWay(wanted))
        return false;
    // The form's feature adds a row, so this one must be found anew.
    queue_.run(wanted, tr("The outliner"), [this, again, meant = rows_[row]] {
        if (const auto found = std::ranges::find(rows_, meant); found != rows_.end())
            again(int(found - rows_.begin()));
    });
    return true;
}

void OutlinerRows::click(int row, int modifiers)
{
    if (waitsForForm(Mode::Selecting, row, [this, modifiers](int found) { click(found, modifiers); }))
        return;
    if (!idAt(row) || !mode_.allows(Mode::Selecting))
        return;
    if (featureAt(row)) {
        current_ = anchor_ = rows_[row];
        chosen_.choose(itemAt(row), rows_[row].feature);
        return;
    }
    if (!mode_.isToolOpen())
        chosen_.clear();
    const Qt::KeyboardModifiers held(modifiers);
    const bool keepsRest = held.testFlag(Qt::ControlModifier);
    const int anchor = held.testFlag(Qt::ShiftModifier) ? indexOf(anchor_) : -1;
    current_ = rows_[row];
    Selection& selection = workspace_.selection();
    if (anchor < 0) {
        anchor_ = current_;
        const Combine withRest = index(row).data(SelectedRole).toBool() ? Combine::Toggle : Combine::Add;
        selection.apply(keepsRest ? withRest : Combine::Replace, itemsOf(current_));
    } else {
        std::vector<Item> range;
        const int step = row < anchor ? -1 : 1;
        // An open bundle's members have rows of their own, which may lie beyond the range.
        for (int each = anchor; each != row + step; each += step)
            if (!rows_[each].isBundle || !folding_.isExpanded(rows_[each]) || row == anchor)
                std::ranges::move(itemsOf(rows_[each]), std::back_inserter(range));
        selection.apply(keepsRest ? Combine::Add : Combine::Replace, range);
    }
    refresh({CurrentRole});
}

bool OutlinerRows::pressKey(int key, int modifiers, int rowsPerPage)
{
    const int row = currentRow();
    const bool hasChildren = folding_.childCount(rowAt(row)) > 0;
    const bool isOpen = hasChildren && folding_.isExpanded(rowAt(row));
    const auto moveTo = [&](int target) {
        if (rows_.empty())
            return true;
        target = std::clamp(target, 0, rowCount() - 1);
        click(target, modifiers & Qt::ShiftModifier);
        emit scrollRequested(target);
        return true;
    };
    switch (key) {
    case Qt::Key_Up:
        return moveTo(row - 1);
    case Qt::Key_Down:
        return moveTo(row + 1);
    case Qt::Key_PageUp:
        return moveTo(row - rowsPerPage);
    case Qt::Key_PageDown:
        return moveTo(row + rowsPerPage);
    case Qt::Key_Home:
        return moveTo(0);
    case Qt::Key_End:
        return moveTo(rowCount());
    case Qt::Key_Left:
        if (isOpen)
            toggleExpanded(row);
        else if (row >= 0 && rows_[row].depth > 0)
            moveTo(parentOf(row));
        return true;
    case Qt::Key_Right:
        if (isOpen)
            moveTo(row + 1);
        else if (hasChildren)
            toggleExpanded(row);
        return true;
    case Qt::Key_Return:
    case Qt::Key_Enter:
        if (row < 0 || mode_.isToolOpen())
            return false;
        activate(row);
        return true;
    default:
        return false;
    }
}

void OutlinerRows::toggleExpanded(int row)
{
    folding_.setExpanded(rowAt(row), !folding_.isExpanded(rowAt(row)));
    layOut();
}

void OutlinerRows::setAllExpanded(bool expanded)
{
    folding_.setAllExpanded(expanded);
    layOut();
}

void OutlinerRows::rename(ObjectId id)
{
    if (!id || !mode_.admitsEdit(reports_))
        return;
    const Feature* feature = chosen_.placement().object == id ? chosen_.feature() : nullptr;
    renamingFeature_ = feature ? feature->id : FeatureId();
    reveal({id});
    if (rowOf({id}) < 0) {
        setFilter({});
        reveal({id});
    }
    renaming_ = id;
    refreshRows();
}

void OutlinerRows::activate(int row)
{
    if (waitsForForm(Mode::Editing, row, [this](int found) { activate(found); }))
        return;
    const Document& document = workspace_.document();
    const Item item = itemAt(row);
    const Guide* guide = guideOf(document, item.object);
    const Feature* feature =
        guide ? &document.definitionOf(document.object(item.object)).features.front() : featureAt(row);
    if (rowAt(row).isBundle) {
        toggleExpanded(row);
    } else if (!feature) {
        rename(item.object);
    } else if (guide && !guide->isPlane) {
        workspace_.selection().apply(Combine::Replace, item);
        sketchCommand_.trigger();
    } else if (mode_.allows(Mode::Editing) && hasForm(*feature->kind)) {
        queue_.run(
            Mode::Editing, nameOf(*feature), [this, item, id = feature->id] { reports_.advise(form_.edit(item, id)); },
            CommandQueue::Need::SketchLeft);
    }
}

void OutlinerRows::finishRenaming(const QString& name)
{
    const ObjectId id = std::exchange(renaming_, {});
    if (!name.trimmed().isEmpty() && renamingFeature_ && mode_.allows(Mode::Editing))
        reports_.reportFailure(renameFeature(workspace_, renamingFeature_, name.trimmed()));
    else if (!name.trimmed().isEmpty())
        tree_.setData(tree_.indexOf(id), name.trimmed(), Qt::EditRole);
    refreshRows();
}

void OutlinerRows::toggle(int row, OutlinerTree::Role role)
{
    if (idAt(row) && !waitsForForm(Mode::Editing, row, [this, role](int found) { toggle(found, role); }))
        tree_.change(hostsOf(itemsOf(rowAt(row))), !index(row).data(role).toBool(), role);
}

int OutlinerRows::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : int(rows_.size());
}

QVariant OutlinerRows::data(const QModelIndex& index, int role) const
{
    const OutlinerRow row = rowAt(index.row());
    if (!row.item.object)
        return {};
    if (row.feature)
        return featureData(index.row(), role);
    // A view may still ask about a row whose object has just gone.
    static const Object leaving;
    const Object* found = workspace_.document().find(row.item.object);
    const Object& object = found ? *found : leaving;
    switch (role) {
    case DepthRole:
        return row.depth;
    case ChildCountRole:
        return folding_.childCount(row);
    case ExpandedRole:
        return folding_.isExpanded(row);
    case CurrentRole:
        return row.item == current_.item && row.isBundle == current_.isBundle && !chosen_.feature();
    case RenamingRole:
        return !row.item.instance && !row.isBundle && row.item.object == renaming_ && !renamingFeature_;
    case FeatureRole:
        return false;
    case BundleRole:
        return row.isBundle;
    case FailedRole:
        return std::ranges::any_of(listedFeatures(workspace_.document(), object), &Feature::hasFailed);
    default:
        return row.isBundle ? bundleData(row, object, role) : objectData(row, object, role);
    }
}

QVariant OutlinerRows::objectData(const OutlinerRow& row, const Object& object, int role) const
{
    const Item& item = row.item;
    const QModelIndex source = tree_.indexOf(object.id);
    switch (role) {
    case Qt::DisplayRole:
        return item.instance ? tr("Instance %1").arg(*item.instance + 1) : object.name;
    case OutlinerTree::IconRole:
        return item.instance ? "box" : source.data(role).toString();
    case OutlinerTree::VisibleRole:
        return object.visible;
    case OutlinerTree::PickableRole:
        return object.pickable;
    case DetailRole:
        return item.instance ? QString() : folding_.equals().tagOf(object);
    case DimmedRole:
        return source.data(OutlinerTree::HiddenRole).toBool() || isolation_.leavesOut(object, item.instance) ||
               workspace_.isAwaited(object);
    case SelectedRole:
        return workspace_.selection().contains(item);
    case MarkedRole:
        return marks_.hasSelectedElement(item) ||
               (!item.instance && !folding_.isExpanded(row) && marks_.holdsSelection(object));
    default:
        return {};
    }
}

QVariant OutlinerRows::bundleData(const OutlinerRow& row, const Object& first, int role) const
{
    const std::span<const ObjectId> members = folding_.membersOf(row);
    const auto anyIs = [&](bool Properties::* flag) {
        return std::ranges::any_of(members, [&](ObjectId id) {
            const Object* member = workspace_.document().find(id);
            return member && member->*flag;
        });
    };
    switch (role) {
    case OutlinerTree::VisibleRole:
        return anyIs(&Properties::visible);
    case OutlinerTree::PickableRole:
        return anyIs(&Properties::pickable);
    case DetailRole:
        return QString(QStringLiteral("× ") + formatNumber(double(members.size())));
    case DimmedRole:
        return !anyIs(&Properties::visible) || workspace_.isAwaited(first) ||
               tree_.indexOf(first.parent).data(OutlinerTree::HiddenRole).toBool() ||
               isolation_.leavesOutAllLike(first);
    case SelectedRole:
        return std::ranges::all_of(members, [this](ObjectId id) { return workspace_.selection().contains({id}); });
    case MarkedRole:
        return !folding_.isExpanded(row) && marks_.holdsSelection(first, members);
    default:
        return objectData(row, first, role);
    }
}

const Feature* OutlinerRows::featureAt(int row) const
{
    const Object* part = workspace_.document().find(idAt(row));
    return part && !part->isGroup() && rows_[row].feature
               ? workspace_.document().definitionOf(*part).find(rows_[row].feature)
               : nullptr;
}

QVariant OutlinerRows::featureData(int row, int role) const
{
    // A view may still ask about a row whose feature has just gone.
    static const Feature leaving{.kind = &featureKinds().front()};
    const Feature& feature = featureAt(row) ? *featureAt(row) : leaving;
    switch (role) {
    case Qt::DisplayRole:
        return nameOf(feature);
    case OutlinerTree::IconRole:
        return feature.kind->icon;
    case DetailRole:
        return featureAt(row) ? mainValueOf(feature, workspace_.document().parameters(), preferences_.unit())
                              : QString();
    case DimmedRole:
        return !feature.isInForce() ||
               (featureAt(row) && isolation_.leavesOut(workspace_.document().object(idAt(row)), {}));
    case OutlinerTree::VisibleRole:
        return !feature.isSuppressed;
    case OutlinerTree::PickableRole:
    case FeatureRole:
        return true;
    case DepthRole:
        return rows_[row].depth;
    case ChildCountRole:
        return 0;
    case SelectedRole:
        return chosen_.is(idAt(row), feature.id) || (form_.isOpen() && form_.draft().feature == feature.id);
    case RenamingRole:
        return idAt(row) == renaming_ && feature.id == renamingFeature_;
    case FailedRole:
        return feature.hasFailed;
    default:
        return false;
    }
}

int OutlinerRows::currentRow() const
{
    const auto chosen = std::ranges::find_if(
        rows_, [this](const OutlinerRow& row) { return row.feature && chosen_.is(row.item.object, row.feature); });
    return chosen == rows_.end() ? indexOf(current_) : int(chosen - rows_.begin());
}

void OutlinerRows::followFeatures(const Document& before)
{
    const Document& after = workspace_.document();
    bool hasChanged = false;
    bool hasOtherRows = false;
    Document::diffDefinitions(before, after, [&](const Definition* from, const Definition* to) {
        hasChanged = true;
        hasOtherRows = hasOtherRows ||
                       (from && to ? !std::ranges::equal(from->features, to->features, {}, &Feature::id, &Feature::id)
                                   : to && to->features.size() > 1);
    });
    if (hasOtherRows && form_.isOpen() && form_.draft().placement.object) {
        folding_.setExpanded({{form_.draft().placement.object}}, true);
        folding_.expandAbove({form_.draft().placement.object});
    }
    if (hasOtherRows)
        layOut();
    else if (hasChanged)
        refreshRows();
    if (hasOtherRows && form_.isOpen())
        if (const auto row = std::ranges::find(rows_, form_.draft().feature, &OutlinerRow::feature); row != rows_.end())
            emit scrollRequested(int(row - rows_.begin()));
}

QHash<int, QByteArray> OutlinerRows::roleNames() const
{
    return {{Qt::DisplayRole, "name"},
            {OutlinerTree::VisibleRole, "shown"},
            {OutlinerTree::PickableRole, "pickable"},
            {DimmedRole, "dimmed"},
            {DetailRole, "detail"},
            {BundleRole, "isBundle"},
            {OutlinerTree::IconRole, "iconName"},
            {DepthRole, "depth"},
            {ChildCountRole, "childCount"},
            {ExpandedRole, "expanded"},
            {SelectedRole, "selected"},
            {MarkedRole, "marked"},
            {CurrentRole, "current"},
            {RenamingRole, "renaming"},
            {FeatureRole, "isFeature"},
            {FailedRole, "failed"}};
}

void OutlinerRows::startOver()
{
    folding_.startOver();
    layOut();
    emit filterChanged();
}

void OutlinerRows::layOut()
{
    std::vector<OutlinerRow> rows = folding_.rows();
    // Replacing only what differs keeps the view where it is scrolled to.
    const ListDifference change = differenceOf(rows_, rows);
    if (change.removed > 0) {
        beginRemoveRows({}, change.first, change.first + change.removed - 1);
        rows_.erase(rows_.begin() + change.first, rows_.begin() + change.first + change.removed);
        endRemoveRows();
    }
    if (change.inserted > 0) {
        beginInsertRows({}, change.first, change.first + change.inserted - 1);
        rows_ = std::move(rows);
        endInsertRows();
    }
    refreshRows();
}

/// The view reads again only the rows that it shows.
void OutlinerRows::refresh(const QList<int>& roles)
{
    if (!rows_.empty())
        emit dataChanged(index(0), index(rowCount() - 1), roles);
}

void OutlinerRows::dropSelection(int target, int where)
{
    if (!mode_.admitsEdit(reports_) || chosen_.feature())
        return;
    const Object& onto = workspace_.document().object(idAt(target));
    const bool goesInside = !onto.id || (where == 0 && onto.isGroup() && !rowAt(target).isBundle);
    const ObjectId parent = goesInside ? onto.id : onto.parent;
    const ObjectId before = goesInside ? ObjectId() : where < 0 ? onto.id : onto.next;
    folding_.setExpanded({{parent}}, true);
    reports_.reportFailure(reparentObjects(workspace_, workspace_.selection().hosts(), parent, before));
    layOut();
}

void OutlinerRows::reveal(const Item& item)
{
    current_ = anchor_ = {item};
    if (folding_.expandAbove(item))
        layOut();
    else
        refreshHighlights();
    if (const int row = rowOf(item); row >= 0)
        emit scrollRequested(row);
}

} // namespace scriber
