import QtQuick
import QtQuick3D

// An earlier pass's picture.
TextureInput {
    id: input

    required property Item pass
    // Packed values must be read texel by texel.
    property bool packed: false

    texture: Texture {
        sourceItem: input.pass
        minFilter: input.packed ? Texture.Nearest : Texture.Linear
        magFilter: minFilter
        tilingModeHorizontal: Texture.ClampToEdge
        tilingModeVertical: Texture.ClampToEdge
    }
}
