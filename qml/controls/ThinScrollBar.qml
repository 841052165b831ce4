import QtQuick
import QtQuick.Templates as T
import Scriber

T.ScrollBar {
    id: bar

    implicitWidth: 10
    padding: 2
    minimumSize: 0.05
    hoverEnabled: true
    visible: size < 1

    contentItem: Rectangle {
        radius: width / 2
        color: bar.pressed || bar.hovered ? Theme.quietText : Theme.disabledText
    }
}
