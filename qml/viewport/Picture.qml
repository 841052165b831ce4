pragma ComponentBehavior: Bound
import QtQuick
import QtQuick3D
import Scriber
import Scriber.Ui

// The layers, and the effects that put them together.
Item {
    id: picture

    required property Renderer renderer
    readonly property bool isPreview: renderer.isPreviewing
    readonly property size area: Qt.size(width, height)
    property real phase: 1

    // A triangle wave. Only the effect reads it, so a frame of the pulse draws no part.
    Timer {
        interval: 40
        repeat: true
        running: picture.renderer.pulses && surfaceLayer.isUsed && picture.Window.active
        onTriggered: picture.phase = Math.abs(1 - Date.now() % 1200 / 600)
        onRunningChanged: picture.phase = 1
    }
    // A view that is not visible is not drawn, so the layers are clipped away and then shown through the effect.
    Item {
        width: 1
        height: 1
        clip: true

        DrawLayer {
            id: sceneLayer
            renderer: picture.renderer
            pass: Renderer.Opaque
            area: picture.area

            Sky {}
            GroundGrid {
                visible: picture.renderer.showsGrid
                camera: picture.renderer.camera
            }
            Repeater3D {
                model: picture.renderer.calls(Renderer.SectionCaps)

                PartModels {
                    renderer: picture.renderer
                    pass: Renderer.SectionCaps
                }
            }

            Repeater3D {
                model: picture.renderer.calls(Renderer.Translucent)

                PartModels {
                    renderer: picture.renderer
                    pass: Renderer.Translucent
                }
            }
        }
        DrawLayer { id: hoverLayer; renderer: picture.renderer; pass: Renderer.Hover; area: picture.area }
        DrawLayer { id: coveredLayer; renderer: picture.renderer; pass: Renderer.Covered; area: picture.area }
        DrawLayer { id: surfaceLayer; renderer: picture.renderer; pass: Renderer.Surfaces; area: picture.area }
        DrawLayer { id: stripLayer; renderer: picture.renderer; pass: Renderer.Strips; area: picture.area }
        DrawLayer { id: maskLayer; renderer: picture.renderer; pass: Renderer.OutlineMask; area: picture.area; visible: isUsed }
    }
    ShaderEffect {
        readonly property Item scene: sceneLayer
        readonly property Item hover: hoverLayer
        readonly property Item covered: coveredLayer
        readonly property Item surfaces: surfaceLayer
        readonly property Item strips: stripLayer
        readonly property vector4d isUsed: Qt.vector4d(hoverLayer.isUsed, coveredLayer.isUsed, surfaceLayer.isUsed, stripLayer.isUsed)
        readonly property real shownTint: picture.isPreview ? 0.6 : 0.32
        // A marquee, a query and Select Other also take what is covered.
        readonly property real coveredTint: picture.isPreview ? 0.3 : 0
        readonly property real pulse: picture.phase

        anchors.fill: parent
        blending: false
        fragmentShader: "qrc:/shaders/layers.frag.qsb"
    }
    Repeater {
        model: maskLayer.isUsed ? 1 : 0

        ShaderEffect {
            readonly property Item mask: maskLayer
            readonly property real widest: picture.renderer.outlineWidth
            readonly property size size: picture.area

            objectName: "outline"
            width: picture.width
            height: picture.height
            fragmentShader: "qrc:/shaders/outline.frag.qsb"
        }
    }
}
