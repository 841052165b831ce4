#pragma once

#include "model/workspace/Workspace.h"

namespace scriber {

// Making and changing objects. Each is one undo step, or fails and changes nothing.

/// What is given is set; the rest is kept.
struct PropertyChanges {
    std::optional<QString> name;
    std::optional<bool> visible;
    std::optional<bool> pickable;
    std::optional<Color> color;
    std::optional<Vec3> position;
    std::optional<Vec3> rotation;
    std::optional<Vec3> size;
    /// If set, position, rotation and size change along this axis alone.
    std::optional<int> onlyAxis;
    std::optional<double> opacity;
    Highlight highlight;
    bool dropsHighlight = false;   ///< Back to what it inherits.
    std::optional<double> density; ///< Zero takes it away.
    QJsonObject typed; ///< By "position", "rotation" or "size": the numbers and expressions that gave those.

    /// Sets one of those three from numbers or expressions, which the objects then keep.
    Result<> type(const QString& key, const QJsonValue& triple, const Parameters& parameters);
};

Result<> checkChanges(const PropertyChanges& changes);
/// Leaves the size alone, and the document untouched if nothing differs.
void applyChanges(Document& document, ObjectId id, const PropertyChanges& changes);

/// The null id stands for the viewport, which has only a highlight. A change of size needs the kernel; any other has
/// been made by the time this returns.
void setProperties(Workspace& workspace, const std::vector<ObjectId>& ids, const PropertyChanges& changes,
                   const Done<>& done);

/// Parameters that are not given take their defaults.
void createPrimitive(Workspace& workspace, const QString& kindName, const QJsonObject& params,
                     const PropertyChanges& changes, const Done<ObjectId>& done);
Result<ObjectId> createMesh(Workspace& workspace, const std::vector<Vec3>& vertices,
                            const std::vector<Triangle>& triangles, const PropertyChanges& changes);
Result<ObjectId> createGroup(Workspace& workspace, const std::vector<ObjectId>& members,
                             const PropertyChanges& changes);
/// The part becomes the pattern, and keeps its UUID.
Result<ObjectId> createPattern(Workspace& workspace, ObjectId part, const QJsonObject& params,
                               const PropertyChanges& changes);
void removePattern(Workspace& workspace, ObjectId part);

} // namespace scriber
