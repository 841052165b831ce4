#include "model/document/DocumentJson.h"
#include "model/document/ElementWords.h"
#include "model/document/Placement.h"
#include "model/edits/FeatureEdits.h"
#include "model/edits/FeaturePicks.h"
#include "model/edits/SketchEdits.h"
#include "model/features/Picks.h"
#include "ui/tools/DrawnEdges.h"
#include "ui/tools/FeatureForm.h"
#include "ui/tools/FormStart.h"

namespace scriber {
namespace {

/// Of a piece of an edge. Nothing if the face, or what it has been split into, does not lie beside it.
std::optional<bool> liesOnLeftOf(const Body& body, const Element& face, const Edge& edge)
{
    const std::vector<Element> heirs = heirsOn(body, face);
    for (const std::uint32_t index : edge.faces)
        if (const QString& name = body.faces()[index].name;
            heirs.empty() ? stemOf(name) == stemOf(face.name) : std::ranges::count(heirs, name, &Element::name) > 0)
            return index == edge.faces.front();
    return std::nullopt;
}

QString requestFor(const Field& field)
{
    switch (field.type) {
    case Field::Plane:
        return Text::tr("%1: click a face or a plane, or choose below.").arg(field.label);
    case Field::Axis:
        return field.words.empty() ? Text::tr("Click a line of the sketch, or a straight edge, to turn about.")
                                   : Text::tr("Click a straight edge to turn about.");
    case Field::Sketches:
        return field.initial.isArray() ? Text::tr("Click the next sketch, in the view or in the outliner.")
                                       : Text::tr("Click a sketch, in the view or in the outliner.");
    case Field::Path:
        return Text::tr("Click the path: another sketch, or an edge.");
    default:
        return Text::tr("Click a face for \"%1\".").arg(field.label);
    }
}

QString labelOfWord(const QString& word)
{
    if (basePlanes.contains(word))
        return labelOfBasePlane(word);
    if (word == u"xAxis" || word == u"yAxis")
        return Text::tr("The Sketch's %1 Axis").arg(word.left(1).toUpper());
    if (word == u"x" || word == u"y" || word == u"z")
        return Text::tr("%1 Axis").arg(word.toUpper());
    return word == u"next" ? Text::tr("The Next Face") : word;
}

} // namespace

void FeatureForm::startPicking(Wish wish, const QString& path)
{
    findProfile();
    dropBuild();
    draft_->isPicking = true;
    draft_->wish = wish;
    draft_->wishPath = path;
    draft_->firstLine.reset();
    draft_->error.clear();
    draft_->offer = {};
    if (stored() && lacksInput())
        findInput();
    showInput();
    workspace_.selection().clear();
    emit changed();
}

void FeatureForm::takeClick(const Item& item, const std::optional<FaceClick>& click)
{
    if (!isPicking() || !workspace_.selection().contains(item))
        return;
    const bool isFirstFace = !hasSubject() && draft_->kind->subject == FeatureKind::Subject::PlanarFace;
    if (isFirstFace)
        draft_->click = click;
    if (isFirstFace || draft_->wish != Wish::Subject || item.isEdge() || draft_->newObject)
        finishPicking();
}

void FeatureForm::takeSelectedGuide()
{
    const auto& items = workspace_.selection().items();
    if (!isPicking() || items.size() != 1 || !guideOf(workspace_.document(), items.front().object))
        return;
    const bool startsAnother =
        !hasSubject() && &kindFor(workspace_.document(), *draft_->kind, {items.front()}) != draft_->kind;
    if (startsAnother || wishedField())
        finishPicking();
}

void FeatureForm::finishPicking()
{
    const std::vector<Item> items = workspace_.selection().list();
    if (draft_->wish == Wish::Subject) {
        if (const Result<> taken = takeSubject(items); !taken) {
            draft_->error = taken.error();
            emit changed();
        }
    } else if (!items.empty() && mayPick(items.back())) {
        takePick(toJson(items.back()));
    }
}

void FeatureForm::pickAgain()
{
    const auto namesLost = [this](const QJsonValue& value) {
        bool isAnyLost = false;
        withObjectsChanged(value, "object", [&](const QJsonValue& item) {
            isAnyLost = isAnyLost || isPickLost(item);
            return item;
        });
        return isAnyLost;
    };
    const auto isGone = [this](const Element& element) { return isLost({draft_->placement.object, element}); };
    if (stored()->hasFailed && std::ranges::none_of(subject(), isGone)) {
        for (const Field& field : draft_->kind->fields) {
            if (isPicked(field) && namesLost(valueAt(draft_->params, field.path))) {
                startPicking(Wish::Value, field.path);
                return;
            }
        }
        const QList<QJsonObject> all = places();
        if (const auto place = std::ranges::find_if(all, namesLost); place != all.end()) {
            draft_->place = place - all.begin();
            startPicking(place->value("from").isArray() ? Wish::Lines : Wish::Circle);
            return;
        }
    }
    if (isBuiltOnBases(*draft_->kind))
        startPicking(Wish::Value, draft_->kind->fields.front().path);
    else
        startPicking();
}

bool FeatureForm::isLost(const Item& item) const
{
    const Document& document = workspace_.committed();
    if (!document.has(item.host()) || document.object(item.object).isGroup())
        return true;
    if (item.isWhole())
        return false;
    const BodyPtr body = isOn(item, draft_->placement) ? input() : document.bodyOf(document.object(item.object));
    if (item.isEdge())
        return piecesOfEdge(*body, item.element).empty();
    const auto isPiece = [stem = stemOf(item.element.name)](const Face& face) { return stemOf(face.name) == stem; };
    return !body->indexOf(item.element) && std::ranges::none_of(body->faces(), isPiece);
}

const Operand* FeatureForm::operandOf(const QJsonValue& item) const
{
    const Feature* feature = stored();
    return feature ? operandFor(*feature, item, isOn(itemIn(item), draft_->placement)) : nullptr;
}

bool FeatureForm::isPickLost(const QJsonValue& item) const
{
    const Item named = itemIn(item);
    const Operand* operand = operandOf(item);
    if (!operand || !named.isEdge())
        return isLost(named);
    const BodyPtr body = operand->use == Operand::OwnPick ? input() : operand->body;
    return !body || (piecesOfEdge(*body, named.element).empty() && !meetingOfFaces(*body, named.element) &&
                     !keepsCurvedFace(*body, named.element));
}

Result<> FeatureForm::takeSubject(std::vector<Item> items)
{
    if (!hasSubject()) {
        const FeatureKind& kind = kindFor(workspace_.document(), *draft_->kind, items);
        const std::optional<FaceClick> click = draft_->click;
        const Result<> fits = &kind == draft_->kind ? checkItems(workspace_.document(), kind, items) : Result<>();
        return fits.and_then([&] { return begin(kind, items, click); });
    }
    if (draft_->newObject) {
        items.resize(std::min<std::size_t>(items.size(), 1));
        return checkItems(workspace_.document(), *draft_->kind, items).map([&] {
            draft_->placement = items.front().host();
            draft_->items = {draft_->placement};
            endPicking();
        });
    }
    const auto isOwn = [this](const Item& item) { return item.object == draft_->placement.object; };
    if (draft_->kind->subject == FeatureKind::Subject::Bodies && !items.empty()) {
        std::erase_if(items, isOwn);
        items.insert(items.begin(), draft_->placement);
    }
    if (const Result<> fits = checkItems(workspace_.document(), *draft_->kind, items); !fits)
        return fits;
    if (!isOwn(items.front()))
        return failure(tr("%1 can only act on its own part.").arg(draft_->title));
    draft_->isPicking = false;
    draft_->items = items;
    draft_->isAccepting = draft_->kind->fields.empty();
    selectionAtStart_ = items;
    findSite();
    requestBuild();
    if (takesText())
        emit focusWanted();
    return {};
}

void FeatureForm::takePick(const QJsonValue& value)
{
    if (draft_->wish == Wish::Lines) {
        takeLine(itemIn(value));
        return;
    }
    if (draft_->wish == Wish::Circle) {
        setPlace("from", value);
        endPicking();
        return;
    }
    const Document& document = workspace_.document();
    const Field& field = *wishedField();
    const QJsonValue former = valueAt(draft_->params, field.path);
    draft_->params = withFieldChosen(*draft_->kind, draft_->params, field.path, draft_->scale);
    setValueAt(draft_->params, field.path, withPicked(document, field, former, value));
    if (field.type == Field::Sketches && draft_->params.contains("regions"))
        draft_->params["regions"] = QJsonArray();
    if (field.type == Field::Axis && former.isUndefined() && draft_->isNew && draft_->params.contains("offset"))
        draft_->params["offset"] = 0;
    if (field.type == Field::Sketches && draft_->newObject && !draft_->placement.object)
        aimAtLikelyPart(*draft_, {});
    draft_->params = withAxisGuessed(document, draft_->params);
    if (const Field* missing = missingPick())
        startPicking(Wish::Value, missing->path);
    else
        endPicking();
}

/// The place stays where it is, and its distances from the two edges are filled in.
void FeatureForm::takeLine(const Item& edge)
{
    if (!draft_->firstLine) {
        draft_->firstLine = edge;
        emit changed();
        return;
    }
    const Vec2 spot = offset();
    QJsonArray pairs;
    for (const Item& line : {*draft_->firstLine, edge})
        if (const auto baseline = baselineOf(toJson(line)))
            pairs.append(QJsonArray{toJson(line), roundedTo(baseline->distanceTo(spot), 1e-6)});
    draft_->spots[places().at(draft_->place).value("number").toInt()] = spot;
    setPlace("from", pairs);
    endPicking(Text::tr("From edge %1").arg(1));
}

void FeatureForm::endPicking(const QString& focus)
{
    draft_->isPicking = false;
    draft_->focus = focus;
    requestBuild();
    emit focusWanted();
    draft_->focus.clear();
}

void FeatureForm::abandonPicking()
{
    if (!hasSubject() || missingPick()) {
        cancel();
        return;
    }
    if (!draft_->placement.object && !startsObject())
        draft_->params["mode"] = "new";
    endPicking();
}

const Field* FeatureForm::missingPick() const
{
    for (const Field& field : draft_->kind->fieldsFor(draft_->params))
        if (isMissing(field, valueAt(draft_->params, field.path)))
            return fieldAt(draft_->kind->fields, field.path);
    return nullptr;
}

const Field* FeatureForm::wishedField() const
{
    return isPicking() && draft_->wish == Wish::Value ? fieldAt(draft_->kind->fields, draft_->wishPath) : nullptr;
}

bool FeatureForm::picksEdges() const
{
    if (const Field* field = wishedField())
        return field->takes(Element::Edge);
    return isPicking() && (draft_->wish != Wish::Subject || draft_->kind->takesEdges());
}

bool FeatureForm::mayPick(const Item& item) const
{
    if (!isPicking())
        return true;
    if (draft_->wish == Wish::Subject)
        return !item.isVertex() && (!item.isEdge() || draft_->kind->takesEdges());
    if (const Field* field = wishedField())
        return canGive(workspace_.document(), item, *field);
    if (!item.isEdge())
        return false;
    if (draft_->wish == Wish::Circle) {
        const Document& document = workspace_.document();
        const Body& body = *document.bodyOf(document.object(item.object));
        const auto index = body.indexOf(item.element);
        return index && circleOf(body.edges()[*index]);
    }
    const auto line = baselineOf(toJson(item));
    const auto first = draft_->firstLine ? baselineOf(toJson(*draft_->firstLine)) : std::nullopt;
    return line && !(first && first->isParallelTo(*line));
}

QString FeatureForm::request() const
{
    const FeatureKind& kind = *draft_->kind;
    if (const Field* field = wishedField())
        return requestFor(*field);
    if (draft_->newObject)
        return tr("Click the part to change.");
    if (draft_->wish == Wish::Circle)
        return tr("Click a round edge of any part, or a circle that is traced on the face.");
    if (draft_->wish == Wish::Lines)
        return draft_->firstLine ? tr("Click a second straight edge, not parallel to the first.")
                                 : tr("Click the first straight edge to measure from.");
    if (draft_->placement.object)
        return tr("Select %1, then press Enter.").arg(kind.wanted);
    if (kind.takesEdges())
        return tr("For %1, click an edge. Or select faces or a body, then press Enter.").arg(kind.label);
    return (kind.subject == FeatureKind::Subject::PlanarFace ? tr("For %1, select %2.")
                                                             : tr("For %1, select %2, then press Enter."))
        .arg(kind.label, kind.wanted);
}

std::vector<Element> FeatureForm::subject() const
{
    std::vector<Element> elements;
    if (const Feature* feature = stored(); feature && draft_->items.empty())
        std::ranges::transform(feature->faces, std::back_inserter(elements), &Reference::element);
    for (const Item& item : draft_->items)
        if (!item.isWhole() && item.object == draft_->placement.object)
            elements.push_back(item.element);
    return elements;
}

void FeatureForm::addToSubject(const std::vector<Element>& elements)
{
    const std::vector<Element> before = subject();
    std::vector<Element> after = before;
    std::ranges::copy_if(elements, std::back_inserter(after),
                         [&](const Element& element) { return std::ranges::count(before, element) == 0; });
    draft_->handle = elements.front();
    if (after != before) {
        setSubject(after);
        return;
    }
    findSite();
    emit changed();
    emit focusWanted();
}

void FeatureForm::dropFromSubject(const Element& element)
{
    std::vector<Element> rest = subject();
    std::erase(rest, element);
    setSubject(rest);
}

void FeatureForm::setSubject(const std::vector<Element>& elements)
{
    if (elements.empty()) {
        startPicking();
        return;
    }
    std::vector<Item> items;
    items.reserve(elements.size());
    for (const Element& element : elements)
        items.push_back({draft_->placement.object, element, draft_->placement.instance});
    std::ranges::copy_if(draft_->items, std::back_inserter(items),
                         [this](const Item& item) { return item.object != draft_->placement.object; });
    reports_.advise(takeSubject(items));
}

QString FeatureForm::labelOf(const QJsonValue& item) const
{
    const Item named = itemIn(item);
    const Document& document = workspace_.committed();
    const Object* part = document.find(named.object);
    if (!item.isObject())
        return labelOfWord(item.toString());
    if (!part || part->isGroup())
        return named.isWhole() ? tr("One that it no longer follows") : tr("On a part that it no longer follows");
    if (named.isWhole())
        return part->name;
    const QString label = labelOfElement(document.definitionOf(*part), named.element);
    return part->id == draft_->placement.object ? label : tr("%1: %2").arg(part->name, label);
}

std::optional<Baseline> FeatureForm::baselineOf(const QJsonValue& item) const
{
    const Document& document = workspace_.committed();
    const Item edge = itemIn(item);
    const Operand* kept = operandOf(item);
    if (!kept && (!document.has(edge.host()) || document.object(edge.object).isGroup()))
        return std::nullopt;
    const bool isOwn = kept ? kept->use == Operand::OwnPick : isOn(edge, draft_->placement);
    const BodyPtr body = isOwn ? input() : kept ? kept->body : document.bodyOf(document.object(edge.object));
    if (!body)
        return std::nullopt;

    const std::vector<std::uint32_t> pieces = piecesOfEdge(*body, edge.element);
    const std::vector<Element> faces = subject();
    std::optional<std::array<Vec3, 2>> ends = pieces.empty() ? meetingOfFaces(*body, edge.element) : std::nullopt;
    std::optional<bool> isFaceOnLeft;
    for (auto piece = pieces.begin(); piece != pieces.end() && !isFaceOnLeft.has_value(); ++piece) {
        const Edge& line = body->edges()[*piece];
        if (!isStraight(line))
            return std::nullopt;
        ends = std::array<Vec3, 2>{line.points.front(), line.points.back()};
        if (isOwn && !faces.empty())
            isFaceOnLeft = liesOnLeftOf(*body, faces.front(), line);
    }
    if (!ends)
        return std::nullopt;

    // One that is kept stands to every placement as it does to the feature's host.
    Transform toFace = draft_->faceFrame.inverse() * worldOf(document, isOwn || kept ? draft_->placement : edge);
    if (kept)
        toFace = toFace * kept->placement;
    const Vec2 offCentre = kept && draft_->items.empty() ? kept->source.landmarks.offCentre : Vec2(0, 0);
    return Baseline::through((toFace * ends->front()).head<2>(), (toFace * ends->back()).head<2>(), isFaceOnLeft,
                             offCentre);
}

} // namespace scriber
