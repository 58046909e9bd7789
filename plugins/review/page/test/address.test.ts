import assert from 'node:assert/strict';
import { copyFileSync } from 'node:fs';
import { test } from 'node:test';
import type { Page } from 'playwright-core';
import {
  button,
  exactly,
  openFile,
  openPage,
  pointIn,
  settled,
  shows,
  timesOf,
} from './browser.js';
import { folder, pageFile } from './projects.js';

async function seen(page: Page) {
  await page.getByRole('tab', { name: 'Values' }).click();
  const { now, length } = await timesOf(page);
  const texts = await page.locator('.trial, .place .dim, .lane-name').allInnerTexts();
  return {
    now,
    seconds: Math.round(length / 1000),
    texts,
    wind: await exactly(page, 'wind_speed'),
  };
}

test('a link shows the same after a reload, and in a copy that lies elsewhere', async (t) => {
  const page = await openPage(t, 'story', { hash: 'at=10.125,3,-40&camera=1,2,3,90,-5' });
  await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.mouse.click(...(await pointIn(page.locator('.ruler'), 0.8)));
  await button(page, 'Day').click();
  await page.getByRole('tab', { name: 'Try' }).click();
  await page.getByRole('slider', { name: 'act' }).press('End');
  await button(page, 'Another seed').click();
  const expected = await seen(page);
  await button(page, 'Copy link').click();
  await page.getByText('Copied.').waitFor();
  const link = await page.evaluate(() => navigator.clipboard.readText());
  assert.match(link, /#t=2026-09-1\dT.*&at=10.125,3,-40&camera=1,2,3,90,-5&seed=\d+&set.act=3&/);

  await page.waitForURL((url) => url.href === `${link}&3d=off`);
  await page.reload();
  assert.deepEqual(await seen(page), expected);

  copyFileSync(pageFile('story'), `${folder}/a copy.html`);
  const other = await openFile(t, `${folder}/a copy.html`);
  await settled(other);
  await other.keyboard.press('Control+V');
  await other.locator('.trial').waitFor();
  assert.deepEqual(await seen(other), expected);
});

test('a bad address is passed over, and a link from another page says so', async (t) => {
  const bad =
    'at=1e99,NaN,0&camera=0,0&seed=99999999999999999999&set.act=x&show=changes&map=%E0&graphs=__proto__,sky_tint&span=-1e300,1e300';
  const page = await openPage(t, 'story', { hash: `t=2026-13-45&${bad}` });
  await shows(page, '12 Sep 2026 16:45');
  await page.goto(page.url().replace(/#.*/, `#t=2027-01-02T03:04Z&${bad}&page=other`));
  await shows(page, /2 Jan 2027/);
  await page.getByText('This link was made in another page').waitFor();
  assert.equal(await page.locator('.trial').count(), 0);
  await page.goto(page.url().replace(/#.*/, '#t=200000-01-01'));
  await shows(page, /3025|3026/);
  await settled(page);

  await button(page, 'Copy link').click();
  await page.getByLabel('Their link').fill('hello');
  await page.keyboard.press('Enter');
  await page.getByText('This is no link to a moment').waitFor();
});
