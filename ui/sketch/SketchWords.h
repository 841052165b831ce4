#pragma once

#include "model/sketch/Sketch.h"
#include "ui/sketch/PlaneGeometry.h"
#include "ui/support/DisplayUnit.h"

// What the sketcher calls things.
namespace scriber::sketching {

QString labelOf(ConstraintKind kind);
/// "line 3", "the end of line 3" or "the origin".
QString wordsFor(const Sketch& sketch, Ref ref);
/// "Horizontal (line 3)", or "Length 40 mm (line 3)".
QString wordsFor(const Sketch& sketch, const Constraint& constraint, const DisplayUnit& unit);
/// A sentence. Of a conflict's parties, the newest is taken to be the one that was wanted.
QString wordsFor(const Sketch& sketch, const figure::Fault& fault, const DisplayUnit& unit);

} // namespace scriber::sketching
