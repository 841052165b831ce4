#include "model/features/FeatureKind.h"
#include "model/features/Picks.h"
#include "model/occt/Booleans.h"
#include "model/worker/FeatureBuilding.h"
#include "tests/support/Check.h"

#include <random>

using namespace scriber;

namespace {

using Drawn = std::vector<figure::Entity>;

Drawn linesThrough(const std::vector<Vec2>& points, bool isClosed)
{
    Drawn lines;
    for (std::size_t index = 0; index + (isClosed ? 0 : 1) < points.size(); ++index)
        lines.push_back(figure::line(points[index], points[(index + 1) % points.size()]));
    return lines;
}

/// A new part from sketches, which have the picks 1, 2 and so on.
FeatureOutcome madeFrom(const QString& kind, const std::vector<std::pair<Transform, Drawn>>& sketches,
                        QJsonObject params)
{
    params["mode"] = "new";
    FeatureRequest request{.kind = kind, .values = findKind(kind)->changed({}, params).value()};
    for (const auto& [frame, entities] : sketches) {
        Guide guide{frame, entities};
        while (guide.names.size() < std::ssize(entities))
            guide.names.append(QString::number(guide.names.size()));
        request.bases.push_back({int(request.bases.size()) + 1, guide});
    }
    return buildFeature(request);
}

double volumeMade(const FeatureOutcome& outcome)
{
    if (!outcome.body)
        qWarning() << outcome.message;
    return outcome.body ? scriber::volumeOf(fromBrep(outcome.body->shape.brep)) : qQNaN();
}

/// A seeded outline of lines with hollow corners too, somewhere in space.
struct StarSketch {
    std::vector<Vec2> corners;
    Transform frame;
    double area = 0;
    double perimeter = 0;
    double mitres = 0; ///< An inset by D has the area less D times the perimeter, plus D squared times this.
    Vec2 centroid = Vec2::Zero();

    explicit StarSketch(std::mt19937& random)
    {
        const auto any = [&](double from, double to) { return std::uniform_real_distribution(from, to)(random); };
        const auto cross = [](const Vec2& a, const Vec2& b) { return a.x() * b.y() - a.y() * b.x(); };
        const int count = int(any(3, 10));
        for (int corner = 0; corner < count; ++corner)
            corners.emplace_back(Eigen::Rotation2Dd(2 * std::numbers::pi * (corner + any(0, 0.4)) / count) *
                                 Vec2(any(3, 6), 0));
        for (int corner = 0; corner < count; ++corner) {
            const Vec2& from = corners[corner];
            const Vec2& to = corners[(corner + 1) % count];
            const Vec2 onward = corners[(corner + 2) % count] - to;
            area += cross(from, to) / 2;
            centroid += cross(from, to) * (from + to) / 6;
            perimeter += (to - from).norm();
            mitres += std::tan(std::atan2(cross(to - from, onward), onward.dot(to - from)) / 2);
        }
        centroid /= area;
        frame = frameFacing({any(-500, 500), any(-500, 500), any(-500, 500)}, {any(-1, 1), any(-1, 1), 0.3},
                            {1, any(-1, 1), 0});
    }

    [[nodiscard]] std::pair<Transform, Drawn> sketch() const { return {frame, linesThrough(corners, true)}; }
};

} // namespace

/// What scripts cannot see of solids from sketches, and seeded ones against their formulas.
class SketchSolidTest : public QObject {
    Q_OBJECT

    const QJsonObject first_ = pickNumbered(1);
    const QJsonObject second_ = pickNumbered(2);

private slots:
    void seededOutlinesGiveTheirVolumesInAnyPlane()
    {
        using std::numbers::pi;
        std::mt19937 random(18);
        for (int trial = 0; trial < 12; ++trial) {
            const StarSketch star(random);
            const double inset = 3 * std::tan(radians(4));
            CHECK_NEAR(volumeMade(madeFrom("extrudeSketch", {star.sketch()},
                                           {{"sketch", first_}, {"distance", -3}, {"taper", 4}})),
                       3 * (star.area - star.perimeter * inset / 2 + star.mitres * inset * inset / 3), 1e-6);

            auto [frame, entities] = star.sketch();
            entities.push_back(figure::line({-9, 0}, {-9, 1}));
            entities.back().isConstruction = true;
            const QJsonObject turning{
                {"sketch", first_}, {"axis", QString::number(star.corners.size())}, {"angle", 30 * (trial + 1)}};
            CHECK_NEAR(volumeMade(madeFrom("revolve", {{frame, entities}}, turning)),
                       star.area * (9 + star.centroid.x()) * radians(30 * (trial + 1)), 1e-5);

            // A half turn and a square corner, both to the left.
            const Transform level = frame * Eigen::AngleAxisd(pi / 2, Vec3::UnitX());
            Drawn path = linesThrough({{-40, 0}, {-40, -30}, {-10, -30}}, false);
            path.push_back(figure::arc({-20, 0}, {0, 0}, {-40, 0}));
            std::ranges::shuffle(path, random);
            CHECK_NEAR(
                volumeMade(madeFrom("sweep", {star.sketch(), {level, path}}, {{"sketch", first_}, {"path", second_}})),
                star.area * (20 * pi + 60 + (pi + 2) * star.centroid.x()), 1e-5);

            std::vector<Vec2> smaller = star.corners;
            for (Vec2& corner : smaller)
                corner = corner / 2 + Vec2(3, 1);
            std::ranges::rotate(smaller, smaller.begin() + trial % std::ssize(smaller));
            std::ranges::reverse(smaller);
            const std::pair top(Transform(frame * Eigen::Translation3d(0, 0, -12)), linesThrough(smaller, true));
            CHECK_NEAR(volumeMade(madeFrom("loft", {star.sketch(), top}, {{"sketches", QJsonArray{first_, second_}}})),
                       7 * star.area, 1e-6);
        }
    }

    void aRefusalMarksItsPlace()
    {
        const Transform level = frameOfBasePlane("xy");
        const Transform upright = frameOfBasePlane("xz");
        const Drawn disc{figure::circle({0, 0}, 2)};
        const QJsonObject sweeping{{"sketch", first_}, {"path", second_}};
        const std::vector<std::pair<FeatureOutcome, std::vector<Vec3>>> refusals{
            {madeFrom("extrudeSketch", {{upright, linesThrough({{0, 1}, {9, 1}, {9, 9}}, false)}},
                      {{"sketch", first_}, {"distance", 1}}),
             {{0, 0, 1}, {9, 0, 9}}},
            {madeFrom("extrudeSketch", {{level, disc}}, {{"sketch", first_}, {"distance", 3}, {"taper", 45}}),
             {{0, 0, 2}}},
            {madeFrom("revolve", {{upright, {figure::circle({3, 1}, 5)}}}, {{"sketch", first_}, {"axis", "yAxis"}}),
             {{0, 0, 5}, {0, 0, -3}}},
            {madeFrom("sweep",
                      {{upright, disc}, {level, {figure::line({0, 0}, {0, 9}), figure::line({0, 20}, {0, 10})}}},
                      sweeping),
             {{0, 9, 0}, {0, 10, 0}}}};
        for (const auto& [outcome, places] : refusals) {
            QVERIFY(!outcome.body);
            QCOMPARE(outcome.faultPlaces.size(), places.size());
            for (const Vec3& place : places)
                QVERIFY2(std::ranges::any_of(outcome.faultPlaces,
                                             [&](const Vec3& mark) { return (mark - place).norm() < 1e-2; }),
                         qPrintable(outcome.message));
        }
    }
};

SCRIBER_TEST(SketchSolidTest, QCoreApplication)
#include "SketchSolidTest.moc"
