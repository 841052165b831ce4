#include "model/jobs/BuildingOrder.h"

#include <numeric>

namespace scriber {
namespace {

/// By body, in proportion to what all its visible placements cover.
std::vector<double> areasOnScreen(const AssemblyData& assembly)
{
    std::vector<double> areas(assembly.bodies.size());
    assembly.forEachPart([&](const Product& product, const Occurrence& use) {
        const Box3& box = assembly.bodies[*product.body].shape.bounds;
        if (!use.visible || box.isEmpty())
            return;
        const Vec3 sides = placedBox(box, use.placement).sizes();
        areas[*product.body] += sides.dot(Vec3(sides.y(), sides.z(), sides.x()));
    });
    return areas;
}

} // namespace

std::vector<PartOrder> inBuildingOrder(const AssemblyData& assembly, std::vector<PartOrder> orders, std::size_t workers)
{
    const std::vector<double> areas = areasOnScreen(assembly);
    std::ranges::stable_sort(orders, std::greater(), [&](const PartOrder& order) { return areas[order.body]; });

    std::vector<std::size_t> costs;
    costs.reserve(orders.size());
    for (const PartOrder& order : orders)
        costs.push_back(std::size_t(assembly.excerpts[order.excerpt].size()));
    std::vector<std::size_t> slowestFirst(orders.size());
    std::iota(slowestFirst.begin(), slowestFirst.end(), 0);
    std::ranges::stable_sort(slowestFirst, std::greater(), [&](std::size_t index) { return costs[index]; });

    std::vector<PartOrder> sorted;
    std::vector<bool> isTaken(orders.size());
    std::size_t left = std::reduce(costs.begin(), costs.end());
    const auto take = [&](std::size_t index) {
        isTaken[index] = true;
        left -= costs[index];
        sorted.push_back(std::move(orders[index]));
    };
    constexpr std::size_t quickShare = 30;
    if (const auto quick = std::ranges::find_if(costs, [&](std::size_t cost) { return cost * quickShare <= left; });
        quick != costs.end())
        take(quick - costs.begin());
    // A size only hints at the time, so a slow part is given twice the time that it seems to need.
    for (std::size_t largest = 0, slowest = 0; sorted.size() < orders.size();) {
        while (isTaken[largest])
            ++largest;
        while (isTaken[slowestFirst[slowest]])
            ++slowest;
        const bool isUrgent = workers > 1 && 2 * workers * costs[slowestFirst[slowest]] > left;
        take(isUrgent ? slowestFirst[slowest] : largest);
    }
    return sorted;
}

} // namespace scriber
