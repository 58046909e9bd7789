import QtQuick3D

// A texture that scene.cpp finds by its name, and fills.
TextureInput {
    id: input

    required property string name
    property bool tiles: false
    property bool mipmapped: false
    readonly property Texture own: Texture {
        objectName: input.name
        generateMipmaps: input.mipmapped
        mipFilter: input.mipmapped ? Texture.Linear : Texture.None
        tilingModeHorizontal: input.tiles ? Texture.Repeat : Texture.ClampToEdge
        tilingModeVertical: tilingModeHorizontal
    }

    // Bound, so that it is set only once this input has a material for its parent.
    texture: own
}
