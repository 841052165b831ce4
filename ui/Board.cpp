#include "ui/Board.h"

#include <QPointer>

namespace scriber {

Board::Board(Editor& editor) : editor_(editor)
{
    connect(&editor.workspace, &Workspace::documentChanged, this, &Board::follow);
    connect(&editor.workspace.selection(), &Selection::changed, this, &Board::follow);
    follow();
}

void Board::enter(int row, int column, const QString& text)
{
    if (row < 0 || std::size_t(row) >= rows_.size() || !editor_.mayEdit())
        return;
    const auto enterInRow = rows_[row].enter; // The edit replaces the rows.
    enterInRow(
        column, text,
        [self = QPointer(this), row, revision = editor_.workspace.selection().revision()](const Result<>& outcome) {
            if (self && outcome) {
                self->follow();
            } else if (self && revision == self->editor_.workspace.selection().revision()) {
                self->error_ = {row, outcome.error()};
                self->show();
            } else if (self) {
                self->editor_.reportingFailure()(outcome);
            }
        });
}

void Board::clearError()
{
    error_ = {};
    show();
}

void Board::follow()
{
    rows_ = boardRows(editor_, alignOffset_);
    clearError();
}

void Board::show()
{
    static constexpr std::array kinds{"text", "numbers", "swatch", "choice", "buttons"};
    QList<RecordList::Record> records;
    for (const BoardRow& row : rows_)
        records.append({row.heading, row.label, QString(kinds[row.kind]), row.values, row.unit, row.options,
                        error_.first == records.size() ? error_.second : QString()});
    records_.setRecords(records);
}

} // namespace scriber
