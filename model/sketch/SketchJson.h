#pragma once

#include "model/base/Expression.h"
#include "model/sketch/Sketch.h"

#include <QJsonArray>
#include <QJsonObject>

// A sketch as its feature's parameters: "entities" and "constraints", which are lists of objects with a "name" each,
// and "issued". Lists keep the constraints oldest first, which a map would not.
namespace scriber {

/// As in scripts: {"line": [start, end]}, and "construction" if it is.
QJsonObject toJson(const figure::Entity& entity);
/// Nothing unless the object has one entity's key, with the numbers that it takes.
std::optional<figure::Entity> entityIn(const QJsonObject& json);

QJsonObject paramsOf(const Sketch& sketch);
/// It is not solved. Every projection must have its curve by now.
Result<Sketch> sketchIn(const QJsonObject& params, const Parameters& parameters);

/// Of the value of a constraint, as its parameters list it.
Quantity quantityOf(const QJsonObject& constraint);

/// Fails unless the sketch has an entity or a point of that name.
Result<figure::Ref> refNamed(const Sketch& sketch, const QString& name);

} // namespace scriber
