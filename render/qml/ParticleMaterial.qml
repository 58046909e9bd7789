import QtQuick3D

// Drawn over the finished picture.
FrameMaterial {
    sourceBlend: CustomMaterial.One
    destinationBlend: CustomMaterial.OneMinusSrcAlpha
}
