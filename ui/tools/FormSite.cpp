// Where a form's handles stand, and the first values that its faces give it.

#include "model/document/Placement.h"
#include "model/jobs/Kernel.h"
#include "ui/tools/DrawnEdges.h"
#include "ui/tools/FacePivot.h"
#include "ui/tools/FeatureForm.h"
#include "ui/tools/FormStart.h"

#include <QPointer>

namespace scriber {
namespace {

bool startsFromItsFaces(const FeatureKind& kind)
{
    using enum FeatureKind::Aid;
    return kind.aid == Diameter || kind.aid == Radius || kind.aid == Motion;
}

} // namespace

void FeatureForm::findSite()
{
    if (isBuiltOnBases(*draft_->kind))
        return;
    if (lacksInput()) {
        findInput();
        return;
    }
    const Document& document = workspace_.committed();
    const Feature* feature = stored();
    const BodyPtr input = this->input();
    std::vector<Reference> faces = draft_->items.empty() ? feature->faces : std::vector<Reference>();
    for (const Item& item : draft_->items)
        faces.push_back({.element = item.element});
    // The handle starts on the edge that was chosen last, or else on the first face.
    if (const std::vector<Element> own = subject(); !own.empty() && std::ranges::count(own, draft_->handle) == 0)
        draft_->handle = own.back().kind == Element::Edge ? own.back() : own.front();
    const auto held = std::ranges::find(faces, draft_->handle, &Reference::element);
    draft_->site.reset();
    draft_->wall.reset();
    draft_->idleParams.reset();
    draft_->faceFrame = worldOf(document, draft_->placement) * (feature ? feature->frame : Transform::Identity());
    const std::uint64_t number = ++siteNumber_;
    const bool hasFace = held != faces.end() && held->element.kind == Element::Face;
    draft_->isOpening = hasFace && (draft_->click || startsFromItsFaces(*draft_->kind));
    if (const auto pieces = piecesOfEdge(*input, draft_->handle); held != faces.end() && !pieces.empty())
        placeSite(siteOnEdge(*input, input->edges()[pieces.front()]));
    if (!hasFace)
        return;
    QStringList names;
    for (const Reference& face : faces)
        names.append(face.element.name);
    jobs_.submit<Site>(
        tr("Building"),
        [input, face = draft_->kind->takesEdges() ? *held : faces.front()](Kernel& kernel) {
            return kernel.call(SiteRequest{inputOf(*input), face});
        },
        [this, number, input, names](const Result<Site>& site) {
            if (number == siteNumber_ && site)
                takeSite(*site, input, names);
            else if (number == siteNumber_)
                finishOpening(failure(site.error()));
        });
}

void FeatureForm::placeSite(const Site& site)
{
    const Scene& scene = workspace_.scene();
    const auto slot = scene.slotOf(draft_->placement);
    draft_->site = site;
    draft_->faceFrame = worldOf(workspace_.committed(), draft_->placement) * site.frame;
    draft_->site->frame = Eigen::Translation3d(slot ? scene.parts()[*slot].shift : Vec3::Zero()) * draft_->faceFrame;
}

void FeatureForm::takeSite(const Site& site, const BodyPtr& input, const QStringList& faces)
{
    const FeatureKind& kind = *draft_->kind;
    if (draft_->isNew && !site.isPlanar && kind.needsFlatFaces()) {
        cancel();
        reports_.notice(tr("That face is curved. For %1, select %2.").arg(kind.label, kind.wanted));
        return;
    }
    placeSite(site);

    const auto click = std::exchange(draft_->click, std::nullopt);
    if (click && !draft_->isDrawing && draft_->params.value("offset") == paramsAtStart_.value("offset"))
        if (const Vec2 start = startFor(*click, site, preferences_.unit()); !start.isZero())
            placeAt(start);

    const bool moves = kind.aid == FeatureKind::Aid::Motion;
    if (!startsFromItsFaces(kind) || (!moves && (site.isPlanar || !draft_->faceFrame.linear().isUnitary(1e-9)))) {
        finishOpening({});
        return;
    }
    const auto start = [this, input, faces, site, moves](const Result<>& examined) {
        const auto wall = examined && !moves ? holeOrShaftOf(*input, faces, site) : std::nullopt;
        if (examined && moves) {
            draft_->suggested = pivotOfFaces(*input, faces, site, worldOf(workspace_.committed(), draft_->placement));
            takeIdleParams({{"by", QJsonArray{0, 0, 0}}});
        } else if (draft_->kind->aid == FeatureKind::Aid::Diameter) {
            takeWall(wall);
        } else if (wall && wall->isFillet) {
            takeIdleParams({{"radius", wall->diameter / 2}});
        } else {
            finishOpening({});
        }
    };
    workspace_.measurer().provide(
        [input, moves] { return Needs{moves ? std::vector<BodyPtr>() : std::vector{input}, {input}}; },
        [self = QPointer(this), number = siteNumber_, start](const Result<>& examined) {
            if (self && number == self->siteNumber_)
                start(examined);
        });
}

/// A new feature starts with these, unless values have been given already.
void FeatureForm::takeIdleParams(const QJsonObject& idle)
{
    const bool isUntouched = draft_->isNew && draft_->params == paramsAtStart_;
    draft_->idleParams = idle;
    if (isUntouched)
        draft_->params = idle;
    finishOpening({});
    if (isUntouched && takesText())
        emit focusWanted();
}

/// A new feature starts at the wall's present diameter, unless a distance has been given already.
void FeatureForm::takeWall(const std::optional<HoleOrShaft>& wall)
{
    const bool isUntouched = draft_->params == paramsAtStart_;
    draft_->wall = wall;
    if (wall && isUntouched && draft_->isNew)
        setValueAt(draft_->params, draft_->kind->arrow.path, 0);
    finishOpening({});
    if (wall && isUntouched && takesText())
        emit focusWanted();
}

void FeatureForm::finishOpening(const Result<>& outcome)
{
    if (!std::exchange(draft_->isOpening, false) || draft_->isPicking)
        emit changed();
    else if (!outcome && outcome.error() == cancelledMessage())
        takeBuilt(failure(outcome.error()), {});
    else
        requestBuild();
}

} // namespace scriber
