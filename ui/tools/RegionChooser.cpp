#include "model/figure/Curve.h"
#include "model/figure/Regions.h"
#include "model/shape/Guide.h"
#include "ui/tools/DrawnEdges.h"
#include "ui/tools/FeatureForm.h"
#include "ui/tools/PointerTool.h"

namespace scriber {
namespace {

/// Shows the sketch that a form's feature is made from, and takes the clicks that choose its regions or its axis.
class RegionChooser : public PointerTool {
public:
    explicit RegionChooser(const ToolContext& context) : PointerTool(context), form_(context.form)
    {
        connect(&form_, &FeatureForm::changed, this, [this] {
            if (!profile())
                hovered_ = {};
            emit changed();
        });
    }

    bool hover(std::optional<DevicePixel> at) override
    {
        const Target target = at ? targetAt(*at) : Target();
        if (std::exchange(hovered_, target) != target)
            emit changed();
        return target != Target();
    }

    void press(DevicePixel at) override { pressed_ = targetAt(at); }
    void cancel() override { pressed_ = {}; }

    void release(Qt::KeyboardModifiers /*modifiers*/) override
    {
        const Target target = std::exchange(pressed_, {});
        if (profile() && !target.line.isEmpty())
            form_.takePick(target.line);
        else if (profile() && target.region >= 0)
            form_.toggleRegion(target.region);
        emit form_.focusWanted();
    }

    [[nodiscard]] Marks marks() const override
    {
        Marks marks;
        if (profile()) {
            marks = marksOfRegions();
            const QString axis = form_.draft().params["axis"].toString();
            for (const auto& [name, pixels] : wantsAxis() || !axis.isEmpty() ? lines() : Lines())
                if (name == hovered_.line || (name == axis && !wantsAxis()))
                    marks.push_back({Mark::Line, pixels, Mark::Accent, name == hovered_.line});
                else if (wantsAxis())
                    marks.push_back({Mark::Hairline, pixels});
        }
        if (form_.isOpen())
            markFaults(marks);
        return marks;
    }

private:
    /// A region, a line or neither.
    struct Target {
        int region = -1;
        QString line;

        bool operator==(const Target&) const = default;
    };
    using Lines = std::vector<std::pair<QString, std::vector<Vec2>>>;

    [[nodiscard]] const FeatureForm::Profile* profile() const
    {
        const bool shows = form_.isOpen() && !form_.isAccepting() && form_.draft().profile;
        return shows ? &*form_.draft().profile : nullptr;
    }

    [[nodiscard]] bool wantsAxis() const { return form_.wishedField() && form_.wishedField()->type == Field::Axis; }

    [[nodiscard]] std::vector<Vec2> pixelsFor(const std::vector<Vec2>& points) const
    {
        std::vector<Vec3> lifted;
        lifted.reserve(points.size());
        for (const Vec2& point : points)
            lifted.emplace_back(point.x(), point.y(), 0);
        return pixelsOf(lifted, profile()->frame, view_.camera());
    }

    /// The sketch's own lines come before its axes, so that they win a tie.
    [[nodiscard]] Lines lines() const
    {
        const Guide& guide = *profile()->guide;
        Lines lines;
        double reach = 1;
        for (qsizetype place = 0; place < guide.names.size(); ++place) {
            const figure::Entity& entity = guide.entities[place];
            for (const Vec2& point : entity.points)
                reach = std::max(reach, 1.3 * (point.cwiseAbs().maxCoeff() + entity.radius));
            if (entity.kind == figure::EntityKind::Line)
                lines.emplace_back(guide.names[place], pixelsFor(entity.points));
        }
        lines.emplace_back("xAxis", pixelsFor({{-reach, 0}, {reach, 0}}));
        lines.emplace_back("yAxis", pixelsFor({{0, -reach}, {0, reach}}));
        return lines;
    }

    [[nodiscard]] Target targetAt(DevicePixel at) const
    {
        if (!profile() || (form_.isPicking() && !wantsAxis()))
            return {};
        Target target;
        double nearest = snapRadius * view_.pixelRatio();
        for (const auto& [name, pixels] : wantsAxis() ? lines() : Lines()) {
            if (const double distance = distanceToLine(at, pixels); distance < nearest - 1e-6) {
                nearest = distance;
                target.line = name;
            }
        }
        const Ray ray = view_.camera().ray(at);
        const Transform toPlane = profile()->frame.inverse();
        const double distance = -(toPlane * ray.origin).z() / (toPlane.linear() * ray.direction).z();
        if (wantsAxis() || !std::isfinite(distance))
            return target;
        const Vec2 point = (toPlane * ray.at(distance)).head<2>();
        const std::vector<figure::Region>& regions = profile()->outlines->regions;
        const auto found = std::ranges::find_if(regions, [&](const figure::Region& region) {
            return figure::contains(profile()->guide->entities, region, point);
        });
        return {found == regions.end() ? -1 : int(found - regions.begin())};
    }

    [[nodiscard]] Marks marksOfRegions() const
    {
        Mark chosen{Mark::Area};
        Mark hovered{.shape = Mark::Area, .isActive = true};
        Mark rims{Mark::Strokes};
        const std::unordered_set<int> isChosen(profile()->chosen.begin(), profile()->chosen.end());
        for (int place = 0; const figure::Region& region : profile()->outlines->regions) {
            const double tolerance =
                0.3 * view_.unitsPerPixel(profile()->frame * Vec3(region.inside.x(), region.inside.y(), 0));
            const auto ringOf = [&](const figure::Loop& loop) {
                return pixelsFor(figure::polygonOf(profile()->guide->entities, loop, tolerance));
            };
            std::vector<Vec2> rim = ringOf(region.outer);
            if (place == hovered_.region || isChosen.contains(place)) {
                Mark& area = place == hovered_.region ? hovered : chosen;
                area.addRun(rim);
                for (const figure::Loop& hole : region.holes)
                    area.addRun(ringOf(hole));
            }
            if (!rim.empty())
                rim.push_back(rim.front());
            rims.addRun(rim);
            ++place;
        }
        return {chosen, hovered, rims};
    }

    void markFaults(Marks& marks) const
    {
        const std::vector<Vec2> pixels = pixelsOf(form_.draft().faultPlaces, Transform::Identity(), view_.camera());
        if (!pixels.empty())
            marks.push_back({Mark::Beacons, pixels, Mark::Fault});
    }

    FeatureForm& form_;
    Target hovered_;
    Target pressed_;
};

} // namespace

ToolPtr regionChooserTool(const ToolContext& context)
{
    return std::make_unique<RegionChooser>(context);
}

} // namespace scriber
