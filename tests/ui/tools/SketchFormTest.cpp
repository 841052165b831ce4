#include "model/document/DocumentJson.h"
#include "model/edits/SketchEdits.h"
#include "tests/ui/FormBench.h"

using namespace scriber;
using std::numbers::pi;

/// The forms of planes, and of features that are made from sketches. The plate is 40 x 30 x 10, about the origin.
class SketchFormTest : public QObject {
    Q_OBJECT

    static ObjectId drawn(FormBench& b, const QJsonValue& on, const std::vector<figure::Entity>& entities)
    {
        Sketch sketch;
        for (const figure::Entity& entity : entities)
            sketch.add(entity);
        const ObjectId id = ObjectId::create();
        if (const Result<> added = b.commit(addingSketch(on, sketch, id)); !added)
            throw std::runtime_error(added.error().toStdString());
        return id;
    }

    static QJsonValue topOf(const FormBench& b) { return toJson(Item{b.part, Element::face("+z")}); }

    static void start(FormBench& b, const QString& kind, const std::vector<Item>& items)
    {
        b.selection().apply(Combine::Replace, items);
        QVERIFY(b.form.begin(*findKind(kind), items));
        b.settle();
    }

    static void use(FormBench& b, const QString& label, const QString& text = {})
    {
        b.enter(label, text);
        b.settle();
    }

    static void clickThere(FormBench& b, const Vec3& point)
    {
        b.click(point);
        QCoreApplication::processEvents();
        b.settle();
    }

    static double volumeOfLastPart(FormBench& b) { return b.measure(b.document().parts().back()).volume; }

private slots:
    void init() { QLocale::setDefault(QLocale::c()); }

    void aSketchOnAFaceAddsOutwardCutsInwardOrStartsAPart()
    {
        FormBench b;
        const ObjectId sketch = drawn(b, topOf(b), {figure::circle({0, 0}, 6)});
        b.selection().apply(Combine::Replace, Item{sketch});
        b.press(Qt::Key_E);
        use(b, "Distance", "4");
        CHECK_NEAR(b.volume(), 12000 + 144 * pi, 1e-6);
        CHECK_NEAR((b.marks(Mark::Arrow).at(0).points.front() -
                    *b.view.camera().project(b.form.draft().site->frame * Vec3(0, 0, 4)))
                       .norm(),
                   0, 1e-6);
        use(b, "Cut");
        CHECK_NEAR(b.volume(), 12000 - 144 * pi, 1e-6);
        use(b, "New");
        b.press(Qt::Key_Return);
        CHECK_NEAR(b.volume(), 12000, 1e-6);
        CHECK_NEAR(volumeOfLastPart(b), 144 * pi, 1e-6);
        QVERIFY(!b.document().object(sketch).visible);

        const ObjectId made = b.document().parts().back();
        QVERIFY(b.form.edit({made}, b.firstFeature(made)));
        use(b, "Distance", "1");
        b.press(Qt::Key_Return);
        CHECK_NEAR(volumeOfLastPart(b), 36 * pi, 1e-6);
    }

    void regionsAreChosenByClicks()
    {
        FormBench b;
        start(b, "extrude",
              {{drawn(b, topOf(b),
                      {figure::circle({-10, 0}, 8), figure::circle({-10, 0}, 4), figure::circle({10, 0}, 5)})}});
        use(b, "Distance", "1");
        CHECK_NEAR(b.volume(), 12000 + (48 + 25) * pi, 1e-6);
        QCOMPARE(b.marks(Mark::Area).at(0).breaks.size(), 2U); // Two rims and a hole.
        clickThere(b, {-12, -2, 5});
        CHECK_NEAR(b.volume(), 12000 + 16 * pi, 1e-6);
        clickThere(b, {13, -2, 5});
        CHECK_NEAR(b.volume(), 12000 + 41 * pi, 1e-6);
        clickThere(b, {-12, -2, 5});
        CHECK_NEAR(b.volume(), 12000 + 25 * pi, 1e-6);
    }

    void anOpenOutlineIsMarkedAtItsGap()
    {
        FormBench b;
        start(b, "extrude", {{drawn(b, topOf(b), {figure::arc({0, 0}, {5, 0}, {0, -5})})}});
        QVERIFY2(b.errors().contains("open"), qPrintable(b.errors()));
        const std::vector<Vec2> marked = b.marks(Mark::Beacons).at(0).points;
        const auto isAtEnd = [&](const Vec2& pixel) {
            return (pixel - *b.view.camera().project({5, 0, 5})).norm() < 1e-6;
        };
        QVERIFY(std::ranges::any_of(marked, isAtEnd));
    }

    void revolveAsksForItsAxis()
    {
        FormBench b;
        start(b, "revolve", {{drawn(b, topOf(b), {figure::circle({10, 0}, 2), figure::line({4, -10}, {4, 10})})}});
        QVERIFY(b.form.isPicking());
        clickThere(b, {4, 6, 5});
        use(b, "New");
        b.press(Qt::Key_Return);
        CHECK_NEAR(volumeOfLastPart(b), 4 * pi * 12 * pi, 1e-6);
    }

    void sweepTellsItsProfileFromItsPath()
    {
        FormBench b;
        const ObjectId path = drawn(b, "xy", {figure::line({50, 0}, {50, 20})});
        start(b, "sweep", {{path}, {drawn(b, "xz", {figure::circle({50, 0}, 1)})}});
        use(b, "New");
        b.press(Qt::Key_Return);
        CHECK_NEAR(volumeOfLastPart(b), 20 * pi, 1e-6);
    }

    void aPlaneIsMadeAndLoftTakesItsSketchesOneByOne()
    {
        FormBench b;
        start(b, "plane", {});
        clickThere(b, {0, 0, 5});
        use(b, "Offset", "6");
        b.press(Qt::Key_Return);
        const Item plane = b.selection().list().at(0);
        CHECK_NEAR(Vec3(frameOfGuide(b.document(), plane.object).translation()), Vec3(0, 0, 11), 1e-9);

        const ObjectId low = drawn(b, topOf(b), {figure::circle({0, 0}, 8)});
        const ObjectId high = drawn(b, toJson(plane), {figure::circle({0, 0}, 4)});
        start(b, "loft", {});
        clickThere(b, {0, -8, 5});
        QVERIFY(b.form.isPicking());
        b.selection().apply(Combine::Replace, Item{high}); // As a click on its row does.
        QCoreApplication::processEvents();
        b.settle();
        b.press(Qt::Key_Return);
        CHECK_NEAR(b.volume(), 12000 + 2 * pi * (64 + 32 + 16), 1e-3);
        QVERIFY(!b.document().object(low).visible);
    }

    void mirrorAsksForItsPlane()
    {
        FormBench b;
        start(b, "extrude", {{drawn(b, topOf(b), {figure::circle({10, 0}, 3)})}});
        use(b, "Distance", "2");
        b.press(Qt::Key_Return);
        clickThere(b, {10, 0, 7});
        start(b, "mirrorAcross", b.selection().list());
        use(b, "Right (YZ)");
        b.press(Qt::Key_Return);
        CHECK_NEAR(b.volume(), 12000 + 36 * pi, 1e-6);
    }
};

SCRIBER_TEST(SketchFormTest, QCoreApplication)
#include "SketchFormTest.moc"
