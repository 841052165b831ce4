#include "ui/sketch/PlaneChooser.h"

#include "model/edits/SketchEdits.h"

#include "ui/tools/FormStart.h"
#include <QPolygonF>

namespace scriber::sketching {

bool canBearSketch(const Workspace& workspace, const Item& item)
{
    if (const Guide* guide = guideOf(workspace.document(), item.object))
        return guide->isPlane;
    if (!item.isFace() || !workspace.document().has(item))
        return false;
    const Body& body = *workspace.scene().partOf(item).body;
    const std::span<const Triangle> triangles = body.trianglesOf(*body.faceIndexOf(item.element));
    const auto& vertices = body.mesh().vertices();
    Vec3 normal = Vec3::Zero();
    for (const auto& [a, b, c] : triangles)
        normal += (vertices[b] - vertices[a]).cross(vertices[c] - vertices[a]);
    const auto isInPlane = [&, unit = normal.normalized(),
                            slack = 1e-4 * std::sqrt(normal.norm())](const Triangle& each) {
        return std::ranges::all_of(each, [&](std::uint32_t corner) {
            return std::abs(unit.dot(vertices[corner] - vertices[triangles[0][0]])) < slack;
        });
    };
    return !triangles.empty() && std::ranges::all_of(triangles, isInPlane);
}

PlaneChooser::PlaneChooser(const ToolContext& context) : PointerTool(context)
{
    connect(&workspace_, &Workspace::documentReplaced, this, [this] { setArmed(false); });
    connect(&context.mode, &CurrentMode::changed, this,
            [this, &mode = context.mode] { setArmed(isArmed() && !mode.isToolOpen()); });
    connect(&workspace_.selection(), &Selection::changed, this, [this] {
        const std::optional<Item> item = workspace_.selection().primary();
        if (!isArmed() || !item || !canBearSketch(workspace_, *item))
            return;
        setArmed(false);
        emit itemChosen(*item);
    });
}

void PlaneChooser::choose(const QString& plane)
{
    setArmed(false);
    emit planeChosen(plane);
}

std::vector<Vec2> PlaneChooser::outlineOf(const QString& plane) const
{
    // In logical pixels. Each lies in the corner that faces the eye, so none covers another.
    constexpr double near = 10;
    constexpr double far = 125;
    const Camera& camera = view_.camera();
    const auto origin = camera.project(Vec3::Zero());
    const Eigen::AlignedBox2d screen(Vec2::Zero(), Vec2(camera.size().width, camera.size().height));
    const Vec3 corner = origin && screen.contains(*origin) ? Vec3::Zero() : camera.pose().target;
    const Vec3 sides = camera.forward().unaryExpr([](double each) { return each > 1e-6 ? -1.0 : 1.0; });
    const Transform frame = frameOfBasePlane(plane);
    std::vector<Vec2> pixels;
    for (const Vec3& step : {Vec3(near, near, 0), Vec3(far, near, 0), Vec3(far, far, 0), Vec3(near, far, 0),
                             Vec3(near, near, 0), Vec3(0.6 * far, 0.6 * far, 0)}) {
        const auto pixel = camera.project(corner + sides.cwiseProduct(frame * step) * view_.unitsPerPixel(corner));
        if (!pixel)
            return {};
        pixels.push_back(*pixel);
    }
    return pixels;
}

bool PlaneChooser::hover(std::optional<DevicePixel> at)
{
    QString found;
    for (const QString& plane : at&& isArmed() ? basePlanes : QStringList()) {
        const std::vector<Vec2> pixels = outlineOf(plane);
        if (pixels.empty())
            continue;
        QPolygonF outline;
        for (const Vec2& pixel : std::span(pixels).first(4))
            outline.append({pixel.x(), pixel.y()});
        const Vec2 fromLabel = (at->centre() - pixels.back()).cwiseAbs() / view_.pixelRatio();
        const bool isOnLabel = fromLabel.x() < 38 && fromLabel.y() < 10;
        if (isOnLabel || (found.isEmpty() && outline.containsPoint(QPointF(at->x, at->y), Qt::OddEvenFill)))
            found = plane;
    }
    if (std::exchange(hovered_, found) != found)
        emit changed();
    return !found.isEmpty();
}

void PlaneChooser::release(Qt::KeyboardModifiers /*modifiers*/)
{
    if (isArmed())
        choose(QString(hovered_));
}

bool PlaneChooser::mayPick(const Item& item) const
{
    return !isArmed() || canBearSketch(workspace_, item);
}

QString PlaneChooser::hint() const
{
    return isArmed() ? Text::tr("Click a plane or a flat face to sketch on. Escape cancels.") : QString();
}

Marks PlaneChooser::marks() const
{
    Marks marks;
    Marks labels;
    for (const QString& plane : isArmed() ? basePlanes : QStringList()) {
        std::vector<Vec2> pixels = outlineOf(plane);
        if (pixels.empty())
            continue;
        const bool isHovered = plane == hovered_;
        const Mark::Ink ink = isHovered ? Mark::Selected : Mark::Free;
        labels.push_back({.shape = Mark::Tag,
                          .points = {pixels.back()},
                          .ink = isHovered ? ink : Mark::Firm,
                          .isActive = isHovered,
                          .text = labelOfBasePlane(plane)});
        pixels.pop_back();
        marks.push_back({Mark::Area, pixels, ink, true});
        marks.push_back({.shape = Mark::Strokes, .points = pixels, .ink = ink, .width = 1.4});
    }
    marks.insert(marks.end(), labels.begin(), labels.end());
    return marks;
}

} // namespace scriber::sketching
