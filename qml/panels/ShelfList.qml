pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Templates as T
import Scriber
import Scriber.Ui

// The outliner's rows for sets, exploded views and reports.
ListView {
    id: list

    required property Shelf shelf

    signal focusWanted

    objectName: "shelf"
    clip: true
    model: shelf.rows
    currentIndex: -1
    boundsBehavior: Flickable.StopAtBounds
    T.ScrollBar.vertical: ThinScrollBar {}

    delegate: Rectangle {
        id: row

        required property int index
        required property string name
        required property string detail
        required property string iconName
        required property bool isCurrent
        required property bool mayRename
        required property bool mayRemove

        width: list.width
        height: Theme.rowHeight
        color: isCurrent ? Theme.accentWash : hover.hovered && iconName ? Theme.raised : "transparent"

        HoverHandler {
            id: hover
        }

        MouseArea {
            anchors.fill: parent
            onClicked: mouse => {
                list.focusWanted();
                list.shelf.click(row.index, mouse.modifiers);
            }
            onDoubleClicked: {
                if (!row.mayRename)
                    return;
                nameField.text = row.name;
                nameField.selectAll();
                nameField.forceActiveFocus();
            }
        }

        Icon {
            x: 20
            anchors.verticalCenter: parent.verticalCenter
            name: row.iconName
            color: row.isCurrent ? Theme.accent : Theme.quietText
        }

        NameAndDetail {
            id: label

            x: row.iconName ? 42 : Theme.padding
            width: row.width - x - (row.mayRemove ? 36 : Theme.padding)
            name: row.name
            detail: row.detail
            isHeading: row.iconName === ""
            isSentence: row.iconName === "warning" && row.detail === ""
        }

        Tip {
            visible: hover.hovered && label.isCut
            text: row.name
        }

        IconButton {
            x: row.width - width - 10
            visible: row.mayRemove && (hover.hovered || row.iconName === "")
            iconName: "close"
            text: row.iconName ? qsTr("Delete") : qsTr("Close")
            isQuiet: true
            onClicked: list.shelf.remove(row.index)
        }

        Field {
            id: nameField

            x: 36
            width: row.width - x - 10
            visible: activeFocus
            Keys.onReturnPressed: list.focusWanted()
            Keys.onEnterPressed: list.focusWanted()
            onCancelled: {
                clear();
                list.focusWanted();
            }
            onActiveFocusChanged: if (!activeFocus) list.shelf.rename(row.index, text)
        }
    }
}
