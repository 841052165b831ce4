#include "model/features/FeatureKind.h"

namespace scriber {

// Declares the function that describes a kind, and calls it, so that a new kind needs only its line below.
#define SCRIBER_KIND(describe)                                                                                         \
    [] {                                                                                                               \
        extern FeatureKind describe();                                                                                 \
        return describe();                                                                                             \
    }()

const std::vector<FeatureKind>& featureKinds()
{
    // clang-format off
    static const std::vector<FeatureKind> all{
        SCRIBER_KIND(importKind),
        SCRIBER_KIND(meshKind),
        SCRIBER_KIND(sketchKind),
        SCRIBER_KIND(planeKind),
        SCRIBER_KIND(boxKind),
        SCRIBER_KIND(cylinderKind),
        SCRIBER_KIND(coneKind),
        SCRIBER_KIND(sphereKind),
        SCRIBER_KIND(torusKind),
        SCRIBER_KIND(extrudeSketchKind),
        SCRIBER_KIND(revolveKind),
        SCRIBER_KIND(sweepKind),
        SCRIBER_KIND(loftKind),
        SCRIBER_KIND(pushPullKind),
        SCRIBER_KIND(moveFacesKind),
        SCRIBER_KIND(draftKind),
        SCRIBER_KIND(extrudeKind),
        SCRIBER_KIND(insetKind),
        SCRIBER_KIND(filletKind),
        SCRIBER_KIND(resizeFilletKind),
        SCRIBER_KIND(chamferKind),
        SCRIBER_KIND(holeKind),
        SCRIBER_KIND(padKind),
        SCRIBER_KIND(pocketKind),
        SCRIBER_KIND(shellKind),
        SCRIBER_KIND(removeFacesKind),
        SCRIBER_KIND(mirrorKind),
        SCRIBER_KIND(mirrorAcrossKind),
        SCRIBER_KIND(repeatKind),
        SCRIBER_KIND(scaleKind),
        SCRIBER_KIND(unionKind),
        SCRIBER_KIND(subtractKind),
        SCRIBER_KIND(intersectKind),
        SCRIBER_KIND(pieceKind),
    };
    // clang-format on
    return all;
}

const FeatureKind* findKind(const QString& name)
{
    const auto found = std::ranges::find(featureKinds(), name, &FeatureKind::name);
    return found == featureKinds().end() ? nullptr : &*found;
}

const FeatureKind* findKind(const QString& name, const QJsonObject& params)
{
    const auto found = std::ranges::find_if(featureKinds(), [&](const FeatureKind& kind) {
        return kind.calledAs == name && !name.isEmpty() && params.contains(kind.fields.front().key());
    });
    return found == featureKinds().end() ? findKind(name) : &*found;
}

} // namespace scriber
