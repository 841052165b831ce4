#pragma once

#include "model/Item.h"
#include "picking/Geometry.h"

#include <QJsonArray>
#include <QJsonObject>

namespace scriber {

// How values appear in scripts and in `--json` output.

inline QJsonArray toJson(const Vec3& vector)
{
    // Adding zero turns -0 into 0.
    return {vector.x() + 0.0, vector.y() + 0.0, vector.z() + 0.0};
}

inline QJsonValue toJson(const Box3& box)
{
    if (box.isEmpty())
        return QJsonValue::Null;
    return QJsonArray{box.min().x(), box.min().y(), box.min().z(), box.max().x(), box.max().y(), box.max().z()};
}

inline QJsonObject toJson(const Item& item)
{
    return {{"object", item.object.text()},
            {"instance", QJsonValue::Null},
            {"face", item.isFace() ? QJsonValue(item.face) : QJsonValue::Null}};
}

inline QJsonValue toJson(const std::optional<Item>& item)
{
    return item ? QJsonValue(toJson(*item)) : QJsonValue::Null;
}

} // namespace scriber
