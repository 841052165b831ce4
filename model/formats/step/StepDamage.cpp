#include "model/formats/step/StepDamage.h"

#include "model/formats/Codecs.h"
#include "model/formats/step/StepSpace.h"

#include <set>

namespace scriber {
namespace {

struct DamageReport {
    const StepRecords& records;
    const StepAssembly& assembly;
    std::vector<Warning> warnings;

    /// Lists the records by their numbers, since solids and faces seldom have names.
    void add(const QString& sentence, const std::vector<StepId>& lost)
    {
        if (lost.empty())
            return;
        QStringList numbers;
        for (const StepId id : lost)
            numbers.append(QStringLiteral("#%1").arg(id));
        warnings.push_back({sentence.arg(listOfSome(numbers, 6)), productsWith({lost.begin(), lost.end()})});
    }

    template <class IsLost>
    void addEach(const QString& sentence, std::initializer_list<QByteArrayView> types, IsLost isLost)
    {
        std::vector<StepId> lost;
        for (const StepValue& record : records.ofType(types))
            if (isLost(record))
                lost.push_back(record.id());
        add(sentence, lost);
    }

    /// The products whose bodies are or contain one of these records.
    [[nodiscard]] std::vector<std::uint32_t> productsWith(const QSet<StepId>& wanted) const
    {
        std::set<std::uint32_t> found;
        const auto isWanted = [&](const StepValue& record) { return wanted.contains(record.id()); };
        for (const auto& [item, products] : assembly.productsOfItem)
            if (std::ranges::any_of(records.closureOf({records.find(item)}), isWanted))
                found.insert(products.begin(), products.end());
        return {found.begin(), found.end()};
    }
};

} // namespace

std::vector<Warning> damageReportOf(const StepRecords& records, const StepStructure& structure,
                                    const StepForecast& forecast, const StepAssembly& assembly)
{
    DamageReport report{records, assembly};
    const auto found = [&forecast](StepFinding::Kind kind) {
        return [&forecast, kind](const StepValue& record) { return forecast.find(kind, record.id()) != nullptr; };
    };
    const std::initializer_list<QByteArrayView> solids{"MANIFOLD_SOLID_BREP", "BREP_WITH_VOIDS", "FACETED_BREP"};
    const std::initializer_list<QByteArrayView> faces{"ADVANCED_FACE", "FACE_SURFACE"};
    report.add(Text::tr("Parts whose placements are damaged are left out: %1."), structure.damagedPlacements);
    report.addEach(Text::tr("Solids that are damaged, or that no part places, are left out: %1."), solids,
                   [&](const StepValue& solid) {
                       return !found(StepFinding::Stopped)(solid) &&
                              (!assembly.productsOfItem.contains(solid.id()) || forecast.yieldOf(solid) < Yield::Faces);
                   });
    report.addEach(Text::tr("Solids that do not close were read as surfaces: %1."), solids,
                   [&](const StepValue& solid) { return forecast.yieldOf(solid) == Yield::Faces; });
    report.addEach(Text::tr("Faces that cannot be built are left out: %1."), faces, found(StepFinding::FailedFace));
    report.addEach(Text::tr("Faces of tori may show as their holes, so check these: %1."), faces,
                   found(StepFinding::UnclearFace));
    report.addEach(Text::tr("Faces of curved triangles cannot be read, and are left out: %1."),
                   {"CUBIC_BEZIER_TRIANGULATED_FACE"}, [&](const StepValue&) { return !assembly.meshes.empty(); });

    const auto isMisspelt = found(StepFinding::Misspelt);
    report.addEach(Text::tr("Units are damaged, so check the size of its parts: %1."), {"SI_UNIT", "LENGTH_UNIT"},
                   [&](const StepValue& unit) { return !isUnitSound(unit) || isMisspelt(unit); });
    report.addEach(Text::tr("Points are damaged, so check the shape of its parts: %1."), {"CARTESIAN_POINT"},
                   isMisspelt);
    QString fault = records.firstFault();
    if (const StepFinding* unparsed = forecast.find(StepFinding::Unparsed, 0); unparsed && fault.isEmpty())
        fault = unparsed->cause;
    if (!fault.isEmpty())
        report.warnings.push_back(
            {Text::tr("The file is damaged (%1), so something may be missing or misplaced.").arg(fault)});
    return report.warnings;
}

} // namespace scriber
