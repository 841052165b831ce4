#pragma once

#include "ui/render/DrawGeometry.h"

#include <QThreadPool>

namespace scriber {

/// Makes geometries' stand-ins on a thread of its own. Until one has them, it is drawn in full.
class Coarsener : public QObject {
public:
    Coarsener();
    ~Coarsener() override;

    /// `bodies` are the geometry's own.
    void request(const std::shared_ptr<DrawGeometry>& geometry, std::vector<BodyPtr> bodies);
    [[nodiscard]] bool isBusy() const { return pending_ > 0; }

private:
    QThreadPool pool_;
    int pending_ = 0;
};

} // namespace scriber
