#pragma once

#include "model/kernel/NamedShape.h"

namespace scriber {

enum class Miss : std::uint8_t { Lost, Ambiguous };

/// The face that a reference means. Among the pieces of a split face it chooses by neighbours, then by the picked
/// point, and only with a clear margin. A reference that has just been picked is filled in.
tl::expected<TopoDS_Face, Miss> resolve(FaceReference& reference, const NamedShape& body, const Topology& topology);

} // namespace scriber
