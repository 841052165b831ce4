pragma ComponentBehavior: Bound
import QtQuick
import QtQuick3D
import Scriber
import Scriber.Ui

// The scene, or the overlay on it. Each is drawn again only when something in it changes.
View3D {
    id: view

    required property Renderer renderer
    required property bool isOverlay

    camera: eye
    environment: SceneEnvironment {
        backgroundMode: SceneEnvironment.Transparent
        tonemapMode: SceneEnvironment.TonemapModeNone
        antialiasingMode: view.renderer.multisamples ? SceneEnvironment.MSAA : SceneEnvironment.NoAA
        antialiasingQuality: SceneEnvironment.High
    }

    CustomCamera {
        id: eye
        position: view.renderer.camera.position
        rotation: view.renderer.camera.rotation
        projection: view.renderer.camera.projection
    }
    Sky {
        visible: !view.isOverlay
    }
    GroundGrid {
        visible: view.renderer.showsGrid && !view.isOverlay
        camera: view.renderer.camera
    }
    Repeater3D {
        model: view.isOverlay ? view.renderer.overlayCalls : view.renderer.sceneCalls

        PartModels {
            renderer: view.renderer
            isOverlay: view.isOverlay
        }
    }
}
