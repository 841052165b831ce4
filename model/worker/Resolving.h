#pragma once

#include "model/features/Build.h"
#include "model/jobs/Protocol.h"
#include "model/occt/NamedEdges.h"
#include "model/occt/References.h"

#include <list>

namespace scriber {

/// What has been worked out about a feature's input and the other parts that it refers to. Each thing is worked out
/// once, however many picks or joined features ask for it.
class Lookups {
public:
    class Known {
    public:
        explicit Known(NamedShape shape) : body(std::move(shape)) {}

        const Topology& topology() { return topology_ ? *topology_ : topology_.emplace(body.shape); }
        const NamedEdges& edges() { return edges_ ? *edges_ : edges_.emplace(body); }

        const NamedShape body;

    private:
        std::optional<Topology> topology_;
        std::optional<NamedEdges> edges_;
    };

    explicit Lookups(NamedShape input) : own_(std::move(input)) {}

    Known& own() { return own_; }
    Known& other(const KernelInput& shape);
    /// As `siteFor` gives it on the input.
    Transform frameFor(const Reference& reference, const Faces& faces, const Vec2& offset);

private:
    Known own_;
    std::list<std::pair<KernelInput, Known>> others_;
    ShapeMap<Transform> frames_; ///< Of whole faces.
};

/// Finds in the build's body what a feature refers to: its faces and edges, its picks, and where it stands. It fills in
/// the outcome's references, and says there which one is at fault.
Result<> resolveAll(Build& build, const FeatureRequest& request, FeatureOutcome& outcome, Lookups& lookups);

/// A face, or a compound of an edge's pieces, in the frame of the input. The failure follows the element's name.
Result<TopoDS_Shape> resolvePick(FeatureRequest::Pick& pick, Lookups& lookups);

/// To follow the name of a face or an edge.
QString wordsForMiss(Miss miss);

} // namespace scriber
