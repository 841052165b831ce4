pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Templates as T
import Scriber
import Scriber.Ui

// The mouse and every shortcut, in as many columns as fit.
T.Popup {
    id: sheet

    required property RecordList rows
    readonly property int lineHeight: 20
    readonly property int columns: Math.max(1, Math.min(4, Math.floor((parent.width - 72) / 312)))

    objectName: "helpSheet"
    x: Math.round((parent.width - width) / 2)
    y: Math.round((parent.height - height) / 2)
    width: columns * 312 + leftPadding
    height: Math.min(parent.height - 2 * Theme.padding, flow.height + topPadding + bottomPadding)
    leftPadding: 24
    topPadding: 40
    bottomPadding: Theme.padding
    modal: true
    dim: false
    focus: true

    background: Surface {
        Heading {
            x: sheet.leftPadding
            y: 16
            text: qsTr("Mouse and Keys")
            font.pixelSize: 16
        }
        IconButton {
            x: parent.width - width - Theme.padding
            y: Theme.padding
            iconName: "close"
            text: qsTr("Close   Esc")
            focusPolicy: Qt.NoFocus
            onClicked: sheet.close()
        }
    }
    contentItem: Flickable {
        id: scroller

        contentHeight: flow.height
        boundsBehavior: Flickable.StopAtBounds
        clip: true
        focus: true
        T.ScrollBar.vertical: ThinScrollBar { id: bar }
        Keys.onUpPressed: bar.decrease()
        Keys.onDownPressed: bar.increase()
        Accessible.role: Accessible.Dialog
        Accessible.name: qsTr("Mouse and Keys")

        Flow {
            id: flow

            // There are about a dozen headings, each as high as a line and a half.
            height: Math.ceil((sheet.rows.count + 22) / sheet.columns) * sheet.lineHeight
            flow: Flow.TopToBottom

            Repeater {
                model: sheet.rows

                Column {
                    id: row

                    required property string heading
                    required property string label
                    required property string keys

                    rightPadding: 24

                    Heading {
                        height: 1.5 * sheet.lineHeight
                        topPadding: 2 * Theme.gap
                        visible: row.heading !== ""
                        text: row.heading
                    }
                    NameAndDetail {
                        width: 288
                        height: sheet.lineHeight
                        name: row.label
                        detail: row.keys
                        Accessible.role: Accessible.StaticText
                        Accessible.name: name + ": " + detail
                    }
                }
            }
        }
    }
}
