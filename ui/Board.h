#pragma once

#include "ui/BoardRows.h"
#include "ui/RecordList.h"

namespace scriber {

/// The property board: the selection's editable values. An entry applies to every selected object, as one undo step, or
/// is refused under its row.
class Board : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("")
    Q_PROPERTY(scriber::RecordList* rows READ rows CONSTANT)

public:
    explicit Board(Editor& editor);

    /// `heading`, `label`, `kind` ("text", "numbers", "swatch", "choice" or "buttons"), `values`, `unit`, `options`,
    /// `error`.
    [[nodiscard]] RecordList* rows() { return &records_; }
    Q_INVOKABLE void enter(int row, int column, const QString& text);
    Q_INVOKABLE void clearError();

private:
    void follow();
    void show();

    Editor& editor_;
    std::vector<BoardRow> rows_;
    RecordList records_{{"heading", "label", "kind", "values", "unit", "options", "error"}};
    std::pair<int, QString> error_;
    double alignOffset_ = 0;
};

} // namespace scriber
