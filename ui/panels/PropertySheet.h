#pragma once

#include "model/workspace/Workspace.h"
#include "ui/commands/Commands.h"
#include "ui/editor/ChosenFeature.h"
#include "ui/panels/ObjectRows.h"
#include "ui/panels/ScrewRows.h"
#include "ui/support/Mode.h"
#include "ui/support/Reports.h"
#include "ui/support/RowPool.h"
#include "ui/tools/FeatureForm.h"
#include "ui/tools/ToolStack.h"
#include "ui/view/View.h"

namespace scriber {

/// The selection's editable values. An entry applies to every selected object, as one undo step, or
/// is refused under its row.
class PropertySheet : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("")
    Q_PROPERTY(scriber::RowPool* rows READ rows CONSTANT)
    /// Whether the rows are a feature's form or a sketch's, whose fields take effect as they are typed in.
    Q_PROPERTY(bool isForm READ isForm NOTIFY isFormChanged)
    /// Whether the rows are those of a chosen feature, and so come before the facts of its faces.
    Q_PROPERTY(bool comesFirst READ comesFirst NOTIFY comesFirstChanged)

public:
    PropertySheet(Workspace& workspace, View& view, Reports& reports, const CurrentMode& mode, FeatureForm& form,
                  const ChosenFeature& chosen, const SelectionSummary& summary, ToolStack& tools,
                  const Commands& commands);

    [[nodiscard]] bool isForm() const { return isForm_; }
    [[nodiscard]] bool comesFirst() const { return comesFirst_; }

    /// The roles are named as the members of `PropertyRow`, with `kind` in lower case, and `isReadOnly`.
    [[nodiscard]] RowPool* rows() { return &records_; }
    Q_INVOKABLE void enter(int row, int column, const QString& text);
    Q_INVOKABLE void clearError();

signals:
    void isFormChanged();
    void comesFirstChanged();
    void focusWanted(int row);
    /// The fields now stand for something else, so what was half typed in one must go.
    void subjectChanged();

private:
    [[nodiscard]] PropertyRows rowsOfSelection();
    void follow();
    void show();

    Workspace& workspace_;
    View& view_;
    Reports& reports_;
    const CurrentMode& mode_;
    FeatureForm& form_;
    const ChosenFeature& chosen_;
    const SelectionSummary& summary_;
    ToolStack& tools_;
    const Commands& commands_;
    PropertyRows rows_;
    RowPool records_;
    std::pair<int, QString> error_;
    SheetState state_;
    ScrewChoice screwChoice_;
    bool isForm_ = false;
    bool comesFirst_ = false;
};

} // namespace scriber
