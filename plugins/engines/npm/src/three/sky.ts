import * as THREE from 'three';
import type { Climate, Coordinator, Pack, Strike, Vec3 } from '../index.js';
import { AirTables, type Air } from './around.js';
import {
  Setting,
  frameFor,
  leaderSeconds,
  uniformsOf,
  valuesFrom,
  type Frame,
} from './generated/light.js';
import { Weathering, installToneCurve, type SurfaceKind } from './materials.js';
import type { Vector } from './maths.js';
import { Passes, type Uniforms } from './passes.js';
import { efforts, type Quality } from './quality.js';
import { Shelter } from './shelter.js';
import { makeBolt, makeFalling, makeSky, type Bolt, type Falling } from './sights.js';
import { makeBolts, makeTextures } from './tables.js';

export interface SkyOptions {
  /** "medium" by default. */
  quality: Quality;
  /** Metres by which the clouds are raised. */
  cloudLift: number;
  /** How far around the camera the clouds cast shadows, in metres. 9,000 by default. */
  cloudShadowDistance: number;
  /** How far ahead of the camera the sun casts shadows, in metres. 0 turns them off. */
  shadowDistance: number;
  /** Whether every lit material in the scene gets the weather. Otherwise call `weather()`. */
  weatherAll: boolean;
  /** Whether the renderer takes the viewport's tone curve. */
  toneMapping: boolean;
  /** Whether the sky is drawn behind the scene. Turn it off to draw that from `uniforms`. */
  backdrop: boolean;
}

/** What `show()` takes in place of the world's clocks and its observer. */
export interface Moment {
  /** In game milliseconds. */
  time: number;
  /** The real clock, which moves drops and ripples. */
  seconds: number;
  /** A strike that is alight: its brightness from 0 to 1, and the real seconds since it fell. */
  flash?: { strike: Strike; brightness: number; age: number };
}

const partsOf = ({ x, y, z }: Vec3): Vector => [x, y, z];
const snowLevels = [200, 400, 600, 1200];
const lying = ['wetness', 'puddles', 'runoff', 'dust_cover', 'snow_depth', 'frost'];

/**
 * Draws a world's sky, light, fog and weather in a scene that is in metres, with y upward. Its own
 * height is that of the ground, where fog lies and lightning strikes.
 */
export class AlmanacSky extends THREE.Group {
  /** May be changed at any time. */
  quality: Quality;
  cloudLift: number;
  cloudShadowDistance: number;
  shadowDistance: number;
  weatherAll: boolean;
  /** From `readAir()`. Without it, the air is everywhere as at the camera. */
  around: Air | undefined;
  /** The sun, and after dusk the moon. */
  readonly keyLight = new THREE.DirectionalLight();
  /** For a material that includes `weatherShader`. */
  readonly uniforms: Uniforms = { almAbove: { value: [0, 0, 0] } };
  /** From 0 by day to 1 when it is dark enough to light lamps. */
  darkness = 0;

  readonly #renderer: THREE.WebGLRenderer;
  readonly #scene: THREE.Scene;
  readonly #skylight = new THREE.HemisphereLight(0, 0, Math.PI);
  readonly #boltLight = new THREE.DirectionalLight();
  readonly #fog = new THREE.FogExp2(0);
  readonly #textures = makeTextures();
  readonly #boltShapes = makeBolts();
  readonly #setting = new Setting();
  readonly #passes = new Passes(this.uniforms);
  readonly #air = new AirTables(this.uniforms);
  readonly #shelter = new Shelter(this.uniforms);
  readonly #weathering = new Weathering(this.uniforms);
  readonly #backdrop: THREE.Mesh;
  readonly #falling: Falling;
  readonly #bolt: Bolt;
  readonly #restore: () => void;
  #pack?: Pack;
  #struckAt = -Infinity;

  /** Adds itself to the scene. */
  constructor(
    renderer: THREE.WebGLRenderer,
    scene: THREE.Scene,
    options: Partial<SkyOptions> = {},
  ) {
    super();
    this.#renderer = renderer;
    this.#scene = scene;
    this.quality = options.quality ?? 'medium';
    this.cloudLift = options.cloudLift ?? 0;
    this.cloudShadowDistance = options.cloudShadowDistance ?? this.#setting.cloudShadowReach;
    this.shadowDistance = options.shadowDistance ?? 200;
    this.weatherAll = options.weatherAll ?? true;
    const first = uniformsOf(frameFor(valuesFrom({}), this.#setting));
    for (const [name, value] of Object.entries({ ...first, ...this.#textures })) {
      this.uniforms[name] = { value };
    }
    this.#backdrop = makeSky(this.uniforms);
    this.#backdrop.visible = options.backdrop ?? true;
    this.#falling = makeFalling(this.uniforms);
    this.#bolt = makeBolt(this.uniforms, this.#boltShapes[0]);
    this.name = 'AlmanacSky';
    this.userData.almanacShelter = false;
    this.add(this.#backdrop, this.#falling, this.#bolt, this.#skylight);
    for (const light of [this.keyLight, this.#boltLight]) this.add(light, light.target);
    // A hemisphere light points from the origin to its place, wherever the ground is.
    this.#skylight.position.y = 1e7;

    const { fog } = scene;
    const { toneMapping, toneMappingExposure } = renderer;
    const { enabled } = renderer.shadowMap;
    this.#restore = () => {
      scene.fog = fog;
      Object.assign(renderer, { toneMapping, toneMappingExposure }).shadowMap.enabled = enabled;
    };
    scene.add(this).fog = this.#fog;
    renderer.shadowMap.enabled ||= this.shadowDistance > 0;
    if (options.toneMapping ?? true) {
      installToneCurve();
      renderer.toneMapping = THREE.CustomToneMapping;
    }
  }

  /** Gives a standard, physical, Lambert or Phong material the weather. */
  weather(material: THREE.Material, kind: SurfaceKind = 'solid'): void {
    this.#weathering.add(material, kind);
  }

  /** Prepares the clouds' and the haze's shaders, which would otherwise hold up the first frame. */
  compile(): Promise<void> {
    return this.#passes.compile(this.#renderer);
  }

  /** Call it after each advance of the world, and before the scene is rendered. */
  update(world: Coordinator, camera: THREE.PerspectiveCamera): void {
    Object.assign(this.#setting, { seconds: world.realNs / 1e9, flash: world.flash });
    this.#readCamera(camera);
    this.#readPlace(world, world.time);
    this.#readStrikes(world);
    this.#draw(world.getOutdoors(), camera);
  }

  /**
   * In place of `update()`, draws any moment at the camera. The picture does not depend on what was
   * drawn before, nor on the world's clocks or observers, so it suits scrubbing and replays.
   */
  show(world: Coordinator, camera: THREE.PerspectiveCamera, moment: Moment): void {
    const { time, seconds, flash } = moment;
    const setting = this.#setting;
    Object.assign(setting, { seconds, flash: flash?.brightness ?? 0, isGroundStrike: false });
    this.#pack = undefined;
    this.#shelter.forget();
    this.#readCamera(camera);
    this.#readPlace(world, time);
    if (flash) {
      this.#takeStrike(flash.strike);
      setting.strikeAge = flash.age;
    }
    const [x, y, z] = setting.eye;
    const climate = world.sample({ time, position: { x, y, z }, ground: false });
    const { values } = world.sample({ time, position: { x, y: setting.groundHeight, z } });
    for (const name of lying) climate.values[name] = values[name];
    this.#draw(climate, camera, true);
  }

  #draw(climate: Climate, camera: THREE.PerspectiveCamera, needsShelter = false): void {
    const effort = efforts[this.quality];
    if (!effort)
      throw new RangeError(`There is no quality "${this.quality}". Choose low, medium or high.`);
    const renderer = this.#renderer;
    const pixels = renderer.getDrawingBufferSize(new THREE.Vector2());
    const { values, sunDirection, moonDirection, windVelocity } = climate;
    Object.assign(this.#setting, {
      sun: partsOf(sunDirection),
      moon: partsOf(moonDirection),
      wind: partsOf(windVelocity),
      cloudLift: this.cloudLift,
      cloudShadowReach: this.cloudShadowDistance,
      cloudStride: effort.cloudStride,
      pixelRows: pixels.y,
    } satisfies Partial<Setting>);

    const frame = frameFor(valuesFrom(values), this.#setting);
    for (const [name, value] of Object.entries(uniformsOf(frame)))
      this.uniforms[name].value = value;
    this.#light(frame, effort.shadowSide);
    const { falling, ground, snowCover, frostCover, flash } = frame.uniforms;
    const thickness = falling.reduce((sum, part) => sum + part);
    this.#falling.geometry.instanceCount = Math.round(effort.motes * Math.min(thickness, 1));
    this.#falling.visible = thickness > 0;
    const { isGroundStrike, strikeAge } = this.#setting;
    this.#bolt.visible = isGroundStrike && (strikeAge < leaderSeconds || flash[1] > 0);
    if (this.weatherAll) this.#weathering.addAllIn(this.#scene);

    const target = renderer.getRenderTarget();
    const isInXr = renderer.xr.enabled;
    renderer.xr.enabled = false;
    if (needsShelter || Math.max(thickness, frostCover, snowCover[0], ...ground) > 0) {
      this.#shelter.draw(renderer, this.#scene, camera);
    }
    this.#air.take(this.around);
    this.#passes.draw(renderer, effort, pixels);
    renderer.xr.enabled = isInXr;
    renderer.setRenderTarget(target);
  }

  #readCamera(camera: THREE.PerspectiveCamera): void {
    camera.updateWorldMatrix(true, false);
    const eye = new THREE.Vector3().setFromMatrixPosition(camera.matrixWorld);
    const axis = (column: number, length: number) =>
      new THREE.Vector3()
        .setFromMatrixColumn(camera.matrixWorld, column)
        .normalize()
        .multiplyScalar(length);
    const { elements } = camera.projectionMatrix;
    this.#shelter.follow(eye, axis(2, -1));
    Object.assign(this.#setting, {
      eye: partsOf(eye),
      forward: partsOf(axis(2, -1)),
      right: partsOf(axis(0, (1 + Math.abs(elements[8])) / elements[0])),
      upward: partsOf(axis(1, (1 + Math.abs(elements[9])) / elements[5])),
      shelterBox: this.#shelter.box,
    } satisfies Partial<Setting>);
  }

  #readPlace(world: Coordinator, time: number): void {
    const setting = this.#setting;
    setting.groundHeight = this.getWorldPosition(new THREE.Vector3()).y;
    setting.drift = partsOf(world.getWindDrift(time));
    const [x, , z] = setting.eye;
    const positions = snowLevels.map((metres) => ({ x, y: setting.groundHeight + metres, z }));
    setting.snowAbove = [...world.sampleBatch({ positions, values: ['snow_depth'], time })];
    const { pole, angle } = world.getStars(time, world.getPlace(positions[0]));
    setting.starPole = partsOf(pole);
    setting.starDegrees = angle;
    if (this.#pack !== world.pack) {
      this.#pack = world.pack;
      const { moonCount, elevationMetres } = world.pack.getPackInfo();
      setting.siteElevation = elevationMetres;
      if (moonCount > 0) setting.moonDegrees = world.getMoon(time, 0).diameter;
    }
  }

  #readStrikes(world: Coordinator): void {
    const setting = this.#setting;
    const lit = world.events.filter((event) => event.kind === 'strike' && event.flashes > 0);
    const strike: Strike | undefined = lit.at(-1)?.strike;
    // A bolt that still glows keeps its place against a flash in the clouds.
    const isGlowing = setting.isGroundStrike && setting.seconds - this.#struckAt < 0.9;
    if (strike && (strike.toGround || !isGlowing)) {
      this.#struckAt =
        setting.seconds - Math.abs((world.time - strike.time) / (world.rate || 1)) / 1000;
      this.#takeStrike(strike);
    }
    setting.strikeAge = Math.min(Math.abs(setting.seconds - this.#struckAt), 1000);
  }

  #takeStrike({ position, toGround, shapeSeed }: Strike): void {
    this.#setting.strike = partsOf(position);
    this.#setting.isGroundStrike = toGround;
    this.#bolt.geometry = this.#boltShapes[shapeSeed % this.#boltShapes.length];
    this.#bolt.material.uniforms.turn.value = (shapeSeed >>> 8) % 628;
  }

  #light({ light, uniforms }: Frame, shadowSide: number): void {
    const vector = (parts: Vector) => new THREE.Vector3().fromArray(parts);
    this.darkness = light.lampLight;
    this.#renderer.toneMappingExposure = light.exposureGain;
    this.uniforms.almAbove.value = uniforms.plainAbove;
    this.#skylight.color.fromArray(uniforms.plainAbove);
    this.#skylight.groundColor.fromArray(uniforms.plainBelow);
    this.#boltLight.color.fromArray(uniforms.boltLight);
    this.#boltLight.position.copy(vector(uniforms.flashCenter).sub(vector(uniforms.eye)));
    this.keyLight.color.fromArray(uniforms.plainKey);
    // three.js lays its fog on after the tone curve. This is near that curve, and the squared fog
    // is as thick as the true one where half of the light is lost.
    const shown = uniforms.plainFog.map((part) => 2.19 * (part * light.exposureGain) ** 1.68);
    this.#fog.color.fromArray(shown.map((part) => (part / (1 + part)) ** (1 / 1.4)));
    this.#fog.density = 1.2 * uniforms.plainFogDensity;

    const half = this.shadowDistance * 0.6;
    const { shadow, target } = this.keyLight;
    this.keyLight.castShadow = half > 0;
    if (shadow.mapSize.x !== shadowSide) {
      shadow.mapSize.setScalar(shadowSide);
      shadow.map?.setSize(shadowSide, shadowSide);
    }
    Object.assign(shadow.camera, {
      left: -half,
      right: half,
      top: half,
      bottom: -half,
      far: 8 * half + 1,
    });
    shadow.camera.updateProjectionMatrix();
    const texel = Math.max((2 * half) / shadowSide, 1e-3);
    shadow.normalBias = 2 * texel;
    // The map moves by whole texels, so that shadows do not shimmer as the camera does.
    const toKey = vector(light.keyDirection);
    const turn = new THREE.Matrix4().lookAt(toKey, new THREE.Vector3(), this.up);
    const ahead = vector(uniforms.eye).addScaledVector(
      vector(uniforms.viewForward).setY(0),
      0.7 * half,
    );
    ahead.applyMatrix4(turn.clone().transpose()).divideScalar(texel).round().multiplyScalar(texel);
    target.position.copy(this.worldToLocal(ahead.applyMatrix4(turn)));
    this.keyLight.position.copy(target.position).addScaledVector(toKey, 5 * half + 1);
  }

  /** Leaves the scene, and gives the renderer and the materials back as they were. */
  dispose(): void {
    this.removeFromParent();
    this.#restore();
    const meshes = [this.#backdrop, this.#falling, this.#bolt];
    const owned = [
      ...[this.#passes, this.#shelter, this.#weathering, this.keyLight, ...this.#boltShapes],
      ...[this.#air, ...Object.values(this.#textures)],
      ...meshes.flatMap(({ geometry, material }) => [geometry, material as THREE.Material]),
    ];
    for (const part of owned) part.dispose();
  }
}
