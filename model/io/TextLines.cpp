#include "model/io/TextLines.h"

#include "model/io/MeshPieces.h"

#include <charconv>

namespace scriber {
namespace {

std::optional<double> plainNumberIn(QByteArrayView word)
{
    double number = 0;
    const auto [end, error] = std::from_chars(word.begin(), word.end(), number);
    return error == std::errc() && end == word.end() && std::isfinite(number) ? std::optional(number) : std::nullopt;
}

} // namespace

void PointSpelling::append(QByteArrayView words, QByteArray& text)
{
    const QByteArrayView given = words;
    Vec3 point;
    bool isPlain = true;
    for (double& coordinate : point) {
        const QByteArrayView word = takeWord(words);
        auto number = plainNumberIn(word);
        isPlain = isPlain && number && !word.startsWith('.') && !word.startsWith("-.");
        if (!number)
            number = plainNumberIn(word.sliced(word.startsWith('+') ? 1 : 0).toByteArray().replace(',', '.'));
        coordinate = number.value_or(std::numeric_limits<double>::quiet_NaN());
    }
    constexpr double farOut = 1e4;
    if (!origin_ && point.allFinite())
        origin_ = point.norm() > farOut && point.norm() < farOut * 1e8 ? Vec3(point.array().round()) : Vec3::Zero();
    if (isPlain && origin_->isZero(0)) {
        text.append(QByteArrayView(given.begin(), words.begin()));
    } else {
        for (const double coordinate : Vec3(point - origin_.value_or(Vec3::Zero())))
            text += (std::isnan(coordinate) ? QByteArray("nan") : decimalOf(coordinate)) + ' ';
    }
    text += '\n';
}

void PointSpelling::restore(MeshTree& tree) const
{
    for (MeshPatch& patch : tree.patches)
        for (Vec3& vertex : patch.vertices)
            vertex += origin_.value_or(Vec3::Zero());
}

} // namespace scriber
