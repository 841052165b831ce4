#pragma once

#include "model/cavity/Track.h"
#include "model/occt/Topology.h"

namespace scriber::cavity {

/// A solid's edges and vertices, as they are carried inward with its faces.
class Underside {
public:
    /// All faces move in by `depth`, but for those that `stay`.
    Underside(const TopoDS_Shape& solid, const ShapeSet& stay, double depth, double close);

    [[nodiscard]] const Topology& topology() const { return topology_; }
    [[nodiscard]] double depth() const { return depth_; }
    /// Points that are nearer to each other than this count as one.
    [[nodiscard]] double close() const { return close_; }
    /// Along the outward normal.
    [[nodiscard]] double offsetOf(const TopoDS_Face& face) const { return stay_.contains(face) ? 0 : -depth_; }
    /// The points under all vertices. Faces that meet smoothly at one have the same.
    [[nodiscard]] std::vector<Vec3> corners() const;

    /// Whether an edge's two faces are so nearly tangent that they will not cross, but run on into each other.
    [[nodiscard]] bool isSmooth(const TopoDS_Edge& edge) const;
    /// How far beyond the face its surface must reach, as a multiple of the depth. The sharper a groove beside it, the
    /// farther on the two sides meet. The same holds at a slanted opening.
    [[nodiscard]] double reachOf(const TopoDS_Face& face) const;

    /// The curve under an edge of one face, from place 0 to 1.
    [[nodiscard]] Track trackUnder(const TopoDS_Edge& edge, const TopoDS_Face& face) const;
    /// The curve under a smooth edge, from place 0 to 1. It runs on by `margin` at each end, and `settle` puts a point
    /// of that on the surfaces if it is no line or circle.
    [[nodiscard]] Track smoothTrackUnder(const TopoDS_Edge& edge, double margin,
                                         const std::function<Vec3(const Vec3&)>& settle) const;

private:
    struct Contact {
        Vec3 normal;
        double offset = 0;
    };

    [[nodiscard]] Vec3 pointUnder(const TopoDS_Vertex& vertex, const Contact& contact) const;

    TopoDS_Shape solid_;
    Topology topology_;
    const ShapeSet& stay_;
    double depth_;
    double close_;
    ShapeMap<std::vector<Contact>> contacts_; ///< By vertex.
    ShapeSet smooth_;
};

} // namespace scriber::cavity
