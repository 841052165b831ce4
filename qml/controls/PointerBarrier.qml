import QtQuick

// Keeps clicks, hover and the wheel from reaching the view behind its parent.
MouseArea {
    anchors.fill: parent
    acceptedButtons: Qt.AllButtons
    hoverEnabled: true
    onWheel: wheel => wheel.accepted = true
}
