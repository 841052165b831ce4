#include "ui/panels/MainValue.h"

#include "tests/support/Modeller.h"

using namespace scriber;

class MainValueTest : public QObject {
    Q_OBJECT

private slots:
    void init() { QLocale::setDefault(QLocale::c()); }

    void everyKindWithASizeShowsIt()
    {
        const QMap<QString, QString> expected{
            {"box", "40 × 30 × 20 mm"}, {"cylinder", "Ø20 mm"},     {"cone", "Ø30 mm"},  {"sphere", "Ø30 mm"},
            {"torus", "Ø40 mm"},        {"pushPull", "1 mm"},       {"extrude", "5 mm"}, {"inset", "2 mm"},
            {"fillet", "R2 mm"},        {"chamfer", "1 mm"},        {"hole", "Ø5.5 mm"}, {"pad", "5 mm"},
            {"pocket", "5 mm"},         {"shell", "2 mm"},          {"repeat", "× 3"},   {"scale", "× 2"},
            {"resizeFillet", "R2 mm"},  {"extrudeSketch", "10 mm"}, {"revolve", "360°"}};
        for (const FeatureKind& kind : featureKinds())
            if (!kind.has(FeatureKind::IsGuide)) // Those have no row of their own.
                QCOMPARE(mainValueOf({.kind = &kind, .params = kind.initial()}, {}, {}), expected.value(kind.name));
        QCOMPARE(
            mainValueOf({.kind = findKind("extrudeSketch"), .params = {{"mode", "cut"}, {"through", true}}}, {}, {}),
            "cut through");
    }

    void anExpressionShowsItsValueInTheDisplayUnit()
    {
        const Feature hole{.kind = findKind("hole"), .params = {{"diameter", "2 * bore"}}};
        const DisplayUnit inch = DisplayUnit::all[std::size_t(Preferences::Unit::Inch)];
        QCOMPARE(mainValueOf(hole, {{"bore", "3.175 mm"}}, inch), "Ø0.25 in");
        QCOMPARE(mainValueOf(hole, {}, inch), "");
    }
};

SCRIBER_TEST(MainValueTest, QCoreApplication)
#include "MainValueTest.moc"
