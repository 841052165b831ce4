#include "model/base/ExpressionText.h"
#include "model/features/FeatureKind.h"
#include "model/files/NativeFormat.h"

#include <QRegularExpression>

namespace scriber {
namespace {

/// Up to version 4, a unit held for one number only. This adds the brackets that keep that meaning.
QString withUnitsOfVersion4(const QString& expression)
{
    static const QRegularExpression fraction(QStringLiteral(
        R"((?<![\w./^])(?:(\d+)(?: +|-))?(\d*\.?\d+) */ *(\d*\.?\d+)(?=\s*(in|inch|ft|thou|[ucm]?m|deg|rad)\b))"));
    const QString plain = inPlainSigns(expression).replace(fraction, R"((\1+\2/\3))").replace("(+", "(");
    QString text;
    std::vector<qsizetype> openings;
    qsizetype lastValue = 0;
    for (const ExpressionToken& token : tokensOfExpression(plain)) {
        if (typedUnit(token.text)) {
            text.insert(lastValue, u'(').append(u' ' + token.text + u')');
            continue;
        }
        if (token.kind == ExpressionToken::Opening) {
            openings.push_back(text.size());
        } else if (token.kind == ExpressionToken::Closing && !openings.empty()) {
            lastValue = openings.back();
            openings.pop_back();
        } else {
            lastValue = text.size();
        }
        text += token.text;
    }
    return text;
}

bool readsAsItDid(const QString& expression, const QString& bracketed, const Parameters& parameters)
{
    const Result<double> before = evaluate(bracketed, parameters, Quantity::Any);
    const Result<double> now = evaluate(expression, parameters, Quantity::Any);
    const bool suitsAField =
        evaluate(expression, parameters, Quantity::Length) || evaluate(expression, parameters, Quantity::Angle);
    return !before || (now && suitsAField && std::abs(*now - *before) <= 1e-12 * std::abs(*before));
}

/// Applies `change` to the expressions of every feature, pattern and placement at or below this value.
QJsonValue withEachExpression(const QJsonValue& value, const ExpressionChange& change)
{
    if (value.isArray()) {
        QJsonArray list;
        for (const QJsonValue element : value.toArray())
            list.append(withEachExpression(element, change));
        return list;
    }
    if (!value.isObject())
        return value;
    QJsonObject object = value.toObject();
    for (const QString key : {"features", "pattern"})
        if (object.contains(key))
            object[key] = withEachExpression(object.value(key), change);
    if (const FeatureKind* kind = findKind(object.value("kind").toString()))
        object["params"] = withExpressions(kind->fields, object.value("params").toObject(), change);
    if (object.contains("expressions"))
        object["expressions"] = withExpressions(object.value("expressions"), change);
    return object;
}

} // namespace

void keepMethodsOfVersion6(QJsonObject& index)
{
    const auto changeEach = [](QJsonObject& holder, const QString& key, const auto& change) {
        QJsonArray list = holder.value(key).toArray();
        for (QJsonValueRef element : list) {
            QJsonObject object = element.toObject();
            change(object);
            element = object;
        }
        if (!list.empty())
            holder[key] = list;
    };
    changeEach(index, "definitions", [&](QJsonObject& definition) {
        changeEach(definition, "features", [](QJsonObject& feature) {
            if (feature.value("kind") == QLatin1String("pushPull"))
                setValueAt(feature, "params.blends", "plain");
            // The second pair is the first again, for a body that has had to be mended.
            if (feature.value("kind") == QLatin1String("shell"))
                feature["slowWays"] = QJsonArray{"/1", "/4", "/7", "/10"};
        });
    });
}

QStringList keepValuesOfVersion4(QJsonObject& index)
{
    QJsonObject saved = index.value("parameters").toObject();
    QMap<QString, QString> expressions;
    for (auto parameter = saved.begin(); parameter != saved.end(); ++parameter)
        expressions[parameter.key()] = withUnitsOfVersion4(parameter.value().toString());
    const Parameters parameters(expressions);

    QStringList sentences;
    const auto keepValue = [&](const QString& expression) {
        QString bracketed = withUnitsOfVersion4(expression);
        if (readsAsItDid(expression, bracketed, parameters))
            return expression;
        sentences.append(Text::tr(R"("%1" is now written "%2", to keep its value. Check that this is what was meant.)")
                             .arg(expression, bracketed));
        return bracketed;
    };
    for (QJsonValueRef expression : saved)
        expression = keepValue(expression.toString());
    index["parameters"] = saved;
    for (const QString key : {"definitions", "objects"})
        index[key] = withEachExpression(index.value(key), keepValue);
    sentences.removeDuplicates();
    return sentences;
}

} // namespace scriber
