#include "model/features/BlendTool.h"

#include <BRepAlgoAPI_Splitter.hxx>
#include <BRepBuilderAPI_MakeEdge.hxx>
#include <BRepBuilderAPI_MakeFace.hxx>
#include <BRepBuilderAPI_MakeWire.hxx>
#include <BRepPrimAPI_MakePrism.hxx>
#include <BRepPrimAPI_MakeRevol.hxx>
#include <gp_Circ.hxx>
#include <gp_Pln.hxx>

namespace scriber {
namespace {

/// Negative beyond the axis of a circular track.
double fromAxis(const BlendTrack& track, const Vec3& point)
{
    return track.centre ? (point - *track.centre).dot((track.middle - *track.centre).normalized()) : qInf();
}

/// The part of a stroke that is on the track's side of the axis.
Stroke upToAxis(Stroke stroke, const BlendTrack& track)
{
    const bool startsBeyond = fromAxis(track, stroke.start) < -1e-7;
    if (!startsBeyond && fromAxis(track, stroke.end()) >= -1e-7)
        return stroke;
    if (startsBeyond) {
        const Vec3 heading = stroke.directionAt(stroke.length);
        stroke = {stroke.end(), -heading, stroke.direction.cross(stroke.bend).cross(heading), stroke.length};
    }
    double within = 0;
    for (int step = 0; step < 60; ++step) {
        const double middle = (within + stroke.length) / 2;
        (fromAxis(track, stroke.at(middle)) > 0 ? within : stroke.length) = middle;
    }
    return stroke;
}

/// The blend comes first, and each stroke touches an earlier one.
std::vector<Stroke> outlineOf(const BlendSection& section)
{
    const BlendTrack& track = section.track;
    std::vector<Stroke> outline{upToAxis(section.blend, track), section.flanks[0], section.flanks[1]};
    if (outline[0].length == section.blend.length)
        return outline;
    if (fromAxis(track, outline[1].end()) < 0)
        std::swap(outline[1], outline[2]);
    outline[2] = upToAxis(outline[2], track);
    const Vec3 along = outline[0].end() - outline[2].end();
    outline.push_back({outline[2].end(), along.normalized(), Vec3::Zero(), along.norm()});
    return outline;
}

TopoDS_Face faceOfStrokes(const std::vector<Stroke>& outline, const Transform& motion, const Vec3& normal)
{
    BRepBuilderAPI_MakeWire wire;
    for (const Stroke& stroke : outline) {
        const double curvature = stroke.bend.norm();
        if (curvature == 0) {
            wire.Add(BRepBuilderAPI_MakeEdge(toPoint(motion * stroke.start), toPoint(motion * stroke.end())).Edge());
            continue;
        }
        const gp_Ax2 frame(toPoint(motion * Vec3(stroke.start + stroke.bend / (curvature * curvature))),
                           toVector(motion.linear() * stroke.direction.cross(stroke.bend.normalized())),
                           toVector(motion.linear() * -stroke.bend.normalized()));
        wire.Add(BRepBuilderAPI_MakeEdge(gp_Circ(frame, 1 / curvature), 0, curvature * stroke.length).Edge());
    }
    const gp_Pln plane(toPoint(motion * outline[0].start), toVector(motion.linear() * normal));
    return BRepBuilderAPI_MakeFace(plane, wire.Wire()).Face();
}

/// The pieces that lie along the edge itself.
NamedShape trimmedTool(const NamedShape& tool, const NamedShape& knives, const TopoDS_Edge& edge)
{
    constexpr double touching = 1e-3;
    BRepAlgoAPI_Splitter splitter;
    splitter.SetArguments(listOf(std::array{tool.shape}));
    splitter.SetTools(listOf(facesOf(knives.shape)));
    splitter.SetNonDestructive(true);
    splitter.Build();
    if (!splitter.IsDone())
        throw Standard_Failure("a blend cannot be trimmed");
    const std::vector<Vec3> marks = pointsAlongEdge(edge, 2);
    const auto isWithinEdge = [&](const TopoDS_Vertex& vertex) {
        const Vec3 point = pointOfVertex(vertex);
        return std::min((point - marks[0]).norm(), (point - marks[2]).norm()) > 2 * touching &&
               distanceBetween(point, edge) < touching;
    };
    std::vector<TopoDS_Shape> pieces = solidsOf(splitter.Shape());
    std::erase_if(pieces, [&](const TopoDS_Shape& piece) {
        const EdgeList edges = edgesOf(piece);
        return distanceBetween(marks[1], compoundOf({edges.begin(), edges.end()})) > touching &&
               std::ranges::none_of(verticesOf(piece), isWithinEdge);
    });
    NamedShape result{compoundOf(pieces)};
    result.inherit(tool, splitter);
    result.inherit(knives, splitter);
    return result;
}

} // namespace

void BlendTool::addKnife(const TopoDS_Face& face, const Face& label)
{
    if (face.IsNull())
        return;
    knives.shape = knives.shape.IsNull() ? compoundOf({face}) : compoundOf({knives.shape, face});
    knives.labels[face] = label;
}

bool BlendTool::passesAxis() const
{
    return std::ranges::any_of(section.flanks,
                               [&](const Stroke& flank) { return fromAxis(section.track, flank.end()) < -1e-7; });
}

NamedShape BlendTool::solid() const
{
    const BlendTrack& track = section.track;
    const std::vector<Stroke> outline = outlineOf(section);
    const TopoDS_Face profile = faceOfStrokes(outline, track.motion(-track.length / 2 - ends[0].overrun), track.run);
    const double length = track.length + ends[0].overrun + ends[1].overrun;
    const double turn = length / track.radius();
    const bool isRing = turn > 2 * std::numbers::pi - 1e-7;

    NamedShape whole;
    const auto take = [&](BRepPrimAPI_MakeSweep&& sweep) {
        whole.shape = sweep.Shape();
        if (!isRing)
            whole.labels = {{sweep.FirstShape(), ends[0].cap}, {sweep.LastShape(), ends[1].cap}};
    };
    if (track.centre)
        take(BRepPrimAPI_MakeRevol(profile, {toPoint(*track.centre), toVector(track.axis())},
                                   isRing ? 2 * std::numbers::pi : turn));
    else
        take(BRepPrimAPI_MakePrism(profile, toVector(length * track.run)));
    const Faces faces = facesOf(whole.shape);
    const Vec3 onBlend = outline[0].at(outline[0].length / 2);
    whole.labels[std::ranges::min(faces, {}, [&](const auto& face) { return distanceBetween(onBlend, face); })] = {
        name};
    whole.christen(listOf(faces), scrap);
    return knives.shape.IsNull() ? whole : trimmedTool(whole, knives, link.edge);
}

} // namespace scriber
