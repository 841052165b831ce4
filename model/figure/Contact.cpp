#include "model/figure/Contact.h"

#include "model/figure/Curve.h"
#include "model/figure/Minimum.h"
#include "model/figure/Pieces.h"

namespace scriber::figure {

Vec2 likeliestContact(const Entity& curve, const Entity& other, bool isSquare)
{
    const Curve first(wholeOf(curve));
    const Curve second(wholeOf(other));
    // What a wrong angle counts for, as a length.
    const double lever = first.velocity(0.5).norm() / 20;
    const auto cost = [&](double parameter) {
        const Vec2 at = first.at(parameter);
        const double across = other.kind == EntityKind::Line ? 0 : second.nearest(at);
        const Vec2 along = second.velocity(across).normalized();
        const Vec2 normal = turnedLeft(along);
        const Vec2 gap = at - second.at(across);
        return (other.kind == EntityKind::Line ? std::abs(gap.dot(normal)) : gap.norm()) +
               lever * std::abs(first.velocity(parameter).normalized().dot(isSquare ? along : normal));
    };
    return first.at(leastAmong(first.samples(), cost));
}

} // namespace scriber::figure
