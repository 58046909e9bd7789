import QtQuick3D

// A texture that C++ finds by its name, and fills.
TextureInput {
    id: input

    required property string name
    property bool tiles: false
    property bool tilesVertically: tiles
    property bool mipmapped: false
    readonly property Texture own: Texture {
        objectName: input.name
        generateMipmaps: input.mipmapped
        mipFilter: input.mipmapped ? Texture.Linear : Texture.None
        tilingModeHorizontal: input.tiles ? Texture.Repeat : Texture.ClampToEdge
        tilingModeVertical: input.tilesVertically ? Texture.Repeat : Texture.ClampToEdge
    }

    // Bound, so that it is set only once this input has a material for its parent. See
    // scene/qt_internals.h.
    texture: own
}
