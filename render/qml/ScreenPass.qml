import QtQuick
import QtQuick3D

// A pass in which one material fills every pixel.
TexturePass {
    id: pass

    required property Material material

    renderFormat: ShaderEffectSource.RGBA16F

    Model {
        source: "#Rectangle"
        materials: [pass.material]
    }
}
