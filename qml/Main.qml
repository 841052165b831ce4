import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import Scriber
import Scriber.Ui

T.ApplicationWindow {
    id: window

    required property Shell shell

    width: Math.min(1440, 4 * Math.floor(0.24 * Screen.desktopAvailableWidth))
    height: Math.min(900, 4 * Math.floor(0.23 * Screen.desktopAvailableHeight))
    minimumWidth: 720
    minimumHeight: 440
    title: shell.title
    color: Theme.bar
    onClosing: close => close.accepted = shell.files.requestClose()

    ColumnLayout {
        anchors.fill: parent
        spacing: 0
        // Keys that the focused control has no use for end up here.
        Keys.onPressed: event => event.accepted = window.shell.commands.press(event.key, event.modifiers)

        RowLayout {
            spacing: 0

            Menus {
                Layout.fillWidth: true
                files: window.shell.files
                commands: window.shell.commands
            }

            FindField {
                Layout.preferredWidth: Math.min(400, window.width - 480)
                Layout.rightMargin: 2 * Theme.gap
                Layout.alignment: Qt.AlignBottom
                finder: window.shell.finder
                onFinished: viewport.takeFocus()
            }
        }

        Toolbar {
            id: toolbar
            Layout.fillWidth: true
            commands: window.shell.commands
        }
        Item {
            id: middle
            Layout.fillWidth: true
            Layout.fillHeight: true

            Outliner {
                id: outliner
                height: middle.height
                visible: toolbar.showsOutliner
                shell: window.shell
                onContextMenuRequested: (position, isFeature) => (isFeature ? featureMenu : contextMenu).popup(outliner, position)
            }
            Viewport {
                id: viewport
                objectName: "viewport"
                x: outliner.visible ? outliner.width : 0
                width: (inspector.visible ? inspector.x : middle.width) - x
                height: middle.height
                shell: window.shell
                onContextMenuRequested: position => contextMenu.popup(viewport, position)

                StartPage {
                    anchors.centerIn: parent
                    visible: window.shell.showsStart
                    commands: window.shell.commands
                    files: window.shell.files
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
                    files: window.shell.files
                }
                Banner {
                    anchors.horizontalCenter: parent.horizontalCenter
                    y: Theme.padding
                    width: Math.min(680, viewport.width - 2 * Theme.padding)
                    status: window.shell.status
                }
            }
            InspectorPanel {
                id: inspector
                x: middle.width - width
                height: middle.height
                visible: toolbar.showsInspector || isForm
                shell: window.shell
            }
        }
        StatusLine {
            Layout.fillWidth: true
            status: window.shell.status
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
        implicitWidth: 232
        commands: window.shell.commands.list("context")
    }
    CommandMenu {
        id: featureMenu

        implicitWidth: 200
        commands: window.shell.commands.list("feature")
    }

    HelpSheet {
        id: help
        x: Math.round((window.width - width) / 2)
        y: Math.round((window.height - height) / 2)
    }
    Connections {
        target: window.shell

        function onQuitRequested(): void {
            window.close();
        }
        function onHelpRequested(): void {
            help.open();
        }
    }
    // Shortcuts must keep working when the control that had the focus is hidden or a menu has closed.
    Timer {
        interval: 1
        running: window.active && (!window.activeFocusItem || window.activeFocusItem === window.contentItem)
        onTriggered: viewport.takeFocus()
    }
}
