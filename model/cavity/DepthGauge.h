#pragma once

#include "model/occt/FacetStore.h"

namespace scriber::cavity {

/// Tells whether points lie deep in a solid. Its mesh says which faces may be near, and their surfaces decide.
class DepthGauge {
public:
    /// The faces that `stay` may be as near as they like. The others may be a little more than `close` too near.
    DepthGauge(const TopoDS_Shape& solid, const ShapeSet& stay, double depth, double close);
    ~DepthGauge();
    DepthGauge(const DepthGauge&) = delete;
    DepthGauge& operator=(const DepthGauge&) = delete;

    /// Whether it is in the solid, and about the depth or more from its faces.
    [[nodiscard]] bool isDeep(const Vec3& point) const;
    /// To a face by its number in `facesOf`, or `limit` if that is less.
    [[nodiscard]] double distanceTo(std::size_t face, const Vec3& point, double limit) const;

private:
    struct ExactFace;

    [[nodiscard]] const ExactFace& exactFace(std::size_t face) const;

    Faceted mesh_;
    const ShapeSet& stay_;
    double depth_;
    double play_;
    mutable std::vector<std::unique_ptr<ExactFace>> faces_;
};

} // namespace scriber::cavity
