#include "model/features/MeetingFillets.h"
#include "model/occt/MeshReferee.h"
#include "model/shape/EdgeGraph.h"
#include "model/shape/Edges.h"
#include "tests/support/Modeller.h"

using namespace scriber;
using std::numbers::pi;

/// Fillets and chamfers against volumes in closed form.
class BlendTest : public QObject {
    Q_OBJECT

    static constexpr double fine = 1e-3;
    /// Of what a fillet of radius 1 takes from a square edge: its area, and how far its centroid is from each face.
    static constexpr double gusset = 1 - pi / 4;
    static constexpr double gussetMiddle = (10 - 3 * pi) / (12 - 3 * pi);
    static inline const QStringList walls{"+x", "-x", "+y", "-y"};

    static Result<FeatureId> roundOff(Modeller& m, const std::vector<Element>& elements, double radius)
    {
        std::vector<Item> items;
        items.reserve(elements.size());
        for (const Element& element : elements)
            items.push_back({m.part, element});
        const FeatureId id = FeatureId::create();
        return m.commit(addingFeature(m.document(), "fillet", items, {{"radius", radius}}, id)).map([&] { return id; });
    }

    static Build buildOn(const Modeller& m, Referee& referee)
    {
        Build build;
        build.body = NamedShape::read(m.definition().body()->shape().brep, m.definition().body()->faces());
        build.tag = "fillet9";
        build.referee = &referee;
        return build;
    }

    static EdgeList edgesBetween(const NamedShape& body, const QString& one, const QString& other)
    {
        const Topology topology(body.shape);
        EdgeList edges = edgesOf(body.shape);
        std::erase_if(edges, [&](const TopoDS_Edge& edge) {
            const QStringList names = body.namesOf(topology.facesAt(edge));
            return !names.contains(one) || !names.contains(other);
        });
        return edges;
    }

private slots:
    void anUnevenChamferKeepsItsSides()
    {
        Modeller m;
        const FeatureId chamfer = m.apply("chamfer", {"+z", "+x"}, {{"distance", 2}, {"distance2", 3}}).value();
        CHECK_NEAR(m.volume(), 11910, fine);
        CHECK_NEAR(m.face("+x").area, 30 * 8, fine);
        QVERIFY(m.edit(m.definition().features[0].id, {{"size", List{10, 30, 40}}}));
        CHECK_NEAR(m.face("+x").area, 30 * 38, fine);
        QVERIFY(m.edit(chamfer, {{"flip", true}}));
        CHECK_NEAR(m.face("+x").area, 30 * 37, fine);
        // The kernel cannot use up the top, so this one is swept.
        QVERIFY(m.edit(chamfer, {{"distance", 10}}));
        CHECK_NEAR(m.face("+x").area, 30 * 37, fine);
        CHECK_NEAR(m.volume(), 12000 - 15 * 30, fine);
    }

    void aFacesLoopIsAlikeAllRound()
    {
        Modeller m;
        QVERIFY(m.apply("chamfer", {"+z"}, {{"distance", 2}, {"distance2", 3}}));
        CHECK_NEAR(m.face("+z").area, 36 * 26, fine);
        CHECK_NEAR(m.volume(), 12000 - 404, fine);
    }

    void aChamferTakesAnAngle()
    {
        Modeller m;
        const FeatureId chamfer = m.apply("chamfer", {"+z", "+x"}, {{"distance", 3}, {"angle", 30}}).value();
        CHECK_NEAR(m.face("+x").area, 30 * 7, fine);
        CHECK_NEAR(m.volume(), 12000 - 4.5 * std::tan(pi / 6) * 30, fine);
        QVERIFY(m.edit(chamfer, {{"distance", 10}}));
        CHECK_NEAR(m.volume(), 12000 - 50 * std::tan(pi / 6) * 30, fine);
        CHECK_FAILS(m.edit(chamfer, {{"angle", 90}}), "less than 90");
        CHECK_FAILS(m.edit(chamfer, {{"angle", 20}, {"distance2", 1}}), "takes one of");
    }

    void aBlendMayStopWithinATangentChain()
    {
        Modeller m;
        QVERIFY(m.apply("fillet", walls, {{"radius", 5}}));
        const double before = m.volume();
        const FeatureId fillet = m.apply("fillet", {"+z", "+x"}, {{"radius", 2}}).value();
        CHECK_NEAR(m.volume(), before - 4 * gusset * (100 + 2 * pi * (5 - 2 * gussetMiddle)), fine);
        QVERIFY(m.edit(fillet, {{"tangent", false}}));
        CHECK_NEAR(m.volume(), before - 4 * gusset * 20, fine);
        QCOMPARE(m.faceNames().filter("fillet2.end").size(), 2);
    }

    void aBlendUsesUpItsNeighbour()
    {
        for (const auto& [kind, faces, params, lost] :
             {std::tuple("fillet", QStringList{"+z", "+x"}, Params{{"radius", 10}}, 100 * gusset * 30),
              {"chamfer", {"+z", "+x"}, {{"distance", 10}}, 1500},
              {"fillet", {"+z", "-z", "+x"}, {{"radius", 5}}, 50 * gusset * 30},
              {"chamfer", {"+z", "-z", "+x"}, {{"distance", 5}}, 750},
              {"chamfer", {"+z"}, {{"distance", 10}}, 7000 - 4000.0 / 3}}) {
            Modeller m;
            QVERIFY2(m.apply(kind, faces, params), kind);
            CHECK_NEAR(m.volume(), 12000 - lost, fine);
            QVERIFY(!m.faceNames().contains("+x"));
        }
    }

    void anInnerFilletUsesUpItsWall()
    {
        Modeller m;
        QVERIFY(m.apply("pad", {"+z"}, {{"depth", 3}, {"circle", Params{{"diameter", 10}}}}));
        QVERIFY(m.apply("fillet", {"+z", "pad1.wall"}, {{"radius", 3}}));
        CHECK_NEAR(m.volume(), 12000 + 75 * pi + 9 * gusset * 2 * pi * (5 + 3 * gussetMiddle), fine);
    }

    void roundPartsEndInDomesPointsAndBeads()
    {
        Modeller m;
        m.part = m.create("cylinder", {{"diameter", 10}, {"height", 20}});
        QVERIFY(m.apply("fillet", {"+z"}, {{"radius", 5}}));
        QVERIFY(m.apply("chamfer", {"-z"}, {{"distance", 5}}));
        CHECK_NEAR(m.volume(), 250 * pi + 125 * pi, fine);

        m.part = m.create("cylinder", {{"diameter", 20}, {"height", 10}});
        QVERIFY(m.apply("hole", {"+z"}, {{"diameter", 12}}));
        QVERIFY(m.apply("fillet", {"+z"}, {{"radius", 2}}));
        CHECK_NEAR(m.volume(), 2 * pi * 8 * (4 * 8 + 2 * pi), fine);
    }

    void aWholeBodyIsRoundedToTheLimit()
    {
        Modeller m;
        const FeatureId fillet = m.apply("fillet", {}, {{"radius", 5}}).value();
        CHECK_NEAR(m.volume(), 6000 + 25 * pi * 50 + 500 * pi / 3, fine);
        QCOMPARE(m.faceNames().size(), 2 + 8 + 8);
        QVERIFY(m.edit(m.definition().features[0].id, {{"size", List{10, 10, 10}}}));
        QVERIFY(!m.feature(fillet).hasFailed);
        CHECK_NEAR(m.volume(), 500 * pi / 3, fine);
    }

    void aChamferPassesTheRoundsOfItsCorners()
    {
        for (const double size : {3, 4}) {
            Modeller m;
            QVERIFY(m.apply("fillet", walls, {{"radius", 3}}));
            QVERIFY(m.apply("chamfer", {"+z"}, {{"distance", size}}));
            const double lost = 70 * size * size - 4 * std::pow(size, 3) / 3 - 36 * gusset * (size - 1);
            CHECK_NEAR(m.volume(), 12000 - 360 * gusset - lost, fine);
        }
    }

    void filletsOfOneRadiusMeetInABallInEitherOrder()
    {
        // Straight runs of 2 x 36, 2 x 26 and 4 x 8, and four corners that are each an eighth of a ball.
        const double rounded = 12000 - 4 * gusset * 156 - 4 * (8 - 4 * pi / 3);
        for (const auto& [first, second] : {std::pair(QStringList{"+z"}, walls), {walls, {"+z"}}}) {
            Modeller m;
            QVERIFY(m.apply("fillet", first, {{"radius", 2}}));
            const QStringList earlier = m.faceNames();
            QVERIFY(m.apply("fillet", second, {{"radius", 2}}));
            CHECK_NEAR(m.volume(), rounded, fine);
            for (const QString& name : earlier)
                QVERIFY2(m.faceNames().contains(name), qPrintable(name));
        }
    }

    void roundingAnEarlierFilletAgainKeepsTheChain()
    {
        Modeller m;
        QVERIFY(m.apply("fillet", {"+x", "+y"}, {{"radius", 2}}));
        for (const char* side : {"+x", "fillet1.blend(+x|+y)"}) {
            MeshReferee referee;
            const Build build = buildOn(m, referee);
            const Result<Checked> result = blendWithEarlier(build, {edgesBetween(build.body, "+z", side), {true, 2}});
            QVERIFY2(result, side);
            CHECK_NEAR(volumeOf(result->named.shape), 12000 - 4 * gusset * (8 + 28 + 38) - (8 - 4 * pi / 3), fine);
        }
    }

    void aBodyThatIsUnchangedIsNoBlend()
    {
        const Modeller m;
        MeshReferee referee;
        const Build build = buildOn(m, referee);
        const BlendJob job{edgesBetween(build.body, "+z", "+x"), {true, 2}};
        QCOMPARE(job.edges.size(), std::size_t(1));
        QVERIFY(!checkBlend(build, job, build.body, job.edges));
    }

    void anEdgeBetweenTheSameFacesStaysSharp()
    {
        // A round bar with a flat, which ends at a shoulder.
        Modeller m;
        m.part = m.create("cylinder", {{"diameter", 20}, {"height", 20}});
        QVERIFY(m.apply("pad", {"+z"}, {{"depth", 10}, {"circle", Params{{"diameter", 10}}}}));
        QVERIFY(m.apply("pocket", {"pad1.top"},
                        {{"offset", List{5, 0}}, {"depth", 10}, {"rectangle", Params{{"size", List{4, 12}}}}}));
        std::vector<Element> sides;
        std::vector<Element> feet;
        for (const auto& edge : m.definition().body()->edges())
            if (edge.name.contains("pocket1.-x") && !edge.name.startsWith("pad1.top"))
                (edge.name.startsWith("pad1.wall") ? sides : feet).push_back(Element::edge(edge.name));
        QCOMPARE(sides.size(), std::size_t(2));
        QCOMPARE(feet.size(), std::size_t(1));
        QVERIFY(roundOff(m, {sides[0], feet[0]}, 0.5));
        QCOMPARE(m.faceNames().filter("fillet1.blend(pad1.wall|pocket1.-x)").size(), 1);
    }

    void aChoiceThatComesToNothingIsNoted()
    {
        Modeller m;
        QVERIFY(m.apply("fillet", {"+x", "+y"}, {{"radius", 2}}));
        const Result<FeatureId> second = roundOff(m,
                                                  {Element::edge("-x&-y"), Element::edge("+x&fillet1.blend(+x|+y)"),
                                                   Element::face("+x"), Element::face("-x")},
                                                  1);
        QVERIFY(second);
        CHECK_NEAR(m.volume(), 12000 - 50 * gusset, fine);
        QCOMPARE(m.feature(*second).message,
                 "A smooth edge is left as it is, between +x and fillet1.blend(+x|+y). No edge of +x is blended.");
    }

    void aChamferEndsAtAShallowStep()
    {
        Modeller m;
        QVERIFY(m.apply("pocket", {"+z"},
                        {{"at", List{20, 0, 5}}, {"depth", 0.1}, {"rectangle", Params{{"size", List{20, 50}}}}}));
        const FeatureId chamfer = m.apply("chamfer", {"+z", "-y"}, {{"distance", 2}}).value();
        CHECK_NEAR(m.volume(), 12000 - 30 - 2 * 30, fine);
        QVERIFY(m.feature(chamfer).message.contains("a face of its own"));
    }

    void chamfersOfOneSizeMeetAtACorner()
    {
        // Two wedges of size 2 share 8/3 at a corner.
        Modeller m;
        QVERIFY(m.apply("chamfer", {"+z", "+x"}, {{"distance", 2}}));
        QVERIFY(m.apply("chamfer", {"+z", "+y"}, {{"distance", 2}}));
        CHECK_NEAR(m.volume(), 12000 - 2 * 70 + 8.0 / 3, fine);
        QVERIFY(m.apply("chamfer", {"+x", "+y"}, {{"distance", 2}}));
        CHECK_NEAR(m.volume(), 12000 - 2 * 80 + 3 * 8.0 / 3 - 2, fine);
    }

    void aBlendDoesNotBreakThroughAWall()
    {
        Modeller m;
        QVERIFY(m.apply("shell", {"+z"}, {{"thickness", 1}}));
        CHECK_FAILS(m.apply("chamfer", {"+x", "+y"}, {{"distance", 3}}), "does not fit");
    }

    void aBlendThatOpensAHollowSaysSo()
    {
        Modeller m;
        QVERIFY(m.apply("pocket", {"+z"}, {{"depth", 5}, {"rectangle", Params{{"size", List{38, 28}}}}}));
        const FeatureId chamfer = m.apply("chamfer", {"+x", "+y"}, {{"distance", 3}}).value();
        CHECK_NEAR(m.volume(), 12000 - 38 * 28 * 5 - 45 + 2.5, fine);
        QCOMPARE(m.feature(chamfer).message, "The blend breaks through a wall.");
        QVERIFY(m.edit(chamfer, {{"distance", 1}}));
        QCOMPARE(m.feature(chamfer).message, "");
    }

    void theSizeThatIsOfferedBreaksThroughNoWall()
    {
        Modeller m;
        QVERIFY(m.apply("pocket", {"+z"}, {{"depth", 5}, {"rectangle", Params{{"size", List{38, 28}}}}}));
        const QString refusal = m.apply("chamfer", {"+x", "+y"}, {{"distance", 35}}).error();
        const double offered = refusal.section(u' ', -2, -2).toDouble();
        QVERIFY2(offered >= 1 && offered <= 2, qPrintable(refusal));
    }

    void aRefusalOffersTheLargestSize()
    {
        Modeller m;
        CHECK_FAILS(m.apply("fillet", {"+z", "+x"}, {{"radius", 11}}), " 10 mm");
        CHECK_FAILS(m.apply("fillet", {"+z", "-z", "+x"}, {{"radius", 6}}), " 5 mm");
        CHECK_FAILS(m.apply("fillet", {}, {{"radius", 50}}), "was found to fit");
        CHECK_FAILS(m.apply("chamfer", {"+z", "+x"}, {{"distance", 12}, {"distance2", 6}}), " 10 mm");
    }
};

SCRIBER_TEST(BlendTest, QCoreApplication)
#include "BlendTest.moc"
