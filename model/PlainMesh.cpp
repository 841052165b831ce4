#include "model/PlainMesh.h"

#include <numeric>

namespace scriber {
namespace {

const double creaseCosine = std::cos(radians(35));

/// Gives all vertices at one position the same number, since a mesh may repeat them for each triangle.
std::vector<std::uint32_t> weld(const std::vector<Vec3>& vertices)
{
    std::vector<std::uint32_t> order(vertices.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::sort(order, [&](std::uint32_t a, std::uint32_t b) {
        return std::ranges::lexicographical_compare(vertices[a], vertices[b]);
    });
    std::vector<std::uint32_t> welded(vertices.size());
    for (std::size_t i = 0; i < order.size(); ++i)
        welded[order[i]] = i > 0 && vertices[order[i]] == vertices[order[i - 1]] ? welded[order[i - 1]] : order[i];
    return welded;
}

/// Corner `3 * t + k` is vertex `k` of triangle `t`.
std::uint32_t nextCorner(std::uint32_t corner)
{
    return corner - corner % 3 + (corner + 1) % 3;
}

/// One triangle's use of an edge, from `corner` to the next.
struct EdgeUse {
    Segment ends; ///< Welded, the lower first.
    std::uint32_t corner;
    bool forward;
};

/// Calls `visit` with all uses of each edge.
template <class Visit>
void forEachEdge(const std::vector<Vec3>& vertices, const std::vector<Triangle>& triangles, Visit visit)
{
    const std::vector<std::uint32_t> welded = weld(vertices);
    const auto vertexAt = [&](std::uint32_t corner) { return welded[triangles[corner / 3][corner % 3]]; };
    std::vector<EdgeUse> uses;
    uses.reserve(3 * triangles.size());
    for (std::uint32_t corner = 0; corner < 3 * triangles.size(); ++corner) {
        const std::uint32_t from = vertexAt(corner);
        const std::uint32_t to = vertexAt(nextCorner(corner));
        if (from != to)
            uses.push_back({{std::min(from, to), std::max(from, to)}, corner, from < to});
    }
    std::ranges::sort(uses, {}, [](const EdgeUse& use) { return std::uint64_t(use.ends[0]) << 32U | use.ends[1]; });
    for (auto first = uses.begin(); first != uses.end();) {
        const auto last = std::find_if(first, uses.end(), [&](const EdgeUse& use) { return use.ends != first->ends; });
        visit(std::span<const EdgeUse>(first, last));
        first = last;
    }
}

/// Corners that will share a vertex and a normal.
class CornerSets {
public:
    explicit CornerSets(std::size_t corners) : parent_(corners) { std::iota(parent_.begin(), parent_.end(), 0); }

    std::uint32_t leaderOf(std::uint32_t corner)
    {
        while (parent_[corner] != corner)
            corner = parent_[corner] = parent_[parent_[corner]];
        return corner;
    }
    void join(std::uint32_t a, std::uint32_t b) { parent_[leaderOf(a)] = leaderOf(b); }

private:
    std::vector<std::uint32_t> parent_;
};

Result<> check(const std::vector<Vec3>& vertices, const std::vector<Triangle>& triangles)
{
    if (triangles.empty())
        return failure(QStringLiteral("A mesh needs at least one triangle."));
    for (std::size_t i = 0; i < vertices.size(); ++i)
        if (!vertices[i].allFinite())
            return failure(QStringLiteral("Vertex %1 is not a finite point.").arg(i));
    for (std::size_t i = 0; i < triangles.size(); ++i)
        if (const std::uint32_t highest = std::ranges::max(triangles[i]); highest >= vertices.size())
            return failure(QStringLiteral("Triangle %1 uses vertex %2, but there are only %3 vertices.")
                               .arg(i)
                               .arg(highest)
                               .arg(vertices.size()));
    return {};
}

} // namespace

Result<BodyData> plainMeshData(const std::vector<Vec3>& vertices, const std::vector<Triangle>& triangles)
{
    if (const auto valid = check(vertices, triangles); !valid)
        return failure(valid.error());

    std::vector<Vec3> facing;
    facing.reserve(triangles.size());
    for (const auto& [a, b, c] : triangles)
        facing.push_back((vertices[b] - vertices[a]).cross(vertices[c] - vertices[a]).normalized());

    CornerSets sets(3 * triangles.size());
    std::vector<std::uint32_t> sharpCorners;
    forEachEdge(vertices, triangles, [&](std::span<const EdgeUse> uses) {
        const std::uint32_t one = uses.front().corner;
        const std::uint32_t other = uses.back().corner;
        if (uses.size() == 2 && uses[0].forward != uses[1].forward &&
            facing[one / 3].dot(facing[other / 3]) > creaseCosine) {
            sets.join(one, nextCorner(other));
            sets.join(nextCorner(one), other);
        } else {
            sharpCorners.push_back(one);
        }
    });

    BodyData data;
    data.triangles.resize(triangles.size());
    std::vector<std::optional<std::uint32_t>> vertexOfSet(3 * triangles.size());
    for (std::uint32_t corner = 0; corner < 3 * triangles.size(); ++corner) {
        auto& vertex = vertexOfSet[sets.leaderOf(corner)];
        if (!vertex) {
            vertex = data.vertices.size();
            data.vertices.push_back(vertices[triangles[corner / 3][corner % 3]]);
            data.shape.normals.emplace_back(0, 0, 0);
            data.shape.bounds.extend(data.vertices.back());
        }
        data.triangles[corner / 3][corner % 3] = *vertex;
        data.shape.normals[*vertex] += facing[corner / 3].cast<float>();
    }
    for (Eigen::Vector3f& normal : data.shape.normals)
        normal.normalize();
    for (const std::uint32_t corner : sharpCorners)
        data.shape.edges.push_back(
            {*vertexOfSet[sets.leaderOf(corner)], *vertexOfSet[sets.leaderOf(nextCorner(corner))]});
    return data;
}

BodyFacts measurePlainMesh(const Body& body)
{
    const std::vector<Vec3>& vertices = body.mesh().vertices();
    const Vec3 centre = body.bounds().center();
    BodyFacts facts;
    for (const auto& [a, b, c] : body.mesh().triangles()) {
        const Vec3 doubleArea = (vertices[b] - vertices[a]).cross(vertices[c] - vertices[a]);
        facts.area += doubleArea.norm() / 2;
        const double volume = doubleArea.dot(vertices[a] - centre) / 6;
        facts.volume += volume;
        facts.centroid += volume * (vertices[a] + vertices[b] + vertices[c] - 3 * centre) / 4;
    }
    facts.centroid = facts.volume == 0 ? centre : Vec3(centre + facts.centroid / facts.volume);
    bool closed = true;
    forEachEdge(vertices, body.mesh().triangles(), [&](std::span<const EdgeUse> uses) {
        closed = closed && 2 * std::size_t(std::ranges::count(uses, true, &EdgeUse::forward)) == uses.size();
    });
    facts.volume = closed ? std::abs(facts.volume) : 0;
    return facts;
}

} // namespace scriber
