#include "model/features/Params.h"
#include "model/files/NativeFormat.h"
#include "tests/support/Check.h"

#include <map>
#include <random>

using namespace scriber;

namespace {

/// Writes random expressions by the manual's grammar, and works out their values as it goes.
class RandomExpressions {
public:
    struct Written {
        QString text;
        double value;
    };

    Written sum(int depth, bool mayHaveUnits)
    {
        Written whole = term(depth, mayHaveUnits);
        for (int more = upTo(2); more > 0; --more) {
            const Written next = term(depth, mayHaveUnits);
            const bool adds = upTo(1) == 0;
            whole = {whole.text + (adds ? " + " : " - ") + next.text, whole.value + (adds ? next.value : -next.value)};
        }
        return whole;
    }

private:
    int upTo(int most) { return std::uniform_int_distribution(0, most)(random_); }

    Written term(int depth, bool mayHaveUnit)
    {
        const QString gap = upTo(1) == 0 ? " " : "";
        Written whole = factor(depth);
        for (int more = upTo(3); more > 0; --more) {
            const Written next = factor(depth);
            const bool divides = upTo(1) == 0 && std::abs(next.value) > 1e-3;
            whole = {whole.text + gap + (divides ? u'/' : u'*') + gap + next.text,
                     divides ? whole.value / next.value : whole.value * next.value};
        }
        const std::array<Written, 6> units{
            {{"mm", 1}, {"cm", 10}, {"m", 1000}, {"in", 25.4}, {"ft", 304.8}, {"um", 1e-3}}};
        if (const Written& unit = units[upTo(5)]; mayHaveUnit && upTo(1) == 0)
            whole = {whole.text + u' ' + unit.text, whole.value * unit.value};
        return whole;
    }

    Written factor(int depth)
    {
        const int whole = 1 + upTo(40);
        const Written inner = depth > 0 && upTo(3) == 0 ? sum(depth - 1, false) : Written{"w", 4};
        const int exponent = upTo(4) - 2;
        const std::array<Written, 8> forms{
            {{QString::number(whole), double(whole)},
             {QString::number(whole), double(whole)},
             {QString::number(whole / 8.0), whole / 8.0},
             {QString::number(-whole), double(-whole)},
             {"pi", std::numbers::pi},
             {u'(' + inner.text + u')', inner.value},
             {"abs(" + inner.text + u')', std::abs(inner.value)},
             {QStringLiteral("%1^%2").arg(whole).arg(exponent), std::pow(whole, exponent)}}};
        return forms[upTo(7)];
    }

    std::mt19937 random_{14};
};

} // namespace

class ExpressionTest : public QObject {
    Q_OBJECT

private:
    const Parameters parameters_{
        {"wall", "0.5 in"}, {"min_gap", "wall / 2"}, {"a", "b + 1"}, {"b", "a * 2"}, {"none", "0"}};

private slots:
    void lengths()
    {
        for (const auto& [text, value] : {std::pair("wall * 2 + 0.1 in", 27.94),
                                          {"12,5", 12.5},
                                          {"1,5cm + 1 mm", 16},
                                          {"1/2 in", 12.7},
                                          {"1.5 / 2 in", 19.05},
                                          {"1/4 ft", 76.2},
                                          {"1-1/4 in", 31.75},
                                          {"1 in - 1/4 in", 19.05},
                                          {"1 1/4\"", 31.75},
                                          {"2 m - 500 µm", 1999.5},
                                          {"-wall - -2", -10.7},
                                          {"2 * −3", -6},
                                          {"-2^2", -4},
                                          {"8 - 2 - 1", 5},
                                          {"8 / 4 / 2", 1},
                                          {"(1 + 2) in", 76.2},
                                          {"max(1,5) + min_gap", 11.35},
                                          {"10 * sin (30°)", 5},
                                          {"1e3 thou", 25.4},
                                          {"sqrt(16) inch", 101.6}}) {
            const Result<double> result = evaluate(QString::fromUtf8(text), parameters_, Quantity::Length);
            QVERIFY2(result, text);
            CHECK_NEAR(*result, value, 1e-12);
        }
        CHECK_NEAR(evaluate("(pi / 2) rad", {}, Quantity::Angle).value(), 90, 1e-12);
    }

    void aUnitAppliesToItsWholeTerm()
    {
        const Parameters parameters{{"w", "4"}, {"rail", "20 in"}};
        for (const auto& [text, value] : {std::pair("100 / 2 / 5 mm", 10.0),
                                          {"pi/2 rad", 90},
                                          {"10^-3 m", 1},
                                          {"w / 2 in", 50.8},
                                          {"w*2-1/4 in", 1.65},
                                          {"2 * 1-1/4 in", 63.5},
                                          {"-1-1/2 ft", -457.2},
                                          {"90-45/2 deg", 67.5},
                                          {"10-1/2 mm", 9.5},
                                          {"10-3/2 in", -28.1},
                                          {"1 in / 2", 12.7},
                                          {"sin(pi/6 rad) / 2 in", 6.35},
                                          {"sqrt(4 in^2)", 50.8},
                                          {"rail / 2 in", 10},
                                          {"100 mm / 2 / 5 cm", 1}})
            CHECK_NEAR(evaluate(text, parameters, Quantity::Any).value_or(qQNaN()), value, 1e-12);
        CHECK_NEAR(evaluate("w * 127 / 2 in", parameters, Quantity::Plain).value(), 10, 1e-12);
        CHECK_FAILS(evaluate("rail / 2 in", parameters, Quantity::Length), "divides one unit by another");
        CHECK_FAILS(evaluate("2 in mm", parameters, Quantity::Length), "not a number");
    }

    void randomExpressionsAgreeWithAPlainEvaluator()
    {
        RandomExpressions expressions;
        for (int round = 0; round < 3000; ++round) {
            const auto [text, value] = expressions.sum(2, true);
            const Result<double> result = evaluate(text, {{"w", "4"}}, Quantity::Length);
            QVERIFY2(result && std::abs(*result - value) <= 1e-9 * (1 + std::abs(value)), qPrintable(text));
        }
    }

    void anExpressionOfAnOldFileKeepsItsValue()
    {
        for (const auto& [text, value] : {std::pair("100 / 2 / 5 mm", 250.0),
                                          {"w / 2 in", 4 / 50.8},
                                          {"90-45/2 deg", 112.5},
                                          {"1 / sqrt(16) in + 1 1/4\"", 1 / 101.6 + 31.75},
                                          {"2 in ^ 2", 50.8 * 50.8}}) {
            QJsonObject index{{"parameters", QJsonObject{{"w", "4"}, {"old", text}}}};
            keepValuesOfVersion4(index);
            CHECK_NEAR(evaluate(index.value("parameters")["old"].toString(), {{"w", "4"}}, Quantity::Any).value(),
                       value, 1e-9);
        }
    }

    void onlyTheUnitsThatCanBeTypedAreReserved()
    {
        for (const auto& [unit, size] : {std::pair("mm", 1.0),
                                         {"um", 1e-3},
                                         {"µm", 1e-3},
                                         {"cm", 10},
                                         {"m", 1000},
                                         {"in", 25.4},
                                         {"inch", 25.4},
                                         {"ft", 12 * 25.4},
                                         {"thou", 0.0254}})
            CHECK_NEAR(evaluate(QStringLiteral("1 ") + unit, {}, Quantity::Length).value(), size, 1e-12);
        for (const QString name : {"foot", "mil", "km", "mile", "metre"}) {
            QVERIFY(checkParameterName(name));
            QCOMPARE(evaluate("2 * " + name, {{name, "3"}}, Quantity::Length).value(), 6);
        }
    }

    void refusalsNameTheirCause()
    {
        for (const auto& [text, cause] : {std::pair("wal * 2", "\"wal\" is not a number, and no parameter"),
                                          {"a", "a → b → a"},
                                          {"1 / none", "divides by zero"},
                                          {"1 / (1 / 0)", "divides by zero"},
                                          {"sqrt(-1)", "no finite value"},
                                          {"5 deg", "unit of angle"},
                                          {"wall = 3", "not a number"},
                                          {"2 +", "not a number"},
                                          {"max(1, 2), 3", "not a number"},
                                          {"3 inner", "not a number"},
                                          {" ", "Enter a number"}})
            CHECK_FAILS(evaluate(text, parameters_, Quantity::Length), QString::fromUtf8(cause));
        for (const char* name : {"in", "sin", "pi", "2x", "a b", "", "x\n"})
            QVERIFY2(!checkParameterName(name), name);
        QVERIFY(checkParameterName("Wall_2"));
    }

    void oneThatIsPastTheLimitsIsRefused()
    {
        const Parameters third{{"a", "1 / 3"}};
        CHECK_NEAR(evaluate(QString("a+").repeated(2499) + "a ", third, Quantity::Length).value(), 2500.0 / 3, 1e-9);
        CHECK_NEAR(evaluate(QString("1°+").repeated(1666) + "4°", {}, Quantity::Angle).value(), 1670, 1e-9);
        CHECK_FAILS(evaluate(QString("a+").repeated(2500) + 'a', third, Quantity::Length), "at most 5,000 characters");
        const auto nested = [](int depth) { return QString(depth, '(') + '2' + QString(depth, ')'); };
        QCOMPARE(evaluate(nested(100), {}, Quantity::Length).value(), 2);
        CHECK_FAILS(evaluate(nested(101), {}, Quantity::Length), "at most 100 deep");
        CHECK_FAILS(evaluate("deep", {{"deep", nested(2000)}}, Quantity::Length), "at most 100 deep");
        CHECK_FAILS(Parameters().set("long", QString(10'000'000, '1')), "at most 5,000 characters");
    }

    void aChainOfParametersMayBeOfAnyLength()
    {
        Parameters chain{{"p0", "1"}};
        for (int number = 1; number <= 3000; ++number)
            QVERIFY(chain.set(QStringLiteral("p%1").arg(number), QStringLiteral("p%1 + 1").arg(number - 1)));
        const Parameters earlier = chain;
        QVERIFY(chain.set("p0", "5"));
        QCOMPARE(chain.valueOf("p3000")->number, 3005);
        QCOMPARE(earlier.valueOf("p3000")->number, 3001);
        QCOMPARE(Parameters(chain.expressions()).valueOf("p3000")->number, 3005);
        CHECK_FAILS(chain.set("p0", "p3000"), "cycle: p0 → p3000 → p2999 → p2998 → … → p4 → p3 → p2 → p1 → p0");
    }

    void valuesFollowAnyOrderOfChanges()
    {
        constexpr int count = 12;
        std::mt19937 random(2);
        Parameters parameters;
        std::map<int, std::array<int, 2>> uses; // A negative one is a plain number.
        const auto textOfUse = [](int use) { return use < 0 ? QString::number(-use) : QStringLiteral("p%1").arg(use); };
        const std::function<double(int, int)> sumFor = [&](int use, int depth) -> double {
            if (use < 0 || depth > count || !uses.contains(use))
                return use < 0 ? -use : qQNaN();
            return sumFor(uses[use][0], depth + 1) + sumFor(uses[use][1], depth + 1);
        };
        const auto anyUse = [&] { return int(random() % (2 * count + 6)) - count - 6; };
        for (int round = 0; round < 400; ++round) {
            const int changed = int(random() % count);
            const auto [one, other] = uses[changed] = {anyUse(), anyUse()};
            const bool isRemoved = round % 9 == 0 && uses.erase(changed) > 0;
            std::ignore = parameters.set(textOfUse(changed), isRemoved ? "" : textOfUse(one) + "+" + textOfUse(other));
            for (int each = 0; each < count; ++each)
                QCOMPARE(evaluate(textOfUse(each), parameters, Quantity::Any).value_or(qQNaN()), sumFor(each, 0));
        }
    }

    void anExpressionSurvivesAChangeOfFrame()
    {
        const Transform map =
            Eigen::Translation3d(1, 2, 3) * Eigen::AngleAxisd(0.7, Vec3(1, 1, 0).normalized()) * Transform::Identity();
        const QJsonValue point =
            evaluated(transformed({"wall - 1", 4, "-wall"}, map), {{"wall", "7"}}, Quantity::Length).value();
        CHECK_NEAR(Vec3(point[0].toDouble(), point[1].toDouble(), point[2].toDouble()), Vec3(map * Vec3(6, 4, -7)),
                   1e-12);
    }
};

SCRIBER_TEST(ExpressionTest, QCoreApplication)
#include "ExpressionTest.moc"
