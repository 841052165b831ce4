#pragma once

#include "ui/commands/Commands.h"
#include "ui/window/UnsavedWork.h"

#include <QUrl>

namespace scriber {

/// The window's ways to open, insert and export files, with their commands.
class Files : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("")
    Q_PROPERTY(scriber::RecordList* recent READ recent CONSTANT)

public:
    Files(Session& session, Dialogs& dialogs, UnsavedWork& unsaved, Commands& commands);

    [[nodiscard]] RecordList* recent() { return dialogs_.recentFiles(); }
    Q_INVOKABLE void open(const QString& path) { openWith(path, {}); }
    void openWith(const QString& path, const ImportOptions& options);
    Q_INVOKABLE void drop(const QList<QUrl>& urls);
    /// Reports how writing a file went.
    Done<> reportingExport(const QString& path);

signals:
    void imageChosen(const QString& path);
    void scriptChosen(const QString& path);

private:
    void askHowToOpen();
    void insert(const QString& path, const ImportOptions& options);
    void insertDxf(const QString& path, const ImportOptions& options);
    /// Reads the file's layers, and goes on unless that fails or the user cancels.
    void askAboutDxf(const QString& path, const ImportOptions& options, const QString& destination,
                     const std::function<void(const DxfOptions&)>& goOn);
    void exportParts();
    Done<OpenReport> reportingImport(const ImportOptions& options);

    Session& session_;
    Dialogs& dialogs_;
    UnsavedWork& unsaved_;
};

} // namespace scriber
