#pragma once

#include "model/cavity/Cavity.h"

namespace scriber {

/// Like `cavityOf`, but the kernel has the surfaces cut one another. That is many times slower, and yet closes some
/// cavities that tracing leaves open.
std::optional<NamedShape> cavityByKernel(const NamedShape& body, const ShapeSet& stay, double depth);

} // namespace scriber
