#include "model/formats/dxf/DxfSplines.h"

#include "model/figure/Splines.h"

namespace scriber {
namespace {

/// As a share of a spline's size.
constexpr double splineNoise = 1e-9;

int degreeOf(const DxfCurve& spline)
{
    return int(spline.knots.size() - spline.points.size()) - 1;
}

double lengthAlong(std::span<const Vec3> points)
{
    double length = 0;
    for (std::size_t each = 1; each < points.size(); ++each)
        length += (points[each] - points[each - 1]).norm();
    return length;
}

/// The cubic that AutoCAD draws through fit points, with knots by chord length. A closed one repeats its first point.
/// An end with no tangent does not bend.
DxfCurve cubicFitting(const std::vector<Vec3>& points, const std::array<Vec3, 2>& tangents, bool isClosed)
{
    // Point `i` lies between the chords `i` and `i + 1`.
    const std::size_t last = points.size() - 1;
    std::vector<double> chords(last + 2);
    std::vector<Vec3> slopes(last + 2, tangents[0].normalized());
    slopes.back() = tangents[1].normalized();
    DxfCurve cubic{DxfCurve::Poles, {points.front()}, std::vector<double>(4)};
    for (std::size_t i = 1; i <= last; ++i) {
        chords[i] = (points[i] - points[i - 1]).norm();
        slopes[i] = (points[i] - points[i - 1]) / chords[i];
        cubic.knots.push_back(cubic.knots.back() + chords[i]);
    }
    cubic.knots.resize(cubic.knots.size() + 3, cubic.knots.back());

    // A sixth of each second derivative. The system's diagonal is twice the rest, so each sweep halves the error.
    std::vector<Vec3> bends(last + 1, Vec3::Zero());
    for (int sweep = 0; sweep < 64; ++sweep) {
        for (std::size_t i = 0; i <= last; ++i) {
            const std::size_t in = isClosed && i == 0 ? last : i;
            const std::size_t out = isClosed && i == last ? 1 : i + 1;
            if (!slopes[in].isZero(0) && !slopes[out].isZero(0))
                bends[i] = (slopes[out] - slopes[in] - chords[in] * bends[std::max<std::size_t>(in, 1) - 1] -
                            chords[out] * bends[std::min(out, last)]) /
                           (2 * (chords[in] + chords[out]));
        }
    }
    for (std::size_t i = 0; i <= last; ++i) {
        const Vec3 velocity = i < last ? Vec3(slopes[i + 1] - (2 * bends[i] + bends[i + 1]) * chords[i + 1])
                                       : Vec3(slopes[i] + (2 * bends[i] + bends[i - 1]) * chords[i]);
        cubic.points.emplace_back(points[i] + velocity * (chords[i + 1] - chords[i]) / 3 -
                                  bends[i] * chords[i] * chords[i + 1]);
    }
    cubic.points.push_back(points.back());
    return cubic;
}

std::optional<std::vector<DxfCurve>> splineByFitPoints(const DxfRecord& entity, bool isClosed)
{
    std::vector<Vec3> points = entity.points(11);
    if (points.empty())
        return std::nullopt;
    if (isClosed)
        points.push_back(points.front());
    const auto areOne = [least = splineNoise * lengthAlong(points)](const Vec3& a, const Vec3& b) {
        return (a - b).norm() <= least;
    };
    points.erase(std::ranges::unique(points, areOne).begin(), points.end());
    const std::array tangents{entity.point(12, Vec3::Zero()), entity.point(13, Vec3::Zero())};
    const bool isNatural = !isClosed && tangents[0].isZero(0) && tangents[1].isZero(0);
    if (points.size() <= (isNatural ? 2 : 1))
        return std::vector{DxfCurve{DxfCurve::Line, {points.front(), points.back()}}};
    return std::vector{isNatural ? DxfCurve{DxfCurve::Through, points} : cubicFitting(points, tangents, isClosed)};
}

/// Repeats the first poles at the end. Its knots may allow for that, or span one period. Others give way to even ones.
void wrapAround(DxfCurve& spline, int degree)
{
    const int count = int(spline.points.size());
    for (int each = 0; each < degree; ++each) {
        spline.points.push_back(spline.points[each]);
        spline.weights.push_back(spline.weights[each]);
    }
    if (degreeOf(spline) == degree)
        return;
    const std::vector<double> period = std::exchange(spline.knots, {});
    for (int each = -degree; each <= count + degree; ++each) {
        const int turns = int(std::floor(double(each) / count));
        spline.knots.push_back(std::ssize(period) == count + 1
                                   ? period[each - turns * count] + turns * (period.back() - period.front())
                                   : each);
    }
}

/// Boehm's insertion, until the curve passes through a pole at its start or its end.
void clampEnd(DxfCurve& spline, bool isStart)
{
    const int degree = degreeOf(spline);
    std::vector<double>& knots = spline.knots;
    const double knot = knots[isStart ? degree : spline.points.size()];
    while (std::ranges::count(knots, knot) < degree) {
        const auto after = isStart ? std::ranges::upper_bound(knots, knot) : std::ranges::lower_bound(knots, knot);
        const int span = int(after - knots.begin()) - 1;
        spline.points.insert(spline.points.begin() + span, spline.points[span]);
        spline.weights.insert(spline.weights.begin() + span, spline.weights[span]);
        for (int i = span; i > span - degree; --i) {
            const double share = (knot - knots[i]) / (knots[i + degree] - knots[i]);
            const double weight = std::lerp(spline.weights[i - 1], spline.weights[i], share);
            spline.points[i] =
                spline.points[i - 1] + (spline.points[i] - spline.points[i - 1]) * (share * spline.weights[i] / weight);
            spline.weights[i] = weight;
        }
        knots.insert(after, knot);
    }
}

/// Clamped, between the knots at which the spline passes through a pole.
std::vector<DxfCurve> piecesOfSpline(DxfCurve spline)
{
    const int degree = degreeOf(spline);
    const double end = spline.knots[spline.points.size()];
    double from = spline.knots[degree];
    clampEnd(spline, true);
    clampEnd(spline, false);
    const std::vector<double>& knots = spline.knots;
    std::vector<DxfCurve> pieces;
    while (from < end) {
        const auto inner = std::ranges::upper_bound(knots, from);
        auto stop = inner;
        while (*stop != stop[degree - 1])
            ++stop;
        const auto first = inner - knots.begin() - degree - 1;
        const auto last = stop - knots.begin();
        DxfCurve piece{DxfCurve::Poles,
                       {spline.points.begin() + first, spline.points.begin() + last},
                       std::vector(degree + 1, from),
                       {spline.weights.begin() + first, spline.weights.begin() + last}};
        piece.knots.insert(piece.knots.end(), inner, stop);
        piece.knots.resize(piece.knots.size() + degree + 1, *stop);
        pieces.push_back(std::move(piece));
        from = *stop;
    }
    return pieces;
}

bool isStraightPiece(const DxfCurve& piece)
{
    const Vec3 chord = piece.points.back() - piece.points.front();
    // Programs round each pole on its own, so those of a straight piece stray by more than noise.
    constexpr double rounding = 1e-6;
    return lengthAlong(piece.points) <= chord.norm() * (1 + rounding) &&
           std::ranges::all_of(piece.points, [&](const Vec3& pole) {
               return chord.cross(pole - piece.points.front()).norm() <= rounding * chord.squaredNorm();
           });
}

/// Unless they meet at a corner.
bool appendSmoothly(DxfCurve& spline, const DxfCurve& piece)
{
    constexpr double leastCorner = 1e-3;
    if (spline.kind != DxfCurve::Poles || spline.points.back() != piece.points.front() ||
        spline.weights.back() != piece.weights.front())
        return false;
    const Vec3 in = (spline.points.back() - spline.points.end()[-2]).normalized();
    if (in.isZero(0) || (in - (piece.points[1] - piece.points[0]).normalized()).norm() > leastCorner)
        return false;
    spline.knots.pop_back();
    spline.knots.insert(spline.knots.end(), piece.knots.begin() + degreeOf(piece) + 1, piece.knots.end());
    spline.points.insert(spline.points.end(), piece.points.begin() + 1, piece.points.end());
    spline.weights.insert(spline.weights.end(), piece.weights.begin() + 1, piece.weights.end());
    return true;
}

/// Empty unless its knots suit its poles.
std::vector<DxfCurve> piecesIfSound(DxfCurve spline, int degree)
{
    std::vector<double>& knots = spline.knots;
    if (degreeOf(spline) != degree || std::ssize(spline.points) <= degree)
        return {};
    const double start = knots[degree];
    const double range = knots[spline.points.size()] - start;
    if (range <= 0 || !std::isfinite(range + (knots.back() - knots.front()) / range))
        return {};
    for (std::size_t each = 0; each < knots.size(); ++each) {
        knots[each] = (knots[each] - start) / range;
        if (each > 0 && std::abs(knots[each] - knots[each - 1]) < splineNoise)
            knots[each] = knots[each - 1];
    }
    return std::ranges::is_sorted(knots) ? piecesOfSpline(std::move(spline)) : std::vector<DxfCurve>();
}

} // namespace

std::optional<std::vector<DxfCurve>> curvesOfDxfSpline(const DxfRecord& entity)
{
    const bool isPeriodic = (entity.integer(70) & 2) != 0;
    const bool isClosed = (entity.integer(70) & 1) != 0 || isPeriodic;
    DxfCurve spline{DxfCurve::Poles, entity.points(10), entity.numbers(40), entity.numbers(41)};
    if (spline.points.empty())
        return splineByFitPoints(entity, isClosed);
    const int degree = entity.integer(71, 3);
    const int count = int(spline.points.size());
    if (spline.weights.empty())
        spline.weights.resize(count, 1);
    if (degree < 1 || degree > figure::highestDegree || std::ssize(spline.weights) != count ||
        std::ranges::min(spline.weights) <= 0)
        return std::nullopt;
    if (spline.knots.empty() && !isClosed)
        for (int each = -degree; each <= count; ++each)
            spline.knots.push_back(std::max(0, std::min(each, count - degree)));

    std::vector<DxfCurve> pieces = piecesIfSound(spline, degree);
    // Some programs leave it to the reader to wrap a periodic spline's poles.
    const double widestGap = 1e-4 * lengthAlong(spline.points);
    if (pieces.empty()
            ? isClosed
            : isPeriodic && (pieces.front().points.front() - pieces.back().points.back()).norm() > widestGap) {
        wrapAround(spline, degree);
        pieces = piecesIfSound(spline, degree);
    }
    std::vector<DxfCurve> curves;
    for (DxfCurve& piece : pieces) {
        if (isStraightPiece(piece))
            curves.push_back({DxfCurve::Line, {piece.points.front(), piece.points.back()}});
        else if (curves.empty() || !appendSmoothly(curves.back(), piece))
            curves.push_back(std::move(piece));
    }
    return curves.empty() ? std::nullopt : std::optional(std::move(curves));
}

DxfCurve polesOfDxfSpline(const DxfCurve& through)
{
    return cubicFitting(through.points, {Vec3::Zero(), Vec3::Zero()}, false);
}

} // namespace scriber
