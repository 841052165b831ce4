// Sketches and construction planes. `GuideBuilding` builds them.

#include "model/features/FeatureKind.h"
#include "model/shape/Guide.h"

namespace scriber {
namespace {

Field baseField()
{
    return {.path = "on",
            .label = Text::tr("Start from"),
            .type = Field::Plane,
            .initial = "xy",
            .isOptional = true,
            .words = basePlanes};
}

} // namespace

FeatureKind sketchKind()
{
    return {.name = "sketch",
            .label = Text::tr("Sketch"),
            .subject = FeatureKind::Subject::None,
            .traits = FeatureKind::IsGuide | FeatureKind::HasNoCommand,
            .fields = {baseField(),
                       {"entities", {}, Field::Entities, QJsonArray(), Field::Any, true},
                       {"constraints", {}, Field::Constraints, QJsonArray(), Field::Any, true},
                       {"issued", {}, Field::Factor, 0, Field::Any, true}}};
}

FeatureKind planeKind()
{
    return {.name = "plane",
            .label = Text::tr("Plane"),
            .subject = FeatureKind::Subject::None,
            .traits = FeatureKind::IsGuide,
            .fields = {baseField(),
                       {.path = "about", .label = Text::tr("About"), .type = Field::Axis, .words = {"x", "y", "z"}},
                       {"angle", Text::tr("Angle"), Field::Angle, 45, Field::Any},
                       {"offset", Text::tr("Offset"), Field::Length, 0, Field::Any, true}},
            .choices = {{{{Text::tr("Parallel"), {}}, {Text::tr("At an Angle"), {"about", "angle"}}}}},
            .arrow = {"offset"}};
}

} // namespace scriber
