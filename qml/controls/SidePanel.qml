import QtQuick
import Scriber

// A panel that the user resizes by its inner edge. Nothing else changes its width.
Rectangle {
    id: panel

    required property bool isOnLeft
    required property int wantedWidth
    readonly property int narrowest: 180
    readonly property int widest: Math.max(narrowest, 4 * Math.floor(0.4 * parent.width / 4))

    signal resized(width: int)

    implicitWidth: Math.max(narrowest, Math.min(wantedWidth, widest))
    color: Theme.panel
    Accessible.role: Accessible.Pane

    // Takes the clicks that nothing in the panel does.
    MouseArea {
        anchors.fill: parent
        onPressed: panel.forceActiveFocus()
    }
    Rectangle {
        z: 1
        x: panel.isOnLeft ? panel.width - 1 : 0
        width: 1
        height: panel.height
        color: Theme.line
    }
    MouseArea {
        z: 1
        x: panel.isOnLeft ? panel.width - width : 0
        width: Theme.gap
        height: panel.height
        cursorShape: Qt.SplitHCursor
        onPositionChanged: mouse => {
            const wanted = panel.width + (panel.isOnLeft ? mouse.x - width : -mouse.x);
            panel.resized(Math.max(panel.narrowest, Math.min(4 * Math.round(wanted / 4), panel.widest)));
        }
    }
}
