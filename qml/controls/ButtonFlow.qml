pragma ComponentBehavior: Bound
import QtQuick
import Scriber
import Scriber.Ui

// Buttons that do not fit wrap to a hidden second row. The menus have all of them.
Flow {
    id: flow

    required property RecordList buttons

    height: Theme.menuHeight
    clip: true

    Repeater {
        model: flow.buttons

        Row {
            id: entry

            required property Command command
            required property bool startsSection

            Item {
                width: 13
                height: button.height
                visible: entry.startsSection

                Rectangle {
                    anchors.centerIn: parent
                    width: 1
                    height: 20
                    color: Theme.line
                }
            }
            CommandButton {
                id: button
                command: entry.command
            }
        }
    }
}
