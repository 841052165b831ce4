#pragma once

#include "model/base/Result.h"
#include "model/formats/PartOrder.h"
#include "model/shape/Body.h"

#include <map>

namespace scriber {

/// How much of a body has each colour.
using ColorShares = std::map<std::optional<Color>, double>;

/// The colour with the greatest share. None if any share has no colour, since nothing can override a colour with none.
std::optional<Color> mainColorAmong(const ColorShares& shares);

/// One use of a product.
struct Occurrence {
    std::uint32_t product = 0;
    Transform placement = Transform::Identity();
    std::optional<Color> color;
    bool visible = true;
    double opacity = 1;
    QString name; ///< The name of this use, such as "R1" on a resistor. Usually empty.
};

/// One solid of a product that has several, where the file gives it a name.
struct NamedSolid {
    QString name;
    std::uint32_t firstFace = 0; ///< Its faces are this one and those that follow it in the body.
    std::uint32_t faceCount = 0;
};

/// A part if it has a body, else an assembly of its children.
struct Product {
    QString name;
    std::optional<std::uint32_t> body;
    std::vector<Occurrence> children;
    /// It holds the geometry that an assembly has beside its parts, and is no product in the file.
    bool isAssemblyGeometry = false;
    bool hasPmi = false; ///< Its file has dimensions, tolerances or datums, which were not read.
    std::vector<NamedSolid> solids;
};

/// Tells of something in a file that was left out or changed.
struct Warning {
    QString text;
    std::vector<std::uint32_t> products; ///< The products that it is about, if they are known.
    QStringList faces;                   ///< If it is only about some of their faces.
};

/// A file's content as the kernel hands it over: each product and body once, however often it is used.
struct AssemblyData {
    std::vector<BodyData> bodies;
    std::vector<Product> products;
    std::vector<Occurrence> roots;
    QString unit; ///< As the file declares it. The geometry is in millimetres.
    std::vector<Warning> warnings;
    /// For the bodies that are yet to be built. Until then each has only its rough bounds.
    std::vector<PartOrder> orders;
    /// Each is a STEP file of just the records that an order needs. Orders for the same items share one.
    std::vector<QByteArray> excerpts;
    QByteArray
        piped; ///< If it has orders and came through a pipe: its bytes, which another survey could not read again.

    [[nodiscard]] QStringList warningTexts() const;
    /// Appends another's products, bodies, warnings and orders. Returns its roots, renumbered.
    std::vector<Occurrence> adopt(AssemblyData other);
    /// Has its warnings, and those to come, say which of several files they are about.
    void attributeWarningsTo(const QString& file);
    /// Fails if an index is out of range, a placement is unusable, or the tree is past the limits.
    [[nodiscard]] Result<> check() const;

    /// By body, the products that have it.
    [[nodiscard]] std::vector<std::vector<std::uint32_t>> productsOfBodies() const;
    /// Calls `visit(product, use)` for each placed part. `use` has the world placement, and the colour, opacity and
    /// hiding that it inherits from its assemblies and its body.
    void forEachPart(const std::function<void(const Product&, const Occurrence&)>& visit) const;
};

} // namespace scriber
