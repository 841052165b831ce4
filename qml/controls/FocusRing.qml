import QtQuick
import Scriber

// Shows that the keys go to its parent.
Rectangle {
    anchors.fill: parent
    z: 2
    objectName: "focusRing"
    visible: parent.activeFocus
    radius: Theme.radius
    color: "transparent"
    border.color: Theme.focus
    border.width: 2
}
