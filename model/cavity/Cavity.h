#pragma once

#include "model/occt/NamedShape.h"

namespace scriber {

/// How a cavity is looked for, in multiples of its depth.
struct CavitySearch {
    double reach = 1.5;      ///< How far the faces' surfaces are extended to meet, at least.
    double closeness = 2e-3; ///< Points that are nearer to each other count as one.
};

/// The space in a solid that is at least `depth` from all its faces but those that `stay`, with sharp inner corners.
/// Each of its faces has the label of the face that it lies under. Unlike `tweak`, it lets faces vanish and run into
/// one another, so it may come in several pieces. Nothing if there is no such space, or if the surfaces leave it
/// open. The caller must check the result's validity.
std::optional<NamedShape> cavityOf(const NamedShape& body, const ShapeSet& stay, double depth,
                                   const CavitySearch& search);

/// The solid less a cavity that lies within it. The two touch only where their `flush` faces coincide, so this is much
/// quicker than a boolean. The caller must check the result.
std::optional<NamedShape> withCavity(const NamedShape& body, const NamedShape& cavity, const ShapeSet& flush);

} // namespace scriber
