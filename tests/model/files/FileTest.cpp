#include "model/document/Failures.h"
#include "model/document/Placement.h"
#include "model/edits/Arranging.h"
#include "model/edits/Copying.h"
#include "model/files/NativeFile.h"
#include "model/files/NativeFormat.h"
#include "model/files/Recovery.h"
#include "model/inspect/PinReading.h"
#include "model/workspace/SceneFacts.h"
#include "tests/support/Modeller.h"
#include "tests/support/Programs.h"
#include "tests/support/StepFiles.h"
#include "tests/support/TestEditor.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QProcess>
#include <QSignalSpy>

#include <csignal>
#include <random>

#include <sys/resource.h>

using namespace scriber;
using namespace std::chrono_literals;

namespace {

bool areEqual(const Feature& a, const Feature& b)
{
    const auto sameFace = [](const Face& x, const Face& y) {
        return std::tie(x.name, x.firstTriangle, x.color, x.aliases) ==
               std::tie(y.name, y.firstTriangle, y.color, y.aliases);
    };
    const auto contentOfBody = [](const Body& body) {
        return std::tie(body.shape().brep, body.shape().color, body.shape().segments, body.shape().normals,
                        body.mesh().vertices(), body.mesh().triangles());
    };
    const auto fieldsOf = [](const Feature& it) {
        return std::tie(it.id, it.kind, it.params, it.name, it.tag, it.faces, it.isSuppressed, it.hasFailed, it.message,
                        it.frame.matrix());
    };
    return fieldsOf(a) == fieldsOf(b) && contentOfBody(*a.result) == contentOfBody(*b.result) &&
           std::ranges::equal(a.result->faces(), b.result->faces(), sameFace);
}

/// By the model's own values, and not by what a save would write.
bool areSame(const Document& a, const Document& b)
{
    return a.object({}).highlight == b.object({}).highlight && allObjects(a) == allObjects(b) &&
           std::ranges::all_of(allObjects(a), [&](ObjectId id) {
               const Object& x = a.object(id);
               const Object& y = b.object(id);
               return x == y &&
                      std::tie(x.parent, x.serial, x.definition) == std::tie(y.parent, y.serial, y.definition) &&
                      (x.isGroup() ||
                       std::ranges::equal(a.definitionOf(x).features, b.definitionOf(y).features, areEqual));
           });
}

Result<OpenReport> open(TestEditor& editor, const QString& path)
{
    return await<OpenReport>([&](const Done<OpenReport>& done) { editor.open(path, done); });
}

Result<> save(TestEditor& editor, const QString& path)
{
    return await([&](const Done<>& done) { saveFile(editor.workspace, path, editor.view.saved(), done); });
}

void editAtRandom(TestEditor& editor, std::mt19937& random)
{
    const std::vector<ObjectId> ids = allObjects(editor.document());
    const auto choice = ids.size() < 3 ? 0 : random() % 12;
    const auto any = [&] { return ids[random() % ids.size()]; };
    const auto number = [&] { return 1 + double(random() % 9000) / 97; };
    const auto mayFail = [&](const PropertyChanges& changes) {
        std::ignore = await([&](const Done<>& done) { setProperties(editor.workspace, {any()}, changes, done); });
    };
    const auto model = [&](const char* kind, const QJsonObject& params) {
        const Result<Reshape> reshape =
            addingFeature(editor.document(), kind, {{any(), Element::face("-z")}}, params, FeatureId::create());
        std::ignore = await([&](const Done<>& done) { commitReshape(editor.workspace, reshape, done); });
    };
    const std::array<std::function<void()>, 12> edits{
        [&] { editor.create("cone", {{"height", number()}}); },
        [&] { mayFail({.position = Vec3(number(), 1e9, -3), .rotation = Vec3(number(), 7, 200)}); },
        [&] {
            mayFail({.name = "<a>\"é\n",
                     .visible = random() % 2 == 0,
                     .color = Color{std::uint32_t(random() % 0xffffff)},
                     .opacity = number() / 100});
        },
        [&] {
            editor.set(random() % 2 ? any() : ObjectId(),
                       {.highlight = {.style = HighlightStyle(random() % 4), .outlineWidth = 2.5}});
        },
        [&] { mayFail({.size = Vec3::Constant(number())}); },
        [&] { std::ignore = createGroup(editor.workspace, {any(), any()}, {}); },
        [&] { std::ignore = reparentObjects(editor.workspace, {any()}, any()); },
        [&] { std::ignore = duplicateObjects(editor.workspace, {ids.back()}); },
        [&] {
            std::ignore =
                createPattern(editor.workspace, any(),
                              {{"count", 3}, {random() % 2 ? "step" : "center", QJsonArray{number(), 0, 1}}}, {});
        },
        [&] { model("hole", {{"diameter", number() / 20}, {"depth", "1 mm"}}); },
        [&] { model("extrude", {{"distance", number() / 10}}); },
        [&] { removeObjects(editor.workspace, {ids.back()}); }};
    edits[choice]();
}

} // namespace

class FileTest : public QObject {
    Q_OBJECT

private:
    Scratch scratch_;
    QString fixture_ = QCoreApplication::applicationDirPath() + "/fixtures/version-1.scriber";

private slots:
    void randomEditsSurviveUndoRedoSavingAndOpening()
    {
        TestEditor editor;
        TestEditor reader;
        const QString step = scratch_.write("colours.step", coloredStep());
        QVERIFY(await<OpenReport>([&](const Done<OpenReport>& done) { editor.insert(step, done); }));
        QFile::remove(step);
        std::mt19937 random(4);
        for (int round = 0; round < 70; ++round) {
            const Document before = editor.document();
            const auto revision = editor.workspace.revision();
            editAtRandom(editor, random);
            const Document after = editor.document();
            QVERIFY(editor.workspace.revision() <= revision + 1);
            if (editor.workspace.revision() != revision) {
                QVERIFY(editor.workspace.isModified());
                editor.workspace.undo();
                QVERIFY(areSame(editor.document(), before));
                editor.workspace.redo();
            }
            QCoreApplication::processEvents(); // The view follows a part that has grown.
            QVERIFY(save(editor, scratch_.filePath("a #1 é.scriber")));
            QVERIFY(!editor.workspace.isModified());
            QVERIFY(open(reader, scratch_.filePath("a #1 é.scriber")));
            QVERIFY(areSame(reader.document(), after));
            QCOMPARE(reader.view.camera(), editor.view.camera());
        }
    }

    void version1Opens()
    {
        TestEditor editor;
        QVERIFY(open(editor, fixture_));
        const Document& document = editor.document();
        const Object& plate = document.object(document.parts().at(0));
        QCOMPARE(plate.name, "Träger \"7\"\n支架");
        QCOMPARE(document.object(plate.parent).name, "Frame");
        QCOMPARE(plate.color->text(), "#336699");
        QCOMPARE(plate.opacity, 0.5);
        QVERIFY(plate.highlight ==
                (Highlight{.style = HighlightStyle::Outline, .outlineColor = Color{0x00ff00}, .outlineWidth = 5}));
        CHECK_NEAR(editor.measure(plate.id).volume, 8000, 1e-6);
        CHECK_NEAR(factsOf(editor.workspace.scene(), {plate.id, Element::face("+x")})->centroid, Vec3(5, 26, 7), 1e-9);
        const Scene& scene = editor.workspace.scene();
        CHECK_NEAR(Vec3(scene.parts()[*scene.slotOf({document.parts().at(1), {}, 1})].world.translation()),
                   Vec3(0, 30, 0), 1e-9);
        CHECK_NEAR(sizeOf(document, document.parts().at(2)), Vec3(20, 10, 0), 0);
        QCOMPARE(scene.visibleSlots().size(), 5U);
        QCOMPARE(editor.view.camera().lens().orthoHeight, 120.0);
    }

    void version2OpensAndRegenerates()
    {
        Modeller m;
        QVERIFY(open(m, QString(fixture_).replace("version-1", "version-2")));
        m.part = m.document().parts().at(0);
        const auto volumeFor = [](double wall) {
            return 2 * wall * (50 * 30 - std::numbers::pi * wall * wall / 4 - 4 * (wall - 3)) - 120;
        };
        CHECK_NEAR(m.volume(), volumeFor(5), 1e-3);
        const std::vector<Feature> features = m.definition().features;
        QCOMPARE(features.size(), 8U);
        QCOMPARE(features[2].name, "Bore");
        QVERIFY(features[5].isSuppressed && features[6].hasFailed && features[7].isRolledBack);

        QVERIFY(m.commit(settingParameter("wall", "6")));
        CHECK_NEAR(m.volume(), volumeFor(6), 1e-3);
        CHECK_NEAR(m.face("hole1.wall").centroid, Vec3(11, 0, 0), 1e-6);
    }

    void version3KeepsSetsClipsAndDensities()
    {
        TestEditor editor;
        QVERIFY(open(editor, QString(fixture_).replace("version-1", "version-3")));
        for (int round = 0; round < 2; ++round) {
            const Document& document = editor.document();
            const ObjectId plate = document.parts().at(0);
            QCOMPARE(document.object(plate).density, 2.7);
            QCOMPARE(document.sets(), (std::vector<NamedSet>{{"Top", {}, {{plate, Element::face("+z")}}},
                                                             {"Lids", "parts where name = 'lid*'"}}));
            QCOMPARE(document.clips().at(0).name, "Open");
            CHECK_NEAR(document.clips()[0].shifts.at(plate), Vec3(0, 0, -7), 1e-12);
            QVERIFY(save(editor, scratch_.filePath("again.scriber")) &&
                    open(editor, scratch_.filePath("again.scriber")));
        }
    }

    void version4KeepsAMeshsFaces()
    {
        TestEditor editor;
        QVERIFY(open(editor, QString(fixture_).replace("version-1", "version-4")));
        editor.click({1, 0, 1});
        QCOMPARE(editor.selected(), "corner/sides");
        CHECK_NEAR(editor.measure(editor.document().parts().at(0)).volume, 36, 1e-12);
    }

    void anExpressionOfVersion4KeepsItsValue()
    {
        ZipEntries entries = unzipped(contentOf(QString(fixture_).replace("version-1", "version-2"))).value();
        entries[indexEntry].replace(R"("wall": "0.5 cm")", R"("wall": "20 / 8 / 2 mm")");
        Modeller m;
        const Result<OpenReport> report = open(m, scratch_.write("old.scriber", zipped(entries).value()));
        QVERIFY(report.value().warnings.at(0).contains("20 / 8 / 2 mm"));
        CHECK_NEAR(evaluate("wall", m.document().parameters(), Quantity::Length).value(), 5, 0);
    }

    void version5KeepsWhatFollowsAndWhatStays()
    {
        Modeller m;
        QVERIFY(open(m, QString(fixture_).replace("version-1", "version-5")));
        QVERIFY(save(m, scratch_.filePath("again.scriber")) && open(m, scratch_.filePath("again.scriber")));
        const std::vector<ObjectId> parts = m.document().parts();
        QCOMPARE(m.document().object(parts.at(0)).pattern->instances(), (std::vector{0, 2}));
        QVERIFY(m.commit(settingParameter("a", "8")));
        m.part = parts.at(0);
        CHECK_NEAR(m.volume(), 4000 - 160 * std::numbers::pi, 1e-6);
        m.part = parts.at(1);
        CHECK_NEAR(m.face("subtract1.tool1(wall)").centroid, Vec3(60, 80, 10), 1e-6);
        CHECK_NEAR(m.face("hole1.wall").centroid, Vec3(53, 87, 10), 1e-6);
    }

    void version6KeepsItsSection()
    {
        TestEditor editor;
        QVERIFY(open(editor, QString(fixture_).replace("version-1", "version-6")));
        const Section section = editor.view.section().value();
        CHECK_NEAR(section.point, Vec3(1, 2, 3), 0);
        CHECK_NEAR(section.normal, Vec3(0, -0.6, 0.8), 1e-15);
        CHECK_NEAR(editor.measure(editor.document().parts().at(0)).volume, 24'000, 1e-6);

        const QString converted = scratch_.filePath("converted.scriber");
        QCOMPARE(runScriber({"convert", editor.workspace.origin().path, converted}).code, 0);
        QVERIFY(readNativeFile(converted).value().view->section == section);
        const QString script = scratch_.write("reopen.js", "doc.open(args[0]); print(view.section.point.join());"
                                                           "view.section = null; doc.save(args[0]);");
        QCOMPARE(runScriber({"run", script, converted}).out, "1,2,3\n");
        QVERIFY(!readNativeFile(converted).value().view->section);
    }

    void version7KeepsItsPicksPinsAndDirectEdits()
    {
        using std::numbers::pi;
        Modeller m;
        QVERIFY(open(m, QString(fixture_).replace("version-1", "version-7")));
        const std::vector<ObjectId> parts = m.document().parts();
        const ObjectId plate = parts.at(0);
        const auto pinned = [&](std::size_t index) {
            const Pin pin = m.document().pins().at(index);
            return await<Dimension>([&](const auto& done) { readPin(m.workspace, pin, done); });
        };
        for (const double width : {40.0, 44.0}) {
            if (width != 40)
                QVERIFY(m.commit(settingParameter("width", QString::number(width))));
            m.part = plate;
            const double gapToLid = width / 4 - 6;
            CHECK_NEAR(m.volume(), 300 * width - pi * (40 + 1.65 * 1.65 * 10 + 2 * 3) - 60 + 16 * gapToLid, 1e-6);
            const double post = 1.25 * width - 60;
            CHECK_NEAR(m.face("hole1.wall").centroid, Vec3(width / 2 - 8, 9, 0), 1e-6);
            CHECK_NEAR(m.face("hole2.wall").centroid, Vec3(post, -8, 0), 1e-6);
            QVERIFY(!m.faceCentredAt({-15, 10, 2}).isEmpty() && !m.faceCentredAt({-5, 10, 2}).isEmpty());

            m.part = parts.at(3);
            const double section = 360 - 9 * (1 - pi / 4) - 1 - 2 * std::tan(radians(30));
            CHECK_NEAR(m.volume(), section * width - 48 * pi, 1e-6);
            CHECK_NEAR(m.face("hole1.wall").centroid, Vec3(-2, 105, 1), 1e-6);
            m.part = parts.at(4);
            CHECK_NEAR(m.volume(), 300 * width - 1500 * std::tan(radians(5)), 1e-6);

            const std::vector<Item> rim = m.document().sets().at(0).items;
            QVERIFY(rim.size() == 2 && rim[0].isEdge() && m.document().has(rim[0]));
            CHECK_NEAR(pointOfVertex(m.workspace.scene(), rim[1]), Vec3(width / 2, 15, -5), 1e-9);
            CHECK_NEAR(pinned(0).value().value, width, 1e-6);
            CHECK_NEAR(pinned(1).value().value, width / 2 - 8 - post, 1e-6);
            CHECK_NEAR(pinned(2).value().value, 12, 1e-6);
            CHECK_FAILS(pinned(3), "is gone");
            QVERIFY(save(m, scratch_.filePath("again.scriber")) && open(m, scratch_.filePath("again.scriber")));
        }
    }

    void version8KeepsItsSketchesAndWhatIsBuiltOnThem()
    {
        using std::numbers::pi;
        Modeller m;
        QVERIFY(open(m, QString(fixture_).replace("version-1", "version-8")));
        const std::vector<ObjectId> parts = m.document().parts();
        for (const double width : {40.0, 52.0}) {
            if (width != 40)
                QVERIFY(m.commit(settingParameter("width", QString::number(width))));
            const std::array volumes{300 * width - 2 * 90 * pi - 2 * 4 * 4 * pi - (4 - pi) * 30, 5 * 16 * pi, 750 * pi,
                                     4 * pi * (30 + 5 * pi), 700 * (0.3 * width) / 3};
            QCOMPARE(parts.size(), volumes.size());
            for (std::size_t index = 0; index < parts.size(); ++index) {
                m.part = parts[index];
                CHECK_NEAR(m.volume(), volumes[index], 1e-4);
            }
            CHECK_NEAR(positionOf(m.document(), parts[1]), Vec3(width / 4, 15, 12.5), 1e-6);
            QVERIFY(failuresIn(m.document(), parts).empty());
            QVERIFY(save(m, scratch_.filePath("again.scriber")) && open(m, scratch_.filePath("again.scriber")));
        }
    }

    void version9BringsBackTheBodiesThatItOmits()
    {
        using std::numbers::pi;
        Modeller m;
        QVERIFY(open(m, QString(fixture_).replace("version-1", "version-9")));
        m.part = m.document().parts().at(0);
        const Feature second = m.definition().features.at(2);
        QVERIFY(second.result->isOmitted());
        CHECK_NEAR(m.volume(), 10 * (6000 - 15 * pi) + 75 * pi - 160, 1e-5);
        QCOMPARE(labelOfFace(m.definition(), "pocket1.+x"), "Side 1 of Pocket 1");
        QVERIFY(m.commit(settingParameter("thickness", "6")));
        CHECK_NEAR(m.volume(), 6 * (6000 - 15 * pi) + 75 * pi - 160, 1e-5);
        QVERIFY(m.commit(rollingBackTo(m.document(), second.id)));
        CHECK_NEAR(m.volume(), 6 * (6000 - 8 * pi), 1e-5);
    }

    void aHistoryOfVersion8OmitsItsBodiesOnceItIsEdited()
    {
        using std::numbers::pi;
        Modeller m;
        QVERIFY(open(m, QString(fixture_).replace("version-1", "holes-of-version-8")));
        m.part = m.document().parts().at(0);
        const auto omitted = [&] {
            return std::ranges::count_if(m.definition().features, &Body::isOmitted, &Feature::result);
        };
        QCOMPARE(omitted(), 0);
        QVERIFY(m.apply("hole", {"+z"}, {{"diameter", 2}, {"offset", List{30, 20}}}));
        QVERIFY(save(m, scratch_.filePath("again.scriber")) && open(m, scratch_.filePath("again.scriber")));
        QCOMPARE(omitted(), 7);
        CHECK_NEAR(m.volume(), 10 * (6000 - 16 * pi) + 75 * pi - 160, 1e-5);
    }

    void anExpressionPastItsLimitFailsOnlyItsFeature()
    {
        ZipEntries entries = unzipped(contentOf(QString(fixture_).replace("version-1", "version-9"))).value();
        entries[indexEntry].replace("\"10\"", "\"" + QByteArray(200, '(') + "\"");
        Modeller m;
        const OpenedFile opened = documentFrom(entries).value();
        QVERIFY(opened.warnings.join(' ').contains("at most 100 deep"));
        m.workspace.reset(opened.document);
        m.part = m.document().parts().at(0);
        CHECK_NEAR(m.definition().body()->bounds().sizes(), Vec3(100, 60, 13), 1e-6);
        QVERIFY(m.commit(settingParameter("thickness", "6")));
        QVERIFY(failuresIn(m.document(), {m.part}).empty());
        CHECK_NEAR(m.definition().body()->bounds().sizes(), Vec3(100, 60, 9), 1e-6);
    }

    void aDamagedSketchIsRefusedByCause()
    {
        TestEditor editor;
        const ZipEntries whole = unzipped(contentOf(QString(fixture_).replace("version-1", "version-8"))).value();
        const std::vector<std::array<QByteArray, 3>> cases{{R"("guide":)", R"("guard":)", "a sketch"},
                                                           {R"("circle":)", R"("arc":)", "a sketch"},
                                                           {R"("of":)", R"("on":)", "a sketch"},
                                                           {R"("mode": "new")", R"("mode": "add")", "a feature"}};
        for (const auto& [from, to, words] : cases) {
            ZipEntries entries = whole;
            entries[indexEntry].replace(from, to);
            CHECK_FAILS(open(editor, scratch_.write("bad.scriber", zipped(entries).value())), QString(words));
        }
    }

    void everyFixtureRebuildsToTheSolidsThatItSaved_data()
    {
        QTest::addColumn<QString>("name");
        for (const char* name : {"version-2", "version-5", "version-7", "version-8", "version-9", "saved-by-occt-7.6"})
            QTest::newRow(name) << name;
    }

    void everyFixtureRebuildsToTheSolidsThatItSaved()
    {
        QFETCH(const QString, name);
        Modeller m;
        QVERIFY(open(m, QString(fixture_).replace("version-1", name)));
        const auto contentOfPart = [&] {
            std::map<QString, FaceFacts> faces;
            for (const QString& face : m.faceNames())
                faces[face] = m.face(face);
            QList<bool> failures;
            for (const Feature& feature : m.definition().features)
                failures.append(feature.hasFailed);
            return std::pair(faces, failures);
        };
        for (const ObjectId part : m.document().parts()) {
            m.part = part;
            if (m.definition().features.size() < 2)
                continue;
            const BodyPtr saved = m.definition().body();
            const auto [savedFaces, savedFailures] = contentOfPart();
            const FeatureId second = m.definition().features[1].id;
            for (const bool isSuppressed : {true, false})
                QVERIFY(m.commit(suppressingFeature(m.document(), second, isSuppressed)));
            QVERIFY(m.definition().body() != saved);
            const auto [faces, failures] = contentOfPart();
            QCOMPARE(failures, savedFailures);
            QCOMPARE(faces.size(), savedFaces.size());
            for (const auto& [face, facts] : savedFaces) {
                QVERIFY2(faces.contains(face), qPrintable(face));
                CHECK_NEAR(faces.at(face).area, facts.area, 1e-4);
                CHECK_NEAR(faces.at(face).centroid, facts.centroid, 1e-4);
            }
        }
    }

    void aDamagedPinOrPickIsRefusedByCause()
    {
        TestEditor editor;
        const ZipEntries whole = unzipped(contentOf(QString(fixture_).replace("version-1", "version-7"))).value();
        const std::vector<std::array<QByteArray, 3>> cases{
            {R"("figure": "centerDeltaX")", R"("figure": "girth")", "a pinned measurement"},
            {R"("figure": "centerDeltaX")", R"("figure": "length")", "a pinned measurement"},
            {R"("figure": "thickness")", R"("figure": "area")", "a pinned measurement"},
            {R"("name": "Pitch")", R"("name": "Width")", "a pinned measurement"},
            {R"("pick": 2)", R"("pick": 9)", "a feature"},
            {R"("kind": "edge")", R"("kind": "vertex")", "a feature"}};
        for (const auto& [from, to, words] : cases) {
            ZipEntries entries = whole;
            entries[indexEntry].replace(from, to);
            CHECK_FAILS(open(editor, scratch_.write("bad.scriber", zipped(entries).value())), QString(words));
        }
    }

    void aSectionBelongsToItsDocument()
    {
        TestEditor editor;
        const QString cut = QString(fixture_).replace("version-1", "version-6");
        for (const QString& other : {fixture_, scratch_.write("cube.step", cubeStep())}) {
            QVERIFY(open(editor, cut) && editor.view.section());
            QVERIFY(open(editor, other) && !editor.view.section());
        }
        QVERIFY(await<OpenReport>([&](const Done<OpenReport>& done) { editor.insert(cut, done); }));
        QVERIFY(!editor.view.section());
    }

    void aDamagedSectionIsRefusedByCause()
    {
        TestEditor editor;
        ZipEntries entries = unzipped(contentOf(QString(fixture_).replace("version-1", "version-6"))).value();
        QJsonObject index = QJsonDocument::fromJson(entries[indexEntry]).object();
        const auto sectionOf = [](const QJsonValue& point, const QJsonValue& normal) {
            return QJsonObject{{"point", point}, {"normal", normal}};
        };
        const std::vector<std::pair<QJsonValue, QString>> cases{
            {"across", "the section's point"},
            {sectionOf(List{1, 2}, List{0, 0, 1}), "the section's point"},
            {sectionOf(List{1, 2, 3}, List{0, "up", 1}), "the section's normal"},
            {sectionOf(List{1, 2, 3}, List{0, 0, 0}), "the section's normal"},
            {sectionOf(List{1, 2, 3}, List{0, 0, 1e300}), "the section's normal"}};
        for (const auto& [section, words] : cases) {
            index["section"] = section;
            entries[indexEntry] = QJsonDocument(index).toJson();
            CHECK_FAILS(open(editor, scratch_.write("bad.scriber", zipped(entries).value())), words);
        }
    }

    void anEditPastTheLimitsOfOpeningIsRefused()
    {
        TestEditor editor;
        ObjectId top = editor.triangle("Deep");
        for (int level = 1; level < 1000; ++level)
            top = createGroup(editor.workspace, {top}, {}).value();
        CHECK_FAILS(createGroup(editor.workspace, {top}, {}), "1,000 deep");
        CHECK_FAILS(reparentObjects(editor.workspace, {top}, createGroup(editor.workspace, {}, {}).value()),
                    "1,000 deep");
        QVERIFY(save(editor, scratch_.filePath("deep.scriber")) && open(editor, scratch_.filePath("deep.scriber")));
        QCOMPARE(editor.document().objectCount(), 1001U);
    }

    void damageIsRefusedByCause()
    {
        TestEditor editor;
        const QByteArray whole = contentOf(fixture_);
        const auto altered = [&](const QString& entry, const QByteArray& from, const QByteArray& to) {
            ZipEntries entries = unzipped(whole).value();
            entries[entry] = from.isEmpty() ? entries[entry].left(40) : QByteArray(entries[entry]).replace(from, to);
            return zipped(entries).value();
        };
        const std::vector<std::pair<QByteArray, QString>> cases{
            {{}, "empty"},
            {whole.left(whole.size() / 2), "cut off"},
            {QByteArray(whole).replace(200, 4, "oops"), "corrupt"},
            {altered(indexEntry, "\"version\": 1", "\"version\": 10"),
             "version 10 by a newer Scriber, and this one reads up to version 9"},
            {altered(indexEntry, {}, {}), "error at byte"},
            {altered(indexEntry, "\"body\": 1", "\"body\": 99"), "a feature's body"},
            {altered("shapes/0.mesh", {}, {}), "a mesh"}};
        for (const auto& [bytes, words] : cases)
            CHECK_FAILS(open(editor, scratch_.write("bad.scriber", bytes)), words);
        QCOMPARE(editor.workspace.revision(), 0U);
    }

    void aFailedSaveLeavesTheOldFileAndTheDocumentUnsaved()
    {
        TestEditor editor;
        const QString path = scratch_.write("full.scriber", contentOf(fixture_));
        editor.create("torus", {});
        // A limit on the size of files stands in for a full disk.
        std::signal(SIGXFSZ, SIG_IGN);
        rlimit usual{};
        getrlimit(RLIMIT_FSIZE, &usual);
        const rlimit tight{1000, usual.rlim_max};
        setrlimit(RLIMIT_FSIZE, &tight);
        const Result<> full = save(editor, path);
        setrlimit(RLIMIT_FSIZE, &usual);
        CHECK_FAILS(full, "Cannot save " + path);
        QCOMPARE(contentOf(path), contentOf(fixture_));
        CHECK_FAILS(save(editor, scratch_.filePath("absent/a.scriber")), "absent/a.scriber");
        CHECK_FAILS(save(editor, scratch_.write("part.step", cubeStep())), "another kind");
        QVERIFY(editor.workspace.isModified());
    }

    void aKillDuringSavesLeavesAWholeFile()
    {
        const QString path = scratch_.filePath("killed.scriber");
        const QString script =
            scratch_.write("save.js", "const id = doc.create('torus'); doc.save(args[0]); print('saved');"
                                      "for (let i = 0;; ++i) { doc.set(id, {name: 'n' + i}); doc.save(args[0]); }");
        for (int delay = 0; delay < 40; delay += 3) {
            QProcess scriber;
            scriber.start(QCoreApplication::applicationDirPath() + "/../scriber", {"run", script, path});
            QVERIFY(scriber.waitForReadyRead());
            QThread::msleep(delay);
            scriber.kill();
            scriber.waitForFinished();
            QCOMPARE(readNativeFile(path).value().document.objectCount(), 1U);
        }
    }

    void aChangeOnDiskIsNoticed()
    {
        TestEditor editor;
        QVERIFY(save(editor, scratch_.filePath("shared.scriber")));
        QVERIFY(!editor.workspace.origin().hasChangedOnDisk());
        scratch_.write("shared.scriber", contentOf(fixture_));
        QVERIFY(editor.workspace.origin().hasChangedOnDisk());
    }

    void abandonedWorkIsOfferedToOneCopyOnly()
    {
        const auto recoveryFor = [&](TestEditor& editor, const char* folder) {
            return std::make_unique<Recovery>(
                editor.workspace, [&editor] { return editor.view.saved(); }, scratch_.filePath(folder), 1ms);
        };
        TestEditor first;
        TestEditor second;
        auto running = recoveryFor(first, "live");
        first.row();
        first.view.setSection(Section{{1, 2, 3}, Vec3::UnitX()});
        QVERIFY(QSignalSpy(running.get(), &Recovery::saved).wait());
        QVERIFY(!recoveryFor(second, "live")->offered());

        // What a crash leaves: the copy, with no living owner.
        const QDir live(scratch_.filePath("live"));
        QVERIFY(live.mkpath("../crashed"));
        for (const QString& name : live.entryList({"*.scriber", "*.json"}))
            QVERIFY(QFile::copy(live.filePath(name), live.filePath("../crashed/" + name)));
        running.reset();
        QVERIFY(live.isEmpty());

        const auto restarted = recoveryFor(second, "crashed");
        QVERIFY(restarted->offered());
        QVERIFY(!recoveryFor(first, "crashed")->offered());
        QVERIFY(
            await<OpenReport>([&](const Done<OpenReport>& done) { restarted->recover(second.showingOpened(done)); }));
        QVERIFY(second.view.section() == first.view.section());
        QVERIFY(areSame(second.document(), first.document()) && second.workspace.isModified());
    }
};

SCRIBER_TEST(FileTest, QCoreApplication)
#include "FileTest.moc"
