// Each shader that the page draws with or includes, by the name that an #include gives it.

import hostPass from 'look/kit/host/pass.glsl';
import hostShelter from 'look/kit/host/shelter.glsl';
import hostSky from 'look/kit/host/sky.glsl';
import lookAir from 'look/shaders/air.glsl';
import lookAmbient from 'look/shaders/ambient.glsl';
import lookAurora from 'look/shaders/aurora.glsl';
import lookClearSky from 'look/shaders/clear_sky.glsl';
import lookCommon from 'look/shaders/common.glsl';
import lookDome from 'look/shaders/dome.glsl';
import lookFrost from 'look/shaders/frost.glsl';
import lookHazeVolume from 'look/shaders/haze_volume.glsl';
import lookHeavens from 'look/shaders/heavens.glsl';
import lookLying from 'look/shaders/lying.glsl';
import lookMirroredSky from 'look/shaders/mirrored_sky.glsl';
import lookOwnSnow from 'look/shaders/own_snow.glsl';
import lookPatterns from 'look/shaders/patterns.glsl';
import lookRainbow from 'look/shaders/rainbow.glsl';
import lookSeeing from 'look/shaders/seeing.glsl';
import lookStars from 'look/shaders/stars.glsl';
import lookSurface from 'look/shaders/surface.glsl';
import lookTone from 'look/shaders/tone.glsl';
import lookWeathering from 'look/shaders/weathering.glsl';
import builtFrag from 'render/shaders/built.frag';
import builtVert from 'render/shaders/built.vert';
import builtDepthFrag from 'render/shaders/built_depth.frag';
import composeFrag from 'render/shaders/compose.frag';
import foliageFrag from 'render/shaders/foliage.frag';
import foliageVert from 'render/shaders/foliage.vert';
import foliageDepthFrag from 'render/shaders/foliage_depth.frag';
import heightlandFrag from 'render/shaders/heightland.frag';
import libBiome from 'render/shaders/lib/biome.glsl';
import libBuilt from 'render/shaders/lib/built.glsl';
import libCamera from 'render/shaders/lib/camera.glsl';
import libCard from 'render/shaders/lib/card.glsl';
import libCommon from 'render/shaders/lib/common.glsl';
import libCover from 'render/shaders/lib/cover.glsl';
import libCutout from 'render/shaders/lib/cutout.glsl';
import libDepth from 'render/shaders/lib/depth.glsl';
import libForeshore from 'render/shaders/lib/foreshore.glsl';
import libLamps from 'render/shaders/lib/lamps.glsl';
import libLand from 'render/shaders/lib/land.glsl';
import libLighting from 'render/shaders/lib/lighting.glsl';
import libMapped from 'render/shaders/lib/mapped.glsl';
import libPart from 'render/shaders/lib/part.glsl';
import libScreen from 'render/shaders/lib/screen.glsl';
import libSpecies from 'render/shaders/lib/species.glsl';
import libSurface from 'render/shaders/lib/surface.glsl';
import lightFrag from 'render/shaders/light.frag';
import mappedVert from 'render/shaders/mapped.vert';
import mappedDepthFrag from 'render/shaders/mapped_depth.frag';
import screenVert from 'render/shaders/screen.vert';
import smoothFrag from 'render/shaders/smooth.frag';
import terrainFrag from 'render/shaders/terrain.frag';
import weatheringFrag from 'render/shaders/weathering.frag';
import pageFinishFrag from './shaders/finish.frag';
import pageKitLayout from './shaders/kit_layout.glsl';
import pageWaterLevelFrag from './shaders/water_level.frag';
import pageWaterLevelVert from './shaders/water_level.vert';
import pageWatersFrag from './shaders/waters.frag';

export const sources: Record<string, string | undefined> = {
  'built.frag': builtFrag,
  'built.vert': builtVert,
  'built_depth.frag': builtDepthFrag,
  'compose.frag': composeFrag,
  'foliage.frag': foliageFrag,
  'foliage.vert': foliageVert,
  'foliage_depth.frag': foliageDepthFrag,
  'heightland.frag': heightlandFrag,
  'host/pass.glsl': hostPass,
  'host/shelter.glsl': hostShelter,
  'host/sky.glsl': hostSky,
  'lib/biome.glsl': libBiome,
  'lib/built.glsl': libBuilt,
  'lib/camera.glsl': libCamera,
  'lib/card.glsl': libCard,
  'lib/common.glsl': libCommon,
  'lib/cover.glsl': libCover,
  'lib/cutout.glsl': libCutout,
  'lib/depth.glsl': libDepth,
  'lib/foreshore.glsl': libForeshore,
  'lib/lamps.glsl': libLamps,
  'lib/land.glsl': libLand,
  'lib/lighting.glsl': libLighting,
  'lib/mapped.glsl': libMapped,
  'lib/part.glsl': libPart,
  'lib/screen.glsl': libScreen,
  'lib/species.glsl': libSpecies,
  'lib/surface.glsl': libSurface,
  'light.frag': lightFrag,
  'look/air.glsl': lookAir,
  'look/ambient.glsl': lookAmbient,
  'look/aurora.glsl': lookAurora,
  'look/clear_sky.glsl': lookClearSky,
  'look/common.glsl': lookCommon,
  'look/dome.glsl': lookDome,
  'look/frost.glsl': lookFrost,
  'look/haze_volume.glsl': lookHazeVolume,
  'look/heavens.glsl': lookHeavens,
  'look/lying.glsl': lookLying,
  'look/mirrored_sky.glsl': lookMirroredSky,
  'look/own_snow.glsl': lookOwnSnow,
  'look/patterns.glsl': lookPatterns,
  'look/rainbow.glsl': lookRainbow,
  'look/seeing.glsl': lookSeeing,
  'look/stars.glsl': lookStars,
  'look/surface.glsl': lookSurface,
  'look/tone.glsl': lookTone,
  'look/weathering.glsl': lookWeathering,
  'mapped.vert': mappedVert,
  'mapped_depth.frag': mappedDepthFrag,
  'page/finish.frag': pageFinishFrag,
  'page/kit_layout.glsl': pageKitLayout,
  'page/water_level.frag': pageWaterLevelFrag,
  'page/water_level.vert': pageWaterLevelVert,
  'page/waters.frag': pageWatersFrag,
  'screen.vert': screenVert,
  'smooth.frag': smoothFrag,
  'terrain.frag': terrainFrag,
  'weathering.frag': weatheringFrag,
};
