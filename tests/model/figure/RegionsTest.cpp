#include "model/figure/Regions.h"
#include "model/figure/Crossings.h"
#include "tests/support/Check.h"
#include "tests/support/RandomFigure.h"

#include <numbers>
#include <random>

namespace scriber::figure {

class RegionsTest : public QObject {
    Q_OBJECT

    using Entities = std::vector<Entity>;
    static constexpr double pi = std::numbers::pi;

    static Entities box(double left, double low, double right, double high)
    {
        return closedOutline({{left, low}, {right, low}, {right, high}, {left, high}}).entities;
    }

    static Entities all(std::initializer_list<Entities> parts)
    {
        Entities entities;
        for (const Entities& part : parts)
            entities.insert(entities.end(), part.begin(), part.end());
        return entities;
    }

    /// Exactly an ellipse, as a rational spline.
    static Entity conicSpline(const Vec2& center, const Vec2& first, const Vec2& second)
    {
        Entity conic{EntityKind::PoleSpline, {}, 0, {0, 0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4}};
        for (int pole = 0; pole < 9; ++pole) {
            conic.points.emplace_back(center + std::round(std::cos(pole * pi / 4)) * first +
                                      std::round(std::sin(pole * pi / 4)) * second);
            conic.weights.push_back(pole % 2 == 0 ? 1 : std::sqrt(0.5));
        }
        return conic;
    }

    static bool hasAreas(const std::vector<Region>& regions, std::vector<double> wanted, double tolerance = 1e-9)
    {
        std::vector<double> areas(regions.size());
        std::ranges::transform(regions, areas.begin(), &Region::area);
        std::ranges::sort(areas);
        std::ranges::sort(wanted);
        return std::ranges::equal(areas, wanted, [&](double a, double b) { return std::abs(a - b) <= tolerance; });
    }

    /// Of the regions that are no holes.
    static double solidArea(const Entities& entities)
    {
        double area = 0;
        for (const Region& region : outlinesOf(entities).regions)
            area += region.depth % 2 == 0 ? region.area : 0;
        return area;
    }

    /// A rectangle or an ellipse, known by formulas.
    struct Patch {
        Vec2 center;
        Vec2 first;
        Vec2 second;
        bool isRound;

        [[nodiscard]] double area() const { return first.norm() * second.norm() * (isRound ? pi : 4); }
        [[nodiscard]] bool holds(const Vec2& point) const
        {
            const Vec2 local((point - center).dot(first) / first.squaredNorm(),
                             (point - center).dot(second) / second.squaredNorm());
            return (isRound ? local.norm() : local.lpNorm<Eigen::Infinity>()) < 1;
        }
    };

    /// In one of the ways that a patch can be drawn.
    static Entities drawn(const Patch& patch, unsigned way)
    {
        const auto& [center, u, v, isRound] = patch;
        if (!isRound) {
            const std::vector<Vec2> corners{center + u + v, center - u + v, center - u - v, center + u - v};
            if (way % 4 > 0)
                return closedOutline(corners).entities;
            return {{EntityKind::PoleSpline,
                     {corners[0], corners[1], corners[2], corners[3], corners[0]},
                     0,
                     {0, 0, 1, 2, 3, 4, 4}}};
        }
        const bool isCircle = std::abs(u.norm() - v.norm()) < 1e-9;
        if (way % 4 == 0)
            return {conicSpline(center, u, way % 8 == 0 ? v : -v)};
        if (way % 4 > 1)
            return {isCircle ? circle(center, u.norm()) : ellipse(center, center + u, v.norm())};
        if (isCircle)
            return {arc(center, center + u, center + v), arc(center, center + v, center + u)};
        return {{EntityKind::EllipseArc, {center, center + u, center + v, center - u}, v.norm()},
                {EntityKind::EllipseArc, {center, center - u, center - u, center + v}, v.norm()}};
    }

private slots:
    // On a coarse grid, most figures have tangents, doubled curves and many curves through one point.
    void randomFiguresHaveTheAreasOfTheirFormulas_data()
    {
        QTest::addColumn<unsigned>("seed");
        const unsigned first = qEnvironmentVariableIntValue("SCRIBER_SEED");
        for (unsigned seed = first; seed < first + 200; ++seed)
            QTest::addRow("%u", seed) << seed;
        for (const unsigned seed : {213, 594, 1707, 2043})
            QTest::addRow("misses by a hair, %u", seed) << seed;
    }
    void randomFiguresHaveTheAreasOfTheirFormulas()
    {
        QFETCH(unsigned, seed);
        std::mt19937 random(seed);
        const auto share = [&] { return double(random()) / std::mt19937::max(); };
        const auto number = [&](int count) { return seed % 4 == 0 ? count * share() : double(random() % count); };
        const Eigen::Affine2d frame = seed % 2 == 0 ? Eigen::Affine2d::Identity()
                                                    : Eigen::Translation2d(300, -200) * Eigen::Rotation2Dd(seed) *
                                                          Eigen::Scaling(std::pow(10, 2 * share() - 0.5));
        const auto place = [&] {
            const double x = number(7);
            return Vec2(frame * Vec2(x, number(7)));
        };
        std::vector<Patch> patches;
        Entities entities;
        for (unsigned count = 2 + seed % 7; count > 0; --count) {
            const double width = 1 + number(3);
            const double height = random() % 2 == 0 ? width : 1 + number(3);
            patches.push_back(
                {place(), frame.linear() * Vec2(width, 0), frame.linear() * Vec2(0, height), random() % 3 > 0});
            // A near miss is harder than a hit.
            if (seed % 3 == 0)
                patches.back().center += std::pow(10, -8 + 4 * share()) * Vec2(std::cos(count), std::sin(count));
            entities = all({entities, drawn(patches.back(), random())});
            if (random() % 6 == 0)
                entities = all({entities, drawn(patches.back(), random())});
            if (random() % 3 == 0)
                entities.push_back({EntityKind::Line, {place(), place()}});
        }

        const std::vector<Region> regions = outlinesOf(entities).regions;
        const double tolerance = seed % 3 == 0 ? 100 * nearness * frame.linear().norm() : 1e-7 * patches.front().area();
        for (const Patch& patch : patches) {
            std::vector<Region> within;
            std::ranges::copy_if(regions, std::back_inserter(within),
                                 [&](const Region& region) { return patch.holds(region.inside); });
            double area = 0;
            for (const Region& region : within)
                area += region.area;
            CHECK_NEAR(area, patch.area(), tolerance);
            if (&patch == &patches.front())
                QVERIFY(hasAreas(joined(entities, within), {patch.area()}, tolerance));
        }
        for (int sample = 0; sample < 12; ++sample) {
            const Vec2 point = frame * Vec2(8 * share() - 1, 8 * share() - 1);
            std::vector<Vec2> insides;
            for (const Region& region : regions)
                if (contains(entities, region, point))
                    insides.push_back(region.inside);
            QVERIFY(insides.size() <= 1);
            for (const Patch& patch : patches)
                QCOMPARE(!insides.empty() && patch.holds(insides.front()), patch.holds(point));
        }
        for (const Region& region : regions) {
            QVERIFY(region.area > 0 && contains(entities, region, region.inside));
            for (std::size_t each = 0; each < region.outer.size(); ++each) {
                const Stretch& stretch = region.outer[each];
                const Stretch& next = region.outer[(each + 1) % region.outer.size()];
                const Vec2 end = Curve(entities[stretch.entity]).at(stretch.to);
                CHECK_NEAR((Curve(entities[next.entity]).at(next.from) - end).norm(), 0.0,
                           (seed % 3 == 0 ? 64 : 2) * nearness);
            }
        }
    }

    void crossingsAreExact()
    {
        const Track oval(ellipse({0, 0}, {5, 0}, 3));
        for (const Entity& round : {circle({0, 0}, 4), conicSpline({0, 0}, {4, 0}, {0, 4})}) {
            const std::vector<Vec2> crossings = crossingsOf(oval, Track(round));
            QCOMPARE(crossings.size(), 4U);
            for (const Vec2& crossing : crossings)
                CHECK_NEAR((crossing.cwiseAbs() - Vec2(std::sqrt(175.0) / 4, 2.25)).norm(), 0.0, 1e-13);
        }
    }

    void aTangentJointThatIsSlightlyOffMakesNoSliver()
    {
        for (const double error : {0.0, 1e-10, -1e-10, 5e-7, -5e-7}) {
            const Entities slot{line({0, -5}, {30, -5 + error}), arc({30 + error, error}, {30, -5}, {30, 5}),
                                line({30, 5 + error}, {0, 5}), arc({0, 0}, {0, 5}, {0, -5})};
            const Outlines outlines = outlinesOf(slot);
            QVERIFY(hasAreas(outlines.regions, {300 + 25 * pi}, 1e-4));
            QCOMPARE(outlines.regions.front().outer.size(), 4U);
            QVERIFY(outlines.looseEnds.empty() && outlines.crossings.empty());
        }
    }

    void whatOnlyTouchesALoopLeavesItsCurvesWhole()
    {
        const Entities entities =
            all({box(0, 0, 40, 30), {line({20, 0}, {20, -9}), circle({5, 15}, 5), line({5, 15}, {5, 22})}});
        const Outlines outlines = outlinesOf(entities);
        QVERIFY(hasAreas(outlines.regions, {1200 - 25 * pi, 25 * pi}));
        for (const Region& region : outlines.regions) {
            QCOMPARE(region.outer.size(), region.depth == 0 ? 4U : 1U);
            QCOMPARE(region.holes.size(), region.depth == 0 ? 1U : 0U);
        }
        QCOMPARE(outlines.looseEnds.size(), 3U);
        QVERIFY(outlines.gaps.empty());
    }

    void aSplineMayCrossItself()
    {
        // The cubic (t² - 1, t³ - t) for t from -2 to 2, whose loop has the area 8 / 15.
        const Entity knot{EntityKind::PoleSpline,
                          {{3, -6}, {-7.0 / 3, 26.0 / 3}, {-7.0 / 3, -26.0 / 3}, {3, 6}},
                          0,
                          {0, 0, 0, 0, 1, 1, 1, 1}};
        QVERIFY(hasAreas(outlinesOf(std::span(&knot, 1)).regions, {8.0 / 15}, 1e-12));
    }

    void outlinesNestWhateverStraysCrossThem()
    {
        const Entities plate = all({box(0, 0, 40, 30), {circle({20, 15}, 8), circle({20, 15}, 2)}});
        for (const Entities& strays :
             {Entities{},
              {line({-5, 15}, {45, 15})},
              {line({0, 0}, {40, 30}), line({40, 0}, {0, 30})},
              {line({0, 15}, {12, 15})},
              {line({3, 0}, {3, 30}), line({37, 0}, {37, 30}), line({0, 3}, {40, 3}), line({0, 27}, {40, 27})},
              box(0, 0, 40, 30)})
            CHECK_NEAR(solidArea(all({plate, strays})), 1200 - 60 * pi, 1e-9);
        CHECK_NEAR(solidArea(all({box(0, 0, 40, 30), box(30, 10, 50, 20)})), 1300.0, 1e-9);
        CHECK_NEAR(solidArea(all({box(0, 0, 40, 30), box(5, 5, 20, 20), box(10, 10, 25, 25)})), 850.0, 1e-9);
        CHECK_NEAR(solidArea(all({box(0, 0, 10, 10), {circle({5, 5}, 5)}})), 100 - 25 * pi, 1e-9);
    }

    void manyIslandsAreAllHoles()
    {
        Entities entities = box(0, 0, 100, 100);
        for (int column = 0; column < 50; ++column)
            for (int row = 0; row < 50; ++row)
                entities.push_back(circle({2 * column + 1, 2 * row + 1}, 0.5));
        CHECK_NEAR(solidArea(entities), 10000 - 625 * pi, 1e-7);
    }
};

SCRIBER_TEST(RegionsTest, QCoreApplication)

} // namespace scriber::figure

#include "RegionsTest.moc"
