#include "model/features/Sweeping.h"

namespace scriber {

Operation extrudeOperation()
{
    return {.kind = "extrude",
            .label = "Extrude",
            .shortcut = "E",
            .subject = Operation::Subject::PlanarFaces,
            .wanted = "flat faces",
            .fields = {{"distance", "Distance", 5, Field::NotZero}},
            .arrow = {"distance"},
            .misfit = "These faces cannot be extruded by %1 mm.",
            .build = [](Build& build) { return sweepFaces(build, build.faces, build.number("distance")); }};
}

} // namespace scriber
