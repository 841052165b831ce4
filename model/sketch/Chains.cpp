#include "model/sketch/Chains.h"

#include "model/figure/Track.h"
#include "model/sketch/Reworking.h"

namespace scriber {

CurveEnds::CurveEnds(const figure::Figure& figure, const std::vector<int>& entities) : figure_(figure)
{
    for (const int entity : entities)
        if (startOf(figure.entities[entity]) != figure::Ref::whole)
            ends_.insert(ends_.end(), {entryOf({entity}), exitOf({entity})});
    tree_ = figure::BoxTree(ends_, [&](figure::Ref end) { return figure::Box2(figure.position(end)); });
}

figure::Ref CurveEnds::exitOf(const CurveLink& link) const
{
    const figure::Entity& entity = figure_.entities[link.entity];
    return {link.entity, link.isReversed ? startOf(entity) : endOf(entity)};
}

std::vector<figure::Ref> CurveEnds::at(const Vec2& place) const
{
    std::vector<figure::Ref> found;
    tree_.visit(figure::widened(figure::Box2(place), figure::nearness), [&](int end) { found.push_back(ends_[end]); });
    std::ranges::sort(found);
    return found;
}

CurveChain CurveEnds::chainFrom(const CurveLink& first) const
{
    CurveChain chain{{first}, startOf(figure_.entities[first.entity]) == figure::Ref::whole};
    while (!chain.isClosed && chain.links.size() <= ends_.size()) {
        const figure::Ref exit = exitOf(chain.links.back());
        std::vector<figure::Ref> next = at(figure_.position(exit));
        std::erase(next, exit);
        if (next.size() != 1)
            break;
        chain.isClosed = next.front().entity == first.entity;
        if (!chain.isClosed)
            chain.links.push_back({next.front().entity, next.front() != entryOf({next.front().entity})});
    }
    return chain;
}

CurveChain CurveEnds::chainThrough(int entity) const
{
    const CurveChain back = chainFrom({entity, true});
    return chainFrom(back.isClosed ? CurveLink{entity}
                                   : CurveLink{back.links.back().entity, !back.links.back().isReversed});
}

std::vector<int> entitiesWhere(const figure::Figure& figure, bool isConstruction)
{
    std::vector<int> places;
    for (int place = 0; place < std::ssize(figure.entities); ++place)
        if (figure.entities[place].isConstruction == isConstruction)
            places.push_back(place);
    return places;
}

std::vector<int> chainOf(const figure::Figure& figure, int entity)
{
    const CurveChain chain =
        CurveEnds(figure, entitiesWhere(figure, figure.entities[entity].isConstruction)).chainThrough(entity);
    std::vector<int> places(chain.links.size());
    std::ranges::transform(chain.links, places.begin(), &CurveLink::entity);
    return places;
}

} // namespace scriber
