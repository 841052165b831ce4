pragma ComponentBehavior: Bound
import QtQuick
import Scriber
import Scriber.Ui

// The layers, and the effects that put them together. resources/shaders/shared.glsl says what their texels hold.
Item {
    id: picture

    required property Renderer renderer
    readonly property real samples: renderer.camera.samples
    readonly property real pixelRatio: renderer.camera.viewport.z
    readonly property real coveredLine: 0.5
    property real phase: 1

    // Lets an effect draw only within `area`, which is all that a small highlight then costs.
    component Cutout: Item {
        required property rect area

        x: area.x * picture.samples
        y: area.y * picture.samples
        width: area.width * picture.samples
        height: area.height * picture.samples
        clip: true
    }
    // A view that is not visible is not drawn, so what stands here is clipped away, covered, and shown through the effects.
    component Backstage: Item {
        width: 1
        height: 1
        clip: true
    }
    component Pass: ShaderEffect {
        readonly property Item scene: sceneLayer
        readonly property Item parts: partStates
        readonly property real pixelRatio: picture.pixelRatio

        x: -(parent?.x ?? 0)
        y: -(parent?.y ?? 0)
        width: canvas.width
        height: canvas.height
    }
    component Overlay: Cutout {
        id: cutout

        required property DrawLayer source
        property real coveredFill: 0
        property real coveredLine: picture.coveredLine

        visible: source.isUsed

        Pass {
            readonly property Item overlay: cutout.source
            readonly property Item glass: glassLayer
            readonly property real pulse: picture.phase
            readonly property real coveredFill: cutout.coveredFill
            readonly property real coveredLine: cutout.coveredLine
            readonly property color casing: Theme.edge

            fragmentShader: coveredLine > 0 ? "qrc:/shaders/traces.frag.qsb" : "qrc:/shaders/overlay.frag.qsb"
        }
    }

    // A triangle wave. Only an effect reads it, so a frame of the pulse draws no part.
    Timer {
        interval: 40
        repeat: true
        running: picture.renderer.pulses && picture.Window.active
        onTriggered: picture.phase = Math.abs(1 - Date.now() % 1200 / 600)
        onRunningChanged: picture.phase = 1
    }
    Item {
        id: canvas

        width: picture.width * picture.samples
        height: picture.height * picture.samples
        scale: 1 / picture.samples
        transformOrigin: Item.TopLeft
        layer.enabled: picture.samples > 1
        layer.smooth: true

        Backstage {
            // These two keep their size while they are empty, since a click could not afford a new target.
            DrawLayer {
                id: selectionLayer

                width: canvas.width
                height: canvas.height
                renderer: picture.renderer
                pass: Renderer.Selected

                PassModels { renderer: picture.renderer; pass: Renderer.Traces }
            }
            DrawLayer {
                id: hoverLayer

                width: canvas.width
                height: canvas.height
                renderer: picture.renderer
                pass: Renderer.Hover
            }
            DrawLayer {
                id: maskLayer

                width: isUsed ? canvas.width : 1
                height: isUsed ? canvas.height : 1
                visible: isUsed
                renderer: picture.renderer
                pass: Renderer.OutlineMask
            }
        }
        // It is kept, so a frame that changes only what lies over it just copies it. The scene must be within it, or it
        // might be drawn later.
        Item {
            id: shaded

            anchors.fill: parent

            Backstage {
                DrawLayer {
                    id: sceneLayer

                    objectName: "sceneLayer"
                    width: canvas.width
                    height: canvas.height
                    renderer: picture.renderer
                    pass: Renderer.Opaque

                    GroundGrid {
                        visible: picture.renderer.showsGrid
                        camera: picture.renderer.camera
                    }
                    PassModels { renderer: picture.renderer; pass: Renderer.SectionCaps }
                }
                PartStatesItem {
                    id: partStates

                    source: picture.renderer.partStates
                }
            }
            Pass {
                readonly property vector2d pixelSize: picture.renderer.camera.pixelSize
                readonly property color skyTop: Theme.skyTop
                readonly property color skyBottom: Theme.skyBottom
                readonly property color edgeColor: picture.renderer.isLineArt ? Theme.text : Theme.edge
                readonly property color paper: picture.renderer.style === Preferences.HiddenLines ? Theme.sunken : "transparent"

                blending: false
                fragmentShader: picture.renderer.isLineArt ? "qrc:/shaders/lineArt.frag.qsb" : "qrc:/shaders/picture.frag.qsb"
            }
        }
        ShaderEffect {
            readonly property Item source: ShaderEffectSource {
                sourceItem: shaded
                hideSource: true
                smooth: picture.samples < 1
            }

            anchors.fill: parent
            blending: false
        }
        DrawLayer {
            id: glassLayer

            width: isUsed ? canvas.width : 1
            height: isUsed ? canvas.height : 1
            renderer: picture.renderer
            pass: Renderer.Translucent
            renderFormat: ShaderEffectSource.RGBA8

            PassModels { renderer: picture.renderer; pass: Renderer.Occluders }
            PassModels { renderer: picture.renderer; pass: Renderer.CapOccluders }
        }
        Overlay {
            source: selectionLayer
            area: picture.renderer.selectionArea
        }
        // A marquee, a query and Select Other also take what is covered, and a click does not.
        Overlay {
            source: hoverLayer
            area: picture.renderer.hoverArea
            coveredFill: picture.renderer.isPreviewing ? 0.3 : 0
            coveredLine: picture.renderer.isPreviewing ? picture.coveredLine : 0
        }
        Cutout {
            area: picture.renderer.outlineArea

            Repeater {
                model: maskLayer.isUsed ? 1 : 0

                Pass {
                    readonly property Item mask: maskLayer
                    readonly property real widest: picture.renderer.outlineWidth
                    readonly property real coveredLine: picture.coveredLine

                    objectName: "outline"
                    fragmentShader: "qrc:/shaders/outline.frag.qsb"
                }
            }
        }
    }
}
