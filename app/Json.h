#pragma once

#include "model/Item.h"
#include "model/JsonValues.h"

namespace scriber {

// How values appear in scripts and in `--json` output.

inline QJsonObject toJson(const Item& item)
{
    return {{"object", item.object.text()},
            {"instance", item.instance ? QJsonValue(*item.instance) : QJsonValue::Null},
            {"face", item.isFace() ? QJsonValue(item.face) : QJsonValue::Null}};
}

inline QJsonValue toJson(const std::optional<Item>& item)
{
    return item ? QJsonValue(toJson(*item)) : QJsonValue::Null;
}

} // namespace scriber
