import assert from 'node:assert/strict';
import { test } from 'node:test';
import type { Page } from 'playwright-core';
import { button, openPage, pointIn, settled, shows, swipe, timesOf } from './browser.js';

const dayMs = 86_400_000;

async function assertPlayheadAt(page: Page, share: number): Promise<void> {
  const { now, from, length } = await timesOf(page);
  assert.ok(Math.abs((now - from) / length - share) < 0.01, `${(now - from) / length}`);
}

async function turnWheel(page: Page, across: number, down: number) {
  const before = await page.locator('.ruler').getAttribute('aria-valuemin');
  await page.mouse.wheel(across, down);
  await page.locator(`.ruler:not([aria-valuemin="${before}"])`).waitFor();
  return timesOf(page);
}

test('the mouse scrubs, and zooms from a minute to twelve years', async (t) => {
  const page = await openPage(t, 'sample');
  const ruler = page.locator('.ruler');
  await page.mouse.move(...(await pointIn(ruler, 0.2)));
  await page.mouse.down();
  await page.mouse.move(...(await pointIn(ruler, 0.6, 4)), { steps: 4 });
  await page.mouse.up();
  await assertPlayheadAt(page, 0.6);

  assert.equal(Math.round((await turnWheel(page, 0, 5000)).length / dayMs), 12 * 365);
  await assertPlayheadAt(page, 0.6);
  await settled(page);
  await button(page, 'Hour').click();
  for (let step = 0; step < 7; ++step) await page.keyboard.press('+');
  await shows(page, /:\d\d:\d\d$/);
  assert.ok(Math.abs((await timesOf(page)).length - 60_000) <= 1);
  await settled(page);

  await page.mouse.click(...(await pointIn(page.locator('.year'), 0.54)));
  await shows(page, /Jul 2026/);
  await button(page, 'A year on').click();
  await shows(page, /Jul 2027/);
});

test('lanes draw spells and clips where they are, and lead to what is out of view', async (t) => {
  const page = await openPage(t, 'plain');
  await button(page, 'story: 10 Jun 2026').click();
  await shows(page, '10 Jun 2026 01:00');
  await button(page, 'Day').click();
  await settled(page);
  const lane = page.locator('.lane', { hasText: /^rain$/ }).locator('canvas');
  const painted = await lane.evaluate((canvas: HTMLCanvasElement) => {
    const { data } = canvas.getContext('2d')!.getImageData(0, 3, canvas.width, 1);
    const blues = data.filter((_, index) => index % 4 === 2);
    const isBar = (blue: number) => blue > 150;
    return [blues.findIndex(isBar), blues.findLastIndex(isBar)].map((x) => x / canvas.width);
  });
  assert.deepEqual(
    painted.map((share) => Math.round(share * 24 * 4) / 4),
    [11, 13],
  );
  await lane.hover();
  await page.locator('.tip').getByText('rain 10 Jun 00:00 – 02:00').waitFor();
});

test('it plays at the chosen speed, turns the page and pauses', async (t) => {
  const page = await openPage(t, 'sample');
  await page.getByLabel('Speed').selectOption('7 days/s');
  await button(page, 'Play').click();
  await shows(page, /(1\d|2\d) Nov|Dec|2027/);
  await page.keyboard.press('Space');
  await button(page, 'Play').waitFor();
  const { now, from, to } = await timesOf(page);
  assert.ok(from > Date.parse('2026-11-02') && now > from && now < to);
  await settled(page);
  assert.equal((await timesOf(page)).now, now);
});

test('keys step by the wall clock, across daylight saving, and a date can be typed', async (t) => {
  const page = await openPage(t, 'sample');
  await page.keyboard.press(']');
  await shows(page, '1 Nov 2026 17:57');
  await page.keyboard.press(',');
  await shows(page, '1 Nov 2026 16:57');
  await page.getByRole('slider', { name: 'Playhead' }).press('ArrowRight');
  await shows(page, /^1 Nov 2026 1[78]:57/);

  await page.keyboard.press('j');
  await page.getByLabel('Day', { exact: true }).fill('31');
  await page.keyboard.press('Enter');
  await page.getByText('Give a day from 1 to 30.').waitFor();
  await page.getByLabel('Month').selectOption('Mar');
  await page.getByLabel('Time', { exact: true }).fill('6:05');
  await page.keyboard.press('Enter');
  await shows(page, '31 Mar 2026 06:05');
  await page.keyboard.press('j');
  await page.getByRole('button', { name: /eye passes/ }).click();
  await shows(page, '19 Sep 2026 16:00');
  await page.locator('.flag.marker').waitFor();
});

test('an invented calendar works at every zoom', async (t) => {
  const page = await openPage(t, 'alien');
  await shows(page, '7 Thaw 1 00:03:20');
  await page.keyboard.press(']');
  await page.keyboard.press('.');
  await shows(page, '1 Blaze 1 00:04:20');
  for (const key of [...'++++++++', ...'--------------']) {
    await page.keyboard.press(key);
    await settled(page);
  }
  assert.equal(Math.round((await timesOf(page)).length / 1_440_000), 12 * 28);
});

test('on a phone a finger scrubs, two zoom, and nothing is wider than the screen', async (t) => {
  const page = await openPage(t, 'sample', { phone: true });
  await button(page, 'Got it').tap();
  const at = (share: number) => pointIn(page.locator('.rows .plot').first(), share);
  await swipe(page, [await at(0.3), await at(0.7)]);
  await assertPlayheadAt(page, 0.7);
  await page.touchscreen.tap(...(await at(0.5)));
  await assertPlayheadAt(page, 0.5);

  const before = await timesOf(page);
  await swipe(page, [await at(0.4), await at(0.1)], [await at(0.6), await at(0.9)]);
  const after = await timesOf(page);
  assert.equal(after.now, before.now);
  assert.ok(Math.abs(before.length / after.length - 4) < 0.2);

  for (const name of ['Values', 'Try', 'Notes', 'Timeline', 'Report']) {
    await page.getByRole('tab', { name }).tap();
    const outside = await page
      .locator('button:not(.flag), select, input, .card')
      .evaluateAll((all) =>
        all
          .filter((each) => each.getBoundingClientRect().right > 360)
          .map((each) => each.outerHTML),
      );
    assert.deepEqual(outside, []);
  }
});
