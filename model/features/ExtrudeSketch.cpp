#include "model/features/FromSketches.h"
#include "model/features/Picks.h"
#include "model/features/Tapering.h"
#include "model/features/UpTo.h"
#include "model/occt/Measurement.h"

#include <BRepBuilderAPI_MakeFace.hxx>
#include <BRepPrimAPI_MakePrism.hxx>
#include <gp_Pln.hxx>

namespace scriber {
namespace {

constexpr double shortestExtrusion = 1e-4;

/// How far an extrusion goes one way from its sketch.
struct ExtrusionEnd {
    double height = 0;   ///< Along the sketch's normal.
    bool isOpen = false; ///< It is only long enough, and may be cut off.
    bool isTrimmed = false;
};

/// Builds the solids of one feature.
class Extruder {
public:
    explicit Extruder(Build& build) : build_(build), values_(build.values), sketch_(guideAt(build, "sketch")) {}

    Result<std::vector<Stamp>> stamps()
    {
        const Result<std::vector<ProfileArea>> areas = areasOf(build_, sketch_);
        if (!areas)
            return failure(areas.error());
        if (!values_.contains("distance") && !values_["upTo"].isObject() && !hasAny(build_.body.shape, TopAbs_SOLID))
            return failure(Text::tr("A new part has nothing to go through or up to. Give a distance, or a face."));
        for (const ProfileArea& area : *areas)
            profile_.push_back(faceOfArea(area).face);
        if (values_["upTo"].isObject())
            limit_ = limitFace();

        const Result<ExtrusionEnd> ahead = extentAhead(*areas);
        const Result<ExtrusionEnd> behind =
            ahead.and_then([&](const ExtrusionEnd& extent) { return extentBehind(extent); });
        if (!behind)
            return failure(behind.error());
        return stampsOfAreas(build_, *areas, [&](const ProfileArea& area) { return solidOf(area, *ahead, *behind); });
    }

private:
    [[nodiscard]] bool isSymmetric() const { return values_["symmetric"].toBool(); }
    [[nodiscard]] double slope() const { return std::tan(radians(values_["taper"].toDouble())); }

    [[nodiscard]] TopoDS_Face limitFace() const
    {
        const auto guide = build_.guides.find(numberOfPick(values_["upTo"]));
        if (guide == build_.guides.end())
            return TopoDS::Face(build_.picked("upTo"));
        const gp_Pln plane(toPoint(guide->second->frame.translation()), toVector(guide->second->normal()));
        return BRepBuilderAPI_MakeFace(plane, -1, 1, -1, 1).Face();
    }

    [[nodiscard]] static double reachOf(const Box3& box, double sense)
    {
        return sense > 0 ? box.max().z() : -box.min().z();
    }

    /// Whether any of the part lies over the profile, on that side.
    [[nodiscard]] bool hasMaterialToward(const std::vector<ProfileArea>& areas, double sense) const
    {
        const double reach = reachOf(boxIn(sketch_.frame, build_.body.shape), sense);
        if (reach < shortestExtrusion)
            return false;
        std::vector<NamedShape> prisms;
        prisms.reserve(areas.size());
        for (const ProfileArea& area : areas)
            prisms.push_back(prismOf(area, 0, 1.1 * reach * sense, {"start", "end"}).named);
        const auto common = combine(build_.body, Boolean::Keep, prisms, {.merges = false});
        return !common || hasAny(common->shape, TopAbs_SOLID);
    }

    /// The way that was asked for, unless all that it could meet lies the other way.
    [[nodiscard]] double senseOfOpenEnd(const std::vector<ProfileArea>& areas, double asked) const
    {
        if (!limit_.IsNull() && isFlat(limit_))
            return heightsOfLimit().sum() * asked < 0 ? -asked : asked;
        if (!limit_.IsNull())
            return reachOf(boxIn(sketch_.frame, limit_), asked) < shortestExtrusion ? -asked : asked;
        const Box3 part = boxIn(sketch_.frame, build_.body.shape);
        if (reachOf(part, -asked) < shortestExtrusion)
            return asked;
        if (values_.contains("through") && booleanOfMode(build_) == Boolean::Add)
            return reachOf(part, asked) < shortestExtrusion ? -asked : asked;
        return hasMaterialToward(areas, asked) ? asked : -asked;
    }

    /// Of a flat limit over the profile: the least and the greatest. They are 0 if it stands square to the sketch.
    [[nodiscard]] Vec2 heightsOfLimit() const
    {
        const auto [point, normal] = pointInside(limit_);
        const Vec3 facing = sketch_.frame.linear().transpose() * normal;
        if (std::abs(facing.z()) < 1e-6)
            return Vec2::Zero();
        const Box3 profile = boxIn(sketch_.frame, compoundOf(profile_));
        const double middle = facing.dot(sketch_.frame.inverse() * point - profile.center()) / facing.z();
        const double spread = (facing.head<2>().cwiseAbs().dot(profile.sizes().head<2>()) / 2) / std::abs(facing.z());
        return {middle - spread, middle + spread};
    }

    [[nodiscard]] Result<ExtrusionEnd> openExtent(double sense) const
    {
        const double width = boxIn(sketch_.frame, compoundOf(profile_)).diagonal().norm();
        double reach =
            reachOf(limit_.IsNull() ? boxIn(sketch_.frame, build_.body.shape) : boxIn(sketch_.frame, limit_), sense);
        if (!limit_.IsNull() && isFlat(limit_)) {
            const Vec2 heights = heightsOfLimit();
            reach = (sense * heights).maxCoeff();
            if (reach > shortestExtrusion && heights.y() - heights.x() < 1e-9)
                return ExtrusionEnd{sense * reach};
        }
        if (values_.contains("upTo")) {
            if (reach < shortestExtrusion)
                return failure(Text::tr("What the extrusion should go up to does not lie ahead of the sketch."));
            // A curved limit may bulge where it is widened, and a taper reaches further along a slanted one.
            return ExtrusionEnd{sense * (1.1 * reach + (limit_.IsNull() ? 0 : width + reach)), true, true};
        }
        if (reach < shortestExtrusion)
            return ExtrusionEnd{};
        if (booleanOfMode(build_) == Boolean::Add)
            return ExtrusionEnd{sense * reach};
        // A copy of a straight cut must also pass through where the part is thicker.
        return ExtrusionEnd{sense * (slope() == 0 ? reach + build_.throughDepth() : 1.01 * reach), true};
    }

    [[nodiscard]] Result<ExtrusionEnd> extentAhead(const std::vector<ProfileArea>& areas) const
    {
        const double asked = values_["flip"].toBool() ? -1 : 1;
        if (values_.contains("distance"))
            return ExtrusionEnd{asked * values_["distance"].toDouble() / (isSymmetric() ? 2 : 1)};
        return openExtent(senseOfOpenEnd(areas, asked))
            .and_then([](const ExtrusionEnd& extent) -> Result<ExtrusionEnd> {
                if (extent.height == 0)
                    return failure(
                        Text::tr("None of the part lies over the sketch, so there is nothing to go through."));
                return extent;
            });
    }

    [[nodiscard]] Result<ExtrusionEnd> extentBehind(const ExtrusionEnd& ahead) const
    {
        if (!isSymmetric())
            return ExtrusionEnd{std::copysign(values_["distance2"].toDouble(), -ahead.height)};
        if (!values_.contains("distance") && limit_.IsNull())
            return openExtent(ahead.height > 0 ? -1 : 1);
        if (ahead.isTrimmed)
            return failure(
                Text::tr("A symmetric extrusion can go up to a face only if that is parallel to the sketch."));
        return ExtrusionEnd{-ahead.height};
    }

    /// `caps` are the roles of its ends, at `from` and at `to`.
    [[nodiscard]] Formed prismOf(const ProfileArea& area, double from, double to, const QStringList& caps) const
    {
        // It is always swept along the normal, so that its surfaces are the same either way.
        const ProfileFace profile = faceOfArea(area.moved(area.normal * std::min(from, to)));
        BRepPrimAPI_MakePrism prism(profile.face, toVector(area.normal * std::abs(to - from)), true);
        NamedShape named{prism.Shape()};
        named.labels[prism.FirstShape()] = {nameInSolid(build_, caps[from < to ? 0 : 1])};
        named.labels[prism.LastShape()] = {nameInSolid(build_, caps[from < to ? 1 : 0])};
        for (const auto& [edge, name] : profile.edges)
            named.christen(prism.Generated(edge), nameInSolid(build_, "side", name));
        return {named, area.size * std::abs(to - from)};
    }

    [[nodiscard]] Result<NamedShape> taperOf(const ProfileArea& area, const Leaning& taper,
                                             const QStringList& caps) const
    {
        Skin skin{.start = nameInSolid(build_, caps[0]), .end = nameInSolid(build_, caps[1])};
        for (const Contour& contour : area.contours) {
            Result<Skin::Tube> tube = taperedTube(build_, contour, area.normal, taper);
            if (!tube)
                return failure(tube.error());
            skin.tubes.push_back(std::move(*tube));
        }
        return soundSolid(build_, skin);
    }

    /// From the sketch to one end.
    [[nodiscard]] Result<NamedShape> halfOf(const ProfileArea& area, const ExtrusionEnd& extent, const QString& walls,
                                            const QStringList& caps) const
    {
        Result<NamedShape> solid = slope() == 0 ? soundSolid(build_, prismOf(area, 0, extent.height, caps))
                                                : taperOf(area, {extent.height, slope(), extent.isOpen, walls}, caps);
        if (!solid || !extent.isOpen)
            return solid;
        const QString end = nameInSolid(build_, caps[1]);
        if (!extent.isTrimmed) {
            const double sense = std::copysign(1, extent.height);
            const bool isShort = solid->namesOf(facesOf(solid->shape)).contains(end) &&
                                 reachOf(boxIn(sketch_.frame, solid->shape), sense) <
                                     reachOf(boxIn(sketch_.frame, build_.body.shape), sense);
            return isShort ? failure(build_.misfit) : solid;
        }
        const Trimming trimming{sketch_.frame, end};
        const std::optional<NamedShape> trimmed =
            limit_.IsNull()
                ? trimming.atNext(*solid, build_, booleanOfMode(build_))
                : trimming.atFace(*solid, limit_,
                                  2 * std::sqrt(looseBox(compoundOf({solid->shape, limit_})).SquareExtent()));
        if (!trimmed)
            return refusalAt(build_, {middleOfContour(area.contours[0])},
                             Text::tr("Not all of the profile meets the face that it should go up to."));
        return *trimmed;
    }

    [[nodiscard]] Result<NamedShape> solidOf(const ProfileArea& area, const ExtrusionEnd& ahead,
                                             const ExtrusionEnd& behind) const
    {
        if (slope() == 0 && !ahead.isTrimmed)
            return soundSolid(build_, prismOf(area, behind.height, ahead.height, {"start", "end"}));
        Result<NamedShape> front = halfOf(area, ahead, "side", {"start", "end"});
        if (!front || behind.height == 0)
            return front;
        return halfOf(area, behind, "side2", {"base", "start"}).and_then([&](const NamedShape& back) {
            return withOtherBody(build_, *front).apply(Boolean::Add, {back}, {}).map(&Checked::named);
        });
    }

    Build& build_;
    const QJsonObject values_;
    const Guide& sketch_;
    std::vector<TopoDS_Shape> profile_;
    TopoDS_Face limit_;
};

Result<> checkExtrusion(const QJsonObject& values)
{
    if (std::abs(values["taper"].toDouble()) > 89)
        return failure(Text::tr("The taper must be between -89° and 89°."));
    return {};
}

} // namespace

FeatureKind extrudeSketchKind()
{
    return madeFromSketches(
        {.name = "extrudeSketch",
         .calledAs = "extrude",
         .label = Text::tr("Extrude"),
         .icon = "extrude",
         .wanted = Text::tr("a sketch"),
         .traits = FeatureKind::HasNoCommand,
         .fields = {sketchField(),
                    regionsField(),
                    {"distance", Text::tr("Distance"), Field::Length, 10, Field::NotZero},
                    {"through", Text::tr("Through"), Field::Flag, true},
                    {.path = "upTo", .label = Text::tr("Up to"), .type = Field::Plane, .words = {"next"}},
                    {"symmetric", Text::tr("Symmetric"), Field::Flag, true},
                    {"distance2", Text::tr("Other way"), Field::Length, 10, Field::NotNegative},
                    {"taper", Text::tr("Taper"), Field::Angle, 0, Field::Any, true},
                    {"flip", Text::tr("Flip"), Field::Flag, false, Field::Any, true}},
         .choices =
             {{{{Text::tr("Blind"), {"distance"}}, {Text::tr("Through"), {"through"}}, {Text::tr("Up To"), {"upTo"}}}},
              {{{Text::tr("One Way"), {}},
                {Text::tr("Symmetric"), {"symmetric"}},
                {Text::tr("Two Ways"), {"distance2"}}}}},
         .arrow = {"distance"},
         .misfit = Text::tr("This profile cannot be extruded. Its sides may run into one another."),
         .shapes = [](Build& build) { return Extruder(build).stamps(); },
         .checkTogether = checkExtrusion});
}

} // namespace scriber
