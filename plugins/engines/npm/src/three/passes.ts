// The pictures that are drawn before the scene: cloud shadows, clouds, their dome, and haze.
import * as THREE from 'three';
import { cloudPass, domePass, hazePass, shadowPass } from './generated/shaders.js';
import type { Effort } from './quality.js';

export type Uniforms = Record<string, THREE.IUniform>;

/** One triangle that covers the picture. */
export function screenTriangle(material: THREE.Material): THREE.Mesh {
  const corners = new THREE.Float32BufferAttribute([-1, -1, 0, 3, -1, 0, -1, 3, 0], 3);
  const mesh = new THREE.Mesh(
    new THREE.BufferGeometry().setAttribute('position', corners),
    material,
  );
  mesh.frustumCulled = false;
  return mesh;
}

class Pass {
  readonly target = new THREE.WebGLRenderTarget(4, 4, {
    type: THREE.HalfFloatType,
    depthBuffer: false,
  });
  readonly #material: THREE.ShaderMaterial;
  readonly #mesh: THREE.Mesh;
  readonly #camera = new THREE.OrthographicCamera();

  constructor(uniforms: Uniforms, result: string, source: string, entry: string) {
    uniforms[result] = { value: this.target.texture };
    this.#material = new THREE.ShaderMaterial({
      uniforms,
      vertexShader: `varying vec2 at;
        void main() { at = 0.5 + 0.5 * position.xy; gl_Position = vec4(position, 1.0); }`,
      fragmentShader: `${source} varying vec2 at;
        void main() { gl_FragColor = ${entry}(at, gl_FragCoord.xy); }`,
      blending: THREE.NoBlending,
      depthTest: false,
    });
    this.#mesh = screenTriangle(this.#material);
  }

  compile(renderer: THREE.WebGLRenderer): Promise<unknown> {
    // A program depends on what it draws into.
    const target = renderer.getRenderTarget();
    renderer.setRenderTarget(this.target);
    const compiled = renderer.extensions.has('KHR_parallel_shader_compile')
      ? renderer.compileAsync(this.#mesh, this.#camera)
      : Promise.resolve(renderer.compile(this.#mesh, this.#camera));
    renderer.setRenderTarget(target);
    return compiled;
  }

  draw(renderer: THREE.WebGLRenderer, width: number, height = width): void {
    this.target.setSize(Math.max(Math.round(width), 4), Math.max(Math.round(height), 4));
    renderer.setRenderTarget(this.target);
    renderer.render(this.#mesh, this.#camera);
  }

  dispose(): void {
    for (const part of [this.target, this.#material, this.#mesh.geometry]) part.dispose();
  }
}

export class Passes {
  readonly #all: Record<'shadows' | 'clouds' | 'dome' | 'haze', Pass>;

  constructor(uniforms: Uniforms) {
    this.#all = {
      shadows: new Pass(uniforms, 'alm_cloudShadows', shadowPass, 'almanacShadowPass'),
      clouds: new Pass(uniforms, 'alm_cloudPicture', cloudPass, 'almanacCloudPass'),
      dome: new Pass(uniforms, 'alm_dome', domePass, 'almanacDomePass'),
      haze: new Pass(uniforms, 'alm_hazeVolume', hazePass, 'almanacHazePass'),
    };
  }

  async compile(renderer: THREE.WebGLRenderer): Promise<void> {
    await Promise.all(Object.values(this.#all).map((pass) => pass.compile(renderer)));
  }

  draw(renderer: THREE.WebGLRenderer, effort: Effort, pixels: THREE.Vector2): void {
    const { shadows, clouds, dome, haze } = this.#all;
    shadows.draw(renderer, 2 * effort.hazeSide);
    clouds.draw(renderer, pixels.x * effort.cloudScale, pixels.y * effort.cloudScale);
    dome.draw(renderer, effort.domeSide);
    haze.draw(renderer, 4 * effort.hazeSide);
  }

  dispose(): void {
    for (const pass of Object.values(this.#all)) pass.dispose();
  }
}
