#pragma once

#include "model/Body.h"
#include "model/kernel/JobQueue.h"

#include <unordered_map>

namespace scriber {

struct PlacedBody {
    BodyPtr body;
    Transform world;
};

/// Fetches exact facts when they are first needed. It has a worker of its own, so they never wait behind an import.
class Measurer {
public:
    /// Gives each body its `facts()`. If all have them already, `done` is called at once.
    void measure(const std::vector<BodyPtr>& bodies, Done<> done);
    /// The world-aligned box that is tight on the exact faces.
    void bound(std::vector<PlacedBody> bodies, Done<Box3> done);
    /// Whether the kernel finds the shape sound. A plain mesh always is.
    void validate(const BodyPtr& body, Done<bool> done);

    [[nodiscard]] JobQueue& jobs() { return jobs_; }

private:
    void measureOne(const BodyPtr& body, Done<> done);

    std::unordered_map<const Body*, std::vector<Done<>>> waiting_;
    JobQueue jobs_;
};

} // namespace scriber
