#pragma once

#include "picking/Geometry.h"

#include <functional>
#include <optional>
#include <vector>

namespace scriber::cavity {

/// A curve that is quick to search. Cubics between its nodes follow it closely, and exact points are found on demand.
class Track {
public:
    struct Node {
        double place = 0; ///< The curve's parameter.
        Vec3 point;
        Vec3 velocity;

        /// On the cubic that leads to the next node.
        [[nodiscard]] Node towards(const Node& next, double at) const;
    };
    using Path = std::function<Vec3(double place)>;
    /// Gives the exact point for one on the cubics.
    using Refine = std::function<Vec3(const Node& rough)>;
    /// Changes its sign where the curve crosses something, and no faster than the point moves.
    using Height = std::function<double(const Vec3&)>;

    /// A closed one has the same point at both ends, and takes any place.
    Track(std::vector<Node> nodes, Refine refine, bool isClosed);
    /// Its cubics keep within `accuracy` of the path.
    static Track along(const Path& path, double from, double to, double accuracy, bool isClosed = false);

    [[nodiscard]] const std::vector<Node>& nodes() const { return nodes_; }
    [[nodiscard]] double first() const { return nodes_.front().place; }
    [[nodiscard]] double last() const { return nodes_.back().place; }
    [[nodiscard]] bool isClosed() const { return isClosed_; }
    [[nodiscard]] const Box3& box() const { return box_; }

    [[nodiscard]] Node roughAt(double place) const;
    [[nodiscard]] Vec3 exactAt(double place) const { return refine_(roughAt(place)); }
    /// Nothing if the cubics come no nearer than `limit`.
    [[nodiscard]] std::optional<Node> nearestTo(const Vec3& point, double limit) const;
    /// Both ends, and enough places between them for a polygon that follows the curve.
    [[nodiscard]] std::vector<double> placesBetween(double from, double to) const;

    /// Roughly where the height changes its sign within the zone. A bulge that is lower than `flat` is passed over.
    [[nodiscard]] std::vector<Node> crossings(const Box3& zone, const Height& height, double flat) const;
    /// The exact place near one of those. Nothing if it was only a jump of the height.
    [[nodiscard]] std::optional<double> exactCrossing(const Node& rough, const Height& height) const;

private:
    std::vector<Node> nodes_;
    Refine refine_;
    bool isClosed_;
    Box3 box_;
};

} // namespace scriber::cavity
