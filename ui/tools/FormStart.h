#pragma once

#include "model/document/Document.h"
#include "model/document/Item.h"

// What a form for a plane, or for a feature that is made from sketches, makes of the selection that it starts with.
namespace scriber {

/// The kind that its command means with these items. Extrude has another kind for sketches.
const FeatureKind& kindFor(const Document& document, const FeatureKind& kind, const std::vector<Item>& items);

/// "Top (XY)".
QString labelOfBasePlane(const QString& plane);

/// Whether its fields say what it is made from, and no selected face does.
bool isBuiltOnBases(const FeatureKind& kind);

/// Whether a field's value is chosen by clicks.
bool isPicked(const Field& field);
/// A form asks for each of those, though a script may leave it out.
QJsonObject withPicksCleared(const FeatureKind& kind, QJsonObject params);
/// Whether a click on this item can give a field its value.
bool canGive(const Document& document, const Item& item, const Field& field);
/// Whether that value is yet to be given, or is too short a list.
bool isMissing(const Field& field, const QJsonValue& value);
/// The value of a field after an item or a word has been picked for it. A list gains it.
QJsonValue withPicked(const Document& document, const Field& field, const QJsonValue& value, const QJsonValue& picked);

/// Gives each field the items that suit it. With none selected, the one sketch that shows is meant.
QJsonObject withItemsDealt(const Document& document, const FeatureKind& kind, QJsonObject params,
                           std::vector<Item> items, double scale);

/// With the option that has this field, if it belongs to a choice.
QJsonObject withFieldChosen(const FeatureKind& kind, QJsonObject params, const QString& path, double scale);
/// An axis that is yet to be given becomes the sketch's one line of construction, if it has just one.
QJsonObject withAxisGuessed(const Document& document, QJsonObject params);

/// The part whose face a sketch lies on, directly or by way of planes. No object if there is none.
Item partUnder(const Document& document, ObjectId guide);
/// The part that a feature on this sketch most likely changes: one that is selected, the one under it, or the only one.
Item likelyPart(const Document& document, ObjectId sketch, const std::vector<Item>& items);

} // namespace scriber
