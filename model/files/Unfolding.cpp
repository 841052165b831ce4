#include "model/files/Unfolding.h"

#include "model/features/Import.h"

#include <QJsonArray>

namespace scriber {
namespace {

struct Unfolding {
    const std::vector<Product>& products;
    std::vector<Definition>& definitions;
    const Document& outline;
    Document document;
    std::vector<std::vector<ObjectId>> objects{products.size()}; ///< By product.

    /// `earlier` is the first of the outline's objects that these may be.
    void add(const std::vector<Occurrence>& occurrences, ObjectId parent, ObjectId earlier)
    {
        for (const Occurrence& occurrence : occurrences) {
            const Product& product = products[occurrence.product];
            const Object* same = namesakeFrom(earlier, product.name);
            const ObjectId id = same ? same->id : ObjectId::create();
            document.restore({{.name = product.name,
                               .placement = occurrence.placement,
                               .color = occurrence.color,
                               .visible = occurrence.visible,
                               .opacity = occurrence.opacity,
                               .instanceName = occurrence.name},
                              id,
                              product.body ? define(definitions[*product.body], same) : DefinitionId(),
                              document.nextSerial(),
                              parent});
            objects[occurrence.product].push_back(id);
            add(product.children, id, same ? same->firstChild : ObjectId());
            earlier = same ? same->next : earlier;
        }
    }

    /// It looks past a few siblings, since the outline may have had rows that came to nothing.
    [[nodiscard]] const Object* namesakeFrom(ObjectId first, const QString& name) const
    {
        const Object* each = outline.find(first);
        for (int tries = 0; each && tries < 4; ++tries, each = outline.find(each->next))
            if (each->name == name)
                return each;
        return nullptr;
    }

    DefinitionId define(Definition& definition, const Object* same)
    {
        if (document.findDefinition(definition.id))
            return definition.id;
        if (same && !same->isGroup() && !document.findDefinition(same->definition)) {
            definition.id = same->definition;
            definition.features.front().id = outline.definitionOf(*same).features.front().id;
        }
        document.define(definition);
        return definition.id;
    }

    [[nodiscard]] std::vector<Item> subjectOf(const Warning& warning) const
    {
        std::vector<Item> items;
        for (const std::uint32_t product : warning.products)
            for (const ObjectId id : objects[product])
                for (const QString& face : warning.faces.empty() ? QStringList{QString()} : warning.faces)
                    items.push_back({id, face.isEmpty() ? Element() : Element::face(face)});
        return items;
    }
};

void noteInImport(const Product& product, QJsonObject& params)
{
    if (product.isAssemblyGeometry)
        params[assemblyGeometryKey] = true;
    if (product.hasPmi)
        params[pmiKey] = true;
    QJsonArray solids;
    for (const NamedSolid& solid : product.solids)
        solids.append(QJsonObject{
            {"name", solid.name}, {"firstFace", qint64(solid.firstFace)}, {"faces", qint64(solid.faceCount)}});
    if (!solids.empty())
        params[solidsKey] = solids;
}

} // namespace

Unfolded unfold(const Imported& imported, const QString& sourceName, const Document& outline)
{
    const AssemblyData& assembly = imported.assembly;
    std::vector<Definition> definitions;
    definitions.reserve(imported.bodies.size());
    for (const BodyPtr& body : imported.bodies)
        definitions.push_back(Definition::startingWith(importFeature, {{sourceKey, sourceName}}, body));

    for (const Product& product : assembly.products)
        if (product.body)
            noteInImport(product, definitions[*product.body].features.front().params);

    Unfolding unfolding{assembly.products, definitions, outline, {}};
    unfolding.add(assembly.roots, {}, outline.object({}).firstChild);
    OpenedFile opened{unfolding.document, assembly.unit, assembly.warningTexts()};
    for (const Warning& warning : assembly.warnings)
        opened.subjects.push_back(unfolding.subjectOf(warning));
    return {std::move(opened), std::move(definitions)};
}

} // namespace scriber
