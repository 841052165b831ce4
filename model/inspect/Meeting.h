#pragma once

#include "model/workspace/Scene.h"

namespace scriber {

class Kernel;

/// Two bodies in one relative pose. Many pairs of an assembly's parts meet alike.
struct Meeting {
    BodyPtr a;
    BodyPtr b;
    Transform placement; ///< Of `b`, in the frame of `a`.
    double scale = 1;    ///< Of that frame, in the world.
};

/// Two parts that meet as some `Meeting` says.
struct PartPair {
    const ScenePart* a = nullptr; ///< The one that was created first.
    const ScenePart* b = nullptr;
    std::size_t number = 0;                  ///< In the order of their creation.
    Transform world = Transform::Identity(); ///< Takes what was found in the meeting's frame to these two.
    bool isSwapped = false;                  ///< Whether `a` is the meeting's `b`.
};

struct MeetingAnswer {
    /// Gets the pairs that it holds for, on any thread. Null if they are not to be listed.
    std::function<void(std::span<const PartPair>)> list;
    bool isFailure = false; ///< The same shapes might then do better at another turn.
};

/// Called on several threads at once.
using ExamineMeeting = std::function<MeetingAnswer(Kernel&, const Meeting&)>;

} // namespace scriber
