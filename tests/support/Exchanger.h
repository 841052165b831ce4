#pragma once

#include "tests/support/StepFiles.h"
#include "tests/support/TestEditor.h"

namespace scriber {

/// An editor with a folder of its own, and short ways to read and write files there.
class Exchanger : public TestEditor {
public:
    Scratch folder;

    Result<OpenReport> read(const QString& name, const ImportOptions& options = {});
    Result<OpenReport> read(const QString& name, const QByteArray& content, const ImportOptions& options = {});
    /// Its warnings in one text, or why it failed.
    QString complaintAbout(const QString& name, const QByteArray& content);
    /// Returns the path, and throws if it fails.
    QString write(const QString& name, const ExportOptions& options = {});

    /// In the outliner's order.
    [[nodiscard]] const ScenePart& part(int index) const;
    /// As "Top(Left, Right)".
    [[nodiscard]] QString tree(ObjectId top = {}) const;
    /// Of the first face that a ray meets on its way down Z.
    [[nodiscard]] QString colorBelow(double x, double y) const;
    [[nodiscard]] Box3 extent() const;
    double volume();
};

} // namespace scriber
