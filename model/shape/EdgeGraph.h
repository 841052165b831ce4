#pragma once

#include "model/shape/BodyData.h"
#include "model/shape/Element.h"

#include <QHash>

#include <functional>

namespace scriber {

/// A piece of an edge: a segment of a mesh, or one of the kernel's edges.
struct Strand {
    std::array<std::uint32_t, 2> nodes{}; ///< Strands that meet have a node in common. Numbers should be small.
    std::vector<std::uint32_t> faces;     ///< Seen from outside, the first lies on its left.
    std::vector<Vec3> points;             ///< From its first node to its second.
    std::array<Vec3, 2> ways{};           ///< Its unit direction at each of them.
    bool isRough = false;                 ///< Whether those are only a chord's.
    bool mayCurve = false; ///< Whether a face beside it curves along it, so that it may be a whole arc's one chord.
};

/// A longest chain of strands along which the same faces meet. A seam is none. On an open border it also ends at a
/// corner, and a bare curve is an edge by itself.
struct Edge {
    /// After its faces: "+x&+z". Of several between the same faces, each adds the faces that it runs from and to,
    /// "flat&side/top>bottom", and if need be its place among those that are still alike, "bore&side@1of2".
    QString name;
    /// Two, but one on an open border and none for a bare curve. The first lies on its left, and is named first.
    std::vector<std::uint32_t> faces;
    std::vector<Vec3> points;                         ///< A closed one ends with its first point again.
    std::optional<std::array<std::uint32_t, 2>> ends; ///< Its vertices. A lone loop has none.
    std::vector<std::uint32_t> strands;               ///< In order.
    std::array<Vec3, 2> ways{};                       ///< As its first and its last strand have them.
    bool isRough = false;
    bool mayCurve = false; ///< As its first strand has it.

    /// A point about halfway, which lies on the exact curve.
    [[nodiscard]] Vec3 middle() const;
    /// From the line through its points.
    [[nodiscard]] double distanceTo(const Vec3& point) const;
};

/// Where edges end.
struct Vertex {
    QString name; ///< As an edge's: "+x&+y&+z".
    Vec3 point = Vec3::Zero();
    std::vector<std::uint32_t> faces; ///< In the order of their names.
    std::vector<std::uint32_t> edges;
};

/// The stems of the faces that come before and after an edge or a vertex, on the rim of one of its faces.
struct Flanks {
    QStringList before;
    QStringList after;

    bool operator==(const Flanks&) const = default;
};

/// The name of an edge or a vertex, taken apart.
struct EdgeName {
    explicit EdgeName(QString name);

    QStringList faces;
    std::optional<Flanks> flanks;
    std::size_t place = 0; ///< From 1, or 0 if it needs none.
    std::size_t count = 0;
};

/// Twins are two edges or two vertices that only their numbers tell apart. Nothing if the name is not a twin's.
std::optional<QString> nameOfTwin(const QString& name);
/// Whether a twin's number has passed to the other, by the ways that `wayFromTwin` gave for it. A turn can swap their
/// numbers, but one of under 90 degrees leaves each on its own side.
bool haveSwapped(const Vec3& formerWay, const Vec3& way);

/// Joins strands into edges, and names those and their vertices. A mesh and its exact shape give the same names.
class EdgeGraph {
public:
    EdgeGraph(const std::vector<Strand>& strands, std::vector<Face> faces);

    [[nodiscard]] const std::vector<Edge>& edges() const { return edges_; }
    [[nodiscard]] const std::vector<Vertex>& vertices() const { return vertices_; }

    /// What is known of an element beside its name, from when it was picked.
    struct Memory {
        Flanks flanks;
        std::function<double(std::uint32_t)> distanceTo; ///< From where it lay, to the element with this index.
        Vec3 fromTwin = Vec3::Zero();                    ///< As `wayFromTwin` gave it.
    };
    struct Heirs {
        std::vector<std::uint32_t> indices; ///< Several if it has been split.
        bool isAmbiguous = false;           ///< Why there are none: too many fit.
    };
    /// What an edge or a vertex of an earlier state of the shape has become.
    [[nodiscard]] Heirs heirsOf(const Element& element, const Memory* memory = nullptr) const;
    /// The unit way to an edge or a vertex from its twin. Zero if it has none, or if one may lie within the other.
    [[nodiscard]] Vec3 wayFromTwin(Element::Kind kind, std::uint32_t index) const;
    /// On the rim of its first face, unless another is given.
    [[nodiscard]] Flanks flanksOf(Element::Kind kind, std::uint32_t index,
                                  std::optional<std::uint32_t> face = {}) const;

private:
    class Succession;

    [[nodiscard]] std::optional<std::uint32_t> twinOf(Element::Kind kind, std::uint32_t index) const;
    void join(const std::vector<Strand>& strands);
    void nameAll(Element::Kind kind);
    [[nodiscard]] const std::vector<std::uint32_t>& facesAt(Element::Kind kind, std::uint32_t index) const;
    /// Puts elements that nothing else tells apart in their order in space.
    void sortByPlace(Element::Kind kind, std::vector<std::uint32_t>& indices) const;

    std::vector<Face> faces_;
    std::vector<Edge> edges_;
    std::vector<Vertex> vertices_;
    // Both have the edges first, and then the vertices.
    std::array<QHash<QString, std::uint32_t>, 2> byName_;
    std::array<QHash<QString, std::vector<std::uint32_t>>, 2> byStem_; ///< Of any name of any of their faces.
};

} // namespace scriber
