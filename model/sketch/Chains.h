#pragma once

#include "model/figure/BoxTree.h"

namespace scriber {

/// An entity in a chain.
struct CurveLink {
    int entity = 0;
    bool isReversed = false;
};

/// Curves that follow one another end to end.
struct CurveChain {
    std::vector<CurveLink> links;
    bool isClosed = false;
};

/// Finds the ends that meet among some of a figure's curves. The figure must outlive it.
class CurveEnds {
public:
    CurveEnds(const figure::Figure& figure, const std::vector<int>& entities);

    [[nodiscard]] const std::vector<figure::Ref>& all() const { return ends_; }
    /// In rising order.
    [[nodiscard]] std::vector<figure::Ref> at(const figure::Vec2& place) const;
    /// As far as it goes each way with no fork.
    [[nodiscard]] CurveChain chainThrough(int entity) const;

    /// Where the chain comes into the link, or leaves it.
    [[nodiscard]] figure::Ref entryOf(const CurveLink& link) const { return exitOf({link.entity, !link.isReversed}); }
    [[nodiscard]] figure::Ref exitOf(const CurveLink& link) const;

private:
    [[nodiscard]] CurveChain chainFrom(const CurveLink& first) const;

    const figure::Figure& figure_;
    std::vector<figure::Ref> ends_;
    figure::BoxTree tree_;
};

/// The places of the entities that are construction geometry, or of those that are not.
std::vector<int> entitiesWhere(const figure::Figure& figure, bool isConstruction);

} // namespace scriber
