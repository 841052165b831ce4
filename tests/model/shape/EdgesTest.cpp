#include "model/shape/Edges.h"
#include "model/document/ElementWords.h"
#include "model/edits/Sets.h"
#include "model/files/NativeFile.h"
#include "model/inspect/Pins.h"
#include "model/occt/NamedEdges.h"
#include "model/query/Search.h"
#include "model/workspace/SceneFacts.h"
#include "tests/support/Modeller.h"

#include <QTemporaryDir>

using namespace scriber;

namespace {

QStringList edgeNamesOf(const Body& body)
{
    QStringList names;
    for (const Edge& edge : body.edges())
        names.append(edge.name);
    names.sort();
    return names;
}

double lengthOf(const Body& body, const QString& name)
{
    const Edge& edge = body.edges().at(body.indexOf({Element::Edge, name}).value());
    double length = 0;
    for (std::size_t point = 1; point < edge.points.size(); ++point)
        length += (edge.points[point] - edge.points[point - 1]).norm();
    return length;
}

/// The point is in the part's own frame.
Item edgeNear(const Modeller& m, const Vec3& point)
{
    const auto away = [&](const Edge& edge) { return edge.distanceTo(point); };
    return {m.part, Element::edge(std::ranges::min(m.definition().body()->edges(), {}, away).name)};
}

EdgeFacts exactFacts(Modeller& m, const Item& edge)
{
    const auto needs = [&] { return Needs{.edges = {m.definition().body()}}; };
    if (const Result<> provided = await([&](const Done<>& done) { m.workspace.measurer().provide(needs, done); });
        !provided)
        qFatal("%s", qPrintable(provided.error()));
    return factsOfEdge(m.workspace.scene(), edge).value();
}

NamedEdges kernelEdgesOf(const Body& body)
{
    return NamedEdges(NamedShape::read(body.shape().brep, body.faces()));
}

/// With the landmarks that a feature's first build gives it.
Reference referenceTo(const Body& body, const Element& edge)
{
    Reference reference{.element = edge};
    if (!kernelEdgesOf(body).resolveEdge(reference))
        qFatal("The kernel has no edge %s.", qPrintable(edge.name));
    return reference;
}

std::vector<Item> setCalled(Modeller& m, const QString& name)
{
    return await<std::vector<Item>>([&](const auto& done) { itemsOfSet(m.workspace, name, done); }).value();
}

} // namespace

class EdgesTest : public QObject {
    Q_OBJECT

private slots:
    void aBoxHasTwelveNamedAfterTheirFaces()
    {
        const Modeller m;
        const Body& body = *m.definition().body();
        QCOMPARE(edgeNamesOf(body).join(u' '),
                 "+x&+y +x&+z +x&-y +x&-z +y&+z +y&-x +y&-z +z&-x +z&-y -x&-y -x&-z -y&-z");
        CHECK_NEAR(lengthOf(body, "+x&+y"), 10, 1e-12);
        CHECK_NEAR(lengthOf(body, "+x&+z"), 30, 1e-12);
        CHECK_NEAR(lengthOf(body, "-y&-z"), 40, 1e-12);
    }

    void aSeamIsNoEdge()
    {
        Modeller m;
        m.part = m.create("cylinder", {{"diameter", 10}, {"height", 5}});
        QCOMPARE(edgeNamesOf(*m.definition().body()), (QStringList{"+z&wall", "-z&wall"}));
        // Chords are a little shorter than their circle.
        CHECK_NEAR(lengthOf(*m.definition().body(), "+z&wall"), 10 * std::numbers::pi - 0.1, 0.1);
        m.part = m.create("sphere", {{"diameter", 10}});
        QVERIFY(m.definition().body()->edges().empty());
    }

    void twoBetweenTheSameFacesStayApartThroughEditsAndSaving()
    {
        Modeller m;
        const ObjectId cutter = m.box("Cutter", {20, 40, 40}, {13, 0, 0});
        m.part = m.create("cylinder", {{"diameter", 10}, {"height", 5}});
        QVERIFY(m.combine("subtract", {m.part, cutter}));
        const std::vector kept{edgeNear(m, {3, 4, 0}), edgeNear(m, {3, -4, 0})};
        QCOMPARE(kept[0].element.name, "subtract1.tool1(-x)&wall/-z>+z");
        QVERIFY(defineSet(m.workspace, {"Both", {}, kept}));
        QCOMPARE(labelOfElement(m.definition(), kept[0].element).left(14), "Edge 2 between");

        QVERIFY(m.edit(m.firstFeature(m.part), {{"diameter", 2 * std::hypot(3, 9)}, {"height", 8}}));
        // Both ends of both edges now meet other faces.
        QVERIFY(m.apply("chamfer", {"+z"}, {{"distance", 0.5}}));
        QVERIFY(m.apply("chamfer", {"-z"}, {{"distance", 0.5}}));
        const QTemporaryDir folder;
        QVERIFY(writeNativeFile(folder.filePath("a.scriber"), m.document(), m.view.saved()));
        m.workspace.reset(readNativeFile(folder.filePath("a.scriber")).value().document);
        const std::vector<Item> found = setCalled(m, "Both");
        QCOMPARE(found.size(), 2U);
        CHECK_NEAR(exactFacts(m, found[0]).midpoint, Vec3(3, 9, 0), 1e-6);
        CHECK_NEAR(exactFacts(m, found[1]).midpoint, Vec3(3, -9, 0), 1e-6);
    }

    void oneOfTwoDoesNotStandInForTheOtherOnceThatIsGone()
    {
        Modeller m;
        const ObjectId cutter = m.box("Cutter", {20, 40, 40}, {13, 0, 0});
        const ObjectId nibble = m.box("Nibble", {2, 2, 40}, {3, 4, 0});
        m.part = m.create("cylinder", {{"diameter", 10}, {"height", 5}});
        QVERIFY(m.combine("subtract", {m.part, cutter}));
        Reference gone = referenceTo(*m.definition().body(), edgeNear(m, {3, 4, 0}).element);
        Reference left = referenceTo(*m.definition().body(), edgeNear(m, {3, -4, 0}).element);
        QVERIFY(m.combine("subtract", {m.part, nibble}));
        QVERIFY(!m.document().has({m.part, gone.element}));
        CHECK_NEAR(exactFacts(m, {m.part, left.element}).midpoint, Vec3(3, -4, 0), 1e-6);
        const NamedEdges named = kernelEdgesOf(*m.definition().body());
        QVERIFY(!named.resolveEdge(gone));
        CHECK_NEAR(measureCurve(named.resolveEdge(left).value()).midpoint, Vec3(3, -4, 0), 1e-6);
    }

    void twoLoopsBetweenTheSameFacesKeepTheirSides()
    {
        Modeller m;
        const ObjectId drill = m.create("cylinder", {{"diameter", 3}, {"height", 200}}, {.rotation = Vec3(90, 0, 0)});
        m.part = m.create("cylinder", {{"diameter", 10}, {"height", 20}});
        QVERIFY(m.combine("subtract", {m.part, drill}));
        QVERIFY(m.definition().body()->vertices().empty());
        Reference back = referenceTo(*m.definition().body(), edgeNear(m, {0, 5, 1.5}).element);
        QVERIFY(m.edit(m.firstFeature(m.part), {{"diameter", 80}}));
        CHECK_NEAR(exactFacts(m, {m.part, back.element}).midpoint.y(), 40, 0.1);
        CHECK_NEAR(measureCurve(kernelEdgesOf(*m.definition().body()).resolveEdge(back).value()).midpoint.y(), 40, 0.1);
    }

    void twinsKeepTheirSidesInSetsPinsAndTheSelectionAsTheyTurn_data()
    {
        QTest::addColumn<bool>("turnsTheTool");
        QTest::newRow("by an edit") << false;
        QTest::newRow("by catching up") << true;
    }

    void twinsKeepTheirSidesInSetsPinsAndTheSelectionAsTheyTurn()
    {
        QFETCH(bool, turnsTheTool);
        Modeller m;
        const ObjectId drill = m.create("cylinder", {{"diameter", 3}, {"height", 200}}, {.rotation = Vec3(90, 0, 0)});
        m.part = m.create("cylinder", {{"diameter", 10}, {"height", 20}});
        QVERIFY(m.combine("subtract", {m.part, drill}));
        const auto mouthAt = [&](double angle) {
            return edgeNear(m, {-5 * std::sin(radians(angle)), 5 * std::cos(radians(angle)), 1.5});
        };
        const Item first = mouthAt(0);
        QVERIFY(defineSet(m.workspace, {"Mouth", {}, {first}}));
        QVERIFY(addPin(m.workspace, {"Rim", Figure::Length, {first}}, {}));
        m.workspace.selection().apply(Combine::Replace, first);
        const auto allHold = [&](double angle) {
            const std::vector wanted{mouthAt(angle)};
            return m.document().sets().at(0).items == wanted && m.document().pins().at(0).items == wanted &&
                   m.workspace.selection().items() == wanted;
        };
        const auto holdsOnceTurned = [&](double from, double to) {
            const Params turn{{"axis", List{0, 0, 1}}, {"center", List{0, 0, 0}}, {"angle", to - from}};
            if (turnsTheTool)
                m.set(drill, {.rotation = Vec3(90, 0, to)});
            else if (!m.apply("moveFaces", m.faceNames().filter("tool"), turn))
                return false;
            m.volume();
            return allHold(to);
        };
        QVERIFY(holdsOnceTurned(0, 60));
        QVERIFY(holdsOnceTurned(60, 120));
        QVERIFY(mouthAt(120) != first);
        m.workspace.undo();
        QVERIFY(allHold(60));

        const Document halfTurned = m.document();
        m.workspace.undo();
        QVERIFY(allHold(0));
        m.workspace.preview(halfTurned);
        QVERIFY(allHold(60));
        m.workspace.dropPreview();
        QVERIFY(allHold(0));

        // The first leaves their numbers as they are, and the second swaps them.
        QVERIFY(holdsOnceTurned(0, -120));
        QVERIFY(holdsOnceTurned(-120, -240));
    }

    void anEdgeThatIsSplitStandsForItsPieces()
    {
        Modeller m;
        const Item edge{m.part, Element::edge("+z&-y")};
        Reference reference = referenceTo(*m.definition().body(), edge.element);
        QVERIFY(defineSet(m.workspace, {"Rim", {}, {edge}}));
        QVERIFY(m.combine("subtract", {m.part, m.box("Slot", {4, 60, 4}, {5, 0, 5})}));
        const std::vector<Item> pieces = setCalled(m, "Rim");
        QCOMPARE(pieces.size(), 2U);
        CHECK_NEAR(exactFacts(m, pieces[0]).length + exactFacts(m, pieces[1]).length, 36, 1e-9);
        CHECK_NEAR(measureCurve(kernelEdgesOf(*m.definition().body()).resolveEdge(reference).value()).length, 36, 1e-9);
    }

    void factsAreExactAndInTheWorld()
    {
        Modeller m;
        QVERIFY(m.apply("hole", {"+z"}, {{"diameter", 6}, {"depth", 4}}));
        m.set(m.part, {.position = Vec3(100, 0, 0), .rotation = Vec3(90, 0, 0)});
        const EdgeFacts mouth = exactFacts(m, {m.part, Element::edge("+z&hole1.wall")});
        QVERIFY(mouth.type == CurveType::Circle && mouth.isClosed && mouth.bend == Adjacency::Convex);
        CHECK_NEAR(mouth.length, 6 * std::numbers::pi, 1e-9);
        CHECK_NEAR(*mouth.centre, Vec3(100, -5, 0), 1e-9);
        CHECK_NEAR(std::abs(mouth.axis->y()), 1, 1e-12);
        QVERIFY(exactFacts(m, {m.part, Element::edge("hole1.floor&hole1.wall")}).bend == Adjacency::Concave);
        CHECK_NEAR(pointOfVertex(m.workspace.scene(), {m.part, Element::vertex("+x&+y&+z")}), Vec3(120, -5, 15), 1e-9);
        QCOMPARE(labelOfElement(m.definition(), Element::edge("+z&-y")), "Edge between top and front of Box");
        QCOMPARE(labelOfElement(m.definition(), Element::vertex("+x&+z&-y")),
                 "Vertex at right side, top and front of Box");
        QCOMPARE(labelOfElement(m.definition(), Element::edge("16&3")), "Edge between faces 3 and 16");
    }

    void aSlantedCutLeavesAnEllipse()
    {
        Modeller m;
        const ObjectId cutter =
            m.create("box", {{"size", List{60, 60, 40}}},
                     {.position = Vec3(0, -10 * std::numbers::sqrt3, 10), .rotation = Vec3(60, 0, 0)});
        m.part = m.create("cylinder", {{"diameter", 10}, {"height", 30}});
        QVERIFY(m.combine("subtract", {m.part, cutter}));
        const auto found =
            await<Found>([&](const auto& done) { findItems(m.workspace, "edges where type = ellipse", done); });
        QCOMPARE(found->count, 1U);
        // Its half axes are 10 and 5.
        CHECK_NEAR(exactFacts(m, found->items[0]).length, 40 * std::comp_ellint_2(std::sqrt(0.75)), 1e-6);
    }

    void aChainFollowsTangentsAndALoopItsFace()
    {
        Modeller m;
        QVERIFY(m.apply("fillet", {"+x", "+y"}, {{"radius", 5}}));
        QVERIFY(m.apply("hole", {"+z"}, {{"diameter", 6}}));
        const Body& body = *m.definition().body();
        const std::uint32_t edge = *body.indexOf(Element::edge("+x&+z"));
        QCOMPARE(tangentChainOf(body, edge).size(), 3U);
        QCOMPARE(loopOf(body, edge, *body.faceNamed("+z")).size(), 5U);
        QCOMPARE(loopOf(body, edge, *body.faceNamed("+x")).size(), 4U);
    }

    void aChainStopsAtASlightCornerButNotAtAShortArc()
    {
        for (const bool isRounded : {false, true}) {
            Modeller m;
            // The outline then bends by 15 degrees at (0, 15).
            const Vec3 centre = Vec3(0, 15, 0) + 10 * Vec3(std::sin(radians(15)), std::cos(radians(15)), 0);
            const ObjectId cutter =
                m.create("box", {{"size", List{100, 20, 40}}}, {.position = centre, .rotation = Vec3(0, 0, -15)});
            QVERIFY(m.combine("subtract", {m.part, cutter}));
            if (isRounded)
                QVERIFY(m.apply("fillet", {"+y", "subtract1.tool1(-y)"}, {{"radius", 5}}));
            QVERIFY(m.apply("fillet", {"+z"}, {{"radius", 2}}));
            const Body& body = *m.definition().body();
            const std::uint32_t rim = *body.indexOf(edgeNear(m, {-10, 13, 5}).element);
            QCOMPARE(tangentChainOf(body, rim).size(), isRounded ? 3U : 1U);
        }
    }

    void anItemOfAnEdgeLastsAsLongAsTheEdge()
    {
        Modeller m;
        const Item kept{m.part, {Element::Edge, "-x&-z"}};
        const Item blended{m.part, {Element::Edge, "+x&+z"}};
        QVERIFY(!m.workspace.document().has({m.part, {Element::Edge, "+z"}}));
        QVERIFY(!m.workspace.document().has({m.part, Element::face("+x&+z")}));
        m.selection().apply(Combine::Replace, std::vector{kept, blended});
        QVERIFY(m.apply("fillet", {"+x", "+z"}, {{"radius", 2}}));
        QVERIFY(m.selection().list() == std::vector{kept});
    }

    void theSolidsOfEverySavedVersionHaveThem()
    {
        for (int version = 1; version <= 6; ++version) {
            const QString path =
                QCoreApplication::applicationDirPath() + QStringLiteral("/fixtures/version-%1.scriber").arg(version);
            readNativeFile(path).value().document.forEachDefinition([](const Definition& definition) {
                const Body& body = *definition.body();
                if (body.isMesh())
                    return;
                std::size_t segments = 0;
                const NamedEdges named = kernelEdgesOf(body);
                for (const Edge& edge : body.edges()) {
                    QCOMPARE(edge.faces.size(), 2U);
                    segments += edge.points.size() - 1;
                    // The exact shape knows it by the same name.
                    Reference reference{.element = Element::edge(edge.name)};
                    const Vec3 midpoint = measureCurve(named.resolveEdge(reference).value()).midpoint;
                    CHECK_NEAR(edge.distanceTo(midpoint), 0, 2 * body.shape().deflection);
                }
                QCOMPARE(segments, body.shape().segments.size());
                QCOMPARE(edgeNamesOf(body).removeDuplicates(), 0);
            });
        }
    }
};

SCRIBER_TEST(EdgesTest, QCoreApplication)
#include "EdgesTest.moc"
