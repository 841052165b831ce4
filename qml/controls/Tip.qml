import QtQuick
import QtQuick.Templates as T
import Scriber

T.ToolTip {
    id: tip

    y: parent ? parent.height + Theme.gap : 0
    implicitWidth: Math.min(implicitContentWidth, 480) + leftPadding + rightPadding
    implicitHeight: implicitContentHeight + topPadding + bottomPadding
    delay: 600
    margins: Theme.gap
    padding: 6
    closePolicy: T.Popup.NoAutoClose

    contentItem: PlainText {
        text: tip.text
        wrapMode: Text.Wrap
        elide: Text.ElideNone
    }
    background: Surface {}
}
