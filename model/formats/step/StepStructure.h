#pragma once

#include "model/base/Result.h"
#include "model/formats/step/StepRecords.h"
#include "picking/Geometry.h"

namespace scriber {

/// A STEP file's products, what shapes each has, and where each places others.
struct StepStructure {
    struct Usage {
        std::size_t holder = 0;
        std::size_t product = 0;
        Transform placement = Transform::Identity();
        StepValue occurrence;             ///< The record with its name, if it has one.
        std::vector<StepId> styleTargets; ///< The records through which a style or a layer can refer to it.
    };

    struct Product {
        /// Empty for a shape that is placed but is no product. Such a shape belongs to the product that places it.
        StepValue definition;
        std::vector<StepValue> representations;
        /// The representations of its shape aspects. Old files keep further bodies there, and new ones keep copies.
        std::vector<StepValue> aspects;
        std::vector<StepValue> bareSolids; ///< Used as a last resort, since only a representation gives a unit.
        std::vector<std::size_t> usages;
    };

    std::vector<Product> products;
    std::vector<Usage> usages;
    std::vector<std::size_t> roots;
    std::vector<StepId> damagedPlacements; ///< These are left out of `usages`.
};

/// Fails on a product that holds itself, or a tree past the limits.
Result<StepStructure> structureOf(const StepRecords& records);

/// For a file whose products have no geometry: one root with all of its shapes.
StepStructure looseStructureOf(const StepRecords& records);

} // namespace scriber
