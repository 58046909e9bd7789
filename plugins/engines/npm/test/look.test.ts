import { Coordinator, Pack } from 'almanac-runtime';
import { readAir } from 'almanac-runtime/three';
import assert from 'node:assert/strict';
import { execSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { chromium } from 'playwright-core';
import { DataUtils } from 'three';
import { read } from './packs.js';

// The package does not export it.
const light: typeof import('../dist/three/generated/light.js') = await import(
  pathToFileURL('dist/three/generated/light.js').href
);

function frameOf(world: Coordinator) {
  const { values, sunDirection: sun, moonDirection: moon } = world.getOutdoors();
  const setting = Object.assign(new light.Setting(), {
    sun: [sun.x, sun.y, sun.z],
    moon: [moon.x, moon.y, moon.z],
  });
  return { values, ...light.frameFor(light.valuesFrom(values), setting) };
}

test("the kit's sun is the runtime's, and its light is sound at every hour", () => {
  const world = new Coordinator(new Pack(read('world.almpack')));
  for (let step = 0; step < 2000; ++step) {
    world.skip(23 * 60_000);
    const frame = frameOf(world);
    const elevation = (Math.asin(frame.uniforms.sunDirection[1]) * 180) / Math.PI;
    assert.ok(Math.abs(elevation - frame.values.sun_apparent_elevation) < 0.01);
    assert.equal(frame.uniforms.sunDye[3], 0);
    assert.ok(Object.values(light.uniformsOf(frame)).flat().every(Number.isFinite));
    if (elevation < -8) assert.equal(frame.light.lampLight, 1);
    if (elevation > 30 && frame.values.rain === 0) assert.equal(frame.light.lampLight, 0);
  }
});

test('an authored colour takes the sun over', () => {
  const world = new Coordinator(new Pack(read('world.almpack')));
  world.skip(6 * 3600_000);
  world.pushOverride({
    target: 'sunlight_color',
    op: 'set',
    amount: [0.1, 1, 0.1],
    fadeInSeconds: 0,
  });
  world.advance(0.01);
  const [red, green] = frameOf(world).light.keyLight;
  assert.ok(green > 5 * red);
});

/** The brightness of a yard under a roof and in the open, in several weathers. */
async function playInAYard() {
  const THREE = await import('three');
  const { Coordinator, Pack, fetchPack } = await import('almanac-runtime');
  const { AlmanacSky } = await import('almanac-runtime/three');
  const renderer = new THREE.WebGLRenderer();
  renderer.setSize(96, 54);
  const material = new THREE.MeshLambertMaterial({ color: '#777' });
  let hooked = 0;
  const hook = (material.onBeforeCompile = () => void ++hooked);
  const floor = new THREE.Mesh(new THREE.BoxGeometry(60, 1, 60).translate(0, -0.5, 0), material);
  const roof = new THREE.Mesh(new THREE.BoxGeometry(20, 0.2, 30).translate(-10, 9, 0), material);
  const scene = new THREE.Scene().add(floor, roof);
  const sky = new AlmanacSky(renderer, scene, { quality: 'low', shadowDistance: 0 });
  const camera = new THREE.PerspectiveCamera(50, 96 / 54).translateY(7).rotateX(-1.5);
  const pack = new Pack(await fetchPack('world.almpack'));

  const yard = (values: Record<string, number>) => {
    const world = new Coordinator(pack);
    world.skip(7 * 3600_000);
    for (const [target, amount] of Object.entries({
      precipitation: 0,
      wetness: 0,
      puddles: 0,
      cloud_cover: 1,
      ...values,
    })) {
      world.pushOverride({ target, op: 'set', amount, fadeInSeconds: 0 });
    }
    world.advance(0.01);
    sky.update(world, camera);
    renderer.render(scene, camera);
    const context = new OffscreenCanvas(96, 54).getContext('2d')!;
    context.drawImage(renderer.domElement, 0, 0);
    const [covered, open] = [0, 66].map(
      (left) =>
        context
          .getImageData(left, 0, 30, 54)
          .data.reduce((sum, part, i) => sum + (i % 4 === 1 ? part : 0), 0) /
        (30 * 54),
    );
    return { covered, open };
  };
  const seen = {
    dry: yard({}),
    wet: yard({ wetness: 1 }),
    white: yard({ snow_depth: 0.3 }),
    dim: yard({ exposure: -2 }),
  };
  sky.dispose();
  const isRestored =
    material.onBeforeCompile === hook &&
    !scene.fog &&
    !sky.parent &&
    renderer.toneMapping === THREE.NoToneMapping;
  return { ...seen, hooked, isRestored };
}

test('the air around the camera has what the runtime has at each place', () => {
  const world = new Coordinator(new Pack(read('world.almpack')));
  const pushed = { op: 'set', fadeInSeconds: 0 } as const;
  world.pushOverride({ ...pushed, target: 'cloud_cover', amount: 0.25 });
  const east = { hasSphere: true, center: { x: 5000, y: 0, z: 0 }, radius: 500 };
  world.pushOverride({ ...pushed, ...east, target: 'cloud_cover', amount: 1 });
  world.advance(0.01);
  const steps = readAir(world, { x: 0, z: 0, side: 3, reach: 5000, groundAt: () => 40 });
  let step = steps.next();
  while (!step.done) step = steps.next();
  const column = (table: Uint16Array, part: number) =>
    [...table].filter((_, i) => i % 4 === part).map(DataUtils.fromHalfFloat);
  assert.deepEqual(column(step.value.clouds, 0), new Array(9).fill(0.25).fill(1, 5, 6));
  assert.deepEqual(column(step.value.haze, 3), new Array(9).fill(40));
});

test('roofs keep the ground dry and bare, and the sky leaves no trace', async (t) => {
  const imports = {
    three: '/node_modules/three/build/three.module.js',
    'almanac-runtime': '/dist/index.js',
    'almanac-runtime/three': '/dist/three/index.js',
  };
  const html = `<link rel="icon" href="data:,"><script type="importmap">${JSON.stringify({ imports })}</script>`;
  const server = createServer((request, response) => {
    const path = '.' + new URL(request.url!, 'http://localhost').pathname;
    response.setHeader('Content-Type', path.endsWith('.js') ? 'text/javascript' : 'text/html');
    if (path.endsWith('.almpack')) response.end(read('world.almpack'));
    else response.end(path !== './' && existsSync(path) ? readFileSync(path) : html);
  }).listen(0, '127.0.0.1');
  t.after(() => server.close());
  await once(server, 'listening');
  const browser = await chromium.launch({
    executablePath: process.env.CHROMIUM ?? String(execSync('command -v chromium')).trim(),
    args: ['--disable-quic', '--use-angle=swiftshader', '--enable-unsafe-swiftshader'],
  });
  t.after(() => browser.close());
  const page = await browser.newPage();
  const errors: string[] = [];
  page.on('console', (line) => /^THREE\.|GL_INVALID/.test(line.text()) && errors.push(line.text()));
  await page.goto(`http://127.0.0.1:${(server.address() as AddressInfo).port}/`);

  const { dry, wet, white, dim, hooked, isRestored } = await page.evaluate(playInAYard);
  const figures = JSON.stringify({ dry, wet, white, dim });
  assert.deepEqual(errors, []);
  assert.ok(
    Math.abs(dry.open - dry.covered) < 2 && Math.abs(wet.covered - dry.covered) < 2,
    figures,
  );
  assert.ok(wet.open < dry.open - 20, figures);
  assert.ok(white.open > white.covered + 50, figures);
  assert.ok(dim.open < 0.6 * dry.open, figures);
  assert.ok(hooked > 0 && isRestored);
});
