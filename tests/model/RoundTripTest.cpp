// Each writer, read by something that shares no code with it, and then by Scriber.

#include "model/Summary.h"
#include "tests/support/Exchanger.h"

#include <QJsonArray>
#include <QRegularExpression>

#include <assimp/Importer.hpp>
#include <assimp/postprocess.h>
#include <assimp/scene.h>

using namespace scriber;

namespace {

/// Three 10 x 20 x 30 blocks: one as it is, one turned and one mirrored, from (-45, -10, -15) to (50, 10, 22).
void placeBlocks(Exchanger& x)
{
    const ObjectId block = x.box("Träger <1> & 支架", {10, 20, 30});
    Document document = x.document();
    Properties shown = document.object(block);
    shown.color = Color{0x336699};
    document.setProperties(block, shown);
    const ObjectId group = document.add({"Group", Transform(Eigen::Translation3d(0, 0, 7))});
    document.add({"Turned", Eigen::Translation3d(40, 0, 0) * Transform(Eigen::AngleAxisd(radians(90), Vec3::UnitZ())),
                  Color{0xff8000}},
                 document.object(block).definition, group);
    document.add({"Image", Eigen::Translation3d(-40, 0, 0) * Transform(Eigen::Scaling(-1.0, 1.0, 1.0))},
                 document.object(block).definition, group);
    x.workspace.commit("Place", document);
}

struct Summed {
    Box3 box;
    double volume = 0;

    void add(const aiScene& scene, const aiNode& node, const aiMatrix4x4& above)
    {
        const aiMatrix4x4 placement = above * node.mTransformation;
        for (const unsigned mesh : std::span(node.mMeshes, node.mNumMeshes)) {
            for (const aiFace& face : std::span(scene.mMeshes[mesh]->mFaces, scene.mMeshes[mesh]->mNumFaces)) {
                Eigen::Matrix3d corners;
                for (int corner = 0; corner < 3; ++corner) {
                    const aiVector3D at = placement * scene.mMeshes[mesh]->mVertices[face.mIndices[corner]];
                    box.extend(corners.col(corner) = Vec3(at.x, at.y, at.z));
                }
                volume += corners.determinant() / (placement.Determinant() < 0 ? -6 : 6);
            }
        }
        for (const aiNode* child : std::span(node.mChildren, node.mNumChildren))
            add(scene, *child, placement);
    }
};

Box3 boxOfTriples(const QString& text, const QString& pattern)
{
    Box3 box;
    for (const QRegularExpressionMatch& match : QRegularExpression(pattern).globalMatch(text))
        box.extend(Vec3(match.captured(1).toDouble(), match.captured(2).toDouble(), match.captured(3).toDouble()));
    return box;
}

} // namespace

class RoundTripTest : public QObject {
    Q_OBJECT

private slots:
    void assimpReadsEachMeshFormat()
    {
        Exchanger x;
        placeBlocks(x);
        for (const char* name : {"a.stl", "a.obj", "a.3mf", "a.glb", "a.gltf"}) {
            const bool isGltf = QByteArray(name).contains(".gl");
            Assimp::Importer importer;
            const aiScene* scene = importer.ReadFile(x.write(name, {.unit = isGltf ? "" : "cm"}).toStdString(),
                                                     aiProcess_ValidateDataStructure);
            QVERIFY2(scene, importer.GetErrorString());
            Summed summed;
            summed.add(*scene, *scene->mRootNode, {});
            CHECK_NEAR(summed.box.min(), isGltf ? Vec3(-0.045, -0.015, -0.01) : Vec3(-4.5, -1, -1.5), 1e-6);
            CHECK_NEAR(summed.box.max(), isGltf ? Vec3(0.05, 0.022, 0.01) : Vec3(5, 1, 2.2), 1e-6);
            CHECK_NEAR(summed.volume / (isGltf ? 18e-6 : 18), 1, 1e-5);
        }
    }

    void theExactFormatsTextHoldsTheCorners()
    {
        Exchanger x;
        x.box("Block", {10, 20, 30});
        const QString number = "\\s*([-+.\\dEe]+)";
        QString step = contentOf(x.write("a.step", {.unit = "cm"}));
        QVERIFY(step.contains(".CENTI.,.METRE."));
        CHECK_NEAR(boxOfTriples(step, QString("CARTESIAN_POINT\\('',\\(%1,%1,%1").arg(number)).max(), Vec3(0.5, 1, 1.5),
                   1e-12);
        CHECK_NEAR(
            boxOfTriples(contentOf(x.write("a.brep", {.unit = "cm"})), QString("Ve\\n.*\\n%1 %1 %1").arg(number)).max(),
            Vec3(0.5, 1, 1.5), 1e-12);

        QString parameters;
        for (const QByteArray& line : contentOf(x.write("a.igs", {.unit = "cm"})).split('\n'))
            if (line.size() == 80 && (line[72] == 'P' || line[72] == 'G'))
                parameters += line.left(line[72] == 'P' ? 64 : 72).trimmed();
        QVERIFY(parameters.contains(",10,2HCM,") && parameters.contains("406,1,5HBlock;"));
        const QString vertexList = QRegularExpression(";502,8([^;]*);").match(parameters).captured(1);
        CHECK_NEAR(boxOfTriples(vertexList, QString(",%1,%1,%1").arg(number)).max(), Vec3(0.5, 1, 1.5), 1e-12);
    }

    void scriberGetsBackWhatEachFormatKeeps_data()
    {
        QTest::addColumn<QString>("tree");
        QTest::addColumn<bool>("keepsColours");
        const QString nested = "Träger <1> & 支架, Group(Turned, Image)";
        QTest::newRow("step") << "ä #1(" + nested + ")" << true;
        QTest::newRow("igs") << "Träger <1> & 支架, Turned, Image" << true;
        QTest::newRow("brep") << "ä #1" << false;
        QTest::newRow("stl") << "ä #1" << false;
        QTest::newRow("obj") << "Träger <1> & 支架, Turned, Image" << true;
        QTest::newRow("glb") << "ä #1(" + nested + ")" << true;
        QTest::newRow("gltf") << "ä #1(" + nested + ")" << true;
        QTest::newRow("3mf") << nested << true;
    }

    void scriberGetsBackWhatEachFormatKeeps()
    {
        QFETCH(bool, keepsColours);
        const QString name = "ä #1." + QString(QTest::currentDataTag());
        for (const QString& unit : formatNamedBy(name)->units) {
            Exchanger x;
            placeBlocks(x);
            x.write(name, {.unit = unit});
            QCOMPARE(x.read(name, ImportOptions{unit}).value().warnings, QStringList());
            QTEST(x.tree(), "tree");
            CHECK_NEAR(x.extent().min(), Vec3(-45, -10, -15), 1e-4);
            CHECK_NEAR(x.extent().max(), Vec3(50, 10, 22), 1e-4);
            CHECK_NEAR(x.volume(), 18000, 0.05);
            if (keepsColours)
                QCOMPARE(x.colorBelow(0, 0) + x.colorBelow(40, 0), "#336699#ff8000");
        }
    }

    void faceColoursAndInstancesSurvive()
    {
        for (const char* name : {"a.igs", "a.obj", "a.glb", "a.3mf"}) {
            Exchanger x;
            QVERIFY(x.read("in.step", coloredStep()));
            x.write(name);
            QVERIFY(x.read(name));
            QCOMPARE(x.colorBelow(5, 5) + x.part(0).color.text() + x.part(1).color.text(), "#ff0000#808080#0000ff");
        }
        for (const char* name : {"a.glb", "a.3mf"}) {
            Exchanger x;
            QVERIFY(x.read("in.step", nestedStep()));
            x.write(name);
            QVERIFY(x.read(name));
            QCOMPARE(x.part(0).body, x.part(1).body);
        }
    }

    void aRoundPartIsClosedAndAFineMeshIsNearer()
    {
        std::vector<double> errors;
        for (const bool isFine : {false, true}) {
            Exchanger x;
            x.create("sphere", {{"diameter", 20}});
            x.write("ball.3mf", {.meshesFinely = isFine});
            QVERIFY(x.read("ball.3mf"));
            errors.push_back(1 - x.volume() / (4000 * std::numbers::pi / 3));
        }
        QVERIFY(errors[0] < 0.02 && errors[1] > 0 && errors[1] < errors[0] / 3);
    }
};

QTEST_GUILESS_MAIN(RoundTripTest)
#include "RoundTripTest.moc"
