import QtQuick
import QtQuick.Templates as T
import Scriber

T.AbstractButton {
    id: button

    property bool isOn: false

    implicitWidth: implicitContentWidth + 2 * Theme.padding
    implicitHeight: Theme.rowHeight
    horizontalPadding: 3
    hoverEnabled: true
    focusPolicy: Qt.TabFocus
    Accessible.role: Accessible.Button
    Accessible.name: text
    Accessible.checked: isOn
    Keys.onReturnPressed: clicked()

    contentItem: PlainText {
        text: button.text
        horizontalAlignment: Text.AlignHCenter
        fontSizeMode: Text.HorizontalFit
        minimumPixelSize: 10
        color: button.isOn ? Theme.bar : Theme.text
    }
    background: Rectangle {
        radius: Theme.radius
        color: button.isOn ? Theme.text : button.down ? Theme.sunken : button.hovered ? Theme.line : Theme.raised
        border.color: Theme.line
    }
    FocusRing {
        anchors.margins: -1
    }
}
