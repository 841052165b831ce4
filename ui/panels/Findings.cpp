#include "ui/panels/Findings.h"

#include "model/workspace/Slots.h"
#include "ui/support/Format.h"

#include <QPointer>
#include <QTimer>

namespace scriber {
namespace {

QString adviceForIgnoring()
{
    return Text::tr("Select a group or a pattern. Checks then leave out the pairs of parts within it.");
}

std::optional<std::vector<Item>> remainingOf(const Document& document, std::optional<std::vector<Item>> items)
{
    if (items)
        std::erase_if(*items, [&](const Item& item) { return !document.has(item); });
    return items;
}

QString titleOfCheck(QString title, std::size_t undecided, bool isOfSelection)
{
    if (undecided > 0)
        title += Findings::tr(", %1 undecided").arg(undecided);
    return isOfSelection ? title + Findings::tr(" in the selection") : title;
}

} // namespace

/// Lists what a check finds as it comes. Rows are only added meanwhile, so that none moves from under the pointer.
template <class Finding>
class Findings::RunningCheck : public std::enable_shared_from_this<RunningCheck<Finding>> {
public:
    using List = std::vector<Finding>;

    /// `list` is the one that it fills.
    RunningCheck(Findings& owner, Content content, List Content::* list, std::function<QString(const List&)> titleOf)
        : owner_(&owner), content_(std::move(content)), list_(list), titleOf_(std::move(titleOf))
    {
        content_.stamp = owner.workspace_.history().stamp();
        owner.dropCheck();
        owner.checkIsDropped_ = isDropped_;
    }

    [[nodiscard]] PairScope scopeOf(const std::optional<std::vector<Item>>& items) const
    {
        return {items, owner_->ignoredWithin_, isDropped_};
    }

    OnFound<Finding> onFound()
    {
        return [self = this->shared_from_this()](const List& more) {
            // A check that ends sooner shows only its result.
            constexpr std::chrono::milliseconds gathering(400);
            if (self->owner_ && self->waiting_.empty())
                QTimer::singleShot(gathering, self->owner_.data(), [self] {
                    if (!self->waiting_.empty() && !*self->isDropped_)
                        self->showWaiting(Findings::tr("%1 so far"));
                });
            self->waiting_.insert(self->waiting_.end(), more.begin(), more.end());
        };
    }

    Done<List> onEnd()
    {
        return [self = this->shared_from_this()](const Result<List>& all) {
            if (!self->owner_ || *self->isDropped_)
                return;
            if (all)
                self->showAll(*all);
            else if (self->hasOpened_ || !self->waiting_.empty())
                self->showWaiting(Findings::tr("%1 before the check stopped"));
            self->owner_->reports_.reportFailure(all.map([](const List&) {}));
        };
    }

private:
    void showWaiting(const QString& wording)
    {
        const List more = std::exchange(waiting_, {});
        const bool opens = !std::exchange(hasOpened_, true);
        Content& shown = opens ? content_ : owner_->content_;
        (shown.*list_).insert((shown.*list_).end(), more.begin(), more.end());
        shown.title = wording.arg(titleOf_(shown.*list_));
        if (opens)
            owner_->open(content_);
        else
            emit owner_->changed();
    }

    void showAll(const List& all)
    {
        waiting_.clear();
        content_.*list_ = all;
        content_.title = titleOf_(all);
        if (!hasOpened_) {
            owner_->open(content_);
            return;
        }
        if (std::optional<std::size_t>& current = owner_->current_) {
            const auto partsOf = [](const Finding& each) { return std::tie(each.a, each.b); };
            current = std::ranges::find(all, partsOf((owner_->content_.*list_)[*current]), partsOf) - all.begin();
        }
        owner_->content_ = content_;
        emit owner_->changed();
    }

    QPointer<Findings> owner_;
    Content content_;
    List Content::* list_;
    std::function<QString(const List&)> titleOf_;
    List waiting_;
    bool hasOpened_ = false;
    std::shared_ptr<std::atomic<bool>> isDropped_ = std::make_shared<std::atomic<bool>>(false);
};

Findings::Findings(Workspace& workspace, View& view, Reports& reports, Spotlight& spotlight, Player& player,
                   Commands& commands)
    : workspace_(workspace), view_(view), reports_(reports), spotlight_(spotlight), player_(player), equals_(workspace)
{
    using enum CommandSpec::Trait;
    commands.add(
        {{{"inspect.clashes", Text::tr("Check for Clashes"), "", "",
           Selects | NeedsObjects | NeedsWhole | StartsSection, just([this] { checkClashes(itemsToCheck()); })},
          {"inspect.clearances", Text::tr("Check Clearances"), "", "clearance", Selects | NeedsObjects | NeedsWhole,
           just([this] { askForGap(); })},
          {.id = "inspect.ignoreWithin",
           .text = Text::tr("Ignore Pairs Within"),
           .icon = "ignore",
           .traits = NeedsTargets | InContextMenu | NotForFaces,
           .run = [this](const Targets& targets) { ignoreWithin(targets.objects); },
           .suits =
               [this](const Targets& targets) {
                   return !targets.objects.empty() && holdsPairs(workspace_.document().object(targets.objects.back()));
               },
           .advice = adviceForIgnoring()},
          {"inspect.parts", Text::tr("Parts List"), "", "", Selects | NeedsObjects | NeedsWhole,
           just([this] { showPartsList(); })}},
         "inspect.csv"});
    connect(&workspace, &Workspace::documentChanged, this, [this] { equals_.forget(); });
    connect(&workspace, &Workspace::documentReplaced, this, [this] {
        ignoredWithin_.clear();
        show({});
    });
    connect(&workspace.selection(), &Selection::changed, this, [this] {
        if (std::exchange(current_, std::nullopt))
            emit changed();
    });
}

void Findings::dropCheck()
{
    if (checkIsDropped_)
        *checkIsDropped_ = true;
}

void Findings::show(Content content)
{
    dropCheck();
    open(std::move(content));
}

void Findings::open(Content content)
{
    content_ = std::move(content);
    current_.reset();
    spotlight_.showOverlap({});
    emit changed();
    if (!content_.title.isEmpty())
        emit opened();
}

std::optional<std::vector<Item>> Findings::itemsToCheck() const
{
    const std::vector<Item> selected = workspace_.selection().list();
    // Looking at a finding selects its pair, and a new check is not meant for that pair alone.
    const bool isOfSelection = slotsUnder(workspace_, selected).size() > 1 && (!current_ || !content_.checkAgain);
    return isOfSelection ? std::optional(selected) : std::nullopt;
}

void Findings::checkClashes(const std::optional<std::vector<Item>>& items)
{
    const auto titleOf = [items](const std::vector<Clash>& clashes) {
        const auto decided =
            std::size_t(std::ranges::count_if(clashes, [](const Clash& each) { return each.volume.has_value(); }));
        const QString title = decided == 0 ? tr("No clashes") : formatCount(decided, tr("clash"), tr("clashes"));
        return titleOfCheck(title, clashes.size() - decided, items.has_value());
    };
    const auto again = [this, items] { checkClashes(remainingOf(workspace_.document(), items)); };
    const auto check =
        std::make_shared<RunningCheck<Clash>>(*this, Content{.checkAgain = again}, &Content::clashes, titleOf);
    findClashes(workspace_, check->scopeOf(items), check->onEnd(), check->onFound());
}

void Findings::askForGap()
{
    const std::optional<std::vector<Item>> items = itemsToCheck();
    show({.title = titleOfCheck(tr("Clearances"), 0, items.has_value()),
          .stamp = workspace_.history().stamp(),
          .checkAtGap = [this, items] { checkClearances(items); }});
    emit gapWanted();
    reports_.notice(tr("Type the gap and press Enter, to list the pairs of parts that are nearer."));
}

ExtraRow Findings::gapRow()
{
    const auto enter = [this](const QString& text) {
        const Result<double> typed = view_.unit().parse(text, workspace_.document().parameters());
        reports_.reportFailure(typed.and_then(checkedGap).map([this](double wanted) {
            gap_ = wanted;
            emit changed();
            if (const std::function<void()> check = content_.checkAtGap)
                check();
        }));
    };
    return {.name = view_.unit().shown(gap()) + u' ' + view_.unit().symbol,
            .detail = tr("the gap"),
            .icon = "measure",
            .click = [this](Combine) { emit gapWanted(); },
            .rename = enter};
}

void Findings::checkClearances(const std::optional<std::vector<Item>>& items)
{
    const auto titleOf = [this, items, gap = gap()](const std::vector<Clearance>& found) {
        const auto decided =
            std::size_t(std::ranges::count_if(found, [](const Clearance& each) { return each.gap.has_value(); }));
        const QString pairs = decided == 0 ? tr("No pairs") : formatCount(decided, tr("pair"), tr("pairs"));
        const QString title = tr("%1 nearer than %2").arg(pairs, view_.unit().length(gap));
        return titleOfCheck(title, found.size() - decided, items.has_value());
    };
    const auto again = [this, items] { checkClearances(items); };
    const auto check = std::make_shared<RunningCheck<Clearance>>(
        *this, Content{.checkAgain = again, .checkAtGap = again}, &Content::clearances, titleOf);
    findClearances(workspace_, check->scopeOf(remainingOf(workspace_.document(), items)), gap(), check->onEnd(),
                   check->onFound());
}

void Findings::ignoreWithin(const std::vector<ObjectId>& objects)
{
    if (!std::ranges::all_of(objects, [this](ObjectId id) { return holdsPairs(workspace_.document().object(id)); })) {
        reports_.notice(adviceForIgnoring());
        return;
    }
    for (const ObjectId id : objects)
        if (std::ranges::count(ignoredWithin_, id) == 0)
            ignoredWithin_.push_back(id);
    // The next check would otherwise be of these groups alone.
    workspace_.selection().clear();
    followIgnored();
}

void Findings::followIgnored()
{
    emit changed();
    if (const std::function<void()> again = content_.checkAgain)
        again();
}

std::vector<ExtraRow> Findings::ignoredRows()
{
    std::vector<ExtraRow> rows;
    for (const ObjectId id : ignoredWithin_)
        if (const Object* holder = workspace_.document().find(id))
            rows.push_back(
                {.name = holder->name,
                 .icon = "ignore",
                 .click = [this, id](Combine combine) { selectRemaining(workspace_, reports_, {{id}}, combine); },
                 .remove =
                     [this, id] {
                         std::erase(ignoredWithin_, id);
                         followIgnored();
                     }});
    if (!rows.empty())
        rows.insert(rows.begin(), {tr("Pairs ignored within")});
    return rows;
}

void Findings::showPartsList()
{
    listParts(workspace_, [self = QPointer(this)](const Result<std::vector<PartsLine>>& lines) {
        if (self)
            self->reports_.reportFailure(lines.map([&](const std::vector<PartsLine>& all) {
                self->show({.title = tr("Parts list"), .stamp = self->workspace_.history().stamp(), .partsLines = all});
            }));
    });
}

void Findings::showImport(const OpenReport& report)
{
    if (!report.warnings.empty())
        show({.title = tr("Import report"), .stamp = workspace_.history().stamp(), .imported = report});
}

QString Findings::nameOfPart(const Item& item) const
{
    const Document& document = workspace_.document();
    const Object* part = document.find(item.object);
    if (!part)
        return tr("(deleted)");
    const auto tagged = [this](const Object& object) { return (object.name + u' ' + equals_.tagOf(object)).trimmed(); };
    QString name = tagged(*part);
    if (item.instance)
        name = tr("%1, instance %2").arg(name, QString::number(*item.instance + 1));
    // A part that is alone in its group is often called only "SOLID" or "Body1", and the group says what it is.
    const Object* group = part->previous || part->next ? nullptr : document.find(part->parent);
    return group ? tagged(*group) + QStringLiteral(" › ") + name : name;
}

std::vector<ExtraRow> Findings::rows()
{
    std::vector<ExtraRow> rows = ignoredRows();
    if (content_.title.isEmpty())
        return rows;
    rows.push_back({.name = content_.title, .detail = isUpToDate() ? QString() : tr("edited since"), .remove = [this] {
                        show({});
                    }});
    if (content_.checkAtGap)
        rows.push_back(gapRow());
    for (std::size_t index = 0; index < content_.clearances.size(); ++index) {
        const auto& [a, b, gap] = content_.clearances[index];
        rows.push_back({.name = nameOfPart(a),
                        .detail = !gap                 ? tr("undecided")
                                  : gap->distance == 0 ? tr("touch or overlap")
                                                       : view_.unit().length(gap->distance),
                        .icon = gap ? "clearance" : "warning",
                        .isCurrent = current_ == index,
                        .click = [this, index](Combine) { lookAtClearance(index); },
                        .secondName = nameOfPart(b)});
    }
    for (std::size_t index = 0; index < content_.clashes.size(); ++index) {
        const Clash& clash = content_.clashes[index];
        rows.push_back({.name = nameOfPart(clash.a),
                        .detail = clash.volume ? view_.unit().volume(*clash.volume) : tr("undecided"),
                        .icon = clash.volume ? "intersect" : "warning",
                        .isCurrent = current_ == index,
                        .click = [this, index](Combine) { lookAtClash(index); },
                        .secondName = nameOfPart(clash.b)});
    }
    for (std::size_t index = 0; index < content_.partsLines.size(); ++index) {
        const PartsLine& line = content_.partsLines[index];
        // Several lines can be gathered with Shift, so each is marked by what is selected.
        const bool isCurrent = current_ && std::ranges::any_of(line.items, [this](const Item& item) {
                                   return workspace_.selection().contains(item);
                               });
        if (const auto left =
                std::ranges::count_if(line.items, [this](const Item& item) { return workspace_.document().has(item); }))
            rows.push_back({line.name, formatNumber(double(left)), "box", isCurrent, [this, index](Combine combine) {
                                select(index, content_.partsLines[index].items, combine);
                            }});
    }
    for (std::size_t index = 0; index < content_.imported.subjects.size(); ++index)
        rows.push_back({content_.imported.warnings[qsizetype(index)],
                        {},
                        "warning",
                        current_ == index,
                        [this, index](Combine combine) { lookAtWarning(index, combine); }});
    return rows;
}

void Findings::select(std::size_t index, const std::vector<Item>& items, Combine combine)
{
    selectRemaining(workspace_, reports_, items, combine);
    current_ = index;
    emit changed();
}

void Findings::lookAtClash(std::size_t index)
{
    const Clash clash = content_.clashes[index];
    player_.leave();
    select(index, {clash.a, clash.b}, Combine::Replace);
    view_.frame(workspace_.selection().list());
    if (!clash.doubt.isEmpty())
        reports_.notice(clash.doubt);
    else if (isUpToDate())
        spotlight_.showOverlap(clash.overlap);
}

/// The ruler draws the gap, as it does between any two selected parts.
void Findings::lookAtClearance(std::size_t index)
{
    const Clearance clearance = content_.clearances[index];
    player_.leave();
    select(index, {clearance.a, clearance.b}, Combine::Replace);
    view_.frame(workspace_.selection().list());
    if (!clearance.gap)
        reports_.notice(clearance.gap.error());
}

/// A row has no room for a whole sentence, so the banner shows it too.
void Findings::lookAtWarning(std::size_t index, Combine combine)
{
    reports_.report(Severity::Warning, content_.imported.warnings[qsizetype(index)]);
    if (content_.imported.subjects[index].empty())
        return;
    select(index, content_.imported.subjects[index], combine);
    view_.frame(workspace_.selection().list());
}

} // namespace scriber
