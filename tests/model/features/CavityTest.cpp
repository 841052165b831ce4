#include "model/cavity/Cavity.h"
#include "model/occt/Booleans.h"
#include "model/occt/Measurement.h"
#include "tests/support/Modeller.h"

#include <BRepAlgoAPI_Common.hxx>
#include <BRepAlgoAPI_Cut.hxx>
#include <BRepBuilderAPI_NurbsConvert.hxx>
#include <BRepPrimAPI_MakeBox.hxx>
#include <BRepPrimAPI_MakeCone.hxx>
#include <BRepPrimAPI_MakeCylinder.hxx>
#include <BRepPrimAPI_MakeSphere.hxx>
#include <BRepPrimAPI_MakeTorus.hxx>

#include <random>

using namespace scriber;
using std::numbers::pi;

/// Traced cavities, against closed forms and brute force.
class CavityTest : public QObject {
    Q_OBJECT

    /// NaN if there is no valid one.
    static double volumeUnder(const TopoDS_Shape& solid, double depth)
    {
        const std::optional<NamedShape> cavity = cavityOf({solid}, {}, depth, {});
        return cavity && isValid(cavity->shape) ? volumeOf(cavity->shape) : qQNaN();
    }

    /// Of a rectangle from 1 to 39 and 29, less discs given as X, Y and radius.
    static double areaBetween(const std::vector<Vec3>& discs)
    {
        constexpr int rows = 40'000;
        double area = 0;
        for (int row = 0; row < rows; ++row) {
            const double y = 1 + 28 * (row + 0.5) / rows;
            std::multimap<double, double> covered{{39, 39}};
            for (const Vec3& disc : discs)
                if (const double square = std::pow(disc.z(), 2) - std::pow(y - disc.y(), 2); square > 0)
                    covered.emplace(disc.x() - std::sqrt(square), disc.x() + std::sqrt(square));
            double reached = 1;
            for (const auto& [from, to] : covered) {
                area += std::max(0.0, from - reached) * 28 / rows;
                reached = std::max(reached, to);
            }
        }
        return area;
    }

private slots:
    void closedSurfacesGetTheirSeamsAndPoles()
    {
        CHECK_NEAR(volumeUnder(BRepPrimAPI_MakeSphere(10), 1), 4 * pi / 3 * 729, 1e-3);
        CHECK_NEAR(volumeUnder(BRepPrimAPI_MakeTorus(10, 3), 1), 2 * pi * pi * 10 * 4, 1e-3);
        // The ball within this cone has radius 6, so the cavity is the cone at five sixths of its size.
        CHECK_NEAR(volumeUnder(BRepPrimAPI_MakeCone(12, 0, 16), 1), pi * 144 * 16 / 3 * std::pow(5.0 / 6, 3), 1e-3);
    }

    void aSplineIsOffsetLikeTheSurfaceThatItFollows()
    {
        const TopoDS_Shape cone = BRepBuilderAPI_NurbsConvert(BRepPrimAPI_MakeCone(12, 6, 8, pi)).Shape();
        const double exact = volumeUnder(BRepPrimAPI_MakeCone(12, 6, 8, pi), 1);
        CHECK_NEAR(volumeUnder(cone, 1), exact, 1e-4 * exact);
    }

    void curvesMayEndWhereTheirSurfacesTouch()
    {
        const TopoDS_Shape one = BRepPrimAPI_MakeCylinder({{-20, 0, 0}, gp::DX()}, 10, 40);
        const TopoDS_Shape other = BRepPrimAPI_MakeCylinder({{0, -20, 0}, gp::DY()}, 10, 40);
        CHECK_NEAR(volumeUnder(BRepAlgoAPI_Common(one, other), 1), 16.0 / 3 * 729, 1e-2);
    }

    void nothingIsLeftOfAThinPlate() { QVERIFY(!cavityOf({BRepPrimAPI_MakeBox(40, 30, 2)}, {}, 1, {})); }

    void theWallsOfHolesRunTogether()
    {
        std::mt19937 random(17);
        const auto within = [&](double low, double high) { return std::lerp(low, high, random() / 0x1p32); };
        for (int plate = 0; plate < 8; ++plate) {
            TopoDS_Shape solid = BRepPrimAPI_MakeBox(40, 30, 10);
            std::vector<Vec3> discs;
            while (discs.size() < 12) {
                const Vec3 disc{within(4, 36), within(4, 26), within(2, 4.8)};
                const auto isClear = [&](const Vec3& other) {
                    return (other - disc).head<2>().norm() > other.z() + disc.z() - 1.9;
                };
                if (!std::ranges::all_of(discs, isClear))
                    continue;
                discs.push_back(disc);
                solid = BRepAlgoAPI_Cut(
                    solid, BRepPrimAPI_MakeCylinder({{disc.x(), disc.y(), -1}, gp::DZ()}, disc.z() - 1, 12));
            }
            CHECK_NEAR(volumeUnder(solid, 1), 8 * areaBetween(discs), 1e-2);
        }
    }

    void aCavityMayReachUnderAWallThatStandsOnItsOpening()
    {
        const TopoDS_Shape step =
            BRepAlgoAPI_Cut(BRepPrimAPI_MakeBox(40, 30, 20), BRepPrimAPI_MakeBox({20, 0, 10}, 20, 30, 10));
        const TopoDS_Shape cavity =
            BRepAlgoAPI_Cut(BRepPrimAPI_MakeBox({1, 1, 1}, 38, 28, 18), BRepPrimAPI_MakeBox({19, 0, 10}, 21, 30, 10));
        ShapeSet flush;
        for (const TopoDS_Face& face : facesOf(compoundOf({step, cavity})))
            if (std::ranges::all_of(verticesOf(face),
                                    [](const auto& vertex) { return pointOfVertex(vertex).z() == 10; }))
                flush.insert(face);
        const TopoDS_Shape lined = withCavity({step}, {cavity}, flush).value().shape;
        QVERIFY(isValid(lined));
        CHECK_NEAR(volumeOf(lined), 18000 - 28 * 9 * (38 + 18), 1e-6);
    }
};

SCRIBER_TEST(CavityTest, QCoreApplication)
#include "CavityTest.moc"
