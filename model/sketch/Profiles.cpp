#include "model/sketch/Profiles.h"

#include "model/base/JsonValues.h"
#include "model/figure/Fence.h"

#include <QHash>
#include <QJsonObject>
#include <QSet>

namespace scriber {
namespace {

/// Entities' names, each after "+" if the region lies on its left, or "-" if on its right.
using RegionBounds = QSet<QString>;

RegionBounds boundsOfRegion(const Guide& guide, const figure::Region& region)
{
    RegionBounds bounds;
    const auto add = [&](const figure::Loop& loop) {
        for (const figure::Stretch& stretch : loop)
            bounds.insert((stretch.from < stretch.to ? u'+' : u'-') + guide.names[stretch.entity]);
    };
    add(region.outer);
    std::ranges::for_each(region.holes, add);
    return bounds;
}

QString oppositeBound(const QString& bound)
{
    return (bound.startsWith(u'+') ? u'-' : u'+') + bound.mid(1);
}

Vec2 pointOfRegionEntry(const QJsonValue& entry)
{
    const QJsonArray point = entry.isObject() ? entry[u"at"].toArray() : entry.toArray();
    return {point.at(0).toDouble(), point.at(1).toDouble()};
}

QString sketchPlaceText(const Vec2& place)
{
    // Adding zero turns -0 into 0.
    const auto rounded = [](double value) { return QString::number(std::round(value * 1000) / 1000 + 0.0, 'g', 12); };
    return QStringLiteral("(%1, %2)").arg(rounded(place.x()), rounded(place.y()));
}

/// Finds the regions that entries stand for.
class RegionRecall {
public:
    RegionRecall(const Guide& guide, const std::vector<figure::Region>& regions) : guide_(guide), regions_(regions)
    {
        for (const figure::Region& region : regions) {
            bounds_.push_back(boundsOfRegion(guide, region));
            for (const QString& bound : std::as_const(bounds_.back()))
                regionsAlong_[bound].push_back(int(bounds_.size()) - 1);
        }
        for (int entity = 0; entity < guide.names.size(); ++entity)
            if (!guide.entities[entity].isConstruction)
                drawn_.insert(guide.names[entity], entity);
    }

    /// None if it is gone, and several if curves that were drawn later divide it.
    [[nodiscard]] std::vector<int> piecesOf(const QJsonValue& entry) const
    {
        const Vec2 point = pointOfRegionEntry(entry);
        RegionBounds known;
        for (const QJsonValue bound : entry[u"bounds"].toArray())
            known.insert(bound.toString());

        std::vector<int> candidates = known.empty() ? everyRegion() : regionsWithin(known);
        std::vector<int> alike;
        std::ranges::copy_if(candidates, std::back_inserter(alike),
                             [&](int region) { return known.empty() || bounds_[region] == known; });
        if (alike.empty())
            return piecesAfterRedrawing(candidates, known, point);
        if (alike.size() > 1 || known.empty())
            std::erase_if(alike, [&](int region) { return !contains(guide_.entities, regions_[region], point); });
        return alike;
    }

private:
    [[nodiscard]] std::vector<int> everyRegion() const
    {
        std::vector<int> places(regions_.size());
        std::iota(places.begin(), places.end(), 0);
        return places;
    }

    /// Those that lie along one of the bounds, and on the wrong side of none.
    [[nodiscard]] std::vector<int> regionsWithin(const RegionBounds& known) const
    {
        std::vector<bool> isAlong(regions_.size());
        for (const QString& bound : known)
            for (const int region : regionsAlong_.value(bound))
                isAlong[region] = true;
        for (const QString& bound : known)
            if (const QString opposite = oppositeBound(bound); !known.contains(opposite))
                for (const int region : regionsAlong_.value(opposite))
                    isAlong[region] = false;
        std::vector<int> places = everyRegion();
        std::erase_if(places, [&](int region) { return !isAlong[region]; });
        return places;
    }

    /// Whether the region is what has become of the one that had these bounds and this point.
    [[nodiscard]] bool isHeir(const figure::Region& region, const RegionBounds& known, const Vec2& point) const
    {
        const RegionBounds missing = known - boundsOfRegion(guide_, region);
        bool needsPoint = 2 * missing.size() > known.size();
        for (const QString& bound : missing) {
            const int entity = drawn_.value(bound.mid(1), -1);
            if (entity < 0)
                continue;
            if (figure::startOf(guide_.entities[entity]) != figure::Ref::whole)
                needsPoint = true;
            else if (figure::Fence(guide_.entities, {{entity, 0, 1}}).surrounds(region.inside) !=
                     bound.startsWith(u'+'))
                return false;
        }
        return !needsPoint || contains(guide_.entities, region, point);
    }

    [[nodiscard]] std::vector<int> piecesAfterRedrawing(std::vector<int> candidates, const RegionBounds& known,
                                                        const Vec2& point) const
    {
        std::vector<figure::Region> heirs;
        heirs.reserve(candidates.size());
        for (const int region : candidates)
            heirs.push_back(regions_[region]);
        heirs = joined(guide_.entities, heirs);
        std::erase_if(heirs, [&](const figure::Region& heir) { return !isHeir(heir, known, point); });
        if (heirs.size() != 1)
            return {};
        // A hole that none of the old bounds surrounds may be only a cell between later curves.
        figure::Region& heir = heirs.front();
        std::erase_if(heir.holes,
                      [&](const figure::Loop& hole) { return !boundsOfRegion(guide_, {hole}).intersects(known); });
        const figure::Fence fence(guide_.entities, heir.outer, heir.holes);
        const auto isOutside = [&](int region) { return !fence.surrounds(regions_[region].inside); };
        std::erase_if(candidates, isOutside);
        if (candidates.empty())
            return {};
        const int depth = regions_[candidates.front()].depth;
        RegionBounds eitherSide = known;
        for (const QString& bound : known)
            eitherSide.insert(oppositeBound(bound));
        for (const int region : everyRegion())
            if (regions_[region].depth == depth && !bounds_[region].intersects(eitherSide) && !isOutside(region))
                candidates.push_back(region);
        return candidates;
    }

    const Guide& guide_;
    const std::vector<figure::Region>& regions_;
    std::vector<RegionBounds> bounds_;
    QHash<QString, std::vector<int>> regionsAlong_;
    QHash<QString, int> drawn_;
};

QString noRegionAt(const Vec2& point)
{
    return Text::tr("The sketch has no closed region at %1.").arg(sketchPlaceText(point));
}

std::optional<SketchFault> gapIn(const figure::Outlines& outlines)
{
    if (outlines.gaps.empty())
        return std::nullopt;
    const auto& [first, second] = outlines.gaps.front();
    SketchFault fault{
        Text::tr("The sketch's outline is open: it has a gap of %1 mm between %2 and %3.")
            .arg(QString::number((second - first).norm(), 'g', 4), sketchPlaceText(first), sketchPlaceText(second)),
        {}};
    for (const std::array<Vec2, 2>& gap : outlines.gaps)
        fault.places.insert(fault.places.end(), gap.begin(), gap.end());
    return fault;
}

/// Why the sketch as a whole is no profile.
std::optional<SketchFault> faultOfOutlines(const figure::Outlines& outlines)
{
    if (std::optional<SketchFault> gap = gapIn(outlines))
        return gap;
    if (!outlines.crossings.empty())
        return SketchFault{Text::tr("The sketch's outline crosses itself at %1. Mend it, or choose the regions to use.")
                               .arg(sketchPlaceText(outlines.crossings.front())),
                           outlines.crossings};
    if (!outlines.regions.empty())
        return std::nullopt;
    if (outlines.looseEnds.empty())
        return SketchFault{Text::tr("The sketch has no closed outline. Construction geometry does not count."), {}};
    return SketchFault{
        Text::tr("The sketch's outline is open: it has loose ends at %1 and %2.")
            .arg(sketchPlaceText(outlines.looseEnds.front()), sketchPlaceText(outlines.looseEnds.back())),
        outlines.looseEnds};
}

} // namespace

Result<QJsonArray> rememberedRegions(const Guide& guide, const QJsonArray& regions)
{
    if (std::ranges::all_of(regions, [](const QJsonValue& entry) { return entry.isObject(); }))
        return regions;
    const figure::Outlines outlines = figure::outlinesOf(guide.entities);
    const RegionRecall recall(guide, outlines.regions);
    QJsonArray entries;
    for (const QJsonValue entry : regions) {
        if (entry.isObject()) {
            entries.append(entry);
            continue;
        }
        if (!numbersIn<2>(entry))
            return failure(Text::tr("\"regions\" must be a list of points, such as [[15, 5]]."));
        const std::vector<int> pieces = recall.piecesOf(entry);
        if (pieces.empty())
            return failure(noRegionAt(pointOfRegionEntry(entry)));
        QStringList bounds = boundsOfRegion(guide, outlines.regions[pieces.front()]).values();
        bounds.sort();
        entries.append(QJsonObject{{"at", entry}, {"bounds", QJsonArray::fromStringList(bounds)}});
    }
    return entries;
}

std::vector<int> placesOfRegions(const Guide& guide, const figure::Outlines& outlines, const QJsonArray& regions)
{
    const RegionRecall recall(guide, outlines.regions);
    std::vector<int> places;
    for (const QJsonValue entry : regions) {
        const std::vector<int> pieces = recall.piecesOf(entry);
        places.push_back(pieces.empty() ? -1 : pieces.front());
    }
    return places;
}

tl::expected<std::vector<figure::Region>, SketchFault> profileOf(const Guide& guide, const QJsonArray& regions)
{
    figure::Outlines outlines = figure::outlinesOf(guide.entities);
    if (regions.empty()) {
        if (std::optional<SketchFault> fault = faultOfOutlines(outlines))
            return tl::unexpected(std::move(*fault));
        std::erase_if(outlines.regions, [](const figure::Region& region) { return region.depth % 2 == 1; });
        return joined(guide.entities, outlines.regions);
    }
    const RegionRecall recall(guide, outlines.regions);
    std::vector<figure::Region> chosen;
    for (const QJsonValue entry : regions) {
        const std::vector<int> pieces = recall.piecesOf(entry);
        if (pieces.empty()) {
            const Vec2 point = pointOfRegionEntry(entry);
            const QString sentence = entry.isObject()
                                         ? Text::tr("The region that was chosen at %1 is no longer in the sketch.")
                                               .arg(sketchPlaceText(point))
                                         : noRegionAt(point);
            return tl::unexpected(gapIn(outlines).value_or(SketchFault{sentence, {point}}));
        }
        for (const int piece : pieces)
            chosen.push_back(outlines.regions[piece]);
    }
    return joined(guide.entities, chosen);
}

} // namespace scriber
