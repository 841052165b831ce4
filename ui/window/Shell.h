#pragma once

#include "ui/commands/CommandPalette.h"
#include "ui/commands/Commands.h"
#include "ui/panels/Console.h"
#include "ui/panels/Finder.h"
#include "ui/panels/Inspector.h"
#include "ui/panels/OtherPicker.h"
#include "ui/panels/OutlinerExtras.h"
#include "ui/panels/OutlinerRows.h"
#include "ui/panels/PropertySheet.h"
#include "ui/panels/Status.h"
#include "ui/render/Renderer.h"
#include "ui/sketch/SizeEntry.h"
#include "ui/support/Appearance.h"
#include "ui/window/Files.h"

#include <QColor>

namespace scriber {

/// All that the window's QML binds to. It builds the panels, and hands each the parts of the editor that it uses.
class Shell : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("")
    Q_PROPERTY(scriber::Commands* commands READ commands CONSTANT)
    Q_PROPERTY(scriber::Status* status READ status CONSTANT)
    Q_PROPERTY(scriber::OutlinerRows* outliner READ outliner CONSTANT)
    Q_PROPERTY(scriber::Inspector* inspector READ inspector CONSTANT)
    Q_PROPERTY(scriber::PropertySheet* properties READ properties CONSTANT)
    Q_PROPERTY(scriber::Files* files READ files CONSTANT)
    Q_PROPERTY(scriber::UnsavedWork* unsaved READ unsaved CONSTANT)
    Q_PROPERTY(scriber::Finder* finder READ finder CONSTANT)
    Q_PROPERTY(scriber::OtherPicker* others READ others CONSTANT)
    Q_PROPERTY(scriber::OutlinerExtras* extras READ extras CONSTANT)
    Q_PROPERTY(scriber::Player* player READ player CONSTANT)
    Q_PROPERTY(scriber::Renderer* renderer READ renderer CONSTANT)
    Q_PROPERTY(scriber::Preferences* preferences READ preferences CONSTANT)
    Q_PROPERTY(scriber::Appearance* appearance READ appearance CONSTANT)
    Q_PROPERTY(scriber::CommandPalette* palette READ palette CONSTANT)
    Q_PROPERTY(scriber::Console* scripts READ scripts CONSTANT)
    Q_PROPERTY(scriber::RecordList* shortcuts READ shortcuts CONSTANT)
    Q_PROPERTY(scriber::RecordList* mouseMoves READ mouseMoves CONSTANT)
    Q_PROPERTY(scriber::RecordList* markSources READ markSources CONSTANT)
    Q_PROPERTY(scriber::sketching::SizeEntry* sizeEntry READ sizeEntry CONSTANT)
    Q_PROPERTY(bool isSketching READ isSketching NOTIFY changed)
    Q_PROPERTY(QString title READ title NOTIFY changed)
    Q_PROPERTY(bool showsStart READ showsStart NOTIFY changed)

public:
    Shell(Editor& editor, Commands& commands);

    [[nodiscard]] View& view() { return editor_.view; }
    [[nodiscard]] Gestures& gestures() { return editor_.gestures; }
    [[nodiscard]] Dialogs& dialogs() { return dialogs_; }
    [[nodiscard]] Commands* commands() { return &commands_; }
    [[nodiscard]] Status* status() { return &status_; }
    [[nodiscard]] OutlinerRows* outliner() { return &outliner_; }
    [[nodiscard]] Inspector* inspector() { return &inspector_; }
    [[nodiscard]] PropertySheet* properties() { return &properties_; }
    [[nodiscard]] Files* files() { return &files_; }
    [[nodiscard]] UnsavedWork* unsaved() { return &unsaved_; }
    [[nodiscard]] Finder* finder() { return &finder_; }
    [[nodiscard]] OtherPicker* others() { return &others_; }
    [[nodiscard]] OutlinerExtras* extras() { return &extras_; }
    [[nodiscard]] Player* player() { return &editor_.player; }
    [[nodiscard]] Renderer* renderer() { return &renderer_; }
    [[nodiscard]] Preferences* preferences() { return &editor_.preferences; }
    [[nodiscard]] Appearance* appearance() { return &appearance_; }
    [[nodiscard]] CommandPalette* palette() { return &palette_; }
    [[nodiscard]] Console* scripts() { return &console_; }
    /// `heading`, `labels` and `keys`. It is filled when the sheet is asked for.
    [[nodiscard]] RecordList* shortcuts() { return &shortcuts_; }
    /// `move` and `words`, for the user's preset.
    [[nodiscard]] RecordList* mouseMoves() { return &mouseMoves_; }
    /// `source`, from the bottom up: the pinned measurements, the ruler, an open sketch and every tool.
    [[nodiscard]] RecordList* markSources() { return &markSources_; }

    [[nodiscard]] sketching::SizeEntry* sizeEntry() const;
    [[nodiscard]] bool isSketching() const { return editor_.sketcher.isOpen(); }
    [[nodiscard]] QString title() const;
    /// Whether to offer the sample, New and Open, as it does until the first document comes.
    [[nodiscard]] bool showsStart() const;

    /// True if the window may close now. Otherwise `quitRequested` follows, once no script runs and no work would be
    /// lost.
    Q_INVOKABLE bool requestClose();
    Q_INVOKABLE void chooseColor(int propertyRow, const QColor& start);
    Q_INVOKABLE void aimContextMenuAtRow(int row);

signals:
    void changed();
    void quitRequested();
    void helpRequested();
    void paletteRequested();
    void nextPanelRequested();
    void contextMenuRequested();

private:
    void addCommands();
    void showAbout();

    Editor& editor_;
    Commands& commands_;
    std::uint64_t blankRevision_ = 0; ///< The workspace's, while nothing has been done in it.
    Status status_;
    OutlinerRows outliner_;
    Inspector inspector_;
    PropertySheet properties_;
    Dialogs dialogs_;
    UnsavedWork unsaved_;
    Files files_;
    Finder finder_;
    OtherPicker others_;
    PinnedDimensions pins_;
    Findings findings_;
    OutlinerExtras extras_;
    Renderer renderer_;
    Appearance appearance_;
    CommandPalette palette_;
    Console console_;
    RecordList shortcuts_{{"heading", "labels", "keys"}};
    RecordList mouseMoves_{{"move", "words"}};
    RecordList markSources_{{"source"}};
};

} // namespace scriber
