import QtQuick
import QtQuick.Templates as T
import Scriber

// `text` is its tooltip and its accessible name.
T.AbstractButton {
    id: button

    required property string iconName
    property int iconSize: 16
    property bool isOn: false
    property bool isQuiet: false

    implicitWidth: iconSize + 2 * Theme.gap
    implicitHeight: implicitWidth
    hoverEnabled: true
    focusPolicy: Qt.TabFocus
    Accessible.role: Accessible.Button
    Accessible.name: text
    Accessible.checked: isOn
    Keys.onReturnPressed: clicked()

    background: Rectangle {
        radius: Theme.radius
        color: button.down ? Theme.line : button.isOn || (button.hovered && button.enabled) ? Theme.hover : "transparent"
        border.color: button.isOn ? Theme.disabledText : "transparent"
    }
    Icon {
        anchors.centerIn: parent
        name: button.iconName
        size: button.iconSize
        color: !button.enabled ? Theme.disabledText : button.isQuiet && !button.hovered ? Theme.quietText : Theme.text
    }
    FocusRing {}
    Tip {
        visible: (button.hovered || button.visualFocus) && !button.down && button.text !== ""
        text: button.text
    }
}
