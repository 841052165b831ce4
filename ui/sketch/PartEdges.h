#pragma once

#include "ui/sketch/OpenSketch.h"

namespace scriber::sketching {

/// An edge or a vertex of a part, as it would be projected. It is taken from the mesh, with no wait for the kernel.
struct PartEdge {
    Item item;
    std::optional<Entity> entity; ///< If it becomes a point, a line, a circle or an arc.
    std::vector<Vec2> line;
};

/// Something that a constraint can take: a piece of the sketch, or of a part that has yet to be projected.
struct Anchor {
    Ref ref; ///< With an edge, only its point counts.
    std::optional<PartEdge> edge;

    [[nodiscard]] const Entity& entityIn(const Figure& figure) const
    {
        return edge ? *edge->entity : figure.entity(ref);
    }
};

/// An edge joins the sketch as construction geometry, unless it has done so already.
Ref settle(Sketch& sketch, const Anchor& anchor);
/// Whether the entity is where the edge would be projected to.
bool liesOn(const Entity& entity, const PartEdge& edge);

/// Finds the edges and vertices of the parts around an open sketch, but for those that are made from that sketch.
class PartEdges {
public:
    PartEdges(const Workspace& workspace, const View& view, const OpenSketch& open)
        : workspace_(workspace), view_(view), open_(open)
    {
    }

    [[nodiscard]] PartEdge of(const Item& item) const;
    /// A vertex, or the centre of a round edge that lies in the sketch's plane.
    [[nodiscard]] std::optional<Anchor> pointAt(DevicePixel pixel) const;
    /// Marks the centres of the round edges that the point is in or near, since nothing else shows them.
    [[nodiscard]] Mark centresNear(const Vec2& at) const;
    /// The edge that shows there, whatever it becomes.
    [[nodiscard]] std::optional<PartEdge> edgeAt(DevicePixel pixel) const;
    /// The edges of the face that shows there.
    [[nodiscard]] std::vector<PartEdge> outlineAt(DevicePixel pixel) const;
    /// What a click takes for a constraint: the sketch's own geometry, or else a part's, or else an axis.
    [[nodiscard]] std::optional<Anchor> anchorAt(DevicePixel pixel, const Vec2& at) const;

    /// For when the parts or the plane may have changed.
    void forget() { rounds_.reset(); }

private:
    [[nodiscard]] bool mayUse(const Item& item) const;
    [[nodiscard]] const std::vector<PartEdge>& rounds() const;

    const Workspace& workspace_;
    const View& view_;
    const OpenSketch& open_;
    mutable std::optional<std::vector<PartEdge>> rounds_;
};

} // namespace scriber::sketching
