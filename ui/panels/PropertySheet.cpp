#include "ui/panels/PropertySheet.h"
#include "ui/panels/FormRows.h"
#include "ui/panels/HistoryRows.h"
#include "ui/panels/SectionRows.h"
#include "ui/panels/SketchRows.h"
#include "ui/sketch/PlaneChooser.h"

#include <QPointer>

namespace scriber {
namespace {

/// A delegate serves again for a row that has the same label and the same controls.
QString shapeOfRow(const RowPool::Record& row)
{
    const auto countOf = [](const QVariant& list) { return QString::number(list.toStringList().size()); };
    return QStringList{row[1].toString(), row[2].toString(), countOf(row[3]), countOf(row[5])}.join(u'\n');
}

} // namespace

PropertySheet::PropertySheet(Workspace& workspace, View& view, Reports& reports, const CurrentMode& mode,
                             FeatureForm& form, const ChosenFeature& chosen, const SelectionSummary& summary,
                             ToolStack& tools, const Commands& commands)
    : workspace_(workspace),
      view_(view),
      reports_(reports),
      mode_(mode),
      form_(form),
      chosen_(chosen),
      summary_(summary),
      tools_(tools),
      commands_(commands),
      records_({"heading", "label", "kind", "values", "unit", "options", "error", "placeholder", "isReadOnly"},
               shapeOfRow)
{
    state_.focusField = [this](const QString& label) {
        emit focusWanted(int(std::ranges::find(rows_, label, &PropertyRow::label) - rows_.begin()));
    };
    connect(&summary, &SelectionSummary::arrived, this, &PropertySheet::follow);
    connect(&form, &FeatureForm::changed, this, &PropertySheet::follow);
    connect(&commands.sketcher(), &sketching::Sketcher::sketchChanged, this, &PropertySheet::follow);
    connect(&chosen, &ChosenFeature::changed, this, &PropertySheet::follow);
    connect(&view, &View::sectionChanged, this, &PropertySheet::follow);
    connect(&form, &FeatureForm::focusWanted, this, [this] {
        const auto first = std::ranges::find_if(
            rows_, [wanted = form_.isOpen() ? form_.draft().focus : QString()](const PropertyRow& row) {
                return row.kind == PropertyRow::Numbers && (wanted.isEmpty() || row.label == wanted);
            });
        if (first != rows_.end())
            emit focusWanted(int(first - rows_.begin()));
    });
    connect(&workspace, &Workspace::documentChanged, this, [this] {
        // An open sketch has yet to take in its own edit, and says when it has.
        if (!commands_.sketcher().isOpen())
            follow();
    });
    connect(&workspace.selection(), &Selection::changed, this, &PropertySheet::follow);
    const auto changeSubject = [this] {
        if (!isForm_)
            emit subjectChanged();
    };
    connect(&workspace.selection(), &Selection::changed, this, changeSubject);
    connect(&chosen, &ChosenFeature::changed, this, changeSubject);
    connect(&view.preferences(), &Preferences::changed, this, &PropertySheet::follow);
    follow();
}

void PropertySheet::enter(int row, int column, const QString& text)
{
    if (row < 0 || std::size_t(row) >= rows_.size() || !rows_[row].enter)
        return;
    if (rows_[row].kind != PropertyRow::Fold && (isForm_ ? mode_.isLocked() : !mode_.admitsEdit(reports_)))
        return;
    const auto enterInRow = rows_[row].enter; // The edit replaces the rows.
    enterInRow(column, text,
               [self = QPointer(this), row, revision = workspace_.selection().revision()](const Result<>& outcome) {
                   if (self && outcome) {
                       self->follow();
                   } else if (self && revision == self->workspace_.selection().revision()) {
                       self->error_ = {row, outcome.error()};
                       self->show();
                   } else if (self) {
                       self->reports_.reportFailure(outcome);
                   }
               });
}

void PropertySheet::clearError()
{
    error_ = {};
    show();
}

PropertyRows PropertySheet::rowsOfSelection()
{
    PropertyRows rows;
    const auto add = [&rows](PropertyRows more) { std::ranges::move(more, std::back_inserter(rows)); };
    if (const Feature* feature = chosen_.feature()) {
        add(chosenFeatureRows(workspace_, view_.unit(), commands_, *feature));
    } else {
        add(makerRows(workspace_, reports_, form_));
        add(objectRows(workspace_, summary_, view_.unit(), state_));
    }
    // Rows before the first heading belong to the facts above them.
    const PropertyRows section = sectionRows(workspace_, view_);
    rows.insert(std::ranges::find_if(rows, [](const PropertyRow& row) { return !row.heading.isEmpty(); }),
                section.begin(), section.end());
    return rows;
}

void PropertySheet::follow()
{
    const sketching::Sketcher& sketcher = commands_.sketcher();
    const bool isOfSketch =
        workspace_.selection().isEmpty() && (workspace_.document().find(sketcher.id()) || sketcher.chooser().isArmed());
    rows_ = form_.isOpen() ? formRows(workspace_, form_, tools_, view_.unit(), screwChoice_)
            : isOfSketch   ? sketching::sketchRows(workspace_, commands_)
                           : rowsOfSelection();
    if (const bool isForm = form_.isOpen() || isOfSketch; std::exchange(isForm_, isForm) != isForm)
        emit isFormChanged();
    if (const bool isOfFeature = chosen_.feature() != nullptr; std::exchange(comesFirst_, isOfFeature) != isOfFeature)
        emit comesFirstChanged();
    clearError();
}

void PropertySheet::show()
{
    static constexpr std::array kinds{"text", "numbers", "swatch", "choice", "buttons",
                                      "note", "list",    "fold",   "adder",  "entry"};
    QList<RowPool::Record> records;
    for (const PropertyRow& row : rows_)
        records.append({row.heading, row.label, QString(kinds[row.kind]), row.values, row.unit, row.options,
                        error_.first == records.size() ? error_.second : row.error, row.placeholder, !row.enter});
    records_.setRecords(records);
}

} // namespace scriber
