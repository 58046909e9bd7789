// Draws a climate. Almanac's default axes are three.js's: +Y up, -Z north and +X east.
import * as THREE from 'three';

const { clamp, seededRandom } = THREE.MathUtils;
const color = (hex) => new THREE.Color(hex);
const heightAt = (x, z) =>
  (Math.sin(x / 47 + 1) * Math.cos(z / 61) * 9 + Math.sin(x / 130 + z / 95) * 22 + 8) *
  Math.min(Math.hypot(x, z) / 300, 1.4);

const skyShader = {
  vertexShader: `varying vec3 way;
    void main() { way = position; gl_Position = projectionMatrix * modelViewMatrix * vec4(position, 1); }`,
  fragmentShader: `varying vec3 way;
    uniform vec3 zenith, haze, cloud, sunLight, sun, drift;
    uniform float cover;
    // Tiles on 64 cells, which divides the period of the wind's drift.
    float corner(vec2 p) { return fract(sin(dot(mod(p, 64.), vec2(12.99, 78.23))) * 43758.5); }
    float noise(vec2 p) {
      vec2 i = floor(p), f = smoothstep(0., 1., fract(p)), d = vec2(0, 1);
      return mix(mix(corner(i), corner(i + d.yx), f.x), mix(corner(i + d), corner(i + 1.), f.x), f.y);
    }
    void main() {
      vec3 w = normalize(way);
      float up = max(w.y, 0.), toward = max(dot(w, sun), 0.);
      vec3 sky = mix(haze, zenith, 1. - exp(-5. * up));
      sky += sunLight * (0.35 * pow(toward, 40.) + 6. * smoothstep(0.9995, 0.9997, toward));
      vec2 p = (w.xz / (up + 0.08) * 900. - drift.xz) / 1024.;
      float puffs = 0.55 * noise(p) + 0.3 * noise(p * 2.) + 0.15 * noise(p * 5.);
      float thick = smoothstep(0., 0.25, puffs - 0.8 + 0.8 * cover) * smoothstep(0., 0.12, up);
      gl_FragColor = vec4(mix(sky, cloud * (1.25 - 0.6 * puffs), thick), 1);
      #include <colorspace_fragment>
    }`,
};

function makeGround() {
  const geometry = new THREE.PlaneGeometry(1400, 1400, 70, 70).rotateX(-Math.PI / 2);
  const points = geometry.attributes.position;
  for (let i = 0; i < points.count; ++i) points.setY(i, heightAt(points.getX(i), points.getZ(i)));
  return new THREE.Mesh(geometry, new THREE.MeshLambertMaterial({ flatShading: true }));
}

function makeTrees() {
  const geometry = new THREE.ConeGeometry(2.6, 11, 6).translate(0, 5, 0);
  const material = new THREE.MeshLambertMaterial({ color: '#2c5a3c', flatShading: true });
  const trees = new THREE.InstancedMesh(geometry, material, 900);
  for (let i = 0; i < trees.count; ++i) {
    const [x, z, size] = [-45 - 520 * seededRandom(), 800 * seededRandom() - 400, 0.6 + seededRandom()];
    trees.setMatrixAt(i, new THREE.Matrix4().makeScale(size, size, size).setPosition(x, heightAt(x, z), z));
  }
  return trees;
}

const dropCount = 4000;

export class Scenery {
  camera = new THREE.PerspectiveCamera(55, 1, 0.5, 4000);
  #scene = new THREE.Scene();
  #ground = makeGround();
  #sun = new THREE.DirectionalLight();
  #skylight = new THREE.HemisphereLight();
  #seeds = Float32Array.from({ length: dropCount * 3 }, () => seededRandom() * 40);
  #drops = new THREE.LineSegments(undefined, new THREE.LineBasicMaterial({ transparent: true, opacity: 0.4 }));
  #sky = { cover: { value: 0 } };
  #renderer;

  constructor(canvas) {
    this.#renderer = new THREE.WebGLRenderer({ canvas, antialias: true });
    for (const name of ['zenith', 'haze', 'cloud', 'sunLight', 'sun', 'drift']) this.#sky[name] = {};
    const material = new THREE.ShaderMaterial({ ...skyShader, uniforms: this.#sky, side: THREE.BackSide });
    const dome = new THREE.Mesh(new THREE.SphereGeometry(3000), material);
    this.#drops.geometry.setAttribute('position', new THREE.Float32BufferAttribute(dropCount * 6, 3));
    this.#drops.frustumCulled = false;
    this.#scene.add(dome, this.#ground, makeTrees(), this.#sun, this.#skylight, this.#drops);
    this.#scene.fog = new THREE.FogExp2();
    this.camera.position.set(0, 14, 0);
    this.camera.lookAt(-100, 26, 20);
    (onresize = () => {
      this.#renderer.setSize(innerWidth, innerHeight);
      this.camera.aspect = innerWidth / innerHeight;
      this.camera.updateProjectionMatrix();
    })();
  }

  draw({ values, sunDirection, windVelocity }, drift, flash, seconds) {
    const linear = (name) => new THREE.Color(...['r', 'g', 'b'].map((part) => values[`${name}.${part}`]));
    const day = clamp((values.sun_elevation + 10) / 20, 0, 1) ** 2 + flash;
    const lit = (tint) => tint.multiplyScalar(day).add(color('#0d1220'));
    const gloom = values.cloud_cover ** 3;
    const glow = clamp(1 - Math.abs(values.sun_elevation) / 11, 0, 1) * (1 - gloom);
    const murk = 1 - Math.exp(-values.fog / 3);
    const haze = lit(color('#c3d9ec').lerp(color('#a3abb3'), gloom)).lerp(color('#f59a5c'), glow * 0.8);
    haze.lerp(lit(linear('fog_color')), murk);

    const sky = this.#sky;
    sky.haze.value = haze;
    sky.zenith.value = lit(color('#3d7ad6')).lerp(haze, Math.max(murk, gloom));
    sky.cloud.value = lit(color('#ffffff').lerp(color('#747b85'), gloom)).lerp(haze, Math.max(murk, 0.3));
    sky.sunLight.value = linear('sunlight_color').multiplyScalar(Math.min(day * 3, 1) * (1 - gloom) * (1 - murk));
    sky.sun.value = this.#sun.position.copy(sunDirection);
    sky.drift.value = drift;
    sky.cover.value = values.cloud_cover;
    this.#sun.color = sky.sunLight.value;
    this.#sun.intensity = clamp(values.sun_elevation / 3, 0, 2.2);
    this.#skylight.color.copy(haze).lerp(sky.zenith.value, 0.4).multiplyScalar(2.4).addScalar(0.1);
    this.#scene.fog.color = haze;
    this.#scene.fog.density = Math.max(2 / Math.max(values.visibility, 1), 0.0013);
    this.#ground.material.color.set('#6f8f4a').lerp(color('#486a38'), values.wetness);
    this.#ground.material.color.lerp(color('#f2f5fa'), Math.min(values.snow_depth / 0.05, 1));
    this.#drops.material.color.setScalar(0.15 + 0.7 * day);
    this.#fall(values, windVelocity, seconds);
    this.#renderer.render(this.#scene, this.camera);
  }

  /** In a box around the camera, where the wind slants each drop's path. */
  #fall({ rain, snow }, wind, seconds) {
    const count = Math.min(Math.round(1000 * Math.sqrt(rain + snow)), dropCount);
    const [speed, length] = snow > rain ? [1.5, 0.06] : [14, 0.5];
    const { geometry } = this.#drops;
    const wrap = (metres) => THREE.MathUtils.euclideanModulo(metres, 40) - 20;
    for (let i = 0; i < count; ++i) {
      const y = wrap(this.#seeds[3 * i + 1] - seconds * speed);
      const [x, z] = [wrap(this.#seeds[3 * i] - (wind.x * y) / 20), wrap(this.#seeds[3 * i + 2] - (wind.z * y) / 20)];
      geometry.attributes.position.setXYZ(2 * i, x, y, z);
      geometry.attributes.position.setXYZ(2 * i + 1, x + (wind.x * length) / 20, y - length, z + (wind.z * length) / 20);
    }
    geometry.setDrawRange(0, 2 * count);
    geometry.attributes.position.needsUpdate = true;
    this.#drops.position.copy(this.camera.position);
  }
}
