#include "ui/sketch/Highlights.h"
#include "ui/sketch/SketchTools.h"

namespace scriber::sketching {
namespace {

/// Projects the vertex, the edge or the whole face under each click.
class ProjectTool : public SketchTool {
public:
    using SketchTool::SketchTool;

    void follow() override
    {
        const std::optional<Anchor> point = bench_.edges.pointAt(pointer_.pixel);
        const std::optional<PartEdge> edge = point ? point->edge : bench_.edges.edgeAt(pointer_.pixel);
        hovered_ = edge ? std::vector{*edge} : bench_.edges.outlineAt(pointer_.pixel);
    }

    void press() override
    {
        if (hovered_.empty() && bench_.view.pick(pointer_.pixel))
            bench_.reports.notice(Text::tr("That has no edges to project, or they are made from this sketch."));
        // What a snap has projected as construction geometry need only be changed.
        Sketch sketch = open_.sketch();
        std::vector<Item> items;
        for (const PartEdge& edge : hovered_) {
            const auto known = std::ranges::find_if(sketch.figure.entities, [&](const Entity& entity) {
                return entity.isProjected && liesOn(entity, edge);
            });
            if (known == sketch.figure.entities.end())
                items.push_back(edge.item);
            else
                known->isConstruction = known->isConstruction && bench_.drawsConstruction;
        }
        if (sketch.figure != open_.figure())
            (void)open_.commit(Text::tr("Project"), std::move(sketch));
        else if (items.empty() && !hovered_.empty())
            bench_.reports.notice(Text::tr("That is projected already."));
        open_.project(std::move(items), bench_.drawsConstruction);
    }

    [[nodiscard]] Marks marks() const override
    {
        Marks marks;
        for (const PartEdge& edge : hovered_)
            if (pointer_.isInView)
                highlight(marks, open_.sight(), edge);
        return marks;
    }

    [[nodiscard]] QString hint() const override
    {
        return Text::tr("Project: click an edge, a vertex, a hole or a whole face of any part. Escape ends.");
    }

private:
    std::vector<PartEdge> hovered_;
};

} // namespace

SketchToolPtr projectTool(Bench& bench)
{
    return std::make_unique<ProjectTool>(bench);
}

} // namespace scriber::sketching
