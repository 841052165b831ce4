#pragma once

#include "model/Workspace.h"

namespace scriber {

// The changes that the window and scripts make to objects. Each is one undo step, or fails and changes nothing.

/// What is given is set; the rest is kept.
struct PropertyChanges {
    std::optional<QString> name;
    std::optional<bool> visible;
    std::optional<bool> pickable;
    std::optional<Color> color;
    std::optional<Vec3> position;
    std::optional<Vec3> rotation;
    std::optional<Vec3> size;
};

/// A change of size needs the kernel. Any other has been made by the time this returns.
void setProperties(Workspace& workspace, const std::vector<ObjectId>& ids, const PropertyChanges& changes,
                   const Done<>& done);
void removeObjects(Workspace& workspace, const std::vector<ObjectId>& ids);

/// Parameters that are not given take their defaults.
void createPrimitive(Workspace& workspace, const QString& kind, const QJsonObject& params,
                     const PropertyChanges& changes, const Done<ObjectId>& done);
Result<ObjectId> createMesh(Workspace& workspace, const std::vector<Vec3>& vertices,
                            const std::vector<Triangle>& triangles, const PropertyChanges& changes);
/// Parameters that are not given are kept. The part keeps its centre, and its faces their names.
void editPrimitive(Workspace& workspace, ObjectId part, const QJsonObject& params, const Done<>& done);

} // namespace scriber
