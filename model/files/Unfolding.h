#pragma once

#include "model/files/OpenedFile.h"
#include "model/jobs/Importing.h"

namespace scriber {

struct Unfolded {
    OpenedFile file;
    std::vector<Definition> definitions; ///< By body.
};

/// Unfolds the products into objects. Those that `outline` has in the same place under the same name keep their ids.
Unfolded unfold(const Imported& imported, const QString& sourceName, const Document& outline = {});

} // namespace scriber
