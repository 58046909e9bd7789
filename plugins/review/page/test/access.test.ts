import assert from 'node:assert/strict';
import { readFileSync, statSync, writeFileSync } from 'node:fs';
import { test } from 'node:test';
import axe from 'axe-core';
import type { Page } from 'playwright-core';
import { addNote, button, openFile, openPage, shows } from './browser.js';
import { folder, markup, pageFile } from './projects.js';

async function assertAccessible(page: Page): Promise<void> {
  await page.evaluate(`if (!window.axe) { ${axe.source} }`);
  const { violations } = await page.evaluate<axe.AxeResults>(
    'axe.run({ preload: false, resultTypes: ["violations"] })',
  );
  assert.deepEqual(
    violations.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`),
    [],
  );
}

test('axe finds no fault in any panel or dialog', async (t) => {
  const page = await openPage(t, 'edited');
  await page.getByRole('button', { name: /^Temperature/ }).click();
  await assertAccessible(page);
  await addNote(page, 'A note');
  await button(page, 'Add note').click();
  await assertAccessible(page);
  for (const name of ['Jump to…', 'Copy link', 'Help and settings']) {
    await button(page, name).click();
    await assertAccessible(page);
    await page.keyboard.press('Escape');
  }
  for (const name of ['Try', 'Report', 'Changes']) {
    await page.getByRole('tab', { name }).click();
    await assertAccessible(page);
  }
});

test('the keyboard reaches every part, and a dialog gives the focus back', async (t) => {
  const page = await openPage(t, 'plain');
  const focused = () =>
    page.evaluate(() => document.activeElement!.ariaLabel ?? document.activeElement!.textContent);
  const tabTo = async (name: string) => {
    for (let stop = 0; (await focused()) !== name; ++stop) {
      assert.ok(stop < 40, `Tab never reaches ${name}.`);
      await page.keyboard.press('Tab');
    }
  };
  await tabTo('Help and settings');
  await page.keyboard.press('Space');
  await page.getByRole('dialog').waitFor();
  await page.keyboard.press('Escape');
  await page.getByRole('dialog').waitFor({ state: 'detached' });
  assert.equal(await focused(), 'Help and settings');
  await tabTo('A day on');
  await page.keyboard.press('Space');
  await shows(page, '2 Jun 2026 12:00');
  await tabTo('Playhead');
  await page.keyboard.press('PageUp');
  await shows(page, '9 Jun 2026 12:00');
  await tabTo('Values');
  await page.keyboard.press('ArrowRight');
  await tabTo('Another seed');
  await page.keyboard.press('Enter');
  await page.getByText(/Trying seed/).waitFor();
});

test('a Chinese browser gets Chinese throughout, and the choice of a language lasts', async (t) => {
  const page = await openPage(t, 'plain', { locale: 'zh-CN' });
  await shows(page, '2026年6月1日 12:00');
  assert.equal(await page.locator('html').getAttribute('lang'), 'zh-CN');
  const english = new Set<string>();
  const gather = async () => {
    const text = await page.locator('.app').ariaSnapshot();
    const spoken = text.replace(/^\s*- '?[\w/]+|\[[\w=-]+\]|#\w+/gm, '');
    for (const [word] of spoken.matchAll(/[A-Za-z]{4,}/g)) english.add(word);
  };
  await button(page, '为什么不是别的天气？').click();
  await page.locator('[data-name=temperature] button').click();
  for (const name of ['数值', '试一试', '备注', '报告']) {
    await page.getByRole('tab', { name }).click();
    await gather();
  }
  assert.deepEqual([...english].sort(), [
    'Almanac',
    'English',
    'Enter',
    'Plain',
    'rain',
    'story',
    'world',
  ]);
  await button(page, 'English').click();
  await page.reload();
  await page.getByRole('tab', { name: 'Report' }).waitFor();
});

test('names and notes stay text', async (t) => {
  const page = await openPage(t, 'marked');
  assert.equal(await page.locator('h1').textContent(), markup);
  assert.equal(await page.locator('.flag.marker').textContent(), markup);
  await page.getByRole('button', { name: /^odd value/ }).click();
  await page.locator('.reasons').getByText(markup).waitFor();
  await page.getByRole('tab', { name: 'Try' }).click();
  await page.getByRole('slider', { name: 'constructor' }).press('End');
  await addNote(page, markup);
  const assertPlain = async () => assert.equal(await page.locator('img[src=x], .app u').count(), 0);
  await assertPlain();
  await page.getByRole('tab', { name: 'Report' }).click();
  await button(page, 'Help and settings').click();
  await page.getByRole('dialog').getByText(markup).waitFor();
  await assertPlain();
  assert.ok((await page.title()).includes(markup));
});

test('without WebGL the map takes the place of the view', async (t) => {
  const page = await openPage(t, 'sample', { webgl: 'missing' });
  await page.getByText('This browser cannot draw the 3D view').waitFor();
  await page.getByRole('tab', { name: 'Map', selected: true }).waitFor();
  assert.equal(await page.getByRole('tab', { name: 'View' }).count(), 0);
  await page.keyboard.press(']');
  await shows(page, '1 Nov 2026 17:57');
  assert.ok(statSync(pageFile('sample')).size < 5_000_000);
  const usable = await page.evaluate(
    () => performance.getEntriesByName('almanac-usable')[0].startTime,
  );
  t.diagnostic(`The sample was usable after ${Math.round(usable)} ms.`);
});

test('a damaged page says so', async (t) => {
  const html = readFileSync(pageFile('plain'), 'utf8');
  writeFileSync(
    `${folder}/damaged.html`,
    html.replace(/(id="almanac-data"[^>]*>.{400}).{400}/, '$1'),
  );
  const page = await openFile(t, `${folder}/damaged.html`);
  await page.getByRole('alert').getByText('The file may be damaged').waitFor();
});
