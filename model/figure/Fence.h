#pragma once

#include "model/figure/Regions.h"
#include "model/figure/Track.h"

#include <optional>

namespace scriber::figure {

/// What the loop surrounds. It is negative if the loop runs clockwise.
[[nodiscard]] double areaOf(std::span<const Entity> entities, const Loop& loop);

/// The exact curves round an area, ready to tell what lies within them.
class Fence {
public:
    Fence(std::span<const Entity> entities, const Loop& outer, std::span<const Loop> holes = {});

    [[nodiscard]] const Box2& box() const { return box_; }
    [[nodiscard]] bool surrounds(const Vec2& point) const;
    /// One that is well clear of the curves.
    [[nodiscard]] Vec2 pointWithin() const;

private:
    struct Rail {
        int curve;
        Chord chord;
    };

    void add(std::span<const Entity> entities, const Loop& loop);
    /// The rising coordinates on `axis` at which the curves cross the line through the point along that axis.
    [[nodiscard]] std::vector<double> crossingsAlong(int axis, const Vec2& through) const;

    std::vector<Curve> curves_;
    std::vector<Rail> rails_;
    Box2 box_;
    /// Empty while the rails are so few that a search is no quicker.
    std::optional<BoxTree> tree_;
};

} // namespace scriber::figure
