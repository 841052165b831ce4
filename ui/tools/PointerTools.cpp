#include "ui/tools/ToolStack.h"

// Declares the function that makes a tool, and calls it, so that a new tool needs only its line below.
#define SCRIBER_TOOL(make)                                                                                             \
    extern ToolPtr make(const ToolContext&);                                                                           \
    tools.push_back(make(context))

namespace scriber {

std::vector<ToolPtr> pointerTools(const ToolContext& context)
{
    std::vector<ToolPtr> tools;
    SCRIBER_TOOL(faceGizmoTool);
    SCRIBER_TOOL(circleChooserTool);
    SCRIBER_TOOL(formHandlesTool);
    SCRIBER_TOOL(regionChooserTool);
    SCRIBER_TOOL(edgeChooserTool);
    SCRIBER_TOOL(gizmoTool);
    SCRIBER_TOOL(sectionArrowTool);
    SCRIBER_TOOL(measureTool);
    SCRIBER_TOOL(marqueeTool);
    return tools;
}

} // namespace scriber
