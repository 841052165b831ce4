#include "model/features/LoftMatching.h"

#include <numeric>

namespace scriber {
namespace {

/// A side may be cut at any of so many even steps, which give halves, thirds and quarters.
constexpr int notches = 12;

/// An outline as it is compared: about its middle, of size 1, and parallel to the first.
class ComparedOutline {
public:
    explicit ComparedOutline(const LoftOutline& outline)
        : contour(outline.contour), middle_(middleOfContour(contour)), map_(outline.toFirst)
    {
        double reach = 0;
        for (const NamedSpan& side : contour)
            for (const double share : {0.0, 0.25, 0.5, 0.75})
                reach = std::max(reach, (side.span.at(share) - middle_).norm());
        map_ /= std::max(reach, 1e-9);
        isPoint = reach < 1e-9;
    }

    [[nodiscard]] Vec3 at(const Span& span, double share) const { return map_ * (span.at(share) - middle_); }

    /// A whole circle or ellipse, which may start anywhere.
    [[nodiscard]] bool isSeamless() const { return contour.size() == 1 && contour[0].span.curve->IsPeriodic(); }

    Contour contour;
    bool isPoint = false;

private:
    Vec3 middle_;
    Eigen::Matrix3d map_;
};

NamedSpan pieceOfSide(const NamedSpan& side, double from, double to)
{
    return {{side.span.curve, side.span.parameterAt(from), side.span.parameterAt(to)}, side.name};
}

/// Divides it as the lead's length is divided, and turns the cuts to where they are nearest to the lead's.
Contour matchedSeamless(const ComparedOutline& lead, const ComparedOutline& own)
{
    std::vector<double> cuts{0};
    for (const NamedSpan& side : lead.contour) {
        double length = 0;
        for (const auto& [share, weight] : gaussRule(4))
            length += weight * velocityOf([&](double at) { return side.span.at(at); }, share).norm();
        cuts.push_back(cuts.back() + length);
    }
    const double total = cuts.back();
    for (double& cut : cuts)
        cut /= total;

    // The agreement is a sinusoid of the shift, so two values of it give its peak.
    const auto agreementAt = [&](double shift) {
        double sum = 0;
        for (std::size_t side = 0; side < lead.contour.size(); ++side)
            for (const double share : {0.125, 0.375, 0.625, 0.875})
                sum += (cuts[side + 1] - cuts[side]) *
                       lead.at(lead.contour[side].span, share)
                           .dot(own.at(own.contour[0].span, std::lerp(cuts[side], cuts[side + 1], share) + shift));
        return sum;
    };
    const double shift = std::atan2(agreementAt(0.25), agreementAt(0)) / (2 * std::numbers::pi);
    Contour pieces;
    for (std::size_t side = 0; side < lead.contour.size(); ++side)
        pieces.push_back(pieceOfSide(own.contour[0], cuts[side] + shift, cuts[side + 1] + shift));
    return pieces;
}

/// Finds the notch of an outline for each of the lead's corners. They go round in order and pass over no corner.
class CornerMatcher {
public:
    CornerMatcher(const ComparedOutline& lead, const ComparedOutline& own) : own_(own.contour)
    {
        for (const NamedSpan& side : lead.contour)
            leads_.push_back({lead.at(side.span, 0), lead.at(side.span, 0.5), lead.at(side.span, 1)});
        for (const NamedSpan& side : own_)
            for (int half = 0; half < 2 * notches; ++half)
                halves_.push_back(own.at(side.span, half / (2.0 * notches)));
        halves_.push_back(halves_.front());
    }

    [[nodiscard]] Contour pieces() const
    {
        // Only the corners that are nearest to the outline's first are worth trying with it.
        std::vector<std::size_t> firsts(leads_.size());
        std::iota(firsts.begin(), firsts.end(), 0);
        std::ranges::stable_sort(firsts, {},
                                 [&](std::size_t corner) { return (leads_[corner][0] - halves_[0]).norm(); });
        firsts.resize(std::min<std::size_t>(firsts.size(), 8));
        std::ranges::sort(firsts);
        std::pair<double, Contour> best(qInf(), Contour());
        for (const std::size_t first : firsts)
            if (auto match = matchFrom(first); match.first < best.first - 1e-9)
                best = std::move(match);
        return best.second;
    }

private:
    struct Way {
        double cost = qInf();
        int from = 0;
    };

    /// Of joining a side of the lead to the piece between two of the halves: how far apart they lie, and how askew.
    [[nodiscard]] double costOf(const std::array<Vec3, 3>& lead, int from, int to) const
    {
        const int last = int(halves_.size()) - 1;
        // A corner runs the mean way of its two sides.
        const Vec3 way = from < to ? Vec3(halves_[to] - halves_[from])
                                   : Vec3((halves_[from % last + 1] - halves_[from]).normalized() +
                                          (halves_[from] - halves_[(from + last - 1) % last]).normalized());
        return (lead[0] - halves_[from]).squaredNorm() + (lead[1] - halves_[(from + to) / 2]).squaredNorm() +
               (lead[2] - halves_[to]).squaredNorm() + 1 - way.normalized().dot((lead[2] - lead[0]).normalized());
    }

    /// The cheapest way, with its cost.
    [[nodiscard]] std::pair<double, Contour> matchFrom(std::size_t first) const
    {
        const std::size_t count = leads_.size();
        const int last = int(own_.size()) * notches;
        std::vector ways(count + 1, std::vector<Way>(last + 1));
        ways[0][0].cost = 0;
        for (std::size_t step = 0; step < count; ++step) {
            const auto& lead = leads_[(first + step) % count];
            for (int from = 0; from <= last; ++from) {
                const double before = ways[step][from].cost;
                const int farthest = std::isfinite(before) ? std::min(last, (from / notches + 1) * notches) : -1;
                // Only at a corner may a side shrink to a point.
                for (int to = from + (from % notches == 0 ? 0 : 1); to <= farthest; ++to)
                    if (const double cost = before + costOf(lead, 2 * from, 2 * to);
                        cost < ways[step + 1][to].cost - 1e-9)
                        ways[step + 1][to] = {cost, from};
            }
        }
        Contour pieces(count);
        int to = last;
        for (std::size_t step = count; step > 0; --step) {
            const int from = ways[step][to].from;
            const int side = std::min(from, last - 1) / notches;
            pieces[(first + step - 1) % count] =
                pieceOfSide(own_[side], double(from) / notches - side, double(to) / notches - side);
            to = from;
        }
        return {ways[count][last].cost, pieces};
    }

    Contour own_;
    std::vector<std::array<Vec3, 3>> leads_; ///< The start, the middle and the end of each side.
    std::vector<Vec3> halves_;               ///< The notches, and the points halfway between them.
};

} // namespace

std::vector<Contour> matchedContours(const std::vector<LoftOutline>& outlines)
{
    std::vector<ComparedOutline> all(outlines.begin(), outlines.end());
    const auto first = std::ranges::max_element(all, {}, [](const ComparedOutline& each) {
        return std::tuple(each.contour.size(), !each.isPoint, !each.isSeamless());
    });
    const auto follow = [](const ComparedOutline& lead, ComparedOutline& own) {
        own.contour = own.isPoint        ? Contour(lead.contour.size(), own.contour[0])
                      : own.isSeamless() ? matchedSeamless(lead, own)
                                         : CornerMatcher(lead, own).pieces();
        for (std::size_t side = 0; side < lead.contour.size(); ++side)
            own.contour[side].name = lead.contour[side].name;
    };
    for (auto each = first + 1; each != all.end(); ++each)
        follow(*(each - 1), *each);
    for (auto each = first; each != all.begin(); --each)
        follow(*each, *(each - 1));
    std::vector<Contour> contours;
    std::ranges::transform(all, std::back_inserter(contours), &ComparedOutline::contour);
    return contours;
}

} // namespace scriber
