// The heights of the scene around the camera, seen from above, which say where it stays dry.
import * as THREE from 'three';
import { shelter } from './generated/shaders.js';
import type { Uniforms } from './passes.js';

const metres = 96;
const side = 384;
/** The map moves in steps of whole texels, so that its edges do not crawl. */
const step = 4;
const refreshMs = 250;

function givesShelter(object: THREE.Object3D): boolean {
  const { isMesh, material } = object as THREE.Mesh;
  if (object.userData.almanacShelter === false) return false;
  return (
    !material || (isMesh && ![material].flat().some((one) => one.userData.almanac === 'foliage'))
  );
}

export class Shelter {
  /** As the uniform `shelterBox`. */
  box = [0, 0, 0, 0];
  readonly #target = new THREE.WebGLRenderTarget(side, side, {
    minFilter: THREE.NearestFilter,
    magFilter: THREE.NearestFilter,
  });
  // Its top and bottom change places, so that the first row is the northernmost.
  readonly #camera = new THREE.OrthographicCamera(
    -metres / 2,
    metres / 2,
    -metres / 2,
    metres / 2,
    0,
    256,
  );
  readonly #material: THREE.ShaderMaterial;
  #drawnAt = -Infinity;

  constructor(uniforms: Uniforms) {
    uniforms.alm_shelter = { value: this.#target.texture };
    this.#camera.rotation.x = -Math.PI / 2;
    this.#material = new THREE.ShaderMaterial({
      uniforms,
      side: THREE.DoubleSide,
      vertexShader: `#include <common>
        #include <batching_pars_vertex>
        #include <skinning_pars_vertex>
        varying float height;
        void main() {
          #include <batching_vertex>
          #include <skinbase_vertex>
          #include <begin_vertex>
          #include <skinning_vertex>
          #include <project_vertex>
          height = cameraPosition.y + mvPosition.z;
        }`,
      fragmentShader: `${shelter} varying float height;
        void main() { gl_FragColor = vec4(almanacShelterColor(height), 1.0); }`,
    });
  }

  /** Centres the map a little ahead of the eye. */
  follow(eye: THREE.Vector3, forward: THREE.Vector3): void {
    const middle = eye
      .clone()
      .addScaledVector(forward, metres / 3)
      .setY(eye.y);
    const box = [...middle.divideScalar(step).round().multiplyScalar(step), metres];
    if (box.some((part, i) => part !== this.box[i])) this.#drawnAt = -Infinity;
    this.box = box;
  }

  forget(): void {
    this.#drawnAt = -Infinity;
  }

  /** Does nothing if the map has stayed put and is fresh. */
  draw(renderer: THREE.WebGLRenderer, scene: THREE.Scene, camera: THREE.Camera): void {
    if (performance.now() < this.#drawnAt + refreshMs) return;
    this.#drawnAt = performance.now();
    const hidden: THREE.Object3D[] = [];
    scene.traverseVisible((object) => givesShelter(object) || hidden.push(object));
    const { background, overrideMaterial } = scene;
    const { autoClear } = renderer;
    const { autoUpdate } = renderer.shadowMap;
    const clearColor = renderer.getClearColor(new THREE.Color());
    const clearAlpha = renderer.getClearAlpha();

    for (const object of hidden) object.visible = false;
    Object.assign(scene, { background: null, overrideMaterial: this.#material });
    this.#camera.position.set(this.box[0], this.box[1] + 128, this.box[2]);
    this.#camera.layers.mask = camera.layers.mask;
    renderer.autoClear = true;
    renderer.shadowMap.autoUpdate = false;
    renderer.setRenderTarget(this.#target);
    renderer.setClearColor(0, 1);
    renderer.render(scene, this.#camera);

    for (const object of hidden) object.visible = true;
    Object.assign(scene, { background, overrideMaterial });
    renderer.autoClear = autoClear;
    renderer.shadowMap.autoUpdate = autoUpdate;
    renderer.setClearColor(clearColor, clearAlpha);
  }

  dispose(): void {
    this.#target.dispose();
    this.#material.dispose();
  }
}
