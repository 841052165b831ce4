#include "model/figure/Copies.h"
#include "model/figure/Track.h"
#include "model/sketch/Chains.h"
#include "model/sketch/Rework.h"
#include "model/sketch/Reworking.h"

#include <numbers>

namespace scriber {
namespace {

figure::Entity movedEntity(const figure::Entity& original, const Eigen::Affine2d& motion)
{
    figure::Entity copy = original;
    copy.isProjected = false;
    for (int point = 0; point < std::ssize(original.points); ++point)
        copy.points[pointOfCopy(original, point, motion.linear().determinant() < 0)] = motion * original.points[point];
    return copy;
}

/// Without those that the motion would only lay over themselves.
std::vector<int> entitiesMovedBy(const Eigen::Affine2d& motion, const figure::Figure& figure, std::vector<int> entities)
{
    std::erase_if(entities, [&](int entity) {
        const figure::Track track(figure.entities[entity]);
        return std::ranges::none_of(std::array{0.0, 0.17, 0.43, 0.71, 1.0}, [&](double parameter) {
            return track.passes(motion * track.curve().at(parameter)).empty();
        });
    });
    return entities;
}

/// How each copy follows the one before it.
struct CopyRule {
    figure::ConstraintKind kind;
    std::vector<figure::Ref> guides;
    std::function<Eigen::Affine2d(int copy)> motion;
};

/// Where one copy's end meets another's, they are joined, so that an outline stays closed.
Result<std::vector<int>> addCopies(Rework rework, Sketch& sketch, const std::vector<int>& originals, int count,
                                   const CopyRule& rule)
{
    const figure::Figure& figure = rework.sketch.figure;
    if (Result<> fits = checkEntityCount(figure.entities.size() + originals.size() * (count - 1)); !fits)
        return failure(fits.error());
    std::vector<int> all = originals;
    std::vector<int> copyNumbers(figure.entities.size());
    for (int copy = 1; copy < count; ++copy) {
        for (const int original : originals) {
            std::vector<figure::Ref> operands{
                {all[all.size() - originals.size()]},
                {rework.sketch.add(movedEntity(figure.entities[original], rule.motion(copy)))}};
            all.push_back(operands.back().entity);
            copyNumbers.push_back(copy);
            operands.insert(operands.end(), rule.guides.begin(), rule.guides.end());
            rework.offer(rule.kind, std::move(operands));
        }
    }
    // What joins the first two copies holds for all the others too.
    const CurveEnds ends(figure, all);
    for (const figure::Ref end : ends.all())
        if (const figure::Ref first = ends.at(figure.position(end)).front();
            copyNumbers[end.entity] == 1 && copyNumbers[first.entity] == 0)
            rework.offerToJoin(first, end);
    return std::move(rework).commitTo(sketch).map(
        [&] { return std::vector(all.begin() + std::ssize(originals), all.end()); });
}

Result<> checkRepeat(const std::vector<int>& originals, int count)
{
    if (count < 2)
        return failure(Text::tr("The count includes the original, so it must be at least 2."));
    if (originals.empty())
        return failure(Text::tr("There is nothing to repeat, or each copy would lie on its original."));
    return {};
}

} // namespace

Result<std::vector<int>> mirrorEntities(Sketch& sketch, const std::vector<int>& entities, figure::Ref line)
{
    const figure::Entity& mirror = sketch.figure.entity(line);
    if (familyOf(sketch.figure, line) != figure::Family::Line || mirror.points[0] == mirror.points[1])
        return failure(Text::tr("The mirror must be a line or an axis."));
    const Vec2 normal = figure::turnedLeft(mirror.points[1] - mirror.points[0]).normalized();
    Eigen::Affine2d motion(Eigen::Translation2d(2 * normal.dot(mirror.points[0]) * normal));
    motion.linear() -= 2 * normal * normal.transpose();
    const std::vector<int> originals = entitiesMovedBy(motion, sketch.figure, entities);
    if (originals.empty())
        return failure(Text::tr("There is nothing to mirror, or it is its own mirror image."));
    return addCopies(Rework(sketch), sketch, originals, 2,
                     {figure::ConstraintKind::Symmetric, {line}, [&](int) { return motion; }});
}

Result<std::vector<int>> repeatInRow(Sketch& sketch, const std::vector<int>& entities, int count, const Vec2& step)
{
    using enum figure::ConstraintKind;
    const auto motion = [&](int copy) { return Eigen::Affine2d(Eigen::Translation2d(copy * step)); };
    const std::vector<int> originals = entitiesMovedBy(motion(1), sketch.figure, entities);
    if (Result<> isSound = checkRepeat(originals, count); !isSound)
        return failure(isSound.error());

    Rework rework(sketch);
    const figure::Ref anchor{originals.front(), 0};
    const Vec2 start = sketch.figure.position(anchor);
    const int pitch = rework.addAid(figure::line(start, start + step));
    rework.offer(Coincident, {{pitch, 0}, anchor});
    rework.offer(Length, {{pitch}}, step.norm());
    if (step.cwiseAbs().minCoeff() <= 1e-12 * step.norm())
        rework.offer(std::abs(step.x()) > std::abs(step.y()) ? Horizontal : Vertical, {{pitch}});
    else
        rework.offer(Angle, {figure::xAxis, {pitch}}, 180 + std::atan2(-step.y(), -step.x()) * 180 / std::numbers::pi);
    return addCopies(std::move(rework), sketch, originals, count, {Repeated, {{pitch, 0}, {pitch, 1}}, motion});
}

Result<std::vector<int>> repeatInCircle(Sketch& sketch, const std::vector<int>& entities, int count, figure::Ref centre)
{
    using enum figure::ConstraintKind;
    const figure::Figure& figure = sketch.figure;
    if (!figure.isPoint(centre))
        centre.point = centerOf(figure.entity(centre));
    if (!figure.isPoint(centre))
        return failure(Text::tr("The centre must be a point, or a curve that has one."));
    const Vec2 hub = figure.position(centre);
    const auto motion = [&](int copy) {
        const Eigen::Rotation2Dd turn(2 * std::numbers::pi * copy / std::max(count, 1));
        return Eigen::Affine2d(Eigen::Translation2d(hub) * turn * Eigen::Translation2d(-hub));
    };
    const std::vector<int> originals = entitiesMovedBy(motion(1), figure, entities);
    if (Result<> isSound = checkRepeat(originals, count); !isSound)
        return failure(isSound.error());

    figure::Ref anchor = centre;
    for (const int entity : originals)
        for (int point = 0; point < std::ssize(figure.entities[entity].points); ++point)
            if ((figure.position({entity, point}) - hub).norm() > (figure.position(anchor) - hub).norm())
                anchor = {entity, point};
    Rework rework(sketch);
    const int first = rework.addAid(figure::line(hub, figure.position(anchor)));
    const int second = rework.addAid(figure::line(hub, motion(1) * figure.position(anchor)));
    rework.offer(Coincident, {{first, 0}, centre});
    rework.offer(Coincident, {{second, 0}, centre});
    rework.offer(Coincident, {{first, 1}, anchor});
    rework.offer(Equal, {{first}, {second}});
    rework.offer(Angle, {{first}, {second}}, 360.0 / count);
    return addCopies(std::move(rework), sketch, originals, count, {Repeated, {{first}, {second}}, motion});
}

} // namespace scriber
