#pragma once

#include "model/edits/Reshaping.h"
#include "model/shape/Guide.h"
#include "model/sketch/Sketch.h"

// A sketch is an object whose definition has one feature, of this kind. A construction plane is another such object.
namespace scriber {

inline const QString sketchFeature = QStringLiteral("sketch");
inline const QString planeFeature = QStringLiteral("plane");

/// In the object's own frame. Null unless it is a sketch or a plane.
const Guide* guideOf(const Document& document, ObjectId id);
bool isSketch(const Document& document, ObjectId id);
/// Of a sketch or a plane, in the world.
Transform frameOfGuide(const Document& document, ObjectId id);

/// As it was last solved. Fails unless the object is a sketch.
Result<Sketch> sketchOf(const Document& document, ObjectId id);

/// `on` is the name of a base plane, or a plane's or a flat face's item, as scripts write them. The sketch gets this
/// id.
Result<Reshape> addingSketch(const QJsonValue& on, const Sketch& sketch, ObjectId id, const QString& name = {});

/// Puts a sketch that has been solved in the place of what the object had. It needs no kernel, so it cannot add a
/// projection. What is built on the sketch follows when the workspace catches up.
Result<> storeSketch(Document& document, ObjectId id, const Sketch& solved);

/// Replaces a sketch's entities and constraints with those of `params` (`SketchJson.h`), and solves it. An entity may
/// be just a name and the item to "project".
Result<Reshape> editingSketch(const Document& document, ObjectId id, const QJsonObject& params, const QString& label);

/// The parameters of the sketch with a projection of each of these edges and vertices added last.
QJsonObject withProjections(Sketch sketch, const std::vector<Item>& items, bool areConstruction);

} // namespace scriber
