#pragma once

#include "model/files/Unfolding.h"
#include "model/workspace/Workspace.h"

#include <QElapsedTimer>
#include <QTimer>

namespace scriber {

/// Shows a file's parts in the workspace while the rest are still being built. It hands them over in lots, with ever
/// longer pauses, since each lot costs a frame and the workers need the processor.
class Arrivals {
public:
    explicit Arrivals(Workspace& workspace);

    void begin(Unfolded outline, const Origin& origin);
    /// It does nothing unless the arrival is under way.
    void take(std::uint32_t place, const BodyPtr& body);
    /// False again once another document has taken its place.
    [[nodiscard]] bool isUnderWay() const { return !definitions_.empty() && workspace_.isArriving(); }
    void finish(const Document& whole);
    /// It does nothing unless the arrival is under way.
    void abandon();

private:
    void handOver();

    Workspace& workspace_;
    std::vector<Definition> definitions_; ///< By body.
    std::vector<Definition> lot_;
    QElapsedTimer sinceStart_;
    QTimer pause_;
    bool hasHandedOver_ = false;
};

} // namespace scriber
