#include "model/features/FromSketches.h"
#include "model/features/SweepPath.h"
#include "model/shape/Transforms.h"

namespace scriber {
namespace {

constexpr int stepsOfLeg = 128;

/// Carries a profile along a path, and turns it no more than the path does.
class Carriage {
public:
    /// The profile stands at that share of that leg.
    Carriage(SweepPath path, std::size_t leg, double share) : path_(std::move(path))
    {
        Eigen::Quaterniond turn = Eigen::Quaterniond::Identity();
        Vec3 last = path_.legs.front().tangentAt(0);
        for (const NamedSpan& each : path_.legs) {
            for (int step = 0; step <= stepsOfLeg; ++step) {
                const Vec3 tangent = each.tangentAt(double(step) / stepsOfLeg);
                turn = (turnBetween(std::exchange(last, tangent), tangent) * turn).normalized();
                stations_.emplace_back(tangent, turn);
            }
        }
        fromProfile_ = placeAt(leg, share).inverse();
    }

    [[nodiscard]] const SweepPath& path() const { return path_; }

    /// The way that a point of the profile takes along a leg, and beyond its ends.
    [[nodiscard]] CurveFunction trackOf(std::size_t leg, const Vec3& point) const
    {
        return [this, leg, own = Vec3(fromProfile_ * point)](double share) { return placeAt(leg, share) * own; };
    }

    /// The shares at which that way meets those along the legs before and after. Nothing if it misses one.
    [[nodiscard]] std::optional<Vec2> rangeOf(std::size_t leg, const Vec3& point) const
    {
        const std::size_t count = path_.legs.size();
        const auto corner = [&](std::size_t before, bool exists) {
            return exists ? meetingOf(trackOf(before % count, point), trackOf((before + 1) % count, point), {1, 0})
                          : Vec2(1, 0);
        };
        const auto start = corner(leg + count - 1, path_.isClosed || leg > 0);
        const auto end = corner(leg, path_.isClosed || leg + 1 < count);
        return start && end ? std::optional(Vec2(start->y(), end->x())) : std::nullopt;
    }

private:
    [[nodiscard]] Transform placeAt(std::size_t leg, double share) const
    {
        const int step = int(std::clamp(share * stepsOfLeg, 0.0, double(stepsOfLeg)));
        const auto& [tangent, turn] = stations_[leg * (stepsOfLeg + 1) + step];
        Transform place(turnBetween(tangent, path_.legs[leg].tangentAt(share)) * turn);
        place.translation() = path_.legs[leg].span.at(share);
        return place;
    }

    SweepPath path_;
    std::vector<std::pair<Vec3, Eigen::Quaterniond>> stations_; ///< Tangents and turns, leg after leg.
    Transform fromProfile_;
};

/// The leg and the share where the path passes through the profile's plane nearest to the profile, or else comes
/// nearest to that plane.
std::pair<std::size_t, double> standOnPath(const SweepPath& path, const Vec3& middle, const Vec3& normal)
{
    std::pair<std::size_t, double> best;
    std::pair least(qInf(), qInf());
    for (std::size_t leg = 0; leg < path.legs.size(); ++leg) {
        const NamedSpan& curve = path.legs[leg];
        const auto height = [&](double share) { return normal.dot(curve.span.at(share) - middle); };
        for (int step = 0; step <= stepsOfLeg; ++step) {
            double share = double(step) / stepsOfLeg;
            if (double next = share + 1.0 / stepsOfLeg;
                step < stepsOfLeg && std::abs(height(share)) > 1e-9 && height(share) * height(next) < 0)
                while (next - share > 1e-14)
                    (height(share) * height((share + next) / 2) > 0 ? share : next) = (share + next) / 2;
            // At a corner, the leg that leaves the plane most steeply is the one that is meant.
            const double steepness = std::abs(normal.dot(curve.tangentAt(share)));
            const std::pair cost(std::max(std::abs(height(share)), 1e-6),
                                 (curve.span.at(share) - middle).norm() - 1e-4 * steepness);
            if (steepness > 1e-3 && cost < least)
                std::tie(least, best) = std::pair(cost, std::pair(leg, share));
        }
    }
    return best;
}

/// Finds where the solid would fold over.
Result<> checkCarried(Build& build, const Carriage& carriage, const NamedSpan& side)
{
    constexpr int steps = 32;
    const std::vector<NamedSpan>& legs = carriage.path().legs;
    for (std::size_t leg = 0; leg < legs.size(); ++leg) {
        for (int across = 0; across < steps; ++across) {
            const Vec3 point = side.span.at(double(across) / steps);
            const CurveFunction track = carriage.trackOf(leg, point);
            for (int along = 0; along <= steps; ++along)
                if (const double share = double(along) / steps;
                    velocityOf(track, share).dot(legs[leg].tangentAt(share)) < -1e-5)
                    return refusalAt(build, {legs[leg].span.at(share)},
                                     Text::tr("The path bends too tightly for this profile."));
            const std::optional<Vec2> range = carriage.rangeOf(leg, point);
            if (!range)
                return refusalAt(
                    build, {legs[leg].span.at(0), legs[leg].span.at(1)},
                    Text::tr("The profile does not meet itself at a corner of the path. Round that corner."));
            if (range->x() > range->y() + 1e-9)
                return refusalAt(build, {legs[leg].span.at(0.5)},
                                 Text::tr("A piece of the path is too short for the profile to turn its corners."));
        }
    }
    return {};
}

Result<NamedShape> sweptArea(Build& build, const Carriage& carriage, const ProfileArea& area)
{
    const std::vector<NamedSpan>& legs = carriage.path().legs;
    Skin skin;
    if (!carriage.path().isClosed)
        skin = {.start = nameInSolid(build, "start"), .end = nameInSolid(build, "end")};
    for (const Contour& contour : area.contours) {
        Skin::Tube& tube = skin.tubes.emplace_back(legs.size());
        for (const NamedSpan& side : contour) {
            if (const Result<> fits = checkCarried(build, carriage, side); !fits)
                return failure(fits.error());
            for (std::size_t leg = 0; leg < legs.size(); ++leg)
                tube[leg].push_back({[&, leg](double u, double v) {
                                         const Vec3 point = side.span.at(u);
                                         const std::optional<Vec2> range = carriage.rangeOf(leg, point);
                                         if (!range)
                                             throw Standard_Failure("two legs of a sweep do not meet");
                                         return carriage.trackOf(leg, point)(std::lerp(range->x(), range->y(), v));
                                     },
                                     nameInSolid(build, "side", side.name + u'-' + legs[leg].name)});
        }
    }
    return soundSolid(build, skin);
}

Result<std::vector<Stamp>> sweptShapes(Build& build)
{
    const Result<std::vector<ProfileArea>> areas = areasOf(build, guideAt(build, "sketch"));
    Result<SweepPath> path = areas.and_then([&](const auto&) { return pathOfSweep(build); });
    if (!path)
        return failure(path.error());
    const Vec3 middle = middleOfContour(areas->front().contours[0]);
    const Vec3& normal = areas->front().normal;
    auto [leg, share] = standOnPath(*path, middle, normal);
    if (std::abs(normal.dot(path->legs[leg].tangentAt(share))) <= 1e-3)
        return refusalAt(build, {path->legs[leg].span.at(share)},
                         Text::tr("The path runs along the plane of the profile, and must lead out of it."));
    // The start is then at the profile, however the path was drawn.
    if (leg + 1 == path->legs.size() && share > 1 - 1e-6) {
        path->reverse();
        leg = 0;
        share = 1 - share;
    }
    const Carriage carriage(*path, leg, share);
    return stampsOfAreas(build, *areas, [&](const ProfileArea& area) { return sweptArea(build, carriage, area); });
}

} // namespace

FeatureKind sweepKind()
{
    return madeFromSketches(
        {.name = "sweep",
         .label = Text::tr("Sweep"),
         .wanted = Text::tr("the profile's sketch, then the path's sketch or edges"),
         .fields = {sketchField(), regionsField(), {"path", Text::tr("Path"), Field::Path}},
         .misfit = Text::tr("This profile cannot be swept along this path. It may run into itself."),
         .shapes = sweptShapes});
}

} // namespace scriber
