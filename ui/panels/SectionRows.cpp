#include "ui/panels/SectionRows.h"

#include "ui/view/Sectioning.h"

namespace scriber {

PropertyRows sectionRows(Workspace& workspace, View& view)
{
    if (!view.section() || view.borrower())
        return {};
    const QStringList options{"X", "Y", "Z", Text::tr("Face"), Text::tr("Flip")};
    int axis = 0;
    const bool isOnAxis = view.section()->normal.cwiseAbs().maxCoeff(&axis) > 1 - 1e-9;
    const auto choose = [&](int column, const QString&, const Done<>& done) {
        const auto primary = workspace.selection().primary();
        if (column == 3 && primary && primary->isFace()) {
            setSectionFromFace(workspace, view, *primary, done);
            return;
        }
        if (column < 3)
            setSectionAcross(workspace, view, column);
        else if (column == 4)
            view.setSection(flipped(*view.section()));
        done(column == 3 ? failure(Text::tr("Click a face first.")) : Result<>());
    };
    const DisplayUnit unit = view.unit();
    const auto move = [&view](double offset, const Done<>& done) {
        view.setSection(withOffset(*view.section(), offset));
        done({});
    };
    return {{Text::tr("Section"), {}, PropertyRow::Choice, {options[isOnAxis ? axis : 3]}, {}, options, choose},
            plainNumberRow(Text::tr("At"), unit.shown(offsetOf(*view.section())), unit.symbol, unit,
                           workspace.document().parameters(), move)};
}

} // namespace scriber
