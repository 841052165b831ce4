#include "model/formats/step/StepReferences.h"

#include "model/formats/step/StepExcerpts.h"
#include "model/formats/step/StepShapes.h"

#include <STEPConstruct_ExternRefs.hxx>
#include <StepBasic_ProductDefinition.hxx>
#include <XSControl_WorkSession.hxx>

namespace scriber {

std::map<StepId, QString> externalFilesOf(const StepRecords& records)
{
    if (records.ofType({"APPLIED_DOCUMENT_REFERENCE", "PRODUCT_DEFINITION_WITH_ASSOCIATED_DOCUMENTS"}).empty())
        return {};
    std::vector<StepValue> documents;
    for (const QByteArrayView type : records.types())
        if (type.contains("DOCUMENT") || type.contains("EXTERNAL_"))
            std::ranges::copy(records.ofType({type}), std::back_inserter(documents));
    StepShapes shapes;
    if (!shapes.parse(excerptOf(records.closureOf(documents)), [](double) {}))
        return {};
    std::map<StepId, QString> files;
    STEPConstruct_ExternRefs references(shapes.session());
    references.LoadExternRefs();
    for (int index = 1; index <= references.NbExternRefs(); ++index)
        if (const QString name = QString::fromUtf8(references.FileName(index)); !name.isEmpty())
            files.try_emplace(shapes.model()->IdentLabel(references.ProdDef(index)), name);
    return files;
}

void fillProduct(AssemblyData& data, std::uint32_t index, const std::vector<Occurrence>& roots)
{
    Product& product = data.products[index];
    product.children = roots;
    // A single root becomes the product itself, and not a child of it.
    if (roots.size() != 1 || !roots[0].placement.isApprox(Transform::Identity()) || roots[0].color)
        return;
    const Product& content = data.products[roots[0].product];
    product.body = content.body;
    product.children = content.children;
    product.solids = content.solids;
    product.hasPmi = product.hasPmi || content.hasPmi;
    for (Warning& warning : data.warnings)
        if (std::ranges::count(warning.products, roots[0].product) > 0)
            warning.products.push_back(index);
}

void fillFromExternalFiles(AssemblyData& data, const std::map<std::uint32_t, QString>& references,
                           const SourceFile& file, const Reading& reading)
{
    std::map<QString, std::vector<std::uint32_t>> productsByFile;
    for (const auto& [product, name] : references)
        productsByFile[name].push_back(product);
    QStringList absent;
    std::map<std::uint32_t, Occurrence> looks; // By product.
    std::vector<std::uint32_t> emptyProducts;
    for (const auto& [name, products] : productsByFile) {
        auto found = file.beside(name);
        if (!found) {
            absent.append(name);
            std::ranges::copy(products, std::back_inserter(emptyProducts));
            continue;
        }
        Result<AssemblyData> other = std::move(*found).and_then(reading.readOther);
        if (!other) {
            data.warnings.push_back(
                {Text::tr("It refers to %1, which cannot be read. %2").arg(name, other.error()), products});
            continue;
        }
        other->attributeWarningsTo(name);
        const std::vector<Occurrence> roots = data.adopt(std::move(*other));
        for (const std::uint32_t product : products) {
            fillProduct(data, product, roots);
            if (data.products[product].body)
                looks[product] = roots[0];
        }
    }
    // Hiding and opacity belong to a use, so each use of the product takes them from the other file's root.
    const auto takeLooks = [&](std::vector<Occurrence>& uses) {
        for (Occurrence& use : uses) {
            if (const auto look = looks.find(use.product); look != looks.end()) {
                use.visible = use.visible && look->second.visible;
                use.opacity *= look->second.opacity;
            }
        }
    };
    takeLooks(data.roots);
    for (Product& product : data.products)
        takeLooks(product.children);
    if (!absent.empty())
        data.warnings.insert(
            data.warnings.begin(),
            {Text::tr("It refers to files that are not beside it: %1.").arg(absent.join(QStringLiteral(", "))),
             emptyProducts});
}

} // namespace scriber
