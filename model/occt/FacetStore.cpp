#include "model/occt/FacetStore.h"

#include "model/occt/RecentBodies.h"
#include "model/occt/Tessellation.h"

namespace scriber {
namespace {

RecentBodies<const Facets>& recentFacets()
{
    constexpr std::size_t mostTriangles = 500'000;
    static RecentBodies<const Facets> recent(mostTriangles);
    return recent;
}

Faceted facetedAs(const BodyData& body, const Faces& faces)
{
    return {faces, std::make_shared<const Facets>(FacetList::of(body, faces))};
}

bool areTheSame(const Faces& one, const Faces& other)
{
    return std::ranges::equal(one, other, [](const auto& a, const auto& b) { return a.IsEqual(b); });
}

} // namespace

void FacetStore::remember(const BodyData& body, const Faces& faces)
{
    recentFacets().add(body.shape.brep, facetedAs(body, faces).facets, body.triangles.size());
}

void FacetStore::recall(const QByteArray& brep, const TopoDS_Shape& shape, const Transform& placement)
{
    if (const auto facets = recentFacets().find(brep))
        adopt(*facets, shape, placement);
}

void FacetStore::adopt(const Facets& facets, const TopoDS_Shape& shape, const Transform& placement)
{
    if (canPlace(placement))
        add({facesOf(shape), std::make_shared<const Facets>(facets.placed(placement))});
}

Faceted FacetStore::ofInput(const TopoDS_Shape& shape)
{
    const Faces faces = facesOf(shape);
    Faces unknown = faces;
    std::erase_if(unknown, [this](const TopoDS_Face& face) { return knows(face); });
    if (!unknown.empty()) {
        IMeshTools_Parameters parameters = meshParametersFor(shape);
        // Small round faces need not look smooth here, but they must meet the triangles of known neighbours.
        if (unknown.size() == faces.size())
            parameters.Angle = 0.9;
        add(facetedAs(meshOf(unknown, parameters), unknown));
    }
    if (const Faceted* known = find(faces))
        return *known;

    FacetList list;
    for (const TopoDS_Face& face : faces) {
        const auto [source, number] = places_.at(face);
        list.addFace(*sources_[source].facets, number);
    }
    add({faces, std::make_shared<const Facets>(std::move(list))});
    return sources_.back();
}

Faceted FacetStore::ofResult(const TopoDS_Shape& shape)
{
    const std::vector<TopoDS_Shape> solids = solidsOf(shape);
    const Faces faces = facesOf(compoundOf(solids));
    if (faces.empty())
        return facetedAs({}, {});
    if (!resultBody_ || !areTheSame(faces, result_.faces)) {
        resultBody_ = tessellate(solids.size() == 1 ? solids[0] : compoundOf(solids));
        add(result_ = facetedAs(*resultBody_, faces));
    }
    return result_;
}

BodyData FacetStore::bodyOf(const TopoDS_Shape& shape)
{
    if (!resultBody_ || !areTheSame(facesOf(shape), result_.faces))
        return tessellate(shape);
    recentFacets().add(resultBody_->shape.brep, result_.facets, result_.facets->size());
    return *std::exchange(resultBody_, std::nullopt);
}

void FacetStore::add(Faceted whole)
{
    for (std::size_t number = 0; number < whole.faces.size(); ++number)
        if (!knows(whole.faces[number]))
            places_[whole.faces[number]] = {sources_.size(), number};
    sources_.push_back(std::move(whole));
}

const Faceted* FacetStore::find(const Faces& faces) const
{
    const auto found =
        std::ranges::find_if(sources_, [&](const Faceted& each) { return areTheSame(each.faces, faces); });
    return found == sources_.end() ? nullptr : &*found;
}

bool FacetStore::knows(const TopoDS_Face& face) const
{
    const auto place = places_.find(face);
    return place != places_.end() && sources_[place->second.first].faces[place->second.second].IsEqual(face);
}

} // namespace scriber
