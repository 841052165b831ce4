#include "model/formats/ShapeAssembly.h"

#include "model/occt/Occt.h"
#include "model/occt/Tessellation.h"

#include <OSD_Parallel.hxx>
#include <Standard_OutOfMemory.hxx>

#include <atomic>
#include <numeric>

using namespace std::chrono_literals;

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
    ColorShares areas;
    for (std::uint32_t face = 0; face < body.shape.faces.size(); ++face) {
        double& area = areas[colorOf(face)];
        for (const auto& [a, b, c] : trianglesOfFace(body.triangles, body.shape.faces, face))
            area += (body.vertices[b] - body.vertices[a]).cross(body.vertices[c] - body.vertices[a]).norm();
    }
    if (!areas.contains(source.color))
        body.shape.color = mainColorAmong(areas);
    for (std::uint32_t face = 0; face < body.shape.faces.size(); ++face)
        if (colorOf(face) != body.shape.color)
            body.shape.faces[face].color = colorOf(face);
}

std::vector<Warning> warningsAbout(const QString& name, const BodyData& body, bool isCoarse)
{
    std::vector<Warning> warnings;
    if (body.vertices.empty() && body.shape.faces.empty())
        warnings.push_back({Text::tr("\"%1\" could not be meshed, so it is not shown.").arg(name)});
    if (isCoarse)
        warnings.push_back({Text::tr("\"%1\" took too long to mesh, so it is shown coarsely.").arg(name)});
    QStringList unmeshed;
    for (std::uint32_t face = 0; face < body.shape.faces.size(); ++face)
        if (trianglesOfFace(body.triangles, body.shape.faces, face).empty())
            unmeshed.append(body.shape.faces[face].name);
    const QString sentence = unmeshed.size() == 1
                                 ? Text::tr("Face %1 of \"%2\" could not be meshed, so it is not shown.")
                                 : Text::tr("Faces %1 of \"%2\" could not be meshed, so they are not shown.");
    if (!unmeshed.empty())
        warnings.push_back({sentence.arg(listOfSome(unmeshed, 12), name), {}, unmeshed});
    return warnings;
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

BuiltPart meshPart(const ColoredShape& source)
{
    BuiltPart part;
    bool isCoarse = false;
    try {
        const int faces = subshapes(source.shape, TopAbs_FACE).Extent();
        part.body = tessellate(source.shape, {.patience = 20s + faces * 20ms, .hasOverrun = &isCoarse});
        applyColors(source, part.body);
        if (!isSound(part.body))
            part.body = {};
    } catch (const Standard_OutOfMemory&) {
        throw std::bad_alloc();
    } catch (const Standard_Failure&) {
        part.body = {}; // One bad part must not cost the user the assembly, so it is only named.
    }
    part.warnings = warningsAbout(source.name, part.body, isCoarse);
    return part;
}

AssemblyData meshAssembly(const ShapeAssembly& assembly, const ReportProgress& report, double start)
{
    std::vector<int> weights;
    weights.reserve(assembly.shapes.size());
    for (const ColoredShape& each : assembly.shapes)
        weights.push_back(1 + subshapes(each.shape, TopAbs_FACE).Extent());
    const double total = std::accumulate(weights.begin(), weights.end(), 0.0);
    std::atomic<int> finished = 0;

    std::vector<BuiltPart> parts(assembly.shapes.size());
    std::atomic<bool> isOutOfMemory = false;
    report({Text::tr("Meshing"), start});
    OSD_Parallel::For(0, int(parts.size()), [&](int index) {
        try {
            parts[index] = meshPart(assembly.shapes[index]);
        } catch (const std::bad_alloc&) {
            isOutOfMemory = true;
        }
        report({Text::tr("Meshing"), start + (1 - start) * (finished += weights[index]) / total});
    });
    if (isOutOfMemory)
        throw std::bad_alloc();

    AssemblyData data = assembly.structure;
    for (BuiltPart& part : parts)
        data.bodies.push_back(std::move(part.body));
    const std::vector<std::vector<std::uint32_t>> products = data.productsOfBodies();
    for (std::size_t index = 0; index < parts.size(); ++index)
        for (const Warning& warning : parts[index].warnings)
            data.warnings.push_back({warning.text, products[index], warning.faces});
    return data;
}

} // namespace scriber
