#pragma once

#include "model/base/Result.h"
#include "model/figure/Faults.h"
#include "picking/Geometry.h"

#include <QJsonValue>

namespace scriber {

inline constexpr int mostSketchEntities = 50'000;

/// A figure with the names, expressions and sources that the solver knows nothing of. The notes run beside the figure's
/// lists, so add and remove through the methods here. Coordinates and values may be changed in place.
struct Sketch {
    struct EntityNote {
        QString name;      ///< Faces are named after it, so an entity that is changed keeps it.
        QJsonValue source; ///< Of a projection: the pick of its edge or vertex, or that item until it is stored.
        bool isLost = false;

        bool operator==(const EntityNote&) const = default;
    };
    struct ConstraintNote {
        QString name;
        QString expression;        ///< That gives a dimension its value. Empty for a plain number.
        std::optional<Vec2> label; ///< Where a dimension's text stands, from the mean of its operands' points.

        bool operator==(const ConstraintNote&) const = default;
    };

    figure::Figure figure;
    std::vector<EntityNote> entityNotes;
    std::vector<ConstraintNote> constraintNotes;
    int issued = 0; ///< The highest number that a name has ever ended with, so that none is given twice.

    // These give the place of what they add, which gets a new name such as "line12".
    int add(figure::Entity entity);
    int add(figure::Constraint constraint);
    /// With all constraints on those entities. Later places move up.
    void remove(const std::vector<int>& entities, const std::vector<int>& constraints = {});

    /// As scripts spell it: "a", "a.start" or "origin".
    [[nodiscard]] QString nameOf(figure::Ref ref) const;
    /// A sentence that names the cause and its parties.
    [[nodiscard]] QString wordsFor(const figure::Fault& fault) const;

    bool operator==(const Sketch&) const = default;
};

// As scripts and files spell the kinds, in their order.
inline const QStringList entityKeys{"point", "line", "circle", "arc", "ellipse", "ellipseArc", "spline", "bspline"};
inline const QStringList constraintKeys{
    "coincident", "horizontal", "vertical",    "parallel",  "perpendicular", "collinear", "tangent",
    "equal",      "concentric", "midpoint",    "symmetric", "fixed",         "repeated",  "length",
    "radius",     "diameter",   "minorRadius", "distance",  "distanceX",     "distanceY", "angle"};
/// Of the origin and the axes, in the order of their places below zero.
inline const QStringList givenKeys{"origin", "xAxis", "yAxis"};

/// What follows the dot in the name of one of an entity's points.
QString nameOfPoint(const figure::Entity& entity, int point);

Result<> checkEntityCount(std::size_t count);

} // namespace scriber
