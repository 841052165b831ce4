pragma ComponentBehavior: Bound
import QtQuick
import Scriber
import Scriber.Ui

// One row of the property board. Three fields go under their label, and one beside it.
Column {
    id: row

    required property Shell shell
    required property int index
    required property string heading
    required property string label
    required property string kind
    required property list<string> values
    required property string unit
    required property list<string> options
    required property string error

    readonly property int fieldCount: options.length > 0 ? 0 : values.length
    readonly property bool isWide: fieldCount === 3
    readonly property real fieldWidth: isWide ? (width - 2 * Theme.gap) / 3 : kind === "text" ? width - 64 : 104

    signal finished

    bottomPadding: Theme.gap

    Heading {
        height: Theme.rowHeight + Theme.padding
        topPadding: Theme.padding - Theme.gap
        visible: row.heading !== ""
        text: row.heading
    }
    Item {
        width: row.width
        height: Theme.rowHeight + (row.isWide ? 20 : 0)

        PlainText {
            height: row.isWide ? 18 : Theme.rowHeight
            text: row.label
            color: Theme.quietText
        }
        PlainText {
            anchors.right: parent.right
            height: 18
            visible: row.isWide
            text: row.unit
            color: Theme.quietText
        }
        Row {
            anchors.right: parent.right
            anchors.bottom: parent.bottom
            spacing: Theme.gap

            Rectangle {
                id: swatch
                width: Theme.rowHeight
                height: Theme.rowHeight
                radius: Theme.radius
                visible: row.kind === "swatch"
                color: visible && row.values[0] && row.values[0][0] === "#" ? row.values[0] : Theme.sunken
                border.color: Theme.line

                MouseArea {
                    anchors.fill: parent
                    cursorShape: Qt.PointingHandCursor
                    onClicked: row.shell.chooseColor(row.index, swatch.color)
                }
            }
            Repeater {
                model: row.fieldCount

                ValueField {
                    id: field

                    required property int index

                    objectName: row.label
                    width: row.fieldWidth
                    horizontalAlignment: row.kind === "numbers" ? TextInput.AlignRight : TextInput.AlignLeft
                    unit: row.isWide ? "" : row.unit
                    value: row.values[index] ?? ""
                    hasError: row.error !== ""
                    Accessible.name: row.label + (row.isWide ? " " + "XYZ"[index] : "")
                    onEntered: entry => row.shell.board.enter(row.index, field.index, entry)
                    onAccepted: row.finished()
                    onCancelled: {
                        row.shell.board.clearError();
                        row.finished();
                    }

                    Rectangle {
                        y: 5
                        width: 2
                        height: field.height - 10
                        visible: row.isWide
                        color: [Theme.axisX, Theme.axisY, Theme.axisZ][field.index]
                    }
                }
            }
            Repeater {
                model: row.options.length

                TextButton {
                    required property int index

                    objectName: text
                    width: (row.width + Theme.gap) / row.options.length - Theme.gap
                    text: row.options[index] ?? ""
                    isOn: row.kind === "choice" && row.values[0] === text
                    onClicked: row.shell.board.enter(row.index, index, "")
                }
            }
        }
    }
    PlainText {
        width: row.width
        topPadding: Theme.gap
        visible: row.error !== ""
        text: row.error
        color: Theme.error
        wrapMode: Text.Wrap
        font.pixelSize: Theme.smallTextSize
    }
}
