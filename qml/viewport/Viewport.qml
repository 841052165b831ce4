pragma ComponentBehavior: Bound
import QtQuick
import Scriber
import Scriber.Ui

Rectangle {
    id: viewport

    required property Shell shell
    // Taken off the size. A window has whole logical pixels, but a script may ask for any size in device pixels.
    property size trim: Qt.size(0, 0)
    // For a saved picture, which shows the model alone, with any open sketch.
    property bool isBare: false

    signal contextMenuRequested(position: point)

    function takeFocus(reason: int): void {
        input.forceActiveFocus(reason);
    }

    clip: trim.width < 0 || trim.height < 0
    color: Theme.skyBottom

    // It lies under the input, since a 3D view takes hover even while it is disabled.
    Picture {
        anchors.fill: input
        enabled: false
        renderer: viewport.shell.renderer
    }
    ViewportInput {
        id: input

        objectName: "viewportInput"
        shell: viewport.shell
        width: viewport.width - viewport.trim.width
        height: viewport.height - viewport.trim.height
        focus: true
        activeFocusOnTab: true
        Accessible.role: Accessible.Canvas
        Accessible.name: qsTr("3D view")
        Accessible.description: viewport.shell.status.selected
        onContextMenuRequested: position => viewport.contextMenuRequested(position)
        Keys.onTabPressed: event => event.accepted = viewport.shell.commands.press(Qt.Key_Tab, event.modifiers)
    }
    Item {
        anchors.fill: parent
        clip: true
        opacity: viewport.isBare && !viewport.shell.isSketching ? 0 : 1

        Rectangle {
            anchors.fill: parent
            visible: viewport.shell.isSketching
            color: Theme.veil
        }
        Repeater {
            model: viewport.shell.markSources

            MarksLayer {
                width: viewport.width
                height: viewport.height
                shell: viewport.shell
            }
        }
    }
    Item {
        anchors.fill: parent
        clip: true
        opacity: viewport.isBare ? 0 : 1

        Item {
            x: 52
            y: viewport.height - 52

            AxisArm { direction: viewport.shell.renderer.camera.axisX; color: Theme.axisX; label: "X" }
            AxisArm { direction: viewport.shell.renderer.camera.axisY; color: Theme.axisY; label: "Y" }
            AxisArm { direction: viewport.shell.renderer.camera.axisZ; color: Theme.axisZ; label: "Z" }
        }
        ViewCubeItem {
            objectName: "viewCube"
            x: viewport.width - width - Theme.gap
            y: Theme.gap
            width: 104
            height: 104
            visible: viewport.shell.preferences.showsCube && !viewport.shell.showsStart
            shell: viewport.shell
            faceColor: Theme.cube
            hoverColor: Theme.cubeHover
            lineColor: Theme.quietText
            textColor: Theme.cubeText
            arrowHoverColor: Theme.cubeArrowHover
            Accessible.role: Accessible.Graphic
            Accessible.name: qsTr("View cube. The keys 0 to 6 give the same views.")
        }
        SizeField {
            shell: viewport.shell
            onFinished: viewport.takeFocus(Qt.OtherFocusReason)
        }
        FocusRing {
            visible: input.showsFocus
            radius: 0
        }
    }
}
