#include "ui/tools/FeatureForm.h"

#include "model/base/JsonValues.h"
#include "model/document/Placement.h"
#include "model/edits/FeatureEdits.h"
#include "model/edits/FeatureParams.h"
#include "model/features/Params.h"
#include "ui/support/Format.h"
#include "ui/tools/FormStart.h"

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

} // namespace scriber
