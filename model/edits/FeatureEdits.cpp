#include "model/edits/FeatureEdits.h"

#include "model/document/DocumentLimits.h"
#include "model/document/Hosts.h"
#include "model/document/Operands.h"
#include "model/document/Placement.h"
#include "model/edits/FeatureParams.h"
#include "model/edits/FeaturePicks.h"
#include "model/edits/Links.h"
#include "model/edits/PatternEdits.h"
#include "model/features/Standing.h"
#include "model/sketch/Profiles.h"
#include "model/workspace/FeatureSteps.h"
#include "model/workspace/GuideBuilding.h"
#include "model/workspace/Regeneration.h"

namespace scriber {
namespace {

using FeatureChange = std::function<Result<>(Kernel&, Document&, Definition&, Feature&)>;

tl::unexpected<QString> noSuchFeature(FeatureId feature)
{
    return failure(Text::tr("The document has no feature %1.").arg(feature.text()));
}

Result<Reshape> changing(const Document& document, const QString& verb, FeatureId id, const FeatureChange& change)
{
    const Definition* known = document.definitionWith(id);
    if (!known)
        return noSuchFeature(id);
    const auto edit = [id, change](Kernel& kernel, Document& edited) -> Result<> {
        const Definition* present = edited.definitionWith(id);
        if (!present)
            return targetIsGone();
        Definition definition = *present;
        const std::vector<ObjectId> operands = operandsIn(edited);
        return change(kernel, edited, definition, *definition.find(id)).map([&] {
            edited.define(definition);
            showFreedOperands(edited, operands);
        });
    };
    return Reshape{verb + u' ' + nameOf(*known->find(id)), edit};
}

Result<> checkNotFirst(const Definition& definition, const Feature& feature)
{
    if (&feature == definition.features.data())
        return failure(Text::tr("%1 is what the part starts from, so it must stay.").arg(nameOf(feature)));
    return {};
}

/// A face that is given on several placements counts once.
std::vector<std::vector<Item>> byDefinition(const Document& document, const std::vector<Item>& items)
{
    std::vector<std::vector<Item>> shares;
    std::unordered_map<DefinitionId, std::size_t> indices;
    for (const Item& item : items) {
        const auto [entry, isNew] = indices.try_emplace(document.object(item.object).definition, shares.size());
        std::vector<Item>& share = isNew ? shares.emplace_back() : shares[entry->second];
        if (std::ranges::count(share, item.element, &Item::element) == 0)
            share.push_back(item);
    }
    return shares;
}

QString keyOfPlaces(const Feature& feature)
{
    return feature.tag + QStringLiteral(".place");
}

Result<> checkMode(const Definition& definition, const Feature& feature)
{
    const bool isFirst = &feature == definition.features.data();
    if (!feature.kind->has(FeatureKind::MayStartPart) || isFirst == (feature.params["mode"] == "new"))
        return {};
    return failure(isFirst ? Text::tr(R"(%1 starts its part, so its "mode" must be "new".)").arg(nameOf(feature))
                           : Text::tr(R"(On a part, "mode" must be "add", "cut" or "intersect".)"));
}

/// Adds to each point that chooses a region what finds that region again.
Result<> rememberRegions(const Document& document, Feature& feature)
{
    const QJsonArray given = feature.params.value("regions").toArray();
    const Operand* operand = feature.operandFor(feature.params.value("sketch"));
    if (!operand || std::ranges::all_of(given, [](const QJsonValue& region) { return region.isObject(); }))
        return {};
    const BodyPtr body = operandsAsTheyAre(document, feature)[operand - feature.operands.data()].body;
    if (!body)
        return failure(Text::tr("Its sketch has been deleted."));
    QJsonArray regions;
    for (const QJsonValue region : given) {
        const Result<QJsonValue> point =
            region.isArray() ? evaluated(region, document.parameters(), Quantity::Length) : region;
        if (!point)
            return failure(point.error());
        regions.append(*point);
    }
    return rememberedRegions(*body->shape().guide, regions).map([&](const QJsonArray& remembered) {
        feature.params["regions"] = remembered;
    });
}

/// A sketch that cannot be solved refuses the edit, though one that has only lost a projection does not.
Result<> buildIfGuide(Kernel& kernel, const Document& document, Feature& feature, const Feature& before)
{
    if (!feature.kind->has(FeatureKind::IsGuide))
        return {};
    feature.operands = operandsAsTheyAre(document, feature);
    for (Operand& operand : feature.operands) {
        if (!operand.body || !operand.body->isOmitted())
            continue;
        const HistorySpan history = *historyBehind(document, operand.source);
        const Result<BodyPtr> body = bodyAfter(kernel, document, *history.definition, history.count - 1);
        if (!body)
            return failure(body.error());
        operand.body = *body;
    }
    return buildGuide(kernel, document, feature, before);
}

/// Without a placement, the parameters are for the part's first.
Result<> takeParams(Kernel& kernel, Document& document, Definition& definition, Feature& feature,
                    const QJsonObject& params, const Item& placement)
{
    const auto input = [&] {
        return bodyAfter(kernel, document, definition, &feature - definition.features.data() - 1);
    };
    const Transform world = worldOf(document, placement.object ? placement : firstPlacementOf(document, definition.id));
    const int lastPlace = feature.params.empty() ? 0 : lastPlaceNumberOf(definition, feature);
    const Feature before = feature;
    return takePicks(document, definition, feature, params, placement)
        .and_then([&](QJsonObject changes) {
            if (changes.value("places").isArray())
                changes["places"] = numberedPlaces(changes.value("places").toArray(), lastPlace);
            return changeParams(kernel, feature, input, changes, world, document.parameters());
        })
        .and_then([&] { return feature.kind->valuesOf(feature.params, document.parameters()); })
        .and_then([&](const QJsonObject& values) {
            if (feature.kind->has(FeatureKind::IsGuide))
                feature.values = values;
            if (lastPlace > lastPlaceNumberOf(definition, feature))
                definition.issued[keyOfPlaces(feature)] = lastPlace;
            return settlePicks(feature);
        })
        .and_then([&] { return checkMode(definition, feature); })
        .and_then([&] { return rememberRegions(document, feature); })
        .and_then([&] { return buildIfGuide(kernel, document, feature, before); });
}

/// What stopped at a step that is removed stops at the one before.
void passStopsBack(Document& document, Definition& definition, const Feature& removed)
{
    const auto passBack = [from = removed.id, to = std::prev(&removed)->id](Reference& reference) {
        if (reference.afterFeature == from)
            reference.afterFeature = to;
    };
    for (Feature& feature : definition.features)
        std::ranges::for_each(feature.operands, passBack, &Operand::source);
    const auto stopsThere = [&](const Feature& feature) {
        return std::ranges::any_of(feature.operands,
                                   [&](const Operand& operand) { return operand.source.afterFeature == removed.id; });
    };
    Document(document).forEachWithOperands([&](const Definition& user) {
        if (std::ranges::any_of(user.features, stopsThere))
            relink(document, user.id, passBack);
    });
}

} // namespace

Result<Reshape> addingFeature(const Document& document, const QString& kindName, const std::vector<Item>& items,
                              const QJsonObject& params, FeatureId id)
{
    const FeatureKind* kind = findKind(kindName, params);
    if (!kind || kind->isFirst())
        return failure(Text::tr("There is no kind of feature called \"%1\".").arg(kindName));
    if (const Result<> fits = checkItems(document, *kind, items); !fits)
        return failure(fits.error());
    const std::vector<std::vector<Item>> shares = kind->subject == FeatureKind::Subject::Bodies
                                                      ? std::vector<std::vector<Item>>{items}
                                                      : byDefinition(document, items);
    std::vector<FeatureId> ids{id};
    std::generate_n(std::back_inserter(ids), shares.size() - 1, FeatureId::create);
    const auto add = [=](Kernel& kernel, Document& edited) {
        Result<> added;
        for (std::size_t index = 0; added && index < shares.size(); ++index) {
            const Item& first = shares[index].front();
            Feature aimed{ids[index], kind};
            added = aim(edited, aimed, shares[index]).and_then([&] {
                Definition definition = edited.definitionOf(edited.object(first.object));
                // Later edits tell its own edges from those of the part's other placements by this.
                if (kind->isPlaced() && definition.placements > 1) {
                    aimed.host = first.object;
                    aimed.hostInstance = first.instance.value_or(0);
                }
                return takeParams(kernel, edited, definition, definition.add(aimed), params, first).map([&] {
                    edited.define(definition);
                });
            });
        }
        return added;
    };
    return Reshape{kind->label, add, ids};
}

Result<Reshape> startingObject(const FeatureKind& kind, const QJsonObject& params, ObjectId object, FeatureId feature,
                               const PropertyChanges& properties)
{
    const bool isPart = kind.has(FeatureKind::MayStartPart);
    QJsonObject given = params;
    if (isPart && !given.contains("mode"))
        given["mode"] = "new";
    const auto start = [=, &kind](Kernel& kernel, Document& edited) {
        Definition definition{DefinitionId::create(), {{feature, &kind}}};
        if (isPart)
            definition.features.front().name = kind.label + u' ' + QString::number(++definition.issued[kind.name]);
        edited.define(definition);
        edited.restore(
            {{edited.unusedName(isPart ? Text::tr("Part") : kind.label)}, object, definition.id, edited.nextSerial()});
        // It is built here, since a position is that of the middle of its shape.
        return takeParams(kernel, edited, definition, definition.features.front(), given, {object})
            .and_then([&] {
                edited.define(definition);
                return regenerate(kernel, edited);
            })
            .and_then([&] { return checkPartCount(edited); })
            .map([&] {
                const Document unplaced = edited;
                applyChanges(edited, object, properties);
                carryOperands(unplaced, edited);
            });
    };
    return checkChanges(properties).map([&] {
        return Reshape{isPart ? kind.label : Text::tr("Insert %1").arg(kind.label), start, {feature}};
    });
}

Result<Reshape> editingFeature(const Document& document, FeatureId feature, const QJsonObject& params,
                               const Item& placement, const std::vector<Item>& items)
{
    const auto edit = [=](Kernel& kernel, Document& edited, Definition& definition, Feature& found) -> Result<> {
        if (!items.empty()) {
            const Object* part = edited.find(items.front().object);
            if (&found == definition.features.data() || !part || part->definition != definition.id ||
                (found.kind->subject != FeatureKind::Subject::Bodies && hostsOf(items).size() > 1))
                return failure(Text::tr("%1 can only act on its own part.").arg(nameOf(found)));
            if (const Result<> aimed = aim(edited, found, items); !aimed)
                return aimed;
        }
        return takeParams(kernel, edited, definition, found, params,
                          edited.find(placement.object) ? placement : Item());
    };
    return changing(document, Text::tr("Edit"), feature, edit).map([&](Reshape reshape) {
        reshape.subjects = {feature};
        return reshape;
    });
}

Result<Reshape> suppressingFeature(const Document& document, FeatureId feature, bool isSuppressed)
{
    return changing(document, isSuppressed ? Text::tr("Suppress") : Text::tr("Unsuppress"), feature,
                    [isSuppressed](Kernel&, Document&, const Definition& definition, Feature& found) {
                        return checkNotFirst(definition, found).map([&] { found.isSuppressed = isSuppressed; });
                    });
}

Result<Reshape> removingFeature(const Document& document, FeatureId feature)
{
    return changing(document, Text::tr("Delete"), feature,
                    [feature](Kernel&, Document& edited, Definition& definition, const Feature& found) {
                        return checkNotFirst(definition, found).map([&] {
                            passStopsBack(edited, definition, found);
                            std::erase_if(definition.features, [&](const Feature& each) { return each.id == feature; });
                        });
                    });
}

Result<Reshape> rollingBackTo(const Document& document, FeatureId feature)
{
    return changing(document, Text::tr("Roll to"), feature,
                    [](Kernel&, Document&, Definition& definition, const Feature& found) {
                        for (Feature& each : definition.features)
                            each.isRolledBack = &each > &found;
                        return Result<>();
                    });
}

void editFeature(Workspace& workspace, FeatureId feature, const QJsonObject& params, const Done<>& done)
{
    const Document& document = workspace.committed();
    const Definition* definition = document.definitionWith(feature);
    if (!definition) {
        const ObjectId part = partWithPattern(document, feature);
        const auto change = [&](Document& edited) { return setPattern(edited, part, params); };
        done(part ? workspace.edit(Text::tr("Edit Pattern"), change) : noSuchFeature(feature));
        return;
    }

    const Feature& found = *definition->find(feature);
    const auto isAsItIs = [&](const QString& key) {
        // Points and vectors are kept in another frame, so those cannot be compared.
        const Field* field = fieldAt(found.kind->fields, key);
        return found.params[key] == params[key] && !(field && field->isSpatial());
    };
    if (std::ranges::all_of(params.keys(), isAsItIs))
        done({});
    else
        commitReshape(workspace, editingFeature(document, feature, params), done);
}

Result<> renameFeature(Workspace& workspace, FeatureId feature, const QString& name)
{
    return workspace.edit(Text::tr("Rename"), [&](Document& document) -> Result<> {
        const Definition* known = document.definitionWith(feature);
        if (!known)
            return noSuchFeature(feature);
        if (name.trimmed().isEmpty())
            return failure(Text::tr("A name cannot be empty."));
        if (Definition definition = *known; nameOf(*known->find(feature)) != name) {
            definition.find(feature)->name = name;
            document.define(definition);
        }
        return {};
    });
}

int lastPlaceNumberOf(const Definition& definition, const Feature& feature)
{
    int last = definition.issued.value(keyOfPlaces(feature));
    for (const QJsonObject& place : placesOf(feature.params))
        last = std::max(last, place["number"].toInt());
    return last;
}

QStringList facesMadeBy(const Definition& definition, const Feature& feature)
{
    const auto isItsOwn = [&](const QString& name) {
        const auto isOfSubject = [&](const Reference& face) { return isWithinFace(name, face.element.name); };
        return definition.tagOf(name) == feature.tag ||
               (feature.kind->has(FeatureKind::OwnsItsSubject) && feature.input &&
                std::ranges::any_of(feature.faces, isOfSubject));
    };
    QStringList names;
    for (const Face& face : definition.body()->faces())
        if (isItsOwn(face.name))
            names.append(face.name);
    return names;
}

} // namespace scriber
