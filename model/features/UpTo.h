#pragma once

#include "model/features/Build.h"

namespace scriber {

/// How a shape that is too long is cut off. Its far end must then be gone, or not all of it has met its limit.
struct Trimming {
    Transform frame; ///< The shape starts where Z is 0.
    QString end;     ///< The name of its far end, which the new faces take.

    /// At a face, which is widened by `margin` if need be.
    [[nodiscard]] std::optional<NamedShape> atFace(const NamedShape& shape, const TopoDS_Face& limit,
                                                   double margin) const;
    /// Where one that is added enters the build's body, or any other leaves it.
    [[nodiscard]] std::optional<NamedShape> atNext(const NamedShape& shape, const Build& build, Boolean boolean) const;
};

} // namespace scriber
