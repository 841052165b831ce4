#pragma once

#include "model/occt/NamedShape.h"

namespace scriber {

/// Which of the faces that lie side by side on one surface become one.
enum class Merging : std::uint8_t { All, Planes, None };

/// Merges faces from tools with their neighbours, under the name of one from the body. Nothing if that breaks the
/// solid. The kernel may then have damaged the edges of `named` too.
std::optional<NamedShape> merged(const NamedShape& named, Merging merging, const ShapeSet& fromTools,
                                 const ShapeSet& fromBody);

} // namespace scriber
