#include "model/figure/Copies.h"

namespace scriber::figure {
namespace {

using Motion = std::function<Vector(Reader&, const Vector&)>;

Motion motionBy(const Party& from, const Party& to)
{
    if (from.family == Family::Point)
        return [from, to](Reader& read, const Vector& point) { return point + (to.spot(read) - from.spot(read)); };
    return [from, to](Reader& read, const Vector& point) {
        const Vector before = from.shape->direction(read).unit();
        const Vector after = to.shape->direction(read).unit();
        const Vector arm = point - from.spot(read);
        return to.spot(read) + after * before.dot(arm) + after.turned() * before.cross(arm);
    };
}

Motion mirroringIn(const Party& mirror)
{
    if (mirror.family == Family::Point)
        return [mirror](Reader& read, const Vector& point) { return mirror.spot(read) * 2 - point; };
    return [mirror](Reader& read, const Vector& point) {
        const Vector normal = mirror.shape->direction(read).unit().turned();
        return point - normal * (2 * normal.dot(point - mirror.spot(read)));
    };
}

bool isEndOfArc(const Entity& entity, int point)
{
    return centerOf(entity) != Ref::whole && (point == startOf(entity) || point == endOf(entity));
}

} // namespace

void requireCopy(solver::System& system, solver::Group group, const std::vector<Party>& parties)
{
    const Motion motion = parties.size() == 3 ? mirroringIn(parties[2]) : motionBy(parties[2], parties[3]);
    const auto missOf = [&](Spot from, Spot to) {
        return [=](Reader& read) {
            const Vector goal = motion(read, from(read));
            return to(read) - goal;
        };
    };
    const auto requireAt = [&](Spot from, Spot to) {
        system.require(group, [miss = missOf(from, to)](Reader& read) { return miss(read).x; });
        system.require(group, [miss = missOf(from, to)](Reader& read) { return miss(read).y; });
    };
    if (parties[0].family == Family::Point) {
        requireAt(parties[0].spot, parties[1].spot);
        return;
    }
    const Shape& original = *parties[0].shape;
    const Shape& copy = *parties[1].shape;
    const bool isMirrored = parties.size() == 3 && parties[2].family == Family::Line;
    for (int point = 0; point < std::ssize(original.entity().points); ++point) {
        const Spot spot = copy.spot(pointOfCopy(original.entity(), point, isMirrored));
        if (!isEndOfArc(original.entity(), point)) {
            requireAt(original.spot(point), spot);
            continue;
        }
        // The rim holds an end in one direction already.
        system.require(group, [&copy, spot, miss = missOf(original.spot(point), spot)](Reader& read) {
            return copy.tangent(read, {spot}).unit().dot(miss(read));
        });
    }
    if (original.radius() != noUnknown)
        system.tie(group, original.radius(), copy.radius());
}

int pointOfCopy(const Entity& original, int point, bool isMirrored)
{
    return isMirrored && isEndOfArc(original, point) ? startOf(original) + endOf(original) - point : point;
}

} // namespace scriber::figure
