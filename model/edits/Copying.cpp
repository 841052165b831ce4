#include "model/edits/Copying.h"

#include "model/document/DocumentLimits.h"
#include "model/document/Pin.h"
#include "model/document/Placement.h"
#include "model/edits/Arranging.h"
#include "model/edits/Links.h"

namespace scriber {
namespace {

/// Parts that shared a definition share its one copy.
struct Copier {
    const Document& from;
    Document& to;
    QMap<QString, QString> renamed; ///< Parameters.
    std::unordered_map<DefinitionId, DefinitionId> definitions;
    std::unordered_map<ObjectId, ObjectId> objects;

    LinkVisitor renaming{.expression = [this](QString& expression) {
        for (const QString& name : renamed.empty() ? QStringList() : namesInExpression(expression))
            if (renamed.contains(name))
                expression = withNameReplaced(expression, name, renamed[name]);
    }};

    /// What has not been copied is no longer followed.
    void pointAtCopy(Reference& reference) const
    {
        const auto copy = objects.find(reference.object);
        if (copy != objects.end() && reference.afterFeature)
            reference.afterFeature = to.definitionOf(to.object(copy->second))
                                         .copyOf(reference.afterFeature, from.definitionOf(from.object(copy->first)));
        reference.object = copy == objects.end() ? ObjectId() : copy->second;
    }

    ObjectId copy(ObjectId id, ObjectId parent)
    {
        Object object = from.object(id);
        renaming.visit(object);
        if (object.pattern)
            object.pattern->id = FeatureId::create();
        const ObjectId made =
            to.add(object, object.isGroup() ? DefinitionId() : copyOf(from.definitionOf(object)), parent);
        objects[id] = made;
        for (const ObjectId child : from.children(id))
            copy(child, made);
        return made;
    }

    DefinitionId copyOf(const Definition& original)
    {
        DefinitionId& id = definitions[original.id];
        if (!id) {
            Definition definition = original.copy();
            for (Feature& feature : definition.features)
                renaming.visit(feature);
            id = definition.id;
            to.define(definition);
        }
        return id;
    }

    /// A copy of a part gets its own sketches and planes, so that it can still be edited.
    void copyBases()
    {
        for (std::size_t known = 0; std::exchange(known, objects.size()) < objects.size();)
            from.forEachWithOperands([&](const Definition& original) {
                for (const Feature& feature : original.features)
                    for (const Operand& operand : feature.operands)
                        if (const Object* basis = from.find(operand.source.object);
                            basis && operand.use == Operand::Basis && definitions.contains(original.id) &&
                            !objects.contains(basis->id))
                            copy(basis->id, basis->parent);
            });
    }

    void linkOperands()
    {
        from.forEachWithOperands([&](const Definition& original) {
            if (definitions.contains(original.id))
                relink(to, definitions[original.id], [this](Reference& reference) { pointAtCopy(reference); });
        });
    }

    void mergeSetsAndClips()
    {
        const LinkVisitor following{[this](Reference& reference) { pointAtCopy(reference); }, renaming.expression};
        std::vector<NamedSet> sets = to.sets();
        for (NamedSet set : from.sets()) {
            following.visit(set, from.parameters());
            std::erase_if(set.items, [](const Item& item) { return !item.object; });
            if (std::ranges::count(sets, set) > 0)
                continue;
            while (std::ranges::count(sets, set.name, &NamedSet::name) > 0)
                set.name += QStringLiteral(" (inserted)");
            sets.push_back(set);
        }
        to.setSets(sets);
        std::vector<Clip> clips = to.clips();
        for (const Clip& clip : from.clips())
            following.visit(clips.emplace_back(clip));
        to.setClips(clips);
    }

    void mergePins()
    {
        std::vector<Pin> pins = to.pins();
        for (Pin pin : from.pins()) {
            // What was lost stays lost, even if this document has an object with that id.
            for (Item& item : pin.items)
                item.object = objects.contains(item.object) ? objects[item.object] : ObjectId::create();
            while (std::ranges::count(pins, pin.name, &Pin::name) > 0)
                pin.name += QStringLiteral(" (inserted)");
            pins.push_back(pin);
        }
        to.setPins(pins);
    }

    void mergeParameters()
    {
        const Parameters& theirs = from.parameters();
        QMap<QString, QString> all = to.parameters().expressions();
        for (const QString& name : theirs.keys()) {
            if (!all.contains(name) ||
                evaluate(name, to.parameters(), Quantity::Any) == evaluate(name, theirs, Quantity::Any))
                continue;
            QString& unused = renamed[name] = name;
            for (int number = 2; all.contains(unused) || theirs.contains(unused); ++number)
                unused = QStringLiteral("%1_%2").arg(name).arg(number);
        }
        for (const QString& name : theirs.keys())
            if (!all.contains(renamed.value(name, name)))
                renaming.expression(all[renamed.value(name, name)] = theirs[name]);
        to.setParameters(Parameters(all));
    }
};

} // namespace

Result<std::vector<ObjectId>> duplicateObjects(Workspace& workspace, const std::vector<ObjectId>& ids)
{
    return workspace.edit(Text::tr("Duplicate"), [&](Document& document) {
        Copier copier{workspace.committed(), document};
        std::vector<ObjectId> copies;
        for (const ObjectId id : outermost(document, ids)) {
            const Object original = document.object(id);
            copies.push_back(copier.copy(id, original.parent));
            document.move(copies.back(), original.parent, original.next);
        }
        copier.copyBases();
        copier.linkOperands();
        return checkPartCount(document).map([&] { return copies; });
    });
}

void copyBasesTo(const Document& before, Document& after, ObjectId host, ObjectId other)
{
    const Definition& original = before.definitionOf(before.object(host));
    Copier copier{before, after};
    copier.objects[host] = other;
    copier.definitions[original.id] = after.object(other).definition;
    copier.copyBases();
    copier.definitions.erase(original.id);
    copier.linkOperands();
    for (const auto& [from, to] : copier.objects)
        if (from != host)
            applyMotion(after, to, before.worldPlacement(other) * before.worldPlacement(host).inverse());

    Definition definition = after.definitionOf(after.object(other));
    for (std::size_t index = 0; index < definition.features.size(); ++index) {
        Feature& feature = definition.features[index];
        if (original.features[index].host == host &&
            std::ranges::count(feature.operands, Operand::Basis, &Operand::use) > 0) {
            LinkVisitor{[&](Reference& reference) { copier.pointAtCopy(reference); }}.visit(feature);
            feature.host = other;
        }
    }
    after.define(std::move(definition));
}

Result<Inserted> insertDocument(Workspace& workspace, const Document& other, const QString& label)
{
    return workspace.edit(label, [&](Document& document) {
        Copier copier{other, document};
        copier.mergeParameters();
        std::vector<ObjectId> roots;
        for (const ObjectId id : other.children())
            roots.push_back(copier.copy(id, {}));
        copier.linkOperands();
        copier.mergeSetsAndClips();
        copier.mergePins();
        return checkPartCount(document).map([&] { return Inserted{roots, copier.objects}; });
    });
}

} // namespace scriber
