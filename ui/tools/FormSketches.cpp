// What a form does for a plane, and for a feature that is made from sketches.

#include "model/document/Placement.h"
#include "model/edits/FeaturePicks.h"
#include "model/edits/SketchEdits.h"
#include "model/sketch/Profiles.h"
#include "ui/support/Format.h"
#include "ui/tools/FeatureForm.h"
#include "ui/tools/FormStart.h"

namespace scriber {
namespace {

ObjectId firstSketchIn(const QJsonObject& params)
{
    return itemIn(params.contains("sketches") ? params["sketches"][0] : params["sketch"]).object;
}

/// Shrinks the first values for a small sketch.
double scaleForSketch(const Document& document, ObjectId sketch)
{
    const Box3 box = guideOf(document, sketch) ? document.bodyOf(document.object(sketch))->bounds() : Box3();
    const double room = box.isEmpty() ? 1 : box.sizes().maxCoeff() / 10;
    return room >= 1 || room <= 0 ? 1 : roundStep(room);
}

} // namespace

Result<> FeatureForm::beginFromSketches(const FeatureKind& kind, const std::vector<Item>& items)
{
    const Document& document = workspace_.committed();
    bool hasSketch = false;
    document.forEachBelow({}, [&](const Object& object) { hasSketch = hasSketch || isSketch(document, object.id); });
    if (!hasSketch && !kind.isFirst())
        return failure(tr("%1 is made from a sketch. Draw one first, with Insert > Sketch.").arg(kind.label));

    Draft draft{.kind = &kind, .feature = FeatureId::create(), .title = kind.label, .newObject = ObjectId::create()};
    const ObjectId sketch = firstSketchIn(withItemsDealt(document, kind, kind.initial(), items, 1));
    draft.scale = scaleForSketch(document, sketch) * preferences_.unit().suggestionScale;
    const QJsonObject params = withPicksCleared(kind, kind.initial(draft.scale));
    draft.params = withAxisGuessed(document, withItemsDealt(document, kind, params, items, draft.scale));
    if (kind.isFirst() && !draft.params.contains("about"))
        draft.params["offset"] = withoutNoise(10 * draft.scale);
    if (!kind.isFirst())
        aimAtLikelyPart(draft, items);
    open(draft);
    return {};
}

void FeatureForm::aimAtLikelyPart(Draft& draft, const std::vector<Item>& items) const
{
    draft.placement = likelyPart(workspace_.committed(), firstSketchIn(draft.params), items);
    draft.items = draft.placement.object ? std::vector{draft.placement} : std::vector<Item>();
    draft.params["mode"] = draft.placement.object ? "add" : "new";
}

bool FeatureForm::startsObject() const
{
    return draft_->newObject && (draft_->kind->isFirst() || draft_->params.value("mode") == "new");
}

void FeatureForm::setMode(const QString& mode)
{
    // From a part's own face, a cut goes in where the others go out.
    const bool turnsRound = (draft_->params.value("mode") == "cut") != (mode == u"cut");
    const ObjectId under = partUnder(workspace_.committed(), firstSketchIn(draft_->params)).object;
    if (turnsRound && under && under == draft_->placement.object && draft_->params.contains("distance"))
        draft_->params["flip"] = mode == u"cut";
    draft_->params["mode"] = mode;
    if (startsObject() || draft_->placement.object)
        requestBuild();
    else
        startPicking();
}

void FeatureForm::toggleRegion(int region)
{
    const Profile& profile = *draft_->profile;
    const bool isFirstChoice = draft_->params.value("regions").toArray().empty();
    std::vector<int> chosen = isFirstChoice ? std::vector<int>() : profile.chosen;
    if (std::erase(chosen, region) == 0)
        chosen.push_back(region);
    QJsonArray points;
    for (const int each : chosen)
        points.append(
            QJsonArray{profile.outlines->regions[each].inside.x(), profile.outlines->regions[each].inside.y()});
    set("regions", rememberedRegions(*profile.guide, points).value_or(points));
}

void FeatureForm::findProfile()
{
    const Document& document = workspace_.committed();
    const QJsonValue sketch = draft_->params.value("sketch");
    const Operand* kept = sketch.isObject() ? operandOf(sketch) : nullptr;
    const ObjectId id = itemIn(sketch).object;
    const BodyPtr body = kept ? kept->body : isSketch(document, id) ? document.bodyOf(document.object(id)) : nullptr;
    const std::optional<Profile> former = std::exchange(draft_->profile, std::nullopt);
    if (!body)
        return;

    Profile& profile = draft_->profile.emplace(Profile{body->shape().guide});
    const Guide& guide = *profile.guide;
    profile.frame =
        kept ? guide.frameIn(worldOf(document, draft_->placement) * kept->placement) : frameOfGuide(document, id);
    profile.outlines = former && former->guide == profile.guide
                           ? former->outlines
                           : std::make_shared<const figure::Outlines>(figure::outlinesOf(guide.entities));
    const std::vector<figure::Region>& regions = profile.outlines->regions;
    const QJsonArray given = draft_->params.value("regions").toArray();
    profile.chosen = placesOfRegions(guide, *profile.outlines, given);
    std::erase(profile.chosen, -1);
    for (int region = 0; given.empty() && region < std::ssize(regions); ++region)
        if (regions[region].depth % 2 == 0)
            profile.chosen.push_back(region);

    // The arrow stands in the first region, and its tip is where the solid ends.
    draft_->site.reset();
    if (profile.chosen.empty())
        return;
    const Vec2 foot = regions[profile.chosen.front()].inside;
    const double reach =
        (draft_->params.value("flip").toBool() ? -1 : 1) * (draft_->params.value("symmetric").toBool() ? 0.5 : 1);
    draft_->site = {profile.frame * Eigen::Translation3d(foot.x(), foot.y(), 0) * Eigen::Scaling(1.0, 1.0, reach),
                    true};
}

void FeatureForm::takeShapeOf(const Document& built, const Feature& feature)
{
    const Transform world = worldOf(built, owner());
    for (const Vec3& place : feature.faultPlaces)
        draft_->faultPlaces.emplace_back(world * place);
    if (const Guide* plane = guideOf(built, owner().object)) {
        const Vec3 back = plane->normal() * feature.values["offset"].toDouble();
        const Vec3 middle = feature.result->bounds().center() - back;
        draft_->site = {world * frameFacing(middle, plane->normal(), plane->frame.linear().col(0)), true};
    }
}

} // namespace scriber
