#include "model/Params.h"
#include "tests/support/Check.h"

using namespace scriber;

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

    void anExpressionSurvivesAChangeOfFrame()
    {
        const Transform map =
            Eigen::Translation3d(1, 2, 3) * Eigen::AngleAxisd(0.7, Vec3(1, 1, 0).normalized()) * Transform::Identity();
        const QJsonObject mapped{{"center", transformed({"wall - 1", 4, "-wall"}, map)}};
        const QJsonValue point = evaluated(mapped, {{"wall", "7"}}).value().value("center");
        CHECK_NEAR(Vec3(point[0].toDouble(), point[1].toDouble(), point[2].toDouble()), Vec3(map * Vec3(6, 4, -7)),
                   1e-12);
    }
};

QTEST_GUILESS_MAIN(ExpressionTest)
#include "ExpressionTest.moc"
