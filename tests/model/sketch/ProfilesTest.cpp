#include "model/sketch/Profiles.h"
#include "tests/support/Check.h"
#include "tests/support/RandomFigure.h"

#include <numbers>

namespace scriber {

class ProfilesTest : public QObject {
    Q_OBJECT

    using Entities = std::vector<figure::Entity>;
    static constexpr double pi = std::numbers::pi;

    /// Each entity is named after its place.
    static Guide guideWith(Entities entities, const Entities& more = {})
    {
        entities.insert(entities.end(), more.begin(), more.end());
        Guide guide{.entities = entities};
        for (std::size_t each = 0; each < entities.size(); ++each)
            guide.names.append(QString::number(each));
        return guide;
    }

    static Entities box(double left, double low, double right, double high)
    {
        return figure::closedOutline({{left, low}, {right, low}, {right, high}, {left, high}}).entities;
    }

    /// Or -1, if it is refused.
    static double areaOfProfile(const Guide& guide, const QJsonArray& regions = {})
    {
        const auto profile = profileOf(guide, regions);
        double area = profile ? 0 : -1;
        for (const figure::Region& region : profile.value_or(std::vector<figure::Region>()))
            area += region.area;
        return area;
    }

    static QJsonArray chosenAt(const Guide& guide, double x, double y)
    {
        return rememberedRegions(guide, QJsonArray{QJsonValue(QJsonArray{x, y})}).value();
    }

    static Result<> verdictOn(const Guide& guide)
    {
        const auto profile = profileOf(guide, {});
        return profile ? Result<>() : failure(profile.error().sentence);
    }

private slots:
    void openAndSelfCrossingOutlinesAreRefusedWithTheirPlaces()
    {
        const Entities bore{figure::circle({20, 15}, 5)};
        Entities open = box(0, 0, 40, 30);
        open[0].points[1].x() = 39.99;
        CHECK_FAILS(verdictOn(guideWith(open, bore)), "gap of 0.01 mm between (39.99, 0) and (40, 0)");
        open[2].points[1].x() = 0.5;
        QCOMPARE(profileOf(guideWith(open, bore), {}).error().places.size(), 4U);
        Entities threeSides = box(0, 0, 40, 30);
        threeSides.erase(threeSides.begin());
        CHECK_FAILS(verdictOn(guideWith(threeSides, bore)), "gap of 40 mm");
        CHECK_FAILS(verdictOn(guideWith({threeSides[0], threeSides[1]})), "loose ends at (40, 0) and (0, 30)");
        CHECK_FAILS(verdictOn(guideWith({figure::point({0, 0})})), "no closed outline");

        Entities leakyHole = box(5, 5, 15, 15);
        leakyHole[1].points[0].y() = 5.001;
        CHECK_FAILS(verdictOn(guideWith(box(0, 0, 40, 30), leakyHole)), "gap of 0.001 mm");

        const Guide bowTie = guideWith(figure::closedOutline({{0, 0}, {10, 10}, {10, 0}, {0, 10}}).entities);
        CHECK_FAILS(verdictOn(bowTie), "crosses itself at (5, 5)");
        CHECK_NEAR(areaOfProfile(bowTie, chosenAt(bowTie, 1, 5)), 25.0, 1e-12);
    }

    void straysDoNoHarm()
    {
        using figure::line;
        for (const Entities& strays : {Entities{line({-5, 15}, {45, 15})},
                                       {line({5, 5}, {9, 5}), line({9, 5}, {9, 9})},
                                       {line({2, 5}, {38, 5}), line({2, 5.5}, {38, 5.5})},
                                       {line({40, 30}, {50, 40})}}) {
            Entities plate = box(0, 0, 40, 30);
            plate.push_back(figure::circle({20, 15}, 5));
            const Guide guide = guideWith(plate, strays);
            CHECK_NEAR(areaOfProfile(guide), 1200 - 25 * pi, 1e-9);
            QCOMPARE(profileOf(guide, {})->front().outer.size(), 4U);
        }
        Entities overshot = box(0, 0, 40, 30);
        overshot[0].points[0].x() = overshot[3].points[1].y() = -0.5;
        CHECK_NEAR(areaOfProfile(guideWith(overshot)), 1200.0, 1e-9);
    }

    void aRegionIsFoundByItsBoundsBeforeItsPoint()
    {
        const auto halves = [](double width) {
            return guideWith(box(0, 0, width, 30), {figure::line({width / 4, 0}, {width / 4, 30})});
        };
        const QJsonArray right = chosenAt(halves(40), 30, 10);
        CHECK_NEAR(areaOfProfile(halves(400), right), 9000.0, 1e-9);
        CHECK_NEAR(areaOfProfile(halves(4), right), 90.0, 1e-9);
        CHECK_FAILS(rememberedRegions(halves(40), QJsonArray{QJsonValue(QJsonArray{50, 1})}),
                    "no closed region at (50, 1)");
    }

    void aRegionSurvivesRedrawing()
    {
        const QJsonArray chosen = chosenAt(guideWith(box(0, 0, 40, 30)), 20, 15);
        CHECK_NEAR(areaOfProfile(guideWith(box(0, 0, 40, 30), {figure::circle({20, 15}, 5)}), chosen), 1200 - 25 * pi,
                   1e-9);
        CHECK_NEAR(areaOfProfile(guideWith(box(0, 0, 40, 30), {figure::line({9, -5}, {9, 35})}), chosen), 1200.0, 1e-9);
        const Entities chamfered = figure::closedOutline({{0, 0}, {4, 0}, {4, 3}, {0, 3}, {-1, 1}}).entities;
        CHECK_NEAR(areaOfProfile(guideWith(chamfered), chosen), 13.5, 1e-9);
    }

    void aRegionThatIsGoneIsNotSwappedForAnother()
    {
        const auto discs = [](double apart, double radius) {
            return guideWith({figure::circle({0, 0}, 5), figure::circle({apart, 0}, radius)});
        };
        const QJsonArray lens = chosenAt(discs(5, 5), 2.5, 0);
        QVERIFY(profileOf(discs(20, 5), lens).error().sentence.contains("no longer"));
        QCOMPARE(placesOfRegions(discs(20, 5), figure::outlinesOf(discs(20, 5).entities), lens), std::vector{-1});
        CHECK_NEAR(areaOfProfile(discs(-2, 1), lens), pi, 1e-12);
        QCOMPARE(areaOfProfile(discs(0, 9), chosenAt(discs(0, 2), 4, 0)), -1.0);

        Guide strip = guideWith(box(0, 0, 30, 10), {figure::line({10, 0}, {10, 10}), figure::line({20, 0}, {20, 10})});
        const QJsonArray left = chosenAt(strip, 5, 5);
        strip.entities[3].isConstruction = true;
        QCOMPARE(areaOfProfile(strip, left), -1.0);
    }
};

SCRIBER_TEST(ProfilesTest, QCoreApplication)

} // namespace scriber

#include "ProfilesTest.moc"
