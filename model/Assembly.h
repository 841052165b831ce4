#pragma once

#include "model/Document.h"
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
};

/// A file's content as the kernel hands it over: each product and body once, however often it is used.
struct AssemblyData {
    std::vector<BodyData> bodies;
    std::vector<Product> products;
    std::vector<Occurrence> roots;
    QString unit; ///< As the file declares it. The geometry is in millimetres.
    QStringList warnings;
};

/// Whether it neither mirrors nor scales.
bool isRigid(const Transform& placement);

struct SavedView {
    Pose pose;
    Lens lens;
};

struct OpenedFile {
    Document document;
    QString unit;
    QStringList warnings;
    std::optional<SavedView> view; ///< Only a Scriber file has one.
};

/// Unfolds the products into objects, and builds the bodies' hierarchies on all cores.
OpenedFile unfold(AssemblyData assembly, const QString& sourceName);

} // namespace scriber
