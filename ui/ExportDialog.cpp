#include "ui/ExportDialog.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QSettings>

namespace scriber {
namespace {

enum ExportScope : std::uint8_t { WholeDocument, VisibleParts, SelectedParts };

} // namespace

ExportDialog::ExportDialog(const Selection& selection)
    : selected_(selection.list()), scope_(new QComboBox), schema_(new QComboBox), unit_(new QComboBox)
{
    setWindowTitle(tr("Export STEP"));
    const QSettings settings(QStringLiteral("Scriber"), QStringLiteral("Scriber"));
    scope_->addItems({tr("The whole document"), tr("The visible parts")});
    if (!selected_.empty())
        scope_->addItem(tr("The selected parts"));
    schema_->addItems(stepSchemas);
    schema_->setCurrentText(settings.value("exportSchema").toString());
    unit_->addItems(exportUnits);
    unit_->setCurrentText(settings.value("exportUnit").toString());

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    buttons->addButton(tr("Export…"), QDialogButtonBox::AcceptRole);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    auto* layout = new QFormLayout(this);
    layout->addRow(tr("Export"), scope_);
    layout->addRow(tr("Protocol"), schema_);
    layout->addRow(tr("Unit"), unit_);
    layout->addRow(buttons);
}

ExportOptions ExportDialog::takeOptions() const
{
    QSettings settings(QStringLiteral("Scriber"), QStringLiteral("Scriber"));
    settings.setValue("exportSchema", schema_->currentText());
    settings.setValue("exportUnit", unit_->currentText());
    return {scope_->currentIndex() == SelectedParts ? std::optional(selected_) : std::nullopt,
            scope_->currentIndex() == VisibleParts, unit_->currentText(), schema_->currentText()};
}

} // namespace scriber
