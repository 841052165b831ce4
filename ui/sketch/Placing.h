#pragma once

#include "ui/sketch/DimensionValue.h"
#include "ui/sketch/Drafts.h"
#include "ui/sketch/Snapper.h"

// From a draft to a part of the sketch.
namespace scriber::sketching {

/// For each of a draft's sizes, what the user has typed.
using TypedSizes = std::vector<std::optional<Typed>>;

/// Measures the draft's sizes, and moves what its last click decides so that the typed ones hold. `heading` is the way
/// in which it must set out, if any. If they cannot hold, it stays as it is, and the sentence says why.
Result<> fitSizes(Draft& draft, const TypedSizes& typed, const std::optional<Vec2>& heading);

/// Where the label of one of its sizes goes, clear of its curves.
Vec2 placeOfLabel(const Draft& draft, const Constraint& dimension, const SketchSight& sight);
/// Where the draft has a click that was made at `clicked`.
Vec2 placeOfClick(const Draft& draft, std::size_t click, const Vec2& clicked);

/// Adds the draft to the sketch, with a dimension for each typed size, and with those of its clicks' inferences that
/// are of use. Returns the place of its first entity.
int place(Sketch& sketch, const Draft& draft, const std::vector<Snap>& clicks, const TypedSizes& typed,
          const SketchSight& sight);

} // namespace scriber::sketching
