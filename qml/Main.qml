import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import Scriber
import Scriber.Ui

T.ApplicationWindow {
    id: window

    required property Shell shell

    function holdsFocus(area: Item): bool {
        let above = activeFocusItem;
        while (above && above !== area)
            above = above.parent;
        return above === area;
    }
    function focusNextPanel(): void {
        const areas = Array.of(outliner, viewport, scriptConsole, inspector).filter(area => area.visible);
        const next = areas[(areas.findIndex(holdsFocus) + 1) % areas.length];
        if (next === viewport)
            viewport.takeFocus(Qt.TabFocusReason);
        else
            next.takeFocus();
    }
    function followTheme(): void {
        Theme.isDark = shell.appearance.isDark;
        DialogTheme.follow(Theme);
    }

    width: Math.min(1440, 4 * Math.floor(0.24 * Screen.desktopAvailableWidth))
    height: Math.min(900, 4 * Math.floor(0.23 * Screen.desktopAvailableHeight))
    minimumWidth: 720
    minimumHeight: 440
    title: shell.title
    color: Theme.bar
    onClosing: close => close.accepted = shell.requestClose()
    Component.onCompleted: {
        followTheme();
        shell.commands.typing.watch(window);
        viewport.takeFocus(Qt.OtherFocusReason);
    }

    ColumnLayout {
        anchors.fill: parent
        spacing: 0
        // Keys that the focused control has no use for end up here.
        Keys.onPressed: event => {
            const commands = window.shell.commands;
            event.accepted = commands.typing.takes(event.key, event.modifiers, event.text) || commands.press(event.key, event.modifiers);
        }

        RowLayout {
            spacing: 0

            Menus {
                Layout.fillWidth: true
                files: window.shell.files
                commands: window.shell.commands
            }

            FindField {
                Layout.preferredWidth: Math.min(400, window.width - 540)
                Layout.rightMargin: 2 * Theme.gap
                Layout.alignment: Qt.AlignBottom
                finder: window.shell.finder
                unitSymbol: window.shell.preferences.unitSymbol
                onFinished: viewport.takeFocus(Qt.OtherFocusReason)
            }
        }

        Toolbar {
            Layout.fillWidth: true
            isSketching: window.shell.isSketching
            commands: window.shell.commands
        }
        Item {
            id: middle
            Layout.fillWidth: true
            Layout.fillHeight: true

            Outliner {
                id: outliner
                height: middle.height
                visible: window.shell.preferences.showsOutliner
                shell: window.shell
                onContextMenuRequested: (position, isFeature) => (isFeature ? featureMenu : contextMenu).popup(outliner, position)
            }
            Viewport {
                id: viewport
                objectName: "viewport"
                x: outliner.visible ? outliner.width : 0
                width: (inspector.visible ? inspector.x : middle.width) - x
                height: scriptConsole.visible ? scriptConsole.y : middle.height
                shell: window.shell
                onContextMenuRequested: position => contextMenu.popup(viewport, position)
            }
            // What floats over the view.
            Item {
                anchors.fill: viewport
                opacity: viewport.isBare ? 0 : 1

                StartPage {
                    anchors.centerIn: parent
                    visible: window.shell.showsStart
                    commands: window.shell.commands
                    files: window.shell.files
                    mouseMoves: window.shell.mouseMoves
                }
                OtherList {
                    picker: window.shell.others
                }

                ClipBar {
                    anchors.horizontalCenter: parent.horizontalCenter
                    y: viewport.height - height - Theme.padding
                    width: Math.min(440, viewport.width - 200)
                    player: window.shell.player
                }

                RecoveryOffer {
                    anchors.horizontalCenter: parent.horizontalCenter
                    y: viewport.height - height - Theme.padding
                    width: Math.min(560, viewport.width - 2 * Theme.padding)
                    unsaved: window.shell.unsaved
                }
                Banner {
                    anchors.horizontalCenter: parent.horizontalCenter
                    y: Theme.padding
                    width: Math.min(680, Math.max(viewport.width - 224, 240))
                    status: window.shell.status
                }
            }
            ConsolePanel {
                id: scriptConsole
                x: viewport.x
                y: middle.height - height
                width: viewport.width
                visible: window.shell.preferences.showsConsole
                scripts: window.shell.scripts
                preferences: window.shell.preferences
                onFinished: viewport.takeFocus(Qt.OtherFocusReason)
            }
            InspectorPanel {
                id: inspector
                x: middle.width - width
                height: middle.height
                visible: window.shell.preferences.showsInspector || isForm
                shell: window.shell
            }
        }
        StatusLine {
            Layout.fillWidth: true
            shell: window.shell
        }
    }
    DropArea {
        anchors.fill: parent
        onEntered: drag => drag.accepted = drag.hasUrls
        onDropped: drop => {
            drop.accept(Qt.CopyAction);
            window.shell.files.drop(drop.urls);
        }
    }
    CommandMenu {
        id: contextMenu
        objectName: "contextMenu"
        implicitWidth: 248
        commands: window.shell.commands.list("context")
    }
    CommandMenu {
        id: featureMenu

        implicitWidth: 200
        commands: window.shell.commands.list("feature")
    }

    HelpSheet {
        id: help
        rows: window.shell.shortcuts
    }
    PalettePopup {
        id: commandPalette
        finder: window.shell.palette
    }
    Connections {
        target: window.shell.appearance

        function onChanged(): void {
            window.followTheme();
        }
    }
    Connections {
        target: window.shell

        function onQuitRequested(): void {
            window.close();
        }
        function onHelpRequested(): void {
            help.open();
        }
        function onPaletteRequested(): void {
            commandPalette.open();
        }
        function onNextPanelRequested(): void {
            window.focusNextPanel();
        }
        function onContextMenuRequested(): void {
            contextMenu.popup(viewport, viewport.width / 2, viewport.height / 4);
        }
    }
    // Shortcuts must keep working when the control that had the focus is hidden or a menu has closed.
    Timer {
        interval: 1
        running: window.active && (!window.activeFocusItem || window.activeFocusItem === window.contentItem)
        onTriggered: viewport.takeFocus(Qt.OtherFocusReason)
    }
}
