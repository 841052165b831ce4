#pragma once

#include "model/figure/Solving.h"
#include "model/sketch/Sketch.h"

#include <QSet>

namespace scriber {

/// A change to a solved sketch, made on a copy. The original must outlive it.
class Rework {
public:
    explicit Rework(const Sketch& original) : sketch(original), original_(&original) {}

    /// Adds a constraint that holds as things stand. `settle` takes it away again if it is needless.
    int offer(figure::ConstraintKind kind, std::vector<figure::Ref> operands, double value = 0);
    /// Offers to make two points one. All such offers are withdrawn if they would do the work of other constraints.
    void offerToJoin(figure::Ref first, figure::Ref second);
    /// Adds an entity that only holds others in place.
    int addAid(figure::Entity entity);
    /// At once, so the places of later constraints change.
    void drop(const std::vector<int>& constraints) { sketch.remove({}, constraints); }

    /// Solves the copy, and takes away the constraints that the change has made needless, but none of the original's
    /// dimensions. Gives what is free to move.
    Result<std::vector<figure::Mobility>> settle();
    /// Settles the copy, and puts it in the place of the sketch.
    Result<> commitTo(Sketch& target) &&;

    [[nodiscard]] const figure::Solution& before();

    Sketch sketch;

private:
    const Sketch* original_;
    std::optional<figure::Solution> before_;
    /// The names of what `offerToJoin` added.
    QSet<QString> joins_;
};

} // namespace scriber
