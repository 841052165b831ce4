pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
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
        interactive: false
    }

    Repeater {
        model: menu.commands

        T.MenuItem {
            id: item

            required property Command command
            required property bool startsSection

            text: command.text
            enabled: command.enabled
            topInset: startsSection ? 2 * Theme.gap + 1 : 0
            topPadding: topInset
            leftPadding: Theme.gap
            rightPadding: 2 * Theme.gap
            implicitHeight: Theme.rowHeight + topInset
            hoverEnabled: true
            onTriggered: command.trigger()

            background: Rectangle {
                radius: Theme.radius
                color: item.highlighted ? Theme.line : "transparent"

                Rectangle {
                    y: -Theme.gap - 1
                    width: parent.width
                    height: 1
                    visible: item.startsSection
                    color: Theme.line
                }
            }
            contentItem: RowLayout {
                spacing: 2 * Theme.gap

                Icon {
                    Layout.preferredWidth: size
                    name: item.command.checked ? "check" : item.command.icon
                }
                PlainText {
                    Layout.fillWidth: true
                    text: item.text
                }
                PlainText {
                    text: item.command.shortcut
                    color: enabled ? Theme.quietText : Theme.disabledText
                }
            }
        }
    }
}
