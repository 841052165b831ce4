#include "model/shape/Body.h"

#include "model/base/Limits.h"
#include "model/shape/Edges.h"

#include <QtConcurrentMap>

namespace scriber {
namespace {

std::vector<std::uint32_t> firstTrianglesOf(const std::vector<Face>& faces)
{
    std::vector<std::uint32_t> firsts(faces.size());
    std::ranges::transform(faces, firsts.begin(), &Face::firstTriangle);
    return firsts;
}

/// An import's faces are named by their numbers. These names are never freed, so copying one, as each pick does, counts
/// no reference and waits for no memory.
void useLastingNumbers(std::vector<Face>& faces)
{
    using Digits = std::array<char16_t, 5>;
    static const auto numbers = [] {
        std::array<Digits, 9999> all{};
        for (std::size_t index = 0; index < all.size(); ++index)
            std::ranges::copy(std::to_string(index + 1), all[index].begin());
        return all;
    }();
    for (std::size_t face = 0; face < std::min(faces.size(), numbers.size()); ++face)
        if (const QStringView number(numbers[face].data()); faces[face].name == number)
            faces[face].name = QString::fromRawData(number.data(), number.size());
}

} // namespace

Body::Body(BodyData data)
    : shape_(std::move(data.shape)),
      mesh_(std::move(data.vertices), std::move(data.triangles), firstTrianglesOf(faces()))
{
    useLastingNumbers(shape_.faces);
    faceIndex_.reserve(qsizetype(faces().size()));
    for (std::uint32_t face = 0; face < faces().size(); ++face)
        faceIndex_.insert(faces()[face].name, face);
    for (std::uint32_t face = 0; face < faces().size(); ++face)
        for (const QString& alias : faces()[face].aliases)
            if (!faceIndex_.contains(alias))
                faceIndex_.insert(alias, face);
}

BodyPtr Body::omitted(const QStringList& faces)
{
    BodyData data;
    for (const QString& name : faces)
        data.shape.faces.push_back({name});
    const auto body = std::make_shared<Body>(std::move(data));
    body->isOmitted_ = true;
    return body;
}

std::optional<std::uint32_t> Body::faceNamed(const QString& name) const
{
    const auto found = faceIndex_.find(name);
    return found == faceIndex_.end() ? std::nullopt : std::optional(*found);
}

const Wireframe& Body::findWireframe() const
{
    std::call_once(wireframeSought_, [this] {
        wireframe_ = std::make_shared<const Wireframe>(wireframeOf(*this));
        foundWireframe_.store(wireframe_.get(), std::memory_order_release);
    });
    return *wireframe_;
}

const std::vector<Edge>& Body::edges() const
{
    return wireframe().graph.edges();
}

const std::vector<Vertex>& Body::vertices() const
{
    return wireframe().graph.vertices();
}

std::optional<std::uint32_t> Body::indexOf(const Element& element) const
{
    if (element.kind <= Element::Face)
        return faceIndexOf(element);
    const std::vector<std::uint32_t> heirs = wireframe().graph.heirsOf(element).indices;
    return heirs.size() == 1 ? std::optional(heirs.front()) : std::nullopt;
}

std::span<const Triangle> Body::trianglesOf(std::uint32_t face) const
{
    return trianglesOfFace(mesh_.triangles(), faces(), face);
}

bool isSound(const BodyData& data)
{
    const BodyShape& shape = data.shape;
    const auto isInRange = [&](const auto& indices) { return std::ranges::max(indices) < data.vertices.size(); };
    const auto isNear = [](const Vec3& point) { return (point.array().abs() <= farthestCoordinate).all(); };
    return shape.normals.size() == data.vertices.size() && std::ranges::all_of(data.triangles, isInRange) &&
           std::ranges::all_of(shape.segments, isInRange) && std::ranges::all_of(data.vertices, isNear) &&
           (shape.bounds.isEmpty() || (isNear(shape.bounds.min()) && isNear(shape.bounds.max()))) &&
           (shape.faces.empty() ||
            (shape.faces.front().firstTriangle == 0 && shape.faces.back().firstTriangle <= data.triangles.size() &&
             std::ranges::is_sorted(shape.faces, {}, &Face::firstTriangle)));
}

std::vector<BodyPtr> bodiesFrom(std::vector<BodyData> data)
{
    std::vector<BodyPtr> bodies(data.size());
    try {
        QtConcurrent::blockingMap(data, [&](BodyData& each) {
            BodyPtr& body = bodies[&each - data.data()];
            body = std::make_shared<const Body>(std::move(each));
        });
    } catch (const QUnhandledException& wrapped) {
        std::rethrow_exception(wrapped.exception());
    }
    return bodies;
}

std::span<const Triangle> trianglesOfFace(std::span<const Triangle> triangles, std::span<const Face> faces,
                                          std::uint32_t face)
{
    const std::size_t end = face + 1 < faces.size() ? faces[face + 1].firstTriangle : triangles.size();
    return triangles.first(end).subspan(faces[face].firstTriangle);
}

} // namespace scriber
