#include "ui/tools/FeatureForm.h"

#include "model/base/JsonValues.h"
#include "model/document/Placement.h"
#include "model/edits/FeatureEdits.h"
#include "model/edits/FeatureParams.h"
#include "model/features/Params.h"
#include "model/jobs/Kernel.h"
#include "ui/support/Format.h"
#include "ui/tools/DrawnEdges.h"
#include "ui/tools/FacePivot.h"
#include "ui/tools/FormStart.h"

#include <QPointer>

namespace scriber {
namespace {

Box3 boxOfFaces(const Body& body, const std::vector<Item>& items)
{
    Box3 box;
    for (const Item& item : items)
        if (const auto face = body.faceIndexOf(item.element))
            for (const Triangle& triangle : body.trianglesOf(*face))
                for (const std::uint32_t corner : triangle)
                    box.extend(body.mesh().vertices()[corner]);
    return box.isEmpty() ? body.bounds() : box;
}

double scaleFor(const FeatureKind& kind, const Body& body, const std::vector<Item>& items)
{
    Vec3 sides = (kind.isPlaced() ? boxOfFaces(body, items) : body.bounds()).sizes();
    std::ranges::sort(sides);
    const double room = kind.isPlaced() ? sides[1] / 18 : sides[0] / 8;
    return room >= 1 || room <= 0 ? 1 : roundStep(room / 2);
}

/// A repeat starts out along, or about the middle of, the face that the original stands on.
QJsonObject suggestedRepeat(const Fields& fields, const Definition& definition, const std::vector<Item>& items,
                            const Transform& world)
{
    const Feature* maker = items.empty() ? nullptr : definition.makerOf(items.front().element.name);
    if (!maker)
        return {};
    std::vector<Item> faces = items;
    if (!maker->tag.isEmpty())
        for (const QString& face : facesMadeBy(definition, *maker))
            faces.push_back({{}, Element::face(face)});
    const Box3 box = placedBox(boxOfFaces(*definition.body(), faces), maker->frame.inverse());
    const double step = std::copysign(std::ceil(1.5 * box.sizes().x()), -box.center().x());
    QJsonObject own;
    for (const Field& field : fields)
        if (isTriple(field.initial))
            own[field.path] = field.type == Field::Vector ? QJsonArray{step, 0, 0} : field.initial.toArray();
    return withVectorsMapped(fields, own, world * maker->frame);
}

bool startsFromItsFaces(const FeatureKind& kind)
{
    using enum FeatureKind::Aid;
    return kind.aid == Diameter || kind.aid == Radius || kind.aid == Motion;
}

QJsonObject withSuggested(QJsonObject params, const QJsonObject& earlier, const QJsonObject& suggested)
{
    for (const QString& key : suggested.keys())
        if (params.contains(key) && !earlier.contains(key))
            params[key] = suggested[key];
    return params;
}

} // namespace

bool hasForm(const FeatureKind& kind)
{
    return !kind.isFirst() || (kind.has(FeatureKind::IsGuide) && !kind.has(FeatureKind::HasNoCommand));
}

FeatureForm::FeatureForm(Workspace& workspace, const Preferences& preferences, Reports& reports)
    : workspace_(workspace), preferences_(preferences), reports_(reports)
{
    connect(&workspace, &Workspace::documentChanged, this, [this] {
        if (draft_ && draft_->placement.object && !workspace_.committed().find(draft_->placement.object))
            close();
    });
    connect(&workspace, &Workspace::documentReplaced, this, &FeatureForm::close);
    connect(&jobs_, &JobQueue::stateChanged, this, &FeatureForm::changed);
    // Starting another worker takes longer than most builds, so only a slow one is cut short.
    patience_.setSingleShot(true);
    patience_.setInterval(std::chrono::milliseconds(700));
    connect(&patience_, &QTimer::timeout, this, &FeatureForm::cutShort);
    // The outliner's clicks reach the form only this way. The selection cannot be changed while it signals.
    connect(&workspace.selection(), &Selection::changed, this, &FeatureForm::takeSelectedGuide, Qt::QueuedConnection);
    connect(&workspace.selection(), &Selection::changed, this, [this] {
        if (!isAccepting())
            return;
        selectionAtStart_ = workspace_.selection().list();
        draft_->isReselected = true;
    });
}

Result<> FeatureForm::begin(const FeatureKind& kind, const std::vector<Item>& items,
                            const std::optional<FaceClick>& click)
{
    const Document& document = workspace_.committed();
    if (const FeatureKind& meant = kindFor(document, kind, items); isBuiltOnBases(meant))
        return beginFromSketches(meant, items);
    if (items.empty() && kind.subject != FeatureKind::Subject::Bodies && kind.subject != FeatureKind::Subject::Part) {
        selectionAtStart_.clear();
        draft_ = Draft{.kind = &kind, .feature = FeatureId::create(), .title = kind.label, .isPicking = true};
        emit changed();
        return {};
    }
    return checkItems(document, kind, items).map([&] {
        const Definition& definition = document.definitionOf(document.object(items.front().object));
        Draft draft{&kind, FeatureId::create(), true, kind.label, items.front().host(), items};
        draft.scale = scaleFor(kind, *definition.body(), items) * preferences_.unit().suggestionScale;
        if (kind.has(FeatureKind::RepeatsMaker))
            draft.suggested = suggestedRepeat(kind.fields, definition, items, worldOf(document, draft.placement));
        if (kind.subject == FeatureKind::Subject::Part) {
            std::ranges::transform(items, draft.items.begin(), &Item::host);
            for (const Field& field : kind.fields)
                if (field.type == Field::Length && isTriple(field.initial))
                    draft.suggested[field.path] =
                        toJson(Vec3(definition.body()->bounds().sizes().unaryExpr(&withoutDust)));
        }
        draft.params = withPicksCleared(kind, withSuggested(kind.initial(draft.scale), {}, draft.suggested));
        if (kind.isPlaced())
            draft.click = click;
        draft.isAccepting = kind.fields.empty();
        open(draft);
    });
}

Result<> FeatureForm::edit(const Item& placement, FeatureId feature)
{
    const Document& document = workspace_.committed();
    const Definition& definition = document.definitionOf(document.object(placement.object));
    const Feature* found = definition.find(feature);
    if (!found || !hasForm(*found->kind))
        return failure(tr("This feature has no form. Its values, if it has any, are in the inspector."));
    if (!found->isInForce())
        return failure(tr("%1 is suppressed or rolled back. Bring it back to edit it.").arg(nameOf(*found)));
    Draft draft{found->kind, feature, false, nameOf(*found), placement.host()};
    draft.scale = scaleFor(*found->kind, *definition.body(), {}) * preferences_.unit().suggestionScale;
    draft.params = paramsInWorld(document, *found, placement);
    open(draft);
    return {};
}

void FeatureForm::open(Draft draft)
{
    selectionAtStart_ = workspace_.selection().list();
    paramsAtStart_ = draft.params;
    draft_ = std::move(draft);
    if (const Feature* feature = stored())
        rememberSpots(*feature);
    findSite();
    if (const Field* missing = missingPick())
        startPicking(Wish::Value, missing->path);
    else
        requestBuild();
    if (takesText())
        emit focusWanted();
}

void FeatureForm::close()
{
    if (!std::exchange(draft_, std::nullopt))
        return;
    ++siteNumber_;
    dropBuild();
    jobs_.cancel();
    const Done<> waiting = std::exchange(whenAccepted_, {});
    emit changed();
    if (waiting)
        waiting(failure(cancelledMessage()));
}

void FeatureForm::cancel()
{
    if (!draft_)
        return;
    reports_.notice({}); // It may be about this form.
    close();
    if (workspace_.isPreviewing())
        workspace_.dropPreview();
    restoreSelection();
}

/// It runs after each preview, since a face that one preview splits or removes may be back in the next.
void FeatureForm::restoreSelection()
{
    std::vector<Item> items = selectionAtStart_;
    std::erase_if(items, [this](const Item& item) { return !workspace_.document().has(item); });
    workspace_.selection().apply(Combine::Replace, items);
}

bool FeatureForm::takesText() const
{
    return draft_ && !draft_->kind->fields.empty() && !draft_->isPicking && !draft_->isDrawing && !draft_->isAccepting;
}

bool FeatureForm::isUnchanged() const
{
    if (draft_->isNew)
        return draft_->params == draft_->idleParams ||
               (draft_->wall && valueAt(draft_->params, draft_->kind->arrow.path) == QJsonValue(0.0));
    return draft_->items.empty() && draft_->params == paramsAtStart_;
}

void FeatureForm::accept(const Done<>& done)
{
    // One that has nothing to act on yet gives way, and leaves the selection to what comes next.
    if (draft_ && (!hasSubject() || (draft_->newObject && missingPick()))) {
        close();
        if (done)
            done({});
        return;
    }
    if (!draft_ || draft_->isPicking || draft_->isDrawing) {
        if (done)
            done(failure(!draft_             ? cancelledMessage()
                         : draft_->isPicking ? request()
                                             : tr("Its polygon is not closed yet.")));
        return;
    }
    if (done)
        whenAccepted_ = done;
    reports_.notice({});
    draft_->isAccepting = true;
    const bool isUnderWay = draft_->isOpening || isBuilding_;
    const bool isStale = built_ ? builtOn_ != workspace_.history().stamp() : draft_->error == cancelledMessage();
    if (isUnchanged() || (!isUnderWay && !isStale))
        conclude();
    else if (isUnderWay)
        emit changed();
    else
        requestBuild();
}

/// Ends an `accept`. After a failure the form stays open, if it has anything to mend it with.
void FeatureForm::conclude()
{
    const Done<> done = std::exchange(whenAccepted_, {});
    draft_->isAccepting = false;
    const Result<> outcome = isUnchanged() || built_ ? Result<>() : failure(draft_->error);
    if (isUnchanged() || (!outcome && draft_->isNew && draft_->kind->fields.empty())) {
        cancel();
        reports_.reportFailure(outcome);
    } else if (outcome) {
        commit();
    } else {
        showBuilt();
    }
    if (done)
        done(outcome);
}

void FeatureForm::commit()
{
    const auto [label, document] = *built_;
    const Draft draft = *draft_;
    const Item owner = this->owner();
    // The outliner unfolds a part when a form shows a new feature of it, and this one may not have been shown yet.
    if (!workspace_.isPreviewing())
        workspace_.preview(document);
    close();
    workspace_.edit(label, [&result = document](Document& edited) { edited = result; });
    const bool selectsOwner = draft.kind->subject == FeatureKind::Subject::Bodies || draft.kind->isFirst();
    if (draft.isNew && selectsOwner && !draft.isReselected)
        workspace_.selection().apply(Combine::Replace, owner);
    else if (draft.newObject && !draft.isReselected)
        workspace_.selection().clear();
    else
        restoreSelection();
    if (!draft.note.isEmpty())
        reports_.notice(draft.note);
}

std::optional<double> FeatureForm::numberAt(const QString& path) const
{
    const Field* field = fieldAt(draft_->kind->fields, path);
    if (!field)
        return std::nullopt;
    const Result<QJsonValue> value =
        evaluated(valueAt(draft_->params, path), workspace_.document().parameters(), field->quantity());
    return value && value->isDouble() ? std::optional(value->toDouble()) : std::nullopt;
}

const Field* FeatureForm::outlineField() const
{
    const Fields& fields = draft_->kind->fields;
    const auto found = std::ranges::find(fields, Field::Outline, &Field::type);
    return found != fields.end() && draft_->params.contains(found->key()) ? &*found : nullptr;
}

void FeatureForm::setParams(const QJsonObject& params)
{
    if (std::exchange(draft_->params, params) != params)
        requestBuild();
}

void FeatureForm::set(const QString& path, const QJsonValue& value)
{
    QJsonObject params = draft_->params;
    setValueAt(params, path, value);
    setParams(params);
}

void FeatureForm::choose(const Choice& choice, std::size_t option)
{
    const Field* first = fieldAt(draft_->kind->fields, choice.options[option].keys.value(0));
    if (first && isPicked(*first)) {
        startPicking(Wish::Value, first->path);
        return;
    }
    const QJsonObject params = withSuggested(draft_->kind->withOption(draft_->params, choice, option, draft_->scale),
                                             draft_->params, draft_->suggested);
    draft_->params = params;
    setDrawing(outlineField() && valueAt(params, outlineField()->path).toArray().size() < 3);
}

void FeatureForm::setDrawing(bool isDrawing)
{
    draft_->isDrawing = isDrawing;
    if (isDrawing) {
        setValueAt(draft_->params, outlineField()->path, QJsonArray());
        for (const Field& field : draft_->kind->fields)
            if (field.type == Field::Angle)
                setValueAt(draft_->params, field.path, 0);
    }
    requestBuild();
}

void FeatureForm::takeOffer()
{
    QJsonObject params = draft_->params;
    for (const QString& path : draft_->offer.keys())
        setValueAt(params, path, draft_->offer.value(path));
    setParams(params);
    emit focusWanted();
}

const Definition& FeatureForm::definition() const
{
    const Document& document = workspace_.committed();
    return document.definitionOf(document.object(draft_->placement.object));
}

const Feature* FeatureForm::stored() const
{
    return draft_->isNew ? nullptr : definition().find(draft_->feature);
}

BodyPtr FeatureForm::input() const
{
    const Feature* feature = stored();
    return feature && feature != definition().features.data() ? std::prev(feature)->result : definition().body();
}

void FeatureForm::findSite()
{
    if (isBuiltOnBases(*draft_->kind))
        return;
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

void FeatureForm::requestBuild()
{
    findProfile();
    draft_->offer = {};
    draft_->faultPlaces.clear();
    built_.reset();
    isOutdated_ = true;
    if (!isBuilding_)
        build();
    else if (!patience_.isActive())
        cutShort();
    emit changed();
}

void FeatureForm::dropBuild()
{
    built_.reset();
    isOutdated_ = true;
    cutShort();
}

void FeatureForm::cutShort()
{
    if (isBuilding_ && isOutdated_ && !std::exchange(isCutShort_, true))
        jobs_.cancel();
}

Result<Reshape> FeatureForm::reshape() const
{
    const Document& document = workspace_.committed();
    if (startsObject())
        return startingObject(*draft_->kind, draft_->params, draft_->newObject, draft_->feature);
    if (draft_->isNew)
        return addingFeature(document, draft_->kind->name, draft_->items, draft_->params, draft_->feature);
    QJsonObject changes = draft_->params;
    for (const QString& key : paramsAtStart_.keys()) {
        if (!changes.contains(key))
            changes[key] = QJsonValue::Null;
        else if (changes[key] == paramsAtStart_[key])
            changes.remove(key);
    }
    return editingFeature(document, draft_->feature, changes, draft_->placement, draft_->items);
}

void FeatureForm::build()
{
    if (!draft_ || draft_->isPicking || draft_->isOpening)
        return;
    const Result<Reshape> edit = draft_->isDrawing || (draft_->isNew && isUnchanged()) ? failure({}) : reshape();
    if (!edit) {
        takeBuilt(failure(edit.error()), {});
        return;
    }
    isBuilding_ = true;
    isOutdated_ = isCutShort_ = false;
    patience_.start();
    // A feature that fails has more to tell than why, so it is checked here.
    Reshape unchecked = *edit;
    const std::vector<FeatureId> subjects = std::exchange(unchecked.subjects, {});
    rebuild(workspace_, jobs_, unchecked, [this, subjects, label = edit->label](const Result<Document>& built) {
        isBuilding_ = false;
        const bool isStoppedByUser = !isCutShort_ && !built && built.error() == cancelledMessage();
        if (isOutdated_ && !isStoppedByUser) {
            build();
            return;
        }
        const Definition* changed = built ? built->definitionWith(draft_->feature) : nullptr;
        if (const Feature* feature = changed ? changed->find(draft_->feature) : nullptr) {
            draft_->offer = feature->offer;
            rememberSpots(*feature);
            takeShapeOf(*built, *feature);
        }
        const Result<> sound = built ? checkSubjects(*built, subjects) : Result<>();
        takeBuilt(sound ? built : Result<Document>(failure(sound.error())), label);
    });
}

void FeatureForm::takeBuilt(const Result<Document>& built, const QString& label)
{
    draft_->error = built ? QString() : built.error();
    draft_->note.clear();
    if (built) {
        built_ = {label, *built};
        builtOn_ = workspace_.history().stamp();
        draft_->note = built->definitionOf(built->object(owner().object)).find(draft_->feature)->message;
    }
    if (draft_->isAccepting)
        conclude();
    else
        showBuilt();
}

void FeatureForm::showBuilt()
{
    if (built_)
        workspace_.preview(built_->second);
    else if (workspace_.isPreviewing())
        workspace_.dropPreview();
    restoreSelection();
    emit changed();
}

} // namespace scriber
