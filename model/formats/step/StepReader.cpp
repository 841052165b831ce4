#include "model/formats/step/StepDamage.h"
#include "model/formats/step/StepExcerpts.h"
#include "model/formats/step/StepReferences.h"
#include "model/formats/step/StepText.h"
#include "model/formats/step/StepTree.h"

namespace scriber {
namespace {

/// `name` is for products that have none.
Result<StepAssembly> surveyOf(QByteArray text, const QString& name, std::span<const StepFinding> findings)
{
    const StepForecast forecast(std::hash<std::string_view>()({text.constData(), std::size_t(text.size())}), findings);
    const StepRecords records(std::move(text));
    return structureOf(records).map([&](const StepStructure& structure) {
        StepAssembly assembly = productTreeOf(records, structure, forecast, name);
        AssemblyData& data = assembly.structure;
        if (data.orders.empty() && assembly.meshes.empty() && assembly.externalFiles.empty() &&
            structure.damagedPlacements.empty() && !forecast.hasAny(StepFinding::Stopped))
            assembly = productTreeOf(records, looseStructureOf(records), forecast, name);
        const std::vector<Warning> damage = damageReportOf(records, structure, forecast, assembly);
        data.warnings.insert(data.warnings.begin(), damage.begin(), damage.end());
        prepareOrders(records, data);
        return assembly;
    });
}

void fillFromMeshes(AssemblyData& data, std::map<std::uint32_t, MeshTree> meshes)
{
    for (auto& [product, tree] : meshes) {
        AssemblyData mesh = assemblyOf(std::move(tree), Eigen::Matrix3d::Identity()).value_or(AssemblyData());
        if (mesh.roots.empty())
            data.warnings.push_back(
                {Text::tr("\"%1\" has no triangles that can be read.").arg(data.products[product].name), {product}});
        fillProduct(data, product, data.adopt(std::move(mesh)));
    }
}

} // namespace

Result<AssemblyData> readStep(SourceFile file, const Reading& reading)
{
    return standardStepText(std::move(file.bytes), reading.options.encoding)
        .and_then([&](QByteArray text) { return surveyOf(std::move(text), file.stem(), reading.findings); })
        .map([&](StepAssembly assembly) {
            AssemblyData data = std::move(assembly.structure);
            fillFromMeshes(data, std::move(assembly.meshes));
            fillFromExternalFiles(data, assembly.externalFiles, file, reading);
            return data;
        });
}

} // namespace scriber
