#include "model/document/DocumentJson.h"
#include "model/features/ScrewSizes.h"
#include "tests/ui/FormBench.h"
#include "ui/panels/MainValue.h"

using namespace scriber;
using std::numbers::pi;

class FormPickingTest : public QObject {
    Q_OBJECT

    /// The options of each row of this kind.
    static QList<QStringList> rowsOfKind(FormBench& b, const QString& kind)
    {
        QList<QStringList> rows;
        for (const RecordList::Record& record : b.sheet.rows()->records())
            if (record[2] == kind)
                rows.append(record[5].toStringList());
        return rows;
    }

    static void clickAndWait(FormBench& b, const Vec3& point, Qt::KeyboardModifiers modifiers = {})
    {
        b.click(point, modifiers);
        b.settle();
    }

    static void doubleClickAndWait(FormBench& b, const Vec3& point)
    {
        const Vec2 pixel = *b.view.camera().project(point);
        const DevicePixel at{int(pixel.x()), int(pixel.y())};
        clickAndWait(b, point);
        b.gestures.press(at, Qt::LeftButton, {});
        b.gestures.markDoubleClick();
        b.gestures.release(at, Qt::LeftButton, {});
        b.settle();
    }

private slots:
    void init() { QLocale::setDefault(QLocale::c()); }

    void aHoleAmongOthersIsEditedOnThePartAsItWas()
    {
        FormBench b;
        std::vector<FeatureId> holes;
        for (const int x : {-15, -8, 0, 8, 15})
            holes.push_back(b.apply("hole", {"+z"}, {{"diameter", 2}, {"offset", List{x, 0}}}).value());
        QVERIFY(b.feature(holes[1]).result->isOmitted());

        // Picking starts before the omitted body is there.
        QVERIFY(b.form.edit({b.part}, holes[2]));
        b.form.startPicking(FeatureForm::Wish::Circle);
        b.settle();
        CHECK_NEAR(b.volume(), 12000 - 2 * 10 * pi, 1e-6);
        QCOMPARE(b.form.draft().site->circleCentres.size(), 2);
        b.form.takePick(toJson(Item{b.part, Element::edge("+z&hole2.wall")}));
        b.form.set("diameter", 4);
        b.settle();
        CHECK_NEAR(b.volume(), 12000 - 7 * 10 * pi, 1e-6);
        b.press(Qt::Key_Return);
        QVERIFY(!b.form.isOpen());
        CHECK_NEAR(b.face("hole3.wall").centroid, Vec3(-8, 0, 0), 1e-6);
    }

    void edgesAreClickedListedAndRemoved()
    {
        FormBench b;
        b.press(Qt::Key_C);
        clickAndWait(b, {20, 0, 5});
        CHECK_NEAR(b.volume(), 12000 - 15, 1e-6);
        const Vec2 tail = b.marks(Mark::Arrow).at(0).points.front();
        CHECK_NEAR((tail - *b.view.camera().project({20, 0, 5})).norm(), 0, 1e-6);

        clickAndWait(b, {-20, 5, 5});
        clickAndWait(b, {5, -15, -5});
        QCOMPARE(rowsOfKind(b, "entry").size(), 3);
        CHECK_NEAR(b.volume(), 12000 - 15 - 15 - 20, 1e-6);
        clickAndWait(b, {20, -8, 5}, Qt::ControlModifier);
        CHECK_NEAR(b.volume(), 12000 - 15 - 20, 1e-6);
        b.press(Qt::Key_Return);
        QVERIFY(!b.form.isOpen());

        QVERIFY(b.form.edit({b.part}, b.definition().features.back().id));
        QCOMPARE(rowsOfKind(b, "entry").at(0).at(0), "Edge between top and left side of Box");
        b.enter(rowsOfKind(b, "entry").at(0).at(1));
        b.enter("Follow tangent edges");
        b.press(Qt::Key_Return);
        CHECK_NEAR(b.volume(), 12000 - 20, 1e-6);
        QCOMPARE(b.definition().features.back().params.value("tangent"), false);
    }

    void aDoubleClickAddsALoopOrAChain()
    {
        FormBench b;
        b.press(Qt::Key_C);
        clickAndWait(b, {20, 0, 5});
        doubleClickAndWait(b, {-10, 5, 5});
        QCOMPARE(rowsOfKind(b, "entry").size(), 4);
        CHECK_NEAR(b.volume(), 12000 - 140 / 2.0 + 4 / 3.0, 1e-6);

        // The list keeps its order when the handle moves.
        const QList<QStringList> entries = rowsOfKind(b, "entry");
        b.enter("Edge between top and front of Box");
        QCOMPARE(rowsOfKind(b, "entry"), entries);
        const Vec2 tail = b.marks(Mark::Arrow).at(0).points.front();
        CHECK_NEAR((tail - *b.view.camera().project({0, -15, 5})).norm(), 0, 1e-6);
        b.press(Qt::Key_Escape);

        b.selection().apply(Combine::Replace, Item{b.part, Element::edge("+x&-y")});
        b.press(Qt::Key_R);
        b.press(Qt::Key_Return);
        b.selection().clear();
        b.press(Qt::Key_C);
        doubleClickAndWait(b, {-10, -15, 5});
        QCOMPARE(rowsOfKind(b, "entry").size(), 3);
    }

    void aCoveredCircleIsTracedOnTheFace()
    {
        FormBench b;
        const ObjectId pin = b.create("cylinder", {{"diameter", 4}, {"height", 4}}, {.position = Vec3(9, 6, -7)});
        b.click({-10, -5, 5});
        b.press(Qt::Key_D);
        b.enter("On a Circle");
        QCOMPARE(b.marks(Mark::Hairline).size(), 1U);
        clickAndWait(b, {11, 6, 5});
        b.enter("Up To");
        b.enter("The Next Face");
        b.press(Qt::Key_Return);
        QCOMPARE(b.definition().features.back().params.value("upTo"), "next");
        b.set(pin, {.position = Vec3(-5, 3, -7)});
        CHECK_NEAR(b.volume(), 12000 - pi * 2.75 * 2.75 * 10, 1e-6);
        CHECK_NEAR(b.face("hole1.wall").centroid, Vec3(-5, 3, 0), 1e-6);

        // With the pin gone, it asks for a circle and not for a face, also while clicks take whole parts.
        b.selection().apply(Combine::Replace, Item{pin});
        b.press(Qt::Key_Delete);
        QTRY_VERIFY(b.definition().features.back().hasFailed);
        b.create("cylinder", {{"diameter", 8}, {"height", 4}}, {.position = Vec3(10, 0, 15)});
        b.selection().setMode(SelectionMode::Object);
        QVERIFY(b.form.edit({b.part}, b.definition().features.back().id));
        b.form.pickAgain();
        b.settle();
        clickAndWait(b, {14, 0, 17});
        b.press(Qt::Key_Return);
        CHECK_NEAR(b.face("hole1.wall").centroid, Vec3(10, 0, 0), 1e-6);
    }

    void furtherPlacesAreHeldLikeTheFirst()
    {
        FormBench b;
        b.create("cylinder", {{"diameter", 4}, {"height", 4}}, {.position = Vec3(9, 6, -7)});
        const ObjectId pin = b.create("cylinder", {{"diameter", 4}, {"height", 4}}, {.position = Vec3(-9, 6, -7)});
        b.click({10, -8, 5});
        b.press(Qt::Key_D);
        b.enter("On a Circle");
        clickAndWait(b, {9, 6, 5});
        clickAndWait(b, {-9, 6, 5}, Qt::ShiftModifier);
        clickAndWait(b, {10.05, -8.05, 5}, Qt::ShiftModifier);
        b.enter("From Two Edges");
        clickAndWait(b, {20, 0, 5});
        clickAndWait(b, {0, -15, 5});
        clickAndWait(b, {-6.05, -8.05, 5}, Qt::ShiftModifier);
        b.press(Qt::Key_Return);
        b.set(pin, {.position = Vec3(-12, 3, -7)});
        b.volume();
        QVERIFY(b.edit(b.firstFeature(b.part), {{"size", List{60, 50, 10}}}));
        CHECK_NEAR(b.face("hole1.place2(hole1.wall)").centroid, Vec3(-12, 3, 0), 1e-6);
        CHECK_NEAR(b.face("hole1.place4(hole1.wall)").centroid, Vec3(4, -18, 0), 1e-6);
    }

    void theArrowOnAnEdgeIsDraggedSquareToIt()
    {
        FormBench b;
        b.press(Qt::Key_R);
        clickAndWait(b, {20, 0, 5});
        const std::vector<Vec2> arrow = b.marks(Mark::Arrow).at(0).points;
        const Vec2 way = (arrow.back() - arrow.front()).normalized();
        const Vec2 edge = *b.view.camera().project({20, 15, 5}) - *b.view.camera().project({20, -15, 5});
        CHECK_NEAR(way.dot(edge.normalized()), 0, 1e-6);
        const Vec2 to = arrow.back() + 3 * way / b.view.unitsPerPixel({20, 0, 5});
        b.drag({int(arrow.back().x()), int(arrow.back().y())}, {int(to.x()), int(to.y())});
        b.settle();
        CHECK_NEAR(b.volume(), 12000 - 25 * (1 - pi / 4) * 30, 1e-6);
    }

    void aFormWithNothingPickedGivesWay()
    {
        FormBench b;
        b.press(Qt::Key_R);
        b.press(Qt::Key_Return);
        QVERIFY(b.form.isPicking());
        b.click({3, 3, 5});
        b.press(Qt::Key_E);
        b.press(Qt::Key_Return);
        CHECK_NEAR(b.volume(), 1200 * 15, 1e-6);

        b.selection().clear();
        b.press(Qt::Key_P);
        b.press(Qt::Key_Escape);
        QVERIFY(!b.form.isOpen() && b.mode.allows(Mode::Editing));
    }

    void theSizeThatFitsIsOneClick()
    {
        FormBench b;
        b.press(Qt::Key_C);
        clickAndWait(b, {20, 0, 5});
        clickAndWait(b, {-20, 0, 5});
        b.enter("Distance", "50");
        QTRY_VERIFY_WITH_TIMEOUT(!b.errors().isEmpty(), 30000);
        b.enter(rowsOfKind(b, "buttons").back().at(0));
        const double size = b.form.numberAt("distance").value();
        QVERIFY(size > 5 && size < 50);
        b.press(Qt::Key_Return);
        QVERIFY(!b.form.isOpen());
    }

    void aHoleIsPlacedFromTwoEdges()
    {
        FormBench b;
        b.press(Qt::Key_D);
        clickAndWait(b, {10.05, -5.05, 5});
        b.enter("From Two Edges");
        clickAndWait(b, {20, 0, 5});
        clickAndWait(b, {-20, 0, 5});
        QVERIFY(b.form.isPicking());
        clickAndWait(b, {0, -15, 5});
        CHECK_NEAR(b.form.numberAt("from.0.1").value(), 10, 1e-9);
        clickAndWait(b, {-8.05, 4.05, 5});
        CHECK_NEAR(b.form.numberAt("from.1.1").value(), 19, 1e-9);
        b.enter("From edge 1", "7");
        b.press(Qt::Key_Return);
        QVERIFY(b.edit(b.firstFeature(b.part), {{"size", List{60, 50, 10}}}));
        CHECK_NEAR(b.face("hole1.wall").centroid, Vec3(23, -6, 0), 1e-6);

        QVERIFY(b.form.edit({b.part}, b.definition().features.back().id));
        b.settle();
        b.enter("At a Point");
        b.press(Qt::Key_Return);
        QVERIFY(b.edit(b.firstFeature(b.part), {{"size", List{80, 50, 10}}}));
        CHECK_NEAR(b.face("hole1.wall").centroid, Vec3(23, -6, 0), 1e-6);
    }

    void aHoleStaysPutWhenItIsMeasuredFromAnotherPieceOfItsFace()
    {
        FormBench b;
        QVERIFY(b.apply("pocket", {"+z"}, {{"depth", 1}, {"rectangle", Params{{"size", List{4, 40}}}}}));
        b.press(Qt::Key_D);
        clickAndWait(b, {-12, -5, 5});
        b.enter("From Two Edges");
        clickAndWait(b, {2, 5, 5});
        clickAndWait(b, {-10, -15, 5});
        CHECK_NEAR(b.form.numberAt("from.0.1").value(), 14, 1e-9);
        b.press(Qt::Key_Return);
        CHECK_NEAR(b.face("hole1.wall").centroid, Vec3(-12, -5, 0), 1e-6);
    }

    void aClickKeepsAnEdgeThatHasBeenBevelled()
    {
        FormBench b;
        const ObjectId rail = b.box("Rail", {2, 60, 2}, {-6, 0, -20});
        const Item edge{rail, Element::edge("+x&+z")};
        const List from{List{toJson(edge), 3}, List{toJson(Item{b.part, Element::edge("+y&+z")}), 6}};
        const FeatureId hole = b.apply("hole", {"+z"}, {{"from", from}, {"diameter", 2}}).value();
        QVERIFY(b.commit(addingFeature(b.document(), "chamfer", {edge}, {{"distance", 0.5}}, FeatureId::create())));
        QVERIFY(b.form.edit({b.part}, hole));
        b.settle();
        clickAndWait(b, {8.05, -4.05, 5});
        b.press(Qt::Key_Return);
        b.set(rail, {.position = Vec3(-9, 0, -20)});
        b.volume();
        CHECK_NEAR(b.face("hole1.wall").centroid, Vec3(5, -4, 0), 1e-6);
    }

    void aPolygonThatIsDrawnLaterKeepsThePlaces()
    {
        FormBench b;
        const Params params{
            {"depth", 2}, {"circle", Params{{"diameter", 2}}}, {"places", List{List{-10, 0, 5}, List{10, 0, 5}}}};
        QVERIFY(b.form.edit({b.part}, b.apply("pocket", {"+z"}, params).value()));
        b.settle();
        b.enter("Polygon");
        for (const Vec3& corner : {Vec3(-13, -3, 5), Vec3(-7, -3, 5), Vec3(-13, 6, 5), Vec3(-13, -3, 5)})
            clickAndWait(b, corner);
        b.press(Qt::Key_Return);
        CHECK_NEAR(b.face("pocket1.floor").centroid, Vec3(-11, 0, 3), 1e-6);
        CHECK_NEAR(b.face("pocket1.place2(pocket1.floor)").centroid, Vec3(9, 0, 3), 1e-6);
    }

    void escapeLeavesThePickingOfOtherFaces()
    {
        FormBench b;
        b.click({10, -5, 5});
        b.press(Qt::Key_D);
        b.enter("Diameter", "4");
        b.enter("Pick Other Faces");
        b.press(Qt::Key_Escape);
        QVERIFY(b.form.takesText());
        b.press(Qt::Key_Return);
        CHECK_NEAR(b.volume(), 12000 - 40 * pi, 1e-6);
    }

    void aPadStandsOnANeighboursCircleAndGoesUpToItsFace()
    {
        FormBench b;
        const ObjectId pin = b.create("cylinder", {{"diameter", 8}, {"height", 4}}, {.position = Vec3(10, 0, 15)});
        b.click({-10, -5, 5});
        b.press(Qt::Key_T);
        b.enter("Circle");
        b.enter("On a Circle");
        b.press(Qt::Key_Escape);
        QVERIFY(b.form.takesText());
        b.enter("On a Circle");
        clickAndWait(b, {14, 0, 17});
        b.enter("Up To");
        clickAndWait(b, {10, 0, 17});
        b.press(Qt::Key_Return);
        b.set(pin, {.position = Vec3(-5, 3, 20)});
        CHECK_NEAR(b.volume(), 12000 + 25 * pi * 17, 1e-6);
        CHECK_NEAR(b.face("pad1.top").centroid, Vec3(-5, 3, 22), 1e-6);
    }

    void aFormAsksForTheFaceThatItNeeds()
    {
        FormBench b;
        QVERIFY(b.form.begin(*findKind("draft"), {{b.part, Element::face("-y")}}));
        b.settle();
        QCOMPARE(b.status.hint(), "Click a face for \"Neutral face\".");
        clickAndWait(b, {3, 3, 5});
        b.press(Qt::Key_Return);
        CHECK_NEAR(b.volume(), 12000 - 50 * std::tan(radians(3)) * 40, 1e-6);
    }

    void clicksAddAndRemovePlaces()
    {
        FormBench b;
        b.click({-10.05, -8.05, 5});
        b.press(Qt::Key_D);
        clickAndWait(b, {10.05, -8.05, 5}, Qt::ShiftModifier);
        b.enter("Add Places");
        clickAndWait(b, {10.05, 8.05, 5});
        clickAndWait(b, {-10.05, 8.05, 5});
        clickAndWait(b, {10, -8, 5});
        b.enter("Remove Place 1");
        b.enter("Tapped");
        b.enter("M6");
        b.press(Qt::Key_Return);
        CHECK_NEAR(b.volume(), 12000 - 2 * pi * 6.25 * 10, 1e-6);
        CHECK_NEAR(b.face("hole1.place4(hole1.wall)").centroid, Vec3(-10, 8, 0), 1e-6);
        QCOMPARE(labelOfFace(b.definition(), "hole1.place4(hole1.wall)"), "Wall of Hole 1, place 4");
        QCOMPARE(mainValueOf(b.definition().features.back(), {}, {}), "2 × M6");

        QVERIFY(b.form.edit({b.part}, b.definition().features.back().id));
        b.enter("Fine");
        QCOMPARE(b.form.draft().params.value("thread"), "M6x0.75");
        for (const char* label : {"Inch", "Normal", "Countersink"})
            b.enter(label);
        CHECK_NEAR(b.form.numberAt("diameter").value(), 0.281 * 25.4, 1e-9);
        CHECK_NEAR(b.form.numberAt("countersink.angle").value(), 82, 0);
        b.press(Qt::Key_Return);
        QVERIFY(!b.form.isOpen() && !b.definition().features.back().params.contains("thread"));
    }

    /// A tap drill is the major diameter less about one pitch.
    void tapDrillsFollowFromThePitch()
    {
        const std::array pitches{0.4, 0.45, 0.5, 0.7, 0.8, 1.0, 1.25, 1.5, 1.75, 2.0};
        for (std::size_t size = 0; size < pitches.size(); ++size) {
            const auto& [coarse, fine] = metricScrews[size].taps;
            const double major = QString(metricScrews[size].name).mid(1).toDouble();
            CHECK_NEAR(coarse.drill, major - pitches[size], 0.051);
            CHECK_NEAR(fine.drill, major - QString(fine.thread).section(u'x', 1).toDouble(), 0.051);
            for (const auto& [thread, drill] : inchScrews[size].taps) {
                const double pitch = 25.4 / QString(thread).section(u'-', 1).toDouble();
                CHECK_NEAR(drill, inchScrews[size].major - pitch, 0.16 * pitch);
            }
        }
    }
};

SCRIBER_TEST(FormPickingTest, QCoreApplication)
#include "FormPickingTest.moc"
