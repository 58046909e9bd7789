import * as THREE from 'three';
import type { Picture } from '../land/stage_module.js';

/** As Vertex in render/stage/mesh.h. The kit's map of shelter knows the first as `position`. */
export const vertexFloats = 14;
const layout = {
  position: [3, 0],
  VERTEX: [3, 0],
  NORMAL: [3, 3],
  UV0: [2, 6],
  UV1: [2, 8],
  COLOR: [4, 10],
};

export function geometryOf(vertices: Float32Array, indices: Uint32Array): THREE.BufferGeometry {
  const buffer = new THREE.InterleavedBuffer(vertices, vertexFloats);
  const geometry = new THREE.BufferGeometry().setIndex(new THREE.BufferAttribute(indices, 1));
  for (const [name, [size, offset]] of Object.entries(layout)) {
    geometry.setAttribute(name, new THREE.InterleavedBufferAttribute(buffer, size, offset));
  }
  return geometry;
}

/** Of bare corners, three numbers to each. */
export function plainGeometry(corners: number[]): THREE.BufferGeometry {
  const attribute = new THREE.Float32BufferAttribute(corners, 3);
  return new THREE.BufferGeometry()
    .setAttribute('position', attribute)
    .setAttribute('VERTEX', attribute);
}

/** Shaders place its vertices, so three.js cannot know when it is out of view. */
export function meshOf(geometry: THREE.BufferGeometry, material?: THREE.Material): THREE.Mesh {
  return Object.assign(new THREE.Mesh(geometry, material), { frustumCulled: false });
}

export function textureOf({ pixels, width, height }: Picture): THREE.DataTexture {
  return Object.assign(new THREE.DataTexture(pixels, width, height), {
    minFilter: THREE.LinearMipmapLinearFilter,
    magFilter: THREE.LinearFilter,
    generateMipmaps: true,
    needsUpdate: true,
  });
}
