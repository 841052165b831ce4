#include "model/sketch/Reworking.h"
#include "model/figure/Curve.h"
#include "model/figure/Regions.h"
#include "model/figure/Solving.h"
#include "tests/support/Check.h"
#include "tests/support/RandomFigure.h"

#include <numbers>
#include <random>

namespace scriber {

class ReworkingTest : public QObject {
    Q_OBJECT

    using enum figure::ConstraintKind;
    static constexpr double pi = std::numbers::pi;

    static Sketch named(const figure::Figure& drawn)
    {
        Sketch sketch;
        const figure::Figure solved = solve(drawn).figure;
        for (const figure::Entity& entity : solved.entities)
            sketch.add(entity);
        for (const figure::Constraint& constraint : solved.constraints)
            sketch.add(constraint);
        return sketch;
    }

    /// 40 by 30 from the origin. Its dimensions are "length14" and "length15".
    static Sketch plate() { return named(figure::roughRectangle()); }

    static int addHole(Sketch& sketch, const Vec2& center, double radius)
    {
        const int hole = sketch.add(figure::circle(center, radius));
        sketch.add({DistanceX, {figure::origin, {hole, 0}}, center.x(), false, 1});
        sketch.add({DistanceY, {figure::origin, {hole, 0}}, center.y(), false, 1});
        sketch.add({Radius, {{hole}}, radius});
        return hole;
    }

    static QString lastName(const Sketch& sketch, figure::ConstraintKind kind)
    {
        std::size_t place = sketch.constraintNotes.size() - 1;
        while (sketch.figure.constraints[place].kind != kind)
            --place;
        return sketch.constraintNotes[place].name;
    }

    static bool change(Sketch& sketch, const QString& name, double value)
    {
        const auto note = std::ranges::find(sketch.constraintNotes, name, &Sketch::ConstraintNote::name);
        if (note == sketch.constraintNotes.end())
            return false;
        sketch.figure.constraints[note - sketch.constraintNotes.begin()].value = value;
        const figure::Solution solution = solve(sketch.figure);
        sketch.figure = solution.figure;
        return !solution.fault;
    }

    static bool isJustDefined(const Sketch& sketch)
    {
        const figure::Solution solution = solve(sketch.figure);
        return !solution.fault && solution.freedoms == 0 && solution.needless.empty();
    }

    static double solidArea(const Sketch& sketch)
    {
        double area = 0;
        for (const figure::Region& region : figure::outlinesOf(sketch.figure.entities).regions)
            area += region.depth % 2 == 0 ? region.area : 0;
        return area;
    }

    static bool roundAllCorners(Sketch& sketch, double radius)
    {
        return std::ranges::all_of(std::array{0, 1, 2, 3},
                                   [&](int line) { return filletCorner(sketch, {line, 1}, radius).has_value(); });
    }

private slots:
    void filletsKeepTheDimensionsThatRanToTheirCorners()
    {
        Sketch sketch = plate();
        QVERIFY(roundAllCorners(sketch, 5));
        QVERIFY(isJustDefined(sketch));
        QCOMPARE(sketch.entityNotes[2].name, "line3");
        QVERIFY(change(sketch, "length14", 70) && change(sketch, lastName(sketch, Radius), 8));
        CHECK_NEAR(solidArea(sketch), 2100 - (4 - pi) * (75 + 64) / 4, 1e-8);
    }

    void equalSidesStayEqualToTheirSharpCorners()
    {
        Sketch sketch = plate();
        sketch.remove({}, {10});
        sketch.add({Equal, {{0}, {1}}});
        QVERIFY(change(sketch, "length14", 40));
        const Result<int> dimension = chamferCorner(sketch, {1, 1}, 4);
        QVERIFY(dimension && filletCorner(sketch, {0, 0}, 2) && isJustDefined(sketch));
        QVERIFY(change(sketch, "length14", 20) && change(sketch, lastName(sketch, Distance), 6));
        CHECK_NEAR(solidArea(sketch), 400 - 18 - (4 - pi), 1e-8);
    }

    void aFilletMeetsAnArc()
    {
        Sketch sketch = named({{figure::line({-10, 0}, {10, 0}), figure::arc({0, 0}, {10, 0}, {-10, 0})}, {}});
        const Result<int> dimension = filletCorner(sketch, {0, 1}, 2);
        QVERIFY(dimension && sketch.figure.constraints[*dimension].kind == Radius);
        QCOMPARE(sketch.figure.entities.size(), 3U);
        CHECK_NEAR((sketch.figure.position({2, 0}) - Vec2(std::sqrt(60), 2)).norm(), 0.0, 1e-12);
    }

    void whatCannotBeDoneChangesNothing()
    {
        Sketch sketch = plate();
        const int oval = sketch.add(figure::ellipse({90, 0}, {99, 0}, 3));
        const Sketch before = sketch;
        CHECK_FAILS(filletCorner(sketch, {0, 1}, 30), "does not fit");
        CHECK_FAILS(chamferCorner(sketch, {0, 1}, 31), "does not fit");
        CHECK_FAILS(filletCorner(sketch, {oval, 0}, 1), "two curves meet");
        CHECK_FAILS(offsetChain(sketch, {0, 1, 2, 3}, 15, {20, 15}), "no room");
        CHECK_FAILS(offsetChain(sketch, {0, 1, 2, 3}, 60, {20, 15}), "no room");
        CHECK_FAILS(offsetChain(sketch, {oval}, 1, {0, 0}), "Only lines");
        CHECK_FAILS(extend(sketch, 2, {40, 30}), "No curve");
        CHECK_FAILS(mirrorEntities(sketch, {0}, figure::xAxis), "own mirror image");
        CHECK_FAILS(repeatInRow(sketch, {0}, 2'000'000'000, {0, 1}), "at most");
        CHECK_FAILS(repeatInCircle(sketch, {0}, 1, figure::origin), "at least 2");
        QVERIFY(sketch == before);
    }

    void trimmingMakesANotchThatFollowsItsDimensions()
    {
        Sketch sketch = plate();
        const int hole = addHole(sketch, {20, 0}, 5);
        CHECK_NEAR((pieceToTrim(sketch.figure, 0, {21, 0}).front() - Vec2(15, 0)).norm(), 0.0, 1e-12);
        QVERIFY(trim(sketch, 0, {21, 0}) && isJustDefined(sketch));
        QVERIFY(trim(sketch, hole, {20, -5}) && isJustDefined(sketch));
        QCOMPARE(sketch.figure.entities.size(), 6U);
        QCOMPARE(sketch.entityNotes[hole].name, "circle16");
        QVERIFY(change(sketch, "length14", 50) && change(sketch, lastName(sketch, Radius), 8));
        CHECK_NEAR(solidArea(sketch), 1500 - 32 * pi, 1e-8);
    }

    void aTrimmedCornerStillHoldsThePlate()
    {
        Sketch sketch = plate();
        const int hole = addHole(sketch, {0, 0}, 5);
        QVERIFY(trim(sketch, hole, {-4, -4}) && trim(sketch, 0, {1, 0}) && trim(sketch, 3, {0, 1}));
        QVERIFY(isJustDefined(sketch));
        QCOMPARE(sketch.figure.entities.size(), 5U);
        QVERIFY(change(sketch, "length14", 50));
        CHECK_NEAR(solidArea(sketch), 1500 - 6.25 * pi, 1e-8);
    }

    void twoCirclesAndTheirTangentsBecomeASlot()
    {
        Sketch sketch;
        addHole(sketch, {0, 0}, 5);
        addHole(sketch, {30, 0}, 5);
        for (const double side : {5, -5}) {
            const int line = sketch.add(figure::line({0, side}, {30, side}));
            for (const int end : {0, 1}) {
                sketch.add({Coincident, {{line, end}, {end}}});
                sketch.add({Tangent, {{line}, {end}}});
            }
        }
        QVERIFY(trim(sketch, 0, {5, 0}) && trim(sketch, 1, {25, 0}) && isJustDefined(sketch));
        QVERIFY(change(sketch, lastName(sketch, DistanceX), 50));
        CHECK_NEAR(solidArea(sketch), 500 + 25 * pi, 1e-8);
    }

    void aTrimmedSplineOrEllipseKeepsItsShape()
    {
        for (const figure::Entity& curve :
             {figure::spline({{-9, 0}, {-3, 6}, {2, -1}, {9, 4}}), figure::ellipse({0, 0}, {9, 2}, 4)}) {
            Sketch sketch = named({{curve, figure::line({-4, -20}, {-4, 20}), figure::line({5, -20}, {5, 20})}, {}});
            QVERIFY(trim(sketch, 0, {0, 4}));
            const figure::Curve whole(curve);
            for (const int piece : {0, int(sketch.figure.entities.size()) == 4 ? 3 : 0})
                for (const Vec2& point : figure::Curve(sketch.figure.entities[piece]).polyline(0.1)) {
                    CHECK_NEAR((whole.at(whole.nearest(point)) - point).norm(), 0.0, 1e-9);
                    QVERIFY(point.x() < -4 + 1e-9 || point.x() > 5 - 1e-9 || (curve.radius > 0 && point.y() < 0));
                }
        }
    }

    void extendingReachesTheNextCurve()
    {
        Sketch sketch = plate();
        const int line = sketch.add(figure::line({10, 10}, {20, 15}));
        const int arc = sketch.add(figure::arc({20, 25}, {30, 25}, {10, 25}));
        sketch.add({Fixed, {{line}}});
        sketch.add({Fixed, {{arc}}});
        QVERIFY(extend(sketch, line, {11, 10}) && extend(sketch, arc, {30, 26}) && isJustDefined(sketch));
        CHECK_NEAR((sketch.figure.position({line, 0}) - Vec2(0, 5)).norm(), 0.0, 1e-9);
        CHECK_NEAR((sketch.figure.position({arc, 1}) - Vec2(20, 15)).norm(), 0.0, 1e-9);
    }

    void oneDistanceHoldsAnOffset()
    {
        for (const double radius : {0.0, 5.0}) {
            Sketch sketch = plate();
            QVERIFY(radius == 0 || roundAllCorners(sketch, radius));
            const std::vector<int> chain = chainOf(sketch.figure, 1);
            QCOMPARE(chain.size(), radius == 0 ? 4U : 8U);
            Sketch deep = sketch;
            QVERIFY(offsetChain(sketch, chain, 2, {-5, -5}) && isJustDefined(sketch));
            QVERIFY(change(sketch, lastName(sketch, Distance), 3) && change(sketch, "length14", 50));
            CHECK_NEAR(solidArea(sketch), 3 * (160 - (8 - 2 * pi) * radius) + 9 * (radius == 0 ? 4 : pi), 1e-8);
            // The rounds shrink to nothing.
            QVERIFY(offsetChain(deep, chain, 7, {20, 14}) && isJustDefined(deep));
            CHECK_NEAR(solidArea(deep), 1200 - (4 - pi) * radius * radius - 26 * 16, 1e-8);
        }
    }

    void anOpenChainAndACircleAreOffsetTogether()
    {
        Sketch sketch = plate();
        const int hole = addHole(sketch, {20, 15}, 5);
        const Result<std::vector<int>> added = offsetChain(sketch, {hole, 0, 1}, 2, {30, 10});
        QVERIFY(added && isJustDefined(sketch) && change(sketch, lastName(sketch, Distance), 3));
        CHECK_NEAR(sketch.figure.entities[added->front()].radius, 8.0, 1e-9);
        CHECK_NEAR((sketch.figure.position({added->back(), 1}) - Vec2(37, 30)).norm(), 0.0, 1e-9);
    }

    void copiesFollowTheirOriginals()
    {
        Sketch sketch = plate();
        QVERIFY(filletCorner(sketch, {1, 1}, 5));
        const int hole = addHole(sketch, {6, 6}, 1);
        QVERIFY(repeatInRow(sketch, {hole}, 3, {4, 3}));
        const QString pitch = lastName(sketch, Length);
        sketch.figure.entities[3].isConstruction = true;
        std::vector<int> half = chainOf(sketch.figure, 0);
        half.push_back(hole);
        QVERIFY(mirrorEntities(sketch, half, {3}) && isJustDefined(sketch));
        QVERIFY(change(sketch, "length14", 50) && change(sketch, lastName(sketch, Radius), 2) &&
                change(sketch, pitch, 10));
        CHECK_NEAR(solidArea(sketch), 3000 - 12.5 * (4 - pi) - 16 * pi, 1e-8);
        CHECK_NEAR((sketch.figure.position({hole + 3, 0}) - Vec2(22, 18)).norm(), 0.0, 1e-9);
    }

    void oneSideMakesAPolygonRoundAPoint()
    {
        Sketch sketch;
        const int side = sketch.add(figure::line({-5, std::sqrt(75)}, {5, std::sqrt(75)}));
        sketch.add({Horizontal, {{side}}});
        sketch.add({Length, {{side}}, 10});
        const QString length = lastName(sketch, Length);
        QVERIFY(repeatInCircle(sketch, {side}, 6, figure::origin) && isJustDefined(sketch));
        QVERIFY(change(sketch, length, 20));
        CHECK_NEAR(solidArea(sketch), 600 * std::sqrt(3), 1e-8);
    }

    void aPastedCopyKeepsItsShapeAndIsFreeToMove()
    {
        Sketch sketch = plate();
        sketch.constraintNotes[9].expression = "width";
        QVERIFY(pasteInto(sketch, excerptOf(sketch, {0, 1, 2, 3}), {100, 0}));
        QCOMPARE(solve(sketch.figure).freedoms, 2);
        QCOMPARE(std::ranges::count(sketch.constraintNotes, QString("width"), &Sketch::ConstraintNote::expression), 2);
        CHECK_NEAR(solidArea(sketch), 2400.0, 1e-9);
    }

    void aFullyDefinedSketchStaysSo_data()
    {
        QTest::addColumn<unsigned>("seed");
        const unsigned first = qEnvironmentVariableIntValue("SCRIBER_SEED");
        for (unsigned seed = first; seed < first + 100; ++seed)
            QTest::addRow("%u", seed) << seed;
    }
    void aFullyDefinedSketchStaysSo()
    {
        QFETCH(unsigned, seed);
        std::mt19937 random(seed);
        const auto upTo = [&](double most) { return most * double(random()) / std::mt19937::max(); };
        Sketch sketch = plate();
        for (int hole = 0; hole < 2; ++hole)
            addHole(sketch, Vec2{upTo(40), upTo(30)}, 3 + upTo(12));
        int doneCount = 0;
        for (int step = 0; step < 16; ++step) {
            const int entity = int(random() % sketch.figure.entities.size());
            const figure::Entity curve = sketch.figure.entities[entity];
            const Vec2 at = figure::Curve(curve).at(upTo(1));
            const figure::Ref end{entity, std::max(endOf(curve), 0)};
            const std::array<std::function<bool()>, 9> changes{
                [&] { return trim(sketch, entity, at).has_value(); },
                [&] { return trim(sketch, entity, at).has_value(); },
                [&] { return extend(sketch, entity, at).has_value(); },
                [&] { return filletCorner(sketch, end, 0.5 + upTo(2)).has_value(); },
                [&] { return chamferCorner(sketch, end, 0.5 + upTo(2)).has_value(); },
                [&] {
                    return offsetChain(sketch, chainOf(sketch.figure, entity), 0.5 + upTo(2), {20, 15}).has_value();
                },
                [&] { return mirrorEntities(sketch, chainOf(sketch.figure, entity), figure::xAxis).has_value(); },
                [&] { return repeatInRow(sketch, {entity}, 3, Vec2{upTo(9), upTo(9)}).has_value(); },
                [&] { return repeatInCircle(sketch, {entity}, 5, {0, 1}).has_value(); }};
            const std::size_t which = random() % changes.size();
            if (curve.isConstruction || !changes[which]())
                continue;
            ++doneCount;
            QVERIFY2(isJustDefined(sketch), qPrintable(QStringLiteral("step %1, change %2").arg(step).arg(which)));
        }
        QVERIFY(doneCount > 2);
    }
};

SCRIBER_TEST(ReworkingTest, QCoreApplication)

} // namespace scriber

#include "ReworkingTest.moc"
