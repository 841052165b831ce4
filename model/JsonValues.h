#pragma once

#include "model/Highlight.h"
#include "model/Item.h"
#include "picking/Geometry.h"

#include <QJsonArray>
#include <QJsonObject>

namespace scriber {

// How values are written in features' parameters, in scripts and in files.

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
            {"instance", item.instance ? QJsonValue(*item.instance) : QJsonValue::Null},
            {"face", item.isFace() ? QJsonValue(item.face) : QJsonValue::Null}};
}

inline QJsonArray toJson(const std::vector<Item>& items)
{
    QJsonArray list;
    for (const Item& item : items)
        list.append(toJson(item));
    return list;
}

/// Only what is set.
inline QJsonObject toJson(const Highlight& highlight)
{
    QJsonObject json;
    if (highlight.style)
        json["style"] = highlightStyleNames[int(*highlight.style)];
    for (const auto& [key, color] : {std::pair("surfaceColor", highlight.surfaceColor),
                                     {"edgeColor", highlight.edgeColor},
                                     {"outlineColor", highlight.outlineColor}})
        if (color)
            json[key] = color->text();
    for (const auto& [key, number] :
         {std::pair("surfaceAlpha", highlight.surfaceAlpha), {"outlineWidth", highlight.outlineWidth}})
        if (number)
            json[key] = *number;
    return json;
}

/// Nothing unless it is a list of exactly so many finite numbers.
template <int count>
std::optional<Eigen::Vector<double, count>> numbersIn(const QJsonValue& value)
{
    const QJsonArray list = value.toArray();
    Eigen::Vector<double, count> numbers;
    for (int index = 0; index < count; ++index)
        numbers[index] = index < list.size() ? list[index].toDouble(qQNaN()) : qQNaN();
    return list.size() == count && numbers.allFinite() ? std::optional(numbers) : std::nullopt;
}

} // namespace scriber
