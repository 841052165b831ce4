#pragma once

#include "model/base/Result.h"
#include "model/formats/step/StepRecords.h"
#include "model/occt/Topology.h"

#include <Message_ProgressRange.hxx>
#include <STEPControl_Reader.hxx>
#include <StepData_StepModel.hxx>

namespace scriber {

/// OpenCASCADE's part in reading a STEP file: it builds the shapes in an excerpt.
class StepShapes {
public:
    /// `report` gets the share of the text that has been read.
    Result<> parse(QByteArray text, const std::function<void(double)>& report);

    /// Builds these items, which must be all that their representation has, in its unit. A solid whose faces do not
    /// share their edges is sewn. `representation` may be 0.
    void build(StepId representation, const std::vector<StepId>& items, const Message_ProgressRange& range);
    /// Of a body, or a shell or face of one. Null if it was not built.
    [[nodiscard]] TopoDS_Shape shapeOf(StepId id) const;
    /// Whether it was tried, and gave no shape.
    [[nodiscard]] bool hasFailed(StepId id) const;
    /// The faces that may be built on the wrong side of their boundaries.
    [[nodiscard]] const std::vector<StepId>& unclearFaces() const { return unclearFaces_; }

    [[nodiscard]] Handle(Standard_Transient) entityOf(StepId id) const { return entities_.value(id); }
    [[nodiscard]] Handle(StepData_StepModel) model() const { return reader_.StepModel(); }
    [[nodiscard]] Handle(XSControl_WorkSession) session() const { return reader_.WS(); }

private:
    void closeIfOpen(StepId solid);

    STEPControl_Reader reader_;
    QHash<StepId, Handle(Standard_Transient)> entities_;
    QHash<StepId, TopoDS_Shape> sewnSolids_;
    ShapeMap<TopoDS_Shape> sewnFaces_;
    std::vector<StepId> unclearFaces_;
};

} // namespace scriber
