#pragma once

#include "model/files/OpenedFile.h"
#include "model/formats/Formats.h"
#include "model/workspace/Workspace.h"

namespace scriber {

// Opening and saving, in the background. If one fails or is cancelled, the open document stays as it was.

struct DxfOptions;

struct OpenReport {
    QString unit;
    QStringList warnings;
    std::optional<SavedView> view;
    std::vector<std::vector<Item>> subjects; ///< What each warning is about.
};

/// Puts the path and a failure's cause into a sentence such as "Cannot open %1: %2".
template <class T>
Done<T> naming(const QString& sentence, const QString& path, const Done<T>& done)
{
    return [=](Result<T> result) {
        if (!result && result.error() != cancelledMessage())
            result = failure(sentence.arg(path, result.error().left(1).toLower() + result.error().mid(1)));
        done(std::move(result));
    };
}

enum class Appearing : std::uint8_t {
    Whole,
    PartByPart, ///< Where the format allows, as an arrival in the workspace.
};

/// Makes a file the document. It is known by its content.
void openFile(Workspace& workspace, const QString& path, const Done<OpenReport>& done,
              const ImportOptions& options = {}, Appearing appearing = Appearing::Whole);
/// The same for a DXF file, with a choice of its layers.
void openDxf(Workspace& workspace, const QString& path, const Done<OpenReport>& done, const DxfOptions& options);
void openSample(Workspace& workspace, const Done<OpenReport>& done);
/// Adds a file to the document, as one undo step, and selects it.
void insertFile(Workspace& workspace, const QString& path, const Done<OpenReport>& done,
                const ImportOptions& options = {});

/// Saves the document as it is now. It refuses to replace a file that has not the Scriber extension, such as the opened
/// STEP.
void saveFile(Workspace& workspace, const QString& path, const SavedView& view, const Done<>& done);

} // namespace scriber
