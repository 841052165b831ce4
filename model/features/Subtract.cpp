#include "model/features/Build.h"

namespace scriber {

Operation subtractOperation()
{
    return {.kind = "subtract",
            .label = "Subtract",
            .shortcut = "Shift+U",
            .subject = Operation::Subject::Bodies,
            .wanted = "the body to keep, then the bodies to cut from it",
            .misfit = "These bodies cannot be subtracted. They may leave a wall of no thickness.",
            .build = [](Build& build) {
                return build.apply(Boolean::Remove, build.tools, QStringLiteral("The bodies do not overlap."));
            }};
}

} // namespace scriber
