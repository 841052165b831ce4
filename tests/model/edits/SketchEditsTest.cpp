#include "model/edits/SketchEdits.h"
#include "model/document/DocumentJson.h"
#include "model/edits/PartEdits.h"
#include "tests/support/Modeller.h"

using namespace scriber;
using std::numbers::pi;

class SketchEditsTest : public QObject {
    Q_OBJECT

    /// On the face of a placement of the plate that is its top where it is not turned.
    static ObjectId discOnTop(Modeller& m, ObjectId placement, double radius)
    {
        Sketch sketch;
        sketch.add(figure::circle({4, 0}, radius));
        const ObjectId id = ObjectId::create();
        if (const Result<> added = m.commit(addingSketch(toJson(Item{placement, Element::face("+z")}), sketch, id));
            !added)
            throw std::runtime_error(added.error().toStdString());
        return id;
    }

    static Result<> raise(Modeller& m, ObjectId placement, ObjectId sketch)
    {
        return m.commit(addingFeature(m.document(), "extrude", {{placement}},
                                      {{"sketch", sketch.text()}, {"distance", 3}}, FeatureId::create()));
    }

    static ObjectId placeAgain(Modeller& m, const Transform& placement)
    {
        ObjectId id;
        m.workspace.edit("Place",
                         [&](Document& document) { id = document.add({"Twin", placement}, m.definition().id); });
        return id;
    }

    static void redraw(Modeller& m, ObjectId id, const std::function<void(Sketch&)>& change)
    {
        Sketch sketch = sketchOf(m.document(), id).value();
        change(sketch);
        QVERIFY(m.workspace.edit("Draw", [&](Document& document) { return storeSketch(document, id, sketch); }));
        QTRY_VERIFY_WITH_TIMEOUT(!m.workspace.isCatchingUp(), 60'000);
    }

private slots:
    void aMirroredAndScaledPlacementGrowsWhereItsSketchIs()
    {
        Modeller m;
        const ObjectId twin =
            placeAgain(m, Transform(Eigen::Translation3d(200, 0, 0) * Eigen::Scaling(-2.0, 2.0, 2.0)));
        QVERIFY(raise(m, twin, discOnTop(m, twin, 4)));
        CHECK_NEAR(m.volume(), 12000 + 3 * 4 * pi, 1e-6);
        QVERIFY(!m.faceCentredAt({2, 0, 8}).isEmpty());
    }

    void makeUniqueGivesEachPartItsOwnSketch()
    {
        for (const bool isOfHost : {true, false}) {
            Modeller m;
            const ObjectId twin = placeAgain(m, Transform(Eigen::Translation3d(200, 0, 0)));
            const ObjectId sketch = discOnTop(m, m.part, 2);
            QVERIFY(raise(m, m.part, sketch));
            QVERIFY(makeUnique(m.workspace, {isOfHost ? m.part : twin}));
            redraw(m, sketch, [](Sketch& drawn) { drawn.figure.entities[0].radius = 5; });
            CHECK_NEAR(m.volume(), 12000 + 75 * pi, 1e-6);

            m.part = twin;
            QVERIFY(m.edit(m.firstFeature(twin), {{"size", List{40, 30, 20}}}));
            CHECK_NEAR(m.volume(), 24000 + 12 * pi, 1e-6);
            QVERIFY(!m.faceCentredAt({204, 0, 13}).isEmpty());
        }
    }

    void aStrokeThatMendsASketchLetsItCatchUp()
    {
        Modeller m;
        QVERIFY(m.commit(settingParameter("size", "2")));
        const ObjectId id = discOnTop(m, m.part, 2);
        redraw(m, id, [](Sketch& sketch) {
            sketch.constraintNotes[sketch.add(figure::Constraint{figure::ConstraintKind::Radius, {{0}}, 2})]
                .expression = "size";
        });
        QVERIFY(m.commit(settingParameter("size", "-1")));
        QVERIFY(m.edit(m.firstFeature(m.part), {{"size", List{40, 30, 20}}}));
        const auto hasFailed = [&] { return m.document().definitionOf(m.document().object(id)).features[0].hasFailed; };
        redraw(m, id, [](Sketch& sketch) { sketch.add(figure::point({1, 1})); });
        QVERIFY(hasFailed());

        redraw(m, id, [](Sketch& sketch) { sketch.remove({}, {0}); });
        QVERIFY(!hasFailed());
        CHECK_NEAR(frameOfGuide(m.document(), id).translation().z(), 10, 1e-9);
    }
};

SCRIBER_TEST(SketchEditsTest, QCoreApplication)
#include "SketchEditsTest.moc"
