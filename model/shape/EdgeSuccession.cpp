// Finds an edge or a vertex again after edits have renamed it, split it, or taken away its namesakes.

#include "model/shape/EdgeGraph.h"

#include "model/shape/FaceName.h"

namespace scriber {

class EdgeGraph::Succession {
public:
    Succession(const EdgeGraph& graph, const Element& element, const Memory* memory)
        : graph_(graph), kind_(element.kind), name_(element.name), memory_(memory)
    {
    }

    /// With `byStem`, any piece of a face may stand for any other, and so the flanks must decide.
    [[nodiscard]] Heirs find(bool byStem, std::optional<std::uint32_t> namesake) const
    {
        const Indices candidates = between(byStem);
        const bool wasAlone = !name_.flanks && name_.place == 0 && !byStem;
        if (candidates.empty() || (wasAlone && (candidates.size() == 1 || !memory_)))
            return {candidates};

        const Flanks former = name_.flanks.value_or(memory_ ? memory_->flanks : Flanks());
        Indices whole;
        Indices starts;
        Indices ends;
        for (const std::uint32_t index : candidates) {
            const Flanks now = graph_.flanksOf(kind_, index, heirOfFirstFace(index, byStem));
            const bool startsAlike = isAlike(former.before, now.before);
            const bool endsAlike = isAlike(former.after, now.after);
            if (startsAlike)
                (endsAlike ? whole : starts).push_back(index);
            else if (endsAlike)
                ends.push_back(index);
        }
        if (name_.place > 0) {
            if (whole.size() != name_.count || name_.place > name_.count)
                return nearest(candidates, whole.size() > name_.count);
            graph_.sortByPlace(kind_, whole);
            return {{whole[name_.place - 1]}};
        }
        if (whole.size() == 1)
            return {whole};
        if (namesake && std::ranges::count(whole, *namesake) > 0)
            return {{*namesake}};
        if (!whole.empty())
            return nearest(whole, true);
        if (wasAlone)
            return {candidates};

        // One that kept its start and one that kept its end are its two pieces.
        const bool isClear = starts.size() <= 1 && ends.size() <= 1;
        starts.insert(starts.end(), ends.begin(), ends.end());
        return starts.empty() ? nearest(candidates, false) : isClear ? Heirs{starts} : nearest(starts, true);
    }

    [[nodiscard]] bool hasCandidates() const { return !between(false).empty(); }

private:
    using Indices = std::vector<std::uint32_t>;

    [[nodiscard]] bool isHeir(std::uint32_t face, const QString& former, bool byStem) const
    {
        const auto fits = [&](const QString& name) {
            return byStem ? stemOf(name) == stemOf(former) : isWithinFace(name, former);
        };
        return fits(graph_.faces_[face].name) || std::ranges::any_of(graph_.faces_[face].aliases, fits);
    }

    [[nodiscard]] std::uint32_t heirOfFirstFace(std::uint32_t index, bool byStem) const
    {
        return *std::ranges::find_if(graph_.facesAt(kind_, index),
                                     [&](std::uint32_t face) { return isHeir(face, name_.faces.front(), byStem); });
    }

    /// Those at which the heirs of its faces meet, and no others.
    [[nodiscard]] Indices between(bool byStem) const
    {
        if (name_.faces.empty())
            return {};
        Indices found = graph_.byStem_.at(kind_ - Element::Edge).value(stemOf(name_.faces.front()));
        std::erase_if(found, [&](std::uint32_t index) {
            const Indices& faces = graph_.facesAt(kind_, index);
            const auto hasHeir = [&](const QString& former) {
                return std::ranges::any_of(faces, [&](std::uint32_t face) { return isHeir(face, former, byStem); });
            };
            const auto hasForebear = [&](std::uint32_t face) {
                return std::ranges::any_of(name_.faces,
                                           [&](const QString& each) { return isHeir(face, each, byStem); });
            };
            return std::ssize(faces) != name_.faces.size() || !std::ranges::all_of(faces, hasForebear) ||
                   !std::ranges::all_of(name_.faces, hasHeir);
        });
        return found;
    }

    /// A face that was made from a former flank, as a fillet on it is, stands for it.
    static bool isAlike(const QStringList& former, const QStringList& now)
    {
        for (const QString& stem : now) {
            const QStringList sources = stem.section(u'(', 1).section(u')', 0, -2).split(u'|');
            if (std::ranges::any_of(former,
                                    [&](const QString& each) { return each == stem || sources.contains(each); }))
                return true;
        }
        return former.empty() && now.empty();
    }

    /// The one that still lies where it was picked; or, if it is known to be among them, one that is clearly nearest.
    [[nodiscard]] Heirs nearest(const Indices& candidates, bool isAmongThem) const
    {
        constexpr double clearMargin = 3;
        constexpr double unmovedWithin = 1e-3;
        if (!memory_)
            return {.isAmbiguous = candidates.size() > 1};
        std::vector<std::pair<double, std::uint32_t>> distances;
        for (const std::uint32_t index : candidates)
            distances.emplace_back(memory_->distanceTo(index), index);
        std::ranges::sort(distances);
        const double least = distances.front().first;
        const bool isClear = distances.size() == 1 || clearMargin * least + 1e-6 < distances[1].first;
        if (isClear && (isAmongThem || least < unmovedWithin))
            return {{distances.front().second}};
        return {.isAmbiguous = distances.size() > 1};
    }

    const EdgeGraph& graph_;
    Element::Kind kind_;
    EdgeName name_;
    const Memory* memory_;
};

EdgeGraph::Heirs EdgeGraph::heirsOf(const Element& element, const Memory* memory) const
{
    const auto& names = byName_.at(element.kind - Element::Edge);
    const auto found = names.find(element.name);
    const auto namesake = found == names.end() ? std::nullopt : std::optional(*found);
    // A face's number only says where it lies among the other pieces, which an edit can change.
    const bool isDoubtful = memory && element.name.contains(QStringLiteral("~#"));
    Heirs heirs;
    if (namesake && !isDoubtful) {
        heirs.indices = {*namesake};
    } else {
        const Succession succession(*this, element, memory);
        heirs = succession.find(isDoubtful || (memory && !succession.hasCandidates()), namesake);
    }
    // So does an edge's or a vertex's.
    if (memory && heirs.indices.size() == 1 &&
        haveSwapped(memory->fromTwin, wayFromTwin(element.kind, heirs.indices[0])))
        heirs.indices = {*twinOf(element.kind, heirs.indices[0])};
    return heirs;
}

std::optional<QString> nameOfTwin(const QString& name)
{
    if (!name.endsWith(u"@1of2") && !name.endsWith(u"@2of2"))
        return std::nullopt;
    return name.chopped(4) + QLatin1String(name.endsWith(u"@1of2") ? "2of2" : "1of2");
}

bool haveSwapped(const Vec3& formerWay, const Vec3& way)
{
    return formerWay.dot(way) < -1e-6;
}

std::optional<std::uint32_t> EdgeGraph::twinOf(Element::Kind kind, std::uint32_t index) const
{
    const auto name = nameOfTwin(kind == Element::Edge ? edges_[index].name : vertices_[index].name);
    return name ? std::optional(byName_.at(kind - Element::Edge).value(*name)) : std::nullopt;
}

Vec3 EdgeGraph::wayFromTwin(Element::Kind kind, std::uint32_t index) const
{
    const std::optional<std::uint32_t> twin = twinOf(kind, index);
    if (!twin)
        return Vec3::Zero();
    const auto boxOf = [&](std::uint32_t which) {
        Box3 box;
        for (const Vec3& point : kind == Element::Edge ? edges_[which].points : std::vector{vertices_[which].point})
            box.extend(point);
        return box;
    };
    const Box3 own = boxOf(index);
    const Box3 other = boxOf(*twin);
    const Vec3 way = own.center() - other.center();
    // The middle of a loop that lies within another is no farther off than this.
    const bool isLoop = kind == Element::Edge && !edges_[index].ends;
    const double nested = isLoop ? std::max(own.sizes().maxCoeff(), other.sizes().maxCoeff()) / 2 : 0;
    return way.norm() > nested + 1e-3 ? Vec3(way.normalized()) : Vec3(Vec3::Zero());
}

} // namespace scriber
