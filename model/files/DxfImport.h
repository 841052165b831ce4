#pragma once

#include "model/files/Opening.h"
#include "model/formats/DxfRequest.h"

#include <QJsonValue>

namespace scriber {

/// By its content, or by its name if that is no model.
bool isDxfFile(const QString& path);

/// Finds a file's layers and unit, in the background.
void surveyDxf(Workspace& workspace, const QString& path, const QString& encoding, const Done<DxfContents>& done);

/// A document with nothing but the file's sketch, on XY.
Result<OpenedFile> readDxfDocument(Kernel& kernel, const DxfRequest& request);

/// Adds the file as a sketch with this id, as one undo step, and selects it. `on` is as for `addingSketch`.
void importSketch(Workspace& workspace, const QString& path, const DxfOptions& options, const QJsonValue& on,
                  ObjectId id, const Done<OpenReport>& done);

} // namespace scriber
