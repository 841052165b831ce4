#pragma once

#include "model/features/Build.h"
#include "model/occt/Skin.h"
#include "model/shape/Guide.h"

// A sketch's curves and regions as the kernel's geometry, in the body's frame.
namespace scriber {

struct NamedSpan {
    Span span;
    QString name; ///< Its entity's, spelled so that it can stand in a face's name.

    /// It goes on beyond its ends.
    [[nodiscard]] Vec3 tangentAt(double share) const;
};

/// Closed, with the region on its left.
using Contour = std::vector<NamedSpan>;

struct ProfileArea {
    std::vector<Contour> contours; ///< The outline, and then the holes.
    Vec3 normal;
    double size = 0;

    [[nodiscard]] ProfileArea moved(const Vec3& by) const;
};

/// The sketch that a field names.
const Guide& guideAt(const Build& build, const QString& path);

/// All of a curve, in one piece for each smooth stretch.
std::vector<NamedSpan> spansOfEntity(const Guide& guide, int entity);

/// The regions that the build has chosen of a sketch.
Result<std::vector<ProfileArea>> areasOf(Build& build, const Guide& guide);

/// Of its outline's length.
Vec3 middleOfContour(const Contour& contour);

/// An area as a face, with the name of each edge.
struct ProfileFace {
    TopoDS_Face face;
    std::vector<std::pair<TopoDS_Edge, QString>> edges;
};
ProfileFace faceOfArea(const ProfileArea& area);

/// Refuses a feature, and marks where the cause is.
tl::unexpected<QString> refusalAt(Build& build, std::vector<Vec3> places, const QString& sentence);

} // namespace scriber
