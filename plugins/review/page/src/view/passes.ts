// The pictures that a frame is made of, as render/qml/Scene.qml has them, and their uniforms.
import * as THREE from 'three';
import type { Cover } from './cover.js';
import { meshOf, plainGeometry } from './geometry.js';
import { materialOf, type Uniforms } from './shaders.js';

const sharp = { minFilter: THREE.NearestFilter, magFilter: THREE.NearestFilter };
const packed = { ...sharp, type: THREE.FloatType };
const flat = { depthBuffer: false };

function targetOf(options: THREE.RenderTargetOptions): THREE.WebGLRenderTarget {
  return new THREE.WebGLRenderTarget(1, 1, options);
}

/** A draft and a full picture each have their own, so that neither resizes the other's. */
export class Passes {
  readonly targets = {
    nearShadows: targetOf(sharp),
    farShadows: targetOf(sharp),
    boltShadows: targetOf(sharp),
    bare: targetOf(packed),
    waterLevels: targetOf(packed),
    weathered: targetOf({ ...packed, ...flat }),
    lit: targetOf({ ...sharp, ...flat, type: THREE.HalfFloatType }),
    composed: targetOf(flat),
  };
  readonly screens: Record<'weathered' | 'lit' | 'composed' | 'finished', THREE.Mesh>;

  constructor(shared: Uniforms, isDraft: boolean) {
    const uniforms = { ...shared };
    for (const [name, { texture }] of Object.entries(this.targets)) {
      uniforms[name] = { value: texture };
    }
    const screen = (fragment: string, surfaces: THREE.IUniform) => {
      const material = materialOf('screen.vert', fragment, { ...uniforms, surfaces }, isDraft);
      material.depthFunc = THREE.AlwaysDepth;
      const corners = [-1, -1, 0, 1, -1, 0, -1, 1, 0, -1, 1, 0, 1, -1, 0, 1, 1, 0];
      return meshOf(plainGeometry(corners), material);
    };
    this.screens = {
      weathered: screen('page/waters.frag', uniforms.bare),
      lit: screen('light.frag', uniforms.weathered),
      composed: screen('compose.frag', uniforms.weathered),
      finished: screen('page/finish.frag', uniforms.weathered),
    };
  }
}

const zeros = (count: number) => ({ value: new Array<number>(count).fill(0) });

/** The kit's uniforms by the viewport's names, and those that only the viewport's shaders have. */
export function uniformsOver(kit: Uniforms): Uniforms {
  const uniforms: Uniforms = {};
  for (const [name, uniform] of Object.entries(kit)) uniforms[name.replace('alm_', '')] = uniform;
  const namesBySize = {
    1: 'snowDepth tide wheelAngle lampLight lampCount seaLevel',
    3: 'passRight passUp season treeGrowth',
    4: 'cart coverGrid landShape treeKinds undergrowth',
    16: `VIEWPROJECTION_MATRIX toNearShadows toFarShadows toBoltShadows firstLamps lastLamps
      meadowColors stoneColors leafColors`,
  };
  for (const [size, names] of Object.entries(namesBySize)) {
    for (const name of names.split(/\s+/)) {
      uniforms[name] = size === '1' ? { value: 0 } : zeros(Number(size));
    }
  }
  // The page draws no level, and so no panes of glass.
  const nothing = new THREE.DataTexture(new Uint8Array(4));
  nothing.needsUpdate = true;
  for (const name of ['paneLight', 'paneFilter', 'coverTable']) uniforms[name] = { value: nothing };
  return { ...uniforms, clouds: uniforms.cloudPicture };
}

export function coverTexture({ texels, side }: Cover): THREE.DataTexture {
  const halves = Uint16Array.from(texels, (number) =>
    THREE.DataUtils.toHalfFloat(THREE.MathUtils.clamp(number, -6e4, 6e4)),
  );
  return Object.assign(new THREE.DataTexture(halves, side, 3 * side), {
    type: THREE.HalfFloatType,
    minFilter: THREE.LinearFilter,
    magFilter: THREE.LinearFilter,
    needsUpdate: true,
  });
}
