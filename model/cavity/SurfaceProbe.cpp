#include "model/cavity/SurfaceProbe.h"

#include "model/occt/MovingSurface.h"

#include <Geom_OffsetSurface.hxx>

namespace scriber::cavity {
namespace {

/// Newton's step towards the foot where the surface is not bent too far round the point, and else a plain one downhill.
/// Along an axis that is `held`, it is zero.
Vec2 stepTowards(const Vec3& away, const Eigen::Matrix<double, 3, 2>& tangents, const Eigen::Matrix2d& bend,
                 const std::function<bool(int axis, double pull)>& isHeld)
{
    Eigen::Matrix2d metric = tangents.transpose() * tangents;
    metric.diagonal().array() += 1e-14 * metric.trace();
    if (const Eigen::Matrix2d whole = metric - bend;
        whole.trace() > 0 && whole.determinant() > 0.01 * metric.determinant())
        metric = whole;
    Vec2 pull = tangents.transpose() * away;
    for (const int axis : {0, 1})
        if (isHeld(axis, pull[axis]))
            pull[axis] = metric(0, 1) = metric(1, 0) = 0;
    const Vec2 step = metric.inverse() * pull;
    return step.allFinite() ? step : Vec2::Zero();
}

} // namespace

SurfaceProbe::SurfaceProbe(const TopoDS_Face& face) : surface_(wholeSurfaceOf(face)), range_(parameterRangeOf(face))
{
    gp_Ax3 frame;
    switch (surface_.GetType()) {
    case GeomAbs_Plane:
        frame = surface_.Plane().Position();
        break;
    case GeomAbs_Cylinder:
        frame = surface_.Cylinder().Position();
        radius_ = surface_.Cylinder().Radius();
        break;
    case GeomAbs_Cone:
        frame = surface_.Cone().Position();
        radius_ = surface_.Cone().RefRadius();
        slope_ = {std::sin(surface_.Cone().SemiAngle()), std::cos(surface_.Cone().SemiAngle())};
        break;
    case GeomAbs_Sphere:
        frame = surface_.Sphere().Position();
        tube_ = surface_.Sphere().Radius();
        break;
    case GeomAbs_Torus:
        frame = surface_.Torus().Position();
        radius_ = surface_.Torus().MajorRadius();
        tube_ = surface_.Torus().MinorRadius();
        break;
    default:
        seeds_.emplace(face, 12);
        if (surface_.GetType() == GeomAbs_OffsetSurface) {
            basis_.Load(Handle(Geom_OffsetSurface)::DownCast(surface())->BasisSurface());
            offset_ = surface_.OffsetValue();
        }
    }
    frame_.linear() << toVec3(frame.XDirection().XYZ()), toVec3(frame.YDirection().XYZ()),
        toVec3(frame.Direction().XYZ());
    frame_.translation() = toVec3(frame.Location().XYZ());
    hand_ = frame.Direct() ? 1 : -1;
    const double middle = range_.center().y();
    side_ = radius_ + tube_ * std::cos(middle) + slope_.x() * middle < 0 ? -1 : 1;

    const Eigen::AlignedBox2d whole(Vec2(surface_.FirstUParameter(), surface_.FirstVParameter()),
                                    Vec2(surface_.LastUParameter(), surface_.LastVParameter()));
    limits_ = {range_.min() - 0.1 * range_.sizes(), range_.max() + 0.1 * range_.sizes()};
    for (const int axis : {0, 1}) {
        const auto closesAt = [&](double share) {
            Vec2 from = range_.min() + share * range_.sizes();
            Vec2 to = from;
            from[axis] = range_.min()[axis];
            to[axis] = range_.max()[axis];
            return (at(from) - at(to)).norm() < 1e-5;
        };
        const bool isPeriodic = axis == 0 ? surface_.IsUPeriodic() : surface_.IsVPeriodic();
        if (seeds_ ? closesAt(0.3) && closesAt(0.8) : isPeriodic)
            periods_[axis] = seeds_ ? range_.sizes()[axis] : whole.sizes()[axis];
        if (!isPeriodic) {
            limits_.min()[axis] = std::max(limits_.min()[axis], whole.min()[axis]);
            limits_.max()[axis] = std::min(limits_.max()[axis], whole.max()[axis]);
        }
    }
}

Vec3 SurfaceProbe::at(const Vec2& uv) const
{
    return toVec3(surface_.Value(uv.x(), uv.y()).XYZ());
}

SurfaceProbe::Foot SurfaceProbe::footOf(const Vec3& point) const
{
    if (seeds_)
        return footOnSpline(point);
    const Vec3 local = frame_.linear().transpose() * (point - frame_.translation());
    Foot foot = isPlane() ? Foot{local.head<2>(), {}, Vec3::UnitZ(), local.z()} : footOnRevolved(local);
    foot.normal = hand_ * (frame_.linear() * foot.normal);
    foot.height *= hand_;
    foot.point = point - foot.height * foot.normal;
    return foot;
}

/// In the surface's frame, and without the point.
SurfaceProbe::Foot SurfaceProbe::footOnRevolved(const Vec3& local) const
{
    const double distance = local.head<2>().norm();
    const Vec2 spoke = distance > 0 ? Vec2(side_ * local.head<2>() / distance) : Vec2::UnitX();
    const Vec2 section(side_ * distance - radius_, local.z());
    const Vec2 outward = tube_ > 0 ? section.normalized() : Vec2(slope_.y(), -slope_.x());
    const Vec2 uv(std::atan2(spoke.y(), spoke.x()),
                  tube_ > 0 ? std::atan2(section.y(), section.x()) : section.dot(slope_));
    return {confined(uv),
            {},
            side_ * Vec3(outward.x() * spoke.x(), outward.x() * spoke.y(), outward.y()),
            side_ * (section.dot(outward) - tube_)};
}

SurfaceProbe::Foot SurfaceProbe::footOnSpline(const Vec3& point) const
{
    Foot foot{seeds_->nearest(point), Vec3::Constant(qInf()), Vec3::UnitZ()};
    Vec2 step = Vec2::Zero();
    for (int tries = 0; tries < 20; ++tries) {
        const Vec2 uv = confined(foot.uv + step);
        gp_Pnt place;
        std::array<gp_Vec, 5> rates; // By U, V, UU, VV and UV.
        basis_.D2(uv.x(), uv.y(), place, rates[0], rates[1], rates[2], rates[3], rates[4]);
        const Vec3 away = point - toVec3(place.XYZ());
        if (away.norm() > (point - foot.point).norm() + 1e-10) {
            step /= 3;
            continue;
        }
        Eigen::Matrix<double, 3, 2> tangents;
        tangents << toVec3(rates[0].XYZ()), toVec3(rates[1].XYZ());
        const Vec3 normal = tangents.col(0).cross(tangents.col(1));
        foot = {uv, point - away, normal.norm() > 1e-9 * tangents.squaredNorm() ? normal.normalized() : foot.normal};
        const auto bendBy = [&](std::size_t rate) { return away.dot(toVec3(rates[rate].XYZ())); };
        const auto isAtLimit = [&](int axis, double pull) {
            return periods_[axis] == 0 && uv[axis] == (pull > 0 ? limits_.max() : limits_.min())[axis];
        };
        step = stepTowards(away, tangents, Eigen::Matrix2d{{bendBy(2), bendBy(4)}, {bendBy(4), bendBy(3)}}, isAtLimit);
        if ((tangents * step).norm() < 1e-7)
            break;
        step = step.cwiseMax(-range_.sizes() / 4).cwiseMin(range_.sizes() / 4);
    }
    foot.point += offset_ * foot.normal;
    foot.height = foot.normal.dot(point - foot.point);
    return foot;
}

Vec2 SurfaceProbe::confined(Vec2 uv) const
{
    for (const int axis : {0, 1}) {
        if (const double middle = range_.center()[axis]; periods_[axis] > 0)
            uv[axis] = middle + std::remainder(uv[axis] - middle, periods_[axis]);
        else if (seeds_)
            uv[axis] = std::clamp(uv[axis], limits_.min()[axis], limits_.max()[axis]);
    }
    return uv;
}

double SurfaceProbe::distanceTo(const Vec3& point) const
{
    const Foot foot = footOf(point);
    return (point - (range_.contains(foot.uv) ? foot.point : at(foot.uv.cwiseMax(range_.min()).cwiseMin(range_.max()))))
        .norm();
}

std::optional<int> SurfaceProbe::idleAxisAt(const Vec2& uv, double within) const
{
    for (int axis = 0; axis < (seeds_ ? 2 : isPlane() ? 0 : 1); ++axis) {
        const auto staysAt = [&](double share) {
            Vec2 other = uv;
            other[axis] =
                seeds_ ? range_.min()[axis] + share * range_.sizes()[axis] : uv[axis] + share * periods_[axis];
            return (at(other) - at(uv)).norm() < within;
        };
        if (staysAt(0.2) && staysAt(0.8))
            return axis;
    }
    return std::nullopt;
}

} // namespace scriber::cavity
