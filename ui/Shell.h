#pragma once

#include "ui/Commands.h"
#include "ui/Inspector.h"
#include "ui/OutlinerRows.h"
#include "ui/Status.h"
#include "ui/render/Renderer.h"

#include <QUrl>

class QWindow;

namespace scriber {

/// All that the window's QML binds to, and the dialogs that the editor asks for.
class Shell : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("")
    Q_PROPERTY(scriber::Commands* commands READ commands CONSTANT)
    Q_PROPERTY(scriber::Status* status READ status CONSTANT)
    Q_PROPERTY(scriber::OutlinerRows* outliner READ outliner CONSTANT)
    Q_PROPERTY(scriber::Inspector* inspector READ inspector CONSTANT)
    Q_PROPERTY(scriber::Renderer* renderer READ renderer CONSTANT)
    Q_PROPERTY(QString title READ title NOTIFY changed)
    Q_PROPERTY(bool showsStart READ showsStart NOTIFY changed)

public:
    Shell(Editor& editor, Commands& commands);

    [[nodiscard]] Editor& editor() { return editor_; }
    [[nodiscard]] Commands* commands() { return &commands_; }
    [[nodiscard]] Status* status() { return &status_; }
    [[nodiscard]] OutlinerRows* outliner() { return &outliner_; }
    [[nodiscard]] Inspector* inspector() { return &inspector_; }
    [[nodiscard]] Renderer* renderer() { return &renderer_; }

    [[nodiscard]] QString title() const;
    /// The offer of the sample, New and Open, until one of them is taken.
    [[nodiscard]] bool showsStart() const;

    /// Dialogs stay in front of this window.
    void setWindow(QWindow* window) { window_ = window; }
    void open(const QString& path);
    Q_INVOKABLE void drop(const QList<QUrl>& urls);
    /// Asks first if there are edits.
    Q_INVOKABLE bool mayDiscardDocument();
    Q_INVOKABLE void aimContextMenuAtRow(int row);

signals:
    void changed();
    void quitRequested();
    void helpRequested();

private:
    void chooseFile();

    Editor& editor_;
    Commands& commands_;
    Status status_;
    OutlinerRows outliner_;
    Inspector inspector_;
    Renderer renderer_;
    QWindow* window_ = nullptr;
    QString folder_;
};

} // namespace scriber
