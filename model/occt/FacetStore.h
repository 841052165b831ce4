#pragma once

#include "model/occt/Facets.h"

namespace scriber {

/// Solids with their facets.
struct Faceted {
    Faces faces; ///< In the order of the facets' faces.
    std::shared_ptr<const Facets> facets;
};

/// Keeps the facets of the shapes in one request. Meshing costs as much as the operation that is being checked, so each
/// face is meshed only once. The facets of the latest bodies are also kept between requests.
class FacetStore {
public:
    /// Lets later requests find this body's facets by its B-rep. `faces` are those that it is the mesh of.
    static void remember(const BodyData& body, const Faces& faces);

    /// Reuses the facets that were remembered for `brep`. `shape` was read from it, and then moved by `placement`.
    void recall(const QByteArray& brep, const TopoDS_Shape& shape, const Transform& placement = Transform::Identity());
    /// Facets cannot be scaled.
    static bool canPlace(const Transform& placement) { return placement.linear().isUnitary(1e-9); }
    /// Like `recall`, with facets that the caller has kept.
    void adopt(const Facets& facets, const TopoDS_Shape& shape, const Transform& placement);

    /// For solids that an operation starts from.
    Faceted ofInput(const TopoDS_Shape& shape);
    /// For solids that an operation has made. They are meshed for display, so that `bodyOf` need not mesh them again.
    Faceted ofResult(const TopoDS_Shape& shape);

    /// Like `tessellate`, but reuses the mesh of the last result.
    BodyData bodyOf(const TopoDS_Shape& shape);

private:
    void add(Faceted whole);
    /// Null unless these very faces were added.
    [[nodiscard]] const Faceted* find(const Faces& faces) const;
    [[nodiscard]] bool knows(const TopoDS_Face& face) const;

    std::vector<Faceted> sources_;
    ShapeMap<std::pair<std::size_t, std::size_t>> places_; ///< A face's first source, and its number there.
    Faceted result_;
    std::optional<BodyData> resultBody_;
};

} // namespace scriber
