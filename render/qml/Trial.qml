import QtQuick
import QtQuick3D

// The picture by which scene/trial.cpp judges a graphics API. It comes out right only if the target
// keeps 24 bits of each float, and both passes agree on which way is up.
Item {
    width: 16
    height: 16

    ScreenPass {
        id: writingPass

        pixels: Qt.vector2d(16, 16)
        pixelRatio: 1
        renderFormat: ShaderEffectSource.RGBA32F
        material: CameraMaterial {
            fragmentShader: "qrc:/render/shaders/trial_write.frag"
        }
    }

    ScreenPass {
        x: 0
        pixels: Qt.vector2d(16, 16)
        pixelRatio: 1
        renderFormat: ShaderEffectSource.RGBA8
        material: CameraMaterial {
            property TextureInput written: PassInput {
                pass: writingPass
                packed: true
            }

            fragmentShader: "qrc:/render/shaders/trial_read.frag"
        }
    }
}
