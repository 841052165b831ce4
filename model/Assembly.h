#pragma once

#include "model/Document.h"
#include "model/Item.h"
#include "model/Result.h"
#include "picking/Camera.h"

#include <QStringList>

namespace scriber {

/// One use of a product.
struct Occurrence {
    std::uint32_t product = 0;
    Transform placement = Transform::Identity();
    std::optional<Color> color;
    bool visible = true;
};

/// A part if it has a body, else an assembly of its children.
struct Product {
    QString name;
    std::optional<std::uint32_t> body;
    std::vector<Occurrence> children;
    bool isAssemblysOwn = false; ///< It is no product of the file's, but holds what an assembly has beside its parts.
};

/// Something that a file has and the result lacks, or has differently.
struct Warning {
    QString text;
    std::vector<std::uint32_t> products; ///< What it is about, if that is known.
    QStringList faces;                   ///< Of those, if it is about no more.
};

/// A file's content as the kernel hands it over: each product and body once, however often it is used.
struct AssemblyData {
    std::vector<BodyData> bodies;
    std::vector<Product> products;
    std::vector<Occurrence> roots;
    QString unit; ///< As the file declares it. The geometry is in millimetres.
    std::vector<Warning> warnings;

    [[nodiscard]] QStringList warningTexts() const;
    /// Takes in another's products, bodies and warnings, and returns its roots.
    std::vector<Occurrence> adopt(AssemblyData other);
    /// Whether every number in it refers to something, and its tree is within the limits.
    [[nodiscard]] Result<> check() const;

    /// Calls `visit(product, placement, color)` for each placed part.
    void forEachPart(const std::function<void(const Product&, const Transform&, std::optional<Color>)>& visit) const;
};

/// Whether it is finite, within the limit on coordinates, and can be undone.
bool isUsable(const Transform& placement);
/// Whether it neither mirrors nor scales.
bool isRigid(const Transform& placement);

/// In the parameters of an import, for `Product::isAssemblysOwn`.
inline const QString assemblysOwnKey = QStringLiteral("assemblysOwn");

struct SavedView {
    Pose pose;
    Lens lens;
};

struct OpenedFile {
    Document document;
    QString unit;
    QStringList warnings;
    std::optional<SavedView> view;           ///< Only a Scriber file has one.
    std::vector<std::vector<Item>> subjects; ///< By warning.
};

/// Unfolds the products into objects, and builds the bodies' hierarchies on all cores.
OpenedFile unfold(AssemblyData assembly, const QString& sourceName);

} // namespace scriber
