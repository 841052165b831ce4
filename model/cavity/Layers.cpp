#include "model/cavity/Layers.h"

#include "model/occt/FaceGeometry.h"
#include "model/occt/MovingSurface.h"
#include "model/occt/Sheets.h"

#include <BRepBuilderAPI_MakeFace.hxx>
#include <Geom_SphericalSurface.hxx>

namespace scriber::cavity {
namespace {

/// As a share of the depth: by how much a sheet may miss a point that it should reach.
constexpr double playOfSheets = 0.03;

Box3 widened(const Box3& box, double margin)
{
    return {box.min() - Vec3::Constant(margin), box.max() + Vec3::Constant(margin)};
}

bool collapses(const TopoDS_Face& face, double offset, double margin)
try {
    if (typeOf(face) <= GeomAbs_Torus || offset == 0)
        return sheetOver(face, offset, margin).IsNull();
    const MovingSurface refusesCollapse(face, FaceMove{offset}, margin);
    return false;
} catch (const Standard_Failure&) {
    return true;
}

/// Every curve in which another surface crosses the sheet meets one of these, unless it is a very small loop.
std::vector<Track> netOver(const SurfaceProbe& probe, double accuracy)
{
    std::vector<Track> net;
    for (const int axis : {0, 1}) {
        for (const double share : {0.0, 0.27, 0.52, 0.76, 1.0}) {
            if (probe.isPlane() && share != 0 && share != 1)
                continue;
            const auto path = [&](double place) {
                Vec2 shares = Vec2::Constant(share);
                shares[axis] = place;
                return probe.at(probe.range().min() + probe.range().sizes().cwiseProduct(shares));
            };
            net.emplace_back(Track::along(path, 0, 1, accuracy).nodes(), Track::Refine(), false);
        }
    }
    return net;
}

/// A file often has a sphere's pole at a corner of its face. This has the poles and the seam well away from the middle.
TopoDS_Face wholeSphereAround(const SurfaceProbe& probe)
{
    const gp_Sphere sphere = Handle(Geom_SphericalSurface)::DownCast(probe.surface())->Sphere();
    const Vec3 middle = (probe.at(probe.range().center()) - toVec3(sphere.Location().XYZ())).normalized();
    const Vec3 pole = Eigen::AngleAxisd(0.4, middle) * middle.unitOrthogonal() + 0.25 * middle;
    return BRepBuilderAPI_MakeFace(
        new Geom_SphericalSurface({sphere.Location(), toVector(pole), toVector(-middle)}, sphere.Radius()), 1e-7);
}

bool isOnSphere(const SurfaceProbe& probe)
{
    return probe.surface()->IsKind(STANDARD_TYPE(Geom_SphericalSurface));
}

/// Odd angles keep a seam off the edges of the cavity. A closed spline has its own.
void cutOpen(Layer& layer, int axis)
{
    const SurfaceProbe& probe = layer.probe;
    layer.start[axis] = probe.range().min()[axis];
    layer.hasSeam[axis] = probe.period(axis) > 0;
    if (!layer.hasSeam[axis] || !probe.isAnalytic() || isOnSphere(probe))
        return;
    constexpr int tries = 24;
    std::ptrdiff_t fewest = std::ssize(layer.sheets) + 1;
    for (int step = 0; step < tries && fewest > 0; ++step) {
        const double start = probe.range().center()[axis] + probe.period(axis) * (double(step) / tries - 0.4937);
        const auto count = std::ranges::count_if(layer.sheets, [&](const Sheet& sheet) {
            const double middle = probe.footOf(sheet.probe.at(sheet.probe.range().center())).uv[axis];
            return std::abs(std::remainder(start - middle, probe.period(axis))) <
                   sheet.probe.range().sizes()[axis] / 2 + 0.05;
        });
        if (count < fewest) {
            fewest = count;
            layer.start[axis] = start;
        }
    }
    layer.hasSeam[axis] = fewest > 0;
}

/// The kernel merges faces only on surfaces that begin at their seams.
void turnToStart(Layer& layer)
{
    const SurfaceProbe& probe = layer.probe;
    if (!probe.isAnalytic() || probe.isPlane() || isOnSphere(probe))
        return;
    const auto turned = Handle(Geom_ElementarySurface)::DownCast(probe.surface()->Copy());
    const gp_Ax3& frame = turned->Position();
    turned->SetPosition(frame.Rotated(frame.Axis(), frame.Direct() ? layer.start.x() : -layer.start.x()));
    layer.start.x() = 0;
    layer.probe = SurfaceProbe(
        BRepBuilderAPI_MakeFace(turned, 0, probe.period(0), probe.range().min().y(), probe.range().max().y(), 1e-7));
}

} // namespace

bool Layer::isOn(const Sheet& sheet, const Vec3& point) const
{
    return sheet.box.contains(point) && (isOnSphere(probe) ? std::abs(probe.footOf(point).height)
                                                           : sheet.probe.distanceTo(point)) < playOfSheets * depth;
}

bool Layer::reaches(const Vec3& point) const
{
    return std::ranges::any_of(sheets, [&](const Sheet& sheet) { return isOn(sheet, point); });
}

bool Layer::owns(const Vec3& point) const
{
    return std::ranges::any_of(sheets,
                               [&](const Sheet& sheet) { return isOn(sheet, point) && !isBeyondJoint(sheet, point); });
}

/// The nearest borders say whether the point is outside the face. If so, the joints that are about as near decide.
/// But straight out from a sharp edge the sheet always counts, since it may have to reach past a joint there.
bool Layer::isBeyondJoint(const Sheet& sheet, const Vec3& point) const
{
    struct Bearing {
        double distance = 0;
        bool isBeside = false; ///< Not past an end of the border.
        bool isJoint = false;
    };
    if (sheet.borders.empty())
        return false;
    const Vec3 normal = probe.footOf(point).normal;
    double nearest = qInf();
    std::vector<Bearing> passed;
    for (const Sheet::Border& border : sheet.borders) {
        const auto foot = border.track->nearestTo(point, std::max(2 * nearest + close, sheet.margin));
        if (!foot)
            continue;
        const double distance = (border.track->roughAt(std::clamp(foot->place, 0.0, 1.0)).point - point).norm();
        const Vec3 left = normal.cross(foot->velocity).normalized();
        nearest = std::min(nearest, distance);
        if ((point - foot->point).dot(border.isOnLeft ? left : -left) < -close)
            passed.push_back({distance, foot->place > 0 && foot->place < 1, border.isJoint});
    }
    const auto hasPassed = [&](const auto& test) { return std::ranges::any_of(passed, test); };
    return hasPassed([&](const Bearing& each) { return each.distance < nearest + close; }) &&
           hasPassed([&](const Bearing& each) { return each.isJoint && each.distance < 2 * nearest + close; }) &&
           !hasPassed(
               [&](const Bearing& each) { return !each.isJoint && each.isBeside && each.distance < sheet.margin; });
}

std::vector<Vec2> Layer::parametersAlong(const Track::Path& path, const std::vector<double>& places) const
{
    std::vector<Vec2> all;
    Vec2 sum = Vec2::Zero();
    for (const double place : places) {
        Vec2 uv = probe.footOf(path(place)).uv;
        // A curve arrives at a pole from a direction of its own.
        if (place == places.front() || place == places.back())
            if (const auto axis = probe.idleAxisAt(uv, 2 * close))
                uv[*axis] =
                    probe.footOf(path(std::lerp(place, std::midpoint(places.front(), places.back()), 0.02))).uv[*axis];
        for (const int axis : {0, 1})
            if (probe.period(axis) > 0 && !all.empty())
                uv[axis] = all.back()[axis] + std::remainder(uv[axis] - all.back()[axis], probe.period(axis));
        sum += all.emplace_back(uv);
    }
    for (const int axis : {0, 1})
        if (const double period = probe.period(axis); period > 0)
            for (Vec2& uv : all)
                uv[axis] -= period * std::floor((sum[axis] / double(all.size()) - start[axis]) / period);
    return all;
}

Layers::Layers(const Faces& faces, const Underside& underside, double reach)
{
    const double depth = underside.depth();
    ShapeSet collapsed;
    for (const TopoDS_Face& face : faces)
        if (collapses(face, underside.offsetOf(face), 0.1 * depth))
            collapsed.insert(face);
    for (std::size_t number = 0; number < faces.size(); ++number) {
        const TopoDS_Face& face = faces[number];
        if (collapsed.contains(face))
            continue;
        const auto isHeld = [&](const TopoDS_Edge& edge) {
            return underside.isSmooth(edge) && !collapsed.contains(underside.topology().across(edge, face));
        };
        // Margins differ, so that no two sides happen to coincide.
        const double spread = 1 + 0.2 * std::fmod(std::numbers::phi * double(number), 1.0);
        const double margin = spread * std::max(reach, underside.reachOf(face)) * depth;
        if (const TopoDS_Face rectangle = sheetOver(face, underside.offsetOf(face), margin, isHeld);
            !rectangle.IsNull())
            addSheet(faces, number, rectangle, margin, underside);
    }
    for (Layer& layer : all) {
        cutOpen(layer, 0);
        cutOpen(layer, 1);
        turnToStart(layer);
    }
    addJoints(faces, underside);
}

void Layers::addSheet(const Faces& faces, std::size_t face, const TopoDS_Face& rectangle, double margin,
                      const Underside& underside)
{
    const double depth = underside.depth();
    Sheet sheet{
        .face = face, .probe = SurfaceProbe(rectangle), .depth = -underside.offsetOf(faces[face]), .margin = margin};
    const SurfaceProbe& probe = sheet.probe;
    sheet.net = netOver(probe, 5e-3 * depth);
    for (const Track& line : sheet.net)
        for (const double place : line.placesBetween(0, 1))
            sheet.box.extend(line.roughAt(place).point);
    const bool isStraight = typeOf(rectangle) <= GeomAbs_Cone;
    const double bulge = probe.isPlane() ? 0 : (isStraight ? 2e-3 : 0.05) * sheet.box.diagonal().norm();
    sheet.box = widened(sheet.box, playOfSheets * depth + bulge + (isOnSphere(probe) ? margin : 0));

    const Vec3 middle = probe.at(probe.range().center());
    std::size_t number = probe.isAnalytic() ? 0 : all.size();
    const auto liesOn = [&](std::size_t layer) {
        return all[layer].probe.isAnalytic() && std::abs(all[layer].probe.footOf(middle).height) < 1e-4 &&
               shareSurface(rectangle, firstRectangles_[layer]);
    };
    while (number < all.size() && !liesOn(number))
        ++number;
    if (number == all.size()) {
        all.push_back({isOnSphere(probe) ? SurfaceProbe(wholeSphereAround(probe)) : probe, depth, underside.close()});
        firstRectangles_.push_back(rectangle);
    }
    Layer& layer = all[number];
    sheet.isReversed = (layer.probe.footOf(middle).normal.dot(probe.footOf(middle).normal) < 0) !=
                       (rectangle.Orientation() == TopAbs_REVERSED);
    seats_[faces[face]] = {number, layer.sheets.size()};
    layer.box.extend(sheet.box);
    layer.sheets.push_back(std::move(sheet));
}

Sheet& Layers::sheetOf(const TopoDS_Face& face)
{
    return all[seats_.at(face).layer].sheets[seats_.at(face).sheet];
}

void Layers::addJoints(const Faces& faces, const Underside& underside)
{
    const Topology& topology = underside.topology();
    const auto hasJoint = [&](const TopoDS_Edge& edge) {
        const Faces& sides = topology.facesAt(edge);
        return underside.isSmooth(edge) && seats_.contains(sides[0]) && seats_.contains(sides[1]) &&
               seats_.at(sides[0]).layer != seats_.at(sides[1]).layer;
    };
    ShapeMap<Joint*> known;
    const auto jointUnder = [&](const TopoDS_Edge& edge) -> Joint& {
        const Faces& sides = topology.facesAt(edge);
        const std::array layers{seats_.at(sides[0]).layer, seats_.at(sides[1]).layer};
        const auto settle = [one = &all[layers[0]].probe, other = &all[layers[1]].probe](const Vec3& point) {
            const SurfaceProbe::Foot here = one->footOf(point);
            const SurfaceProbe::Foot there = other->footOf(point);
            return Vec3(point - (here.height * here.normal + there.height * there.normal) / 2);
        };
        const double margin = std::max(sheetOf(sides[0]).margin, sheetOf(sides[1]).margin);
        if (!known.contains(edge))
            known[edge] = &joints.emplace_back(Joint{underside.smoothTrackUnder(edge, margin, settle), layers});
        return *known.at(edge);
    };
    for (const TopoDS_Face& face : faces) {
        const std::vector<TopoDS_Edge> edges = edgesOf(face);
        if (std::ranges::none_of(edges, hasJoint))
            continue;
        Sheet& sheet = sheetOf(face);
        for (const TopoDS_Edge& edge : edges) {
            const bool isOnLeft = (edge.Orientation() == TopAbs_REVERSED) == sheet.isReversed;
            if (hasJoint(edge)) {
                Joint& joint = jointUnder(edge);
                joint.isOnLeft[joint.layers[0] == seats_.at(face).layer ? 0 : 1] = isOnLeft;
                sheet.borders.push_back({&joint.track, isOnLeft, true});
            } else if (!BRep_Tool::Degenerated(edge) && !topology.across(edge, face).IsNull()) {
                sheet.borders.push_back({&borders_.emplace_back(underside.trackUnder(edge, face)), isOnLeft});
            }
        }
    }
}

} // namespace scriber::cavity
