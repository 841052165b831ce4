#pragma once

#include "model/figure/Solving.h"
#include "model/sketch/Sketch.h"
#include "ui/sketch/PlaneGeometry.h"

#include <functional>

namespace scriber::sketching {

/// What adding the constraint would do. Only what hangs together with its operands is solved.
figure::Verdict verdictOn(const Figure& figure, const Constraint& added);

/// Adds a constraint that was not asked for, unless it is needless or in conflict. `make` gives it, and may add the
/// projection that it takes. The sketch is left to be solved.
void addIfUseful(Sketch& sketch, const std::function<Constraint(Sketch&)>& make);

} // namespace scriber::sketching
