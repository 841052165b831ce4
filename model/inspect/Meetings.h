#pragma once

#include "model/inspect/Meeting.h"
#include "model/jobs/Crew.h"
#include "model/shape/Roundness.h"

#include <map>

namespace scriber {

/// Answers one question about many pairs of parts, and asks the kernel as seldom as it can. It drops the pairs that the
/// meshes prove to be apart. Of those that meet alike, or differ only by a turn of something round, it examines one.
class Meetings {
public:
    /// The question is about what comes nearer than `gap`, or overlaps if that is 0.
    Meetings(Kernel& kernel, double gap, ExamineMeeting examine)
        : crew_(kernel), gap_(gap), examine_(std::move(examine))
    {
    }

    /// On all cores. What it learns is kept for later pairs. `progress` gets the share of these that is done.
    void settle(std::span<PartPair> pairs, const std::function<void(Kernel&, double)>& progress);

private:
    /// A body's number, which all with the very same B-rep share.
    using Shape = std::size_t;
    using Key = std::tuple<Shape, Shape, std::array<double, 13>>;

    struct Case;
    struct Posed {
        Meeting meeting;
        std::array<Shape, 2> shapes{};
        bool isNear = false;
        Transform turn = Transform::Identity(); ///< In the frame of `a`, to the standard pose of its case.
        Case* alike = nullptr;
    };
    /// The poses that need one answer.
    struct Case {
        std::vector<const Posed*> poses;
        std::size_t tries = 0;
        const Posed* examined = nullptr; ///< The last that was tried.
        MeetingAnswer answer;
        std::vector<std::pair<PartPair*, const Posed*>> waiting;
    };

    static Key keyOf(const std::array<Shape, 2>& shapes, const Transform& placement, double scale);
    Shape shapeOf(const BodyPtr& body);
    /// Also orients the pair. A pose that is new is added to `fresh`.
    Posed& poseOf(PartPair& pair, std::vector<Posed*>& fresh);
    void findRoundness(std::span<Posed* const> near);
    void joinCase(Posed& posed);
    void answer(Kernel& kernel, Case& open) const;

    Crew crew_;
    double gap_;
    ExamineMeeting examine_;
    std::vector<BodyPtr> bodies_; ///< By shape.
    std::unordered_map<const Body*, Shape> shapesByBody_;
    std::unordered_map<QByteArray, Shape> shapesByBrep_;
    std::map<Shape, std::optional<Roundness>> roundness_;
    std::map<Key, Posed> poses_;
    std::map<Key, Case> cases_;
};

} // namespace scriber
