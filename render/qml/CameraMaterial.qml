import QtQuick
import QtQuick3D

// Fills a pass, and knows the ray through each of its pixels.
CustomMaterial {
    property vector3d eye
    // The ray through a point of the screen, from -1 to 1, is forward + x right + y up.
    property vector3d viewForward
    property vector3d viewRight
    property vector3d viewUp
    property real pixelRadians

    shadingMode: CustomMaterial.Unshaded
    cullMode: Material.NoCulling
    vertexShader: "qrc:/render/shaders/screen.vert"
}
