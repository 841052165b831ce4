#include "model/occt/Measurement.h"
#include "model/occt/Tessellation.h"
#include "model/occt/Topology.h"
#include "model/shape/Triangulation.h"
#include "tests/support/Check.h"

#include <BRepBuilderAPI_MakeEdge.hxx>
#include <BRepBuilderAPI_MakeFace.hxx>
#include <BRepBuilderAPI_MakeWire.hxx>
#include <BRepCheck_Analyzer.hxx>
#include <BRepPrimAPI_MakePrism.hxx>
#include <BRep_Builder.hxx>
#include <gp_Circ.hxx>
#include <gp_Pln.hxx>

#include <map>
#include <random>

using namespace scriber;
using std::numbers::pi;

namespace {

struct Loops {
    std::vector<Vec2> points;
    std::vector<Segment> borders;

    /// Returns its area.
    double add(const std::vector<Vec2>& corners)
    {
        const auto first = std::uint32_t(points.size());
        const auto count = std::uint32_t(corners.size());
        double area = 0;
        for (std::uint32_t corner = 0; corner < count; ++corner) {
            const std::uint32_t next = (corner + 1) % count;
            points.push_back(corners[corner]);
            borders.push_back({first + corner, first + next});
            area += (corners[corner].x() * corners[next].y() - corners[corner].y() * corners[next].x()) / 2;
        }
        return area;
    }
};

/// 40 holes of radius 1 in a plate 2 thick, and one more where it is told.
TopoDS_Shape plateWithOneMoreHole(const gp_Pnt& centre, double radius, bool isTurned = false)
{
    TopoDS_Face face = BRepBuilderAPI_MakeFace(gp_Pln(), 0, 45, 0, 30);
    const auto pierce = [&](const gp_Pnt& at, double size, const gp_Dir& axis) {
        BRep_Builder().Add(face, BRepBuilderAPI_MakeWire(BRepBuilderAPI_MakeEdge(gp_Circ({at, axis}, size))).Wire());
    };
    for (int x = 5; x <= 40; x += 5)
        for (int y = 5; y <= 25; y += 5)
            pierce({double(x), double(y), 0}, 1, -gp::DZ());
    pierce(centre, radius, isTurned ? gp::DZ() : -gp::DZ());
    return BRepPrimAPI_MakePrism(face, gp_Vec(0, 0, 2));
}

} // namespace

class PerforatedFaceTest : public QObject {
    Q_OBJECT

private slots:
    void trianglesCoverARegionOnce()
    {
        std::mt19937 random(7);
        for (int round = 0; round < 300; ++round) {
            // Even rounds have holes of one size in rows, so that many points lie on one line or one circle.
            const auto scatter = [&] { return round % 2 == 0 ? 1 : 0.2 + double(random() % 800) / 1000; };
            const int columns = 1 + int(random() % 9);
            const int rows = 1 + int(random() % 5);
            const int sides = 3 + int(random() % 14);
            const Eigen::Rotation2Dd turn(round % 3 * 0.4);
            Loops loops;
            double area = loops.add({turn * Vec2(0, 0), turn * Vec2(columns, 0), turn * Vec2(columns, rows),
                                     turn * Vec2(0, rows), turn * Vec2(-3, 0.5)});
            for (int hole = 0; hole < columns * rows; ++hole) {
                const auto [row, column] = std::div(hole, columns);
                std::vector<Vec2> corners;
                corners.reserve(sides);
                for (int corner = 0; corner < sides; ++corner)
                    corners.push_back(turn *
                                      (Vec2(column + 0.5, row + 0.5) +
                                       Eigen::Rotation2Dd(2 * pi * corner / sides) * Vec2(0.499 * scatter(), 0)));
                area -= loops.add(corners);
            }
            const auto triangles = triangulateRegion(loops.points, loops.borders);
            QVERIFY(triangles);
            std::map<std::pair<std::uint32_t, std::uint32_t>, int> uses;
            for (const Triangle& corners : *triangles) {
                const double own =
                    Loops().add({loops.points[corners[0]], loops.points[corners[1]], loops.points[corners[2]]});
                QVERIFY(own > 0);
                area -= own;
                for (std::size_t side = 0; side < 3; ++side)
                    ++uses[std::minmax(corners[side], corners[(side + 1) % 3])];
            }
            CHECK_NEAR(area, 0, 1e-9);
            for (const auto& [from, to] : loops.borders)
                QCOMPARE(++uses[std::minmax(from, to)], 2);
            QVERIFY(std::ranges::all_of(uses, [](const auto& side) { return side.second == 2; }));
        }
    }

    void aFaultyRegionIsLeftToTheKernel()
    {
        const std::vector<Vec2> square{{0, 0}, {4, 0}, {4, 4}, {0, 4}};
        for (const Vec2& tip : {Vec2(5, 2), Vec2(4, 2), Vec2(4, 4)}) {
            Loops loops;
            loops.add(square);
            loops.add({{1, 1}, tip, {1, 3}});
            QVERIFY(!triangulateRegion(loops.points, loops.borders));
        }
        QVERIFY(!triangulateRegion(square, {{0, 1}, {1, 2}, {2, 3}}));
    }

    void itsMeshIsClosed()
    {
        const BodyData body = tessellate(plateWithOneMoreHole({7.5, 7.5, 0}, 2));
        std::map<std::array<double, 6>, int> balance;
        double volume = 0;
        for (const Triangle& corners : body.triangles) {
            volume += body.vertices[corners[0]].dot(body.vertices[corners[1]].cross(body.vertices[corners[2]])) / 6;
            for (std::size_t side = 0; side < 3; ++side) {
                const Vec3& a = body.vertices[corners[side]];
                const Vec3& b = body.vertices[corners[(side + 1) % 3]];
                ++balance[{a.x(), a.y(), a.z(), b.x(), b.y(), b.z()}];
                --balance[{b.x(), b.y(), b.z(), a.x(), a.y(), a.z()}];
            }
        }
        QVERIFY(std::ranges::all_of(balance, [](const auto& side) { return side.second == 0; }));
        CHECK_NEAR(volume, 2 * (45 * 30 - 44 * pi), 0.01 * 88 * pi);
    }

    void itsFaultsAreFoundAsTheKernelFindsThem()
    {
        const TopoDS_Shape sound = plateWithOneMoreHole({7.5, 7.5, 0}, 2);
        QVERIFY(isValid(sound) && isValid(compoundOf({sound})));
        const Faces faces = facesOf(sound);
        const auto solidWithFirstFace = [&](const std::vector<TopoDS_Shape>& first) {
            TopoDS_Shape shell = shellOfFace(faces.back());
            for (const TopoDS_Face& face : std::span(faces).subspan(1, faces.size() - 2))
                BRep_Builder().Add(shell, face);
            for (const TopoDS_Shape& face : first)
                BRep_Builder().Add(shell, face);
            return solidOfShells({shell});
        };
        QVERIFY(isValid(solidWithFirstFace({faces.front()})));
        for (const TopoDS_Shape& faulty :
             {plateWithOneMoreHole({5, 6.5, 0}, 1), plateWithOneMoreHole({5, 5, 0}, 0.5),
              plateWithOneMoreHole({5, 5, 0}, 2), plateWithOneMoreHole({0.5, 7, 0}, 1),
              plateWithOneMoreHole({60, 7, 0}, 1), plateWithOneMoreHole({7.5, 7.5, 0}, 1, true), solidWithFirstFace({}),
              solidWithFirstFace({faces.front().Reversed()})}) {
            QVERIFY(!BRepCheck_Analyzer(faulty).IsValid());
            QVERIFY(!isValid(faulty) && !isValid(compoundOf({sound, faulty})));
        }
    }
};

SCRIBER_TEST(PerforatedFaceTest, QCoreApplication)
#include "PerforatedFaceTest.moc"
