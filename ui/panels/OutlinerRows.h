#pragma once

#include "model/workspace/Workspace.h"
#include "ui/commands/Commands.h"
#include "ui/editor/ChosenFeature.h"
#include "ui/panels/OutlinerFolding.h"
#include "ui/panels/OutlinerMarks.h"
#include "ui/support/Mode.h"
#include "ui/support/Reports.h"
#include "ui/tools/FeatureForm.h"
#include "ui/tools/Gestures.h"

#include <QtQmlIntegration>

namespace scriber {

/// The rows of an `OutlinerFolding` as a list, with the selection as roles, and what the mouse and keys do to them.
/// A `ListView` over this stays quick at 100,000 rows, where Qt's `TreeView` and `ItemSelectionModel` hang.
class OutlinerRows : public QAbstractListModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("")
    Q_PROPERTY(QString filter READ filter WRITE setFilter NOTIFY filterChanged)

public:
    enum Role : std::uint16_t {
        DepthRole = OutlinerTree::FirstFreeRole,
        ChildCountRole,
        ExpandedRole,
        SelectedRole,
        MarkedRole, ///< One of its faces is selected, or something that it folds away.
        CurrentRole,
        RenamingRole,
        FeatureRole, ///< Whether the row is a feature of its part.
        FailedRole,  ///< The feature has failed, or one of the part's.
        DetailRole,  ///< A feature's main value, a bundle's count, or what tells equal rows apart.
        DimmedRole,  ///< It is hidden, not in force, yet to arrive, or left out by an isolation.
        BundleRole,  ///< Whether it stands for equal rows.
    };

    OutlinerRows(Workspace& workspace, const Preferences& preferences, Reports& reports, const CurrentMode& mode,
                 ChosenFeature& chosen, FeatureForm& form, const Gestures& gestures, Commands& commands);

    [[nodiscard]] OutlinerTree& tree() { return tree_; }
    /// An object, or one of a pattern's instances, which are listed under it.
    [[nodiscard]] Item itemAt(int row) const { return rowAt(row).item; }
    [[nodiscard]] ObjectId idAt(int row) const { return itemAt(row).object; }
    /// -1 if it is not shown.
    [[nodiscard]] int rowOf(const Item& item) const { return indexOf({item}); }

    [[nodiscard]] QString filter() const { return folding_.filter(); }
    void setFilter(const QString& filter);

    Q_INVOKABLE void click(int row, int modifiers);
    /// Arrows, Home, End and the page keys, as in any tree, and Enter for a double-click. Returns whether the key was
    /// one of them.
    Q_INVOKABLE bool pressKey(int key, int modifiers, int rowsPerPage);
    Q_INVOKABLE void toggleExpanded(int row);
    Q_INVOKABLE void toggleVisible(int row) { toggle(row, OutlinerTree::VisibleRole); }
    Q_INVOKABLE void togglePickable(int row) { toggle(row, OutlinerTree::PickableRole); }

    /// A double-click: it edits a feature, unfolds a bundle, and renames anything else.
    Q_INVOKABLE void activate(int row);
    /// An empty name keeps the old one.
    Q_INVOKABLE void finishRenaming(const QString& name);
    /// Moves the selected objects to the row `target`: into it if `where` is 0, else ahead of it (-1) or after it (1).
    /// Past the last row is the end of the top level.
    Q_INVOKABLE void dropSelection(int target, int where);
    void setAllExpanded(bool expanded);

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QHash<int, QByteArray> roleNames() const override;

signals:
    void filterChanged();
    void scrollRequested(int row);

private:
    void addCommands(Commands& commands);
    /// If a form is in the way, it is accepted first, and `again` is then called with the row.
    bool waitsForForm(Mode wanted, int row, const std::function<void(int)>& again);
    void startOver();
    void layOut();
    void followFeatures(const Document& before);
    [[nodiscard]] OutlinerRow rowAt(int row) const { return row >= 0 && row < rowCount() ? rows_[row] : OutlinerRow(); }
    /// Whatever its depth is now. For a feature's row it finds the part's.
    [[nodiscard]] int indexOf(const OutlinerRow& row) const;
    [[nodiscard]] int parentOf(int row) const;
    /// What a click on it selects.
    [[nodiscard]] std::vector<Item> itemsOf(const OutlinerRow& row) const;
    [[nodiscard]] QVariant objectData(const OutlinerRow& row, const Object& object, int role) const;
    [[nodiscard]] QVariant bundleData(const OutlinerRow& row, const Object& first, int role) const;
    [[nodiscard]] const Feature* featureAt(int row) const;
    [[nodiscard]] QVariant featureData(int row, int role) const;
    [[nodiscard]] int currentRow() const;
    /// With no roles, all of them.
    void refresh(const QList<int>& roles);
    void refreshRows() { refresh({}); }
    void refreshHighlights() { refresh({SelectedRole, MarkedRole, CurrentRole}); }
    void reveal(const Item& item);
    void rename(ObjectId id);
    void toggle(int row, OutlinerTree::Role role);

    Workspace& workspace_;
    const Preferences& preferences_;
    Reports& reports_;
    const CurrentMode& mode_;
    ChosenFeature& chosen_;
    FeatureForm& form_;
    CommandQueue& queue_;
    Command& sketchCommand_;
    OutlinerTree tree_;
    OutlinerFolding folding_;
    std::vector<OutlinerRow> rows_;
    SelectionMarks marks_;
    IsolationMarks isolation_;
    OutlinerRow current_;
    OutlinerRow anchor_; ///< Where a Shift range starts.
    ObjectId renaming_;
    FeatureId renamingFeature_;
};

} // namespace scriber
