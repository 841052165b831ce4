pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import Scriber
import Scriber.Ui

T.Popup {
    id: popup

    required property CommandPalette finder
    property int current: 0

    function search(): void {
        finder.search(field.text);
        moveTo(0);
    }
    function moveTo(row: int): void {
        current = Math.max(0, Math.min(row, list.count - 1));
        list.positionViewAtIndex(current, ListView.Contain);
    }
    function run(row: int): void {
        if (finder.run(row))
            close();
    }

    objectName: "palette"
    x: Math.round((parent.width - width) / 2)
    y: Theme.menuHeight + Theme.toolbarHeight + Theme.padding
    width: 520
    height: list.y + Math.max(1, Math.min(list.count, 11)) * Theme.menuHeight + 2 * padding
    padding: 2 * Theme.gap
    modal: true
    dim: false
    focus: true
    background: Surface {}
    onAboutToShow: {
        field.clear();
        search();
    }

    Field {
        id: field

        width: parent.width
        height: 32
        focus: true
        placeholderText: qsTr("Type a command")
        onTextEdited: popup.search()
        onAccepted: popup.run(popup.current)
        onCancelled: popup.close()
        Keys.onUpPressed: popup.moveTo(popup.current - 1)
        Keys.onDownPressed: popup.moveTo(popup.current + 1)
    }
    PlainText {
        x: 2 * Theme.gap
        y: list.y
        height: Theme.menuHeight
        visible: list.count === 0
        text: qsTr("No command has that in its name.")
        color: Theme.quietText
    }
    ListView {
        id: list

        y: field.height + 2 * Theme.gap
        width: parent.width
        height: parent.height - y
        clip: true
        model: popup.finder.rows
        currentIndex: -1
        boundsBehavior: Flickable.StopAtBounds
        T.ScrollBar.vertical: ThinScrollBar {}

        delegate: Rectangle {
            id: row

            required property int index
            required property Command command
            required property string group

            width: list.width
            height: Theme.menuHeight
            radius: Theme.radius
            color: popup.current === index || pointer.containsMouse ? Theme.hover : "transparent"
            Accessible.role: Accessible.MenuItem
            Accessible.name: command.text
            Accessible.focused: popup.current === index

            SelectedMark {
                visible: popup.current === row.index
            }
            RowLayout {
                anchors.fill: parent
                anchors.leftMargin: 2 * Theme.gap
                anchors.rightMargin: Theme.padding
                spacing: 2 * Theme.gap
                enabled: row.command.enabled

                Icon {
                    Layout.preferredWidth: size
                    name: row.command.checked ? "check" : row.command.icon
                }
                PlainText {
                    Layout.maximumWidth: 280
                    text: row.command.text
                }
                PlainText {
                    Layout.fillWidth: true
                    text: row.group
                    color: enabled ? Theme.quietText : Theme.disabledText
                }
                PlainText {
                    text: row.command.shortcut
                    color: enabled ? Theme.quietText : Theme.disabledText
                }
            }
            MouseArea {
                id: pointer
                anchors.fill: parent
                hoverEnabled: true
                onClicked: popup.run(row.index)
            }
        }
    }
}
