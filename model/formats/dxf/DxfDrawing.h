#pragma once

#include "model/formats/dxf/DxfCurves.h"

#include <map>

namespace scriber {

/// Why an entity is left out.
enum class DxfOmission : std::uint8_t { Text, Fill, Dimension, Spatial, Unsound, MissingBlock, Other };

struct DxfInsert {
    int layer = 0;
    int block = 0;
    Transform placement = Transform::Identity(); ///< Of the block's base point, in the first row and column.
    int columns = 1;
    int rows = 1;
    Vec3 columnStep = Vec3::Zero();
    Vec3 rowStep = Vec3::Zero();
};

struct DxfBlock {
    QString name;
    bool isDefined = false; ///< Not if it is only named, or is in another file.
    Vec3 base = Vec3::Zero();
    std::map<int, std::vector<DxfCurve>> curves; ///< By layer.
    std::vector<DxfInsert> inserts;
    std::map<DxfOmission, double> omissions;
};

/// What a file holds. Layers and blocks are known by their places.
struct DxfDrawing {
    struct Layer {
        QString name;
        bool isOff = false;
        bool isFrozen = false; ///< This also hides all of a block that is inserted on it.
    };

    /// The first is layer 0, whose entities in a block take the layer of its insert.
    std::vector<Layer> layers;
    std::vector<DxfBlock> blocks;
    std::vector<int> spaces; ///< The blocks of the model, and then of the paper layouts.
    int unit = 0;            ///< As `$INSUNITS` numbers it.
};

/// `encoding` overrules the file's code page, unless it is empty. Throws a `DxfRefusal` for a damaged file.
DxfDrawing parseDxf(const QByteArray& bytes, const QString& encoding);

} // namespace scriber
