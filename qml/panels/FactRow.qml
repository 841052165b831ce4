import QtQuick
import Scriber

Column {
    id: row

    required property string heading
    required property string label
    required property string value
    property bool mayBeCopied: false

    signal copyWanted

    Heading {
        height: Theme.rowHeight + Theme.padding
        topPadding: Theme.padding
        visible: row.heading !== ""
        text: row.heading
    }
    Item {
        width: row.width
        height: Math.max(Theme.rowHeight, valueText.implicitHeight + 2 * Theme.gap)
        Accessible.role: Accessible.StaticText
        Accessible.name: row.label + ": " + row.value

        PlainText {
            id: labelText
            height: Theme.rowHeight
            text: row.label
            color: Theme.quietText
        }
        PlainText {
            id: valueText
            x: labelText.width + Theme.padding
            width: row.width - x
            height: parent.height
            horizontalAlignment: Text.AlignRight
            wrapMode: Text.Wrap
            elide: Text.ElideNone
            text: row.value
            font.underline: pointer.containsMouse

            MouseArea {
                id: pointer

                anchors.fill: parent
                enabled: row.mayBeCopied
                hoverEnabled: true
                cursorShape: enabled ? Qt.PointingHandCursor : Qt.ArrowCursor
                onClicked: row.copyWanted()
            }

            Tip {
                visible: pointer.containsMouse
                text: qsTr("Click to copy")
            }
        }
    }
}
