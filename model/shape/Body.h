#pragma once

#include "model/shape/Anatomy.h"
#include "model/shape/BodyData.h"
#include "model/shape/Element.h"
#include "model/shape/Facts.h"

#include <QHash>

#include <atomic>
#include <memory>
#include <mutex>
#include <span>

namespace scriber {

struct Edge;
struct EdgeFacts;
struct Vertex;
struct Wireframe;

/// A shape with its mesh and hierarchy. It never changes, and every placement, undo step and thread shares it.
class Body {
public:
    /// Builds the hierarchy, which takes a while for a large mesh.
    explicit Body(BodyData data);
    /// Stands for a body in the middle of a history that is not kept (`Omitting.h`). It has only some faces' names.
    static std::shared_ptr<const Body> omitted(const QStringList& faces);
    [[nodiscard]] bool isOmitted() const { return isOmitted_; }

    [[nodiscard]] const BodyShape& shape() const { return shape_; }
    /// Its groups are the faces, if it has any.
    [[nodiscard]] const TriangleMesh& mesh() const { return mesh_; }
    [[nodiscard]] const std::vector<Face>& faces() const { return shape_.faces; }
    [[nodiscard]] const Box3& bounds() const { return shape_.bounds; }

    [[nodiscard]] std::optional<std::uint32_t> faceNamed(const QString& name) const;
    /// Its edges and vertices (`Edges.h`), which are found when first asked for.
    [[nodiscard]] const Wireframe& wireframe() const
    {
        const Wireframe* found = foundWireframe_.load(std::memory_order_acquire);
        return found ? *found : findWireframe();
    }
    [[nodiscard]] const std::vector<Edge>& edges() const;
    [[nodiscard]] const std::vector<Vertex>& vertices() const;
    /// Among its faces, edges or vertices, by the element's kind. An earlier name counts if just one element has taken
    /// its place. Nothing if it has no such element, or for the whole.
    [[nodiscard]] std::optional<std::uint32_t> indexOf(const Element& element) const;
    /// Likewise, but nothing unless it is a face.
    [[nodiscard]] std::optional<std::uint32_t> faceIndexOf(const Element& element) const
    {
        return element.kind == Element::Face ? faceNamed(element.name) : std::nullopt;
    }
    [[nodiscard]] std::span<const Triangle> trianglesOf(std::uint32_t face) const;

    /// Null until a `Measurer` has been asked for them. For the main thread only.
    [[nodiscard]] const BodyFacts* facts() const { return facts_ ? &*facts_ : nullptr; }

    [[nodiscard]] const Anatomy* anatomy() const { return anatomy_ ? &*anatomy_ : nullptr; }

    /// In the order of `edges`.
    [[nodiscard]] const std::vector<EdgeFacts>* edgeFacts() const { return edgeFacts_.get(); }

    /// Whether it has only triangles, and no exact shape.
    [[nodiscard]] bool isMesh() const { return shape_.brep.isEmpty() && !isOmitted_; }
    /// A plain mesh counts as closed.
    [[nodiscard]] bool isClosed() const { return shape_.solids > 0 || isMesh(); }

private:
    friend class Measurer;

    const Wireframe& findWireframe() const;

    BodyShape shape_;
    bool isOmitted_ = false;
    TriangleMesh mesh_;
    QHash<QString, std::uint32_t> faceIndex_;
    mutable std::atomic<const Wireframe*> foundWireframe_ = nullptr;
    mutable std::once_flag wireframeSought_;
    mutable std::shared_ptr<const Wireframe> wireframe_;
    mutable std::shared_ptr<const std::vector<EdgeFacts>> edgeFacts_;
    mutable std::optional<BodyFacts> facts_;
    mutable std::optional<Anatomy> anatomy_;
    mutable std::optional<bool> valid_;
};

using BodyPtr = std::shared_ptr<const Body>;

/// Whether its numbers are finite, and its indices in range. A `Body` needs that.
bool isSound(const BodyData& data);
/// Builds them on all cores.
std::vector<BodyPtr> bodiesFrom(std::vector<BodyData> data);

/// The part of `triangles` that belongs to one face.
std::span<const Triangle> trianglesOfFace(std::span<const Triangle> triangles, std::span<const Face> faces,
                                          std::uint32_t face);

} // namespace scriber
