#pragma once

#include "ui/editor/Editor.h"

#include <QJsonObject>

namespace scriber::bench {

// Each adds its figures to the report.

/// Leaves the file open in the editor.
Result<> measureOpening(Editor& editor, const QString& path, QJsonObject& report);
/// Fails if the pickers disagree, since their times would then mean nothing.
Result<> measurePicking(Editor& editor, QJsonObject& report);
/// Finding them, and picking them. It fails likewise, and needs the report's time for opening.
Result<> measureEdges(Editor& editor, QJsonObject& report);
/// Until the first frame of the whole, and its memory. It needs a display, and the report's time for opening.
Result<> measureOpeningInWindow(const QString& path, QJsonObject& report);
/// Frames and memory, in a real window.
Result<> measureWindow(const QString& path, QJsonObject& report);
/// From the key to the frame, on files of 10,000 and 100,000 parts. It needs a display.
Result<> measureSelectAll(const QString& few, const QString& many, QJsonObject& report);
/// Time and memory for opening generated assemblies of 10,000 and of 100,000 parts.
Result<> measureGrowth(QJsonObject& report);
/// Each format's reader beside its library, and on ten times the input.
Result<> measureReaders(QJsonObject& report);
void measureClickOnManyTriangles(QJsonObject& report);
/// A hole through the worker beside the bare kernel calls, and an edit of the last of 50 features.
void measureFeatures(QJsonObject& report);
/// The file, the memory, a rebuild and one more hole, for plates with hundreds of Hole features.
Result<> measureLongHistories(QJsonObject& report);
/// Ten times as many new objects, copies, inserted files, groups and parameters.
Result<> measureManyEdits(QJsonObject& report);

/// How many bodies are meshed and uploaded when one part of the open file is reshaped.
void measureEditInAssembly(Editor& editor, QJsonObject& report);

/// Needs the report's time for opening.
Result<> measureQueries(Editor& editor, QJsonObject& report);
/// Beside OpenCASCADE's intersection of each pair whose boxes overlap. It fails if they disagree.
Result<> measureClashes(Editor& editor, QJsonObject& report);

/// By the allocator's count of bytes in use.
void measureUndoMemory(QJsonObject& report);
/// Select-all and expand-all on generated documents, with the outliner, inspector, status line and renderer listening.
void measureRows(QJsonObject& report);
/// Of the open document, once it is saved as `.scriber`.
Result<> measureReopening(Editor& editor, QJsonObject& report);
void measureMoveThenPick(QJsonObject& report);

} // namespace scriber::bench
