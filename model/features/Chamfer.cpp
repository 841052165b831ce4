#include "model/features/Blending.h"

#include <BRepFilletAPI_MakeChamfer.hxx>

namespace scriber {
namespace {

Result<Checked> chamfer(Build& build)
{
    return edgesToBlend(build).and_then([&](const std::vector<TopoDS_Edge>& edges) {
        BRepFilletAPI_MakeChamfer maker(build.body.shape);
        for (const TopoDS_Edge& edge : edges)
            maker.Add(build.number("distance"), edge);
        return finishBlend(build, maker, build.number("distance"));
    });
}

} // namespace

Operation chamferOperation()
{
    return withChoiceOfEdges({.kind = "chamfer",
                              .label = "Chamfer",
                              .shortcut = "C",
                              .fields = {{"distance", "Distance", 1}},
                              .arrow = {"distance"},
                              .misfit = "A chamfer of %1 mm does not fit on these edges.",
                              .build = chamfer});
}

} // namespace scriber
