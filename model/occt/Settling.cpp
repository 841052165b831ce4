#include "model/occt/Settling.h"

namespace scriber {
namespace {

/// A spline is no guide beyond its ends.
template <class Hold>
void holdToGuide(const Span& guide, double share, const Vec3& point, const Hold& hold)
{
    const double parameter = guide.footOf(point, guide.parameterAt(share));
    if (!guide.curveReaches(parameter))
        return;
    gp_Pnt foot;
    gp_Vec tangent;
    guide.curve->D1(parameter, foot, tangent);
    const Vec3 along = toVec3(tangent.XYZ()).normalized();
    hold(toVec3(foot.XYZ()), Eigen::Matrix3d::Identity() - along * along.transpose());
}

} // namespace

bool Settler::stays(const EdgeWork& work) const
{
    return std::ranges::none_of(work.traces, std::bind_front(&Settler::moves, this));
}

double Settler::gapAt(const Vec3& point, const EdgePlace& place) const
{
    const auto& [work, share] = place;
    double gap = 0;
    for (const Tracing& trace : work->traces)
        gap = std::max(gap, (surfaces.at(trace.face).footOf(point, trace.at(share)).point - point).norm());
    return gap;
}

std::optional<Vec3> Settler::settle(Vec3 point, const std::vector<EdgePlace>& places, bool keepsToGuides,
                                    double tolerance, double leash) const
{
    const Vec3 start = point;
    double gap = 0;
    for (int step = 0; step < 40; ++step) {
        Eigen::Matrix3d stiffness = Eigen::Matrix3d::Zero();
        Vec3 pull = Vec3::Zero();
        gap = 0;
        const auto hold = [&](const Vec3& foot, const Eigen::Matrix3d& directions) {
            stiffness += directions;
            pull += directions * (foot - point);
            gap = std::max(gap, (foot - point).norm());
        };
        for (const auto& [work, share] : places) {
            for (const Tracing& trace : work->traces) {
                const auto foot = surfaces.at(trace.face).footOf(point, trace.at(share));
                hold(foot.point, foot.normal * foot.normal.transpose());
            }
            if (keepsToGuides && work->guide)
                holdToGuide(*work->guide, share, point, hold);
        }
        stiffness.diagonal().array() += leash;
        Vec3 change = leash > 0 ? Vec3(stiffness.inverse() * (pull + leash * (start - point)))
                                : Vec3(inverseWhereStiff(stiffness) * pull);
        if (leash > 0)
            change *= std::min(1.0, travel / 4 / change.norm());
        if (!(change.norm() > 1e-11))
            break;
        point += change;
    }
    return gap < tolerance ? std::optional(point) : std::nullopt;
}

std::optional<Vec3> Settler::settleWhereCut(std::vector<EdgePlace> places, const EdgePlace& cutter,
                                            double tolerance) const
{
    constexpr int steps = 16;
    const auto path = std::ranges::find_if(
        places, [this](const EdgePlace& place) { return place.first->guide && stays(*place.first); });
    if (path == places.end())
        return std::nullopt;
    const Tracing& moved = *std::ranges::find_if(cutter.first->traces, std::bind_front(&Settler::moves, this));
    const auto heightAt = [&](int step) {
        const Vec3 point = path->first->before.at(std::abs(path->second - double(step) / steps));
        const MovingSurface::Foot foot = surfaces.at(moved.face).footOf(point, moved.at(cutter.second));
        return foot.normal.dot(point - foot.point);
    };
    const double first = heightAt(0);
    int step = 1;
    while (step <= steps && first * heightAt(step) > 0)
        ++step;
    if (step > steps || std::abs(first) < tolerance)
        return std::nullopt;
    // Every edge is entered that far, since its end may be a pole, from which no foot can be found.
    for (auto& [work, share] : places)
        share = std::abs(share - (step - 0.5) / steps);
    return settle(path->first->before.at(path->second), places, true, tolerance);
}

} // namespace scriber
