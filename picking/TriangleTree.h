#pragma once

#include "picking/Bvh.h"
#include "picking/TriangleMesh.h"

namespace scriber {

/// The hierarchy of a `TriangleMesh`.
class TriangleTree {
public:
    /// A triangle in a leaf. It repeats what a pick needs of the triangle, which saves waiting for more memory.
    struct Entry {
        Triangle corners;
        std::uint32_t triangle;
        std::uint32_t group;
    };

    /// Where all is that a ray reads. Each placement keeps a copy, and so goes straight to the root.
    struct Access {
        Vec3 origin;
        const BvhNode* nodes = nullptr;
        const Entry* entries = nullptr;
        const Vec3* vertices = nullptr;

        explicit Access(const TriangleMesh& mesh);
        Access() = default;

        /// As `TriangleMesh::areaVectorOf`.
        [[nodiscard]] Vec3 areaVectorOf(const Entry& entry) const
        {
            const auto& [a, b, c] = entry.corners;
            return (vertices[b] - vertices[a]).cross(vertices[c] - vertices[a]);
        }
    };

    struct Nearest {
        double distance;
        const Entry* entry; ///< Null if nothing was hit.
    };

    /// The mesh must have all but its tree. `corners` are the vertices that its triangles use.
    TriangleTree(const TriangleMesh& mesh, std::span<const std::uint32_t> corners,
                 std::span<const std::uint32_t> groupStarts);

    [[nodiscard]] const Bvh& hierarchy() const { return bvh_; }
    [[nodiscard]] std::span<const Entry> leaf(std::uint32_t first, std::uint32_t count) const
    {
        return std::span(entries_).subspan(first, count);
    }

    /// These take the mesh's vertices. Only the frustum's `cutting` planes may cut the mesh, with a bit for each.
    [[nodiscard]] bool isTouchedBy(const Frustum& frustum, unsigned cutting, const Vec3* vertices) const;
    [[nodiscard]] bool isEnclosedBy(const Frustum& frustum, unsigned cutting, const Vec3* vertices) const;

private:
    using Outposts = Eigen::Array<float, 16, 1>;

    void findOutposts(const std::vector<Vec3>& vertices, std::span<const std::uint32_t> corners);
    /// For each outpost, its least height over the planes, with `doubt` times the most that rounding can change it.
    [[nodiscard]] Outposts heightsOver(const FloatPlanes& planes, float doubt) const;

    Bvh bvh_;
    std::vector<Entry> entries_;
    float radius_ = 0;
    /// The outermost vertices along the axes and the diagonals, from the origin and by axis. Testing these first
    /// decides most marquees that cut the mesh.
    std::array<Outposts, 3> outposts_{Outposts::Zero(), Outposts::Zero(), Outposts::Zero()};
};

} // namespace scriber
