import QtQuick
import QtQuick3D
import Scriber
import Scriber.Ui

// The faces and edges of one draw call. On Qt 6.4 each instanced model needs a material of its own.
Node {
    id: node

    required property DrawCall call
    required property Renderer renderer
    required property bool isOverlay
    readonly property string shaders: "qrc:/shaders/" + (call.isBatch ? "batched-" : "instanced-")

    Texture {
        id: recordTexture
        textureData: node.call.records
        minFilter: Texture.Nearest
        magFilter: Texture.Nearest
    }
    Texture {
        id: stateTexture
        textureData: node.renderer.faceStates
        minFilter: Texture.Nearest
        magFilter: Texture.Nearest
    }

    Model {
        visible: node.call.faces !== null
        geometry: node.call.faces
        instancing: node.call.instances
        materials: CustomMaterial {
            property TextureInput records: TextureInput { texture: recordTexture }
            property TextureInput faceStates: TextureInput { texture: stateTexture }
            property vector3d accent: Theme.srgb(Theme.accent)
            property vector3d accentOnAccent: Theme.srgb(Theme.accentOnAccent)
            property bool isOverlay: node.isOverlay

            shadingMode: CustomMaterial.Unshaded
            cullMode: Material.NoCulling // Open surfaces have two sides, and mirrored parts wind the other way.
            vertexShader: node.shaders + "face.vert"
            fragmentShader: "qrc:/shaders/face.frag"
        }
    }
    Model {
        visible: node.call.edges !== null && !node.isOverlay
        geometry: node.isOverlay ? null : node.call.edges
        instancing: node.call.instances
        materials: CustomMaterial {
            property TextureInput records: TextureInput { texture: recordTexture }
            property vector3d viewport: node.renderer.camera.viewport
            property vector3d accent: Theme.srgb(Theme.accent)
            property vector3d edgeColor: Theme.srgb(Theme.edge)

            shadingMode: CustomMaterial.Unshaded
            cullMode: Material.NoCulling
            sourceBlend: CustomMaterial.One
            destinationBlend: CustomMaterial.OneMinusSrcAlpha
            vertexShader: node.shaders + "edge.vert"
            fragmentShader: "qrc:/shaders/edge.frag"
        }
    }
}
