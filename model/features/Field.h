#pragma once

#include "model/features/Params.h"
#include "model/shape/Element.h"

#include <QStringList>

#include <vector>

namespace scriber {

/// One parameter of a feature, a pattern or a placement. Its type alone says how it is evaluated, checked, shown and
/// carried into another frame.
struct Field {
    enum Type : std::uint8_t {
        Length,
        Angle,
        Factor,    ///< A number with no unit.
        Count,     ///< A whole number from 2 to 1,000.
        Point,     ///< Users give it in the world, and a part keeps it in its own frame.
        Vector,    ///< Likewise, and never zero.
        Direction, ///< A vector with no unit.
        Outline,   ///< A list of points on a face.
        Flag,
        Word,        ///< One of `words`. Without those, always its initial text, or any text if that is empty.
        Regions,     ///< Some of a sketch's. See Profiles.h.
        Constraints, ///< Of a sketch. See SketchJson.h.
        // The rest hold picks. See Picks.h.
        Pick,     ///< A face of this part or of another. It has no initial value.
        Plane,    ///< A flat face, a construction plane or a sketch's, or one of `words`.
        Axis,     ///< A straight edge, or one of `words`. Without those, the name of a line in the sketch.
        Sketches, ///< One sketch, or a list of them if its initial value is a list.
        Path,     ///< A sketch, or a list of edges.
        Entities, ///< Of a sketch.
        Anchor,   ///< A picked circle, or two pairs of a picked edge and a distance.
        Places,   ///< A list of places to stand at. See Standing.h.
    };
    /// Of a length, an angle or a factor.
    enum Range : std::uint8_t { Positive, NotNegative, NotZero, Any };

    QString path;
    QString label;
    Type type = Length;
    QJsonValue initial; ///< A list, if the parameter is one. Lengths suit a part of about 40 mm.
    Range range = Positive;
    bool isOptional = false;   ///< If it is not given, it has its initial value.
    QStringList elementLabels; ///< For a list whose elements each have a name of their own.
    QStringList words;

    [[nodiscard]] QString key() const { return path.section(u'.', 0, 0); }
    /// Whether it holds numbers, and so may hold expressions.
    [[nodiscard]] bool isNumeric() const { return type < Flag || type >= Anchor; }
    [[nodiscard]] bool holdsPicks() const { return type >= Pick; }
    /// Whether it can name such an element. The whole is that of a sketch or a plane.
    [[nodiscard]] bool takes(Element::Kind kind) const;
    [[nodiscard]] QString wordsForWrongPick() const;
    /// Whether it depends on the frame that it is given in.
    [[nodiscard]] bool isSpatial() const
    {
        return type == Point || type == Vector || type == Direction || type == Places;
    }
    [[nodiscard]] Quantity quantity() const;
    /// One field for each labelled element, with a path such as "size.0". Any other field gives itself.
    [[nodiscard]] std::vector<Field> elements() const;
    /// With its lengths multiplied by `scale`.
    [[nodiscard]] QJsonValue initialAt(double scale) const;
    /// Of an evaluated value.
    [[nodiscard]] Result<> check(const QJsonValue& value) const;
};

using Fields = std::vector<Field>;

/// The field that a path names, or names an element of. Null if there is none.
const Field* fieldAt(const Fields& fields, const QString& path);

// These leave alone whatever `params` lacks, and whatever no field describes.

Result<QJsonObject> evaluated(const Fields& fields, QJsonObject params, const Parameters& parameters);
QJsonObject withExpressions(const Fields& fields, QJsonObject params, const ExpressionChange& change);
/// With its points, vectors and directions mapped into another frame.
QJsonObject withVectorsMapped(const Fields& fields, QJsonObject params, const Transform& map);

} // namespace scriber
