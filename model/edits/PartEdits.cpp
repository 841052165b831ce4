#include "model/edits/PartEdits.h"

#include "model/document/DocumentLimits.h"
#include "model/document/NamedSolids.h"
#include "model/document/Operands.h"
#include "model/document/Pin.h"
#include "model/edits/Copying.h"
#include "model/edits/FeaturePicks.h"
#include "model/edits/Links.h"
#include "model/jobs/Kernel.h"
#include "model/shape/Edges.h"
#include "model/workspace/Regeneration.h"

namespace scriber {
namespace {

/// Keeps the faces and instances of a part in their sets, once they belong to its pieces. Each piece is given them
/// all, since a set passes over those that do not exist.
void handDownToPieces(Document& document, ObjectId whole)
{
    std::vector<NamedSet> sets = document.sets();
    for (NamedSet& set : sets)
        for (const Item& item : std::exchange(set.items, {})) {
            if (item.object != whole || item == Item{whole})
                set.items.push_back(item);
            else
                for (const ObjectId piece : document.children(whole))
                    set.items.push_back({piece, item.element, item.instance});
        }
    document.setSets(std::move(sets));
}

/// A pinned element goes to the piece that has it. One that several pieces share is lost, and not guessed at.
void handDownPins(Document& document, ObjectId whole)
{
    std::vector<Pin> pins = document.pins();
    for (Pin& pin : pins)
        for (Item& item : pin.items) {
            if (item.object != whole || item.isWhole())
                continue;
            std::vector<ObjectId> holders = document.children(whole);
            std::erase_if(holders, [&](ObjectId piece) {
                return heirsOn(*document.bodyOf(document.object(piece)), item.element).empty();
            });
            if (holders.size() == 1)
                item.object = holders.front();
        }
    document.setPins(std::move(pins));
}

/// A feature that is placed by an element of the part goes on to follow the piece that has it.
void handDownPicks(Document& document, ObjectId whole, const Definition& former)
{
    const auto handDown = [&](Reference& reference) {
        if (reference.object != whole)
            return;
        for (const ObjectId piece : document.children(whole)) {
            if (const Definition& own = document.definitionOf(document.object(piece));
                own.body()->indexOf(reference.element)) {
                reference.object = piece;
                reference.afterFeature = own.copyOf(reference.afterFeature, former);
            }
        }
    };
    // Each piece has all the history, so any serves a sketch whose face has since been split or used up.
    const auto handDownAnyway = [&](Reference& reference) {
        handDown(reference);
        if (reference.object != whole || reference.element.kind == Element::Whole)
            return;
        reference.object = document.object(whole).firstChild;
        reference.afterFeature =
            document.definitionOf(document.object(reference.object)).copyOf(reference.afterFeature, former);
    };
    Document(document).forEachWithOperands([&](const Definition& user) {
        if (user.isGuide())
            relink(document, user.id, handDownAnyway);
        else
            relink(document, user.id, handDown);
    });
}

void replaceWithPieces(Document& document, ObjectId id, const std::vector<Definition>& pieces)
{
    const Object whole = document.object(id);
    Object group = whole;
    group.definition = {};
    group.pattern.reset();
    document.remove(id);
    document.restore(group);
    document.move(id, whole.parent, whole.next);
    for (std::size_t index = 0; index < pieces.size(); ++index) {
        const std::vector<NamedSolid> named = namedSolidsOf(pieces[index]);
        Properties piece{.name = named.empty() ? QString() : named.front().name, .pattern = whole.pattern};
        if (piece.name.isEmpty())
            piece.name = whole.name + u' ' + QString::number(index + 1);
        if (piece.pattern)
            piece.pattern->id = FeatureId::create();
        document.define(pieces[index]);
        document.add(piece, pieces[index].id, id);
    }
    handDownToPieces(document, id);
    handDownPins(document, id);
}

/// The pieces are built before they join the document, since their names follow from their faces.
Result<std::vector<Definition>> piecesOf(Kernel& kernel, Document document, const Definition& whole)
{
    return kernel.call(PiecesRequest{inputOf(*whole.body())}).and_then([&](const QStringList& faces) {
        std::vector<Definition> pieces;
        for (const QString& face : faces) {
            pieces.emplace_back(whole.copy())
                .add({.id = FeatureId::create(),
                      .kind = findKind("piece"),
                      .faces = {{.element = Element::face(face)}}});
            document.define(pieces.back());
        }
        return regenerate(kernel, document).map([&] {
            for (Definition& piece : pieces)
                piece = *document.findDefinition(piece.id);
            return pieces;
        });
    });
}

Result<> split(Kernel& kernel, Document& document, ObjectId part)
{
    const Object* object = document.find(part);
    if (!object || object->isGroup())
        return targetIsGone();
    const Definition whole = document.definitionOf(*object);
    return piecesOf(kernel, document, whole).and_then([&](const std::vector<Definition>& pieces) {
        for (const ObjectId id : document.parts())
            if (document.object(id).definition == whole.id) {
                replaceWithPieces(document, id, pieces);
                handDownPicks(document, id, whole);
            }
        return checkDepth(document, {}).and_then([&] { return checkPartCount(document); });
    });
}

void giveOwnDefinition(Document& document, ObjectId part)
{
    const Document before = document;
    Definition shared = document.definitionOf(document.object(part));
    Definition own = shared.copy();
    // Operands can stand relative to only one of the two.
    for (std::size_t index = 0; index < own.features.size(); ++index)
        (own.features[index].host == part ? shared : own).features[index].host = {};
    document.define(shared);
    document.define(own);
    document.setDefinition(part, own.id);

    Document(document).forEachWithOperands([&](const Definition& user) {
        relink(document, user.id, [&](Reference& reference) {
            if (reference.object == part)
                reference.afterFeature = own.copyOf(reference.afterFeature, shared);
        });
    });
    // So the other gets copies of the sketches.
    std::unordered_set<ObjectId> hosts;
    for (const Feature& feature : before.definitionOf(before.object(part)).features)
        if (before.find(feature.host) && std::ranges::count(feature.operands, Operand::Basis, &Operand::use) > 0 &&
            hosts.insert(feature.host).second)
            copyBasesTo(before, document, feature.host,
                        feature.host == part ? firstPlacementOf(document, shared.id).object : part);
}

} // namespace

Result<> makeUnique(Workspace& workspace, const std::vector<ObjectId>& ids)
{
    return workspace.edit(Text::tr("Make Unique"), [&](Document& document) -> Result<> {
        for (const ObjectId id : ids)
            if (const Object& part = document.object(id);
                !part.isGroup() && std::cmp_not_equal(document.definitionOf(part).placements, part.instanceCount()))
                giveOwnDefinition(document, id);
        if (document.isSharedWith(workspace.committed()))
            return failure(Text::tr("For Make Unique, select a part that is also placed elsewhere."));
        return {};
    });
}

Result<Reshape> splittingIntoBodies(const Document& document, ObjectId part)
{
    const Object* object = document.find(part);
    if (!object || object->isGroup() || document.bodyOf(*object)->shape().solids < 2)
        return failure(Text::tr("For Split into Bodies, select a part that has several solids."));
    for (const ObjectId operand : operandsIn(document))
        if (document.object(operand).definition == object->definition)
            return failure(Text::tr("\"%1\" is the tool of a boolean, so it must stay one part.").arg(object->name));
    return Reshape{Text::tr("Split into Bodies"),
                   [part](Kernel& kernel, Document& edited) { return split(kernel, edited, part); }};
}

} // namespace scriber
