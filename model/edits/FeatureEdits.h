#pragma once

#include "model/edits/Edits.h"
#include "model/edits/FeatureSubjects.h"
#include "model/edits/Reshaping.h"

// Edits of a part's history. Each gives a `Reshape` to commit or to preview, or says at once why it cannot be.
namespace scriber {

/// Faces of several parts give each a feature, and the first gets this id.
/// `params` are in the world, for the first item's placement.
Result<Reshape> addingFeature(const Document& document, const QString& kindName, const std::vector<Item>& items,
                              const QJsonObject& params, FeatureId id);

/// A new sketch, plane or part, whose first feature this is. Without a name, it gets one after its kind.
Result<Reshape> startingObject(const FeatureKind& kind, const QJsonObject& params, ObjectId object, FeatureId feature,
                               const PropertyChanges& properties = {});

/// Parameters that are not given are kept. They are in the world, for `placement` or else the part's first. With
/// `items`, it acts on those from now on.
Result<Reshape> editingFeature(const Document& document, FeatureId feature, const QJsonObject& params,
                               const Item& placement = {}, const std::vector<Item>& items = {});

Result<Reshape> suppressingFeature(const Document& document, FeatureId feature, bool isSuppressed);
Result<Reshape> removingFeature(const Document& document, FeatureId feature);
/// Sets aside all features after this one. New ones then go before those.
Result<Reshape> rollingBackTo(const Document& document, FeatureId feature);

/// Also edits a pattern. An edit that changes nothing is no undo step.
void editFeature(Workspace& workspace, FeatureId feature, const QJsonObject& params, const Done<>& done);
Result<> renameFeature(Workspace& workspace, FeatureId feature, const QString& name);

/// The highest number that a place of the feature has ever had. Later features may name the faces of one that has been
/// removed, so no number is given twice.
int lastPlaceNumberOf(const Definition& definition, const Feature& feature);

/// Of the part as it is now. For a feature that only moves faces, those.
QStringList facesMadeBy(const Definition& definition, const Feature& feature);

} // namespace scriber
