// The editor's own shaders, in WebGL's dialect, over the look kit's sky, clouds, haze and shelter.
import * as THREE from 'three';
import { sources } from './shader_sources.js';

export type Uniforms = Record<string, THREE.IUniform>;

/** Where the kit's pictures are laid out otherwise than the viewport's, or the page adds a part. */
const edits: Record<string, [string, string][]> = {
  'host/pass.glsl': [['const bool isDraft = false;', '']],
  'compose.frag': [
    ['#include "lib/lamps.glsl"\n', '#include "page/kit_layout.glsl"\n$&'],
    ['cloudsAt(screen)', 'cloudsAt(screen / cloudMargin)'],
    ['hazeUpTo(haze, screen,', 'hazeUpTo(hazeVolume, hazePoint(ray),'],
    ['hazeUpTo(haze, hit.xy,', 'hazeUpTo(hazeVolume, hazePoint(way),'],
  ],
  'weathering.frag': [['void MAIN()', 'void weather(float seaHeight)']],
  'smooth.frag': [['void MAIN()', 'void smoothEdges()']],
};

function joined(name: string, seen: Set<string>): string {
  if (seen.has(name)) return '';
  seen.add(name);
  let text = sources[name];
  if (text === undefined) throw new Error(`The page lacks the shader ${name}.`);
  for (const [before, after] of edits[name] ?? []) {
    if (!text.includes(before)) throw new Error(`${name} no longer has "${before}".`);
    text = text.replace(before, after);
  }
  return text.replace(/#include "(.*)"/g, (_, file) => joined(file, seen)).replace(/\/\/.*/g, '');
}

function typeOf(name: string, value: unknown): string {
  if (value instanceof THREE.Data3DTexture) return 'sampler3D';
  if (value instanceof THREE.Texture) return 'sampler2D';
  if (typeof value === 'number') return name.endsWith('Count') ? 'int' : 'float';
  const { length } = value as ArrayLike<number>;
  return length === 16 ? 'mat4' : `vec${length}`;
}

const heads = {
  vertex: `#define VARYING out
    #define POSITION gl_Position
    in vec3 VERTEX; in vec3 NORMAL; in vec2 UV0; in vec2 UV1; in vec4 COLOR;`,
  fragment: `#define VARYING in
    out vec4 FRAGCOLOR;`,
};

function stage(kind: keyof typeof heads, name: string, uniforms: Uniforms, isDraft: boolean) {
  const body = joined(name, new Set());
  const words = new Set(body.match(/\w+/g));
  const declarations = Object.entries(uniforms)
    .filter(([word]) => words.has(word))
    .map(([word, { value }]) => `uniform ${typeOf(word, value)} ${word};`);
  return `precision highp float; precision highp int;
    precision highp sampler2D; precision highp sampler3D;
    #define MAIN main
    ${heads[kind]}
    const bool isDraft = ${isDraft};
    const float NDC_Y_UP = 1.0;
    ${declarations.join('\n')}
    ${body}`;
}

/** Each uniform that the two shaders name is declared from its present value. */
export function materialOf(
  vertex: string,
  fragment: string,
  uniforms: Uniforms,
  isDraft = false,
): THREE.RawShaderMaterial {
  return new THREE.RawShaderMaterial({
    glslVersion: THREE.GLSL3,
    vertexShader: stage('vertex', vertex, uniforms, isDraft),
    fragmentShader: stage('fragment', fragment, uniforms, isDraft),
    uniforms,
    side: THREE.DoubleSide,
    blending: THREE.NoBlending,
  });
}
