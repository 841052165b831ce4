#pragma once

#include "model/formats/DxfRequest.h"

#include <QDialog>

class QComboBox;
class QLabel;
class QTreeWidget;

namespace scriber {

/// Asks which layers of a DXF file become the sketch, and in what unit.
class DxfDialog : public QDialog {
public:
    /// `destination` says where the sketch will lie. `given` has what the user has said already.
    DxfDialog(const QString& path, const DxfContents& survey, const QString& destination, const ImportOptions& given);

    [[nodiscard]] DxfOptions options() const;

private:
    void followLayers();

    QString encoding_;
    QTreeWidget* layers_;
    QComboBox* unit_;
    QLabel* total_;
    QPushButton* import_ = nullptr;
};

} // namespace scriber
