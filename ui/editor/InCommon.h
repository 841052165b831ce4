#pragma once

// What the items of a selection have in common. These read only the document, so any thread may work them out.

#include "model/document/Document.h"
#include "model/document/Item.h"

#include <QJsonArray>

#include <array>

namespace scriber {

struct PathStep {
    Item item;
    QString label;
};

/// What some items are, and where.
struct Census {
    std::array<std::size_t, 4> byKind{}; ///< By `Element::Kind`. Groups, sketches and planes are apart.
    std::size_t groups = 0;
    std::size_t sketches = 0;
    std::size_t planes = 0;
    /// From the top down to the last step that all of them are, or lie within.
    std::vector<PathStep> path;
};
Census censusOf(const Document& document, const std::vector<Item>& items);

/// The values that some objects agree in. One in which they differ is unset, or null.
struct SharedProperties {
    // By axis, each a number, or an expression if all have that expression.
    QJsonArray position{QJsonValue(), QJsonValue(), QJsonValue()};
    QJsonArray rotation = position;
    QJsonArray size = position; ///< Only if all are parts.
    std::optional<QString> name;
    std::optional<Color> color;
    std::optional<double> opacity;
    std::optional<double> density;          ///< Their own. Zero is none.
    std::optional<double> inheritedDensity; ///< From their groups. Zero is none.
    Highlight highlight;                    ///< With all that they inherit.

    bool hasOwnHighlight = false; ///< Any of them.
    bool hasGroups = false;
    bool areBarePrimitives = false;
    std::size_t partsInGroup = 0; ///< If they are one group.
    std::optional<Vec3> sizeOfGroup;
};
/// With no objects, it has only the viewport's highlight.
SharedProperties sharedPropertiesOf(const Document& document, const std::vector<ObjectId>& ids);

} // namespace scriber
