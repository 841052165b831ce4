import QtQuick
import Scriber

Column {
    id: row

    required property string heading
    required property string label
    required property string value

    Heading {
        height: Theme.rowHeight + Theme.padding
        topPadding: Theme.padding
        visible: row.heading !== ""
        text: row.heading
    }
    Item {
        width: row.width
        height: Math.max(Theme.rowHeight, valueText.implicitHeight + 2 * Theme.gap)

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
        }
    }
}
