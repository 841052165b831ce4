#include "model/Body.h"

namespace scriber {

Body::Body(BodyData data) : shape_(std::move(data.shape)), mesh_(std::move(data.vertices), std::move(data.triangles))
{
    faceIndex_.reserve(qsizetype(faces().size()));
    for (std::uint32_t face = 0; face < faces().size(); ++face)
        faceIndex_.insert(faces()[face].name, face);
    for (std::uint32_t face = 0; face < faces().size(); ++face)
        for (const QString& alias : faces()[face].aliases)
            if (!faceIndex_.contains(alias))
                faceIndex_.insert(alias, face);
}

std::optional<std::uint32_t> Body::faceNamed(const QString& name) const
{
    const auto found = faceIndex_.find(name);
    return found == faceIndex_.end() ? std::nullopt : std::optional(*found);
}

std::optional<std::uint32_t> Body::faceOf(std::uint32_t triangle) const
{
    if (faces().empty())
        return std::nullopt;
    return std::ranges::upper_bound(faces(), triangle, {}, &Face::firstTriangle) - faces().begin() - 1;
}

std::span<const Triangle> Body::trianglesOf(std::uint32_t face) const
{
    return trianglesOfFace(mesh_.triangles(), faces(), face);
}

std::span<const Triangle> trianglesOfFace(std::span<const Triangle> triangles, std::span<const Face> faces,
                                          std::uint32_t face)
{
    const std::size_t end = face + 1 < faces.size() ? faces[face + 1].firstTriangle : triangles.size();
    return triangles.first(end).subspan(faces[face].firstTriangle);
}

} // namespace scriber
