#pragma once

// A STEP file is first surveyed, without the kernel. That gives its tree, and an order for each body, which any worker
// can fill. Where a worker finds something that the survey did not foresee, the file is surveyed again with that.

#include "model/base/Color.h"
#include "picking/Geometry.h"

#include <QByteArray>
#include <QString>

#include <map>
#include <vector>

namespace scriber {

/// A record's number in its file.
using StepId = qint64;

/// What the kernel makes of a record.
enum class Yield : std::uint8_t { Nothing, Curves, Faces, Solid };

/// What only the kernel can tell about a record.
struct StepFinding {
    enum Kind : std::uint8_t {
        OtherYield,  ///< It gave `yield`, and not what its type promised.
        Stopped,     ///< Its body could not be built at all, and `cause` says why.
        Extent,      ///< It lies within `extent`.
        FailedFace,  ///< It is left out.
        UnclearFace, ///< It may be built on the wrong side of its boundary.
        Misspelt,    ///< A point or a unit that could not be parsed.
        Unparsed,    ///< Something in the excerpt could not be, and `cause` says what.
    };

    std::uint64_t source = 0;
    StepId record = 0;
    Kind kind = OtherYield;
    Yield yield = Yield::Nothing;
    Box3 extent;
    QString cause;
};

/// All that it takes to build one body.
struct PartOrder {
    struct PaintedFace {
        StepId face = 0;
        std::optional<Color> color;
    };
    /// A solid, a sheet or a set of curves.
    struct Piece {
        StepId item = 0;
        StepId representation = 0; ///< It gives the unit. 0 if there is none.
        Transform placement = Transform::Identity();
        Yield expected = Yield::Solid;
        bool wantsExtent = false;
        QString name; ///< Empty unless it tells something.
        std::optional<Color> color;
        std::vector<PaintedFace> faces; ///< Those of another colour.
    };
    /// Orders with equal keys give equal bodies.
    using Key = std::pair<std::uint64_t, std::vector<double>>;
    using ItemsByHolder = std::map<StepId, std::vector<StepId>>;

    std::uint32_t body = 0;   ///< Its place in the assembly.
    std::uint64_t source = 0; ///< Tells its file from others, by their content.
    QString name;
    std::vector<Piece> pieces;
    std::uint32_t excerpt = 0; ///< Its place in the assembly too.
    QString preface;           ///< For its warnings, if it is from a file within another.

    [[nodiscard]] Key key() const;
    /// Each item once, under its representation.
    [[nodiscard]] ItemsByHolder itemsByHolder() const;
};

} // namespace scriber
