#include "model/document/DocumentJson.h"
#include "model/document/Omitting.h"
#include "model/edits/SketchEdits.h"
#include "model/files/NativeFormat.h"
#include "model/jobs/Kernel.h"
#include "model/shape/Edges.h"
#include "model/workspace/FeatureSteps.h"
#include "tests/support/Modeller.h"

#include <random>

using namespace scriber;
using std::numbers::pi;

namespace {

QStringList allNamesOn(const Body& body)
{
    QStringList names;
    for (const Face& face : body.faces())
        names.append(face.name + u'=' + face.aliases.join(u','));
    std::ranges::transform(body.edges(), std::back_inserter(names), &Edge::name);
    std::ranges::transform(body.vertices(), std::back_inserter(names), &Vertex::name);
    names.sort();
    return names;
}

/// A plate of 120 x 90, whose thickness is the parameter "t".
struct Perforated : Modeller {
    Kernel kernel;

    Perforated()
    {
        setThickness(10);
        QVERIFY(edit(firstFeature(part), {{"size", List{120, 90, "t"}}}));
    }

    void setThickness(double thickness) { QVERIFY(commit(settingParameter("t", QString::number(thickness)))); }

    /// Holes of 4, in rows of six, 15 apart.
    std::vector<FeatureId> drill(int count)
    {
        std::vector<FeatureId> holes;
        for (int number = 0; number < count; ++number) {
            const auto [row, column] = std::div(number, 6);
            const List offset{15 * column - 45, 15 * row - 30};
            holes.push_back(apply("hole", {"+z"}, {{"diameter", 4}, {"offset", offset}}).value());
        }
        return holes;
    }

    [[nodiscard]] QJsonObject edge(const QString& name) const { return toJson(Item{part, Element::edge(name)}); }

    [[nodiscard]] int keptBodies() const
    {
        std::unordered_set<BodyPtr> kept;
        for (const Feature& step : definition().features)
            if (!step.result->isOmitted())
                kept.insert(step.result);
        return int(kept.size());
    }

    /// With a body for each step, and a boolean for each.
    Definition builtOneByOne()
    {
        Definition plain = definition();
        for (std::size_t index = 1; index < plain.features.size(); ++index) {
            Feature& step = plain.features[index];
            step.input = plain.features[index - 1].result;
            passOn(step, step.input, {});
            if (step.isInForce())
                buildStep(kernel, document(), plain, step, {}).map([] { return true; }).value();
        }
        return plain;
    }

    void compareBodies(const Body& body, const Body& wanted)
    {
        QCOMPARE(allNamesOn(body), allNamesOn(wanted));
        const BodyFacts facts = kernel.call(MeasureRequest{body.shape().brep}).value();
        const BodyFacts wantedFacts = kernel.call(MeasureRequest{wanted.shape().brep}).value();
        CHECK_NEAR(facts.volume, wantedFacts.volume, 1e-4);
        for (std::size_t face = 0; face < body.faces().size(); ++face) {
            const FaceFacts& other = wantedFacts.faces[wanted.faceNamed(body.faces()[face].name).value()];
            CHECK_NEAR(facts.faces[face].area, other.area, 1e-4);
            CHECK_NEAR(facts.faces[face].centroid, other.centroid, 1e-5);
        }
    }

    /// All steps, the last body, and the body after `looked`.
    void compareWithOneByOne(std::size_t looked)
    {
        const Definition plain = builtOneByOne();
        for (std::size_t index = 1; index < plain.features.size(); ++index) {
            const Feature& step = definition().features[index];
            const Feature& wanted = plain.features[index];
            QCOMPARE(step.tag + step.message, wanted.tag + wanted.message);
            QCOMPARE(step.hasFailed, wanted.hasFailed);
            QVERIFY(step.faces == wanted.faces && step.frame.isApprox(wanted.frame, 1e-9));
            // A file has the spots only of what is placed from edges or has several places.
            QVERIFY(step.spots.empty() ||
                    std::ranges::equal(step.spots, wanted.spots,
                                       [](const Vec2& a, const Vec2& b) { return (a - b).norm() < 1e-9; }));
            for (const Element::Kind kind : {Element::Face, Element::Edge, Element::Vertex}) {
                for (std::uint32_t number = 0; number < countOf(*plain.body(), kind); ++number) {
                    const Element element = elementAt(*plain.body(), kind, number);
                    QCOMPARE(hadAfter(definition(), step.id, element), wanted.result->indexOf(element).has_value());
                }
            }
        }
        for (const Face& face : plain.body()->faces())
            QCOMPARE(labelOfFace(definition(), face.name), labelOfFace(plain, face.name));
        compareBodies(*definition().body(), *plain.body());
        compareBodies(*bodyAfter(kernel, document(), definition(), looked).value(), *plain.features[looked].result);
    }

    void reopen() { workspace.reset(documentFrom(entriesFor(document(), view.saved())).value().document); }
};

/// Most stand clear of the others. Some touch them, the rim or nothing, or stand on what an earlier one made.
void addAnyStamp(Perforated& p, std::mt19937& random)
{
    const auto upTo = [&](int most) { return int(random() % unsigned(most + 1)); };
    const auto place = [&] { return List{upTo(1220) / 10.0 - 61, upTo(920) / 10.0 - 46}; };
    const auto anyOf = [&](const QString& ending) {
        const QStringList names = p.faceNames().filter(ending);
        return names.empty() ? QStringLiteral("+z") : names[upTo(int(names.size()) - 1)];
    };
    const QString side = upTo(3) == 0 ? "-z" : "+z";
    const std::array<std::tuple<QString, QString, Params>, 13> choices{
        {{"hole", side, {{"diameter", 2 + upTo(4)}, {"offset", place()}}},
         {"hole", side, {{"diameter", 3}, {"depth", 2 + upTo(9)}, {"offset", place()}}},
         {"hole", side, {{"diameter", 3}, {"counterbore", Params{{"diameter", 6}, {"depth", 2}}}, {"offset", place()}}},
         {"hole", side, {{"diameter", 2}, {"places", List{Params{{"offset", place()}}, Params{{"offset", place()}}}}}},
         {"hole",
          "+z",
          {{"diameter", 3}, {"from", List{List{p.edge("+x&+z"), 3 + upTo(110)}, List{p.edge("+y&+z"), 3 + upTo(80)}}}}},
         {"hole", "+x", {{"diameter", 2}, {"depth", 5 + upTo(40)}, {"offset", List{upTo(80) - 40, 0}}}},
         {"hole", anyOf(".top"), {{"diameter", 2}, {"depth", 4}}},
         {"hole", anyOf(".floor"), {{"diameter", 1}}},
         {"hole", "+z", {{"diameter", 2}, {"upTo", "next"}, {"offset", place()}}},
         {"pocket",
          side,
          {{"rectangle", Params{{"size", List{9, 4}}}}, {"angle", upTo(90)}, {"depth", 3}, {"offset", place()}}},
         {"pocket", side, {{"slot", Params{{"length", 12}, {"width", 3}}}, {"through", true}, {"offset", place()}}},
         {"pad", side, {{"circle", Params{{"diameter", 7}}}, {"depth", 1 + upTo(5)}, {"offset", place()}}},
         {"pad", side, {{"rectangle", Params{{"size", List{6, 8}}}}, {"depth", 2}, {"offset", place()}}}}};
    const auto& [kind, face, params] = choices[upTo(int(choices.size()) - 1)];
    std::ignore = p.apply(kind, {face}, params);
}

void editAnyStep(Perforated& p, std::mt19937& random)
{
    const std::vector<Feature>& steps = p.definition().features;
    const FeatureId any = steps[1 + random() % (steps.size() - 1)].id;
    const List size{100 + int(random() % 30), 80 + int(random() % 15), 3 + int(random() % 10)};
    const std::array<std::function<Result<>()>, 7> edits{
        [&] { return p.edit(steps.front().id, {{"size", size}}); },
        [&] { return p.edit(steps.front().id, {{"size", size}}); },
        [&] { return p.edit(any, {{"offset", List{int(random() % 100) - 50, 7}}}); },
        [&] { return p.commit(suppressingFeature(p.document(), any, true)); },
        [&] { return p.commit(removingFeature(p.document(), any)); },
        [&] { return p.commit(rollingBackTo(p.document(), steps.back().isRolledBack ? steps.back().id : any)); },
        [&] {
            p.reopen();
            return p.commit(rollingBackTo(p.document(), p.definition().features.back().id));
        }};
    std::ignore = edits[random() % edits.size()]();
}

} // namespace

class JoiningTest : public QObject {
    Q_OBJECT

private slots:
    void anyHistoryComesOutAsItDoesOneByOne_data()
    {
        QTest::addColumn<int>("seed");
        const int first = qEnvironmentVariableIntValue("SCRIBER_SEED");
        for (int seed = first; seed < first + 4; ++seed)
            QTest::addRow("%d", seed) << seed;
    }

    void anyHistoryComesOutAsItDoesOneByOne()
    {
        QFETCH(int, seed);
        std::mt19937 random(seed);
        Perforated p;
        while (p.definition().features.size() < 14)
            addAnyStamp(p, random);
        QVERIFY(p.keptBodies() < 14);
        p.setThickness(8);
        for (int round = 0; round < 5 && !QTest::currentTestFailed(); ++round) {
            p.compareWithOneByOne(random() % p.definition().features.size());
            editAnyStep(p, random);
        }
    }

    void aRebuildKeepsOnlyTheLastBody()
    {
        Perforated p;
        p.drill(6);
        QVERIFY(p.apply("pad", {"+z"}, {{"circle", Params{{"diameter", 8}}}, {"depth", 3}}));
        QVERIFY(p.apply("pocket", {"-z"},
                        {{"rectangle", Params{{"size", List{9, 5}}}}, {"depth", 2}, {"offset", List{30, 0}}}));
        QVERIFY(p.apply("hole", {"+z"},
                        {{"diameter", 2}, {"from", List{List{p.edge("+x&+z"), 5}, List{p.edge("+y&+z"), 6}}}}));
        const List places{Params{{"offset", List{-20, 20}}}, Params{{"offset", List{-30, 20}}}};
        QVERIFY(p.apply("hole", {"+z"}, {{"diameter", 2}, {"places", places}}));
        QCOMPARE(p.keptBodies(), 3);
        const BodyPtr thick = p.definition().body();

        p.setThickness(7);
        QCOMPARE(p.keptBodies(), 2);
        CHECK_NEAR(p.volume(), 7 * (120 * 90 - 6 * 4 * pi - 3 * pi) + 48 * pi - 90, 1e-5);
        CHECK_NEAR(p.face("hole7.wall").centroid, Vec3(55, 39, 0), 1e-6);
        p.workspace.undo();
        QCOMPARE(p.definition().body(), thick);
    }

    void aStepThatMissesFailsAloneAmongTheOthers()
    {
        Perforated p;
        const std::vector<FeatureId> holes = p.drill(8);
        QVERIFY(p.edit(p.firstFeature(p.part), {{"size", List{80, 90, 10}}}));
        for (std::size_t index = 0; index < holes.size(); ++index)
            QCOMPARE(p.feature(holes[index]).message, index % 6 == 0 ? "The hole misses the part." : "");
        QCOMPARE(p.keptBodies(), 2);
        CHECK_NEAR(p.volume(), 10 * (80 * 90 - 6 * 4 * pi), 1e-5);
    }

    void aStepInTheMiddleCanBeEditedAndRolledBackTo()
    {
        Perforated p;
        const std::vector<FeatureId> holes = p.drill(8);
        QVERIFY(p.feature(holes[3]).result->isOmitted());
        QVERIFY(p.edit(holes[3], {{"diameter", 6}, {"depth", 3}, {"from", p.edge("+z&hole1.wall")}}));
        CHECK_NEAR(p.volume(), 10 * (120 * 90 - 7 * 4 * pi) - 3 * 5 * pi, 1e-5);
        p.workspace.undo();
        CHECK_FAILS(p.edit(holes[3], {{"from", p.edge("+z&hole99.wall")}}), "does not have");

        QVERIFY(p.commit(rollingBackTo(p.document(), holes[2])));
        CHECK_NEAR(p.volume(), 10 * (120 * 90 - 3 * 4 * pi), 1e-5);
        QVERIFY(p.commit(rollingBackTo(p.document(), holes.back())));
        QVERIFY(p.commit(removingFeature(p.document(), holes.back())));
        CHECK_NEAR(p.volume(), 10 * (120 * 90 - 7 * 4 * pi), 1e-5);
    }

    void anotherPartAndASketchFollowAStepInTheMiddle()
    {
        Perforated p;
        const std::vector<FeatureId> holes = p.drill(6);
        const ObjectId plate = p.part;
        const QJsonObject rim = p.edge("+z&hole2.wall");
        const ObjectId sketch = ObjectId::create();
        QVERIFY(p.commit(addingSketch(toJson(Item{plate, Element::face("+z")}), {}, sketch)));
        const ObjectId lid = p.part = p.box("Lid", {120, 90, 2}, {0, 0, 20});
        QVERIFY(p.apply("hole", {"+z"}, {{"diameter", 3}, {"from", rim}}));

        // The plate's fifth hole is now placed from the lid, which must stop short of it.
        const List corner{List{p.edge("+x&+z"), 10}, List{p.edge("+y&+z"), 10}};
        p.part = plate;
        QVERIFY(p.edit(holes[4], {{"from", corner}}));
        QCOMPARE(p.document().definitionOf(p.document().object(lid)).features.back().operands.at(0).source.afterFeature,
                 holes[3]);
        QVERIFY(p.edit(holes[1], {{"offset", List{-20, 11}}}));
        p.reopen();
        p.setThickness(6);
        CHECK_NEAR(p.face("hole5.wall").centroid, Vec3(50, 35, 0), 1e-6);
        CHECK_NEAR(frameOfGuide(p.document(), sketch).translation().z(), 3, 1e-9);
        QVERIFY(p.feature(holes[2]).result->isOmitted() && !p.feature(holes[3]).result->isOmitted());
        p.compareWithOneByOne(2);
        p.part = lid;
        CHECK_NEAR(p.face("hole1.wall").centroid, Vec3(-20, 11, 20), 1e-6);
    }

    void theFileGrowsAsTheHolesDo()
    {
        const auto bytesFor = [](int holes) {
            Perforated p;
            p.drill(holes);
            qsizetype bytes = 0;
            for (const QByteArray& entry : entriesFor(p.document(), p.view.saved()))
                bytes += entry.size();
            return double(bytes);
        };
        QVERIFY(bytesFor(30) < 3.3 * bytesFor(10));
    }

    void aFileThatOmitsWhatItShowsIsRefused()
    {
        Perforated p;
        p.drill(4);
        ZipEntries entries = entriesFor(p.document(), p.view.saved());
        entries[indexEntry].replace("\"body\": 4", "\"body\": 1");
        CHECK_FAILS(documentFrom(entries), "a feature's body");
    }
};

SCRIBER_TEST(JoiningTest, QCoreApplication)
#include "JoiningTest.moc"
