import QtQuick
import Scriber

// A value beside a handle. It stays within its parent.
Surface {
    id: readout

    required property point corner
    required property string text

    x: Math.max(0, Math.min(corner.x, parent.width - width))
    y: Math.max(0, corner.y - height)
    width: label.implicitWidth + 2 * Theme.padding
    height: Theme.rowHeight
    visible: text !== ""

    PlainText {
        id: label

        anchors.centerIn: parent
        text: readout.text
    }
}
