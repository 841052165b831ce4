#pragma once

#include "app/script/Api.h"

namespace scriber {

/// A sketch's parameters with a script's maps of entities and constraints laid over them. What is new comes last, in
/// the order in which it was written. A null removes one, and with an entity go the constraints on it.
QJsonObject overlaidSketch(QJsonObject params, const QJSValue& entities, const QJSValue& constraints,
                           const Parameters& parameters);

} // namespace scriber
