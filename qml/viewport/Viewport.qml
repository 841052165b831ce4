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
    // A view that is not visible is not drawn, so the two layers are clipped away and then shown through the effect.
    Item {
        width: 1
        height: 1
        clip: true
        enabled: false

        DrawLayer {
            id: sceneLayer
            objectName: "sceneLayer"
            width: input.width
            height: input.height
            renderer: viewport.shell.renderer
            isOverlay: false
        }
        DrawLayer {
            id: overlayLayer
            width: input.width
            height: input.height
            renderer: viewport.shell.renderer
            isOverlay: true
        }
    }
    ShaderEffect {
        readonly property Item scene: sceneLayer
        readonly property Item overlay: overlayLayer
        readonly property bool isPreview: input.marquee.width > 0 || input.marquee.height > 0
        readonly property real shownTint: isPreview ? 0.45 : 0.32
        // A marquee also takes what is covered.
        readonly property real coveredTint: isPreview ? 0.22 : 0
        readonly property real isUpsideDown: GraphicsInfo.api === GraphicsInfo.OpenGL ? 1 : 0

        anchors.fill: input
        blending: false
        fragmentShader: "qrc:/shaders/layers.frag.qsb"
    }
    Item {
        anchors.fill: parent
        clip: true

        MarqueeBand {
            area: input.marquee
            dashed: input.crossing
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
