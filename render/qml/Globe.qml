import QtQuick
import QtQuick3D

// The planet from space, in one pass. globe_picture.cpp fills it.
Item {
    id: root

    property vector2d pixels: Qt.vector2d(4, 4)
    property real pixelRatio: 1
    property bool isDraft: false

    ScreenPass {
        id: pass

        x: 0
        pixels: root.pixels
        pixelRatio: root.pixelRatio
        renderFormat: ShaderEffectSource.RGBA8
        transform: Scale {
            xScale: root.width / pass.width
            yScale: root.height / pass.height
        }
        material: CameraMaterial {
            // The planet is the unit sphere, with its north pole up and longitude 0 toward +Z.
            property vector3d sunDirection: Qt.vector3d(0, 0, 1)
            property matrix4x4 mapToStars
            property vector3d airColor
            property real cityLights
            property real cloudCover
            // How far the low and the high clouds have drifted east, in turns.
            property vector2d cloudTurns
            // Latitudes of the northern sea ice and snow, and then the southern.
            property vector4d iceEdges: Qt.vector4d(90, 90, 90, 90)
            // 1 if the day, night, water or cloud map has the south in its first row.
            property vector4d southFirst
            property real hasWaterMap
            property real hasRelief
            property real hasCloudMap
            property TextureInput dayMap: PlanetInput {
                name: "dayMap"
            }
            property TextureInput nightMap: PlanetInput {
                name: "nightMap"
            }
            property TextureInput waterMap: PlanetInput {
                name: "waterMap"
            }
            property TextureInput lowClouds: PlanetInput {
                name: "lowClouds"
            }
            property TextureInput highClouds: PlanetInput {
                name: "highClouds"
            }
            property TextureInput noiseTile: DataInput {
                name: "noiseTile"
                tiles: true
                mipmapped: true
            }

            objectName: "globeMaterial"
            fragmentShader: `qrc:/render/${root.isDraft ? "draft/" : ""}shaders/globe.frag`
        }
    }
}
