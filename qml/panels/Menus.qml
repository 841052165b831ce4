pragma ComponentBehavior: Bound
import QtQml
import QtQuick
import QtQuick.Templates as T
import Scriber
import Scriber.Ui

T.MenuBar {
    id: bar

    required property Commands commands
    required property Files files

    implicitHeight: Theme.menuHeight
    leftPadding: Theme.gap
    focusPolicy: Qt.NoFocus

    background: Rectangle {
        color: Theme.bar
    }
    contentItem: Row {
        Repeater {
            model: bar.contentModel
        }
    }
    delegate: T.MenuBarItem {
        id: item

        implicitWidth: implicitContentWidth + 20
        implicitHeight: Theme.menuHeight
        hoverEnabled: true
        focusPolicy: Qt.NoFocus
        Accessible.name: text.replace("&", "")

        contentItem: PlainText {
            text: item.text.replace("&", "")
            horizontalAlignment: Text.AlignHCenter
        }
        background: Rectangle {
            color: item.hovered || item.menu.visible || item.visualFocus ? Theme.hover : "transparent"
        }
    }

    CommandMenu {
        id: fileMenu

        title: qsTr("&File")
        commands: bar.commands.list("file")

        Instantiator {
            model: bar.files.recent
            onObjectAdded: (index, line) => fileMenu.insertItem(fileMenu.commands.count + index, line as MenuLine)
            onObjectRemoved: (index, line) => fileMenu.removeItem(line as MenuLine)

            MenuLine {
                required property int index
                required property string name
                required property string path

                text: name
                startsSection: index === 0
                onTriggered: bar.files.open(path)
            }
        }
    }
    CommandMenu { title: qsTr("&Edit"); commands: bar.commands.list("edit") }
    CommandMenu { title: qsTr("&Select"); commands: bar.commands.list("select") }
    CommandMenu { title: qsTr("&Insert"); commands: bar.commands.list("insert") }
    CommandMenu {
        title: qsTr("S&ketch")
        commands: bar.commands.list("sketch")
        leading: 2

        CommandMenu { isSubMenu: true; implicitWidth: 232; title: qsTr("Draw"); commands: bar.commands.list("draw") }
        CommandMenu { isSubMenu: true; implicitWidth: 272; title: qsTr("Constrain"); commands: bar.commands.list("constrain") }
    }
    CommandMenu { title: qsTr("&Modify"); commands: bar.commands.list("modify") }
    CommandMenu { title: qsTr("I&nspect"); commands: bar.commands.list("inspect") }
    CommandMenu {
        title: qsTr("&View")
        commands: bar.commands.list("view")

        CommandMenu { isSubMenu: true; title: qsTr("Display Style"); commands: bar.commands.list("style") }
        CommandMenu { isSubMenu: true; title: qsTr("Units"); commands: bar.commands.list("unit") }
        CommandMenu { isSubMenu: true; title: qsTr("Theme"); commands: bar.commands.list("theme") }
        CommandMenu { isSubMenu: true; title: qsTr("Mouse Navigation"); commands: bar.commands.list("mouse") }
    }
    CommandMenu { title: qsTr("&Help"); commands: bar.commands.list("help") }
}
