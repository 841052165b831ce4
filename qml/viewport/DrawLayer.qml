pragma ComponentBehavior: Bound
import QtQuick
import QtQuick3D
import Scriber
import Scriber.Ui

// One layer of the picture. It is drawn again only when something in it changes, and shrinks to nothing while it is empty.
View3D {
    id: view

    required property Renderer renderer
    required property int pass
    required property size area
    readonly property bool isUsed: (renderer.usedPasses & (1 << pass)) !== 0
    // A new size means a new target, which hover could not afford each time that it leaves a part.
    readonly property bool isFullSize: isUsed || pass === Renderer.Hover

    width: isFullSize ? area.width : 1
    height: isFullSize ? area.height : 1
    camera: eye
    environment: SceneEnvironment {
        backgroundMode: SceneEnvironment.Transparent
        tonemapMode: SceneEnvironment.TonemapModeNone
        antialiasingMode: view.renderer.multisamples && view.pass === Renderer.Opaque ? SceneEnvironment.MSAA : SceneEnvironment.NoAA
        antialiasingQuality: SceneEnvironment.High
    }

    CustomCamera {
        id: eye
        position: view.renderer.camera.position
        rotation: view.renderer.camera.rotation
        projection: view.renderer.camera.projection
    }
    Repeater3D {
        model: view.renderer.calls(view.pass)

        PartModels {
            renderer: view.renderer
            pass: view.pass
        }
    }
}
