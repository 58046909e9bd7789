import QtQuick
import QtQuick3D

// An earlier pass's picture.
TextureInput {
    id: input

    required property Item pass
    // Packed values must be read texel by texel.
    property bool packed: false
    readonly property Texture own: Texture {
        sourceItem: input.pass
        minFilter: input.packed ? Texture.Nearest : Texture.Linear
        magFilter: minFilter
        tilingModeHorizontal: Texture.ClampToEdge
        tilingModeVertical: Texture.ClampToEdge
    }

    // Bound, so that it is set only once this input has a material for its parent. See
    // scene/qt_internals.h.
    texture: own
}
