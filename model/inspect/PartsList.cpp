#include "model/inspect/PartsList.h"

#include "model/base/WholeFile.h"
#include "model/document/Totals.h"
#include "model/files/Opening.h"
#include "model/query/SameShape.h"
#include "model/shape/Transforms.h"
#include "model/workspace/Slots.h"

#include <QCollator>

#include <map>

namespace scriber {
namespace {

/// Only bodies that share a name need their shapes compared.
std::map<QString, std::vector<BodyPtr>> bodiesByName(const Document& document)
{
    std::map<QString, std::vector<BodyPtr>> bodies;
    for (const ObjectId id : document.parts()) {
        const Object& part = document.object(id);
        if (std::vector<BodyPtr>& named = bodies[part.name]; std::ranges::count(named, document.bodyOf(part)) == 0)
            named.push_back(document.bodyOf(part));
    }
    return bodies;
}

std::vector<PartsLine> linesOf(const Workspace& workspace)
{
    std::map<std::pair<QString, const Body*>, const Body*> firstOfShape;
    for (const auto& [name, bodies] : bodiesByName(workspace.document()))
        for (const BodyPtr& body : bodies)
            if (firstOfShape.try_emplace({name, body.get()}, body.get()).second && bodies.size() > 1)
                for (const Body* same : withShapeOf({body}, bodies))
                    firstOfShape.try_emplace({name, same}, body.get());

    std::vector<PartsLine> lines;
    std::map<std::tuple<QString, const Body*, double, std::optional<double>>, std::size_t> indices;
    for (const InstanceId slot : slotsOfRealParts(workspace)) {
        const ScenePart& part = workspace.scene().parts()[slot];
        const QString& name = workspace.document().object(part.object).name;
        const double scale = scaleOf(part.world);
        const double volume = part.body->facts()->volume * std::pow(scale, 3);
        const auto [entry, isNew] =
            indices.try_emplace({name, firstOfShape[{name, part.body.get()}], scale, part.density}, lines.size());
        if (isNew)
            lines.push_back({name,
                             {},
                             part.body->bounds().isEmpty() ? Vec3::Zero() : Vec3(scale * part.body->bounds().sizes()),
                             volume,
                             part.density ? std::optional(*part.density * volume / 1000) : std::nullopt});
        lines[entry->second].items.push_back(part.item());
    }
    QCollator collator{QLocale(QLocale::English)};
    collator.setNumericMode(true);
    std::ranges::stable_sort(lines, collator, &PartsLine::name);
    return lines;
}

QString csvText(QString text)
{
    const QString start = text.trimmed().left(1);
    if (text.startsWith(u'\t') || text.startsWith(u'\r') ||
        (!start.isEmpty() && QStringLiteral("=+-@").contains(start)))
        text.prepend(u'\'');
    return u'"' + text.replace(u'"', QStringLiteral("\"\"")) + u'"';
}

} // namespace

void listParts(Workspace& workspace, const Done<std::vector<PartsLine>>& done)
{
    if (workspace.isArriving()) {
        done(failure(workspace.waitingSentence(Text::tr("The parts list"))));
        return;
    }
    const auto needs = [&workspace] {
        Needs all{allBodies(workspace.document())};
        for (const auto& [name, bodies] : bodiesByName(workspace.document()))
            if (bodies.size() > 1)
                all.addBoth(bodies);
        return all;
    };
    workspace.measurer().provide(needs, [&workspace, done](const Result<>& provided) {
        done(provided.map([&] { return linesOf(workspace); }));
    });
}

QByteArray csvOf(const std::vector<PartsLine>& lines)
{
    // Without the byte order mark, Excel takes it for the system's own encoding.
    QString csv =
        QChar(QChar::ByteOrderMark) + QStringLiteral("Name,Quantity,X (mm),Y (mm),Z (mm),Volume (mm³),Mass (g)\r\n");
    const auto number = [](double value) { return QString::number(value, 'f', 3); };
    for (const PartsLine& line : lines)
        csv += QStringList{csvText(line.name),
                           QString::number(line.items.size()),
                           number(line.size.x()),
                           number(line.size.y()),
                           number(line.size.z()),
                           number(line.volume),
                           line.mass ? number(*line.mass) : QString()}
                   .join(u',') +
               "\r\n";
    return csv.toUtf8();
}

void exportPartsList(Workspace& workspace, const QString& path, const Done<>& done)
{
    listParts(workspace, [path, done = naming(Text::tr("Cannot export %1: %2"), path, done)](
                             const Result<std::vector<PartsLine>>& lines) {
        done(lines.and_then([&](const std::vector<PartsLine>& all) { return writeAtomically(path, csvOf(all)); }));
    });
}

} // namespace scriber
