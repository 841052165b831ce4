#pragma once

#include "ui/sketch/PartEdges.h"
#include "ui/sketch/SketchPicking.h"

namespace scriber::sketching {

/// A constraint that a snap would add.
struct Inference {
    ConstraintKind kind;
    std::optional<Anchor> to; ///< None for a line that is horizontal or vertical.
    bool isOfLine = false;    ///< It is for the line that ends at the snap, and not for the point.
};

struct Snap {
    Vec2 at = Vec2::Zero();
    std::vector<Inference> inferences;
};

/// Moves the pointer onto what it is near, and says what that means.
class Snapper {
public:
    struct Wish {
        std::optional<Vec2> from;     ///< Where the way to the pointer starts, if it should snap upright.
        bool drawsLine = false;       ///< That way is a line, which may also be tangent or square to a curve.
        std::optional<Ref> fromCurve; ///< On which it starts.
        bool takesOnlyPoints = false;
        bool takesGuides = true; ///< The axes, and the dotted lines through points that the pointer has rested on.
        EntityFilter counts;
    };

    Snapper(const OpenSketch& open, const PartEdges& edges, const View& view) : open_(open), edges_(edges), view_(view)
    {
    }

    /// With nothing near, it only rounds the point to about a pixel.
    Snap snap(DevicePixel pixel, const Vec2& at, const Wish& wish);
    /// The signs of what it would infer, and what that refers to.
    void draw(Marks& marks, const Snap& snap) const;

    /// Later snaps line up with this point.
    void wake(Ref point);
    void forget() { woken_.clear(); }

private:
    struct Track;

    [[nodiscard]] std::optional<Snap> pointSnap(DevicePixel pixel, const Vec2& at, const Wish& wish);
    [[nodiscard]] std::vector<Track> tracksNear(DevicePixel pixel, const Vec2& at, const Wish& wish) const;
    [[nodiscard]] std::optional<Snap> landmarkOn(const Track& track, const Vec2& at, const Wish& wish) const;

    const OpenSketch& open_;
    const PartEdges& edges_;
    const View& view_;
    std::vector<Ref> woken_;
};

} // namespace scriber::sketching
