#include "model/edits/SketchEdits.h"
#include "tests/support/Modeller.h"

#include <QRegularExpression>

using namespace scriber;

namespace {

QString labelIn(const Modeller& m, const QString& face)
{
    return m.faceNames().contains(face) ? labelOfFace(m.definition(), face) : "no such face: " + face;
}

QStringList labelsIn(const Modeller& m)
{
    QStringList labels;
    for (const QString& face : m.faceNames())
        labels.append(labelIn(m, face));
    return labels;
}

/// The labels that show something of a stored name, or that two faces have.
QStringList faultyLabelsIn(const Modeller& m)
{
    static const QRegularExpression stored(R"([.()|~#+-]|[a-z]\d|\d[a-z]|deleted)");
    const QStringList all = labelsIn(m);
    QStringList faulty;
    for (const QString& label : all)
        if (label.contains(stored) || all.count(label) > 1)
            faulty.append(label);
    return faulty;
}

/// As a field names it.
QJsonValue sketchFor(Modeller& m, const QString& on, const std::vector<figure::Entity>& entities)
{
    Sketch sketch;
    for (const figure::Entity& entity : entities)
        sketch.add(entity);
    const ObjectId id = ObjectId::create();
    return m.commit(addingSketch(on, sketch, id)) ? Params{{"object", id.text()}} : QJsonValue();
}

/// A half disc, and what else the kind needs to make it a solid.
Params sketchesFor(Modeller& m, const FeatureKind& kind)
{
    const QJsonValue half =
        sketchFor(m, "xz", {figure::arc({22, 0}, {22, 4}, {22, -4}), figure::line({22, -4}, {22, 4})});
    if (kind.name == "loft")
        return {{"sketches", List{half, sketchFor(m, "xy", {figure::point({22, 30})})}}};
    if (kind.name == "sweep")
        return {{"sketch", half}, {"path", sketchFor(m, "xy", {figure::line({22, 0}, {22, 30})})}};
    return kind.name == "revolve" ? Params{{"sketch", half}, {"axis", "yAxis"}, {"angle", 30}}
                                  : Params{{"sketch", half}, {"distance", 30}};
}

/// Gives the plate, or a new part in its place, a feature of this kind.
bool addFeatureOf(Modeller& m, const FeatureKind& kind)
{
    if (kind.primitive) {
        m.part = m.create(kind.name, kind.initial());
        return true;
    }
    if (kind.has(FeatureKind::MayStartPart))
        return m.apply(kind.name, {}, sketchesFor(m, kind)).has_value();
    if (kind.name == "mirrorAcross")
        return m.apply(kind.name, {}, {{"plane", Params{{"object", m.part.text()}, {"face", "+x"}}}}).has_value();
    if (kind.subject == FeatureKind::Subject::Bodies)
        return m
            .combine(kind.name, {m.part, m.create("cylinder", {{"diameter", 8}, {"height", 30}}),
                                 m.create("cylinder", {{"diameter", 6}, {"height", 30}}, {.position = Vec3(2, 0, 3)})})
            .has_value();
    if (kind.subject == FeatureKind::Subject::Part || kind.takesWholeBody())
        return m.apply(kind.name, {}, kind.initial()).has_value();
    if (kind.name == "draft")
        return m
            .apply(kind.name, {"+x"}, {{"angle", 3}, {"neutral", Params{{"object", m.part.text()}, {"face", "-z"}}}})
            .has_value();
    if (kind.name == "resizeFillet")
        return m.apply("fillet", {"+x", "+z"}, {{"radius", 1}}) &&
               m.apply(kind.name, {"fillet1.blend(+x|+z)"}, kind.initial());
    const bool takesHole =
        kind.has(FeatureKind::RepeatsMaker) || kind.name == "removeFaces" || kind.name == "moveFaces";
    if (takesHole && !m.apply("hole", {"+z"}, {{"diameter", 4}, {"offset", List{-10, 0}}}))
        return false;
    return m.apply(kind.name, {takesHole ? "hole1.wall" : "+z"}, kind.initial()).has_value();
}

} // namespace

class FaceWordsTest : public QObject {
    Q_OBJECT

private slots:
    void everyKindGivesItsFacesWordsThatTellThemApart()
    {
        const QMap<QString, QStringList> expected{
            {"box", {"Top of Box", "Bottom of Box", "Front of Box", "Back of Box", "Left side of Box"}},
            {"cylinder", {"Wall of Cylinder", "Top of Cylinder"}},
            {"cone", {"Wall of Cone", "Bottom of Cone"}},
            {"sphere", {"Surface of Sphere"}},
            {"torus", {"Surface of Torus"}},
            {"extrudeSketch", {"Start of Extrude 1", "End of Extrude 1", "Side 2 of Extrude 1"}},
            {"revolve", {"Start of Revolve 1", "Side 2 of Revolve 1"}},
            {"sweep", {"End of Sweep 1", "Side 2 of Sweep 1"}},
            {"loft", {"Start of Loft 1", "Side 2 of Loft 1"}},
            {"mirrorAcross", {"Left side of Box, mirrored by Mirror Across a Plane 1"}},
            {"pushPull", {"Top of Box"}},
            {"moveFaces", {"Wall of Hole 1"}},
            {"draft", {"Right side of Box"}},
            {"resizeFillet", {"Face of Fillet 1"}},
            {"extrude", {"Top of Box"}},
            {"inset", {"Rim of Inset 1", "Top of Box"}},
            {"fillet", {"Face 1 of Fillet 1", "Face 12 of Fillet 1", "Corner 8 of Fillet 1"}},
            {"chamfer", {"Face 12 of Chamfer 1", "Corner 1 of Chamfer 1"}},
            {"hole", {"Wall of Hole 1"}},
            {"pad", {"Top of Pad 1", "Side 1 of Pad 1", "Side 4 of Pad 1"}},
            {"pocket", {"Floor of Pocket 1", "Side 4 of Pocket 1"}},
            {"shell", {"Bottom of Box, inside Shell 1"}},
            {"removeFaces", {"Top of Box"}},
            {"mirror", {"Bottom of Box, mirrored by Mirror 1"}},
            {"repeat", {"Wall of Hole 1", "Wall of Hole 1, copy 3 in Repeat 1"}},
            {"scale", {"Top of Box"}},
            {"union", {"Top 2 of Union 1"}},
            {"subtract", {"Wall 2 of Subtract 1"}},
            {"intersect", {"Wall 2 of Intersect 1"}}};
        for (const FeatureKind& kind : featureKinds()) {
            // These give no face a role.
            if (kind.has(FeatureKind::IsGuide) || (kind.has(FeatureKind::HasNoCommand) && !kind.shapes))
                continue;
            Modeller m;
            QVERIFY2(expected.contains(kind.name) && addFeatureOf(m, kind), qPrintable(kind.name));
            QCOMPARE(faultyLabelsIn(m), QStringList());
            for (const QString& label : expected[kind.name])
                QVERIFY2(labelsIn(m).contains(label), qPrintable(label + " is not in " + labelsIn(m).join("; ")));
        }
    }

    void theFacesOfHolesAndProfiles()
    {
        Modeller m;
        QVERIFY(m.apply("hole", {"+z"},
                        {{"diameter", 3},
                         {"depth", 8},
                         {"offset", List{-15, 0}},
                         {"counterbore", Params{{"diameter", 6}, {"depth", 2}}}}));
        QVERIFY(m.apply("hole", {"+z"},
                        {{"diameter", 3}, {"offset", List{15, 0}}, {"countersink", Params{{"diameter", 6}}}}));
        QVERIFY(m.apply("pad", {"+z"},
                        {{"depth", 3}, {"polygon", Params{{"points", List{List{0, 0}, List{5, 0}, List{0, 5}}}}}}));
        QVERIFY(m.apply("pocket", {"-z"}, {{"depth", 2}, {"slot", Params{{"length", 12}, {"width", 4}}}}));
        QVERIFY(m.apply("inset", {"+y"}, {{"distance", 2}}));
        QVERIFY(m.apply("extrude", {"+y"}, {{"distance", 2}}));
        QCOMPARE(labelIn(m, "hole1.counterbore"), "Counterbore of Hole 1");
        QCOMPARE(labelIn(m, "hole1.shoulder"), "Shoulder of Hole 1");
        QCOMPARE(labelIn(m, "hole1.floor"), "Floor of Hole 1");
        QCOMPARE(labelIn(m, "hole2.countersink"), "Countersink of Hole 2");
        QCOMPARE(labelIn(m, "pad1.side2of3"), "Side 2 of Pad 1");
        QCOMPARE(labelsIn(m).filter("Side").filter("of Extrude 1").size(), 4);
        QCOMPARE(faultyLabelsIn(m), QStringList());
    }

    void aFaceIsTracedThroughCopiesToItsRenamedFeature()
    {
        Modeller m;
        const FeatureId hole = m.apply("hole", {"+z"}, {{"diameter", 3}, {"offset", List{-10, 0}}}).value();
        QVERIFY(m.apply("repeat", {"hole1.wall"}, {{"count", 2}, {"step", List{10, 0, 0}}}));
        QVERIFY(renameFeature(m.workspace, hole, "Vent %2"));
        QCOMPARE(labelIn(m, "repeat1.copy2(hole1.wall)"), "Wall of Vent %2, copy 2 in Repeat 1");

        // Each mirror makes the name longer, until it holds only a hash of its source.
        for (const char* face : {"+x", "+y", "-x", "-y"})
            QVERIFY2(m.apply("mirror", {face}), face);
        QVERIFY(labelsIn(m).contains("Wall of Vent %2, copy 2 in Repeat 1, mirrored by Mirror 1, mirrored by Mirror 2, "
                                     "mirrored by Mirror 3, mirrored by Mirror 4"));
        QCOMPARE(faultyLabelsIn(m), QStringList());
    }

    void aPartFromASketchHasWordsForItsFirstFaces()
    {
        Modeller m;
        const FeatureKind& kind = *findKind("extrudeSketch");
        const Params params = sketchesFor(m, kind);
        m.part = ObjectId::create();
        QVERIFY(m.commit(startingObject(kind, params, m.part, FeatureId::create())));
        QVERIFY(m.apply("mirror", {"side(line2)"}));
        QCOMPARE(labelIn(m, "end"), "End of Extrude 1");
        QCOMPARE(labelIn(m, "side(arc1)"), "Side 1 of Extrude 1");
        QCOMPARE(faultyLabelsIn(m), QStringList());
    }

    void thePiecesOfASplitFaceAreNumbered()
    {
        Modeller m;
        QVERIFY(m.apply("pocket", {"+z"}, {{"depth", 2}, {"rectangle", Params{{"size", List{4, 100}}}}}));
        QStringList pieces = labelsIn(m).filter("Top of Box");
        pieces.sort();
        QCOMPARE(pieces, (QStringList{"Top of Box, piece 1", "Top of Box, piece 2"}));
        QCOMPARE(labelOfFace(m.definition(), "+z~gone"), "Part of top of Box");
        QCOMPARE(labelOfFace(m.definition(), "pad7.top"), "Top of a deleted feature");
    }

    void anImportedFaceHasItsNumber()
    {
        Modeller m;
        m.reimport();
        QCOMPARE(labelIn(m, "3"), "Face 3");
        QVERIFY(m.apply("shell", {"3"}, {{"thickness", 1}}));
        QCOMPARE(labelIn(m, "shell1.inner(5)"), "Face 5, inside Shell 1");
    }
};

SCRIBER_TEST(FaceWordsTest, QCoreApplication)
#include "FaceWordsTest.moc"
