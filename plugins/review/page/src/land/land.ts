// What a world's viewer stands on, for the 3D view and the map alike.
import { computed, signal } from '@preact/signals';
import type { Point, Pose, Vec3 } from '../data.js';
import type { Session } from '../state/session.js';
import type { LiveWorld } from '../state/world.js';
import { type Ground, groundOf, ValleyGround } from './ground.js';
import { degrees, wrapped } from './maths.js';
import { type Body, bodiesOf, isWithin } from './waters.js';

/** The least that the camera keeps over the ground. */
const eyeMetres = 1.5;
/** A camera that is put over a place clears its trees and roofs. */
export const lookoutMetres = 30;

export class Land {
  /** Until it is made, the ground counts as level at height 0. */
  readonly ground = signal<Ground | undefined>(undefined);
  readonly whenMade: Promise<Ground>;
  readonly bodies: Body[];
  /**
   * The valley is only scenery. Where its hills would bury a world's regions, or lift the viewer
   * out of them, that world is read at height 0.
   */
  readonly isReadOnGround = computed(() => {
    if (!(this.ground.value instanceof ValleyGround)) return true;
    const sampler = this.world.sampler.peek();
    const regions = this.world.data.regions.filter(({ enabled }) => enabled);
    const missed = regions.filter(({ name, spot }) => {
      const onGround = { ...spot, y: this.surface(spot.x, spot.z) };
      return sampler.getRegionWeight(name, onGround) < 0.5 * sampler.getRegionWeight(name, spot);
    });
    return missed.length <= regions.length / 4;
  });

  constructor(readonly world: LiveWorld) {
    this.bodies = bodiesOf(world.pack);
    this.whenMade = groundOf(world.terrain);
    this.whenMade.then((ground) => {
      this.ground.value = ground;
    }, console.warn);
  }

  /** Where the map reads the values of a point. */
  placeAt([x, z]: Point): Vec3 {
    return { x, y: this.isReadOnGround.peek() ? this.surface(x, z) : 0, z };
  }

  /** The metres east, west, north or south within which all its ground lies. */
  reachFrom({ x, z }: Vec3): number {
    const { low, high } = this.ground.peek()?.bounds ?? this.world.data.bounds;
    return Math.max(x - low[0], high[0] - x, z - low[1], high[1] - z);
  }

  /** The height of the ground, or of the water at rest that covers it. */
  surface(x: number, z: number): number {
    const ground = this.ground.peek();
    let height = ground?.height(x, z) ?? 0;
    if (ground instanceof ValleyGround) return Math.max(height, ground.lowest);
    for (const { kind, levels, line } of this.bodies) {
      if (levels[0] <= height || kind === 'river' || kind === 'island') continue;
      if (isWithin(line, x, z) === (kind === 'lake')) height = levels[0];
    }
    return height;
  }
}

const lands = new WeakMap<LiveWorld, Land>();

export function landOf(world: LiveWorld): Land {
  if (!lands.has(world)) lands.set(world, new Land(world));
  return lands.get(world)!;
}

/** The highest that any world's ground, or its water at high tide, lies under a point. */
export function floorUnder(session: Session, { x, z }: Vec3): number {
  const floors = session.worlds.map((world) => {
    const land = landOf(world);
    const ocean = world.terrain && land.bodies.find(({ kind }) => kind === 'ocean');
    const surface = land.surface(x, z);
    return ocean && surface >= ocean.levels[0]
      ? Math.max(surface, ocean.levels[0] + world.data.flood)
      : surface;
  });
  return Math.max(...floors);
}

export function aboveGround(session: Session, pose: Pose): Pose {
  const y = Math.max(pose.position.y, floorUnder(session, pose.position) + eyeMetres);
  return { ...pose, position: { ...pose.position, y } };
}

/** Where the editor's camera starts. */
export function homeOf({ main }: Session): Pose {
  const fallback = { position: { x: 0, y: lookoutMetres, z: 0 }, heading: 0, pitch: 0 };
  return main.data.bookmarks[0] ?? landOf(main).ground.value?.overview ?? fallback;
}

/** The camera as it is shown. Whatever calls it follows a change. */
export function cameraOf(session: Session): Pose {
  for (const world of session.worlds) void landOf(world).ground.value;
  const chosen = session.camera.value;
  if (chosen) return aboveGround(session, chosen);
  const place = session.place.value;
  const start = session.review.start.place;
  if (Math.hypot(place.x - start.x, place.z - start.z) < 1) {
    return aboveGround(session, homeOf(session));
  }
  const { low, high } = session.main.data.bounds;
  const toMiddle = Math.atan2((low[0] + high[0]) / 2 - place.x, place.z - (low[1] + high[1]) / 2);
  const y = floorUnder(session, place) + lookoutMetres;
  return { position: { ...place, y }, heading: wrapped(degrees(toMiddle), 360), pitch: 0 };
}
