#include "model/features/Sweeping.h"

namespace scriber {

Operation extrudeOperation()
{
    return {.kind = "extrude",
            .label = Text::tr("Extrude"),
            .shortcut = "E",
            .subject = Operation::Subject::PlanarFaces,
            .wanted = Text::tr("flat faces"),
            .fields = {{"distance", Text::tr("Distance"), 5, Field::NotZero}},
            .arrow = {"distance"},
            .misfit = Text::tr("These faces cannot be extruded by %1 mm."),
            .build = [](Build& build) { return sweepFaces(build, build.faces, build.number("distance")); }};
}

} // namespace scriber
