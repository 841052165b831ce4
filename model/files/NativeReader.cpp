#include "model/base/ExpressionText.h"
#include "model/document/DocumentJson.h"
#include "model/document/DocumentLimits.h"
#include "model/document/Failures.h"
#include "model/document/Omitting.h"
#include "model/document/Operands.h"
#include "model/document/Pin.h"
#include "model/edits/FeaturePicks.h"
#include "model/features/Scale.h"
#include "model/files/NativeFormat.h"
#include "model/shape/Guide.h"
#include "model/sketch/SketchJson.h"

#include <QJsonDocument>

#include <cstring>

namespace scriber {
namespace {

struct Damage {
    QString cause;
};

void require(bool holds, const char* subject)
{
    if (!holds)
        throw Damage{Text::tr("%1 is missing or impossible").arg(QString::fromLatin1(subject))};
}

template <class T>
T required(std::optional<T> value, const char* subject)
{
    require(value.has_value(), subject);
    return *value;
}

template <class AnyId>
AnyId idIn(const QJsonValue& value)
{
    return required(AnyId::parse(value.toString()), "a UUID");
}

std::optional<Color> colorIn(const QJsonValue& value)
{
    return value.isUndefined() ? std::nullopt : std::optional(required(Color::parse(value.toString()), "a colour"));
}

std::optional<double> numberIn(const QJsonValue& value, double low, double high, const char* subject)
{
    require(value.isUndefined() || (value.isDouble() && value.toDouble() >= low && value.toDouble() <= high), subject);
    return value.isUndefined() ? std::nullopt : std::optional(value.toDouble());
}

std::uint32_t countIn(const QJsonValue& value, double most, const char* subject)
{
    return std::uint32_t(required(numberIn(value, 0, most, subject), subject));
}

Highlight highlightIn(const QJsonValue& json)
{
    const qsizetype style = highlightStyleNames.indexOf(json["style"].toString());
    require(style >= 0 || json["style"].isUndefined(), "a highlight's style");
    return {style < 0 ? std::nullopt : std::optional(HighlightStyle(style)),
            colorIn(json["surfaceColor"]),
            numberIn(json["surfaceAlpha"], 0, 1, "an opacity"),
            colorIn(json["edgeColor"]),
            colorIn(json["outlineColor"]),
            numberIn(json["outlineWidth"], 1, Highlight::widestOutline, "an outline's width")};
}

std::optional<Section> sectionIn(const QJsonValue& json)
{
    if (json.isUndefined())
        return std::nullopt;
    Section section{required(numbersIn<3>(json["point"]), "the section's point"),
                    required(numbersIn<3>(json["normal"]), "the section's normal")};
    require(std::abs(section.normal.norm() - 1) < 1e-6, "the section's normal");
    return section;
}

SavedView viewIn(const QJsonObject& index)
{
    const QJsonValue json = index["camera"];
    const auto point = [&](const char* key) { return required(numbersIn<3>(json[key]), "the camera"); };
    const SavedView view{{point("eye"), point("target"), point("up")},
                         {json["orthographic"].toBool() ? Projection::Orthographic : Projection::Perspective,
                          json["fovY"].toDouble(), json["orthoHeight"].toDouble()},
                         sectionIn(index["section"])};
    require(view.pose.isValid() && view.lens.isValid(), "the camera");
    return view;
}

template <class T>
void take(QByteArrayView& bytes, std::size_t count, std::vector<T>& elements)
{
    require(count * sizeof(T) <= std::size_t(bytes.size()), "a mesh");
    elements.resize(count);
    if (count > 0)
        std::memcpy(static_cast<void*>(elements.data()), bytes.data(), count * sizeof(T));
    bytes = bytes.sliced(qsizetype(count) * qsizetype(sizeof(T)));
}

Transform placementIn(const QJsonValue& json)
{
    Transform placement = Transform::Identity();
    if (!json.isUndefined())
        placement.matrix() = required(numbersIn<12>(json), "a placement").reshaped<Eigen::RowMajor>(3, 4);
    require(std::isnormal(placement.linear().determinant()), "a placement");
    return placement;
}

std::shared_ptr<const Guide> guideIn(const QJsonValue& json)
{
    Guide guide{
        .frame = placementIn(json["frame"]), .isPlane = json["plane"].toBool(), .isAdrift = json["adrift"].toBool()};
    require(guide.frame.linear().isUnitary(1e-9), "a sketch's plane");
    for (const QJsonValue each : json["entities"].toArray()) {
        figure::Entity& entity = guide.entities.emplace_back(required(entityIn(each.toObject()), "a sketch"));
        entity.isProjected = each["projected"].toBool();
        require(!figure::faultIn(entity), "a sketch");
        guide.names.append(each["name"].toString());
    }
    return std::make_shared<const Guide>(std::move(guide));
}

BodyData bodyIn(const QJsonValue& json, const QString& stem, const ZipEntries& entries)
{
    BodyData data;
    BodyShape& shape = data.shape;
    const QByteArray mesh = entries.value(stem + ".mesh");
    QByteArrayView bytes = mesh;
    take(bytes, countIn(json["vertices"], 4e9, "a mesh"), data.vertices);
    take(bytes, data.vertices.size(), shape.normals);
    take(bytes, countIn(json["triangles"], 4e9, "a mesh"), data.triangles);
    take(bytes, countIn(json["segments"], 4e9, "a mesh"), shape.segments);
    require(bytes.empty(), "a mesh");

    for (const QJsonValue face : json["faces"].toArray()) {
        shape.faces.push_back({face["name"].toString(),
                               countIn(face["firstTriangle"], double(data.triangles.size()), "a face"),
                               colorIn(face["color"]), face["aliases"].toVariant().toStringList()});
        require(!shape.faces.back().name.isEmpty(), "a face's name");
    }
    shape.brep = entries.value(stem + ".brep");
    require(!shape.brep.isEmpty() || json["mesh"].toBool() || shape.faces.empty(), "a part's B-rep");
    if (!json["bounds"].isNull()) {
        const auto corners = required(numbersIn<6>(json["bounds"]), "a part's box");
        shape.bounds = Box3(corners.head<3>(), corners.tail<3>());
    }
    shape.deflection = json["deflection"].toDouble();
    shape.solids = countIn(json["solids"], 4e9, "a count of solids");
    shape.color = colorIn(json["color"]);
    if (json["guide"].isObject())
        shape.guide = guideIn(json["guide"]);
    require(isSound(data), "a mesh or its list of faces");
    return data;
}

std::vector<BodyPtr> bodiesIn(const QJsonArray& list, const ZipEntries& entries)
{
    std::vector<BodyData> stored;
    for (const QJsonValue json : list)
        stored.push_back(json["omitted"].isArray()
                             ? BodyData()
                             : bodyIn(json, QStringLiteral("shapes/%1").arg(stored.size()), entries));
    std::vector<BodyPtr> bodies = bodiesFrom(std::move(stored));
    for (qsizetype number = 0; number < list.size(); ++number)
        if (const QJsonValue faces = list[number][u"omitted"]; faces.isArray())
            bodies[number] = Body::omitted(faces.toVariant().toStringList());
    return bodies;
}

template <class AnyId>
AnyId optionalIdIn(const QJsonValue& json)
{
    return json.isUndefined() ? AnyId() : idIn<AnyId>(json);
}

Pattern patternIn(const QJsonValue& json)
{
    Pattern pattern{idIn<FeatureId>(json["id"]), int(countIn(json["count"], Pattern::mostInstances, "a pattern")),
                    required(numbersIn<3>(json["direction"]), "a pattern")};
    if (!json["center"].isUndefined())
        pattern.centre = required(numbersIn<3>(json["center"]), "a pattern");
    pattern.expressions = json["expressions"].toObject();
    const Result<Pattern> whole = pattern.changed({{"removed", json["removed"].toArray()}}, Transform::Identity());
    require(whole && pattern.direction.norm() > 0, "a pattern");
    return *whole;
}

/// Adds the element and its landmarks.
Reference referenceIn(const QJsonValue& json, Reference reference = {})
{
    const qsizetype kind = elementKeys.indexOf(json["kind"].toString("face"));
    require(kind > Element::Whole, "a feature");
    reference.element = {Element::Kind(kind), json["name"].toString()};
    reference.landmarks = {numbersIn<3>(json["point"]), json["neighbours"].toVariant().toStringList(),
                           json["ownNeighbours"].toVariant().toStringList(),
                           numbersIn<2>(json["offCentre"]).value_or(Vec2::Zero()),
                           numbersIn<3>(json["fromTwin"]).value_or(Vec3::Zero())};
    return reference;
}

/// An earlier version had no way to save an optional flag that a kind has gained since.
bool hasWholeParams(const Feature& feature)
{
    Result<QJsonObject> whole = feature.kind->changed({}, feature.params);
    for (const Field& field : feature.kind->fields)
        if (whole && field.type == Field::Flag && field.isOptional && !feature.params.contains(field.path))
            whole->remove(field.path);
    return whole == feature.params;
}

Feature featureIn(const QJsonValue& json, const std::vector<BodyPtr>& bodies)
{
    const auto bodyAt = [&](const QJsonValue& number) {
        return bodies[countIn(number, double(bodies.size()) - 1, "a feature's body")];
    };
    Feature feature{idIn<FeatureId>(json["id"]), findKind(json["kind"].toString()), json["params"].toObject(),
                    bodyAt(json["body"]),        json["name"].toString(),           json["tag"].toString()};
    require(feature.kind != nullptr, "a feature");
    for (const QJsonValue face : json["faces"].toArray()) {
        feature.faces.push_back(referenceIn(face));
        const Element::Kind kind = feature.faces.back().element.kind;
        require(kind == Element::Face || (kind == Element::Edge && feature.kind->takesEdges()), "a feature");
    }
    const auto operandIn = [&](const QJsonValue& operand) {
        return Operand{{optionalIdIn<ObjectId>(operand["object"]), optionalIdIn<FeatureId>(operand["afterFeature"])},
                       operand["body"].isUndefined() ? nullptr : bodyAt(operand["body"]),
                       placementIn(operand["placement"]),
                       operand["pattern"].isUndefined() ? std::nullopt : std::optional(patternIn(operand["pattern"])),
                       operand["number"].toInt(int(feature.operands.size()) + 1),
                       placementIn(operand["correction"])};
    };
    for (const QJsonValue tool : json["tools"].toArray())
        feature.operands.push_back(operandIn(tool));
    for (const QJsonValue each : json["picks"].toArray()) {
        Operand pick = operandIn(each);
        const bool isBasis = each["element"].isUndefined();
        require(!pick.body || isBasis == bool(pick.body->shape().guide), "a feature's sketch");
        if (!isBasis)
            pick.source = referenceIn(each["element"], pick.source);
        pick.use = isBasis ? Operand::Basis : each["own"].toBool() ? Operand::OwnPick : Operand::Pick;
        pick.instance = int(numberIn(each["instance"], 0, Pattern::mostInstances, "an instance").value_or(0));
        feature.operands.push_back(pick);
    }
    require(settlePicks(feature).has_value(), "a feature");
    for (const Operand& operand : feature.operands)
        require(!operand.body || !operand.body->isOmitted(), "a feature's tool");
    for (const QJsonValue spot : json["spots"].toArray())
        feature.spots.push_back(required(numbersIn<2>(spot), "a feature"));
    feature.host = optionalIdIn<ObjectId>(json["host"]);
    feature.hostInstance = int(numberIn(json["hostInstance"], 0, Pattern::mostInstances, "an instance").value_or(0));
    for (const QJsonValue way : json["slowWays"].toArray()) {
        require(way.toString().startsWith(u'/'), "a feature");
        feature.slowWays.append(way.toString());
    }
    feature.isSuppressed = json["suppressed"].toBool();
    feature.isRolledBack = json["rolledBack"].toBool();
    feature.frame = placementIn(json["frame"]);
    feature.hasFailed = json["failed"].toBool();
    feature.message = json["message"].toString();
    return feature;
}

bool hasSubject(const Feature& feature)
{
    using enum FeatureKind::Subject;
    const FeatureKind::Subject subject = feature.kind->subject;
    return subject == Bodies ? !feature.operands.empty()
                             : feature.kind->takesWholeBody() || subject == Part || !feature.faces.empty();
}

/// Earlier versions had no limits on expressions, so such a one fails its feature, and the document still opens.
bool isPastExpressionLimits(const QString& cause)
{
    return cause.contains(wordsForLongExpression()) || cause.contains(wordsForDeepExpression());
}

/// One that has failed may have been given a value that it cannot have.
bool isSoundSketch(const Feature& feature, const Parameters& parameters)
{
    const Result<Sketch> sketch = sketchIn(feature.params, parameters);
    return sketch ? feature.hasFailed || !figure::faultIn(sketch->figure) : isPastExpressionLimits(sketch.error());
}

Definition definitionIn(const QJsonValue& json, const std::vector<BodyPtr>& bodies, const Parameters& parameters)
{
    Definition definition{idIn<DefinitionId>(json["id"]), {}};
    for (const QString& kind : json["issued"].toObject().keys())
        definition.issued[kind] = int(countIn(json["issued"][kind], 1e9, "a count of features"));
    for (const QJsonValue each : json["features"].toArray()) {
        Feature feature = featureIn(each, bodies);
        const FeatureKind& kind = *feature.kind;
        const Result<QJsonObject> values = kind.valuesOf(feature.params, parameters);
        feature.values = values.value_or(QJsonObject());
        const bool isPastLimits = !values && isPastExpressionLimits(values.error());
        if (isPastLimits && feature.isInForce()) {
            feature.hasFailed = true;
            feature.message = values.error();
        }
        const bool isFirst =
            kind.isFirst() || (kind.has(FeatureKind::MayStartPart) && feature.params.value("mode") == "new");
        require(isFirst == definition.features.empty() && (kind.isGiven() || hasWholeParams(feature)), "a feature");
        require(kind.has(FeatureKind::IsGuide) == bool(feature.result->shape().guide) &&
                    (isFirst || !definition.isGuide()),
                "a sketch");
        require(!feature.params.contains("entities") || isSoundSketch(feature, parameters), "a sketch");
        if (isFirst) {
            require((values || isPastLimits) && feature.isInForce(), "a feature");
        } else {
            if (feature.tag.isEmpty() && kind.name == scaleFeature) // Version 1 had no tags.
                feature.tag = kind.name + QString::number(++definition.issued[kind.name]);
            require(hasSubject(feature) && !feature.tag.isEmpty(), "a feature");
            feature.input = feature.isInForce() ? definition.body() : nullptr;
        }
        definition.features.push_back(feature);
    }
    require(!definition.features.empty(), "a part's first feature");
    for (std::size_t step = 0; step < definition.features.size(); ++step)
        require(!definition.features[step].result->isOmitted() || mayBeOmitted(definition, step), "a feature's body");
    return definition;
}

Object objectIn(const QJsonValue& json)
{
    Object object;
    object.id = idIn<ObjectId>(json["id"]);
    object.name = json["name"].toString();
    object.serial = std::uint64_t(required(numberIn(json["serial"], 0, 9e15, "a serial number"), "a serial number"));
    object.parent = optionalIdIn<ObjectId>(json["parent"]);
    if (!json["definition"].isUndefined())
        object.definition = idIn<DefinitionId>(json["definition"]);
    object.placement = placementIn(json["placement"]);
    object.color = colorIn(json["color"]);
    object.opacity = numberIn(json["opacity"], 0, 1, "an opacity").value_or(1);
    object.density = numberIn(json["density"], std::numeric_limits<double>::denorm_min(), 100, "a density");
    object.visible = json["visible"].toBool(true);
    object.pickable = json["pickable"].toBool(true);
    object.highlight = highlightIn(json["highlight"]);
    object.instanceName = json["instanceName"].toString();
    object.expressions = json["expressions"].toObject();
    require(object.expressions.empty() ||
                (isTriple(json["expressions"]["position"]) && isTriple(json["expressions"]["rotation"])),
            "a placement");
    if (!json["pattern"].isUndefined())
        object.pattern = patternIn(json["pattern"]);
    return object;
}

std::vector<Item> itemsIn(const QJsonValue& list)
{
    std::vector<Item> items;
    for (const QJsonValue item : list.toArray())
        items.push_back({idIn<ObjectId>(item["object"]), elementIn(item),
                         item["instance"].isDouble() ? std::optional(item["instance"].toInt()) : std::nullopt});
    return items;
}

std::vector<NamedSet> setsIn(const QJsonArray& list)
{
    std::vector<NamedSet> sets;
    for (const QJsonValue json : list)
        sets.push_back({json["name"].toString(), json["query"].toString(), itemsIn(json["items"])});
    return sets;
}

std::vector<Pin> pinsIn(const QJsonArray& list)
{
    std::vector<Pin> pins;
    for (const QJsonValue json : list) {
        const qsizetype figure = figureKeys.indexOf(json["figure"].toString());
        const Pin pin{json["name"].toString(), Figure(figure), itemsIn(json["items"]), numbersIn<3>(json["at"])};
        require(figure >= 0 && !pin.name.isEmpty() && std::ranges::count(pins, pin.name, &Pin::name) == 0 &&
                    pin.items.size() == (pin.figure < Figure::Position ? 2U : 1U) &&
                    pin.spot.has_value() == (pin.figure == Figure::Thickness),
                "a pinned measurement");
        pins.push_back(pin);
    }
    return pins;
}

std::vector<Clip> clipsIn(const QJsonArray& list)
{
    std::vector<Clip> clips;
    for (const QJsonValue json : list) {
        Clip& clip = clips.emplace_back(Clip{json["name"].toString()});
        require(!clip.name.isEmpty(), "an exploded view's name");
        const QJsonObject shifts = json["shifts"].toObject();
        for (auto shift = shifts.begin(); shift != shifts.end(); ++shift)
            clip.shifts[idIn<ObjectId>(shift.key())] = required(numbersIn<3>(shift.value()), "an exploded view");
    }
    return clips;
}

bool suitsItsUse(const Document& document, const Operand& operand)
{
    const Object* source = document.find(operand.source.object);
    return !source || source->isGroup() || document.isGuide(*source) == (operand.use == Operand::Basis);
}

OpenedFile fileIn(const QJsonObject& index, const ZipEntries& entries)
{
    require(index["objects"].isArray() && index["definitions"].isArray() && index["bodies"].isArray(),
            "the list of objects");
    const std::vector<BodyPtr> bodies = bodiesIn(index["bodies"].toArray(), entries);
    QMap<QString, QString> expressions;
    for (const QString& name : index["parameters"].toObject().keys())
        expressions[name] = index["parameters"][name].toString();
    const Parameters parameters(expressions);

    std::unordered_map<DefinitionId, Definition> definitions;
    for (const QJsonValue json : index["definitions"].toArray()) {
        const Definition definition = definitionIn(json, bodies, parameters);
        definitions.emplace(definition.id, definition);
    }

    Document document;
    document.setParameters(parameters);
    document.setSets(setsIn(index["sets"].toArray()));
    document.setPins(pinsIn(index["pins"].toArray()));
    document.setClips(clipsIn(index["clips"].toArray()));
    document.setProperties({}, {.highlight = highlightIn(index["highlight"])});
    std::unordered_map<ObjectId, std::size_t> depths;
    std::size_t instances = 0;
    for (const QJsonValue json : index["objects"].toArray()) {
        const Object object = objectIn(json);
        const Object* parent = document.find(object.parent);
        require(!document.find(object.id) && (!object.parent || (parent && parent->isGroup())),
                "an object's place in the tree");
        require(object.isGroup() ? !object.pattern : definitions.contains(object.definition), "a part's definition");
        const std::size_t depth = depths[object.parent] + 1;
        depths[object.id] = depth;
        instances += object.isGroup() ? 0 : object.instanceCount();
        if (depth > deepestInDocument || instances > mostPartsInDocument)
            throw Damage{Text::tr("it has more parts, or deeper groups, than the limits allow")};
        if (!object.isGroup() && !document.findDefinition(object.definition))
            document.define(definitions.at(object.definition));
        document.restore(object);
    }
    document.forEachWithOperands([&](const Definition& definition) {
        for (std::size_t index = 0; index < definition.features.size(); ++index)
            for (const Operand& operand : definition.features[index].operands)
                require(!dependsBeyond(document, operand.source, {&definition, index}) &&
                            suitsItsUse(document, operand),
                        "a feature's tool");
    });
    return {document, QStringLiteral("mm"), {}, viewIn(index)};
}

} // namespace

Result<OpenedFile> documentFrom(const ZipEntries& entries)
{
    if (!entries.contains(indexEntry))
        return failure(Text::tr("It is a zip archive, but not a Scriber document: it has no %1.").arg(indexEntry));
    QJsonParseError error;
    QJsonObject index = QJsonDocument::fromJson(entries[indexEntry], &error).object();
    if (error.error != QJsonParseError::NoError)
        return failure(damaged(
            Text::tr("%1 has an error at byte %2 (%3)").arg(indexEntry).arg(error.offset).arg(error.errorString())));
    const int version = index.value("version").toInt();
    if (version > formatVersion)
        return failure(
            Text::tr("It was saved in format version %1 by a newer Scriber, and this one reads up to version %2.")
                .arg(version)
                .arg(formatVersion));
    try {
        require(version >= 1, "the format version");
        const QStringList rewritten = version < 5 ? keepValuesOfVersion4(index) : QStringList();
        if (version < 7)
            keepMethodsOfVersion6(index);
        OpenedFile opened = fileIn(index, entries);
        opened.warnings = rewritten;
        opened.subjects.resize(rewritten.size());
        for (const auto& [part, sentence] : failuresIn(opened.document, opened.document.parts())) {
            opened.warnings.append(sentence);
            opened.subjects.push_back({{part}});
        }
        return opened;
    } catch (const Damage& damage) {
        return failure(damaged(damage.cause));
    }
}

} // namespace scriber
