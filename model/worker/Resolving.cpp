#include "model/worker/Resolving.h"

#include "model/features/Anchoring.h"

#include <QJsonArray>

namespace scriber {
namespace {

tl::unexpected<QString> blame(FeatureOutcome& outcome, std::size_t reference, const QString& words)
{
    outcome.faultyReference = std::uint32_t(reference);
    return failure(words);
}

/// Those are the first `count` of the outcome's references.
Result<> resolveSubject(Build& build, std::size_t count, FeatureOutcome& outcome, Lookups::Known& input)
{
    ShapeSet taken;
    const auto isNew = [&](const TopoDS_Shape& piece) { return taken.insert(piece).second; };
    for (std::size_t index = 0; index < count; ++index) {
        Reference& reference = outcome.references[index];
        if (reference.element.kind == Element::Edge) {
            const auto pieces = input.edges().resolveEdge(reference);
            if (!pieces)
                return blame(outcome, index, wordsForMiss(pieces.error()));
            std::ranges::copy_if(*pieces, std::back_inserter(build.edges), isNew);
        } else {
            const auto pieces = resolve(reference, input.body, input.topology());
            if (!pieces)
                return blame(outcome, index, wordsForMiss(pieces.error()));
            std::ranges::copy_if(*pieces, std::back_inserter(build.faces), isNew);
            build.references.resize(build.faces.size(), reference);
        }
    }
    return {};
}

Result<> standOnFace(Build& build, FeatureOutcome& outcome, const std::map<int, Landmarks*>& ofPicks, Lookups& lookups)
{
    const FeatureKind& kind = *build.kind;
    const auto isApart = [&](const TopoDS_Face& face) {
        return kind.has(FeatureKind::NeedsUnsplitFace) || !shareSurface(face, build.faces[0]);
    };
    if (!kind.isPlaced() && std::any_of(build.faces.begin() + 1, build.faces.end(), isApart))
        return blame(outcome, 0, wordsForMiss(Miss::Ambiguous));
    const auto frameAt = [&](const Vec2& offset) {
        return lookups.frameFor(outcome.references[0], build.faces, offset);
    };
    outcome.frame = build.frame = frameAt(Vec2::Zero());
    if (!kind.isPlaced())
        return {};
    return findSpots(build, ofPicks).and_then([&](const std::vector<Vec2>& spots) -> Result<> {
        outcome.spots = build.spots = spots;
        if (build.faces.size() == 1)
            return {};
        // The pieces of a split face may stand at different heights.
        outcome.frame = build.frame = frameAt(spots.front());
        for (const Vec2& spot : spots)
            if ((frameAt(spot).translation() - build.frame.translation()).norm() > 1e-6)
                return blame(outcome, 0, Text::tr("has been split, and the places now lie at different heights"));
        return {};
    });
}

/// Adds `pickedAt` to the value of the field that names this face: a point that it had then, in the body's frame.
void tellWherePicked(Build& build, const FeatureRequest::Pick& pick)
{
    const std::optional<Vec3>& point = pick.reference.landmarks.point;
    for (const Field& field : build.kind->fields) {
        if (point && field.type == Field::Pick && valueAt(build.values, field.path)["pick"].toInt(-1) == pick.number) {
            const Vec3 place = pick.shape ? Vec3(pick.placement * *point) : *point;
            setValueAt(build.values, field.path + QStringLiteral(".pickedAt"),
                       QJsonArray{place.x(), place.y(), place.z()});
        }
    }
}

} // namespace

Lookups::Known& Lookups::other(const KernelInput& shape)
{
    const auto namesOf = [](const Face& face) { return std::tie(face.name, face.aliases); };
    for (auto& [read, known] : others_)
        if (read.brep == shape.brep && std::ranges::equal(read.faces, shape.faces, {}, namesOf, namesOf))
            return known;
    return others_.emplace_back(shape, NamedShape::read(shape.brep, shape.faces)).second;
}

Transform Lookups::frameFor(const Reference& reference, const Faces& faces, const Vec2& offset)
{
    if (faces.size() > 1 || own_.body.nameOf(faces.front()) != reference.element.name)
        return siteFor(reference, faces, own_.body, offset).frame;
    if (!frames_.contains(faces.front()))
        frames_[faces.front()] = siteOf(faces.front()).frame;
    return frames_[faces.front()];
}

QString wordsForMiss(Miss miss)
{
    return miss == Miss::Lost ? Text::tr("no longer exists") : Text::tr("has been split, and no piece is clearly it");
}

Result<> resolveAll(Build& build, const FeatureRequest& request, FeatureOutcome& outcome, Lookups& lookups)
{
    outcome.references = request.references;
    for (const FeatureRequest::Pick& pick : request.picks)
        outcome.references.push_back(pick.reference);
    const std::size_t count = request.references.size();
    if (const Result<> found = resolveSubject(build, count, outcome, lookups.own()); !found)
        return found;
    std::map<int, Landmarks*> ofPicks;
    for (std::size_t index = 0; index < request.picks.size(); ++index) {
        FeatureRequest::Pick pick = request.picks[index];
        const Result<TopoDS_Shape> shape = resolvePick(pick, lookups);
        if (!shape)
            return blame(outcome, count + index, shape.error());
        build.picks[pick.number] = *shape;
        tellWherePicked(build, pick);
        outcome.references[count + index] = pick.reference;
        ofPicks[pick.number] = &outcome.references[count + index].landmarks;
    }
    const FeatureKind& kind = *build.kind;
    if (kind.needsFlatFaces() && !std::ranges::all_of(build.faces, isFlat))
        return failure(Text::tr("%1 needs a flat face, and this one is curved.").arg(kind.label));
    return kind.subject == FeatureKind::Subject::PlanarFace ? standOnFace(build, outcome, ofPicks, lookups)
                                                            : Result<>();
}

Result<TopoDS_Shape> resolvePick(FeatureRequest::Pick& pick, Lookups& lookups)
{
    Lookups::Known& known = pick.shape ? lookups.other(*pick.shape) : lookups.own();
    const auto placed = [&](const TopoDS_Shape& shape) {
        return pick.shape ? placedShape(shape, pick.placement) : shape;
    };
    if (pick.reference.element.kind == Element::Edge) {
        const auto pieces = known.edges().resolveEdge(pick.reference);
        if (pieces && !pieces->empty())
            return placed(compoundOf({pieces->begin(), pieces->end()}));
        if (const std::optional<TopoDS_Edge> standIn = standInFor(pick.reference, known.body))
            return placed(*standIn);
        return failure(wordsForMiss(pieces ? Miss::Lost : pieces.error()));
    }
    const auto pieces = resolve(pick.reference, known.body, known.topology());
    if (!pieces)
        return failure(wordsForMiss(pieces.error()));
    if (!std::ranges::all_of(*pieces, [&](const TopoDS_Face& face) { return shareSurface(face, pieces->front()); }))
        return failure(wordsForMiss(Miss::Ambiguous));
    return placed(pieces->front());
}

} // namespace scriber
