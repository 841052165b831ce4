#include "model/figure/Crossings.h"

#include "model/figure/Root.h"

namespace scriber::figure {
namespace {

struct Meeting {
    /// Of two that are one, the earlier kind is the better placed.
    enum Kind : std::uint8_t { Touch, Across, Alongside };

    Kind kind;
    Vec2 at;
    std::array<double, 2> parameters;
};

// Lines and rounds, taken as endless and whole. Where they pass each other by, these give the nearest that they come.

std::vector<Vec2> whereLinesCross(const Track& a, const Track& b)
{
    const Vec2 along = a.ends()[1] - a.ends()[0];
    const Vec2 other = b.ends()[1] - b.ends()[0];
    const double turn = cross(along, other);
    if (turn == 0)
        return {};
    return {a.ends()[0] + along * (cross(b.ends()[0] - a.ends()[0], other) / turn)};
}

/// The ends of a circle's chord, from its middle and its distance from the centre.
std::vector<Vec2> endsOfChord(const Vec2& middle, const Vec2& along, double radius, double distance)
{
    const double half = std::sqrt(std::max(0.0, (radius - distance) * (radius + distance)));
    return {middle - half * along, middle + half * along};
}

std::vector<Vec2> whereLineCrossesRound(const Track& line, const Track& round)
{
    const Vec2 along = (line.ends()[1] - line.ends()[0]).normalized();
    const Vec2 foot = line.ends()[0] + along * along.dot(round.center() - line.ends()[0]);
    const double distance = (foot - round.center()).norm();
    if (distance >= round.radius() - nearness / 2)
        return {foot};
    return endsOfChord(foot, along, round.radius(), distance);
}

std::vector<Vec2> whereRoundsCross(const Track& a, const Track& b)
{
    const double apart = (b.center() - a.center()).norm();
    if (apart <= nearness)
        return {};
    const Vec2 way = (b.center() - a.center()) / apart;
    if (apart >= a.radius() + b.radius() - nearness / 2)
        return {a.center() + way * a.radius()};
    if (apart <= std::abs(a.radius() - b.radius()) + nearness / 2)
        return {a.center() + way * std::copysign(a.radius(), a.radius() - b.radius())};
    const double distance = (apart + (a.radius() - b.radius()) * (a.radius() + b.radius()) / apart) / 2;
    return endsOfChord(a.center() + way * distance, turnedLeft(way), a.radius(), distance);
}

/// The lower family comes first.
std::vector<Vec2> crossingsByFormula(const Track& a, const Track& b)
{
    if (b.family() == Family::Line)
        return whereLinesCross(a, b);
    return a.family() == Family::Line ? whereLineCrossesRound(a, b) : whereRoundsCross(a, b);
}

std::vector<Meeting> meetingsByFormula(const Track& a, const Track& b)
{
    std::vector<Meeting> meetings;
    for (const Vec2& point : crossingsByFormula(a, b)) {
        if (!a.box().contains(point) || !b.box().contains(point))
            continue;
        const std::vector<double> onA = a.passes(point);
        const std::vector<double> onB = b.passes(point);
        if (!onA.empty() && !onB.empty())
            meetings.push_back({Meeting::Across, point, {onA.front(), onB.front()}});
    }
    return meetings;
}

/// Searches a chord of each of two curves.
class ChordPair {
public:
    ChordPair(const Curve& a, const Chord& onA, const Curve& b, const Chord& onB, std::vector<Meeting>& meetings)
        : a_(a), onA_(onA), b_(b), onB_(onB), meetings_(meetings)
    {
    }

    void search()
    {
        const Vec2 alongA = (onA_.end - onA_.start).normalized();
        const Vec2 alongB = (onB_.end - onB_.start).normalized();
        if (liesBeside(onA_, onB_, alongB) || liesBeside(onB_, onA_, alongA))
            return;
        if (std::abs(cross(alongA, alongB)) > 2 * (onA_.spread + onB_.spread) + 0.01)
            searchAcross();
        else
            searchAlong();
    }

private:
    /// How a point of the first curve lies to the second.
    struct Station {
        Meeting meeting;
        double gap;   ///< To the second's left.
        double slope; ///< The sine of the angle between them.
    };

    static bool liesBeside(const Chord& chord, const Chord& other, const Vec2& alongOther)
    {
        const double first = cross(alongOther, chord.start - other.start);
        const double last = cross(alongOther, chord.end - other.start);
        const double margin = chord.sag() + other.sag() + nearness;
        return std::min(first, last) > margin || std::max(first, last) < -margin;
    }

    static double footOnChord(const Curve& curve, const Chord& chord, const Vec2& point)
    {
        return footOn(curve, point, (chord.from + chord.to) / 2, chord.from, chord.to);
    }

    static Vec2 velocityWithin(const Curve& curve, const Chord& chord, double parameter)
    {
        const double margin = 1e-9 * (chord.to - chord.from);
        return curve.velocity(std::clamp(parameter, chord.from + margin, chord.to - margin));
    }

    [[nodiscard]] Station stationAt(double parameter, Meeting::Kind kind = Meeting::Alongside) const
    {
        const Vec2 point = a_.at(parameter);
        const double foot = footOnChord(b_, onB_, point);
        const Vec2 along = velocityWithin(b_, onB_, foot).normalized();
        return {{kind, point, {parameter, foot}},
                cross(along, point - b_.at(foot)),
                cross(along, velocityWithin(a_, onA_, parameter).normalized())};
    }

    [[nodiscard]] bool isOnBoth(const Station& station) const
    {
        return (b_.at(station.meeting.parameters[1]) - station.meeting.at).norm() <= nearness;
    }

    void keepIfOnBoth(const Station& station)
    {
        if (isOnBoth(station))
            meetings_.push_back(station.meeting);
    }

    /// They cross once at most, so Newton's method finds where.
    void searchAcross()
    {
        double s = (onA_.from + onA_.to) / 2;
        double t = (onB_.from + onB_.to) / 2;
        for (int round = 0; round < 16; ++round) {
            const Vec2 miss = b_.at(t) - a_.at(s);
            const Vec2 alongA = velocityWithin(a_, onA_, s);
            const Vec2 alongB = velocityWithin(b_, onB_, t);
            const double turn = cross(alongA, alongB);
            if (turn == 0 || miss.norm() < 1e-14)
                break;
            s = std::clamp(s + cross(miss, alongB) / turn, onA_.from, onA_.to);
            t = std::clamp(t + cross(miss, alongA) / turn, onB_.from, onB_.to);
        }
        keepIfOnBoth(stationAt(s, Meeting::Across));
    }

    /// Follows the gap between them where they are side by side.
    void searchAlong()
    {
        const auto [from, to] = std::minmax({footOnChord(a_, onA_, onB_.start), footOnChord(a_, onA_, onB_.end)});
        std::array<Station, 4> stations;
        for (std::size_t each = 0; each < stations.size(); ++each)
            stations[each] = stationAt(std::lerp(from, to, double(each) / (stations.size() - 1)));
        if (std::ranges::all_of(stations, [&](const Station& station) { return isOnBoth(station); })) {
            meetings_.push_back(stations.front().meeting);
            meetings_.push_back(stations.back().meeting);
            return;
        }
        for (std::size_t each = 1; each < stations.size(); ++each) {
            const Station& before = stations[each - 1];
            const Station& after = stations[each];
            if (before.slope * after.slope > 0) {
                searchBetween(before, after);
                continue;
            }
            const Station nearest = zeroBetween(before, after, &Station::slope, Meeting::Touch);
            keepIfOnBoth(nearest);
            searchBetween(before, nearest);
            searchBetween(nearest, after);
        }
        // A corner of a spline may touch with no change of sign.
        keepIfOnBoth(stationAt(from, Meeting::Across));
        keepIfOnBoth(stationAt(to, Meeting::Across));
    }

    void searchBetween(const Station& before, const Station& after)
    {
        if (before.gap * after.gap <= 0)
            keepIfOnBoth(zeroBetween(before, after, &Station::gap, Meeting::Across));
    }

    [[nodiscard]] Station zeroBetween(const Station& before, const Station& after, double Station::* value,
                                      Meeting::Kind kind) const
    {
        return stationAt(rootBetween(before.meeting.parameters[0], after.meeting.parameters[0], before.*value,
                                     after.*value, [&](double parameter) { return stationAt(parameter).*value; }),
                         kind);
    }

    const Curve& a_;
    const Chord& onA_;
    const Curve& b_;
    const Chord& onB_;
    std::vector<Meeting>& meetings_;
};

/// Of the places where curves run together, leaves the first and the last of each run.
void joinRuns(std::vector<Meeting>& meetings)
{
    std::vector<std::pair<Meeting, Meeting>> parts;
    for (std::size_t each = 0; each < meetings.size(); ++each)
        if (meetings[each].kind == Meeting::Alongside) {
            parts.emplace_back(meetings[each], meetings[each + 1]);
            ++each;
        }
    std::erase_if(meetings, [](const Meeting& meeting) { return meeting.kind == Meeting::Alongside; });
    std::ranges::sort(parts, {},
                      [](const auto& part) { return std::pair(part.first.parameters[0], part.second.parameters[0]); });
    for (std::size_t each = 0; each < parts.size(); ++each) {
        if (each > 0 && (parts[each].first.at - meetings.back().at).norm() <= 4 * nearness)
            meetings.pop_back();
        else
            meetings.push_back(parts[each].first);
        meetings.push_back(parts[each].second);
    }
}

std::vector<Meeting> meetingsBySearch(const Track& a, const Track& b)
{
    std::vector<Meeting> meetings;
    a.chordTree().visit(b.box(), [&](int first) {
        const Chord& chord = a.chords()[first];
        b.chordTree().visit(chord.box(), [&](int second) {
            if (&a != &b || second > first + 1)
                ChordPair(a.curve(), chord, b.curve(), b.chords()[second], meetings).search();
        });
    });
    joinRuns(meetings);
    std::ranges::stable_sort(meetings, {}, &Meeting::kind);
    return meetings;
}

/// Whether the curves stay together from the meeting to the place.
bool reaches(const Meeting& meeting, const Vec2& place, const Track& a, const Track& b)
{
    const double apart = (place - meeting.at).norm();
    // The two ends of a run are two places, unless it is only what a touch looks like from close by.
    constexpr double longestTouch = 0.01;
    if (apart <= nearness || (meeting.kind == Meeting::Alongside && apart > longestTouch))
        return apart <= nearness;
    const auto footNear = [](const Track& track, double guess, const Vec2& point) {
        const double beyond = track.ends().empty() ? 1 : 0;
        return track.curve().at(footOn(track.curve(), point, guess, -beyond, 1 + beyond));
    };
    return std::ranges::all_of(std::array{0.47, 1.0, 0.23, 0.79}, [&](double share) {
        const Vec2 between = meeting.at + share * (place - meeting.at);
        const Vec2 onA = footNear(a, meeting.parameters[0], between);
        return (onA - between).norm() <= apart / 10 + nearness &&
               (footNear(b, meeting.parameters[1], onA) - onA).norm() <= nearness;
    });
}

} // namespace

std::vector<Vec2> crossingsOf(const Track& first, const Track& second)
{
    if (first.family() > second.family())
        return crossingsOf(second, first);
    if (first.family() == Family::Point || !first.box().intersects(second.box()) ||
        (&first == &second && first.family() != Family::Spline))
        return {};
    std::vector<Vec2> places;
    for (const Meeting& meeting :
         second.family() <= Family::Round ? meetingsByFormula(first, second) : meetingsBySearch(first, second)) {
        const auto isReached = [&](const Vec2& place) {
            return reaches(meeting, place, first, second) && !first.passes(place).empty() &&
                   !second.passes(place).empty();
        };
        if (std::ranges::none_of(first.ends(), isReached) && std::ranges::none_of(second.ends(), isReached) &&
            std::ranges::none_of(places, isReached))
            places.push_back(meeting.at);
    }
    return places;
}

std::optional<Vec2> crossingNear(const Entity& first, const Entity& second, const Vec2& point)
{
    if (familyOf(first) > familyOf(second))
        return crossingNear(second, first, point);
    const Track other(second);
    std::vector<Vec2> places = crossingsByFormula(Track(first), other);
    if (other.family() == Family::Round)
        std::erase_if(places, [&](const Vec2& place) {
            return std::abs((place - other.center()).norm() - other.radius()) > nearness;
        });
    if (places.empty())
        return std::nullopt;
    return *std::ranges::min_element(places, {}, [&](const Vec2& place) { return (place - point).norm(); });
}

} // namespace scriber::figure
