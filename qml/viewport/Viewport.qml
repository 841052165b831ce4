import QtQuick
import Scriber
import Scriber.Ui

Rectangle {
    id: viewport

    required property Shell shell
    // Taken off the size, since a window's is whole logical pixels and a script may ask for any size in device pixels.
    property size trim: Qt.size(0, 0)

    signal contextMenuRequested(position: point)

    function takeFocus(): void {
        input.forceActiveFocus();
    }

    clip: trim.width < 0 || trim.height < 0
    color: Theme.skyBottom

    ViewportInput {
        id: input

        objectName: "viewportInput"
        shell: viewport.shell
        width: viewport.width - viewport.trim.width
        height: viewport.height - viewport.trim.height
        focus: true
        activeFocusOnTab: true
        onContextMenuRequested: position => viewport.contextMenuRequested(position)
    }
    Picture {
        anchors.fill: input
        enabled: false
        renderer: viewport.shell.renderer
    }
    Item {
        anchors.fill: parent
        clip: true

        MarqueeBand {
            area: input.marquee
            dashed: input.crossing
        }
        OverlayItem {
            shell: viewport.shell
            color: Theme.accentOnAccent
            textColor: Theme.text
            labelColor: Theme.raised
        }

        GizmoItem {
            id: gizmo
            shell: viewport.shell
            xColor: Theme.handleX
            yColor: Theme.handleY
            zColor: Theme.handleZ
        }
        Readout {
            corner: Qt.point(gizmo.x + gizmo.width, gizmo.y)
            text: gizmo.readout
        }

        FormMarksItem {
            id: formMarks

            shell: viewport.shell
            color: Theme.accentOnAccent
        }

        Readout {
            corner: Qt.point(formMarks.readoutAt.x + 16, formMarks.readoutAt.y - 12)
            text: formMarks.readout
        }
    }

    Item {
        x: 52
        y: viewport.height - 52

        AxisArm { direction: viewport.shell.renderer.camera.axisX; color: Theme.axisX; label: "X" }
        AxisArm { direction: viewport.shell.renderer.camera.axisY; color: Theme.axisY; label: "Y" }
        AxisArm { direction: viewport.shell.renderer.camera.axisZ; color: Theme.axisZ; label: "Z" }
    }
}
