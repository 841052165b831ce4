import QtQuick
import QtQuick.Templates as T
import Scriber

T.Popup {
    component Line: FactRow {
        heading: ""
        width: parent.width
    }

    implicitWidth: 480
    implicitHeight: implicitContentHeight + topPadding + bottomPadding
    padding: 24
    topPadding: 8
    modal: true
    dim: false
    focus: true

    background: Surface {}
    contentItem: Column {
        Line { heading: qsTr("Select"); label: qsTr("Click"); value: qsTr("A face") }
        Line { label: qsTr("Double-click"); value: qsTr("Its body") }
        Line { label: qsTr("Drag right, from empty space"); value: qsTr("Parts that are enclosed") }
        Line { label: qsTr("Drag left, from empty space"); value: qsTr("Parts that are touched") }
        Line { label: qsTr("B, then drag"); value: qsTr("The same, starting anywhere") }
        Line { label: qsTr("With Shift, with Ctrl"); value: qsTr("Add, toggle") }
        Line { label: qsTr("Escape, or click empty space"); value: qsTr("Clear") }
        Line { label: qsTr("Q; Ctrl+F"); value: qsTr("What lies behind; find by a query") }
        Line { label: qsTr("Right click"); value: qsTr("Menu") }
        Line { label: qsTr("M"); value: qsTr("Move and turn the selection") }
        Line { heading: qsTr("Model the selected faces"); label: qsTr("P, E, I"); value: qsTr("Push/pull, extrude, inset") }
        Line { label: qsTr("R, C, W, X"); value: qsTr("Fillet, chamfer, shell, remove") }
        Line { label: qsTr("D, T, K"); value: qsTr("Hole, pad, pocket") }
        Line { heading: qsTr("Look"); label: qsTr("Alt+drag, Ctrl+middle drag, arrow keys"); value: qsTr("Orbit") }
        Line { label: qsTr("Middle drag"); value: qsTr("Pan") }
        Line { label: qsTr("Right drag"); value: qsTr("Look around") }
        Line { label: qsTr("Wheel"); value: qsTr("Zoom toward the pointer") }
        Line { label: qsTr("F"); value: qsTr("Frame the selection, or everything") }
        Line { label: qsTr("0 to 6"); value: qsTr("Standard views") }
    }
}
