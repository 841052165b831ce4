#include "model/io/MeshPieces.h"

#include "model/PlainMesh.h"

#include <charconv>
#include <map>

namespace scriber {

MeshPieces::MeshPieces(const BodyData& body) : placeOfVertex(weld(body.vertices))
{
    for (std::uint32_t vertex = 0; vertex < body.vertices.size(); ++vertex) {
        const bool isFirst = placeOfVertex[vertex] == vertex;
        placeOfVertex[vertex] = isFirst ? std::uint32_t(places.size()) : placeOfVertex[placeOfVertex[vertex]];
        if (isFirst)
            places.push_back(body.vertices[vertex]);
    }
    const std::vector<Face> faces = body.shape.faces.empty() ? std::vector<Face>(1) : body.shape.faces;
    std::map<std::pair<QString, std::optional<Color>>, std::size_t> known;
    for (std::uint32_t face = 0; face < faces.size(); ++face) {
        const auto [entry, isNew] = known.try_emplace({faces[face].name, faces[face].color}, pieces.size());
        if (isNew)
            pieces.push_back({faces[face].name, faces[face].color});
        for (const auto& [a, b, c] : trianglesOfFace(body.triangles, faces, face))
            if (placeOfVertex[a] != placeOfVertex[b] && placeOfVertex[b] != placeOfVertex[c] &&
                placeOfVertex[c] != placeOfVertex[a])
                pieces[entry->second].triangles.push_back({a, b, c});
    }
    std::erase_if(pieces, [](const MeshPiece& piece) { return piece.triangles.empty(); });
}

QByteArray decimalOf(double number)
{
    std::array<char, 32> digits{};
    return {digits.data(),
            std::to_chars(digits.data(), digits.data() + digits.size(), number + 0.0).ptr - digits.data()};
}

} // namespace scriber
