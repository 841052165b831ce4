// Builds a form's feature in the background, and previews it.

#include "model/edits/FeatureEdits.h"
#include "ui/tools/FeatureForm.h"

namespace scriber {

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
