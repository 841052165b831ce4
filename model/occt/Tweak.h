#pragma once

#include "model/occt/NamedShape.h"

#include <Geom_Surface.hxx>

namespace scriber {

/// How one face's surface changes: it moves along its own normals, moves rigidly, or gives way to another.
struct FaceMove {
    using Carry = std::function<Vec3(const Vec3&)>;

    double offset = 0;
    std::optional<Vec3> shift; ///< A short way, so that each edge is still nearest to where it was.
    std::optional<Transform> motion;
    Handle(Geom_Surface) surface; ///< It must face the way that the old one did.
    Carry carry;                  ///< With a motion or a surface: where each point of the face goes.
    double slack = 0;             ///< How far a surface that was fitted to such points may miss its neighbours.

    static FaceMove rigid(const Transform& motion)
    {
        return {.motion = motion, .carry = [motion](const Vec3& point) { return Vec3(motion * point); }};
    }
};
using FaceMoves = ShapeMap<FaceMove>;

/// Gives faces new surfaces, and extends or trims their neighbours to meet them. Every face, edge and vertex stays,
/// with its name. Nothing if an edge would vanish, surfaces would no longer meet, or a face would run into another. The
/// caller must check the result's validity.
std::optional<NamedShape> tweak(const NamedShape& body, const ShapeMap<FaceMove>& moves);

/// The same where an edge vanishes, or a vertex of four faces or more must become several, with new edges between them.
/// It is slower, since it tries one way of splitting after another until the faces are sound. Nothing if there is no
/// need.
std::optional<NamedShape> tweakAndSplit(const NamedShape& body, const ShapeMap<FaceMove>& moves);

/// Removes fillets, and extends the faces on their two sides to a sharp edge. Nothing if that is not possible.
std::optional<NamedShape> sharpen(const NamedShape& body, const Faces& fillets);

} // namespace scriber
