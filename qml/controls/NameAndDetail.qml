import QtQuick
import Scriber

// One line of a list. The name gives way to the detail on its right.
Item {
    id: line

    required property string name
    required property string detail
    property bool isHeading: false
    property bool isSentence: false
    readonly property bool isCut: nameText.truncated

    height: Theme.rowHeight

    PlainText {
        id: nameText

        width: line.width - (detailText.text ? detailText.width + 2 * Theme.gap : 0)
        height: line.height
        text: line.name
        font.weight: line.isHeading ? Font.DemiBold : Font.Normal
        maximumLineCount: 1
        elide: line.isSentence ? Text.ElideRight : Text.ElideMiddle
    }

    PlainText {
        id: detailText

        x: line.width - width
        width: Math.min(implicitWidth, line.width / 2)
        height: line.height
        text: line.detail
        color: Theme.quietText
    }
}
