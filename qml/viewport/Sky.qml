import QtQuick
import QtQuick3D
import Scriber

// The background. It is drawn in the scene because the scene's alpha is not free to say what is covered.
Model {
    source: "#Rectangle"
    materials: CustomMaterial {
        property vector3d topColor: Theme.srgb(Theme.skyTop)
        property vector3d bottomColor: Theme.srgb(Theme.skyBottom)

        shadingMode: CustomMaterial.Unshaded
        cullMode: Material.NoCulling
        vertexShader: "qrc:/shaders/sky.vert"
        fragmentShader: "qrc:/shaders/sky.frag"
    }
}
