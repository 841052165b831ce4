#pragma once

#include "model/workspace/Workspace.h"

// Copies of objects, under new UUIDs. Each is one undo step.
namespace scriber {

/// Each copy follows its original, and has definitions of its own, so editing one leaves the other alone. A boolean's
/// copy follows the copy of its tool, if that is copied too, and otherwise keeps the tool's present shape. The
/// sketches and planes that a part is built on are copied with it.
Result<std::vector<ObjectId>> duplicateObjects(Workspace& workspace, const std::vector<ObjectId>& ids);

/// For two placements of one part that have just been given separate definitions. The features whose sketches and
/// planes stood relative to `host` get copies of those in `other`, placed alike. It is no undo step of its own.
void copyBasesTo(const Document& before, Document& after, ObjectId host, ObjectId other);

struct Inserted {
    std::vector<ObjectId> roots;
    std::unordered_map<ObjectId, ObjectId> copies; ///< By original.
};

/// Adds all of another document at the top level. A parameter whose name is taken by another value is renamed.
Result<Inserted> insertDocument(Workspace& workspace, const Document& other, const QString& label);

} // namespace scriber
