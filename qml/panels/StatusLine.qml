import QtQuick
import QtQuick.Layouts
import Scriber
import Scriber.Ui

Rectangle {
    id: line

    required property Status status

    implicitHeight: Theme.menuHeight
    color: Theme.bar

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
            color: Theme.accent
        }
        PlainText {
            text: "mm"
            color: Theme.quietText
        }
    }
}
