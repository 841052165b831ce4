#pragma once

#include "ui/sketch/OpenSketch.h"

// Which constraints and dimensions some picks stand for.
namespace scriber::sketching {

/// Those of this kind that relate all the picks, as three parallel lines need two. Empty if it does not suit them.
std::vector<Constraint> constraintsFor(ConstraintKind kind, const Figure& figure, const std::vector<Ref>& picks);
/// Whether more picks could make it suit these.
bool mayLeadTo(ConstraintKind kind, const Figure& figure, const std::vector<Ref>& picks);
/// Adds them to the draft and commits it. A needless one is accepted, and the user is told.
Result<> constrain(OpenSketch& open, Reports& reports, Sketch draft, const std::vector<Constraint>& constraints);

/// What one or two picks mean with the label at this place, measured. `isOther` asks for the less usual meaning: a
/// circle's radius, an arc's diameter, or the distance to a rim.
std::optional<Constraint> dimensionFor(const Figure& figure, const std::vector<Ref>& picks, const Vec2& label,
                                       bool isOther);

} // namespace scriber::sketching
