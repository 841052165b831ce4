#include "app/FileCommands.h"

#include "app/support/Describe.h"
#include "app/support/Json.h"
#include "app/support/Terminal.h"
#include "model/base/Await.h"
#include "model/document/ElementWords.h"
#include "model/document/Operands.h"
#include "model/edits/Deleting.h"
#include "model/edits/FeatureEdits.h"
#include "model/files/NativeFile.h"
#include "model/query/Search.h"
#include "model/workspace/Regeneration.h"
#include "model/workspace/Slots.h"
#include "ui/render/Thumbnail.h"
#include "ui/support/Format.h"
#include "ui/support/ImageFile.h"

#include <QFileInfo>

namespace scriber {
namespace {

int withFile(const ImportRequest& file, const std::function<Result<>(Session&)>& work)
{
    Session session;
    reportOnTerminal(session);
    const auto opened =
        await<OpenReport>([&](const Done<OpenReport>& done) { session.open(file.path, done, file.options); });
    const Result<> outcome = opened.and_then([&](const OpenReport&) { return work(session); });
    return outcome ? Success : fail(outcome.error());
}

Result<Found> find(Workspace& workspace, const QString& query)
{
    return await<Found>([&](const Done<Found>& done) { findItems(workspace, query, done); })
        .map_error([&](const QString& cause) { return QStringLiteral("%1: %2").arg(workspace.origin().title, cause); });
}

QString pathOf(const Document& document, const Item& item)
{
    QStringList steps;
    for (ObjectId id = item.object; id; id = document.object(id).parent)
        steps.prepend(document.object(id).name);
    if (item.instance)
        steps.append(QStringLiteral("Instance %1").arg(*item.instance + 1));
    if (!item.isWhole())
        steps.append(labelOfElement(document.definitionOf(document.object(item.object)), item.element));
    return steps.join(QStringLiteral(" > "));
}

Result<Found> findSome(Workspace& workspace, const QString& query)
{
    return find(workspace, query).and_then([&](const Found& found) -> Result<Found> {
        if (found.count == 0)
            return failure(
                QStringLiteral("%1 in %2, so nothing was written.").arg(found.summary(), workspace.origin().title));
        return found;
    });
}

/// All parts, sketches and planes but these items and what they are built from.
std::vector<ObjectId> objectsNotNeededBy(const Document& document, const std::vector<Item>& items)
{
    std::unordered_set<ObjectId> needed;
    for (std::vector<Item> open = items; !open.empty();) {
        const Object* object = document.find(open.back().object);
        open.pop_back();
        if (!object || object->isGroup() || !needed.insert(object->id).second)
            continue;
        for (const Feature& feature : document.definitionOf(*object).features)
            for (const Operand& operand : feature.operands)
                if (!operand.isElement())
                    open.push_back({operand.source.object});
    }
    std::vector<ObjectId> rest;
    document.forEachBelow({}, [&](const Object& object) {
        if (!object.isGroup() && !needed.contains(object.id))
            rest.push_back(object.id);
    });
    return rest;
}

Result<> write(Session& session, const Conversion& conversion, const std::optional<std::vector<Item>>& kept)
{
    const QString& path = conversion.target;
    ExportOptions options = conversion.options;
    options.items = kept;
    Workspace& workspace = session.workspace;
    const QString extension = u'.' + QFileInfo(path).suffix().toLower();
    if (extension != nativeExtension && extension != u".csv")
        return await([&](const Done<>& done) { session.exportTo(path, options, done); });
    if (kept)
        removeObjects(workspace, objectsNotNeededBy(workspace.document(), *kept));
    return await([&](const Done<>& done) {
        if (extension == nativeExtension)
            saveFile(workspace, path, session.view.saved(), done);
        else
            session.exportPartsList(path, done);
    });
}

Result<> filterAndWrite(Session& session, const Conversion& to)
{
    const auto& [target, options, only, without] = to;
    Workspace& workspace = session.workspace;
    if (!only && !without)
        return write(session, to, std::nullopt);
    const Result<Found> wanted = only ? findSome(workspace, *only) : Found();
    const Result<Found> unwanted = without ? findSome(workspace, *without) : Found();
    if (!wanted || !unwanted)
        return failure((wanted ? unwanted : wanted).error());

    const std::vector<InstanceId> dropped =
        slotsUnder(workspace, unwanted->subject == QuerySubject::Parts ? unwanted->items : std::vector<Item>());
    std::vector<Item> kept;
    for (const InstanceId slot : only ? slotsUnder(workspace, wanted->items) : slotsOfRealParts(workspace))
        if (!std::ranges::binary_search(dropped, slot))
            kept.push_back(workspace.scene().parts()[slot].item());
    if (kept.empty())
        return failure(QStringLiteral("No part of %1 is left, so nothing was written.").arg(workspace.origin().title));
    if (unwanted->subject == QuerySubject::Parts)
        return write(session, to, kept);
    const Result<Reshape> removal =
        addingFeature(workspace.document(), "removeFaces", unwanted->items, {}, FeatureId::create());
    return await([&](const Done<>& done) { commitReshape(workspace, removal, done); })
        .map_error([&](const QString& cause) { return QStringLiteral("%1: %2").arg(workspace.origin().title, cause); })
        .and_then([&] { return write(session, to, kept); });
}

/// Each name stands for every group and pattern that has it.
Result<PairScope> scopeIgnoring(const Workspace& workspace, const QStringList& names)
{
    PairScope scope;
    for (const QString& name : names) {
        const std::size_t before = scope.ignoredWithin.size();
        workspace.document().forEachBelow({}, [&](const Object& object) {
            if (holdsPairs(object) && object.name == name)
                scope.ignoredWithin.push_back(object.id);
        });
        if (scope.ignoredWithin.size() == before)
            return failure(
                QStringLiteral("%1 has no group or pattern called \"%2\".").arg(workspace.origin().title, name));
    }
    return scope;
}

template <class Pair, class Search, class Wording>
int printPairs(const ImportRequest& file, const QStringList& ignoredWithin, bool asJson, const QString& ifNone,
               const Search& search, const Wording& wording)
{
    return withFile(file, [&](Session& session) {
        const Document& document = session.workspace.document();
        return scopeIgnoring(session.workspace, ignoredWithin)
            .and_then([&](const PairScope& scope) {
                return await<std::vector<Pair>>([&](const auto& done) { search(session.workspace, scope, done); });
            })
            .map([&](const std::vector<Pair>& pairs) {
                QJsonArray list;
                for (const Pair& pair : pairs) {
                    list.append(toJson(document, pair));
                    if (!asJson)
                        printColumns({wording(pair), pathOf(document, pair.a), pathOf(document, pair.b)});
                }
                if (asJson)
                    printJson(QJsonDocument(list));
                else if (pairs.empty())
                    printNote(ifNone);
            });
    });
}

} // namespace

int printMatches(const ImportRequest& file, const QString& query, bool asJson)
{
    return withFile(file, [&](Session& session) {
        return find(session.workspace, query).and_then([&](const Found& found) -> Result<> {
            QJsonArray list;
            for (const Item& item : found.items) {
                if (!asJson)
                    printResult(pathOf(session.workspace.document(), item));
                else if (const Result<QJsonObject> described = describe(session.workspace, item))
                    list.append(*described);
                else
                    return failure(QStringLiteral("%1: %2").arg(file.path, described.error()));
            }
            if (asJson)
                printJson(QJsonDocument(list));
            printNote(found.summary() + u'.');
            return {};
        });
    });
}

int printClashes(const ImportRequest& file, const QStringList& ignoredWithin, bool asJson)
{
    const auto search = [](auto&... arguments) { findClashes(arguments...); };
    return printPairs<Clash>(
        file, ignoredWithin, asJson, QStringLiteral("No clashes."), search, [](const Clash& clash) {
            return clash.volume ? DisplayUnit().volume(*clash.volume) : "Undecided. " + clash.doubt;
        });
}

int printClearances(const ImportRequest& file, const QString& gap, const QStringList& ignoredWithin, bool asJson)
{
    const auto search = [&](Workspace& workspace, const PairScope& scope, const Done<std::vector<Clearance>>& done) {
        if (const Result<double> least = evaluate(gap, workspace.document().parameters(), Quantity::Length))
            findClearances(workspace, scope, *least, done);
        else
            done(failure(QStringLiteral("Cannot read the gap: %1").arg(least.error())));
    };
    return printPairs<Clearance>(file, ignoredWithin, asJson, QStringLiteral("No parts are nearer than that."), search,
                                 [](const Clearance& pair) {
                                     return pair.gap ? DisplayUnit().length(pair.gap->distance)
                                                     : "Undecided. " + pair.gap.error();
                                 });
}

int render(const ImportRequest& file, const QString& target, const Vec3& towardEye, DeviceSize size)
{
    return withFile(file, [&](const Session& session) -> Result<> {
        if (session.workspace.scene().visibleSlots().empty())
            return failure(QStringLiteral("%1 has no visible part to draw.").arg(file.path));
        if (QFileInfo(target) == QFileInfo(file.path))
            return failure(QStringLiteral("Cannot write %1: it is the file to be drawn.").arg(target));
        return writeImage(thumbnailOf(session.workspace.scene(), towardEye, size), target);
    });
}

int convert(const ImportRequest& file, const Conversion& conversion)
{
    const QString& to = conversion.target;
    if (!formatNamedBy(to) && !QStringList{"scriber", "csv"}.contains(QFileInfo(to).suffix(), Qt::CaseInsensitive))
        return fail(
            QStringLiteral("Cannot write %1: its name must end in %2, .scriber or .csv.").arg(to, usualExtensions()));
    if (QFileInfo::exists(to) && QFileInfo(file.path).canonicalFilePath() == QFileInfo(to).canonicalFilePath())
        return fail(QStringLiteral("Cannot write %1: it is the file that is being read.").arg(to));
    return withFile(file, [&](Session& session) { return filterAndWrite(session, conversion); });
}

} // namespace scriber
