import QtQml
import QtQuick
import QtQuick.Templates as T
import Scriber
import Scriber.Ui

T.Menu {
    id: menu

    required property RecordList commands
    property bool isSubMenu: false
    // How many of its submenus stand before the commands.
    property int leading: 0
    readonly property T.MenuBarItem barItem: parent as T.MenuBarItem

    implicitWidth: isSubMenu ? 176 : 300
    implicitHeight: implicitContentHeight + topPadding + bottomPadding
    padding: Theme.gap
    margins: 0
    // A press that closes the menu must not also click the view.
    modal: barItem === null && !isSubMenu
    dim: false
    cascade: true
    delegate: MenuLine {}

    background: Surface {}
    contentItem: ListView {
        implicitHeight: contentHeight
        model: menu.contentModel
        currentIndex: menu.currentIndex
        clip: true
        interactive: contentHeight > height
        boundsBehavior: Flickable.StopAtBounds
        focus: true
        // If a menu closed without the bar knowing, the bar would go on opening menus on hover, and the next click would shut one.
        Keys.onEscapePressed: event => {
            event.accepted = menu.barItem !== null;
            if (event.accepted)
                menu.barItem.triggered();
        }
    }

    Instantiator {
        model: menu.commands
        onObjectAdded: (index, line) => menu.insertItem(menu.leading + index, line as MenuLine)
        onObjectRemoved: (index, line) => menu.removeItem(line as MenuLine)

        MenuLine {
            required property Command command
            required startsSection

            text: command.text
            iconName: command.checked ? "check" : command.icon
            keys: command.shortcut
            enabled: command.enabled
            Accessible.checkable: command.checkable
            Accessible.checked: command.checked
            onTriggered: command.trigger()
        }
    }
}
