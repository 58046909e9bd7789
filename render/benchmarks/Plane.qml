import QtQuick
import QtQuick3D

// The yardstick: a plane that fills the view, in Qt's own material, with one box's shadow on it.
View3D {
    id: root

    property real sunDegrees: 0

    PerspectiveCamera {
        position: Qt.vector3d(0, 400, 300)
        eulerRotation.x: -55
    }

    DirectionalLight {
        castsShadow: true
        eulerRotation: Qt.vector3d(-50, root.sunDegrees, 0)
        shadowFactor: 80
    }

    Model {
        source: "#Rectangle"
        eulerRotation.x: -90
        scale: Qt.vector3d(20, 20, 1)
        materials: PrincipledMaterial {}
    }

    Model {
        source: "#Cube"
        y: 50
        materials: PrincipledMaterial {}
    }
}
