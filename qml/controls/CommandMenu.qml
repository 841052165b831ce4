import QtQuick
import QtQuick.Templates as T
import Scriber
import Scriber.Ui

T.Menu {
    id: menu

    required property RecordList commands

    implicitWidth: 288
    implicitHeight: implicitContentHeight + topPadding + bottomPadding
    padding: Theme.gap
    margins: 0
    // A press that closes the menu must not also click the view.
    modal: !(parent instanceof T.MenuBarItem)
    dim: false

    background: Surface {}
    contentItem: ListView {
        implicitHeight: contentHeight
        model: menu.contentModel
        currentIndex: menu.currentIndex
        clip: true
        interactive: contentHeight > height
        boundsBehavior: Flickable.StopAtBounds
    }

    Repeater {
        model: menu.commands

        MenuLine {
            required property Command command
            required startsSection

            text: command.text
            iconName: command.checked ? "check" : command.icon
            keys: command.shortcut
            enabled: command.enabled
            onTriggered: command.trigger()
        }
    }
}
