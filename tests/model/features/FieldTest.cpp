#include "model/features/FeatureKind.h"
#include "model/features/Picks.h"
#include "tests/support/Check.h"

using namespace scriber;

class FieldTest : public QObject {
    Q_OBJECT

private slots:
    void theTypeAndNotTheKeyGivesTheUnit()
    {
        const Fields fields{{"taper", "Taper", Field::Angle, 1},
                            {"angle", "Leg", Field::Length, 1},
                            {"ratio", "Ratio", Field::Factor, 1},
                            {"thread", "Thread", Field::Word, "M5"}};
        const QJsonObject params{{"taper", "pi rad"}, {"angle", "2 in"}, {"ratio", "k / 2"}, {"thread", "M5"}};
        QCOMPARE(evaluated(fields, params, {{"k", "3"}}).value(),
                 (QJsonObject{{"taper", 180}, {"angle", 50.8}, {"ratio", 1.5}, {"thread", "M5"}}));
        QVERIFY(!evaluated(fields, {{"taper", "2 in"}}, {}));
        QVERIFY(!evaluated(fields, {{"ratio", "2 in"}}, {}));
        QCOMPARE(withExpressions(fields, params, [](const QString&) { return "x"; }).value("thread"), "M5");
    }

    void aPointMovesWithItsFrameAndAVectorOnlyTurns()
    {
        const QJsonArray x{1, 0, 0};
        const Fields fields{{"a", {}, Field::Point, x}, {"b.c", {}, Field::Vector, x}, {"at", {}, Field::Length, x}};
        const Transform map = Eigen::Translation3d(0, 0, 5) * Transform(Eigen::Scaling(-1.0, -1.0, 1.0));
        QCOMPARE(
            withVectorsMapped(fields, {{"a", x}, {"b", QJsonObject{{"c", x}}}, {"at", x}}, map),
            (QJsonObject{{"a", QJsonArray{-1, 0, 5}}, {"b", QJsonObject{{"c", QJsonArray{-1, 0, 0}}}}, {"at", x}}));
    }

    void aValueIsRefusedByItsTypeAndRange()
    {
        const auto check = [](Field::Type type, const QJsonValue& initial, Field::Range range,
                              const QJsonValue& value) {
            return Field{"key", "It", type, initial, range}.check(value);
        };
        QVERIFY(check(Field::Length, 1, Field::NotNegative, 0));
        CHECK_FAILS(check(Field::Length, 1, Field::NotNegative, -1), "It cannot be negative");
        CHECK_FAILS(check(Field::Length, 1, Field::Positive, 0), "more than zero");
        CHECK_FAILS(check(Field::Length, 1, Field::NotZero, -1e-5), "0.0001 mm");
        CHECK_FAILS(check(Field::Count, 2, Field::Any, 2.5), "whole number");
        QVERIFY(check(Field::Point, QJsonArray{0, 0, 0}, Field::Positive, QJsonArray{0, -1, 0}));
        CHECK_FAILS(check(Field::Vector, QJsonArray{1, 0, 0}, Field::Any, QJsonArray{0, 0, 0}), "cannot be zero");
        CHECK_FAILS(check(Field::Flag, false, Field::Any, 1), "true or false");
    }

    void everyKindAcceptsEachOfItsOwnOptions()
    {
        QStringList names;
        for (const FeatureKind& kind : featureKinds()) {
            names.append(kind.name);
            QVERIFY2(kind.arrow.path.isEmpty() || fieldAt(kind.fields, kind.arrow.path), qPrintable(kind.name));
            // A face or an edge has no initial value, so it is given here as the user's click would give it.
            const auto picked = [&](QJsonObject params) {
                for (const Field& field : kind.fields) {
                    if (!field.holdsPicks() || !params.contains(field.path))
                        continue;
                    const QJsonObject one =
                        field.type == Field::Places ? QJsonObject{{"from", pickNumbered(1)}} : pickNumbered(1);
                    const bool isList = field.type == Field::Places || field.initial.isArray();
                    params[field.path] = isList ? QJsonValue(QJsonArray{one}) : one;
                }
                return params;
            };
            QVERIFY2(kind.isGiven() || kind.valuesOf(picked(kind.initial()), {}), qPrintable(kind.name));
            for (const Choice& choice : kind.choices)
                for (std::size_t option = 0; option < choice.options.size(); ++option) {
                    const QJsonObject params = picked(kind.withOption(kind.initial(), choice, option, 1));
                    QVERIFY2(kind.changed({}, params) == params, qPrintable(choice.options[option].label));
                }
        }
        QCOMPARE(names.removeDuplicates(), 0);
    }
};

SCRIBER_TEST(FieldTest, QCoreApplication)
#include "FieldTest.moc"
