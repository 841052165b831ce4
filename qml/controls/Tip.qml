import QtQuick
import QtQuick.Templates as T
import Scriber

T.ToolTip {
    id: tip

    y: parent ? parent.height + Theme.gap : 0
    implicitWidth: label.implicitWidth + leftPadding + rightPadding
    implicitHeight: label.implicitHeight + topPadding + bottomPadding
    delay: 600
    margins: Theme.gap
    padding: 6
    closePolicy: T.Popup.NoAutoClose

    contentItem: PlainText {
        id: label
        text: tip.text
    }
    background: Surface {}
}
