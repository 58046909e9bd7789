// Draws one picture at a time, in a canvas that is not in the page. The look kit gives the light,
// the clouds, the haze and all that falls, and the editor's own shaders give the land.
import type { Coordinator } from 'almanac-runtime';
import { type Air, AlmanacSky, type Moment } from 'almanac-runtime/three';
import * as THREE from 'three';
import type { Pose } from '../data.js';
import { type Ground, OwnGround } from '../land/ground.js';
import type { Land } from '../land/land.js';
import type { Cover } from './cover.js';
import type { Effort } from './effort.js';
import { type Ball, ballAhead, cameraAt, farBall, viewAlong, worldToClip } from './lens.js';
import { coverTexture, Passes, uniformsOver } from './passes.js';
import { drawn, Scenery } from './scenery.js';
import type { Uniforms } from './shaders.js';

export interface Order {
  land: Land;
  /** Its clock is at the moment. */
  world: Coordinator;
  moment: Moment;
  pose: Pose;
  /** In CSS pixels. */
  size: { width: number; height: number };
  effort: Effort;
  isStill: boolean;
  air: Air;
  cover: Cover | undefined;
  /** More uniforms, by name. */
  look: Record<string, number | number[]>;
}

export class Painter {
  readonly canvas: HTMLCanvasElement;
  readonly isSoftware: boolean;
  readonly #renderer = new THREE.WebGLRenderer({ preserveDrawingBuffer: true });
  readonly #gl = this.#renderer.getContext() as WebGL2RenderingContext;
  readonly #weather = new THREE.Scene();
  readonly #sky: AlmanacSky;
  readonly #uniforms: Uniforms;
  readonly #passes = new Map<boolean, Passes>();
  readonly #sceneries = new Map<Land | Ground, Scenery>();
  readonly #covers = new Map<Land, { cover: Cover; texture: THREE.Texture }>();
  readonly #compiled = new Set<string>();

  /** Throws if the browser cannot draw it. */
  constructor() {
    const renderer = this.#renderer;
    const gl = this.#gl;
    if (!renderer.extensions.has('EXT_color_buffer_float')) {
      throw new Error('WebGL cannot draw into floats here.');
    }
    const about = gl.getExtension('WEBGL_debug_renderer_info');
    const name = gl.getParameter(about?.UNMASKED_RENDERER_WEBGL ?? gl.RENDERER);
    this.isSoftware = /swiftshader|llvmpipe|softpipe|software|basic render/i.test(name);
    this.canvas = renderer.domElement;
    renderer.sortObjects = false;
    renderer.setClearColor(0, 0);
    renderer.debug.onShaderError = (_, program, ...shaders) => {
      const logs = shaders.map((shader) => gl.getShaderInfoLog(shader));
      if (!this.isLost) throw new Error([gl.getProgramInfoLog(program), ...logs].join('\n'));
    };
    const options = { shadowDistance: 0, weatherAll: false, backdrop: false };
    this.#sky = new AlmanacSky(renderer, this.#weather, options);
    this.#uniforms = uniformsOver(this.#sky.uniforms);
  }

  get isLost(): boolean {
    return this.#gl.isContextLost();
  }

  /** Resolves when all that has been asked for is drawn, without holding up the page. */
  async drawn(): Promise<void> {
    const gl = this.#gl;
    const fence = gl.fenceSync(gl.SYNC_GPU_COMMANDS_COMPLETE, 0);
    gl.flush();
    while (fence && gl.getSyncParameter(fence, gl.SYNC_STATUS) === gl.UNSIGNALED) {
      await new Promise((resolve) => setTimeout(resolve, this.isSoftware ? 6 : 0));
    }
    gl.deleteSync(fence);
  }

  /** Has the browser compile the shaders of a kind of picture in the background, if it can. */
  async prepare(land: Land, { isDraft }: Effort): Promise<void> {
    const key = `${land.world.role} ${isDraft}`;
    if (this.#compiled.has(key)) return;
    this.#compiled.add(key);
    const scenery = this.#sceneryOf(land);
    const parts = Object.values(drawn).flatMap((at) => scenery.sceneFor(at, isDraft).children);
    const all = [...parts, ...Object.values(this.#passesOf(isDraft).screens), this.#weather];
    const renderer = this.#renderer;
    const camera = new THREE.Camera();
    const lost = new Promise((resolve) => {
      this.canvas.addEventListener('webglcontextlost', resolve);
    });
    renderer.setRenderTarget(null);
    await Promise.race([this.#sky.compile(), lost]);
    if (renderer.extensions.has('KHR_parallel_shader_compile')) {
      await Promise.race([Promise.all(all.map((one) => renderer.compileAsync(one, camera))), lost]);
      return;
    }
    // To ask about a program waits for all the work before it, so they are made one at a time.
    for (const one of all) {
      await this.drawn();
      if (this.isLost) return;
      for (const program of renderer.info.programs!) program.getUniforms();
      renderer.compile(one, camera);
    }
  }

  #passesOf(isDraft: boolean): Passes {
    if (!this.#passes.has(isDraft)) this.#passes.set(isDraft, new Passes(this.#uniforms, isDraft));
    return this.#passes.get(isDraft)!;
  }

  #sceneryOf(land: Land): Scenery {
    const ground = land.ground.peek()!;
    // The valley has its own sea, and so is the same in every world.
    const key = ground instanceof OwnGround ? land : ground;
    const scenery = this.#sceneries.get(key) ?? new Scenery(land, ground, this.#uniforms);
    this.#sceneries.set(key, scenery);
    return scenery;
  }

  #set(values: Record<string, unknown>): void {
    for (const [name, value] of Object.entries(values)) this.#uniforms[name].value = value;
  }

  #face(camera: THREE.Camera): void {
    const { elements } = camera.matrixWorld;
    const VIEWPROJECTION_MATRIX = worldToClip(camera);
    this.#set({
      VIEWPROJECTION_MATRIX,
      passRight: elements.slice(0, 3),
      passUp: elements.slice(4, 7),
    });
  }

  #takeCover({ land, cover }: Order): void {
    // The camera's own values reach about as far as the map's nearest points.
    this.#set({ underfoot: this.#uniforms.underfoot.value.with(3, cover ? 40 : 1e12) });
    if (!cover) return;
    if (this.#covers.get(land)?.cover !== cover) {
      this.#covers.get(land)?.texture.dispose();
      this.#covers.set(land, { cover, texture: coverTexture(cover) });
    }
    this.#set({ coverGrid: cover.grid, coverTable: this.#covers.get(land)!.texture });
  }

  /** Has the kit draw its pictures, and sets the uniforms of the whole frame. */
  #begin(order: Order, scenery: Scenery, camera: THREE.PerspectiveCamera, far: Ball): void {
    const { land, world, effort } = order;
    const { ground } = scenery;
    const { x, z } = camera.position;
    const sky = this.#sky;
    const valley = ground instanceof OwnGround ? undefined : ground.valley;
    const lift = ground instanceof OwnGround ? ground.survey.cloudLift : 0;
    const reach = valley ? 0 : camera.position.distanceTo(far.center) + far.radius;
    sky.position.y = land.surface(x, z);
    sky.cloudLift = lift - sky.position.y;
    sky.cloudShadowDistance = 9000 * Math.ceil(reach / 9000 + 0.3);
    sky.quality = effort.sky;
    sky.around = order.air;
    const roofs = scenery.sceneFor(drawn.inShelter, effort.isDraft);
    this.#weather.add(roofs);
    sky.show(world, camera, order.moment);
    roofs.removeFromParent();
    // The kit takes the ground as level, but a bolt must end on the land where it strikes.
    const { strike } = order.moment.flash ?? {};
    if (strike?.toGround) {
      const foot = land.surface(strike.position.x, strike.position.z);
      this.#set({ strike: this.#uniforms.strike.value.with(1, foot) });
    }

    const lamps = Array.from({ length: 32 }, (_, i) => valley?.lamps[3 * (i >> 2) + (i & 3)] ?? 0);
    const { flood } = land.world.data;
    const tide = scenery.readWaters(world, order.isStill);
    const snowCover = this.#uniforms.snowCover.value[0];
    this.#takeCover(order);
    this.#set({
      ...order.look,
      tide: flood > 0 ? tide / flood : 0,
      snowDepth: -0.035 * Math.log(Math.max(1 - snowCover, 1e-12)),
      seaLevel: valley?.seaLevel ?? -1e9,
      lampLight: sky.darkness,
      lampCount: valley && sky.darkness > 0 ? valley.lamps.length / 3 : 0,
      firstLamps: lamps.slice(0, 16),
      lastLamps: lamps.slice(16),
    });
  }

  /** Yields wherever the picture may be given up, with true after a pass. */
  *paint(order: Order): Generator<unknown> {
    const { land, pose, size, effort } = order;
    const renderer = this.#renderer;
    const { targets, screens } = this.#passesOf(effort.isDraft);
    const scenery = this.#sceneryOf(land);
    const [width, height] = [size.width, size.height].map((side) => Math.ceil(side * effort.scale));
    if (this.canvas.width !== width || this.canvas.height !== height) {
      renderer.setSize(width, height, false);
    }
    const clearance = pose.position.y - land.surface(pose.position.x, pose.position.z);
    const camera = cameraAt(pose, size.width / size.height, clearance);
    const near = ballAhead(camera, scenery.ground, 85);
    const far = farBall(camera, scenery.ground, clearance);
    yield* scenery.follow(pose.position, effort);
    this.#begin(order, scenery, camera, far);
    yield true;

    const draw = (what: THREE.Object3D, target: THREE.WebGLRenderTarget, side?: number) => {
      target.setSize(side ?? width, side ?? height);
      renderer.setRenderTarget(target);
      renderer.render(what, camera);
    };
    const vector = (name: string) => new THREE.Vector3().fromArray(this.#uniforms[name].value);
    const toKey = vector('keyDirection');
    const maps = [
      ['toNearShadows', targets.nearShadows, drawn.inNearShadows, toKey, near],
      ['toFarShadows', targets.farShadows, drawn.inFarShadows, toKey, far],
    ] as const;
    const toBolt = vector('flashCenter').sub(camera.position).normalize();
    const bolt = ['toBoltShadows', targets.boltShadows, drawn.inNearShadows, toBolt, near] as const;
    const isStruck = this.#uniforms.flash.value[1] > 0;
    for (const [name, target, where, toLight, ball] of isStruck ? [...maps, bolt] : maps) {
      const view = viewAlong(toLight, ball, effort.shadowSide);
      this.#face(view);
      this.#set({ [name]: worldToClip(view) });
      draw(scenery.sceneFor(where, effort.isDraft), target, effort.shadowSide);
      yield true;
    }

    this.#face(camera);
    draw(scenery.sceneFor(drawn.inView, effort.isDraft), targets.bare);
    draw(scenery.waters, targets.waterLevels);
    for (const name of ['weathered', 'lit', 'composed'] as const) {
      yield true;
      draw(screens[name], targets[name]);
    }
    renderer.setRenderTarget(null);
    renderer.render(screens.finished, camera);
    renderer.autoClear = false;
    renderer.render(this.#weather, camera);
    renderer.autoClear = true;
  }
}
