import QtQuick
import Scriber

// Shows where dragged rows would go: a line between two rows, or a frame around one.
Rectangle {
    id: mark

    required property ListView view
    property int target: 0
    property int where: 0
    property real pointerY: 0
    property bool isCalledOff: false

    signal chosen(target: int, where: int)

    function aim(position: point): void {
        pointerY = position.y;
        const place = Math.max(0, (pointerY + view.contentY - view.originY) / Theme.rowHeight);
        target = Math.min(Math.floor(place), view.count);
        where = target === view.count || place % 1 < 0.25 ? -1 : place % 1 > 0.75 ? 1 : 0;
        visible = !isCalledOff && position.x >= 0 && position.x < view.width;
    }
    function finish(isCancelled: bool): void {
        const isWanted = visible && !isCancelled;
        visible = false;
        isCalledOff = false;
        if (isWanted)
            chosen(target, where);
    }

    y: view.originY - view.contentY + (target + Math.max(where, 0)) * Theme.rowHeight - (where === 0 ? 0 : 1)
    width: view.width
    height: where === 0 ? Theme.rowHeight : 2
    visible: false
    color: "transparent"
    border.color: Theme.text

    Timer {
        interval: 50
        repeat: true
        running: mark.visible && (mark.pointerY < 0 ? !mark.view.atYBeginning : mark.pointerY > mark.view.height && !mark.view.atYEnd)
        onTriggered: {
            mark.view.contentY += mark.pointerY < 0 ? -Theme.rowHeight : Theme.rowHeight;
            mark.aim(Qt.point(0, mark.pointerY));
        }
    }
}
