#include "model/occt/References.h"

#include "model/occt/FaceGeometry.h"

#include <BRepTools.hxx>
#include <QSet>

namespace scriber {
namespace {

/// How many times better than the next a piece must match.
constexpr double clearMargin = 3;

QStringList allNames(const Face& label)
{
    return QStringList(label.name) + label.aliases;
}

struct CandidateFace {
    TopoDS_Face face;
    QSet<QString> neighbours;
    double score = 0;
};

std::vector<CandidateFace> candidatesFor(const QString& name, const NamedShape& body, const Topology& topology)
{
    std::vector<CandidateFace> candidates;
    const auto hasStem = [stem = stemOf(name)](const QString& other) { return stemOf(other) == stem; };
    for (const TopoDS_Face& face : facesOf(body.shape)) {
        if (std::ranges::none_of(allNames(body.labels.at(face)), hasStem))
            continue;
        CandidateFace& candidate = candidates.emplace_back(CandidateFace{face});
        for (const TopoDS_Face& neighbour : topology.neighboursOf(face))
            for (const QString& each : allNames(body.labels.at(neighbour)))
                candidate.neighbours.insert(stemOf(each));
    }
    return candidates;
}

std::ptrdiff_t touching(const std::vector<CandidateFace>& candidates, const QString& stem)
{
    return std::ranges::count_if(candidates, [&](const CandidateFace& each) { return each.neighbours.contains(stem); });
}

/// The middle of the extent of flat faces, in a frame.
Vec2 middleIn(const Transform& frame, const Faces& faces)
{
    Eigen::AlignedBox2d extent;
    for (const TopoDS_Face& face : faces) {
        const Site site = siteOf(face);
        const Vec2 middle = (frame.inverse() * site.frame.translation()).head<2>();
        extent.extend(middle - site.extent / 2).extend(middle + site.extent / 2);
    }
    return extent.center();
}

Faces facesIn(const std::vector<CandidateFace>& candidates)
{
    Faces faces;
    std::ranges::transform(candidates, std::back_inserter(faces), &CandidateFace::face);
    return faces;
}

/// Of many neighbours, only those on its outline. Each of N holes would otherwise list all the holes before it.
QSet<QString> neighboursToRemember(const CandidateFace& piece, const NamedShape& body, const Topology& topology)
{
    constexpr qsizetype most = 16;
    if (piece.neighbours.size() <= most)
        return piece.neighbours;
    QSet<QString> stems;
    for (const TopoDS_Edge& edge : edgesOf(BRepTools::OuterWire(piece.face)))
        if (const TopoDS_Face neighbour = topology.across(edge, piece.face); !neighbour.IsNull())
            for (const QString& each : allNames(body.labels.at(neighbour)))
                stems.insert(stemOf(each));
    return stems;
}

void fillIn(Landmarks& landmarks, const CandidateFace& picked, const std::vector<CandidateFace>& candidates,
            const QSet<QString>& neighbours)
{
    landmarks.point = pointInside(picked.face).point;
    if (candidates.size() > 1 && isFlat(picked.face))
        landmarks.offCentre = -middleIn(siteOf(picked.face).frame, facesIn(candidates));
    landmarks.neighbours = neighbours.values();
    landmarks.neighbours.sort();
    for (const QString& stem : std::as_const(landmarks.neighbours))
        if (candidates.size() > 1 && touching(candidates, stem) == 1)
            landmarks.ownNeighbours.append(stem);
}

tl::expected<Faces, Miss> choose(const Landmarks& landmarks, std::vector<CandidateFace> candidates)
{
    for (const QString& stem : landmarks.neighbours)
        if (touching(candidates, stem) < std::ssize(candidates))
            for (CandidateFace& candidate : candidates)
                candidate.score += candidate.neighbours.contains(stem) ? 1 : 0;
    const double best = std::ranges::max(candidates, {}, &CandidateFace::score).score;
    std::erase_if(candidates, [&](const CandidateFace& each) { return best > 0 && each.score * clearMargin <= best; });
    if (candidates.size() == 1)
        return Faces{candidates[0].face};

    for (CandidateFace& candidate : candidates)
        candidate.score = distanceBetween(*landmarks.point, candidate.face);
    std::ranges::sort(candidates, {}, &CandidateFace::score);
    if (candidates[0].score * clearMargin + 1e-6 < candidates[1].score)
        return Faces{candidates[0].face};
    return tl::unexpected(Miss::Ambiguous);
}

} // namespace

tl::expected<Faces, Miss> resolve(Reference& reference, const NamedShape& body, const Topology& topology)
{
    std::vector<CandidateFace> candidates = candidatesFor(reference.element.name, body, topology);
    auto exact = std::ranges::find_if(
        candidates, [&](const CandidateFace& each) { return body.nameOf(each.face) == reference.element.name; });
    if (!reference.landmarks.point) {
        if (exact == candidates.end())
            exact = std::ranges::find_if(candidates, [&](const CandidateFace& each) {
                return body.labels.at(each.face).aliases.contains(reference.element.name);
            });
        if (exact == candidates.end())
            return tl::unexpected(Miss::Lost);
        fillIn(reference.landmarks, *exact, candidates, neighboursToRemember(*exact, body, topology));
        return Faces{exact->face};
    }

    // A number only says where a piece lies among the others, which an edit can change.
    const bool isNumbered = reference.element.name.contains(QStringLiteral("~#"));
    if (exact != candidates.end() && !isNumbered)
        return Faces{exact->face};

    Faces pieces;
    for (const CandidateFace& each : candidates)
        if (std::ranges::any_of(allNames(body.labels.at(each.face)),
                                [&](const QString& name) { return name.startsWith(reference.element.name + u'~'); }))
            pieces.push_back(each.face);
    if (!pieces.empty() && !isNumbered)
        return pieces;

    // If the piece has been cut away, what is left of its face must not stand in for it.
    const auto isAnotherPiece = [&](const CandidateFace& each) {
        if (!reference.landmarks.ownNeighbours.empty())
            return std::ranges::none_of(reference.landmarks.ownNeighbours,
                                        [&](const QString& stem) { return each.neighbours.contains(stem); });
        return isNumbered && exact == candidates.end() && distanceBetween(*reference.landmarks.point, each.face) > 1e-3;
    };
    std::vector<CandidateFace> possible;
    std::ranges::remove_copy_if(candidates, std::back_inserter(possible), isAnotherPiece);
    if (possible.empty())
        return tl::unexpected(Miss::Lost);
    return choose(reference.landmarks, possible);
}

Site siteFor(const Reference& reference, const Faces& faces, const NamedShape& body, const Vec2& offset)
{
    Site site = siteOf(faces.at(0));
    const auto names = allNames(body.labels.at(faces[0]));
    if (!site.isPlanar || (faces.size() == 1 && names.contains(reference.element.name)))
        return site;
    const Topology topology(body.shape);
    const std::vector<CandidateFace> pieces = candidatesFor(reference.element.name, body, topology);
    // A piece gets a new name when another is cut away, but between the same neighbours it is still that piece.
    const auto isUnchanged = [&, former = QSet(reference.landmarks.neighbours.begin(),
                                               reference.landmarks.neighbours.end())](const CandidateFace& each) {
        return each.face.IsSame(faces[0]) &&
               (each.neighbours == former || neighboursToRemember(each, body, topology) == former);
    };
    if (faces.size() == 1 && std::ranges::any_of(pieces, isUnchanged))
        return site;
    const Vec2 middle = middleIn(site.frame, facesIn(pieces)) + reference.landmarks.offCentre;
    const auto onPlaneOf = [&, frame = site.frame](const TopoDS_Face& face, const Vec2& point) {
        return Vec3(frame * Vec3(point.x(), point.y(), (frame.inverse() * pointInside(face).point).z()));
    };
    const TopoDS_Face nearest = std::ranges::min(
        faces, {}, [&](const TopoDS_Face& face) { return distanceBetween(onPlaneOf(face, middle + offset), face); });
    site.frame.translation() = onPlaneOf(nearest, middle);
    site.extent += 2 * middle.cwiseAbs();
    for (std::vector<Vec2>* points : {&site.circleCentres, &site.corners})
        for (Vec2& point : *points)
            point -= middle;
    return site;
}

} // namespace scriber
