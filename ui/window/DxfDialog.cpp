#include "ui/window/DxfDialog.h"

#include "model/base/Text.h"
#include "ui/support/Format.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFileInfo>
#include <QFormLayout>
#include <QHeaderView>
#include <QLabel>
#include <QPushButton>
#include <QTreeWidget>

namespace scriber {

DxfDialog::DxfDialog(const QString& path, const DxfContents& survey, const QString& destination,
                     const ImportOptions& given)
    : encoding_(given.encoding), layers_(new QTreeWidget), unit_(new QComboBox), total_(new QLabel)
{
    setWindowTitle(QFileInfo(path).fileName());
    layers_->setHeaderLabels({Text::tr("Layer"), Text::tr("Entities")});
    layers_->setRootIsDecorated(false);
    layers_->setUniformRowHeights(true);
    layers_->setMinimumWidth(360);
    layers_->header()->setStretchLastSection(false);
    layers_->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    layers_->headerItem()->setTextAlignment(1, Qt::AlignRight | Qt::AlignVCenter);
    for (const DxfLayer& layer : survey.layers) {
        auto* row = new QTreeWidgetItem(layers_, {layer.name, formatNumber(layer.count)});
        row->setCheckState(0, layer.isShown ? Qt::Checked : Qt::Unchecked);
        row->setData(1, Qt::UserRole, layer.count);
        row->setTextAlignment(1, Qt::AlignRight | Qt::AlignVCenter);
    }
    connect(layers_, &QTreeWidget::itemChanged, this, &DxfDialog::followLayers);

    auto* summary = new QHBoxLayout;
    summary->addWidget(total_, 1);
    for (const auto& [text, state] : {std::pair(Text::tr("All"), Qt::Checked), {Text::tr("None"), Qt::Unchecked}}) {
        auto* button = new QPushButton(text);
        button->setAutoDefault(false);
        summary->addWidget(button);
        connect(button, &QPushButton::clicked, this, [this, wanted = state] {
            const QSignalBlocker quiet(layers_);
            for (int row = 0; row < layers_->topLevelItemCount(); ++row)
                layers_->topLevelItem(row)->setCheckState(0, wanted);
            followLayers();
        });
    }

    const bool hasUnit = survey.unit != noUnit;
    unit_->addItem(hasUnit ? Text::tr("%1, as the file says").arg(survey.unit)
                           : Text::tr("mm, as the file names none"));
    for (const QString& unit : lengthUnits)
        if (unit != (hasUnit ? survey.unit : lengthUnits.front()))
            unit_->addItem(unit, unit);
    if (!hasUnit)
        unit_->setCurrentText(given.unit);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    import_ = buttons->addButton(Text::tr("Import"), QDialogButtonBox::AcceptRole);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    auto* place = new QLabel(destination);
    place->setTextFormat(Qt::PlainText);
    auto* layout = new QFormLayout(this);
    layout->addRow(layers_);
    layout->addRow(summary);
    layout->addRow(Text::tr("Unit"), unit_);
    layout->addRow(Text::tr("Sketch on"), place);
    layout->addRow(buttons);
    followLayers();
}

DxfOptions DxfDialog::options() const
{
    QStringList ticked;
    for (QTreeWidgetItemIterator row(layers_, QTreeWidgetItemIterator::Checked); *row; ++row)
        ticked.append((*row)->text(0));
    return {unit_->currentData().toString(), encoding_, ticked};
}

void DxfDialog::followLayers()
{
    double count = 0;
    for (QTreeWidgetItemIterator row(layers_, QTreeWidgetItemIterator::Checked); *row; ++row)
        count += (*row)->data(1, Qt::UserRole).toDouble();
    total_->setText(count > 0 ? Text::tr("%1 chosen").arg(formatNumber(count)) : Text::tr("Tick a layer"));
    import_->setEnabled(count > 0);
}

} // namespace scriber
