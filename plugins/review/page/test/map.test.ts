import assert from 'node:assert/strict';
import { test } from 'node:test';
import type { Page } from 'playwright-core';
import { addNote, button, exactly, openPage, pointIn, shows, swipe } from './browser.js';
import { islandHeight } from './lands.js';
import { brightness, colorAt, goTo, viewerAfter } from './pictures.js';

const canvasOf = (page: Page, index = 0) => page.locator('.map:not(.compact) canvas').nth(index);
const legendOf = (page: Page) => page.locator('.map:not(.compact) .map-legend[aria-busy=false]');
const nextFrame = (page: Page) => page.evaluate(() => new Promise(requestAnimationFrame));

/** Waits for the ground, which a worker makes. */
async function heightShown(page: Page, across: number, down: number): Promise<void> {
  await page.mouse.move(...(await pointIn(canvasOf(page), across, down)));
  await page.locator('.map-reading', { hasText: /[1-9]\d* m high/ }).waitFor();
}

async function metresPerPixel(page: Page): Promise<number> {
  await nextFrame(page);
  const bar = page.locator('.map:not(.compact) .map-scale span');
  const [count, unit] = (await bar.innerText()).split(' ');
  return (Number(count) * (unit === 'km' ? 1000 : 1)) / (await bar.boundingBox())!.width;
}

function assertNear(found: number, wanted: number, within: number): void {
  assert.ok(Math.abs(found - wanted) <= within, `${found} is not ${wanted}.`);
}

/** The names that were last drawn, with their boxes. */
type Spy = typeof globalThis & { names: { text: string; x: number; y: number; width: number }[] };

function spyOnNames(): void {
  const { fillText } = CanvasRenderingContext2D.prototype;
  let last: unknown;
  CanvasRenderingContext2D.prototype.fillText = function (text, x, y, most) {
    if (/^(shire|plot)_/.test(text)) {
      if (last !== this) (globalThis as Spy).names = [];
      last = this;
      (globalThis as Spy).names.push({ text, x, y, width: this.measureText(text).width });
    }
    fillText.call(this, text, x, y, most);
  };
}

async function namesOf(page: Page): Promise<string[]> {
  await nextFrame(page);
  const names = await page.evaluate(() => (globalThis as Spy).names ?? []);
  for (const [i, a] of names.entries()) {
    for (const b of names.slice(i + 1)) {
      const isApart = Math.abs(a.y - b.y) > 12 || a.x > b.x + b.width || b.x > a.x + a.width;
      assert.ok(isApart, `${a.text} lies on ${b.text}.`);
    }
  }
  return names.map(({ text }) => text);
}

test('a click puts the viewer on the ground there, however the map was moved', async (t) => {
  const page = await openPage(t, 'island', { hash: 'map=' });
  await heightShown(page, 0.5, 0.5);
  const [x, y] = await pointIn(canvasOf(page), 0.5);
  const scale = await metresPerPixel(page);
  const click = (east: number, south: number) =>
    viewerAfter(page, () => page.mouse.click(x + east, y + south));

  const peak = await click(6000 / scale, 0);
  assertNear(peak.x, 6000, 2 * scale);
  assertNear(peak.z, 0, 2 * scale);
  assertNear(peak.place[1], islandHeight(peak.x, peak.z), 3);
  assert.ok(peak.y > peak.place[1]);
  assert.ok((await exactly(page, 'temperature'))[0] < 0);
  assertNear((await click(-5000 / scale, 0)).place[1], 260, 0.01);
  assertNear((await click(0, 17_000 / scale)).place[1], 0, 0.01);

  await page.mouse.move(x + 50, y - 40);
  await page.mouse.wheel(0, -250);
  assertNear(await metresPerPixel(page), scale / 2, scale / 50);
  await page.mouse.down();
  await page.mouse.move(x - 30, y + 20, { steps: 3 });
  await page.mouse.up();
  const dragged = await click(-30, 20);
  assertNear(dragged.x, 50 * scale, 2 * scale);
  assertNear(dragged.z, -40 * scale, 2 * scale);

  for (const key of ['Home', '+', '+', 'ArrowRight', 'ArrowUp']) await page.keyboard.press(key);
  const keyed = await viewerAfter(page, () => page.keyboard.press('Enter'));
  assertNear(keyed.x, 24 * scale, scale);
  assertNear(keyed.z, -24 * scale, scale);
});

test('fingers pan and zoom it, and a tap moves the viewer', async (t) => {
  const page = await openPage(t, 'island', { hash: 'map=', phone: true });
  const [x, y] = await pointIn(canvasOf(page), 0.5);
  const scale = await metresPerPixel(page);
  const finger = (from: number, to: number): [number, number][] => [
    [x + from, y],
    [x + to, y],
  ];
  await swipe(page, finger(-30, -60), finger(30, 60));
  assertNear(await metresPerPixel(page), scale / 2, scale / 20);
  await swipe(page, finger(40, -40));
  const tapped = await viewerAfter(page, () => page.touchscreen.tap(x, y));
  assertNear(tapped.x, 40 * scale, 4 * scale);
});

test('a value colours the ground at its own height, and the legend says how', async (t) => {
  const page = await openPage(t, 'island', { hash: 'map=&at=0,0,-19000', prepare: spyOnNames });
  await heightShown(page, 0.5, 0.5);
  assert.ok((await namesOf(page)).length >= 12);
  await page.keyboard.press('Tab');
  await page.getByLabel('Colour the map by').selectOption('snow_depth');
  await legendOf(page)
    .getByText(/^0\s\w+$/)
    .waitFor();
  const scale = await metresPerPixel(page);
  const { width } = (await canvasOf(page).boundingBox())!;
  const [peak, foot] = await Promise.all(
    [5000, -10_000].map((east) => colorAt(canvasOf(page), 0.5 + east / scale / width, 0.5)),
  );
  assert.ok(brightness(peak) > brightness(foot) + 50, JSON.stringify({ peak, foot }));

  await page.getByLabel('Colour the map by').selectOption('weather.rain');
  await page.mouse.move(...(await pointIn(canvasOf(page), 0.52, 0.5)));
  await page.locator('.map-reading', { hasText: /^shire_20 · 0 · / }).waitFor();
  await goTo(page, 't=2026-06-21T12:00');
  await page.locator('.map-reading', { hasText: /^shire_20 · 1 · / }).waitFor();
});

test('a comparison has both maps on one scale, or their difference', async (t) => {
  const page = await openPage(t, 'warmer', { hash: 'map=temperature' });
  await heightShown(page, 0.5, 0.1);
  await legendOf(page).waitFor();
  await nextFrame(page);
  const [before, after] = await Promise.all(
    [0, 1].map((i) => colorAt(canvasOf(page, i), 0.3, 0.3)),
  );
  assert.ok(after[0] - after[2] > before[0] - before[2] + 20, JSON.stringify({ before, after }));

  await button(page, 'Difference').click();
  await legendOf(page)
    .getByText(/^\+5\s°C$/)
    .waitFor();
  assert.equal(await page.locator('.map:not(.compact) canvas').count(), 1);
  await page.mouse.move(...(await pointIn(canvasOf(page), 0.4, 0.4)));
  await page.locator('.map-reading', { hasText: /\+4\s°C/ }).waitFor();
  await page.getByLabel('Colour the map by').selectOption('wind_speed');
  await legendOf(page).getByText('No difference in view').waitFor();
});

test("a note's pin goes to its moment", async (t) => {
  const page = await openPage(t, 'island', { hash: 't=2026-06-09T08:00&map=' });
  const [x, y] = await pointIn(canvasOf(page), 0.4, 0.4);
  const noted = await viewerAfter(page, () => page.mouse.click(x, y));
  await addNote(page, 'Too green');
  await goTo(page, 't=2026-07-01T12:00');
  await viewerAfter(page, () => page.mouse.click(x + 90, y + 40));
  const back = await viewerAfter(page, () => page.mouse.click(x, y - 15));
  assert.deepEqual(back.place, noted.place);
  await shows(page, '9 Jun 2026 08:00');
});

test('among 2,000 regions, names come with a closer look, and the page works on', async (t) => {
  const page = await openPage(t, 'crowd', { hash: 'map=wetness&at=0,0,0', prepare: spyOnNames });
  await page.locator('.map:not(.compact) .map-legend[aria-busy=true]').waitFor();
  await page.keyboard.press(']');
  await shows(page, '8 Jun 2026 12:00');
  assert.deepEqual(await namesOf(page), []);

  await page.getByLabel('Colour the map by').selectOption('temperature');
  for (let step = 0; step < 3; ++step) await button(page, 'Closer').click();
  assert.ok((await namesOf(page)).includes('plot_1025'));
  await legendOf(page).locator('.map-ramp').waitFor();

  // This plot lies under the hills of the built-in valley, which is only scenery.
  await goTo(page, 'at=0,0,-4000');
  await page.mouse.move(...(await pointIn(canvasOf(page), 0.5)));
  await page.locator('.map-reading', { hasText: /^plot_525 · 5\s°C · 0 m high/ }).waitFor();
});
