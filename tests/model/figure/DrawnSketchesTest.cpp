#include "model/figure/Curve.h"
#include "model/figure/Solving.h"
#include "tests/support/Check.h"
#include "tests/support/FigureTruth.h"
#include "tests/support/RandomFigure.h"

#include <numbers>
#include <random>
#include <span>

namespace scriber::figure {

/// Everyday outlines, constrained as people do: with whatever happens to be true of them, and often with too much.
class DrawnSketchesTest : public QObject {
    Q_OBJECT

    using Entities = std::vector<Entity>;
    using enum ConstraintKind;

    static Vec2 polar(double radius, double degrees)
    {
        return radius * Vec2(std::cos(degrees * std::numbers::pi / 180), std::sin(degrees * std::numbers::pi / 180));
    }

    static Entities with(Entities entities, const Entities& more)
    {
        entities.insert(entities.end(), more.begin(), more.end());
        return entities;
    }

    static Entities polygon(const std::vector<Vec2>& corners) { return closedOutline(corners).entities; }

    static std::vector<std::pair<const char*, Entities>> outlines()
    {
        std::vector<Vec2> hexagon;
        Entities flange{circle({0, 0}, 30), circle({0, 0}, 22)};
        for (int corner = 0; corner < 6; ++corner) {
            hexagon.push_back(polar(10, 60 * corner));
            flange.push_back(circle(polar(22, 60 * corner), 3));
        }
        const double lean = std::acos(0.15) * 180 / std::numbers::pi;
        const Vec2 small(40, 0);
        return {{"slot",
                 {line({-15, -5}, {15, -5}), arc({15, 0}, {15, -5}, {15, 5}), line({15, 5}, {-15, 5}),
                  arc({-15, 0}, {-15, 5}, {-15, -5}), line({-15, 0}, {15, 0})}},
                {"rounded",
                 {line({-16, -15}, {16, -15}), arc({16, -11}, {16, -15}, {20, -11}), line({20, -11}, {20, 11}),
                  arc({16, 11}, {20, 11}, {16, 15}), line({16, 15}, {-16, 15}), arc({-16, 11}, {-16, 15}, {-20, 11}),
                  line({-20, 11}, {-20, -11}), arc({-16, -11}, {-20, -11}, {-16, -15})}},
                {"nut", with(polygon(hexagon), {circle({0, 0}, 10), circle({0, 0}, 4)})},
                {"flange", flange},
                {"channel", polygon({{-20, 0}, {20, 0}, {20, 25}, {16, 25}, {16, 4}, {-16, 4}, {-16, 25}, {-20, 25}})},
                {"centred",
                 with(polygon({{-20, -12}, {20, -12}, {20, 12}, {-20, 12}}),
                      {line({-20, -12}, {20, 12}), line({20, -12}, {-20, 12}), point({0, 0}), circle({0, 0}, 5)})},
                {"lever",
                 {arc({0, 0}, polar(10, lean), polar(10, -lean)), line(polar(10, -lean), small + polar(4, -lean)),
                  arc(small, small + polar(4, -lean), small + polar(4, lean)),
                  line(small + polar(4, lean), polar(10, lean)), circle({0, 0}, 5), circle(small, 2)}},
                {"keyway",
                 {arc({0, 0}, {-6, 8}, {6, 8}), line({6, 8}, {6, 13}), line({6, 13}, {-6, 13}), line({-6, 13}, {-6, 8}),
                  circle({0, 0}, 21)}},
                {"bent slot",
                 {arc({0, 0}, polar(33, 20), polar(33, 160)), arc(polar(30, 160), polar(33, 160), polar(27, 160)),
                  arc({0, 0}, polar(27, 20), polar(27, 160)), arc(polar(30, 20), polar(27, 20), polar(33, 20))}},
                {"jog",
                 {line({-20, 0}, {0, 0}), arc({0, 7}, {0, 0}, {7, 7}), arc({14, 7}, {14, 14}, {7, 7}),
                  line({14, 14}, {34, 14}), line({34, 14}, {34, -9}), line({34, -9}, {-20, -9}),
                  line({-20, -9}, {-20, 0})}}};
    }

    static bool isRound(const Entity& entity)
    {
        return entity.kind == EntityKind::Circle || entity.kind == EntityKind::Arc;
    }

    /// Each curve's ends are joined to those of the later curves. Gives what else could be said of the figure.
    static std::vector<Constraint> relationsIn(Figure& figure)
    {
        std::vector<Constraint> relations;
        std::vector<Ref> points;
        std::vector<Ref> curves;
        for (int entity = 0; entity < std::ssize(figure.entities); ++entity) {
            for (int point = 0; point < std::ssize(figure.entities[entity].points); ++point)
                points.push_back({entity, point});
            if (!figure.isPoint({entity}))
                curves.push_back({entity});
        }
        const auto isEnd = [&](Ref ref) { return ref.point != centerOf(figure.entity(ref)); };
        for (auto first = points.begin(); first != points.end(); ++first) {
            relations.insert(
                relations.end(),
                {{Coincident, {*first, origin}}, {Coincident, {*first, xAxis}}, {Coincident, {*first, yAxis}}});
            for (const Ref second : std::span(first + 1, points.end())) {
                if ((figure.position(*first) - figure.position(second)).norm() > 1e-9)
                    relations.insert(relations.end(),
                                     {{Symmetric, {*first, second, xAxis}}, {Symmetric, {*first, second, yAxis}}});
                else
                    (isEnd(*first) && isEnd(second) ? figure.constraints : relations)
                        .push_back({Coincident, {*first, second}});
            }
            for (const Ref curve : curves) {
                if (curve.entity == first->entity)
                    continue;
                relations.push_back({Coincident, {*first, curve}});
                if (!isRound(figure.entity(curve)))
                    relations.push_back({Midpoint, {*first, curve}});
            }
        }
        addRelationsOfCurves(figure, curves, relations);
        std::erase_if(relations, [&](const Constraint& relation) {
            return std::ranges::any_of(trueMisses(figure, relation, figure),
                                       [](double miss) { return std::abs(miss) > 1e-9; });
        });
        return relations;
    }

    static void addRelationsOfCurves(const Figure& figure, const std::vector<Ref>& curves,
                                     std::vector<Constraint>& relations)
    {
        for (auto first = curves.begin(); first != curves.end(); ++first) {
            const bool isFirstRound = isRound(figure.entity(*first));
            Constraint size{isFirstRound ? Radius : Length, {*first}};
            size.value = trueMisses(figure, size, figure).front();
            relations.push_back(size);
            if (!isFirstRound)
                relations.insert(relations.end(), {{Horizontal, {*first}}, {Vertical, {*first}}});
            for (const Ref second : std::span(first + 1, curves.end())) {
                const bool isJoined = std::ranges::any_of(figure.constraints, [&](const Constraint& joint) {
                    return joint.operands[0].entity == first->entity && joint.operands[1].entity == second.entity;
                });
                const bool isSecondRound = isRound(figure.entity(second));
                std::vector<ConstraintKind> kinds;
                if (isFirstRound == isSecondRound)
                    kinds = isFirstRound ? std::vector{Equal, Concentric}
                                         : std::vector{Equal, Parallel, Perpendicular, Collinear};
                if (isJoined && (isFirstRound || isSecondRound))
                    kinds.insert(kinds.end(), 3, Tangent);
                for (const ConstraintKind kind : kinds)
                    relations.push_back({kind, {*first, second}});
            }
        }
    }

    static Figure without(Figure figure, const std::vector<int>& constraints)
    {
        for (int gone = 0; const int constraint : constraints)
            figure.constraints.erase(figure.constraints.begin() + constraint - gone++);
        return figure;
    }

private slots:
    void freedomsAndNeedlessConstraintsAreThoseOfADenseSvd_data()
    {
        QTest::addColumn<int>("outline");
        QTest::addColumn<unsigned>("seed");
        const unsigned first = qEnvironmentVariableIntValue("SCRIBER_SEED");
        for (int outline = 0; const auto& [name, entities] : outlines()) {
            for (unsigned seed = first; seed < first + 6; ++seed)
                QTest::addRow("%s %u", name, seed) << outline << seed;
            ++outline;
        }
    }
    void freedomsAndNeedlessConstraintsAreThoseOfADenseSvd()
    {
        QFETCH(int, outline);
        QFETCH(unsigned, seed);
        Figure figure{outlines()[outline].second, {}};
        std::vector<Constraint> relations = relationsIn(figure);
        std::mt19937 random(seed);
        for (std::size_t count = std::min<std::size_t>(6 + 5 * (seed % 6), relations.size()); count > 0; --count) {
            std::swap(relations[random() % relations.size()], relations.back());
            figure.constraints.push_back(relations.back());
            relations.pop_back();
        }

        const Solution solved = solve(figure);
        const TrueMobility truth = trueMobility(figure);
        QVERIFY(!solved.fault && truth.isClear);
        QCOMPARE(solved.freedoms, truth.freedoms);
        for (std::size_t each = 0; each < figure.entities.size(); ++each)
            QCOMPARE(solved.mobility[each].isFree, bool(truth.isFree[each]));
        const Figure lean = without(figure, solved.needless);
        QCOMPARE(solve(lean).freedoms, truth.freedoms);
        for (int each = 0; each < std::ssize(lean.constraints); ++each)
            QVERIFY(solve(without(lean, {each})).freedoms > truth.freedoms);

        const Solution rough = solve(disturbed(figure, seed, 0.2));
        QVERIFY(!rough.fault);
        CHECK_NEAR(worstTrueMiss(rough.figure, figure), 0.0, 1e-6);
        for (std::size_t each = 0; each < figure.entities.size(); ++each)
            CHECK_NEAR((Curve(rough.figure.entities[each]).at(0.5) - Curve(figure.entities[each]).at(0.5)).norm(), 0.0,
                       2);
    }
};

SCRIBER_TEST(DrawnSketchesTest, QCoreApplication)

} // namespace scriber::figure

#include "DrawnSketchesTest.moc"
