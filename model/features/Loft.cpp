#include "model/features/FromSketches.h"
#include "model/features/LoftMatching.h"
#include "model/features/Picks.h"
#include "model/shape/Transforms.h"

#include <Geom_Line.hxx>
#include <math_Matrix.hxx>

namespace scriber {
namespace {

/// The one region of a sketch, or its one point as an outline of no length.
Result<ProfileArea> sectionOfLoft(Build& build, const Guide& sketch, bool isEnd)
{
    const auto isDrawn = [](const figure::Entity& entity) { return !entity.isConstruction; };
    const auto lone = std::ranges::find_if(sketch.entities, isDrawn);
    if (std::ranges::count_if(sketch.entities, isDrawn) == 1 && lone->kind == figure::EntityKind::Point) {
        const Vec3 point = sketch.pointAt(lone->points[0]);
        if (!isEnd)
            return refusalAt(build, {point}, Text::tr("Only the first or the last sketch of a loft can be a point."));
        return ProfileArea{{{{{new Geom_Line(toPoint(point), toVector(sketch.normal())), 0, 0}}}}, sketch.normal()};
    }
    return areasOf(build, sketch).and_then([&](const std::vector<ProfileArea>& areas) -> Result<ProfileArea> {
        if (areas.size() == 1)
            return areas[0];
        return refusalAt(
            build, {middleOfContour(areas[0].contours[0]), middleOfContour(areas[1].contours[0])},
            Text::tr("Each sketch of a loft must have one outline, and this one has %1.").arg(areas.size()));
    });
}

void turnOver(ProfileArea& area)
{
    area.normal = -area.normal;
    for (Contour& contour : area.contours) {
        std::ranges::reverse(contour);
        for (NamedSpan& side : contour)
            std::swap(side.span.first, side.span.last);
    }
}

/// Turns each section to face the way that the loft goes.
Result<> lineUp(Build& build, std::vector<ProfileArea>& sections, const std::vector<Vec3>& middles)
{
    for (std::size_t index = 0; index < sections.size(); ++index) {
        ProfileArea& section = sections[index];
        if (section.contours.size() != sections[0].contours.size())
            return refusalAt(build, {middles[0], middles[index]},
                             Text::tr("All the sketches of a loft must have the same number of holes."));
        const std::size_t before = index == 0 ? 0 : index - 1;
        const std::size_t after = std::min(index + 1, sections.size() - 1);
        const double inward = section.normal.dot(middles[index] - middles[before]);
        const double onward = section.normal.dot(middles[after] - middles[index]);
        if (section.size == 0)
            continue;
        if ((before != index && std::abs(inward) < 1e-6) || (after != index && std::abs(onward) < 1e-6))
            return refusalAt(build, {middles[index]}, Text::tr("Two sketches of the loft lie in one plane."));
        if (inward * onward < 0)
            return refusalAt(build, {middles[index]},
                             Text::tr("The loft would turn back. Give its sketches in their order."));
        if (inward + onward < 0)
            turnOver(section);
    }
    return {};
}

/// For the outline and for each hole, its contour in each section. A hole goes on to the nearest one.
std::vector<std::vector<LoftOutline>> outlinesOfLoft(std::vector<ProfileArea> sections)
{
    std::vector<std::vector<LoftOutline>> tubes(sections[0].contours.size());
    Eigen::Matrix3d toFirst = Eigen::Matrix3d::Identity();
    std::vector<Vec3> lastPlaces(tubes.size());
    for (std::size_t index = 0; index < sections.size(); ++index) {
        std::vector<Contour>& contours = sections[index].contours;
        if (index > 0 && sections[index].size > 0 && sections[index - 1].size > 0)
            toFirst = toFirst * turnBetween(sections[index].normal, sections[index - 1].normal);
        const Vec3 middle = middleOfContour(contours[0]);
        const auto placeOf = [&](const Contour& hole) -> Vec3 {
            return toFirst * (middleOfContour(hole) - middle) / std::sqrt(sections[index].size);
        };
        for (std::size_t tube = 0; tube < tubes.size(); ++tube) {
            const auto own = contours.begin() + std::ptrdiff_t(tube);
            if (tube > 0 && index > 0)
                std::iter_swap(own, std::ranges::min_element(own, contours.end(), {}, [&](const Contour& hole) {
                                   return (placeOf(hole) - lastPlaces[tube]).norm();
                               }));
            if (tube > 0)
                lastPlaces[tube] = placeOf(*own);
            tubes[tube].push_back({*own, toFirst});
        }
    }
    return tubes;
}

/// How much each section counts along the way: a line through two, a parabola through three, and a cubic spline
/// through more. They are spaced as their middles are.
class SectionWeights {
public:
    explicit SectionWeights(const std::vector<Vec3>& middles)
        : places_{0}, inverse_(0, int(middles.size()) - 1, 0, int(middles.size()) - 1)
    {
        for (std::size_t index = 1; index < middles.size(); ++index)
            places_.push_back(places_.back() + (middles[index] - middles[index - 1]).norm());
        const double total = places_.back();
        for (double& place : places_)
            place /= total;
        for (int term = 0; term < count(); ++term)
            for (int section = 0; section < count(); ++section)
                inverse_(section, term) = termAt(term, places_[section]);
        inverse_.Invert();
    }

    [[nodiscard]] double of(int section, double share) const
    {
        double weight = 0;
        for (int term = 0; term < count(); ++term)
            weight += termAt(term, share) * inverse_(term, section);
        return weight;
    }

    [[nodiscard]] int count() const { return int(places_.size()); }

private:
    [[nodiscard]] double termAt(int term, double share) const
    {
        return term < 4 ? std::pow(share, term) : std::pow(std::max(share - places_[term - 2], 0.0), 3);
    }

    std::vector<double> places_;
    math_Matrix inverse_;
};

/// Through the contours from `first` on, as many as there are middles. `suffix` ends its walls' names.
Skin::Band bandThrough(const Build& build, const std::vector<Contour>& contours, std::size_t first,
                       const std::vector<Vec3>& middles, const QString& suffix)
{
    const auto weights = std::make_shared<const SectionWeights>(middles);
    Skin::Band band;
    for (std::size_t side = 0; side < contours[0].size(); ++side) {
        std::vector<Span> spans;
        spans.reserve(middles.size());
        for (std::size_t section = first; section < first + middles.size(); ++section)
            spans.push_back(contours[section][side].span);
        band.push_back({[=](double u, double v) {
                            Vec3 point = Vec3::Zero();
                            for (int section = 0; section < weights->count(); ++section)
                                point += weights->of(section, v) * spans[section].at(u);
                            return point;
                        },
                        nameInSolid(build, "side", contours[first][side].name + suffix)});
    }
    return band;
}

Result<std::vector<Stamp>> loftedShapes(Build& build)
{
    const QList<int> picks = picksIn(build.values.value("sketches"));
    if (picks.size() < 2)
        return failure(Text::tr("A loft needs two or more sketches."));
    std::vector<ProfileArea> sections;
    std::vector<Vec3> middles;
    for (qsizetype index = 0; index < picks.size(); ++index) {
        const auto section =
            sectionOfLoft(build, *build.guides.at(picks[index]), index == 0 || index + 1 == picks.size());
        if (!section)
            return failure(section.error());
        sections.push_back(*section);
        middles.push_back(middleOfContour(section->contours[0]));
    }
    if (std::ranges::all_of(sections, [](const ProfileArea& section) { return section.size == 0; }))
        return refusalAt(build, middles, Text::tr("A loft needs an outline, and these sketches have only points."));
    if (const Result<> linedUp = lineUp(build, sections, middles); !linedUp)
        return failure(linedUp.error());

    const std::size_t stride = build.values.value("straight").toBool() ? 1 : sections.size() - 1;
    Skin skin{.start = nameInSolid(build, "start"), .end = nameInSolid(build, "end")};
    for (const std::vector<LoftOutline>& outlines : outlinesOfLoft(sections)) {
        const std::vector<Contour> contours = matchedContours(outlines);
        Skin::Tube& tube = skin.tubes.emplace_back();
        for (std::size_t first = 0; first + 1 < sections.size(); first += stride)
            tube.push_back(bandThrough(build, contours, first, {&middles[first], &middles[first + stride] + 1},
                                       first == 0 ? QString() : QString::number(-picks[qsizetype(first)])));
    }
    return soundSolid(build, skin).map([&](const NamedShape& solid) {
        return std::vector{Stamp{solid, booleanOfMode(build)}};
    });
}

} // namespace

FeatureKind loftKind()
{
    return madeFromSketches({.name = "loft",
                             .label = Text::tr("Loft"),
                             .wanted = Text::tr("two or more sketches, in their order"),
                             .fields = {{"sketches", Text::tr("Sketches"), Field::Sketches, QJsonArray()},
                                        {"straight", Text::tr("Straight"), Field::Flag, false, Field::Any, true}},
                             .misfit = Text::tr("These sketches cannot be lofted. The walls may run into one another."),
                             .shapes = loftedShapes});
}

} // namespace scriber
