pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import Scriber
import Scriber.Ui

SidePanel {
    id: panel

    required property Shell shell
    readonly property Inspector inspector: shell.inspector

    isOnLeft: false
    wantedWidth: 280

    component ModeButton: TextButton {
        required property int mode

        Layout.fillWidth: true
        Layout.preferredWidth: 1
        isOn: panel.inspector.mode === mode
        onClicked: panel.inspector.mode = mode
    }

    Flickable {
        anchors.fill: parent
        contentHeight: content.height + 2 * Theme.padding
        boundsBehavior: Flickable.StopAtBounds
        clip: true
        T.ScrollBar.vertical: ThinScrollBar {}

        Column {
            id: content
            x: Theme.padding
            y: 10
            width: panel.width - 2 * Theme.padding

            PlainText {
                height: 20
                visible: panel.inspector.path.count === 0
                text: qsTr("Nothing selected")
                color: Theme.quietText
            }
            PathSteps {
                width: content.width
                inspector: panel.inspector
            }
            ColumnLayout {
                objectName: "selectionSection"
                width: content.width
                visible: panel.inspector.offersModes
                spacing: 2 * Theme.gap

                Heading {
                    Layout.topMargin: Theme.padding + Theme.gap
                    text: qsTr("Selection")
                }
                RowLayout {
                    spacing: 2

                    ModeButton { mode: 0; text: qsTr("Auto") }
                    ModeButton { mode: 1; text: qsTr("Object") }
                    ModeButton { mode: 2; text: qsTr("Face") }
                }
            }
            Repeater {
                model: panel.inspector.facts

                FactRow {
                    width: content.width
                }
            }
            Repeater {
                model: panel.shell.board.rows

                BoardLine {
                    width: content.width
                    shell: panel.shell
                    onFinished: panel.forceActiveFocus()
                }
            }
        }
    }
}
