#include "model/figure/Curve.h"
#include "model/figure/Dimensions.h"
#include "model/figure/Drag.h"
#include "model/figure/Solving.h"
#include "tests/support/Check.h"
#include "tests/support/FigureTruth.h"
#include "tests/support/RandomFigure.h"

#include <numbers>

#define CHECK_AT(got, x, y, tolerance) CHECK_NEAR(((got) - Vec2(x, y)).norm(), 0.0, tolerance)

namespace scriber::figure {

class FigureTest : public QObject {
    Q_OBJECT

    using Kind = ConstraintKind;
    using Places = std::vector<int>;

    static constexpr int width = 9;
    static constexpr int depth = 10;
    static constexpr double pi = std::numbers::pi;

    static Entity projected(Entity entity)
    {
        entity.isProjected = true;
        return entity;
    }

    static Places partiesOf(const Figure& figure) { return solve(figure).fault.value_or(Fault()).constraints; }

    /// Of radius 5 and 30 between its centres, roughly drawn at this scale and place.
    static Figure slot(double scale, const Vec2& at)
    {
        Figure figure{{line({0, -4}, {31, -6}), arc({30, 1}, {31, -6}, {29, 6}), line({29, 6}, {1, 5}),
                       arc({0, 0}, {1, 5}, {0, -4})}};
        for (int each = 0; each < 4; ++each) {
            const int next = (each + 1) % 4;
            add(figure, Kind::Coincident,
                {{each, endOf(figure.entities[each])}, {next, startOf(figure.entities[next])}});
            add(figure, Kind::Tangent, {{each}, {next}});
            for (Vec2& point : figure.entities[each].points)
                point = at + scale * point;
        }
        add(figure, Kind::Fixed, {{3, 0}});
        add(figure, Kind::Horizontal, {{0}});
        add(figure, Kind::Equal, {{1}, {3}});
        add(figure, Kind::Radius, {{3}}, 5 * scale);
        add(figure, Kind::Distance, {{3, 0}, {1, 0}}, 30 * scale);
        return figure;
    }

    /// The least signed distance from the first to the second, which is convex or straight, by sampling.
    static double clearanceBetween(const Entity& first, const Entity& second)
    {
        const Curve a(first);
        const Curve b(second);
        double least = INFINITY;
        for (int step = 0; step <= 1000; ++step) {
            const Vec2 at = a.at(step / 1000.0);
            const double foot = b.nearest(at);
            least = std::min(least, crossOf(at - b.at(foot), b.velocity(foot).normalized()));
        }
        return least;
    }

private slots:
    void aRoughRectangleIsSolvedAndItsFreedomsCounted()
    {
        Solution solved = solve(roughRectangle());
        CHECK_AT(solved.figure.position({1, 1}), 40, 30, 1e-10);
        QVERIFY(solved.figure.position({1, 1}) == solved.figure.position({2, 0}));
        QCOMPARE(solved.freedoms, 0);
        solved.figure.constraints.pop_back();
        solved = solve(solved.figure);
        QCOMPARE(solved.freedoms, 1);
        QVERIFY(!solved.mobility[0].isFree && solved.mobility[2].isFree);
        QCOMPARE(solved.mobility[1].points, std::vector({false, true}));
        QCOMPARE(solve({}).freedoms, 0);
        QCOMPARE(solve({{arc({0, 0}, {1, 0}, {0, 2}), ellipse({0, 0}, {2, 0}, 1), point({0, 0})}}).freedoms, 12);
    }

    void theYoungestOfTheNeedlessIsNamed()
    {
        Figure figure = roughRectangle();
        const Places added{add(figure, Kind::Parallel, {{0}, {2}}),
                           add(figure, Kind::Perpendicular, {{2}, {3}}),
                           add(figure, Kind::Equal, {{1}, {3}}),
                           add(figure, Kind::Distance, {{0}, {2}}, 30),
                           add(figure, Kind::Distance, {{0, 0}, {1, 1}}, 50),
                           add(figure, Kind::Coincident, {{3, 1}, origin})};
        const Solution solved = solve(figure);
        QCOMPARE(solved.needless, added);
        CHECK_AT(solved.figure.position({1, 1}), 40, 30, 1e-9);
    }

    void aSoundConstraintIsNotCalledNeedless()
    {
        Figure figure = roughRectangle();
        figure.constraints[depth] = {Kind::Distance, {{0}, {2}}, 30};
        QCOMPARE(solve(figure).needless, Places());

        figure = {{line({-5, 1}, {6, 2})}};
        add(figure, Kind::Horizontal, {{0}});
        add(figure, Kind::Symmetric, {{0, 0}, {0, 1}, yAxis});
        QCOMPARE(solve(figure).needless, Places({0}));
        QCOMPARE(solve(figure).freedoms, 2);
    }

    void aConflictIsRefusedByItsLeastParties()
    {
        Figure figure = solve(roughRectangle()).figure;
        const int other = add(figure, Kind::Length, {{2}}, 50);
        QCOMPARE(partiesOf(figure), Places({0, 1, 2, 3, 5, 6, 7, width, other}));

        figure = closedOutline({{0, 0}, {40, 0}, {20, 15}});
        add(figure, Kind::Horizontal, {{0}});
        for (int side = 0; side < 3; ++side)
            add(figure, Kind::Length, {{side}}, side == 0 ? 60 : 25);
        QCOMPARE(partiesOf(figure), Places({0, 1, 2, 4, 5, 6}));
    }

    void aConflictInALargeFigureHasTheSameParties()
    {
        Figure figure = solve(roughRectangle()).figure;
        const int other = add(figure, Kind::Length, {{2}}, 50);
        for (int each = 0; each < 300; ++each) {
            const int last = int(figure.entities.size()) - 1;
            figure.entities.push_back(line(figure.position({last, 1}), Vec2(-1 - each, each % 2)));
            add(figure, Kind::Coincident, {{last, 1}, {last + 1, 0}});
        }
        QCOMPARE(partiesOf(figure), Places({0, 1, 2, 3, 5, 6, 7, width, other}));
        figure.constraints[width].value = 5000;
        figure.constraints[other].value = 5000;
        CHECK_AT(solve(figure).figure.position({1, 1}), 5000, 30, 1e-8);
    }

    void nothingIsSolvedByShrinkingToNothing()
    {
        Figure figure{{line({0, 0}, {10, 0}), line({0, 5}, {1, 15})}};
        add(figure, Kind::Vertical, {{0}});
        const Entity turned = solve(figure).figure.entities[0];
        CHECK_NEAR(std::abs(turned.points[1].y() - turned.points[0].y()), 10.0, 0.2);
        add(figure, Kind::Horizontal, {{1}});
        add(figure, Kind::Parallel, {{0}, {1}});
        QCOMPARE(partiesOf(figure), Places({0, 1, 2}));
        figure.constraints.back() = {Kind::Horizontal, {{0}}};
        QCOMPARE(partiesOf(figure), Places({0, 2}));
    }

    void aFreeStepIsNotTurnedInsideOut()
    {
        Figure figure = closedOutline({{0, 0}, {100, 0}, {100, 20}, {70, 20}, {70, 50}, {0, 50}});
        for (int side = 0; side < 6; ++side)
            add(figure, side % 2 == 0 ? Kind::Horizontal : Kind::Vertical, {{side}});
        add(figure, Kind::Coincident, {{0, 0}, origin});
        for (const double base : {50.0, 10.0}) {
            Figure narrow = figure;
            add(narrow, Kind::Length, {{0}}, base);
            const double step = solve(narrow).figure.position({3, 0}).x();
            QVERIFY(step > 0.1 && step < base - 0.1);
        }
    }

    void aFreeBendIsCarriedAlongAndNotCrushed()
    {
        Figure figure{{line({0, 0}, {20, 0}), arc({20, 5}, {20, 0}, {25, 5}), line({25, 5}, {25, 25})}};
        add(figure, Kind::Coincident, {{0, 0}, origin});
        add(figure, Kind::Horizontal, {{0}});
        for (const int each : {0, 1}) {
            add(figure, Kind::Coincident, {{each, each + 1}, {each + 1, 1 - each}});
            add(figure, Kind::Tangent, {{each}, {each + 1}});
        }
        add(figure, Kind::Length, {{0}}, 500);
        const Figure solved = solve(figure).figure;
        CHECK_AT(solved.position({0, 1}), 500, 0, 1e-9);
        QVERIFY(solved.position({1, 0}).y() > 1 && Curve(solved.entities[1]).sweep() < 1.5 * pi);
    }

    void needlessConstraintsDoNotDistortARoughFigure()
    {
        for (unsigned seed = 0; seed < 100; ++seed) {
            Figure figure = closedOutline({{0, 0}, {40, 0}, {40, 30}, {0, 30}});
            for (int side = 0; side < 4; ++side) {
                add(figure, side % 2 == 0 ? Kind::Horizontal : Kind::Vertical, {{side}});
                add(figure, Kind::Perpendicular, {{side}, {(side + 1) % 4}});
            }
            const Solution solved = solve(disturbed(figure, seed, 2));
            QCOMPARE(solved.freedoms, 4);
            CHECK_AT(solved.figure.position({1, 1}), 40, 30, 4);
        }
    }

    void largeChangesFlipNothing()
    {
        Figure figure = closedOutline({{0, 0}, {40, 0}, {20, 3}});
        add(figure, Kind::Coincident, {{0, 0}, origin});
        add(figure, Kind::Horizontal, {{0}});
        add(figure, Kind::Equal, {{1}, {2}});
        const int base = add(figure, Kind::Length, {{0}});
        const int height = add(figure, Kind::Distance, {{1, 1}, {0}});
        for (const Vec2& size : {Vec2(4000, 1), Vec2(0.5, 900), Vec2(40, 0.01), Vec2(9, 0), Vec2(300, 300)}) {
            figure.constraints[base].value = size.x();
            figure.constraints[height].value = size.y();
            figure = solve(figure).figure;
            CHECK_AT(figure.position({1, 1}), size.x() / 2, size.y(), 1e-6);
        }
    }

    void aSlotIsTheSameAtEveryScaleAndPlace()
    {
        for (const auto& [scale, far] : {std::pair(1.0, 0.0), {1e-6, 0}, {1e6, 0}, {1, 1e7}, {1e-3, 1e3}}) {
            Figure figure = slot(scale, {far, -far});
            Solution solved = solve(figure);
            QVERIFY(!solved.fault && solved.needless.empty());
            QCOMPARE(solved.freedoms, 0);
            CHECK_AT(solved.figure.position({1, 2}), far + 30 * scale, 5 * scale - far, 1e-7 * scale);
            const int again = add(figure, Kind::Horizontal, {{2}});
            QCOMPARE(solve(figure).needless, Places({again}));
        }
    }

    void aTangencyAtAnEndThatIsOnlyHeldThereIsSound()
    {
        // The line's start is on the circle, and the arc's start is on the axis by its dimensions alone.
        Figure figure{{projected(circle({0, 20}, 5)), line({5, 21}, {6, 40}), arc({30, 6}, {31, 1}, {35, 7})}};
        add(figure, Kind::Coincident, {{1, 0}, {0}});
        add(figure, Kind::Tangent, {{0}, {1}});
        add(figure, Kind::Horizontal, {{2, 1}, origin});
        add(figure, Kind::Tangent, {{2}, xAxis});
        const Solution solved = solve(figure);
        QCOMPARE(solved.needless, Places());
        QCOMPARE(solved.freedoms, 2 + 3);
        CHECK_NEAR(solved.figure.position({2, 0}).x(), solved.figure.position({2, 1}).x(), 1e-9);
    }

    void anyTwoCurvesCanTouch()
    {
        const std::vector<Entity> above{circle({1, 7}, 5), ellipse({1, 6}, {9, 8}, 3),
                                        spline({{-10, 9}, {-1, 2}, {4, 3}, {10, 9}})};
        const std::vector<Entity> below{line({30, 0}, {-30, 1}), circle({0, -10}, 10), ellipse({0, -4}, {12, -3}, 4),
                                        spline({{20, -9}, {0, 0}, {-20, -7}})};
        for (const Entity& upper : above) {
            for (const Entity& lower : below) {
                Figure figure{{upper, projected(lower)}};
                const int before = solve(figure).freedoms;
                add(figure, Kind::Tangent, {{0}, {1}});
                const Solution solved = solve(figure);
                QCOMPARE(solved.freedoms, before - 1);
                CHECK_NEAR(clearanceBetween(solved.figure.entities[0], lower), 0.0, 1e-4);
                figure = solved.figure;
                add(figure, Kind::Tangent, {{1}, {0}});
                const Solution again = solve(figure);
                QCOMPARE(again.needless, Places({1}));
                CHECK_NEAR((again.figure.position({0, 0}) - figure.position({0, 0})).norm(), 0.0, 1e-9);
            }
        }
    }

    void aSplineLeavesALineAlongIt()
    {
        Figure figure{{projected(line({-10, 0}, {0, 0})), spline({{1, 1}, {10, 3}, {20, 12}})}};
        add(figure, Kind::Coincident, {{0, 1}, {1, 0}});
        add(figure, Kind::Tangent, {{0}, {1}});
        const Solution solved = solve(figure);
        QCOMPARE(solved.freedoms, 3);
        CHECK_NEAR(worstTrueMiss(solved.figure, figure), 0.0, 1e-8);
    }

    void aSplineIsTheNaturalCubicAndItsPolesSaySo()
    {
        const Entity through = spline({{0, 0}, {3, 8}, {20, 9}, {22, -4}, {40, 0}});
        const BSpline form = bSplineOf(through);
        QCOMPARE(form.degree, 3);
        const Curve byPoles({EntityKind::PoleSpline, form.poles, 0, form.knots});
        for (int step = 0; step <= 20; ++step) {
            const double t = step / 20.0;
            CHECK_NEAR((byPoles.at(t) - trueSplinePoint(through.points, t)).norm(), 0.0, 1e-10);
            CHECK_NEAR(Curve(through).nearest(byPoles.at(t)), t, 1e-12);
        }
    }

    void aClosedSplineHasNoCorner()
    {
        // Through a square's corners, the periodic cubic passes each side at 11/8 of its middle.
        const Curve square(spline({{1, 0}, {0, 1}, {-1, 0}, {0, -1}, {1, 0}}));
        CHECK_AT(square.at(0.125), 0.6875, 0.6875, 1e-14);

        Figure figure{{spline({{0, 0}, {9, -2}, {20, 9}, {3, 8}, {0.3, 0.2}}), point({2, -1})}};
        add(figure, Kind::Coincident, {{0, 0}, {0, 4}});
        add(figure, Kind::Coincident, {{1}, {0}});
        const Figure solved = solve(figure).figure;
        const Curve closed(solved.entities[0]);
        const Vec2 velocity = closed.velocity(0);
        CHECK_AT(closed.velocity(1), velocity.x(), velocity.y(), 1e-10);
        CHECK_AT(closed.velocity(1e-7) + closed.velocity(1 - 1e-7), 2 * velocity.x(), 2 * velocity.y(), 1e-8);
        const Vec2& onIt = solved.position({1});
        CHECK_AT(closed.at(closed.nearest(onIt)), onIt.x(), onIt.y(), 1e-9);
    }

    void curvesHaveTheirClosedForms()
    {
        const Entity quarter{
            EntityKind::PoleSpline, {{5, 0}, {5, 5}, {0, 5}}, 0, {2, 2, 2, 7, 7, 7}, {1, std::sqrt(0.5), 1}};
        const Entity half{EntityKind::EllipseArc, {{0, 0}, {0, 5}, {0, 5}, {0, -5}}, 3};
        const Figure figure{{quarter, half, arc({0, 0}, {0, 5}, {5, 0})}};
        CHECK_NEAR(Curve(quarter).at(0.3).norm(), 5.0, 1e-12);
        CHECK_AT(Curve(half).at(0.5), -3, 0, 1e-12);
        CHECK_NEAR(measure(figure, {Kind::Length, {{0}}}).value(), 2.5 * pi, 1e-9);
        CHECK_NEAR(measure(figure, {Kind::Length, {{1}}}).value(), 10 * std::comp_ellint_2(0.8), 1e-9);
        CHECK_NEAR(measure(figure, {Kind::Length, {{2}}}).value(), 7.5 * pi, 1e-12);
        for (const Entity& entity : figure.entities) {
            const Curve curve(entity);
            CHECK_NEAR((curve.velocity(0.3) - (curve.at(0.3 + 1e-6) - curve.at(0.3 - 1e-6)) / 2e-6).norm(), 0.0, 1e-7);
        }
        const std::vector<Vec2> chords = Curve(figure.entities[2]).polyline(1e-3);
        CHECK_AT(chords.back(), 5, 0, 1e-12);
        for (std::size_t each = 1; each < chords.size(); ++each)
            CHECK_NEAR(((chords[each - 1] + chords[each]) / 2).norm(), 5.0, 1e-3);
    }

    void dimensionsAreMeasuredAndMet()
    {
        const Figure figure{{circle({0, 10}, 4), circle({1, 10}, 1), line({20, 0}, {17, 4}), circle({12, 15}, 2)}};
        const std::vector<Constraint> dimensions{
            {Kind::Distance, {{0}, {1}}, 2},   {Kind::Distance, {{3}, {0}}, 7},
            {Kind::Distance, {{0}, xAxis}, 6}, {Kind::Distance, {{0}, {1, 0}}, 3},
            {Kind::DistanceX, {{2}}, 3},       {Kind::DistanceY, {{3, 0}, origin}, 15},
            {Kind::Diameter, {{0}}, 8},        {Kind::Angle, {{2}, xAxis}, 180 + std::atan2(4, 3) * 180 / pi}};
        for (Constraint dimension : dimensions) {
            CHECK_NEAR(measure(figure, dimension).value(), dimension.value, 1e-12);
            Constraint reference = dimension;
            reference.isReference = true;
            dimension.value += 0.5;
            const Solution solved = solve({figure.entities, {dimension, reference}});
            QCOMPARE(solved.freedoms, 12);
            CHECK_NEAR(solved.figure.constraints[1].value, dimension.value, 1e-9);
        }
        QVERIFY(!measure(figure, {Kind::Radius, {{2}}}));
    }

    void aDistanceOfZeroJoinsAndCanGrowAgain()
    {
        Figure figure{{point({3, 4})}, {{Kind::Distance, {origin, {0}}, 0}}};
        Solution solved = solve(figure);
        QCOMPARE(solved.freedoms, 0);
        solved.figure.constraints[0].value = 2;
        CHECK_NEAR(solve(solved.figure).figure.position({0}).norm(), 2.0, 1e-12);
    }

    void theFirstDimensionScalesEverything()
    {
        Figure figure{{line({0, 0}, {4, 0}), circle({2, 2}, 1)}, {{Kind::Coincident, {{0, 0}, origin}}}};
        QVERIFY(scaleToFirstDimension(figure, add(figure, Kind::Length, {{0}}, 100)));
        QVERIFY(figure.entities[1] == circle({50, 50}, 25));
        QVERIFY(!scaleToFirstDimension(figure, add(figure, Kind::Radius, {{1}}, 3)));
    }

    void whatHangsOnAProjectionKeepsItsSide()
    {
        Figure figure{{projected(circle({0, 0}, 3)), point({3, 0})}};
        add(figure, Kind::Coincident, {{1}, {0}});
        add(figure, Kind::Horizontal, {{1}, {0, 0}});
        const Solution moved = follow(figure, {{0, projected(circle({500, 20}, 2))}});
        CHECK_AT(moved.figure.position({1}), 502, 20, 1e-9);
        QCOMPARE(moved.freedoms, 0);
    }

    void aSnapIsJudged()
    {
        Figure figure = roughRectangle();
        figure.constraints.pop_back();
        const Solution solved = solve(figure);
        QCOMPARE(judge(solved, {Kind::Equal, {{0}, {1}}}), Verdict::Useful);
        QCOMPARE(judge(solved, {Kind::Equal, {{0}, {2}}}), Verdict::Needless);
        QCOMPARE(judge(solved, {Kind::Parallel, {{0}, {1}}}), Verdict::Conflicting);
        QCOMPARE(judge(solved, {Kind::Radius, {{0}}, 1}), Verdict::Invalid);
    }

    void aDragGoesAsNearAsItCan()
    {
        Figure figure = roughRectangle();
        figure.constraints.pop_back();
        figure = solve(figure).figure;
        CHECK_AT(Drag(figure, {{1, 1}}, figure.position({1, 1})).moveTo({70, 55}).position({1, 1}), 40, 55, 1e-6);
        CHECK_AT(Drag(figure, {{2}}, {10, 30}).moveTo({0, 12}).position({1, 1}), 40, figure.position({1, 1}).y() - 18,
                 1e-6);

        figure = {{line({0, 0}, {10, 0})}, {{Kind::Fixed, {{0, 0}}}, {Kind::Length, {{0}}, 10}}};
        Drag crank(figure, {{0, 1}}, {10, 0});
        CHECK_AT(crank.moveTo({-300, 400}).position({0, 1}), -6, 8, 1e-4);
        CHECK_AT(crank.moveTo({-0.4, -0.3}).position({0, 1}), -8, -6, 1e-4);
    }

    void aRimIsResizedOrElseMoved()
    {
        Figure figure{{circle({0, 0}, 5)}};
        const Entity wider = Drag(figure, {{0}}, {5, 0}).moveTo({8, 0}).entities[0];
        CHECK_NEAR(wider.radius, 8.0, 0.01);
        add(figure, Kind::Radius, {{0}}, 5);
        CHECK_AT(Drag(figure, {{0}}, {5, 0}).moveTo({8, 2}).position({0, 0}), 3, 2, 1e-6);
    }

    void thousandsOnOneCircleAndOneMirrorAreSolved()
    {
        Figure figure{{line({0, 0}, {0.1, 10}), circle({0, 0}, 1)}};
        for (int pair = 0; pair < 2000; ++pair) {
            const int left = int(figure.entities.size());
            figure.entities.push_back(circle({-5 - pair % 40, pair / 40}, 2));
            figure.entities.push_back(circle({5 + pair % 40, pair / 40}, 2));
            add(figure, Kind::Symmetric, {{left, 0}, {left + 1, 0}, {0}});
            add(figure, Kind::Equal, {{1}, {left}});
            add(figure, Kind::Equal, {{1}, {left + 1}});
        }
        const int again = add(figure, Kind::Equal, {{2}, {4001}});
        const Solution solved = solve(figure);
        QCOMPARE(solved.freedoms, 4 + 3 + 2 * 2000);
        QCOMPARE(solved.needless, Places({again}));
        CHECK_NEAR(worstTrueMiss(solved.figure, figure), 0.0, 1e-8);
    }

    void badInputIsNamedByItsCause()
    {
        using Cause = Fault::Cause;
        const std::vector<std::pair<Entity, Cause>> entities{
            {point({NAN, 0}), Cause::NotFinite},
            {circle({0, 0}, 0), Cause::NoSize},
            {spline({{0, 0}, {1, 1}, {1, 1}}), Cause::NoSize},
            {{EntityKind::PoleSpline, {{1, 1}, {1, 1}}, 0, {0, 0, 1, 1}}, Cause::NoSize},
            {spline({{0, 0}}), Cause::MalformedEntity},
            {{EntityKind::PoleSpline, {{0, 0}, {1, 1}}, 0, {0, 1, 2, 3}}, Cause::MalformedEntity}};
        for (const auto& [entity, cause] : entities) {
            const Fault fault = solve({{point({0, 0}), entity}}).fault.value();
            QVERIFY(fault.cause == cause && fault.entity == 1);
        }
        const std::vector<std::pair<Constraint, Cause>> constraints{
            {{Kind::Radius, {{0}}, 3}, Cause::WrongOperands},       {{Kind::Tangent, {}}, Cause::WrongOperands},
            {{Kind::Length, {{4}}, 3}, Cause::UnknownOperand},      {{Kind::Fixed, {{0, 2}}}, Cause::UnknownOperand},
            {{Kind::Parallel, {{0}, {0}}}, Cause::RepeatedOperand}, {{Kind::Length, {{0}}, 0}, Cause::ValueNotPositive},
            {{Kind::Length, {{0}}, INFINITY}, Cause::NotFinite}};
        for (const auto& [constraint, cause] : constraints) {
            Figure figure = roughRectangle();
            figure.constraints.push_back(constraint);
            const Fault fault = solve(figure).fault.value();
            QVERIFY(fault.cause == cause && fault.constraints == Places({depth + 1}));
        }
    }

    void everyPairingThatIsTakenIsSolvedAndTakesAFreedom()
    {
        const Figure figure{{point({1, 2}),
                             line({-9, -3}, {8, -1}),
                             arc({0, 6}, {6, 6}, {-6, 6}),
                             circle({7, 3}, 4),
                             ellipse({-4, 4}, {3, 7}, 3),
                             {EntityKind::EllipseArc, {{2, -4}, {9, -4}, {9, -4}, {2, 0}}, 4},
                             spline({{-8, 0}, {0, 3}, {9, 1}}),
                             line({-2, -8}, {3, 9}),
                             {EntityKind::PoleSpline, {{-5, 9}, {0, -6}, {6, 8}}, 0, {0, 0, 0, 1, 1, 1}}}};
        const int before = solve(figure).freedoms;
        for (int kind = 0; kind <= int(Kind::Angle); ++kind) {
            for (int first = 0; first < std::ssize(figure.entities); ++first) {
                for (int second = first; second < std::ssize(figure.entities); ++second) {
                    Constraint constraint{Kind(kind), {{first}, {second}}, 5};
                    constraint.operands.resize(first == second ? 1 : 2);
                    if (faultIn(constraint, figure))
                        continue;
                    const Solution solved = solve({figure.entities, {constraint}});
                    QVERIFY2(!solved.fault && solved.freedoms < before && solved.needless.empty(),
                             qPrintable(QStringLiteral("kind %1 on %2 and %3").arg(kind).arg(first).arg(second)));
                }
            }
        }
    }
};

SCRIBER_TEST(FigureTest, QCoreApplication)

} // namespace scriber::figure

#include "FigureTest.moc"
