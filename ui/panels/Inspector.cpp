#include "ui/panels/Inspector.h"

#include "ui/panels/FactSheet.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QPointer>

namespace scriber {

Inspector::Inspector(Workspace& workspace, const View& view, Reports& reports, const CurrentMode& mode,
                     const SelectionSummary& summary, const Gauge& gauge, Commands& commands)
    : workspace_(workspace),
      view_(view),
      reports_(reports),
      mode_(mode),
      summary_(summary),
      ruler_(workspace, view, mode, gauge)
{
    connect(&ruler_, &Ruler::changed, this, &Inspector::showFacts);
    connect(&workspace, &Workspace::documentChanged, this, [this] {
        totals_.reset();
        follow();
    });
    connect(&summary, &SelectionSummary::arrived, this, &Inspector::follow);
    connect(&workspace.selection(), &Selection::changed, this, &Inspector::follow);
    connect(&workspace.selection(), &Selection::modeChanged, this, &Inspector::modeChanged);
    connect(&view.preferences(), &Preferences::changed, this, &Inspector::follow);
    commands.add({{{"edit.copyFacts", Text::tr("Copy the Measurements"), "Ctrl+C", "copy",
                    CommandSpec::NeedsObjects | CommandSpec::StartsSection, just([this] { copyAll(); })}}});
    follow();
}

void Inspector::selectStep(int step)
{
    if (step >= 0 && std::size_t(step) < steps_.size() && workspace_.document().has(steps_[step]))
        workspace_.selection().apply(Combine::Replace, Item(steps_[step]));
}

void Inspector::copy(const QString& value)
{
    QGuiApplication::clipboard()->setText(value);
    reports_.notice(tr("Copied %1").arg(value));
}

void Inspector::copyAll()
{
    QString table;
    for (const RowPool::Record& record : facts_.records())
        table += record[1].toString() + u'\t' + record[2].toString() + u'\n';
    QGuiApplication::clipboard()->setText(table);
    reports_.notice(tr("Copied the measurements."));
}

void Inspector::setMode(int mode)
{
    Selection& selection = workspace_.selection();
    selection.setMode(SelectionMode(mode));
    if (selection.mode() != SelectionMode::Object || !mode_.allows(Mode::Selecting))
        return;
    std::vector<Item> bodies = selection.list();
    std::ranges::transform(bodies, bodies.begin(), &Item::host);
    selection.apply(Combine::Replace, bodies);
}

const Object* Inspector::lonePart() const
{
    const Object* object = summary_.loneObject();
    return object && !object->isGroup() ? object : nullptr;
}

void Inspector::follow()
{
    const Object* part = lonePart();
    const bool isAwaited = workspace_.isArriving() && (!part || workspace_.isAwaited(*part));
    unmeasured_ = isAwaited ? tr("Still opening…") : tr("Measuring…");
    showPath();
    showFacts();

    if (!part || isAwaited || mode_.isToolOpen() || workspace_.document().bodyOf(*part)->facts())
        return;
    const BodyPtr body = workspace_.document().bodyOf(*part);
    workspace_.measurer().measure({body}, [self = QPointer(this), body](const Result<>& measured) {
        const Object* shown = self ? self->lonePart() : nullptr;
        if (!shown || self->workspace_.document().bodyOf(*shown) != body)
            return;
        if (!measured) {
            self->unmeasured_ = tr("Not measured");
            self->reports_.reportFailure(measured);
        }
        self->showFacts();
    });
}

void Inspector::showPath()
{
    steps_.clear();
    QList<RowPool::Record> records;
    if (const std::optional<Census>& census = summary_.census()) {
        for (const auto& [item, label] : census->path) {
            steps_.push_back(item);
            records.append({label});
        }
    }
    if (workspace_.selection().items().size() > 1)
        records.append({summary_.text()});
    path_.setRecords(records);
}

std::vector<FactSection> Inspector::sections()
{
    const std::size_t count = workspace_.selection().items().size();
    if (count == 0 && workspace_.isArriving())
        return {{tr("Document"), {{tr("Totals"), unmeasured_}}}};
    if (count == 0) {
        if (!totals_)
            totals_ = totalsOf(workspace_.document());
        return {documentFacts(*totals_)};
    }
    // What was asked comes first: of one item its own facts, and of several their distance and totals.
    std::vector<FactSection> all = selectionFacts(workspace_, summary_, ruler_.wall(), unmeasured_, view_.unit());
    const std::vector<FactSection> measured = ruler_.sections();
    all.insert(count > 1 ? all.begin() : all.end(), measured.begin(), measured.end());
    return all;
}

void Inspector::showFacts()
{
    QList<RowPool::Record> records;
    for (const FactSection& section : sections()) {
        QString heading = section.heading;
        for (const auto& [label, value] : section.rows)
            records.append({std::exchange(heading, {}), label, value});
    }
    if (const auto& clip = workspace_.presentation().clip) {
        const std::vector<Clip>& clips = workspace_.document().clips();
        records.append(
            {QString(), Text::tr("Clip"),
             tr("%1 (%2 of %3)").arg(clips[*clip].name, QString::number(*clip + 1), QString::number(clips.size()))});
    }
    facts_.setRecords(records);
}

} // namespace scriber
