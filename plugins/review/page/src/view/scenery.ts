// What the weather falls on, as a scene for each pass: the editor's valley, or the project's own
// terrain and water.
import type { Coordinator } from 'almanac-runtime';
import * as THREE from 'three';
import type { Vec3 } from '../data.js';
import { type Ground, OwnGround } from '../land/ground.js';
import type { Land } from '../land/land.js';
import type { Picture, Valley } from '../land/stage_module.js';
import type { Effort } from './effort.js';
import { geometryOf, meshOf, textureOf } from './geometry.js';
import { GroundMesh } from './ground_mesh.js';
import { materialOf, type Uniforms } from './shaders.js';
import { surfaceOf } from './water_meshes.js';

/** As `drawn` in render/stage/scenery.h. */
export const drawn = { inView: 1, inNearShadows: 2, inFarShadows: 4, inShelter: 8 } as const;

/** By Shading there: the shaders of the vertices, the surface and the shadow. */
const shadings: Record<number, string[]> = {
  0: ['mapped.vert', 'terrain.frag', 'mapped_depth.frag'],
  2: ['mapped.vert', 'heightland.frag', 'mapped_depth.frag'],
  3: ['built.vert', 'built.frag', 'built_depth.frag'],
  4: ['foliage.vert', 'foliage.frag', 'foliage_depth.frag'],
};

interface Piece {
  geometry: THREE.BufferGeometry;
  surface: THREE.Material;
  shadow: THREE.Material;
  inDraft: number;
  inFull: number;
}

export class Scenery {
  /** The levels of the water, for page/water_level.frag. */
  readonly waters = new THREE.Scene();
  readonly #uniforms: Uniforms;
  readonly #textures = new Map<Picture, THREE.Texture>();
  readonly #pieces: Piece[];
  readonly #groundMesh?: GroundMesh;

  constructor(
    land: Land,
    readonly ground: Ground,
    uniforms: Uniforms,
  ) {
    this.#uniforms = uniforms;
    if (!(ground instanceof OwnGround)) {
      this.#pieces = this.#piecesOf(ground.valley);
      return;
    }
    this.#groundMesh = new GroundMesh(ground, land.bodies, land.world.data.flood);
    const where = drawn.inView | drawn.inFarShadows | drawn.inShelter;
    const materials = this.#materialsOf(2, ground.survey.map, false);
    const geometry = new THREE.BufferGeometry();
    this.#pieces = [{ geometry, ...materials, inDraft: where, inFull: where }];
    for (const body of land.bodies.filter(({ kind }) => kind !== 'island')) {
      const own = { ...uniforms, waterState: { value: [0, 0] }, waterColor: { value: body.color } };
      const material = materialOf('page/water_level.vert', 'page/water_level.frag', own);
      this.waters.add(Object.assign(meshOf(surfaceOf(body), material), { userData: body }));
    }
  }

  #piecesOf({ parts }: Valley): Piece[] {
    return parts.map(({ vertices, indices, shading, picture, isCart, inDraft, inFull }) => ({
      geometry: geometryOf(vertices, indices),
      ...this.#materialsOf(shading, picture, isCart),
      inDraft,
      inFull,
    }));
  }

  #materialsOf(shading: number, picture: Picture | undefined, isCart: boolean) {
    const own: Uniforms = { ...this.#uniforms, isCart: { value: Number(isCart) } };
    if (picture) {
      if (!this.#textures.has(picture)) this.#textures.set(picture, textureOf(picture));
      own.picture = { value: this.#textures.get(picture) };
    }
    const [vertex, surface, shadow] = shadings[shading];
    return { surface: materialOf(vertex, surface, own), shadow: materialOf(vertex, shadow, own) };
  }

  *follow(eye: Vec3, effort: Effort): Generator<void> {
    if (!this.#groundMesh) return;
    this.#pieces[0].geometry = yield* this.#groundMesh.seenFrom(eye, effort.groundCells);
  }

  /**
   * Takes the tide and the ice from a world whose clock is at the moment, and gives the ocean's
   * tide. Each lake's ice has a history to work out, which can wait until things are still.
   */
  readWaters(world: Coordinator, ofAll: boolean): number {
    let oceanTide = 0;
    for (const { material, userData } of this.waters.children as THREE.Mesh[]) {
      if (!ofAll && userData.kind !== 'ocean') continue;
      const { tide, ice } = world.getSeaState(userData.index);
      (material as THREE.ShaderMaterial).uniforms.waterState.value = [tide, ice];
      if (userData.kind === 'ocean') oceanTide = tide;
    }
    return oceanTide;
  }

  sceneFor(where: number, isDraft: boolean): THREE.Scene {
    const scene = new THREE.Scene();
    for (const { geometry, surface, shadow, inDraft, inFull } of this.#pieces) {
      const material = where === drawn.inView ? surface : shadow;
      if ((isDraft ? inDraft : inFull) & where) scene.add(meshOf(geometry, material));
    }
    return scene;
  }
}
