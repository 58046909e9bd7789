import QtQuick
import QtQuick3D

// One step of a frame, drawn into a texture. It lies outside the window, where it costs nothing to
// show.
View3D {
    id: pass

    property vector2d pixels: Qt.vector2d(4, 4)
    required property real pixelRatio
    property matrix4x4 worldToClip

    x: -2 * width - 100
    width: Math.ceil(pixels.x / pixelRatio)
    height: Math.ceil(pixels.y / pixelRatio)
    camera: projector
    environment: SceneEnvironment {
        backgroundMode: SceneEnvironment.Transparent
        tonemapMode: SceneEnvironment.TonemapModeNone
    }

    CustomCamera {
        id: projector

        projection: pass.worldToClip
    }
}
