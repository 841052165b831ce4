#pragma once

#include "model/occt/Topology.h"

namespace scriber {

/// The room that a hole, pad or pocket takes: the convex hull of points on its edges. What it calls apart is so, but it
/// may miss a narrow gap.
class StampHull {
public:
    /// The shape stands on the frame's XY plane. One that is endless goes on against Z. Nothing if a face could bulge
    /// beyond its edges.
    static std::optional<StampHull> of(const TopoDS_Shape& shape, const Transform& frame, bool isEndless);

    [[nodiscard]] bool isApartFrom(const StampHull& other) const;
    /// From the line through these points.
    [[nodiscard]] bool isApartFrom(const std::vector<Vec3>& line, const Box3& box) const;

private:
    [[nodiscard]] bool isPartedAlong(const Vec3& direction, std::span<const Vec3> others, double margin) const;
    /// At right angles to its axis.
    [[nodiscard]] Vec3 wayTo(const Vec3& point) const;

    std::vector<Vec3> points_;
    Box3 box_;
    Eigen::Matrix3d axes_ = Eigen::Matrix3d::Identity();
    Vec3 middle_ = Vec3::Zero();
    double margin_ = 0; ///< How far an edge may bulge between its points.
};

/// Enough points along an edge for the line through them to stand for it. A straight one has just its ends.
std::vector<Vec3> lineAlong(const TopoDS_Edge& edge);

} // namespace scriber
