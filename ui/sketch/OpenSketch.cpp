#include "ui/sketch/OpenSketch.h"

#include "model/edits/SketchEdits.h"
#include "model/sketch/SketchJson.h"
#include "ui/sketch/SketchWords.h"

#include <QPointer>
#include <QScopedValueRollback>

#include <set>

namespace scriber::sketching {

OpenSketch::OpenSketch(Workspace& workspace, const View& view, Reports& reports)
    : workspace_(workspace), view_(view), reports_(reports)
{
    connect(&workspace, &Workspace::documentChanged, this, &OpenSketch::followDocument);
    connect(&workspace, &Workspace::documentReplaced, this, [this] {
        if (id_)
            emit lost();
    });
}

Result<> OpenSketch::open(ObjectId id)
{
    id_ = id;
    Result<> loaded = load();
    if (!loaded)
        close();
    return loaded;
}

void OpenSketch::close()
{
    id_ = {};
    emit closing();
    ++opening_;
    steps_.clear();
    selection_.clear();
    take({}, {});
}

QJsonObject OpenSketch::storedParams() const
{
    const Document& document = workspace_.committed();
    return document.definitionOf(document.object(id_)).features.front().params;
}

Result<> OpenSketch::load()
{
    const Document& document = workspace_.committed();
    return sketchOf(document, id_).map([&](Sketch sketch) {
        params_ = storedParams();
        parameters_ = document.parameters();
        frame_ = frameOfGuide(document, id_);
        figure::Solution solution = figure::solve(sketch.figure);
        take(std::move(sketch), std::move(solution));
    });
}

void OpenSketch::take(Sketch sketch, figure::Solution solution)
{
    const auto isKept = [](const auto& before, const auto& after) {
        return before.size() <= after.size() && (before.empty() || before.back().name == after[before.size() - 1].name);
    };
    if (!isKept(sketch_.entityNotes, sketch.entityNotes) || !isKept(sketch_.constraintNotes, sketch.constraintNotes))
        selection_.clear();
    sketch_ = std::move(sketch);
    solution_ = std::move(solution);
    sketch_.figure = solution_.figure;
    refusal_ = {};
    if (const auto& fault = solution_.fault)
        refusal_ = {wordsFor(sketch_, *fault, view_.unit()), fault->constraints};
    followFigure();
    emit changed();
}

void OpenSketch::followFigure()
{
    isMoved_ = false;
    outlines_.reset();
    boxes_.clear();
    bounds_.setEmpty();
    for (const Entity& entity : sketch_.figure.entities)
        bounds_.extend(boxes_.emplace_back(boxOf(entity)));
    emit redrawn();
}

void OpenSketch::followDocument()
{
    if (!id_ || isStoring_)
        return;
    const Document& document = workspace_.committed();
    if (!isSketch(document, id_))
        emit lost();
    else if (!isBusy() && (storedParams() != params_ || document.parameters() != parameters_ ||
                           frameOfGuide(document, id_).matrix() != frame_.matrix()))
        reload(false);
}

void OpenSketch::reload(bool keepsPlaces)
{
    if (!keepsPlaces) {
        emit replacing();
        selection_.clear();
    }
    const Result<> loaded = load();
    reports_.reportFailure(loaded);
    if (!loaded)
        emit lost();
    else if (!keepsPlaces)
        emit replaced();
}

const figure::Outlines& OpenSketch::outlines() const
{
    if (!outlines_)
        outlines_ = figure::outlinesOf(sketch_.figure.entities);
    return *outlines_;
}

bool OpenSketch::isFree(Ref ref) const
{
    if (ref.entity < 0 || solution_.fault)
        return ref.entity >= 0 && !figure().entity(ref).isProjected;
    const figure::Mobility& mobility = solution_.mobility[ref.entity];
    return ref.point == Ref::whole ? mobility.isFree : bool(mobility.points[ref.point]);
}

bool OpenSketch::matchProjections(Sketch& changed) const
{
    QHash<QString, QJsonValue> sources;
    for (const Sketch::EntityNote& note : sketch_.entityNotes)
        if (note.source.isObject())
            sources.insert(note.name, note.source);
    bool areAllKnown = true;
    for (Sketch::EntityNote& note : changed.entityNotes) {
        if (note.source.isObject()) {
            areAllKnown = areAllKnown && sources.contains(note.name);
            note.source = sources.value(note.name, note.source);
        }
    }
    return areAllKnown;
}

Result<> OpenSketch::refuse(const QString& sentence, std::vector<int> constraints)
{
    refusal_ = {sentence, std::move(constraints)};
    revert();
    emit redrawn();
    emit changed();
    reports_.notice(sentence);
    return failure(sentence);
}

Result<> OpenSketch::commit(const QString& label, Sketch changed)
{
    if (std::ranges::any_of(steps_, [](const Step& step) { return !step.sketch; }))
        return refuse(Text::tr("The projection is still to come. Try again in a moment."));
    figure::Solution solution = figure::solve(changed.figure);
    // A sketch that is in conflict already must be open to changes, or it could not be mended.
    if (solution.fault && (!solution_.fault || solution.fault->cause != figure::Fault::Cause::Conflict)) {
        figure::Fault fault = *solution.fault;
        const auto isUntouched = [&](int place) {
            return place < std::ssize(figure().constraints) &&
                   figure().constraints[place] == changed.figure.constraints[place];
        };
        const auto touched = std::ranges::stable_partition(fault.constraints, isUntouched);
        return refuse(wordsFor(changed, fault, view_.unit()), {fault.constraints.begin(), touched.begin()});
    }
    changed.figure = solution.figure;
    if (!matchProjections(changed) || isBusy()) {
        take(changed, std::move(solution));
        enqueue({label, std::move(changed)});
        return {};
    }
    const QScopedValueRollback storing(isStoring_, true);
    const Result<> stored =
        workspace_.edit(label, [&](Document& document) { return storeSketch(document, id_, changed); });
    if (!stored)
        return refuse(stored.error());
    params_ = storedParams();
    take(std::move(changed), std::move(solution));
    return {};
}

void OpenSketch::project(std::vector<Item> items, bool areConstruction)
{
    for (const Step& step : steps_)
        std::erase_if(items, [&](const Item& item) { return std::ranges::count(step.items, item) > 0; });
    if (!items.empty())
        enqueue({Text::tr("Project"), {}, std::move(items), areConstruction});
}

void OpenSketch::enqueue(Step step)
{
    steps_.push_back(std::move(step));
    if (steps_.size() == 1)
        sendFirstStep();
}

void OpenSketch::sendFirstStep()
{
    const Step& step = steps_.front();
    const Document& document = workspace_.committed();
    const Result<Sketch> sketch = step.sketch ? *step.sketch : sketchOf(document, id_);
    const Result<Reshape> reshape = sketch.and_then([&](const Sketch& base) {
        return editingSketch(document, id_, withProjections(base, step.items, step.areConstruction), step.label);
    });
    commitReshape(workspace_, reshape, [self = QPointer(this), opening = opening_](const Result<>& done) {
        if (!self || opening != self->opening_)
            return;
        self->reports_.reportFailure(done);
        const bool keepsPlaces = done && self->steps_.front().sketch;
        self->steps_.erase(self->steps_.begin(), done ? std::next(self->steps_.begin()) : self->steps_.end());
        self->isBusy() ? self->sendFirstStep() : self->reload(keepsPlaces);
    });
}

void OpenSketch::forgetRefusal()
{
    if (solution_.fault || refusal_.sentence.isEmpty())
        return;
    refusal_ = {};
    emit redrawn();
    emit changed();
}

void OpenSketch::showMoved(const Figure& figure)
{
    constexpr std::size_t mostOutlinedEachFrame = 300;
    isMoved_ = true;
    for (std::size_t place = 0; place < boxes_.size(); ++place)
        if (const Entity& entity = figure.entities[place]; entity != sketch_.figure.entities[place])
            bounds_.extend(boxes_[place] = boxOf(sketch_.figure.entities[place] = entity));
    for (std::size_t place = 0; place < figure.constraints.size(); ++place)
        sketch_.figure.constraints[place].value = figure.constraints[place].value;
    outlines_ = boxes_.size() > mostOutlinedEachFrame ? std::optional(figure::Outlines()) : std::nullopt;
    emit redrawn();
}

void OpenSketch::showLabel(int dimension, const std::optional<Vec2>& label)
{
    sketch_.constraintNotes[dimension].label = label;
    emit redrawn();
}

void OpenSketch::revert()
{
    if (!isMoved_)
        return;
    sketch_.figure = solution_.figure;
    followFigure();
}

void OpenSketch::select(Combine combine, const std::vector<Piece>& pieces)
{
    std::vector<Piece> selection = combine == Combine::Replace ? std::vector<Piece>() : selection_;
    std::set held(selection.begin(), selection.end());
    for (const Piece& piece : pieces) {
        if (held.insert(piece).second)
            selection.push_back(piece);
        else if (combine == Combine::Toggle)
            held.erase(piece);
    }
    std::erase_if(selection, [&](const Piece& piece) { return !held.contains(piece); });
    if (std::exchange(selection_, selection) == selection)
        return;
    emit redrawn();
    emit changed();
}

void OpenSketch::selectEntities(Combine combine, const std::vector<int>& entities)
{
    std::vector<Piece> pieces(entities.size());
    std::ranges::transform(entities, pieces.begin(), [](int entity) { return Piece{{entity}}; });
    select(combine, pieces);
}

std::vector<Ref> OpenSketch::selectedRefs() const
{
    std::vector<Ref> refs;
    for (const Piece& piece : selection_)
        if (!piece.isConstraint())
            refs.push_back(piece.ref);
    return refs;
}

std::vector<int> OpenSketch::selectedEntities() const
{
    std::vector<int> entities;
    for (const Ref ref : selectedRefs())
        if (ref.entity >= 0 && ref.point == Ref::whole)
            entities.push_back(ref.entity);
    return entities;
}

} // namespace scriber::sketching
