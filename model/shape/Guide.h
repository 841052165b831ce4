#pragma once

#include "model/figure/Figure.h"
#include "model/shape/Body.h"

namespace scriber {

/// What a sketch or a construction plane gives the features that are built on it. Its body only draws this.
struct Guide {
    Transform frame = Transform::Identity(); ///< Its X and Y are the sketch's. It neither mirrors nor scales.
    std::vector<figure::Entity> entities;    ///< As solved. Those of a plane are the rectangle that shows it.
    QStringList names;                       ///< One for each entity.
    bool isPlane = false;
    bool isAdrift = false; ///< What it lay on is lost, so it stays where it was.

    [[nodiscard]] Vec3 normal() const { return frame.linear().col(2); }
    [[nodiscard]] Vec3 pointAt(const Vec2& point) const { return frame * Vec3(point.x(), point.y(), 0); }
    /// Its X and Y go where the placement takes them, so a mirror turns its normal round.
    [[nodiscard]] Transform frameIn(const Transform& placement) const;
    /// With that frame, and its entities scaled as the placement does.
    [[nodiscard]] Guide placed(const Transform& placement) const;

    bool operator==(const Guide& other) const
    {
        return frame.matrix() == other.frame.matrix() && entities == other.entities && names == other.names &&
               isPlane == other.isPlane && isAdrift == other.isAdrift;
    }
};

/// As scripts spell the planes through an origin. Their letters are a sketch's X and Y.
inline const QStringList basePlanes{"xy", "xz", "yz"};
/// Of one of those.
Transform frameOfBasePlane(const QString& name);
/// The frame with this origin and normal whose X is nearest to `across`.
Transform frameFacing(const Vec3& origin, const Vec3& normal, const Vec3& across);

/// A body of lines alone, which holds the guide. Construction geometry is not drawn.
BodyPtr bodyOfGuide(Guide guide);

} // namespace scriber
