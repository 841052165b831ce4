// The kernel's check of a shape. That compares every two holes of a face, so it is handed a flat face's holes in
// groups.

#include "model/occt/BoxTree.h"
#include "model/occt/FaceGeometry.h"
#include "model/occt/Measurement.h"

#include <BRepCheck_Analyzer.hxx>
#include <BRepCheck_Shell.hxx>
#include <BRepCheck_Solid.hxx>
#include <BRep_Builder.hxx>
#include <TopExp_Explorer.hxx>
#include <TopoDS_Iterator.hxx>

#include <set>

namespace scriber {
namespace {

constexpr int holesInGroup = 8;

bool isPerforated(const TopoDS_Face& face)
{
    return face.NbChildren() > 3 * holesInGroup && typeOf(face) == GeomAbs_Plane;
}

/// Faces that each have its outline and a few of its holes. Any two holes whose boxes meet are together on one.
std::vector<TopoDS_Shape> withHolesInGroups(const TopoDS_Face& face)
{
    const TopoDS_Shape forward = face.Oriented(TopAbs_FORWARD);
    std::vector<TopoDS_Shape> wires;
    std::vector<Box3> boxes;
    for (TopoDS_Iterator each(forward); each.More(); each.Next()) {
        wires.push_back(each.Value());
        boxes.push_back(toBox(looseBox(each.Value())));
    }
    if (std::ranges::any_of(boxes, &Box3::isEmpty))
        return {face};
    const auto sizeOf = [](const Box3& box) { return box.diagonal().norm(); };
    const auto outline = int(std::ranges::max_element(boxes, {}, sizeOf) - boxes.begin());
    const BoxTree tree(boxes);
    const int count = std::max(holesInGroup, wires[outline].NbChildren());

    std::vector<TopoDS_Shape> groups;
    for (int first = 0; first < std::ssize(wires); first += count) {
        constexpr double play = 1e-3;
        std::set<int> members{outline};
        for (int wire = first; wire < std::min(first + count, int(wires.size())); ++wire)
            if (wire != outline)
                tree.visitNear(boxes[wire], play, [&](int near) {
                    members.insert(near);
                    return play;
                });
        groups.push_back(forward.EmptyCopied());
        for (const int member : members)
            BRep_Builder().Add(groups.back(), wires[member]);
    }
    return groups;
}

bool findsNoFault(const Handle(BRepCheck_Result) & check)
{
    return check->Status().First() == BRepCheck_NoError;
}

/// What the kernel checks above the faces.
bool holdsTogether(const TopoDS_Shape& solid)
{
    for (TopExp_Explorer each(solid, TopAbs_SHELL); each.More(); each.Next())
        if (const Handle(BRepCheck_Shell) shell = new BRepCheck_Shell(TopoDS::Shell(each.Current()));
            !findsNoFault(shell) || shell->Closed() != BRepCheck_NoError || shell->Orientation() != BRepCheck_NoError)
            return false;
    return findsNoFault(new BRepCheck_Solid(TopoDS::Solid(solid)));
}

bool isValidInGroups(const TopoDS_Shape& shape)
{
    if (shape.ShapeType() == TopAbs_COMPOUND) {
        for (TopoDS_Iterator each(shape); each.More(); each.Next())
            if (!isValid(each.Value()))
                return false;
        return true;
    }
    if (shape.ShapeType() != TopAbs_SOLID)
        return BRepCheck_Analyzer(shape).IsValid();
    std::vector<TopoDS_Shape> faces;
    for (const TopoDS_Face& face : facesOf(shape))
        std::ranges::copy(isPerforated(face) ? withHolesInGroups(face) : std::vector<TopoDS_Shape>{face},
                          std::back_inserter(faces));
    return BRepCheck_Analyzer(compoundOf(faces)).IsValid() && holdsTogether(shape);
}

} // namespace

bool isValid(const TopoDS_Shape& shape)
{
    return std::ranges::any_of(facesOf(shape), isPerforated) ? isValidInGroups(shape)
                                                             : BRepCheck_Analyzer(shape).IsValid();
}

} // namespace scriber
