#include "model/kernel/ShapeAssembly.h"

#include "model/kernel/Occt.h"
#include "model/kernel/Tessellation.h"

#include <OSD_Parallel.hxx>
#include <Standard_Failure.hxx>

#include <atomic>
#include <map>
#include <numeric>

namespace scriber {
namespace {

/// The body takes the colour that covers most of it, and only faces that differ keep their own. Many files colour each
/// face, and recolouring such a part would otherwise show nothing.
void applyColors(const ColoredShape& source, BodyData& body)
{
    body.shape.color = source.color;
    if (source.faceColors.size() != body.shape.faces.size() || body.shape.faces.empty())
        return;
    const auto colorOf = [&](std::uint32_t face) {
        return source.faceColors[face] ? source.faceColors[face] : source.color;
    };
    std::map<std::optional<Color>, double> areas;
    for (std::uint32_t face = 0; face < body.shape.faces.size(); ++face) {
        double& area = areas[colorOf(face)];
        for (const auto& [a, b, c] : trianglesOfFace(body.triangles, body.shape.faces, face))
            area += (body.vertices[b] - body.vertices[a]).cross(body.vertices[c] - body.vertices[a]).norm();
    }
    if (!areas.contains(source.color))
        body.shape.color = std::ranges::max_element(areas, {}, [](const auto& entry) { return entry.second; })->first;
    for (std::uint32_t face = 0; face < body.shape.faces.size(); ++face)
        if (colorOf(face) != body.shape.color)
            body.shape.faces[face].color = colorOf(face);
}

QString warningAbout(const QString& name, const BodyData& body)
{
    if (body.shape.brep.isEmpty())
        return QStringLiteral("\"%1\" could not be meshed, so it is not shown.").arg(name);
    QStringList unmeshed;
    for (std::uint32_t face = 0; face < body.shape.faces.size(); ++face)
        if (trianglesOfFace(body.triangles, body.shape.faces, face).empty())
            unmeshed.append(body.shape.faces[face].name);
    if (unmeshed.empty())
        return {};
    if (unmeshed.size() == 1)
        return QStringLiteral("Face %1 of \"%2\" could not be meshed, so it is not shown.").arg(unmeshed.front(), name);
    constexpr qsizetype listed = 12;
    QString list = unmeshed.mid(0, listed).join(QStringLiteral(", "));
    if (unmeshed.size() > listed)
        list += QStringLiteral(" and %1 more").arg(unmeshed.size() - listed);
    return QStringLiteral("Faces %1 of \"%2\" could not be meshed, so they are not shown.").arg(list, name);
}

} // namespace

std::uint32_t ShapeAssembly::addPart(ColoredShape shape)
{
    structure.products.push_back({shape.name, std::uint32_t(shapes.size()), {}});
    shapes.push_back(std::move(shape));
    return structure.products.size() - 1;
}

std::uint32_t ShapeAssembly::addGroup(const QString& name, std::vector<Occurrence> children)
{
    structure.products.push_back({name, std::nullopt, std::move(children)});
    return structure.products.size() - 1;
}

AssemblyData meshAssembly(const ShapeAssembly& assembly, const ReportProgress& report, double start)
{
    std::vector<int> weights;
    weights.reserve(assembly.shapes.size());
    for (const ColoredShape& each : assembly.shapes)
        weights.push_back(1 + subshapes(each.shape, TopAbs_FACE).Extent());
    const double total = std::accumulate(weights.begin(), weights.end(), 0.0);
    std::atomic<int> finished = 0;

    AssemblyData data = assembly.structure;
    data.bodies.resize(assembly.shapes.size());
    report({QStringLiteral("Meshing"), start});
    OSD_Parallel::For(0, int(assembly.shapes.size()), [&](int index) {
        try {
            data.bodies[index] = tessellate(assembly.shapes[index].shape);
            applyColors(assembly.shapes[index], data.bodies[index]);
        } catch (const Standard_Failure&) {
            data.bodies[index] = {}; // One bad part must not cost the user the assembly; it is named below.
        }
        report({QStringLiteral("Meshing"), start + (1 - start) * (finished += weights[index]) / total});
    });

    for (std::size_t index = 0; index < data.bodies.size(); ++index)
        if (const QString warning = warningAbout(assembly.shapes[index].name, data.bodies[index]); !warning.isEmpty())
            data.warnings.append(warning);
    return data;
}

} // namespace scriber
