import QtQuick
import QtQuick.Layouts
import Scriber
import Scriber.Ui

Rectangle {
    id: line

    required property Shell shell
    readonly property Status status: shell.status

    implicitHeight: Theme.menuHeight
    color: Theme.bar
    Accessible.role: Accessible.StatusBar
    Accessible.name: status.hint

    Rectangle {
        width: line.width
        height: 1
        color: Theme.line
    }
    RowLayout {
        anchors.fill: parent
        anchors.leftMargin: Theme.padding
        anchors.rightMargin: Theme.padding
        spacing: 16

        PlainText {
            Layout.fillWidth: true
            text: line.status.hint
            maximumLineCount: 1
            color: line.status.hintIsNotice ? Theme.warning : Theme.quietText
        }
        RowLayout {
            Layout.fillWidth: false
            visible: line.status.job !== ""
            spacing: 2 * Theme.gap

            PlainText {
                Layout.maximumWidth: 320
                elide: Text.ElideMiddle
                text: line.status.job
            }
            Rectangle {
                id: track
                implicitWidth: 140
                implicitHeight: 6
                radius: 3
                visible: line.status.progress >= 0
                color: Theme.line
                Accessible.role: Accessible.ProgressBar
                Accessible.name: line.status.job

                Rectangle {
                    width: track.width * line.status.progress
                    height: track.height
                    radius: track.radius
                    color: Theme.text
                }
            }
            TextButton {
                objectName: "cancel"
                implicitHeight: 20
                text: qsTr("Cancel")
                onClicked: line.status.cancelJob()
            }
        }
        PlainText {
            visible: text !== ""
            text: line.status.mode
        }
        PlainText {
            visible: text !== ""
            text: line.status.selected
            color: Theme.accentText
        }
        TextButton {
            id: unitButton

            objectName: "unit"
            implicitWidth: 40
            implicitHeight: 20
            text: line.shell.preferences.unitSymbol
            Accessible.name: qsTr("Display unit: %1").arg(text)
            onClicked: unitMenu.open()

            Tip {
                y: -height - Theme.gap
                visible: unitButton.hovered && !unitMenu.visible
                text: qsTr("The unit that lengths are shown and typed in")
            }
            CommandMenu {
                id: unitMenu
                x: unitButton.width - width
                y: -height - Theme.gap
                implicitWidth: 176
                commands: line.shell.commands.list("unit")
            }
        }
    }
}
