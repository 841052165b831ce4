#include "model/Tools.h"

#include "model/Arranging.h"

#include <unordered_set>

namespace scriber {
namespace {

bool standsAlike(const Transform& a, const Transform& b)
{
    return (a.matrix() - b.matrix()).cwiseAbs().maxCoeff() < 1e-9;
}

template <class Visit>
void forEachBoolean(const Document& document, Visit visit)
{
    document.forEachWithTools([&](const Definition& definition) {
        for (const Feature& feature : definition.features)
            if (!feature.tools.empty())
                visit(feature);
    });
}

} // namespace

std::vector<Tool> toolsAsTheyAre(const Document& document, const Feature& feature)
{
    std::vector<Tool> tools = feature.tools;
    for (Tool& tool : tools) {
        const Object* part = document.find(tool.object);
        if (tool.object)
            tool.body = part && !part->isGroup() ? document.bodyOf(*part) : nullptr;
        if (!part)
            continue;
        tool.pattern = part->pattern;
        if (!document.find(feature.host))
            continue;
        const Transform now = document.worldPlacement(feature.host).inverse() * document.worldPlacement(part->id);
        if (!standsAlike(now, tool.placement))
            tool.placement = now;
    }
    return tools;
}

bool hasStaleTools(const Document& document)
{
    bool isStale = false;
    forEachBoolean(document, [&](const Feature& feature) {
        isStale = isStale || toolsAsTheyAre(document, feature) != feature.tools;
    });
    return isStale;
}

void carryTools(const Document& before, Document& after)
{
    const auto motionOf = [&](ObjectId id) {
        return Transform(after.worldPlacement(id) * before.worldPlacement(id).inverse());
    };
    const auto isInBoth = [&](ObjectId id) { return before.find(id) && after.find(id); };
    const auto hasMoved = [&](ObjectId id) {
        return !standsAlike(after.worldPlacement(id), before.worldPlacement(id));
    };
    std::unordered_set<ObjectId> carried;
    // A tool that is carried may have tools of its own.
    for (std::optional<std::size_t> count; std::exchange(count, carried.size()) != carried.size();)
        forEachBoolean(before, [&](const Feature& feature) {
            if (!isInBoth(feature.host) || !hasMoved(feature.host))
                return;
            for (const Tool& tool : feature.tools)
                if (isInBoth(tool.object) && !hasMoved(tool.object) && carried.insert(tool.object).second)
                    moveObjects(after, {tool.object}, motionOf(feature.host));
        });
}

bool dependsOn(const Document& document, DefinitionId user, DefinitionId used)
{
    std::vector<DefinitionId> needed{user};
    for (std::size_t next = 0; next < needed.size(); ++next)
        for (const Feature& feature : document.findDefinition(needed[next])->features)
            for (const Tool& tool : feature.tools)
                if (const Object* part = document.find(tool.object);
                    part && !part->isGroup() && std::ranges::count(needed, part->definition) == 0)
                    needed.push_back(part->definition);
    return std::ranges::count(needed, used) > 0;
}

std::vector<ObjectId> toolsIn(const Document& document)
{
    std::vector<ObjectId> parts;
    forEachBoolean(document, [&](const Feature& feature) {
        for (const Tool& tool : feature.tools)
            if (document.find(tool.object))
                parts.push_back(tool.object);
    });
    return parts;
}

std::unordered_set<ObjectId> hiddenToolsIn(const Document& document)
{
    std::unordered_set<ObjectId> hidden;
    for (const ObjectId tool : toolsIn(document))
        if (!document.object(tool).visible)
            hidden.insert(tool);
    return hidden;
}

} // namespace scriber
