#include "model/shape/PlainMesh.h"
#include "tests/support/RandomScene.h"
#include "tests/support/TestEditor.h"
#include "ui/render/Coarsening.h"
#include "ui/render/Renderer.h"

using namespace scriber;

namespace {

BodyPtr ringBody(int segments)
{
    const MeshPtr ring = ringMesh(10, 3, segments);
    return std::make_shared<const Body>(*plainMeshData(ring->vertices(), ring->triangles()));
}

struct Rings : TestEditor {
    Renderer renderer{workspace, view, spotlight, tools, form};

    /// In rows of ten, 30 apart.
    Rings(int rings, int segments)
    {
        const Definition ring = Definition::startingWith(meshFeature, {}, ringBody(segments));
        Document document;
        document.define(ring);
        for (int index = 0; index < rings; ++index)
            document.add({"Ring", Transform(Eigen::Translation3d(
                                      30 * Eigen::Vector3i(index % 10, index / 10, 0).cast<double>()))},
                         ring.id);
        workspace.reset(document);
        view.lookIsometric();
        renderer.update();
        if (!QTest::qWaitFor([this] { return !renderer.isCoarsening(); }, 120'000))
            qFatal("The coarser meshes were never made.");
    }

    std::vector<DrawCall*> calls(Renderer::Pass pass)
    {
        renderer.update();
        std::vector<DrawCall*> used;
        for (const auto& record : renderer.calls(pass)->records())
            if (auto* call = record[0].value<DrawCall*>(); call->faces())
                used.push_back(call);
        return used;
    }

    /// Instances, and their triangles.
    std::pair<int, qsizetype> drawn()
    {
        std::pair<int, qsizetype> sums;
        for (DrawCall* call : calls(Renderer::Opaque)) {
            int count = 0;
            call->instances()->instanceBuffer(&count);
            sums.first += count;
            sums.second += count * call->faces()->indexData().size() / qsizetype(sizeof(Triangle));
        }
        return sums;
    }
};

} // namespace

class DetailTest : public QObject {
    Q_OBJECT

private slots:
    void aCoarseMeshStaysNearTheSurface()
    {
        const DrawMesh ring = DrawMesh::of(*ringBody(120));
        std::size_t finer = ring.triangles.size();
        for (const float error : {0.05F, 0.2F, 0.8F}) {
            const DrawMesh coarse = coarsened(ring, error);
            QVERIFY(!coarse.triangles.empty() && 2 * coarse.triangles.size() < finer);
            finer = coarse.triangles.size();
            for (const auto& [a, b, c] : coarse.triangles) {
                const Eigen::Vector3f middle =
                    (coarse.vertices[a].position + coarse.vertices[b].position + coarse.vertices[c].position) / 3;
                CHECK_NEAR(double(std::hypot(middle.head<2>().norm() - 10, middle.z())), 3, 1.5 * error);
            }
        }
    }

    void aHeavySceneIsCoarseOnlyWhileTheCameraMovesAndPicksStayExact()
    {
        Rings f(200, 60);
        const auto full = f.drawn();
        QCOMPARE(full, std::pair(200, qsizetype(200 * f.workspace.scene().parts()[0].body->mesh().triangles().size())));
        f.gestures.press({640, 400}, Qt::LeftButton, Qt::AltModifier);
        f.gestures.move({650, 400});
        QCOMPARE(f.drawn().first, 200);
        QVERIFY(5 * f.drawn().second < full.second);
        QCOMPARE(f.renderer.camera()->samples(), 0.5);
        CHECK_NEAR(f.workspace.scene().pick({{10, 0.001, 50}, -Vec3::UnitZ()})->hit.point.z(), 3, 0.01);
        f.gestures.release({650, 400}, Qt::LeftButton, {});
        QCOMPARE(f.drawn(), full);
        QCOMPARE(f.renderer.camera()->samples(), 1.0);

        f.gestures.wheel({640, 400}, -1);
        QVERIFY(5 * f.drawn().second < full.second);
        QTRY_COMPARE(f.drawn(), full);
    }

    void cullingKeepsEveryPartThatTheViewTouches()
    {
        Rings f(200, 60);
        std::mt19937 random(2);
        const auto near = [&] { return Vec3(double(random() % 300), double(random() % 600), double(random() % 60)); };
        int culled = 0;
        for (int trial = 0; trial < 100; ++trial) {
            const Camera camera({near(), near() + Vec3(0.5, 0, -70)},
                                {trial % 2 ? Projection::Perspective : Projection::Orthographic, 30, 80}, {1280, 800});
            const Vec3 origin = near();
            const Detail detail(camera, origin, 0);
            const Scene& scene = f.workspace.scene();
            for (const InstanceId slot :
                 scene.query(camera.frustum({}, {1279, 799}), Coverage::Touched, MarqueeTest::Geometry))
                QVERIFY(detail.toleranceFor(recordOf(scene.parts()[slot], origin, {}), 13));
            f.view.setCamera(camera);
            culled += 200 - f.drawn().first;
        }
        QVERIFY(culled > 100 * 100);
    }

    void theFirstHoverAndOrbitOfALargePartBuildNothing()
    {
        Rings f(1, 400);
        const QQuick3DGeometry* uploaded = f.calls(Renderer::Opaque).at(0)->faces();
        f.gestures.move(f.pixelOf({10, 0, 3}));
        QVERIFY(f.selection().hovered() && f.calls(Renderer::Hover).empty());
        f.spotlight.show({*f.selection().hovered()});
        QCOMPARE(f.calls(Renderer::Hover).at(0)->faces(), uploaded);
        const qsizetype full = f.drawn().second;
        f.gestures.wheel({640, 400}, -1);
        QVERIFY(10 * f.drawn().second < full && !f.renderer.isCoarsening());
    }
};

SCRIBER_TEST(DetailTest, QCoreApplication)
#include "DetailTest.moc"
