#include "app/Info.h"

#include "app/support/Describe.h"
#include "app/support/Json.h"
#include "app/support/Terminal.h"
#include "model/base/Await.h"
#include "model/document/Operands.h"
#include "model/document/Totals.h"
#include "model/edits/SketchEdits.h"
#include "ui/support/Format.h"

#include <QJsonDocument>
#include <QSet>

namespace scriber {
namespace {

QStringList distinctNames(const Document& document)
{
    QStringList names;
    const std::unordered_set<ObjectId> operands = hiddenOperandsIn(document);
    document.forEachBelow({}, [&](const Object& object) {
        if (!operands.contains(object.id) && !document.isGuide(object))
            names.append(object.name);
    });
    // A mesh's faces have the names of its file's groups.
    document.forEachDefinition([&](const Definition& definition) {
        for (const Face& face : definition.body()->isMesh() ? definition.body()->faces() : std::vector<Face>())
            names.append(face.name);
    });
    names.removeDuplicates();
    return names;
}

void printAsJson(const Document& document, const OpenReport& report, const Measures& measures)
{
    const Totals totals = totalsOf(document);
    const QJsonObject json{{"unit", report.unit},
                           {"parts", qint64(totals.parts - totals.assemblyGeometry)},
                           {"assembly_bodies", qint64(totals.assemblyGeometry)},
                           {"unique_parts", qint64(totals.uniqueParts)},
                           {"solids", qint64(totals.solids)},
                           {"faces", qint64(totals.faces)},
                           {"triangles", qint64(totals.triangles)},
                           {"bbox_mm", toJson(measures.box)},
                           {"volume_mm3", measures.amounts.volume},
                           {"area_mm2", measures.amounts.area},
                           {"names", QJsonArray::fromStringList(distinctNames(document))},
                           {"warnings", QJsonArray::fromStringList(report.warnings)}};
    printJson(QJsonDocument(json));
}

void printAsText(const Document& document, const OpenReport& report, const Measures& measures)
{
    const Totals totals = totalsOf(document);
    const auto add = [](const char* label, const QString& value) {
        printResult(QString::fromLatin1(label).leftJustified(11) + value);
    };
    add("Unit", report.unit);
    add("Parts", QStringLiteral("%1 (%2 distinct)")
                     .arg(formatNumber(double(totals.parts - totals.assemblyGeometry)),
                          formatNumber(double(totals.uniqueParts))));
    if (totals.assemblyGeometry > 0)
        add("Bodies",
            QStringLiteral("%1 more, of assemblies themselves").arg(formatNumber(double(totals.assemblyGeometry))));
    add("Solids", formatNumber(double(totals.solids)));
    add("Faces", formatNumber(double(totals.faces)));
    add("Triangles", formatNumber(double(totals.triangles)));
    document.forEachBelow({}, [&](const Object& object) {
        if (isSketch(document, object.id))
            add("Sketch", QStringLiteral("%1 (%2 entities)")
                              .arg(object.name, formatNumber(double(guideOf(document, object.id)->entities.size()))));
    });
    if (!measures.box.isEmpty())
        add("Size", DisplayUnit().size(measures.box.sizes()));
    add("Volume", DisplayUnit().volume(measures.amounts.volume));
    add("Area", DisplayUnit().area(measures.amounts.area));
}

} // namespace

int printInfo(const ImportRequest& file, bool asJson)
{
    Session session;
    reportOnTerminal(session);
    const auto report =
        await<OpenReport>([&](const Done<OpenReport>& done) { session.open(file.path, done, file.options); });
    if (!report)
        return fail(report.error());
    const Result<Measures> measures = measuresOf(session.workspace, {});
    if (!measures)
        return fail(QStringLiteral("%1: %2").arg(file.path, measures.error()));
    (asJson ? printAsJson : printAsText)(session.workspace.document(), *report, *measures);
    return Success;
}

} // namespace scriber
