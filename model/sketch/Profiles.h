#pragma once

#include "model/base/Result.h"
#include "model/figure/Regions.h"
#include "model/shape/Guide.h"

#include <QJsonArray>

// Which of a sketch's regions a feature is made from. Its "regions" are a list of {"at": [x, y], "bounds": [...]}. The
// bounds name the entities round a region, so that it is found again when the sketch has moved from under the point.
namespace scriber {

/// The cause of a refusal, and the places to mark, in the sketch's coordinates.
struct SketchFault {
    QString sentence;
    std::vector<Vec2> places;
};

/// Turns each bare point of the list into such an entry, and keeps those that are entries already.
Result<QJsonArray> rememberedRegions(const Guide& guide, const QJsonArray& regions);

/// For each entry, its place in `outlines.regions`, or -1 if that region is gone.
std::vector<int> placesOfRegions(const Guide& guide, const figure::Outlines& outlines, const QJsonArray& regions);

/// The chosen regions, with neighbours joined. With none chosen, closed outlines count and those within them are holes.
tl::expected<std::vector<figure::Region>, SketchFault> profileOf(const Guide& guide, const QJsonArray& regions);

} // namespace scriber
