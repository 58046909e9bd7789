import assert from 'node:assert/strict';
import { execSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { test } from 'node:test';
import { chromium } from 'playwright-core';
import { read } from './packs.js';

/** The median blue of the next frame's top row, which no passing star changes. */
function skyBlue(): Promise<number> {
  return new Promise((resolve) =>
    requestAnimationFrame(() => {
      const context = new OffscreenCanvas(innerWidth, 1).getContext('2d')!;
      context.drawImage(document.querySelector('canvas')!, 0, 0);
      const { data } = context.getImageData(0, 0, innerWidth, 1);
      resolve(data.filter((_, i) => i % 4 === 2).sort()[innerWidth / 2]);
    }),
  );
}

test('the three.js page plays a pack, and follows its exports', async (t) => {
  let pack = read('world.almpack');
  const server = createServer((request, response) => {
    const path = '.' + new URL(request.url!, 'http://localhost').pathname;
    response.setHeader('Content-Type', path.endsWith('.js') ? 'text/javascript' : 'text/html');
    response.end(path.endsWith('.almpack') ? pack : existsSync(path) ? readFileSync(path) : '');
  }).listen(0, '127.0.0.1');
  t.after(() => server.close());
  await once(server, 'listening');
  const browser = await chromium.launch({
    executablePath: process.env.CHROMIUM ?? String(execSync('command -v chromium')).trim(),
    args: ['--disable-quic', '--use-angle=swiftshader', '--enable-unsafe-swiftshader'],
  });
  t.after(() => browser.close());

  const page = await browser.newPage({ viewport: { width: 480, height: 200 } });
  const errors: string[] = [];
  page.setDefaultTimeout(180_000);
  page.on('pageerror', (error) => errors.push(error.message));
  page.on('console', (line) => line.type() === 'error' && errors.push(line.text()));
  await page.goto(`http://127.0.0.1:${(server.address() as AddressInfo).port}/example/index.html`);
  await page.getByText(/2026-03-20 05:.* 10 °C/).waitFor();
  const night = await page.evaluate(skyBlue);
  await page.getByRole('button', { name: 'Three hours on' }).click();
  const day = await page.evaluate(skyBlue);
  assert.ok(day > night + 60, JSON.stringify({ night, day }));
  await page.getByRole('button', { name: 'Rain' }).click();

  pack = read('tuned.almpack').subarray(0, 99);
  await page.getByText('cut short').waitFor();
  pack = read('tuned.almpack');
  await page.getByText(/2026-03-20 (08|09|1).* 30 °C · 9.0 mm/).waitFor();
  assert.deepEqual(errors, []);
});
