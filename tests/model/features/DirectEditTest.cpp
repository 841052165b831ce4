#include "model/occt/Booleans.h"
#include "model/occt/FaceGeometry.h"
#include "model/occt/Following.h"
#include "model/occt/FootSeeds.h"
#include "model/occt/Measurement.h"
#include "model/occt/Mending.h"
#include "model/occt/MeshReferee.h"
#include "model/occt/MovingSurface.h"
#include "model/occt/Tweak.h"
#include "model/shape/Edges.h"
#include "tests/support/Modeller.h"

#include <BRepBuilderAPI_MakePolygon.hxx>
#include <BRepBuilderAPI_NurbsConvert.hxx>
#include <BRepPrimAPI_MakeBox.hxx>
#include <BRepPrimAPI_MakeSphere.hxx>
#include <ShapeBuild_ReShape.hxx>
#include <ShapeFix_ShapeTolerance.hxx>
#include <TopExp.hxx>

using namespace scriber;
using std::numbers::pi;

namespace {

constexpr double closely = 1e-3;
/// What a fillet of radius 1 takes from the section of a square edge.
constexpr double unitFillet = 1 - pi / 4;

/// A box whose edges and corners are all rounded.
double roundedBox(const Vec3& size, double radius)
{
    const Vec3 core = size - Vec3::Constant(2 * radius);
    return core.prod() + 2 * radius * (core.x() * core.y() + core.y() * core.z() + core.z() * core.x()) +
           pi * radius * radius * core.sum() + 4 * pi * std::pow(radius, 3) / 3;
}

/// The plate with corners of this radius, and its top edge chamfered by 1.
double chamferedPlate(double corner)
{
    return 10 * (1200 - 4 * unitFillet * corner * corner) - (140 - 8 * corner + 2 * pi * (corner - 1.0 / 3)) / 2;
}

/// What one of three square fillets takes when it grows alone. Its `length` is from its flat end to their ball.
double lostToLargerFillet(double from, double to, double length)
{
    constexpr int cells = 3000;
    const double cell = to / cells;
    double lost = 0;
    // Places in the section are measured inwards from the sharp edge.
    for (int row = 0; row < cells; ++row) {
        const double across = (row + 0.5) * cell;
        const auto depthOf = [&](double radius) {
            return radius - std::sqrt(radius * radius - std::pow(std::max(0.0, radius - across), 2));
        };
        const double band = depthOf(to) - depthOf(from);
        for (int column = 0; column < 100; ++column) {
            const Vec2 place(across, depthOf(from) + band * (column + 0.5) / 100);
            const double offCentre = (Vec2::Constant(from) - place).cwiseMax(0).squaredNorm();
            lost += (length + std::sqrt(from * from - offCentre)) * cell * band / 100;
        }
    }
    return lost;
}

TopoDS_Shape shapeOfPart(const Modeller& m)
{
    return fromBrep(m.definition().body()->shape().brep);
}

TopoDS_Face faceIn(const Modeller& m, const TopoDS_Shape& shape, const QString& name)
{
    return facesOf(shape).at(m.definition().body()->faceNamed(name).value());
}

Result<FeatureId> draftFrom(Modeller& m, const QString& neutral, const QStringList& faces, double angle)
{
    return m.apply("draft", faces,
                   {{"angle", angle}, {"neutral", Params{{"object", m.part.text()}, {"face", neutral}}}});
}

} // namespace

/// Move Faces, Resize Fillet, Draft and the blends of Push/Pull, against volumes in closed form.
class DirectEditTest : public QObject {
    Q_OBJECT

private slots:
    void aHoleMovesWholeFromItsWallAlone()
    {
        Modeller m;
        QVERIFY(m.apply("hole", {"+z"},
                        {{"diameter", 4}, {"depth", 8}, {"counterbore", Params{{"diameter", 8}, {"depth", 3}}}}));
        QVERIFY(m.apply("chamfer", {"+z", "hole1.counterbore"}, {{"distance", 0.5}}));
        m.reimport();
        const double before = m.volume();
        const QStringList names = m.faceNames();
        const QString floor = m.faceCentredAt({0, 0, -3});
        const QString wall = m.faceCentredAt({0, 0, -0.5});
        QVERIFY(m.apply("moveFaces", {wall}, {{"by", List{12, -7, 0}}}));
        CHECK_NEAR(m.volume(), before, closely);
        QCOMPARE(m.faceNames(), names);
        CHECK_NEAR(m.face(floor).centroid, Vec3(12, -7, -3), 1e-6);
        QVERIFY(!m.faceCentredAt({12, -7, 3.25}).isEmpty());

        // Going deeper, it leaves its lead-in at the mouth.
        QVERIFY(m.apply("moveFaces", {wall}, {{"by", List{0, 0, -1}}}));
        CHECK_NEAR(m.volume(), before - 16 * pi, closely);
    }

    void aHoleTurnsMeetsAnotherOrIsRefused()
    {
        Modeller m;
        QVERIFY(m.apply("hole", {"+z"}, {{"diameter", 6}}));
        QVERIFY(
            m.apply("moveFaces", {"hole1.wall"}, {{"axis", List{0, 1, 0}}, {"center", List{0, 0, 0}}, {"angle", 20}}));
        CHECK_NEAR(m.volume(), 12000 - 90 * pi / std::cos(radians(20)), closely);
        m.workspace.undo();

        CHECK_FAILS(m.apply("moveFaces", {"hole1.wall"}, {{"by", List{0, 0, 2}}}), "within themselves");
        CHECK_FAILS(m.apply("moveFaces", {"hole1.wall"}, {{"by", List{50, 0, 0}}}), "cannot go there");
        QVERIFY(m.apply("moveFaces", {"hole1.wall"}, {{"by", List{0, 15, 0}}}));
        CHECK_NEAR(m.volume(), 12000 - 45 * pi, closely);
        m.workspace.undo();

        QVERIFY(m.apply("hole", {"+z"}, {{"diameter", 6}, {"offset", List{10, 0}}}));
        QVERIFY(m.apply("moveFaces", {"hole1.wall"}, {{"by", List{6, 0, 0}}}));
        const double lens = 18 * std::acos(4.0 / 6) - 2 * std::sqrt(20);
        CHECK_NEAR(m.volume(), 12000 - 10 * (18 * pi - lens), closely);
    }

    void aHoleDoesNotSlipUnderABoss()
    {
        Modeller m;
        QVERIFY(m.apply("hole", {"+z"}, {{"diameter", 6}}));
        QVERIFY(m.apply("pad", {"+z"}, {{"depth", 4}, {"circle", Params{{"diameter", 8}}}, {"at", List{10, 0, 5}}}));
        CHECK_FAILS(m.apply("moveFaces", {"hole1.wall"}, {{"by", List{5, 0, 0}}}), "cannot go there");
    }

    void aBossTakesItsFilletAndAPocketItsWalls()
    {
        Modeller m;
        QVERIFY(m.apply("pad", {"+z"}, {{"depth", 4}, {"circle", Params{{"diameter", 8}}}}));
        QVERIFY(m.apply("fillet", {"+z", "pad1.wall"}, {{"radius", 1}}));
        QVERIFY(m.apply("pocket", {"-z"}, {{"depth", 2}, {"rectangle", Params{{"size", List{12, 6}}}}}));
        const double before = m.volume();
        QVERIFY(m.apply("moveFaces", {"pad1.wall"}, {{"by", List{-10, 3, 0}}}));
        CHECK_NEAR(m.face("pad1.top").centroid, Vec3(-10, 3, 9), 1e-6);
        QVERIFY(m.apply("moveFaces", {"pocket1.floor"},
                        {{"axis", List{0, 0, 1}}, {"center", List{4, 0, 0}}, {"angle", 90}}));
        CHECK_NEAR(m.face("pocket1.floor").centroid, Vec3(4, -4, -3), 1e-6);
        CHECK_NEAR(m.volume(), before, closely);
    }

    void aWallSlidesAndTurnsWithItsFillet()
    {
        Modeller m;
        QVERIFY(m.apply("fillet", {"+x", "+y"}, {{"radius", 4}}));
        QVERIFY(m.apply("moveFaces", {"+x"}, {{"by", List{3, 7, 0}}}));
        CHECK_NEAR(m.volume(), 12900 - 160 * unitFillet, closely);
        QVERIFY(m.apply("moveFaces", {"+x"}, {{"axis", List{0, 0, 1}}, {"center", List{23, 0, 0}}, {"angle", 10}}));
        const double turn = radians(80);
        CHECK_NEAR(m.volume(), 12900 - 160 * (std::tan(turn / 2) - turn / 2), closely);
    }

    void filletsGetAnotherRadiusWithTheirCorners()
    {
        Modeller m;
        QVERIFY(m.apply("fillet", {}, {{"radius", 2}}));
        const QStringList names = m.faceNames();
        for (const double radius : {4.0, 0.5}) {
            QVERIFY(m.apply("resizeFillet", {"fillet1.blend(+x|+z)"}, {{"radius", radius}}));
            CHECK_NEAR(m.volume(), roundedBox({40, 30, 10}, radius), closely);
            QCOMPARE(m.faceNames(), names);
        }
        CHECK_FAILS(m.apply("resizeFillet", {"fillet1.blend(+x|+z)"}, {{"radius", 6}}), "does not fit");
        CHECK_FAILS(m.apply("resizeFillet", {"+z"}, {{"radius", 1}}), "only fillets");
    }

    void aChamferFollowsTheCornerThatItRunsRound()
    {
        Modeller m;
        QVERIFY(m.apply("fillet", {"+x", "+y", "-x", "-y"}, {{"radius", 8}}));
        QVERIFY(m.apply("chamfer", {"+z"}, {{"distance", 1}}));
        CHECK_NEAR(m.volume(), chamferedPlate(8), closely);
        QVERIFY(m.apply("resizeFillet", m.faceNames().filter(QRegularExpression("^fillet1")), {{"radius", 3}}));
        CHECK_NEAR(m.volume(), chamferedPlate(3), closely);
        QVERIFY(m.apply("pushPull", {"+x"}, {{"distance", 5}}));
        CHECK_NEAR(m.volume(), chamferedPlate(3) + 5 * (300 - 1), closely);
    }

    void oneOfTwoMitredFilletsChangesAlone()
    {
        Modeller m;
        QVERIFY(m.apply("fillet", {"+z"}, {{"radius", 2}}));
        const double before = m.volume();
        const QStringList names = m.faceNames();
        const FeatureId resize = m.apply("resizeFillet", {"fillet1.blend(+x|+z)"}, {{"radius", 3}}).value();
        QCOMPARE(m.faceNames().size(), names.size());
        QCOMPARE(m.feature(resize).message, "");
        CHECK_NEAR(*m.face("fillet1.blend(+x|+z)").diameter, 6, 1e-9);
        CHECK_NEAR(*m.face("fillet1.blend(+y|+z)").diameter, 4, 1e-9);
        // Over a length between that of the flat top and that of the plate.
        CHECK_NEAR(before - m.volume(), 28 * 5 * unitFillet, 2 * 5 * unitFillet);
    }

    void aSplineFilletGetsTheShapeOfOneMadeAtThatRadius()
    {
        Modeller m;
        QVERIFY(m.apply("hole", {"+z"}, {{"diameter", 8}}));
        QVERIFY(
            m.apply("moveFaces", {"hole1.wall"}, {{"axis", List{0, 1, 0}}, {"center", List{0, 0, 0}}, {"angle", 25}}));
        const FeatureId fillet = m.apply("fillet", {"+z", "hole1.wall"}, {{"radius", 2}}).value();
        const double wanted = m.volume();
        QVERIFY(m.edit(fillet, {{"radius", 1}}));
        QVERIFY(m.apply("resizeFillet", m.faceNames().filter("blend"), {{"radius", 2}}));
        CHECK_NEAR(m.volume(), wanted, 0.02);
    }

    void anArcOfAWavyOutlineChangesBetweenItsNeighbours()
    {
        Modeller m;
        for (const double x : {-5, 0, 5})
            QVERIFY(
                m.apply("pad", {"-z"}, {{"depth", 4}, {"circle", Params{{"diameter", 6}}}, {"at", List{x, 0, -5}}}));
        QVERIFY(m.apply("fillet", m.faceNames().filter(QRegularExpression("^pad[23].wall")), {{"radius", 4}}));
        const FeatureId fillet =
            m.apply("fillet", m.faceNames().filter(QRegularExpression("^pad[12].wall")), {{"radius", 5}}).value();
        const double wanted = m.volume();
        QVERIFY(m.edit(fillet, {{"radius", 4}}));
        QVERIFY(m.apply("resizeFillet", m.faceNames().filter(QRegularExpression("^fillet2")), {{"radius", 5}}));
        CHECK_NEAR(m.volume(), wanted, closely);
    }

    void aTweakSharesDistantFacesAndLeavesItsInputAlone()
    {
        Modeller m;
        QVERIFY(m.apply("hole", {"+z"}, {{"diameter", 4}}));
        const NamedShape body = NamedShape::read(m.definition().body()->shape().brep, m.definition().body()->faces());
        const QByteArray before = toBrep(body.shape);
        const FaceMove slide = FaceMove::rigid(Transform(Eigen::Translation3d(3, 0, 0)));
        const NamedShape moved = tweak(body, {{faceIn(m, body.shape, "hole1.wall"), slide}}).value();
        QCOMPARE(facesOnlyIn(facesOf(moved.shape), facesOf(body.shape)).size(), 3);
        QCOMPARE(toBrep(body.shape), before);
    }

    void pushPullAddsMaterialToEitherKindOfFillet()
    {
        Modeller m;
        QVERIFY(m.apply("pocket", {"+z"}, {{"depth", 4}, {"rectangle", Params{{"size", List{10, 50}}}}}));
        QVERIFY(m.apply("fillet", {"pocket1.floor", "pocket1.+x"}, {{"radius", 1}}));
        QVERIFY(m.apply("fillet", {"+x", "-z"}, {{"radius", 4}}));
        const QStringList fillets = m.faceNames().filter("blend");
        QVERIFY(m.apply("pushPull", fillets, {{"distance", 1}}));
        CHECK_NEAR(m.volume(), 10800 + 30 * unitFillet * (4 - 9), closely);
        CHECK_FAILS(m.apply("pushPull", fillets, {{"distance", 3}}), "Remove Faces");
    }

    void pushPullKeepsChamfersUnlessItIsPlain()
    {
        Modeller m;
        QVERIFY(m.apply("chamfer", {}, {{"distance", 2}}));
        const double before = m.volume();
        const FeatureId pull = m.apply("pushPull", {"+x"}, {{"distance", 3}}).value();
        CHECK_NEAR(m.volume(), before + 3 * (300 - 8), closely);
        QCOMPARE(m.feature(pull).message, "");
        QVERIFY(m.edit(pull, {{"distance", 1}, {"blends", "plain"}}));
        CHECK_NEAR(m.face("+x").area, 24 * 4, closely);
    }

    void aHoleCutsThroughTheFootOfASlope()
    {
        Modeller m;
        QVERIFY(m.apply("hole", {"+z"}, {{"diameter", 8}, {"at", List{-13, 0, 5}}}));
        QVERIFY(m.apply("pad", {"+z"}, {{"depth", 6}, {"rectangle", Params{{"size", List{8, 30}}}}}));
        const QString foot = m.faceCentredAt({-4, 0, 8});
        QVERIFY(m.apply("chamfer", {foot, m.faceCentredAt({-4 - (8 * 480 - 9 * 16 * pi) / (480 - 16 * pi), 0, 5})},
                        {{"distance", 3}}));
        const double before = m.volume();
        QVERIFY(m.apply("moveFaces", {"hole1.wall"}, {{"by", List{3, 0, 0}}}));
        // The hole reaches 1 into the slope, and takes a wedge from over a segment of its circle.
        const double segment = 16 * std::acos(0.75) - 3 * std::sqrt(7);
        CHECK_NEAR(m.volume(), before - (2 * std::pow(7, 1.5) / 3 - 3 * segment), closely);
    }

    void aCornerOfFourFacesSplitsWhenItsFilletIsResized()
    {
        Modeller m;
        QVERIFY(m.apply("chamfer", {"+x", "+y"}, {{"distance", 4}}));
        QVERIFY(m.apply("fillet", {"+x", "+z"}, {{"radius", 4}}));
        const NamedShape body = NamedShape::read(m.definition().body()->shape().brep, m.definition().body()->faces());
        const TopoDS_Face fillet = std::ranges::max(facesOf(body.shape), {}, typeOf);
        // The larger one reaches 1 past the chamfer, and so is a little shorter than its centroid says.
        for (const auto& [radius, spared] : {std::pair(3.0, 0.0), {5.0, 0.008367}}) {
            const FaceMoves moves = withFollowers({}, body.shape, Topology(body.shape), {{fillet, radius}});
            QVERIFY(!tweak(body, moves));
            const TopoDS_Shape result = tweakAndSplit(body, moves).value().shape;
            const double length = 26 + radius * (10 - 3 * pi) / (12 - 3 * pi);
            QVERIFY(isValid(result));
            CHECK_NEAR(volumeOf(result), 11920 - unitFillet * radius * radius * length + spared, 1e-3);
        }
    }

    void anEdgeAtTheEndOfAShrinkingFilletGivesWayToAnother()
    {
        Modeller m;
        QVERIFY(m.apply("chamfer", {"+x", "+y"}, {{"distance", 4}}));
        QVERIFY(m.apply("fillet", {"+x", "+z"}, {{"radius", 4}}));
        QVERIFY(m.apply("resizeFillet", m.faceNames().filter("fillet1"), {{"radius", 5}}));
        const NamedShape body = NamedShape::read(m.definition().body()->shape().brep, m.definition().body()->faces());
        const TopoDS_Face fillet = std::ranges::max(facesOf(body.shape), {}, typeOf);
        const FaceMoves moves = withFollowers({}, body.shape, Topology(body.shape), {{fillet, 3}});
        QVERIFY(!tweak(body, moves));
        const TopoDS_Shape result = tweakAndSplit(body, moves).value().shape;
        QVERIFY(isValid(result));
        CHECK_NEAR(volumeOf(result), 11920 - unitFillet * 9 * (26 + 3 * (10 - 3 * pi) / (12 - 3 * pi)), closely);
    }

    void aFilletMayUseUpTheStripBetweenItAndTheNext()
    {
        Modeller m;
        QVERIFY(m.apply("pad", {"+z"}, {{"depth", 6}, {"slot", Params{{"length", 16}, {"width", 6}}}, {"angle", 90}}));
        QVERIFY(m.combine("union", {m.part, m.box("Wall", {12, 30, 10}, {-14, 0, 6})}));
        QVERIFY(m.combine("subtract", {m.part, m.box("Half", {60, 20, 40}, {0, 10, 0})}));
        for (const auto& [side, radius] :
             {std::pair(QStringList{"union1.tool1(+x)"}, 2.0), {m.faceNames().filter("pad1"), 2.5}}) {
            std::vector<Item> feet;
            for (const Edge& edge : m.definition().body()->edges())
                if (const EdgeName name(edge.name); name.faces.contains("+z") && side.contains(name.faces.back()))
                    feet.push_back({m.part, Element::edge(edge.name)});
            QVERIFY(m.commit(addingFeature(m.document(), "fillet", feet, {{"radius", radius}}, FeatureId::create())));
        }
        const double before = m.volume();
        const FeatureId resize = m.apply("resizeFillet", m.faceNames().filter("fillet2"), {{"radius", 3.2}}).value();
        QCOMPARE(m.feature(resize).message, "");
        const auto roundThePad = [](double radius) {
            return unitFillet * radius * radius * (10 + pi * (3 + radius * (10 - 3 * pi) / (12 - 3 * pi)));
        };
        // The two overlap by 0.2, which holds less than 0.001.
        CHECK_NEAR(m.volume(), before + roundThePad(3.2) - roundThePad(2.5), 2e-3);
    }

    void aBlendThatRunsAslantOverAFilletFollowsIt()
    {
        Modeller m;
        QVERIFY(m.apply("moveFaces", {"+z"}, {{"axis", List{0, 1, 0}}, {"center", List{0, 0, 5}}, {"angle", -10}}));
        const FeatureId corner = m.apply("fillet", {"+x", "+y"}, {{"radius", 8}}).value();
        QVERIFY(m.apply("fillet", {"+x", "+z"}, {{"radius", 1}}));
        const double wanted = m.volume();
        QVERIFY(m.edit(corner, {{"radius", 6}}));
        const NamedShape body = NamedShape::read(m.definition().body()->shape().brep, m.definition().body()->faces());
        const TopoDS_Face fillet = faceIn(m, body.shape, "fillet1.blend(+x|+y)");
        const Topology topology(body.shape);
        QCOMPARE(asFillet(fillet, topology).value().supports.size(), 2);
        const TopoDS_Shape result = tweak(body, withFollowers({}, body.shape, topology, {{fillet, 8}})).value().shape;
        QVERIFY(isValid(result));
        CHECK_NEAR(volumeOf(result), wanted, 0.02);
    }

    void aPartWhoseOutlineCrossesAtASpeckIsHealed()
    {
        const TopoDS_Shape box = BRepPrimAPI_MakeBox(40, 30, 10);
        const auto isLowerFront = [](const TopoDS_Edge& edge) { return distanceBetween({20, 0, 0}, edge) < 1e-6; };
        const std::vector<TopoDS_Edge> edges = edgesOf(box);
        const TopoDS_Edge edge = TopoDS::Edge(std::ranges::find_if(edges, isLowerFront)->Oriented(TopAbs_FORWARD));
        BRepBuilderAPI_MakePolygon loop;
        loop.Add(TopExp::FirstVertex(edge));
        loop.Add({20.007, 0.003, 0});
        loop.Add({19.993, 0.003, 0});
        loop.Add(TopExp::LastVertex(edge));
        ShapeFix_ShapeTolerance().SetTolerance(loop.Wire(), 0.004);
        ShapeBuild_ReShape editor;
        editor.Replace(edge, loop.Wire());
        KernelInput body{toBrep(editor.Apply(box)), std::vector<Face>(6)};
        QVERIFY(!isValid(fromBrep(body.brep)));
        QVERIFY(mend(body));
        QVERIFY(isValid(fromBrep(body.brep)));
        QCOMPARE(edgesOf(fromBrep(body.brep)).size(), 13);
        // The edge strays by no more than 0.003 along its 40.
        CHECK_NEAR(volumeOf(fromBrep(body.brep)), 12000, 0.003 * 40 * 10);
    }

    void aGrowingFilletCutsTheTipsOffTheBallInItsCorner()
    {
        Modeller m;
        QVERIFY(m.apply("fillet", {"+x", "+y", "+z"}, {{"radius", 2}}));
        const NamedShape body = NamedShape::read(m.definition().body()->shape().brep, m.definition().body()->faces());
        // Each of the three in turn, since only one tip of the ball is its pole.
        for (const auto& [name, length] : {std::pair("+y|+z", 38), {"+x|+z", 28}, {"+x|+y", 8}}) {
            const TopoDS_Face fillet = faceIn(m, body.shape, QString("fillet1.blend(%1)").arg(name));
            const FaceMoves moves = withFollowers({}, body.shape, Topology(body.shape), {{fillet, 2.5}});
            const std::optional<NamedShape> result = tweakAndSplit(body, moves);
            QVERIFY2(result && isValid(result->shape), name);
            CHECK_NEAR(volumeOf(result->shape), m.volume() - lostToLargerFillet(2, 2.5, length), closely);
        }
    }

    void aFootIsFoundFromThePoleOfASpline()
    {
        const TopoDS_Face ball = facesOf(BRepBuilderAPI_NurbsConvert(BRepPrimAPI_MakeSphere(2, pi / 2)).Shape()).at(0);
        const MovingSurface surface(ball, {}, 0.1);
        const Eigen::AlignedBox2d range = parameterRangeOf(ball);
        for (const Vec3& point : {Vec3(0.9, 0.1, 2.1), Vec3(0.1, 0.9, 2.1), Vec3(1, 1, 1)})
            CHECK_NEAR(surface.footOf(point, {range.min().x(), range.max().y()}).point, Vec3(2 * point.normalized()),
                       1e-8);
    }

    void aResizedBoreKeepsItsLeadIns()
    {
        Modeller m;
        QVERIFY(m.apply("hole", {"+z"}, {{"diameter", 8}}));
        QVERIFY(m.apply("chamfer", {"+z", "hole1.wall"}, {{"distance", 1}}));
        QVERIFY(m.apply("fillet", {"-z", "hole1.wall"}, {{"radius", 1}}));
        m.reimport();
        QVERIFY(m.apply("pushPull", {m.faceCentredAt({0, 0, 0})}, {{"distance", -3}}));
        const double filletsMiddle = (10 - 3 * pi) / (12 - 3 * pi);
        CHECK_NEAR(m.volume(), 12000 - 490 * pi - pi * (7 + 1.0 / 3) - 2 * pi * (7 + filletsMiddle) * unitFillet,
                   closely);
    }

    void aSmallBoreKeepsItsLeadInOrSaysWhyNot()
    {
        Modeller m;
        QVERIFY(m.apply("hole", {"+z"}, {{"diameter", 3}}));
        QVERIFY(m.apply("chamfer", {"+z", "hole1.wall"}, {{"distance", 1}}));
        QCOMPARE(m.feature(m.apply("pushPull", {"hole1.wall"}, {{"distance", -0.5}}).value()).message, "");
        CHECK_NEAR(m.volume(), 12000 - 40 * pi - pi * (2 + 1.0 / 3), closely);
        m.workspace.undo();

        m.reimport();
        const FeatureId push = m.apply("pushPull", {m.faceCentredAt({0, 0, -0.5})}, {{"distance", -0.5}}).value();
        QVERIFY(m.feature(push).message.contains("countersink"));
        CHECK_NEAR(m.volume(), 12000 - 40 * pi - pi * (2 + 0.5 / 3) / 4, closely);
    }

    void aFilletThatIsPushedWithOtherFacesStaysTangent()
    {
        Modeller m;
        QVERIFY(m.apply("fillet", {"+x", "+z"}, {{"radius", 2}}));
        const QString fillet = "fillet1.blend(+x|+z)";
        const std::vector<std::tuple<QStringList, double, double>> cases{
            {{fillet, "-x"}, 39.5 * 10, 2.5}, {{fillet, "+z"}, 40 * 9.5, 2}, {{fillet, "+x", "+z"}, 39.5 * 9.5, 1.5}};
        for (const auto& [faces, section, radius] : cases) {
            QCOMPARE(m.feature(m.apply("pushPull", faces, {{"distance", -0.5}}).value()).message, "");
            CHECK_NEAR(m.volume(), 30 * (section - unitFillet * radius * radius), closely);
            m.workspace.undo();
        }
    }

    void aChamferAndTheOneOnItsEdgeBothKeepTheirSize()
    {
        Modeller m;
        QVERIFY(m.apply("chamfer", {"+x", "+z"}, {{"distance", 4}}));
        QVERIFY(m.apply("chamfer", {"+x", "chamfer1.blend(+x|+z)"}, {{"distance", 1}}));
        const double cutOff = 8 + std::sqrt(0.5) / 2;
        const std::vector<std::pair<QStringList, Vec3>> cases{{{"+x"}, {41, 30, 10}},
                                                              {{"+z"}, {40, 30, 11}},
                                                              {{"+x", "+z", "-y"}, {41, 31, 11}},
                                                              {{"-y", "+z", "+x"}, {41, 31, 11}}};
        for (const auto& [faces, size] : cases) {
            QVERIFY(m.apply("pushPull", faces, {{"distance", 1}}));
            CHECK_NEAR(m.volume(), size.prod() - size.y() * cutOff, closely);
            m.workspace.undo();
        }
    }

    void aWallThatLeavesATangentFaceBehindSaysSo()
    {
        Modeller m;
        // The round runs out through the bottom, so it rests on one face only and is no fillet.
        QVERIFY(m.apply("fillet", {"+x", "+z"}, {{"radius", 4}}));
        QVERIFY(m.apply("pushPull", {"-z"}, {{"distance", -7}, {"blends", "plain"}}));
        const FeatureId turn =
            m.apply("moveFaces", {"+z"}, {{"axis", List{0, 1, 0}}, {"center", List{16, 0, 5}}, {"angle", 1}}).value();
        QVERIFY(m.feature(turn).message.contains("crease"));
        m.workspace.undo();
        QVERIFY(m.feature(draftFrom(m, "-x", {"+z"}, 1).value()).message.contains("crease"));
    }

    void aDraftThatLeavesALeadInBehindSaysSo()
    {
        Modeller m;
        QVERIFY(m.apply("hole", {"+z"}, {{"diameter", 6}}));
        QVERIFY(m.apply("chamfer", {"+z", "hole1.wall"}, {{"distance", 1}}));
        QVERIFY(m.feature(draftFrom(m, "-x", {"+z"}, 1).value()).message.contains("chamfers"));
    }

    void aDraftAcrossItsNeutralPlaneKeepsItsDirection()
    {
        Modeller m;
        const FeatureId pocket =
            m.apply("pocket", {"+z"}, {{"depth", 4}, {"rectangle", Params{{"size", List{10, 10}}}}}).value();
        QVERIFY(draftFrom(m, "pocket1.floor", {"+x"}, 5));
        for (const double depth : {4.0, 4.9, 5.0, 5.1, 8.0}) {
            QVERIFY(m.edit(pocket, {{"depth", depth}}));
            CHECK_NEAR(m.face("-z").area, 30 * (40 - (10 - depth) * std::tan(radians(5))), closely);
        }
    }

    void wallsOfTwoHeightsLeanTheSameWay()
    {
        Modeller m;
        QVERIFY(m.apply("pocket", {"+z"}, {{"depth", 4}, {"rectangle", Params{{"size", List{10, 10}}}}}));
        QVERIFY(m.apply("chamfer", {"-x", "-z"}, {{"distance", 3}}));
        QVERIFY(draftFrom(m, "pocket1.floor", {"+x", "-x"}, 5));
        // Both lean out towards the top, or both in.
        CHECK_NEAR(std::abs(m.face("+z").area - 1100), 30 * 8 * std::tan(radians(5)), closely);
    }

    void pushPullOfAnEarlierDocumentStaysPlain()
    {
        Modeller m;
        const QString path = QCoreApplication::applicationDirPath() + "/fixtures/version-2.scriber";
        QVERIFY(await<OpenReport>([&](const Done<OpenReport>& done) { m.open(path, done); }));
        QStringList blends;
        m.document().forEachDefinition([&](const Definition& definition) {
            for (const Feature& feature : definition.features)
                if (feature.kind->name == u"pushPull")
                    blends.append(feature.params["blends"].toString());
        });
        QCOMPARE(blends, QStringList{"plain"});
    }

    void draftTapersWallsCornersAndHoles()
    {
        Modeller m;
        QVERIFY(m.apply("fillet", {"+x", "+y", "-x", "-y"}, {{"radius", 4}}));
        QVERIFY(m.apply("hole", {"+z"}, {{"diameter", 6}}));
        const FeatureId draft = draftFrom(m, "-z", {"+x", "+y", "-x", "-y", "hole1.wall"}, 5).value();
        const auto volumeAt = [](double angle) {
            const auto section = [&](double height) {
                const double in = height * std::tan(radians(angle));
                return (40 - 2 * in) * (30 - 2 * in) - 4 * unitFillet * std::pow(4 - in, 2) - pi * std::pow(3 + in, 2);
            };
            return 10 * (section(0) + 4 * section(5) + section(10)) / 6;
        };
        CHECK_NEAR(m.volume(), volumeAt(5), closely);
        QVERIFY(m.edit(draft, {{"angle", -3}}));
        CHECK_NEAR(m.volume(), volumeAt(-3), closely);
        QVERIFY(draftFrom(m, "-z", {"+x", "+y", "-x", "-y", "hole1.wall"}, 0));
        CHECK_NEAR(m.volume(), volumeAt(0), closely);
        CHECK_FAILS(draftFrom(m, "-z", {"+z"}, 5), "not parallel");
        CHECK_FAILS(draftFrom(m, "hole1.wall", {"+x"}, 5), "flat");
    }

    void aFilletFollowsADraftedWall()
    {
        Modeller m;
        QVERIFY(m.apply("fillet", {"+x", "+z"}, {{"radius", 2}}));
        QVERIFY(draftFrom(m, "-z", {"+x"}, 10));
        const double turn = radians(80);
        CHECK_NEAR(m.volume(), 12000 - 30 * (50 * std::tan(radians(10)) + 4 * (std::tan(turn / 2) - turn / 2)),
                   closely);
    }

    void theRefereeRejectsAnotherEditThanTheOneClaimed()
    {
        Modeller m;
        QVERIFY(m.apply("hole", {"+z"}, {{"diameter", 4}}));
        QVERIFY(m.apply("fillet", {"+x", "+z"}, {{"radius", 2}}));
        const TopoDS_Shape before = shapeOfPart(m);
        TopoDS_Shape after;
        const auto passageOf = [&, body = m.definition().body()](const QString& name) {
            after = shapeOfPart(m);
            const Passage passage{facesOf(before).at(*body->faceNamed(name)), faceIn(m, after, name)};
            m.workspace.undo();
            return std::pair(passage, Alteration{{passage.from}, {passage.to}});
        };
        const auto isUpheld = [&](const Claim& claim) {
            return MeshReferee().judge(before, after, claim) == Verdict::Holds;
        };

        QVERIFY(m.apply("moveFaces", {"hole1.wall"}, {{"by", List{1, 0, 0}}}));
        const auto [hole, holes] = passageOf("hole1.wall");
        const Moved moved{holes, {hole}, Transform(Eigen::Translation3d(1, 0, 0))};
        QVERIFY(isUpheld(moved));
        QVERIFY(!isUpheld(Moved{holes, {hole}, Transform(Eigen::Translation3d(1.01, 0, 0))}));
        QVERIFY(m.apply("pushPull", {"-x"}, {{"distance", 2}}));
        QVERIFY(m.apply("moveFaces", {"hole1.wall"}, {{"by", List{1, 0, 0}}}));
        const auto [same, alsoHoles] = passageOf("hole1.wall");
        QVERIFY(!isUpheld(Moved{alsoHoles, {same}, moved.motion}));
        m.workspace.undo();

        QVERIFY(m.apply("resizeFillet", {"fillet1.blend(+x|+z)"}, {{"radius", 3}}));
        const auto [fillet, fillets] = passageOf("fillet1.blend(+x|+z)");
        QVERIFY(isUpheld(Rounded{fillets, {{fillet.to, 3}}}));
        QVERIFY(!isUpheld(Rounded{fillets, {{fillet.to, 3.01}}}));
        QVERIFY(m.apply("pushPull", {"fillet1.blend(+x|+z)"}, {{"distance", -0.5}, {"blends", "plain"}}));
        const auto [notch, notches] = passageOf("fillet1.blend(+x|+z)");
        QVERIFY(!isUpheld(Rounded{notches, {{notch.to, 1.5}}}));

        QVERIFY(draftFrom(m, "-z", {"-x"}, 5));
        const auto [wall, walls] = passageOf("-x");
        QVERIFY(isUpheld(Drafted{walls, {wall}, {Vec3::UnitZ(), 5}, radians(5)}));
        QVERIFY(!isUpheld(Drafted{walls, {wall}, {Vec3::UnitZ(), 5}, radians(-5)}));
        QVERIFY(!isUpheld(Drafted{walls, {wall}, {Vec3::UnitZ(), 6}, radians(5)}));
    }
};

SCRIBER_TEST(DirectEditTest, QCoreApplication)
#include "DirectEditTest.moc"
