#pragma once

#include "model/features/FeatureKind.h"

#include <QSet>

namespace scriber {

// Where a hole, pad or pocket stands. A "place" has one of three keys:
//   offset  from the middle of the face, in the face's own frame
//   at      a point of the part
//   from    a circle, for its centre, or two pairs of a straight edge and a distance into the face
// The parameters are one place themselves, or list several under "places". Each of those has a "number", which is in
// the names of its faces and so stays when another place is removed.

inline const QStringList placeKeys{"offset", "at", "from"};

/// Gives a kind those ways to stand, and `upTo`.
FeatureKind standingOnFace(FeatureKind kind);

/// Whether the part decides where it ends: it goes up to a face, or it is a pad that ends level with the part.
bool endsOnThePart(const FeatureKind& kind, const QJsonObject& params);
/// Of the features that made a face, or the faces of an edge or a vertex.
QSet<QString> tagsIn(const Element& element);
/// Whether a body with these faces has that one, or its pieces, whatever holes they gain. Any other is sought by its
/// neighbours.
bool isFoundByNameAlone(const QString& face, const QStringList& faces);

/// Each with its number.
QList<QJsonObject> placesOf(const QJsonObject& params);
QJsonObject withPlaces(QJsonObject params, const QList<QJsonObject>& places);
/// A list as a script may give it, with bare points and without numbers, as it is kept. New places count on from
/// `lastIssued`, unless none has a number: then the list starts afresh from 1.
QJsonArray numberedPlaces(const QJsonArray& given, int lastIssued);

// Of evaluated values.
Result<> checkAnchor(const QJsonValue& from);
Result<> checkPlaces(const QJsonValue& places);

/// Of a place that has `offset` or `at`, in the frame of its face.
Vec2 offsetOf(const QJsonObject& place, const Transform& frame);

/// A straight edge that distances are measured from, in the frame of a face.
struct Baseline {
    Vec2 point;
    Vec2 inward;

    /// Inward is the face's own side of one of its edges. For any other edge, it is toward where the face's middle was
    /// when the edge was picked: `offCentre` is the way from there to the edge, or zero if it is picked only now.
    /// Nothing if the edge is seen end on.
    static std::optional<Baseline> through(const Vec2& from, const Vec2& to, std::optional<bool> isFaceOnLeft,
                                           const Vec2& offCentre);

    [[nodiscard]] double distanceTo(const Vec2& other) const { return inward.dot(other - point); }
    [[nodiscard]] bool isParallelTo(const Baseline& other) const;
};

/// Takes a point of the face to its distances from two lines, which must not be parallel.
Eigen::Affine2d toDistancesFrom(const Baseline& one, const Baseline& other);

} // namespace scriber
