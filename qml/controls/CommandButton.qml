import QtQuick
import Scriber
import Scriber.Ui

// The keyboard reaches its command by the menus, the palette or its shortcut, so Tab need not stop at each of these.
IconButton {
    required property Command command

    iconName: command.icon
    iconSize: 20
    text: command.tip
    enabled: command.enabled
    isOn: command.checked
    focusPolicy: Qt.NoFocus
    onClicked: command.trigger()
}
