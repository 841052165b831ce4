#include "ui/ImportDialog.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFileInfo>
#include <QFormLayout>
#include <QPushButton>

namespace scriber {

ImportDialog::ImportDialog(const QString& path) : unit_(new QComboBox), encoding_(new QComboBox)
{
    setWindowTitle(QFileInfo(path).fileName());
    unit_->addItems(lengthUnits);
    encoding_->addItem(tr("Detect"));
    for (const auto& [language, encoding] : {std::pair(tr("Unicode"), "UTF-8"),
                                             {tr("Western European"), "CP1252"},
                                             {tr("Central European"), "CP1250"},
                                             {tr("Cyrillic"), "CP1251"},
                                             {tr("Greek"), "CP1253"},
                                             {tr("Turkish"), "CP1254"},
                                             {tr("Simplified Chinese"), "GB18030"},
                                             {tr("Traditional Chinese"), "BIG5"},
                                             {tr("Japanese"), "CP932"},
                                             {tr("Korean"), "CP949"}})
        encoding_->addItem(QStringLiteral("%1 (%2)").arg(language, encoding), encoding);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Open | QDialogButtonBox::Cancel);
    connect(buttons->addButton(tr("Insert"), QDialogButtonBox::ActionRole), &QPushButton::clicked, this,
            [this] { done(Insert); });
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    auto* layout = new QFormLayout(this);
    layout->addRow(tr("Unit, for STL, OBJ and BREP"), unit_);
    layout->addRow(tr("Encoding of names"), encoding_);
    layout->addRow(buttons);
}

ImportOptions ImportDialog::options() const
{
    return {unit_->currentText(), encoding_->currentData().toString()};
}

} // namespace scriber
