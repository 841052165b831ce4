#include "model/PartEdits.h"
#include "model/Tools.h"

namespace scriber {
namespace {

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
        Properties piece{.name = QStringLiteral("%1 %2").arg(whole.name).arg(index + 1), .pattern = whole.pattern};
        if (piece.pattern)
            piece.pattern->id = FeatureId::create();
        document.define(pieces[index]);
        document.add(piece, pieces[index].id, id);
    }
}

Result<> split(Kernel& kernel, Document& document, ObjectId part)
{
    const Object* object = document.find(part);
    if (!object || object->isGroup())
        return targetIsGone();
    const Definition whole = document.definitionOf(*object);
    return kernel.call(PiecesRequest{inputOf(*whole.body())}).map([&](const QStringList& faces) {
        std::vector<Definition> pieces;
        for (const QString& face : faces)
            pieces.emplace_back(whole.copy()).add({.id = FeatureId::create(), .kind = "piece", .faces = {{face}}});
        for (const ObjectId id : document.parts())
            if (document.object(id).definition == whole.id)
                replaceWithPieces(document, id, pieces);
    });
}

} // namespace

Result<> makeUnique(Workspace& workspace, const std::vector<ObjectId>& ids)
{
    Document document = workspace.history().current();
    bool hasChanged = false;
    for (const ObjectId id : ids) {
        const Object part = document.object(id);
        if (part.isGroup() || std::cmp_equal(document.definitionOf(part).placements, part.instanceCount()))
            continue;
        Definition shared = document.definitionOf(part);
        Definition own = shared.copy();
        // Tools can stand relative to only one of the two.
        for (std::size_t index = 0; index < own.features.size(); ++index)
            (own.features[index].host == id ? shared : own).features[index].host = {};
        document.define(shared);
        document.define(own);
        document.setDefinition(id, own.id);
        hasChanged = true;
    }
    if (!hasChanged)
        return failure(Text::tr("For Make Unique, select a part that is also placed elsewhere."));
    workspace.commit(Text::tr("Make Unique"), document);
    return {};
}

Result<Reshape> splittingIntoBodies(const Document& document, ObjectId part)
{
    const Object* object = document.find(part);
    if (!object || object->isGroup() || document.bodyOf(*object)->shape().solids < 2)
        return failure(Text::tr("For Split into Bodies, select a part that has several solids."));
    for (const ObjectId tool : toolsIn(document))
        if (document.object(tool).definition == object->definition)
            return failure(Text::tr("\"%1\" is the tool of a boolean, so it must stay one part.").arg(object->name));
    return Reshape{Text::tr("Split into Bodies"),
                   [part](Kernel& kernel, Document& edited) { return split(kernel, edited, part); }};
}

} // namespace scriber
