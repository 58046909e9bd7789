// The camera, and the views along the light from which shadows are mapped.
import * as THREE from 'three';
import type { Pose, Vec3 } from '../data.js';
import { type Ground, OwnGround } from '../land/ground.js';
import { radians } from '../land/maths.js';

/** As in the editor, the diagonal keeps its angle, so wide and tall panes both show the scene. */
export const diagonalTangent = 0.9;

export function cameraAt(pose: Pose, aspect: number, clearance: number): THREE.PerspectiveCamera {
  const fov = (360 / Math.PI) * Math.atan(diagonalTangent / Math.hypot(aspect, 1));
  // From on high, a nearer plane would leave far ridges too few steps of depth.
  const camera = new THREE.PerspectiveCamera(fov, aspect, Math.max(0.4, clearance / 200), 250_000);
  camera.position.copy(pose.position);
  camera.rotation.set(radians(pose.pitch), -radians(pose.heading), 0, 'YXZ');
  camera.updateMatrixWorld();
  return camera;
}

export interface Ball {
  center: THREE.Vector3;
  radius: number;
}

/** Around the ground that the camera attends to, some way ahead. */
export function ballAhead(camera: THREE.Camera, ground: Ground, radius: number): Ball {
  const center = camera.getWorldDirection(new THREE.Vector3()).multiplyScalar(0.7 * radius);
  const { x, z } = center.add(camera.position);
  center.y = Math.max(ground.height(x, z), ground.lowest, camera.position.y - 40);
  return { center, radius };
}

/** The part of the land that is given shadows: all of a terrain from afar, and less from near. */
export function farBall(camera: THREE.Camera, ground: Ground, clearance: number): Ball {
  if (!(ground instanceof OwnGround)) return ballAhead(camera, ground, 2600);
  const { bounds, lowest, highest } = ground;
  const low = new THREE.Vector3(bounds.low[0], lowest, bounds.low[1]);
  const high = new THREE.Vector3(bounds.high[0], highest, bounds.high[1]);
  const middle = low.clone().lerp(high, 0.5);
  const whole = Math.max(middle.distanceTo(high), 100);
  const wanted = 4000 + 5 * clearance + Math.max(middle.distanceTo(camera.position) - whole, 0);
  // In steps, so that the shadows' texels keep still as the camera climbs.
  const radius = Math.min(2 ** (Math.round(2 * Math.log2(wanted)) / 2), whole);
  const offset = ballAhead(camera, ground, radius).center.sub(middle).setY(0);
  return { center: middle.add(offset.clampLength(0, whole - radius)), radius };
}

/** It moves in whole texels, so that edges keep still as the camera travels. */
export function viewAlong(toLight: Vec3, { center, radius }: Ball, texels: number): THREE.Camera {
  const depth = 3 * radius + 400;
  const view = new THREE.OrthographicCamera(-radius, radius, radius, -radius, -depth, depth);
  view.lookAt(-toLight.x, -toLight.y, -toLight.z);
  const texel = (2 * radius) / texels;
  view.position.copy(center).applyQuaternion(view.quaternion.clone().invert());
  view.position.divideScalar(texel).round().multiplyScalar(texel).applyQuaternion(view.quaternion);
  view.updateMatrixWorld();
  return view;
}

export function worldToClip({ projectionMatrix, matrixWorldInverse }: THREE.Camera): number[] {
  return projectionMatrix.clone().multiply(matrixWorldInverse).elements;
}
