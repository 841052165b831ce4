#include "model/features/Copying.h"
#include "model/features/Notes.h"
#include "model/features/Picks.h"
#include "model/shape/Guide.h"

namespace scriber {
namespace {

/// Its Z is the plane's normal.
Result<Transform> frameOfMirror(const Build& build)
{
    const QJsonValue plane = build.values["plane"];
    if (plane.isString())
        return frameOfBasePlane(plane.toString());
    if (const auto guide = build.guides.find(numberOfPick(plane)); guide != build.guides.end())
        return guide->second->frame;
    const TopoDS_Face face = TopoDS::Face(build.picked("plane"));
    if (!isFlat(face))
        return failure(Text::tr("A mirror needs a flat face, and this one is curved."));
    return siteOf(face).frame;
}

Result<std::vector<Stamp>> mirroredShapes(Build& build)
{
    const Result<Transform> frame = frameOfMirror(build);
    if (!frame)
        return failure(frame.error());
    const Transform reflection = *frame * Eigen::Scaling(1.0, 1.0, -1.0) * frame->inverse();
    Result<std::vector<Stamp>> stamps =
        build.faces.empty() ? std::vector{Stamp{build.body, Boolean::Add}} : stampsToCopy(build);
    if (stamps)
        for (Stamp& stamp : *stamps)
            stamp.shape = stamp.shape.placed(reflection).reborn(build.tag, "image");
    return stamps;
}

Result<Checked> mirrorAcross(Build& build)
{
    const std::size_t solids = solidsOf(build.body.shape).size();
    Result<Checked> result = mirroredShapes(build).and_then([&](const std::vector<Stamp>& stamps) {
        return applyInTurn(build, stamps, Text::tr("The mirror image misses the part, or is there already."));
    });
    if (result && solidsOf(result->named.shape).size() > solids)
        addToNote(build, Text::tr("The mirror image leaves the part in pieces."));
    return result;
}

} // namespace

FeatureKind mirrorAcrossKind()
{
    return {
        .name = "mirrorAcross",
        .calledAs = "mirror",
        .label = Text::tr("Mirror Across a Plane"),
        .subject = FeatureKind::Subject::FacesOrBody,
        .wanted = Text::tr("a part, or a face of each feature to mirror"),
        .traits = FeatureKind::RepeatsMaker,
        .fields =
            {{.path = "plane", .label = Text::tr("Plane"), .type = Field::Plane, .initial = "yz", .words = basePlanes}},
        .misfit = Text::tr("The mirror image cannot be combined with the part. It may just touch an edge."),
        .build = mirrorAcross,
        .shapes = mirroredShapes};
}

} // namespace scriber
