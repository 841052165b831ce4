#pragma once

#include "model/occt/CurveFitting.h"
#include "model/occt/MovingSurface.h"

namespace scriber {

/// An edge's curve in the parameters of one of its faces. A seam has two in the same face.
struct Tracing {
    TopoDS_Face face;
    Handle(Geom2d_Curve) curve;
    double first = 0;
    double last = 0;
    bool isSecondOfSeam = false;

    [[nodiscard]] gp_Pnt2d at(double share) const { return curve->Value(std::lerp(first, last, share)); }
};

struct EdgeWork {
    TopoDS_Edge edge; ///< Forward.
    Span before;      ///< It has no curve if the edge is degenerate.
    std::vector<Tracing> traces;
    double tolerance = 0;
    /// A curve that is known to lie on the new surfaces. Where those touch without crossing, nothing else says where
    /// the edge runs.
    std::optional<Span> guide;
    Span after;
};

/// A place on an edge before the move, as a share of the way along it.
using EdgePlace = std::pair<const EdgeWork*, double>;

/// Finds the points at which the new surfaces of a refit meet.
struct Settler {
    const ShapeMap<MovingSurface>& surfaces;
    const double& travel; ///< Roughly how far they move.

    [[nodiscard]] bool moves(const Tracing& trace) const { return surfaces.at(trace.face).moves(); }
    [[nodiscard]] bool stays(const EdgeWork& work) const;
    /// From the farthest of the surfaces at that place.
    [[nodiscard]] double gapAt(const Vec3& point, const EdgePlace& place) const;

    /// The nearest point that lies on the new surfaces at all these places, by the Gauss-Newton method. A `leash` draws
    /// it back to where it started, which weighs more than the surfaces only where they nearly touch.
    [[nodiscard]] std::optional<Vec3> settle(Vec3 point, const std::vector<EdgePlace>& places, bool keepsToGuides,
                                             double tolerance, double leash = 0) const;
    /// Where a vertex splits between faces that touch, nothing there tells it which way to go. So this looks along an
    /// edge that stays for where the moved surface at `cutter` cuts it short.
    [[nodiscard]] std::optional<Vec3> settleWhereCut(std::vector<EdgePlace> places, const EdgePlace& cutter,
                                                     double tolerance) const;
};

} // namespace scriber
