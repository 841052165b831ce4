#pragma once

#include "model/inspect/Clashes.h"
#include "model/inspect/Clearances.h"
#include "model/inspect/PartsList.h"
#include "ui/commands/Commands.h"
#include "ui/panels/EqualRows.h"
#include "ui/panels/ExtraRow.h"

namespace scriber {

/// The result of the last check for clashes or clearances, parts list or import, as rows that select what they are
/// about.
class Findings : public QObject {
    Q_OBJECT

public:
    Findings(Workspace& workspace, View& view, Reports& reports, Spotlight& spotlight, Player& player,
             Commands& commands);

    /// Does nothing unless the import had warnings.
    void showImport(const OpenReport& report);
    /// The groups whose inner pairs are ignored, and the findings, each under a heading if there are any.
    [[nodiscard]] std::vector<ExtraRow> rows();

signals:
    void changed();
    /// After `changed`, when there is a new list.
    void opened();
    /// The user is to type in the first row of the findings.
    void gapWanted();

private:
    /// At most one of its lists has anything.
    struct Content {
        QString title;
        std::uint64_t stamp = 0; ///< Of the history, when it was found.
        std::vector<Clash> clashes;
        std::vector<PartsLine> partsLines;
        OpenReport imported;
        std::vector<Clearance> clearances;
        std::function<void()> checkAgain; ///< For when other pairs are to be ignored.
        std::function<void()> checkAtGap; ///< Of clearances, for when a gap has been typed.
    };

    template <class Finding>
    class RunningCheck;

    [[nodiscard]] std::optional<std::vector<Item>> itemsToCheck() const;
    void checkClashes(const std::optional<std::vector<Item>>& items);
    void askForGap();
    [[nodiscard]] double gap() const { return gap_.value_or(view_.unit().suggestionScale); }
    [[nodiscard]] ExtraRow gapRow();
    void checkClearances(const std::optional<std::vector<Item>>& items);
    void ignoreWithin(const std::vector<ObjectId>& objects);
    void followIgnored();
    [[nodiscard]] std::vector<ExtraRow> ignoredRows();
    void showPartsList();
    /// It ends a check that is still running, since only one list is shown.
    void show(Content content);
    void open(Content content);
    void dropCheck();
    void select(std::size_t index, const std::vector<Item>& items, Combine combine);
    void lookAtClash(std::size_t index);
    void lookAtClearance(std::size_t index);
    void lookAtWarning(std::size_t index, Combine combine);
    [[nodiscard]] QString nameOfPart(const Item& item) const;
    [[nodiscard]] bool isUpToDate() const { return content_.stamp == workspace_.history().stamp(); }

    Workspace& workspace_;
    View& view_;
    Reports& reports_;
    Spotlight& spotlight_;
    Player& player_;
    EqualRows equals_;
    Content content_;
    std::shared_ptr<std::atomic<bool>> checkIsDropped_; ///< Of the latest check.
    std::vector<ObjectId> ignoredWithin_;
    std::optional<double> gap_;          ///< The last that was typed.
    std::optional<std::size_t> current_; ///< The finding that was clicked, until the selection changes.
};

} // namespace scriber
