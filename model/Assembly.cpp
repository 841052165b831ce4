#include "model/Assembly.h"

namespace scriber {
namespace {

struct Unfolding {
    const std::vector<Product>& products;
    const std::vector<Definition>& definitions;
    Document document;

    void add(const Occurrence& occurrence, ObjectId parent)
    {
        const Product& product = products[occurrence.product];
        DefinitionId definition;
        if (product.body) {
            definition = definitions[*product.body].id;
            if (!document.findDefinition(definition))
                document.define(definitions[*product.body]);
        }
        const ObjectId id = document.add({product.name, occurrence.placement, occurrence.color, occurrence.visible},
                                         definition, parent);
        for (const Occurrence& child : product.children)
            add(child, id);
    }
};

} // namespace

bool isRigid(const Transform& placement)
{
    return std::abs(placement.linear().determinant() - 1) < 1e-9;
}

OpenedFile unfold(AssemblyData assembly, const QString& sourceName)
{
    std::vector<Definition> definitions;
    for (const BodyPtr& body : bodiesFrom(std::move(assembly.bodies)))
        definitions.push_back(Definition::startingWith(importFeature, {{QStringLiteral("source"), sourceName}}, body));

    Unfolding unfolding{assembly.products, definitions, {}};
    for (const Occurrence& root : assembly.roots)
        unfolding.add(root, {});
    return {unfolding.document, assembly.unit, assembly.warnings};
}

} // namespace scriber
