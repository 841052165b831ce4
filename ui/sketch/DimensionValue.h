#pragma once

#include "model/sketch/Sketch.h"
#include "ui/sketch/PlaneGeometry.h"
#include "ui/support/DisplayUnit.h"

// A dimension's value, as the user reads and types it. The solver's angles run between the lines' own directions, which
// nobody sees, so an angle is shown less its half turns.
namespace scriber::sketching {

/// In millimetres or degrees.
struct Typed {
    double value = 0;
    QString expression; ///< Empty for a plain number.
};

inline Quantity quantityOf(const Constraint& dimension)
{
    return dimension.kind == ConstraintKind::Angle ? Quantity::Angle : Quantity::Length;
}

double shownValueOf(const Constraint& dimension);
Typed typedOf(const Sketch& sketch, int dimension);
/// Returns the expression to note for it.
QString giveValue(Constraint& dimension, const Typed& typed);
void giveValue(Sketch& sketch, int dimension, const Typed& typed);
/// With the value that the figure has. Nothing if the operands do not suit it.
std::optional<Constraint> measured(const Figure& figure, Constraint dimension);

/// "40 mm" or "30°".
QString withUnit(double value, Quantity quantity, const DisplayUnit& unit);
/// What stands on its label: "R5", "(12.5)" or "width = 40".
QString textOf(const Constraint& dimension, const QString& expression, const DisplayUnit& unit);

} // namespace scriber::sketching
