import assert from 'node:assert/strict';
import { test } from 'node:test';
import type { Page } from 'playwright-core';
import { button, openPage, pointIn, swipe, timesOf } from './browser.js';
import { islandHeight } from './lands.js';
import { brightness, colorAt, goTo, pixelsOf, viewerAfter } from './pictures.js';

const canvasOf = (page: Page, index = 0) => page.locator('.view canvas').nth(index);

async function still(page: Page): Promise<string> {
  await page.locator('.view[data-state=still]').waitFor();
  return pixelsOf(canvasOf(page));
}

type Spy = typeof globalThis & { draws: number; last: WebGL2RenderingContext };

function spyOnWebGl(): void {
  const spy = Object.assign(globalThis as Spy, { draws: 0 });
  const { drawArrays } = WebGL2RenderingContext.prototype;
  WebGL2RenderingContext.prototype.drawArrays = function (...given) {
    Object.assign(spy, { draws: spy.draws + 1, last: this });
    drawArrays.apply(this, given);
  };
}

const drawsOf = (page: Page) => page.evaluate(() => (globalThis as Spy).draws);

test('a moment has one picture, whether it was played to, scrubbed to or lost', async (t) => {
  const hash = 't=2026-08-17T19:20&at=-8,1.8,11.5&camera=-8,1.8,11.5,18,4';
  const page = await openPage(t, 'sample', { hash, phone: true, webgl: true, prepare: spyOnWebGl });
  const first = await still(page);
  const draws = await drawsOf(page);
  await page.evaluate(async () => {
    for (let frame = 0; frame < 40; ++frame) await new Promise(requestAnimationFrame);
  });
  assert.equal(await drawsOf(page), draws, 'It drew while nothing changed.');

  await page.keyboard.press('Space');
  await page.waitForFunction((old) => (globalThis as Spy).draws > old + 30, draws);
  const widths = await canvasOf(page).evaluate((c: HTMLCanvasElement) => [c.width, c.clientWidth]);
  assert.ok(widths[0] < widths[1], 'In software, a moving picture has fewer pixels.');
  await page.keyboard.press('Space');
  const played = await still(page);
  const { now } = await timesOf(page);
  assert.ok(played !== first);

  await goTo(page, 't=2026-01-04T16:50&at=900,400,-900&camera=900,400,-900,200,-20');
  await page.waitForFunction(
    (old) => document.querySelector<HTMLCanvasElement>('.view canvas')!.toDataURL() !== old,
    played,
  );
  await goTo(page, hash.replace(/t=[^&]*/, `t=${new Date(now).toISOString()}`));
  assert.ok((await still(page)) === played, 'Scrubbing gave another picture than playing.');

  await page.evaluate(() =>
    (globalThis as Spy).last.getExtension('WEBGL_lose_context')!.loseContext(),
  );
  assert.ok((await pixelsOf(canvasOf(page))) === played, 'The picture went with the context.');
  await goTo(page, hash);
  assert.ok((await still(page)) === first, 'A new context gave another picture.');
});

test('the mouse and the keyboard fly the camera, which stays above the ground', async (t) => {
  const page = await openPage(t, 'sample', { webgl: true });
  await page.setViewportSize({ width: 900, height: 560 });
  await page.locator('.view:not([data-state=starting])').waitFor();
  const bookmarks = page.getByRole('combobox', { name: 'Bookmarks' });
  const bay = await viewerAfter(page, () => bookmarks.selectOption('bay'));
  assert.deepEqual(bay, { place: [90, 45, -50], x: 90, y: 45, z: -50, heading: 245, pitch: 3 });

  const [x, y] = await pointIn(canvasOf(page), 0.5);
  const turned = await viewerAfter(page, async () => {
    await page.mouse.move(x, y);
    await page.mouse.down();
    await page.mouse.move(x - 60, y - 30, { steps: 3 });
    await page.mouse.up();
  });
  assert.ok(turned.heading > 250 && turned.pitch < 0, 'The scene follows the pointer.');
  assert.deepEqual(turned.place, bay.place);
  assert.equal(await bookmarks.locator(':checked').textContent(), 'Free camera');

  const ahead = await viewerAfter(page, () => page.mouse.wheel(0, -100));
  assert.ok(ahead.x < bay.x - 5 && Math.abs(ahead.place[0] - ahead.x) < 0.01);
  const right = await viewerAfter(page, () => page.keyboard.press('d'));
  assert.ok(right.z < ahead.z && right.heading === ahead.heading);
  const raised = await viewerAfter(page, () => page.keyboard.press('ArrowUp'));
  assert.ok(raised.pitch > right.pitch);
  const home = await viewerAfter(page, () => page.keyboard.press('Home'));
  assert.deepEqual(home.place, [46, 11, 22]);

  // The village stands at height 0.
  await goTo(page, 'at=10,3,10&camera=10,3,10,0,-89');
  const sunk = await viewerAfter(page, () => page.mouse.wheel(0, -300));
  assert.equal(sunk.y, 1.5);
});

test("an island of 40 km in Unreal's axes has its sea, its lake and a snow line", async (t) => {
  const from = (x: number, y: number, z: number, rest: string) =>
    `at=${x},${y},${z}&camera=${x},${y},${z},${rest}`;
  const hash = from(0, 26_000, 0, '0,-90');
  const page = await openPage(t, 'island', { hash, phone: true, webgl: true });
  await still(page);
  const { width, height } = (await canvasOf(page).boundingBox())!;
  const seen = (x: number, z: number) => {
    const depth = 26_000 - Math.max(islandHeight(x, z), 0);
    const pixels = Math.hypot(width, height) / 1.8 / depth;
    return colorAt(canvasOf(page), 0.5 + (x * pixels) / width, 0.5 + (z * pixels) / height);
  };
  const [peak, foot, lake, sea] = await Promise.all([
    seen(6000, 0),
    seen(0, 6000),
    seen(-5000, 0),
    seen(-14_000, 9000),
  ]);
  const figures = JSON.stringify({ peak, foot, lake, sea });
  const greenness = ([, green, blue]: number[]) => green - blue;
  assert.ok(brightness(peak) > brightness(foot) + 40, figures);
  assert.ok(greenness(foot) > Math.max(greenness(sea), greenness(lake)) + 15, figures);

  const [x, y] = await pointIn(canvasOf(page), 0.5);
  const pinch = () =>
    swipe(
      page,
      [
        [x - 10, y],
        [x - 120, y],
      ],
      [
        [x + 10, y],
        [x + 120, y],
      ],
    );
  await goTo(page, from(6000, 3300, 0, '0,-89'));
  const landed = await viewerAfter(page, pinch);
  const clearance = landed.y - islandHeight(landed.x, landed.z);
  assert.ok(clearance > -3 && clearance < 40, `A pinch left it ${clearance} m over the peak.`);
  const turned = await viewerAfter(page, () =>
    swipe(page, [
      [x + 60, y - 40],
      [x - 60, y + 40],
    ]),
  );
  assert.ok(turned.heading > 10 && turned.heading < 60 && turned.pitch > -80);
});

test('a comparison has two pictures from one camera, which differ as the weather does', async (t) => {
  const hash = 't=2026-06-05T12:00';
  const page = await openPage(t, 'edited', { hash, phone: true, webgl: true });
  assert.ok((await still(page)) === (await pixelsOf(canvasOf(page, 1))));
  await goTo(page, 't=2026-06-10T01:30');
  assert.ok((await still(page)) !== (await pixelsOf(canvasOf(page, 1))));
});

test('a paused moment shows its lightning, which can be turned off', async (t) => {
  const hash = 't=2026-05-26T22:26:27.168&at=50,12,10&camera=50,12,10,262,12';
  const page = await openPage(t, 'sample', { hash, phone: true, webgl: true });
  const sky = async () => {
    await still(page);
    return brightness(await colorAt(canvasOf(page), 0.4, 0.1));
  };
  const lit = await sky();
  await button(page, 'Lightning flashes').tap();
  assert.ok((await sky()) < lit - 20);
});

test('slow frames are given fewer pixels', async (t) => {
  const prepare = () => {
    // By this clock each wait for a picture takes a second, however fast this machine is.
    let now = 0;
    const { fenceSync } = WebGL2RenderingContext.prototype;
    performance.now = () => ++now / 100;
    WebGL2RenderingContext.prototype.fenceSync = function (...given) {
      now += 100_000;
      return fenceSync.apply(this, given);
    };
  };
  const page = await openPage(t, 'plain', { phone: true, webgl: true, prepare });
  await page.keyboard.press('Space');
  await page.waitForFunction(() => {
    const canvas = document.querySelector<HTMLCanvasElement>('.view canvas');
    return canvas?.width === Math.ceil((canvas?.clientWidth ?? 0) / 4);
  });
});

test('a browser whose WebGL cannot draw it says so, and shows the map', async (t) => {
  const prepare = () => {
    const { getExtension } = WebGL2RenderingContext.prototype;
    Object.assign(WebGL2RenderingContext.prototype, {
      getExtension(this: WebGL2RenderingContext, name: string) {
        return name === 'EXT_color_buffer_float' ? null : getExtension.call(this, name as never);
      },
    });
  };
  const page = await openPage(t, 'plain', { phone: true, webgl: true, prepare });
  await page.getByText('This browser cannot draw the 3D view').waitFor();
  await page.locator('.map:not(.compact) canvas').waitFor();
});
