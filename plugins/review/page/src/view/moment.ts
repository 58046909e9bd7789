// What a picture needs of the climate besides what the look kit reads. None of it has a memory.
import type { Coordinator } from 'almanac-runtime';
import type { Moment } from 'almanac-runtime/three';
import type { Vec3, World } from '../data.js';
import { degrees, mix, ramp, wrapped } from '../land/maths.js';
import type { Stagehand } from '../land/stage_module.js';

/** As in render/moment/read_flash.cpp, whose limit of three flashes a second starts each epoch. */
const epochSeconds = 60;
const flashSeconds = 1.2;
const seamSeconds = 1 + flashSeconds;
const leaderSeconds = 0.18;

/** `pace` is the game seconds to a real one. */
export function flashAt(
  sampler: Coordinator,
  hand: Stagehand,
  eye: Vec3,
  time: number,
  pace: number,
): Moment['flash'] {
  const epochMs = Math.max(Math.round(epochSeconds * pace * 1000), 1);
  const epoch = time - wrapped(time, epochMs);
  let brightest: Moment['flash'];
  hand.forget_strikes();
  for (const strike of sampler.getStrikes(eye, epoch, time + 1)) {
    const { shapeSeed, toGround, strength } = strike;
    const at = (strike.time - epoch) / 1000 / pace;
    const age = (time - strike.time) / 1000 / pace;
    const brightness = hand.light_strike(shapeSeed, Number(toGround), strength, at, age);
    if (brightness < 0 || strength === 0 || at > epochSeconds - seamSeconds) continue;
    const isSeen = brightness > 0.004 || (toGround && age < leaderSeconds);
    if (isSeen && brightness >= (brightest?.brightness ?? 0)) {
      brightest = { strike, brightness, age };
    }
  }
  return brightest;
}

/**
 * The share of leaves on the trees, how far they have turned, and how fresh they are. They follow
 * the sun's declination, as in render/moment/read_moment.cpp.
 */
export function seasonAt(sampler: Coordinator, position: Vec3, now: number, inAQuarter: number) {
  const place = sampler.getPlace(position);
  const { pole } = sampler.getStars(now, place);
  const [first, second] = [now, inAQuarter].map((time) => {
    const { x, y, z } = sampler.sample({ time, position, ground: false }).sunDirection;
    return degrees(Math.asin(x * pole.x + y * pole.y + z * pole.z)) * (place.latitude < 0 ? -1 : 1);
  });
  const sinceSpring = wrapped(degrees(Math.atan2(first, second)), 360);
  const seasonal = ramp(20, 35, Math.abs(place.latitude)) * ramp(2, 10, Math.hypot(first, second));
  const past = (from: number, to: number) => ramp(from, to, sinceSpring);
  return [
    1 - seasonal * (1 - past(5, 40) + past(218, 250)),
    seasonal * (1 - past(0, 15) + past(172, 218)),
    seasonal * (past(0, 15) - past(50, 100)),
  ];
}

/** The uniforms of render/shaders/lib/biome.glsl. */
export function landLook({ biome }: World, season: number[]): Record<string, number[]> {
  const { palette: colors } = biome;
  const columns = (...all: number[][]) => all.flatMap((color) => [...color, 0]);
  return {
    season: season.map((share, i) => mix(share, i === 0 ? 1 : 0, biome.evergreen)),
    meadowColors: columns(colors.lush, colors.dry, colors.upland, colors.woods),
    stoneColors: columns(colors.darkRock, colors.paleRock, colors.soil, colors.lane),
    leafColors: columns(colors.darkLeaf, colors.paleLeaf, colors.darkNeedle, colors.paleNeedle),
    landShape: [biome.bare, biome.dunes, biome.rockiness, biome.iceLineMetres],
    treeGrowth: [biome.trees, biome.thicket, biome.treeSize],
    treeKinds: [biome.conifers, biome.broadleaves, biome.palms, biome.parasols],
    undergrowth: [biome.scrub, biome.cacti, biome.bushes, biome.grass],
  };
}

export function cartAt(hand: Stagehand, seconds: number): { cart: number[]; wheelAngle: number } {
  const pose = hand.cart_pose(seconds);
  const [x, y, z, yaw, wheelAngle] = new Float32Array(hand.memory.buffer, pose, 5);
  return { cart: [x, y, z, (yaw * Math.PI) / 180], wheelAngle };
}
