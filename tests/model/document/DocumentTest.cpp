#include "model/document/Placement.h"
#include "model/document/Totals.h"
#include "tests/support/TestEditor.h"

#include <map>
#include <random>
#include <ranges>

using namespace scriber;

namespace {

struct PoorHash {
    std::size_t operator()(int key) const { return key % 17; }
};

template <class Hash>
void compareWithPlainMap()
{
    using Map = PersistentMap<int, int, Hash>;
    constexpr int keys = 4800; // Enough for leaves to split twice, and for a poor hash to overfill one.
    std::mt19937 random(5);
    std::vector<std::pair<Map, std::map<int, int>>> versions(1);
    for (int version = 0; version < 200; ++version) {
        auto [map, plain] = versions[random() % versions.size()];
        for (int change = int(random() % 640); change > 0; --change) {
            const int key = int(random() % keys);
            if (random() % 4 == 0) {
                map.erase(key);
                plain.erase(key);
            } else {
                map.set(key, plain[key] = key + keys * version);
            }
        }
        versions.emplace_back(map, plain);
    }
    for (const auto& [map, plain] : versions) {
        QCOMPARE(map.size(), plain.size());
        for (int key = 0; key < keys; ++key)
            QCOMPARE(map.find(key) ? *map.find(key) : -1, plain.contains(key) ? plain.at(key) : -1);

        auto [other, patched] = versions[random() % versions.size()];
        Map::diff(other, map, [&patched = patched](const int* from, const int* to) {
            if (to)
                patched[*to % keys] = *to;
            else
                patched.erase(*from % keys);
        });
        QCOMPARE(patched, plain);
    }
}

} // namespace

class DocumentTest : public QObject {
    Q_OBJECT

private slots:
    void anUnusedNameIsTheFirstThatTheTopLevelLacks()
    {
        std::mt19937 random(3);
        Document document;
        const ObjectId group = document.add({"Group"});
        std::vector<ObjectId> ids;
        // Enough to fill two levels of the index.
        while (ids.size() < 4200)
            ids.push_back(document.add({document.unusedName("Box")}));
        QCOMPARE(document.object(ids.back()).name, "Box 4200");
        const Document earlier = document;
        const QStringList odd{"Box", "Box 1", "Box 02", "Box 7", "Box 64", "Box  3", "Box 4097", "Box 99999999999", ""};
        for (int round = 0; round < 300; ++round) {
            ObjectId& id = ids[random() % (round % 2 == 0 ? ids.size() : 70)];
            if (round % 4 == 0) {
                document.setProperties(id, {odd[random() % odd.size()]});
            } else if (round % 4 == 1) {
                document.move(id, document.object(id).parent ? ObjectId() : group);
            } else {
                document.remove(id);
                id = document.add({document.unusedName("Box")});
            }
            QSet<QString> taken;
            for (const ObjectId each : document.children())
                taken.insert(document.object(each).name);
            QString wanted = "Box";
            for (int number = 2; taken.contains(wanted); ++number)
                wanted = QStringLiteral("Box %1").arg(number);
            QCOMPARE(document.unusedName("Box"), wanted);
            ids.push_back(document.add({wanted}));
        }
        QCOMPARE(earlier.unusedName("Box"), "Box 4201");
    }

    void everyVersionOfAMapKeepsItsOwnEntries()
    {
        compareWithPlainMap<std::hash<int>>();
        compareWithPlainMap<PoorHash>();
    }

    void oneEditInALargeDocumentTouchesAFewObjects()
    {
        Document before;
        const Definition cube = cubeDefinition(1);
        before.define(cube);
        std::vector<ObjectId> ids(20'000);
        for (ObjectId& id : ids)
            id = before.add({"Part"}, cube.id);
        Scene scene;
        scene.follow({}, before);

        Document after = before;
        after.remove(ids[5]);
        after.setProperties(ids[900], {"Moved", Transform(Eigen::Translation3d(9, 0, 0))});
        int touched = 0;
        Document::diffObjects(before, after, [&](const Object*, const Object*) { ++touched; });
        QCOMPARE(touched, 4);
        QCOMPARE(scene.follow(before, after).size(), 2U);
        QCOMPARE(&after.object(ids[77]), &before.object(ids[77]));
        QCOMPARE(before.object(ids[900]).name, "Part");
        QCOMPARE(totalsOf(after).parts, 19'999U);
    }

    void slotsGoOutInTheOrderOfCreationWhateverTheTreesOrder()
    {
        Document full;
        const Definition cube = cubeDefinition(1);
        full.define(cube);
        const std::array groups{full.add({"Left"}), full.add({"Right"})};
        std::vector<ObjectId> ids(40);
        for (std::size_t index = 0; index < ids.size(); ++index)
            ids[index] = full.add({"Part"}, cube.id, groups[index % 2]);
        Document emptied = full;
        for (const ObjectId group : groups)
            emptied.remove(group);

        Scene scene;
        for (int round = 0; round < 2; ++round) {
            scene.follow(emptied, full);
            for (std::size_t index = 0; index < ids.size(); ++index)
                QCOMPARE(scene.slotOf({ids[index]}), InstanceId(index));
            scene.follow(full, emptied);
        }
    }

    void aDefinitionGoesWithItsLastPlacement()
    {
        TestEditor editor;
        const auto [a, b, c] = editor.row();
        const DefinitionId cube = editor.document().object(a).definition;
        removeObjects(editor.workspace, {a, c});
        QCOMPARE(editor.document().children(), std::vector{b});
        QVERIFY(editor.document().findDefinition(cube));
        removeObjects(editor.workspace, {b});
        QVERIFY(!editor.document().findDefinition(cube));
        editor.workspace.undo();
        editor.workspace.undo();
        QCOMPARE(editor.document().children(), (std::vector{a, b, c}));
    }

    void theSceneFollowsRandomEditsAndUndo()
    {
        TestEditor editor;
        const Definition cube = cubeDefinition(5);
        std::mt19937 random(11);
        for (int step = 0; step < 400; ++step) {
            Document edited = editor.document();
            const std::vector<ObjectId> ids = allObjects(edited);
            const ObjectId any = ids.empty() ? ObjectId() : ids[random() % ids.size()];
            const ObjectId group = edited.object(any).isGroup() ? any : edited.object(any).parent;
            Properties properties{"Any", Transform(rotationFromAngles({double(random() % 360), 20, 30}))};
            properties.placement.translation().x() = double(random() % 50);
            properties.visible = random() % 5 != 0;
            const auto choice = random() % 10;
            if (choice < 4) {
                edited.define(cube);
                edited.add(properties, cube.id, group);
            } else if (choice < 6 || !any) {
                edited.add(properties, {}, group);
            } else if (choice < 9) {
                edited.setProperties(any, properties);
            } else {
                edited.remove(any);
            }
            editor.workspace.edit("Edit", [&](Document& next) { next = edited; });
            if (random() % 6 == 0)
                editor.workspace.undo();

            const Document& document = editor.document();
            const Scene& scene = editor.workspace.scene();
            std::map<std::uint64_t, InstanceId> shown; // By age.
            for (const ObjectId part : document.parts()) {
                bool visible = true;
                for (ObjectId id = part; id; id = document.object(id).parent)
                    visible = visible && document.object(id).visible;
                QVERIFY(scene.parts()[*scene.slotOf({part})].world.isApprox(document.worldPlacement(part)));
                QCOMPARE(scene.parts()[*scene.slotOf({part})].visible, visible);
                if (visible)
                    shown[document.object(part).serial] = *scene.slotOf({part});
            }
            const Camera wide({{0, -1e5, 0}}, {}, {100, 100});
            QVERIFY(
                std::ranges::equal(scene.query(wide.frustum({}, {99, 99}), Coverage::Enclosed, MarqueeTest::Geometry),
                                   std::views::values(shown)));
        }
    }

    void rotationTurnsAboutTheCentre()
    {
        TestEditor editor;
        const ObjectId id = editor.triangle("Mesh");
        CHECK_NEAR(positionOf(editor.document(), id), Vec3(0, -20, 0), 0);
        editor.set(id, {.rotation = Vec3(10, 20, -270)});
        CHECK_NEAR(positionOf(editor.document(), id), Vec3(0, -20, 0), 1e-12);
        CHECK_NEAR(sizeOf(editor.document(), id), Vec3(40, 0, 40), 0);
        CHECK_NEAR(anglesOf(editor.document().worldPlacement(id).linear()), Vec3(10, 20, 90), 0);
    }

    void anglesAreAboutFixedXThenYThenZ()
    {
        CHECK_NEAR(Vec3(rotationFromAngles({90, 0, 90}) * Vec3(0, 0, 1)), Vec3(1, 0, 0), 0);
        for (const Vec3& angles : {Vec3(30, 90, 40), Vec3(200, 130, 5), Vec3(0, 270, 0)})
            QVERIFY(
                rotationFromAngles(anglesOf(rotationFromAngles(angles))).isApprox(rotationFromAngles(angles), 1e-9));
    }

    void anEditThatChangesNothingIsNoStep()
    {
        TestEditor editor;
        const ObjectId a = editor.row()[0];
        const auto revision = editor.workspace.revision();
        editor.set(a, {.name = "A", .visible = true});
        CHECK_FAILS(await([&](const Done<>& done) {
                        setProperties(editor.workspace, {a}, {.position = Vec3(qQNaN(), 0, 0)}, done);
                    }),
                    "position");
        QCOMPARE(editor.workspace.revision(), revision);
    }
};

SCRIBER_TEST(DocumentTest, QCoreApplication)
#include "DocumentTest.moc"
