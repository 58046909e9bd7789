import QtQuick
import QtQuick3D

// The overlay of currents, in the last pass. coast/hexagons.h describes its cells.
Model {
    id: part

    required property Item surfacePass

    source: "#Rectangle"
    // Under the bolt and whatever falls.
    z: -3
    materials: ParticleMaterial {
        // The first cell's centre from the eye, and a cell's width.
        property vector3d grid
        // The pull's centre from the eye, and its radius, which is 0 if there is none.
        property vector3d pull
        property TextureInput cells: DataInput {
            name: "cells"
        }
        property TextureInput surfaces: PassInput {
            pass: part.surfacePass
            packed: true
        }

        fragmentShader: "qrc:/render/shaders/hexagons.frag"
    }
}
