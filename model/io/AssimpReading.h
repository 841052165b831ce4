#pragma once

#include "model/io/MeshTree.h"
#include "model/io/Zip.h"

namespace scriber {

/// Has Assimp read `name`, whose extension chooses its parser. It can open nothing but `files`. The tree's one root is
/// Assimp's root node, and colours are as the file states them.
Result<MeshTree> readWithAssimp(const ZipEntries& files, const QString& name);

} // namespace scriber
