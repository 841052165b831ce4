pragma ComponentBehavior: Bound
import QtQuick
import Scriber
import Scriber.Ui

Rectangle {
    id: toolbar

    required property Commands commands
    property bool showsOutliner: true
    property bool showsInspector: true

    implicitHeight: Theme.toolbarHeight
    color: Theme.bar

    Row {
        x: 2 * Theme.gap
        y: 2
        spacing: 2

        Repeater {
            model: toolbar.commands.list("toolbar")

            Row {
                id: entry

                required property Command command
                required property bool startsSection

                Item {
                    width: 17
                    height: button.height
                    visible: entry.startsSection

                    Rectangle {
                        anchors.centerIn: parent
                        width: 1
                        height: 20
                        color: Theme.line
                    }
                }
                IconButton {
                    id: button
                    iconName: entry.command.icon
                    iconSize: 20
                    text: entry.command.text + (entry.command.shortcut ? "   " + entry.command.shortcut : "")
                    enabled: entry.command.enabled
                    isOn: entry.command.checked
                    onClicked: entry.command.trigger()
                }
            }
        }
    }
    Row {
        x: toolbar.width - width - 2 * Theme.gap
        y: 2
        spacing: 2

        IconButton {
            iconName: "leftPanel"
            iconSize: 20
            text: toolbar.showsOutliner ? qsTr("Hide the outliner") : qsTr("Show the outliner")
            isOn: toolbar.showsOutliner
            onClicked: toolbar.showsOutliner = !toolbar.showsOutliner
        }
        IconButton {
            iconName: "rightPanel"
            iconSize: 20
            text: toolbar.showsInspector ? qsTr("Hide the inspector") : qsTr("Show the inspector")
            isOn: toolbar.showsInspector
            onClicked: toolbar.showsInspector = !toolbar.showsInspector
        }
    }
}
