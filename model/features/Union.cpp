#include "model/features/Build.h"

namespace scriber {

Operation unionOperation()
{
    return {.kind = "union",
            .label = Text::tr("Union"),
            .shortcut = "U",
            .subject = Operation::Subject::Bodies,
            .wanted = Text::tr("the body to keep, then the bodies to join to it"),
            .misfit = Text::tr("These bodies cannot be joined. They may touch only along an edge."),
            .build = [](Build& build) { return build.apply(Boolean::Add, build.tools, {}); }};
}

} // namespace scriber
