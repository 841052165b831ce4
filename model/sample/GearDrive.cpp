#include "model/sample/GearDrive.h"

#include "model/Placement.h"
#include "model/sample/DriveParts.h"

namespace scriber {
namespace {

using namespace drive;

constexpr Color steel{0xc9ced6};
constexpr Color blackOxide{0x5c626b};
constexpr Color aluminium{0xa9b4bf};
constexpr Color paint{0x6f93b8};
constexpr Color brass{0xcdb982};

constexpr int pinionTeeth = 17;
constexpr int wheelTeeth = 40;
constexpr double centreDistance = gearModule * (pinionTeeth + wheelTeeth) / 2;
constexpr double bearingSpan = 96;
constexpr double bracketAt = -122;

Occurrence at(std::uint32_t product, const Vec3& position = Vec3::Zero(), const Vec3& angles = Vec3::Zero())
{
    Transform placement(rotationFromAngles(angles));
    placement.translation() = position;
    return {product, placement};
}

/// Shafts run along the base's Y axis, with their own Y up.
Occurrence standing(std::uint32_t product, double x, double y)
{
    return at(product, {x, y, axisHeight}, {90, 0, 180});
}

class DriveBuilder {
public:
    ShapeAssembly build()
    {
        const std::uint32_t support = bearingSupport();
        const std::uint32_t input =
            shaftLine("Input", support, "Pinion 17T", pinionTeeth, 180.0 / pinionTeeth * 2, steel, -92, 70);
        const std::uint32_t output =
            shaftLine("Output", support, "Gear 40T", wheelTeeth, 180.0 / wheelTeeth, brass, -70, 100);

        std::vector<Vec2> holes;
        for (const double shaftX : {0.0, centreDistance})
            for (const double x : {-blockBoltSpacing / 2, blockBoltSpacing / 2})
                for (const double y : {-bearingSpan / 2, bearingSpan / 2})
                    holes.emplace_back(shaftX + x, y);
        for (const Vec2& hole : bracketHoles)
            holes.emplace_back(hole.x(), bracketAt + hole.y());
        const std::uint32_t base = part("Base plate", basePlate({-68, -160}, {158, 92}, holes), aluminium);

        const std::uint32_t drive =
            assembly_.addGroup("Gear drive", {at(base), standing(motorUnit(), 0, bracketAt), standing(input, 0, 0),
                                              standing(output, centreDistance, 0)});
        assembly_.structure.roots = {at(drive, {-45, 34, 14})};
        assembly_.structure.unit = "mm";
        return assembly_;
    }

private:
    std::uint32_t part(const QString& name, const Shape& shape, Color color)
    {
        return assembly_.addPart({name, shape, color, {}});
    }

    void boltDown(std::vector<Occurrence>& parts, double x, double z) const
    {
        const Vec3 upright(-90, 0, 0);
        parts.push_back(at(washer_, {x, footThickness - axisHeight, z}, upright));
        parts.push_back(at(bolt_, {x, footThickness - axisHeight + washerThickness, z}, upright));
    }

    void screwOn(std::vector<Occurrence>& parts, double circle, double z) const
    {
        for (const Vec2& hole : shaping::ring(4, circle, 45))
            parts.push_back(at(screw_, {hole.x(), hole.y(), z}));
    }

    std::uint32_t bearingSupport()
    {
        std::vector<Occurrence> parts{at(part("Bearing block", bearingBlock(), paint)),
                                      at(part("Bearing 15x28", bearing(), steel)),
                                      at(part("Bearing cap", bearingCap(), aluminium), {0, 0, blockWidth / 2})};
        screwOn(parts, capScrewCircle, blockWidth / 2 + capThickness);
        for (const double x : {-blockBoltSpacing / 2, blockBoltSpacing / 2})
            boltDown(parts, x, 0);
        return assembly_.addGroup("Bearing support", parts);
    }

    std::uint32_t shaftLine(const QString& role, std::uint32_t support, const QString& gearName, int teeth, double turn,
                            Color color, double start, double end)
    {
        const Vec3 turned(0, 0, turn);
        return assembly_.addGroup(role + " stage",
                                  {at(part(role + " shaft", shaft(end - start, -start), steel), {0, 0, start}, turned),
                                   at(part(gearName, spurGear(teeth, 20), color), {0, 0, 0}, turned),
                                   at(key_, {0, 0, 0}, turned), at(support, {0, 0, bearingSpan / 2}),
                                   at(support, {0, 0, -bearingSpan / 2}, {0, 180, 0})});
    }

    std::uint32_t motorUnit()
    {
        std::vector<Occurrence> parts{at(part("Motor bracket", motorBracket(), paint)),
                                      at(part("Motor", motor(), blackOxide)),
                                      at(part("Coupling", coupling(), steel), {0, 0, 30})};
        screwOn(parts, motorScrewCircle, bracketThickness);
        for (const Vec2& hole : bracketHoles)
            boltDown(parts, hole.x(), hole.y());
        return assembly_.addGroup("Motor unit", parts);
    }

    ShapeAssembly assembly_;
    std::uint32_t bolt_ = part("Hex bolt M8x25", hexBolt(), steel);
    std::uint32_t washer_ = part("Washer M8", washer(), steel);
    std::uint32_t screw_ = part("Socket screw M4x14", socketScrew(), blackOxide);
    std::uint32_t key_ = part("Key 5x5x24", key(), steel);
};

} // namespace

ShapeAssembly gearDrive()
{
    return DriveBuilder().build();
}

} // namespace scriber
