#include "model/figure/Crossings.h"
#include "model/figure/Pieces.h"
#include "model/sketch/Chains.h"
#include "model/sketch/Rework.h"
#include "model/sketch/Reworking.h"

namespace scriber {
namespace {

/// The curves at one distance from a chain of lines and arcs. Corners stay sharp, and what shrinks to nothing goes.
class ChainOffset {
public:
    /// The distance is to the chain's left.
    ChainOffset(const figure::Figure& figure, const CurveEnds& ends, const CurveChain& chain, double distance)
        : figure_(figure), ends_(ends), chain_(chain), distance_(distance)
    {
        for (const CurveLink& link : chain.links)
            if (const auto curve = offsetOf(figure.entities[link.entity], link.isReversed ? -distance : distance))
                parts_.push_back({link, *curve, *curve});
    }

    /// False if there is no room for it.
    [[nodiscard]] bool fit()
    {
        while (!parts_.empty() && (!chain_.isClosed || parts_.size() > 1 || chain_.links.size() == 1)) {
            if (!joinParts())
                return false;
            const auto shortest = std::ranges::min_element(parts_, {}, lengthLeftOf);
            if (lengthLeftOf(*shortest) > 10 * figure::nearness)
                return keepsItsDistance();
            parts_.erase(shortest);
        }
        return false;
    }

    /// `measured` is the pair of curves that has the dimension. If it is empty, the first of this chain becomes that.
    void addTo(Rework& rework, std::vector<figure::Ref>& measured, std::vector<int>& added) const
    {
        using enum figure::ConstraintKind;
        const int first = int(rework.sketch.figure.entities.size());
        for (const Part& part : parts_)
            added.push_back(rework.sketch.add(part.joined));
        const auto copyOf = [&](std::size_t part, int point = figure::Ref::whole) {
            return figure::Ref{first + int(part % parts_.size()), point};
        };
        const auto sourceOf = [&](std::size_t part) { return figure::Ref{parts_[part].link.entity}; };
        if (measured.empty()) {
            measured = {sourceOf(0), copyOf(0)};
            rework.offer(Distance, measured, std::abs(distance_));
        }
        // At a smooth joint, only a tangency says where the ends are, so it comes before the distances.
        for (std::size_t part = 0; part < jointCount(); ++part) {
            rework.offer(Coincident, {copyOf(part, exitOf(part)), copyOf(part + 1, entryOf(part + 1))});
            if (isSmoothAfter(part) && !isSeamAfter(part))
                rework.offer(Tangent, {copyOf(part), copyOf(part + 1)});
        }
        for (std::size_t part = 0; part < parts_.size(); ++part) {
            const std::vector pair{sourceOf(part), copyOf(part)};
            const bool isLine = parts_[part].joined.kind == figure::EntityKind::Line;
            if (!isLine || pair != measured)
                rework.offer(isLine ? Parallel : Concentric, pair);
        }
        for (std::size_t part = 0; part < parts_.size(); ++part)
            if (copyOf(part) != measured[1])
                rework.offer(Equal, {measured[0], measured[1], sourceOf(part), copyOf(part)});

        // An end that no corner places stays square across from its source's.
        const auto square = [&](std::size_t part, int point) {
            const figure::Ref from{parts_[part].link.entity, point};
            const figure::Ref to = copyOf(part, point);
            const int aid = rework.addAid(figure::line(figure_.position(from), rework.sketch.figure.position(to)));
            rework.offer(Coincident, {{aid, 0}, from});
            rework.offer(Coincident, {{aid, 1}, to});
            rework.offer(Perpendicular, {{aid}, sourceOf(part)});
        };
        for (std::size_t part = 0; part < jointCount(); ++part)
            if (isSeamAfter(part))
                square(part, exitOf(part));
        if (!chain_.isClosed) {
            square(0, entryOf(0));
            square(parts_.size() - 1, exitOf(parts_.size() - 1));
        }
    }

private:
    struct Part {
        CurveLink link;
        figure::Entity beside; ///< With its ends across from its source's.
        figure::Entity joined; ///< With its ends at its neighbours.
    };

    [[nodiscard]] const Part& partAt(std::size_t part) const { return parts_[part % parts_.size()]; }
    [[nodiscard]] int entryOf(std::size_t part) const { return ends_.entryOf(partAt(part).link).point; }
    [[nodiscard]] int exitOf(std::size_t part) const { return ends_.exitOf(partAt(part).link).point; }

    [[nodiscard]] std::size_t jointCount() const
    {
        return chain_.isClosed && parts_.size() > 1 ? parts_.size() : parts_.size() - 1;
    }

    [[nodiscard]] bool isSmoothAfter(std::size_t part) const
    {
        return (partAt(part).beside.points[exitOf(part)] - partAt(part + 1).beside.points[entryOf(part + 1)]).norm() <=
               figure::nearness;
    }

    /// Whether the next part goes on along the same line or circle.
    [[nodiscard]] bool isSeamAfter(std::size_t part) const
    {
        const figure::Entity& own = partAt(part).beside;
        const figure::Entity& next = partAt(part + 1).beside;
        return isSmoothAfter(part) && own.kind == next.kind &&
               (own.kind == figure::EntityKind::Line || (own.points[0] - next.points[0]).norm() <= figure::nearness);
    }

    bool joinParts()
    {
        for (Part& part : parts_)
            part.joined = part.beside;
        for (std::size_t part = 0; part < jointCount(); ++part) {
            Part& own = parts_[part];
            Part& next = parts_[(part + 1) % parts_.size()];
            const Vec2 middle = (own.beside.points[exitOf(part)] + next.beside.points[entryOf(part + 1)]) / 2;
            const std::optional<Vec2> joint =
                isSmoothAfter(part) ? middle : crossingNear(own.beside, next.beside, middle);
            if (!joint)
                return false;
            own.joined.points[exitOf(part)] = next.joined.points[entryOf(part + 1)] = *joint;
        }
        return true;
    }

    /// Negative if its ends have passed each other.
    static double lengthLeftOf(const Part& part)
    {
        const std::vector<Vec2>& was = part.beside.points;
        const std::vector<Vec2>& is = part.joined.points;
        if (part.beside.kind == figure::EntityKind::Line)
            return (is[1] - is[0]).dot((was[1] - was[0]).normalized());
        if (part.beside.kind == figure::EntityKind::Circle)
            return part.beside.radius;
        const auto turnOf = [&](int end) { return figure::angleFrom(was[end] - was[0], is[end] - was[0]); };
        return (figure::Curve(part.beside).sweep() + turnOf(2) - turnOf(1)) * (was[1] - was[0]).norm();
    }

    /// In a narrow place, it would cross itself or come too near the far side.
    [[nodiscard]] bool keepsItsDistance() const
    {
        const double least = std::abs(distance_) * (1 - 1e-6) - figure::nearness;
        const auto curveOf = [&](const CurveLink& link) -> const figure::Entity& {
            return figure_.entities[link.entity];
        };
        const figure::BoxTree sources(chain_.links,
                                      [&](const CurveLink& link) { return figure::Track(curveOf(link)).box(); });
        bool isClear = true;
        for (const Part& part : parts_) {
            const figure::Curve copy(part.joined);
            for (int step = 0; step <= 16; ++step) {
                const Vec2 point = copy.at(step / 16.0);
                sources.visit(figure::widened(figure::Box2(point), least), [&](int link) {
                    const figure::Curve source(curveOf(chain_.links[link]));
                    isClear = isClear && (source.at(source.nearest(point)) - point).norm() >= least;
                });
            }
        }
        return isClear;
    }

    const figure::Figure& figure_;
    const CurveEnds& ends_;
    const CurveChain& chain_;
    double distance_;
    std::vector<Part> parts_;
};

bool isLeftOfChain(const figure::Figure& figure, const CurveChain& chain, const Vec2& point)
{
    double least = INFINITY;
    double leftness = 0;
    for (const CurveLink& link : chain.links) {
        const figure::Curve curve(figure.entities[link.entity]);
        const double foot = curve.nearest(point);
        const Vec2 away = point - curve.at(foot);
        // Beyond a corner, both of its curves have a say.
        if (away.norm() < least - figure::nearness)
            leftness = 0;
        least = std::min(least, away.norm());
        if (away.norm() <= least + figure::nearness)
            leftness += figure::cross(curve.velocity(foot).normalized(), away) * (link.isReversed ? -1 : 1);
    }
    return leftness >= 0;
}

} // namespace

Result<std::vector<int>> offsetChain(Sketch& sketch, const std::vector<int>& entities, double distance,
                                     const Vec2& toward)
{
    const figure::Figure& figure = sketch.figure;
    std::vector<int> curves = entities;
    std::erase_if(curves, [&](int entity) { return figure.entities[entity].kind == figure::EntityKind::Point; });
    if (curves.empty() || std::ranges::any_of(curves, [&](int entity) {
            return familyOf(figure.entities[entity]) > figure::Family::Round;
        }))
        return failure(Text::tr("Only lines, circles and circular arcs can be offset."));
    if (!std::isfinite(distance) || distance <= figure::nearness)
        return failure(Text::tr("The distance must be more than zero."));

    const CurveEnds ends(figure, curves);
    Rework rework(sketch);
    std::vector<bool> isDone(figure.entities.size());
    std::vector<figure::Ref> measured;
    std::vector<int> added;
    for (const int entity : curves) {
        if (isDone[entity])
            continue;
        const CurveChain chain = ends.chainThrough(entity);
        for (const CurveLink& link : chain.links)
            isDone[link.entity] = true;
        ChainOffset offset(figure, ends, chain, isLeftOfChain(figure, chain, toward) ? distance : -distance);
        if (!offset.fit())
            return failure(Text::tr("There is no room for an offset of %1 mm on that side.").arg(distance));
        offset.addTo(rework, measured, added);
    }
    return std::move(rework).commitTo(sketch).map([&] { return added; });
}

} // namespace scriber
