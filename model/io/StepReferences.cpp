#include "model/io/StepReferences.h"

#include "model/io/StepEntities.h"

#include <STEPConstruct_ExternRefs.hxx>
#include <StepAP214_AppliedDocumentReference.hxx>
#include <StepBasic_Document.hxx>
#include <StepBasic_ProductDefinitionWithAssociatedDocuments.hxx>
#include <XSControl_WorkSession.hxx>

namespace scriber {
namespace {

/// A file of one part, or of one assembly, stands for the product itself and not for something within it.
void fillProduct(AssemblyData& data, std::uint32_t index, const std::vector<Occurrence>& roots)
{
    Product& product = data.products[index];
    product.children = roots;
    if (roots.size() == 1 && roots[0].placement.isApprox(Transform::Identity()) && !roots[0].color) {
        product.body = data.products[roots[0].product].body;
        product.children = data.products[roots[0].product].children;
        for (Warning& warning : data.warnings)
            if (std::ranges::count(warning.products, roots[0].product) > 0)
                warning.products.push_back(index);
    }
}

} // namespace

ExternalFiles takeExternalFiles(STEPCAFControl_Reader& reader)
{
    const Handle(Interface_InterfaceModel) model = reader.Reader().Model();
    const auto applied = entitiesOf<StepAP214_AppliedDocumentReference>(model);
    const auto associated = entitiesOf<StepBasic_ProductDefinitionWithAssociatedDocuments>(model);
    ExternalFiles files;
    if (applied.empty() && associated.empty())
        return files;
    STEPConstruct_ExternRefs references(reader.Reader().WS());
    references.LoadExternRefs();
    for (int index = 1; index <= references.NbExternRefs(); ++index)
        if (const QString name = QString::fromUtf8(references.FileName(index)); !name.isEmpty())
            files.try_emplace(references.ProdDef(index).get(), name);

    for (const auto& reference : applied)
        model->ReplaceEntity(model->Number(reference), new StepBasic_Document);
    for (const auto& definition : associated)
        definition->SetDocIds({});
    return files;
}

void fillFromExternalFiles(AssemblyData& data, const std::map<std::uint32_t, QString>& references,
                           const SourceFile& file, const Reading& reading)
{
    std::map<QString, std::vector<std::uint32_t>> productsByFile;
    for (const auto& [product, name] : references)
        productsByFile[name].push_back(product);
    QStringList absent;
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
        for (Warning& warning : other->warnings)
            warning.text = QStringLiteral("In %1: %2").arg(name, warning.text);
        const std::vector<Occurrence> roots = data.adopt(std::move(*other));
        for (const std::uint32_t product : products)
            fillProduct(data, product, roots);
    }
    if (!absent.empty())
        data.warnings.insert(
            data.warnings.begin(),
            {Text::tr("It refers to files that are not beside it: %1.").arg(absent.join(QStringLiteral(", "))),
             emptyProducts});
}

} // namespace scriber
