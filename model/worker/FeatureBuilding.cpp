#include "model/worker/FeatureBuilding.h"

#include "model/features/Stamping.h"
#include "model/occt/Measurement.h"
#include "model/occt/Mending.h"
#include "model/occt/MeshReferee.h"
#include "model/occt/References.h"
#include "model/worker/Assembling.h"
#include "model/worker/Resolving.h"

namespace scriber {
namespace {

Result<> takeMakers(Build& build, const FeatureRequest& request);

Result<std::vector<Stamp>> shapesOf(const FeatureRequest& request, Referee& referee)
{
    Build build = buildFor(request, referee);
    FeatureOutcome unused;
    if (Lookups lookups(build.body); !resolveAll(build, request, unused, lookups))
        return failure(Text::tr("The feature that made these faces has lost what it is built on."));
    return takeMakers(build, request).and_then([&] { return build.kind->shapes(build); });
}

Result<std::vector<Stamp>> stampsOfMaker(const Build& build, const FeatureRequest::Maker& maker)
{
    if (!maker.request.empty())
        return shapesOf(maker.request.front(), *build.referee);
    Build making{.kind = findKind(maker.kind),
                 .body = build.body,
                 .values = maker.values,
                 .tag = maker.tag,
                 .frame = maker.frame,
                 .spots = maker.spots,
                 .referee = build.referee};
    auto limit = maker.limit;
    if (limit && limit->reference.element.kind == Element::Whole) {
        making.body = NamedShape::read(limit->shape->brep, limit->shape->faces);
    } else if (limit) {
        Lookups lookups(build.body);
        const Result<TopoDS_Shape> face = resolvePick(*limit, lookups);
        if (!face)
            return failure(build.misfit);
        making.picks[limit->number] = *face;
    }
    return placedStamps(making);
}

Result<> takeMakers(Build& build, const FeatureRequest& request)
{
    using Maker = FeatureRequest::Maker;
    const std::vector<Maker>& makers = request.makersOfFaces;
    const bool isOutdated = std::ranges::any_of(makers, &Maker::isOutdated);
    // Nothing would be left without a first feature's faces, so their present shape cannot be found by healing.
    if (isOutdated && makers.front().tag.isEmpty()) {
        build.note = Text::tr("The part's first feature is copied as it was made, without later moves of its faces.");
    } else if (isOutdated) {
        build.faces = facesOf(build.body.shape);
        std::erase_if(build.faces, [&](const TopoDS_Face& face) {
            return std::ranges::count(makers, tagOf(build.body.nameOf(face)), &Maker::tag) == 0;
        });
        return {};
    }
    for (const Maker& maker : makers) {
        const Result<std::vector<Stamp>> stamps = stampsOfMaker(build, maker);
        if (!stamps)
            return failure(stamps.error());
        std::ranges::copy(*stamps, std::back_inserter(build.stampsOfFaces));
    }
    return {};
}

Result<> takeOperands(Build& build, const FeatureRequest& request, FacetStore& store)
{
    for (const auto& [role, shape, placement] : request.operands) {
        NamedShape operand = NamedShape::read(shape.brep, shape.faces).placed(placement).reborn(build.tag, role);
        if (!hasAny(operand.shape, TopAbs_SOLID))
            return failure(Text::tr("One of the bodies is an open surface, and only solids can be combined."));
        store.recall(shape.brep, operand.shape, placement);
        build.operands.push_back(std::move(operand));
    }
    return takeMakers(build, request);
}

/// Nothing if healing makes none of its bodies valid.
std::optional<FeatureRequest> withMendedBodies(FeatureRequest request)
{
    bool isMended = !request.input.brep.isEmpty() && mend(request.input);
    for (FeatureRequest::PlacedOperand& operand : request.operands)
        isMended = mend(operand.shape) || isMended;
    return isMended ? std::optional(std::move(request)) : std::nullopt;
}

} // namespace

FeatureOutcome buildFeature(const FeatureRequest& request)
{
    MeshReferee referee;
    return buildFeature(request, referee);
}

FeatureOutcome buildFeature(const FeatureRequest& request, MeshReferee& referee)
{
    const FeatureKind& kind = *findKind(request.kind);
    if (kind.make)
        return FeatureOutcome::of(kind.make(request.values, request.input, request.inputBounds));

    FeatureOutcome outcome;
    Build build = buildFor(request, referee);
    referee.store.recall(request.input.brep, build.body.shape);

    const auto run = [&](const std::vector<TopoDS_Shape>& rest) {
        const Build input = build; // A feature that works in steps replaces its body.

        return build
            .firstOf({[&] {
                return takeOperands(build, request, referee.store).and_then([&] { return kind.build(build); });
            }})
            .map_error([&](const QString& cause) {
                // A failed attempt can itself spoil the body.
                return cause == build.misfit && !request.input.brep.isEmpty() && !isValid(build.body.shape) &&
                               !isValid(fromBrep(request.input.brep))
                           ? Text::tr(
                                 "The part's geometry has faults, as it was imported, so no sound solid comes of this.")
                           : cause;
            })
            .map([&](const Checked& result) { return assemble(input, result.named, rest, referee.store); });
    };
    Lookups lookups(build.body);
    Result<BodyData> body =
        resolveAll(build, request, outcome, lookups).and_then([&] { return setAside(build, request); }).and_then(run);
    outcome.message = body ? build.note : body.error();
    outcome.offer = body ? QJsonObject() : build.offer;
    outcome.faultPlaces = body ? std::vector<Vec3>() : build.faultPlaces;
    if (body)
        outcome.body = std::move(*body);
    else if (const std::optional<FeatureRequest> mended = withMendedBodies(request))
        return buildFeature(*mended);
    return outcome;
}

Result<Site> findSite(const SiteRequest& request)
{
    const NamedShape body = NamedShape::read(request.input.brep, request.input.faces);
    Reference reference = request.face;
    const auto face = resolve(reference, body, Topology(body.shape));
    if (!face)
        return failure(Text::tr("The face no longer exists, so pick another."));
    return siteFor(reference, *face, body, Vec2::Zero());
}

QStringList facesOfPieces(const PiecesRequest& request)
{
    const NamedShape body = NamedShape::read(request.input.brep, request.input.faces);
    QStringList names;
    for (const TopoDS_Shape& solid : solidsOf(body.shape))
        if (const Faces faces = facesOf(solid); !faces.empty())
            names.append(body.nameOf(faces[0]));
    if (const Faces loose = looseFaces(body.shape); !loose.empty())
        names.append(body.nameOf(loose[0]));
    return names;
}

} // namespace scriber
