#include "model/features/Blending.h"

#include <BRepFilletAPI_MakeFillet.hxx>

namespace scriber {
namespace {

Result<Checked> fillet(Build& build)
{
    return edgesToBlend(build).and_then([&](const std::vector<TopoDS_Edge>& edges) {
        BRepFilletAPI_MakeFillet maker(build.body.shape);
        for (const TopoDS_Edge& edge : edges)
            maker.Add(build.number("radius"), edge);
        return finishBlend(build, maker, build.number("radius"));
    });
}

} // namespace

Operation filletOperation()
{
    return withChoiceOfEdges({.kind = "fillet",
                              .label = "Fillet",
                              .shortcut = "R",
                              .fields = {{"radius", "Radius", 2}},
                              .arrow = {"radius"},
                              .misfit = "Radius %1 mm does not fit on these edges.",
                              .build = fillet});
}

} // namespace scriber
