// What the bundler makes of files that are not code.
declare module '*.css';

declare module '*.svg' {
  const text: string;
  export default text;
}

declare module '*.glsl' {
  const text: string;
  export default text;
}

declare module '*.vert' {
  const text: string;
  export default text;
}

declare module '*.frag' {
  const text: string;
  export default text;
}

declare module '*.wasm' {
  const bytes: Uint8Array<ArrayBuffer>;
  export default bytes;
}
