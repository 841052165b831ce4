#include "ui/render/DrawGeometry.h"

namespace scriber {
namespace {

using Attribute = QQuick3DGeometry::Attribute;

/// Faces and edges share a layout. Whole numbers travel as `float`, which holds them exactly up to 2^24.
struct Vertex {
    Eigen::Vector3f position;
    Eigen::Vector3f direction; ///< A face's normal, or the way to an edge's other end.
    float part;
    float detail; ///< The face's index, or which side of the edge's line this corner is on.
    float color;  ///< The face's own as 0xRRGGBB, or -1.
    float unused = 0;
};

struct Buffers {
    std::vector<Vertex> vertices;
    std::vector<Triangle> triangles;

    void addFaces(const Body& body, float part)
    {
        const auto base = std::uint32_t(vertices.size());
        const Vec3 centre = body.bounds().center();
        for (std::size_t vertex = 0; vertex < body.mesh().vertices().size(); ++vertex)
            vertices.push_back(
                {(body.mesh().vertices()[vertex] - centre).cast<float>(), body.shape().normals[vertex], part, 0, -1});
        for (const auto& [a, b, c] : body.mesh().triangles())
            triangles.push_back({base + a, base + b, base + c});
        for (std::uint32_t face = 0; face < body.faces().size(); ++face) {
            const std::optional<Color>& color = body.faces()[face].color;
            for (const Triangle& triangle : body.trianglesOf(face)) {
                for (const std::uint32_t corner : triangle) {
                    vertices[base + corner].detail = float(face);
                    vertices[base + corner].color = color ? float(color->rgb) : -1;
                }
            }
        }
    }

    /// Each segment is a quad that the vertex shader widens on screen, since core profiles have no wide lines.
    void addEdges(const Body& body, float part)
    {
        const Vec3 centre = body.bounds().center();
        for (const auto& [first, second] : body.shape().edges) {
            const auto base = std::uint32_t(vertices.size());
            const Eigen::Vector3f from = (body.mesh().vertices()[first] - centre).cast<float>();
            const Eigen::Vector3f to = (body.mesh().vertices()[second] - centre).cast<float>();
            for (const float side : {-1.0F, 1.0F}) {
                vertices.push_back({from, to - from, part, side, -1});
                vertices.push_back({to, to - from, part, side, -1});
            }
            triangles.push_back({base, base + 1, base + 2});
            triangles.push_back({base + 2, base + 1, base + 3});
        }
    }

    bool upload(QQuick3DGeometry& geometry) const
    {
        geometry.setStride(sizeof(Vertex));
        geometry.setVertexData(
            {reinterpret_cast<const char*>(vertices.data()), qsizetype(vertices.size() * sizeof(Vertex))});
        geometry.setIndexData(
            {reinterpret_cast<const char*>(triangles.data()), qsizetype(triangles.size() * sizeof(Triangle))});
        geometry.addAttribute(Attribute::PositionSemantic, offsetof(Vertex, position), Attribute::F32Type);
        geometry.addAttribute(Attribute::NormalSemantic, offsetof(Vertex, direction), Attribute::F32Type);
        geometry.addAttribute(Attribute::TexCoord0Semantic, offsetof(Vertex, part), Attribute::F32Type);
        geometry.addAttribute(Attribute::TexCoord1Semantic, offsetof(Vertex, color), Attribute::F32Type);
        geometry.addAttribute(Attribute::IndexSemantic, 0, Attribute::U32Type);
        geometry.setBounds({-1, -1, -1}, {1, 1, 1}); // Nothing is culled by these, but Qt wants some.
        return !triangles.empty();
    }
};

} // namespace

DrawGeometry::DrawGeometry(std::span<const Body* const> bodies)
{
    Buffers faceBuffers;
    Buffers edgeBuffers;
    for (std::size_t part = 0; part < bodies.size(); ++part) {
        faceBuffers.addFaces(*bodies[part], float(part));
        edgeBuffers.addEdges(*bodies[part], float(part));
    }
    hasFaces = faceBuffers.upload(faces);
    hasEdges = edgeBuffers.upload(edges);
}

} // namespace scriber
