#pragma once

#include "picking/Camera.h"
#include "picking/SceneIndex.h"

namespace scriber {

/// An area of the screen within a closed outline, in device pixels. Where the outline crosses itself, the parts that
/// it goes round twice are outside.
class Region {
public:
    explicit Region(std::vector<Vec2> outline);
    /// Both pixels are included.
    static Region rectangle(DevicePixel corner, DevicePixel opposite);

    [[nodiscard]] const std::vector<Vec2>& outline() const { return outline_; }
    [[nodiscard]] const Eigen::AlignedBox2d& bounds() const { return bounds_; }
    [[nodiscard]] bool contains(const Vec2& point) const;

private:
    std::vector<Vec2> outline_;
    Eigen::AlignedBox2d bounds_;
};

/// How the scene is seen.
struct Sight {
    const SceneIndex& index;
    const Camera& camera;
    std::optional<Section> section;
};

/// By their triangles, and by what the section leaves of them. In no particular order.
std::vector<InstanceId> instancesIn(const Sight& sight, const Region& region, Coverage coverage);

/// Those of `candidates` that a pick finds at some pixel of the region. With a `stride` over 1 it tries only every so
/// many pixels, and may miss what is small.
std::vector<InstanceId> visibleAmong(const Sight& sight, const Region& region, std::vector<InstanceId> candidates,
                                     int stride = 1);

} // namespace scriber
