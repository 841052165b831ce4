import QtQuick
import QtQuick3D
import Scriber
import Scriber.Ui

// The faces and edges of one draw call. On Qt 6.4 each instanced model needs a material of its own.
Node {
    id: node

    required property DrawCall call
    required property Renderer renderer
    required property int pass
    readonly property bool isInScene: pass === Renderer.Opaque || pass === Renderer.Translucent || pass === Renderer.SectionCaps
    readonly property bool isTranslucent: pass === Renderer.Translucent
    readonly property string fragments: "qrc:/shaders/" + (renderer.camera.isCutting && pass !== Renderer.SectionCaps ? "cuts-" : "")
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
        visible: geometry !== null
        geometry: node.pass === Renderer.Strips ? null : node.call.faces
        instancing: node.call.instances
        materials: CustomMaterial {
            property TextureInput records: TextureInput { texture: recordTexture }
            property vector4d section: node.renderer.camera.section
            property TextureInput faceStates: TextureInput { texture: stateTexture }
            property vector3d accent: Theme.srgb(Theme.accent)
            property vector3d accentOnAccent: Theme.srgb(Theme.accentOnAccent)
            property vector3d viewport: node.renderer.camera.viewport
            property bool isHover: node.pass === Renderer.Hover
            property bool isFlat: !node.isInScene && node.pass !== Renderer.Hover
            property bool isTranslucent: node.isTranslucent

            shadingMode: CustomMaterial.Unshaded
            cullMode: Material.NoCulling // Open surfaces have two sides, and mirrored parts wind the other way.
            sourceBlend: node.isTranslucent ? CustomMaterial.One : CustomMaterial.NoBlend
            destinationBlend: node.isTranslucent ? CustomMaterial.OneMinusSrcAlpha : CustomMaterial.NoBlend
            vertexShader: node.shaders + "face.vert"
            fragmentShader: node.fragments + "face.frag"
        }
    }
    Model {
        visible: geometry !== null
        geometry: node.isInScene || node.pass === Renderer.Strips ? node.call.edges : null
        instancing: node.call.instances
        materials: CustomMaterial {
            property TextureInput records: TextureInput { texture: recordTexture }
            property vector4d section: node.renderer.camera.section
            property vector3d viewport: node.renderer.camera.viewport
            property bool isCased: node.pass === Renderer.Strips
            property vector3d edgeColor: Theme.srgb(Theme.edge)

            shadingMode: CustomMaterial.Unshaded
            cullMode: Material.NoCulling
            sourceBlend: CustomMaterial.One
            destinationBlend: CustomMaterial.OneMinusSrcAlpha
            vertexShader: node.shaders + "edge.vert"
            fragmentShader: node.fragments + "edge.frag"
        }
    }
}
