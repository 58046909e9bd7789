import QtQuick3D

// Marches through the clouds, and knows the clear sky behind them.
FrameMaterial {
    property TextureInput noiseTile: DataInput {
        name: "noiseTile"
        tiles: true
    }
    property TextureInput cloudNoise: DataInput {
        name: "cloudNoise"
    }
    property TextureInput cloudTable: DataInput {
        name: "cloudTable"
    }
    property TextureInput skyTable: DataInput {
        name: "skyTable"
    }
    // 0 for the camera's view, and 1 for the whole sky, as reflections see it.
    property real isDome: 0
}
