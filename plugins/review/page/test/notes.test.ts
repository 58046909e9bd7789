import assert from 'node:assert/strict';
import { copyFileSync, readFileSync } from 'node:fs';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import type { Page } from 'playwright-core';
import type { NotesFile } from '../src/data.js';
import { addNote, button, openFile, openPage, settled, shows } from './browser.js';
import { almanac, folder, markup, pageFile, projectFile } from './projects.js';

async function listed(page: Page): Promise<string[]> {
  await page.getByRole('tab', { name: /^Notes/ }).click();
  await page.locator('#new-note').waitFor();
  return page.locator('.note-text').allTextContents();
}

async function save(page: Page, path: string): Promise<NotesFile> {
  const download = page.waitForEvent('download');
  await button(page, 'Save notes for the designer').click();
  assert.match((await download).suggestedFilename(), /^[\w ]+\.notes\.json$/);
  await (await download).saveAs(path);
  return JSON.parse(readFileSync(path, 'utf8'));
}

test("a reviewer's round: three notes go to the designer, and come back resolved", async (t) => {
  const page = await openPage(t, 'story', { hash: 'at=5,2,-7' });
  await page.keyboard.press('m');
  await page.locator('#note-text:focus').waitFor();
  await page.keyboard.type('Too dark, man.\n太暗了');
  await page.getByLabel('Your name').fill('Mei');
  await page.keyboard.press('Control+Enter');
  await page.locator('#new-note:focus').waitFor();
  await page.keyboard.press(']');
  await addNote(page, markup);
  await button(page, 'A day on').click();
  await page.getByRole('tab', { name: 'Try' }).click();
  await page.getByRole('slider', { name: 'act' }).press('End');
  await addNote(page, 'More ash');
  const texts = ['Too dark, man.\n太暗了', markup, 'More ash'];
  await page.reload();
  assert.deepEqual(await listed(page), texts);

  await page.locator('.flag.noted').first().click();
  await shows(page, '12 Sep 2026 16:45');
  assert.equal(await page.locator('.trial').count(), 0);
  await page.locator('.note-body').last().click();
  await page.getByText('Trying act 3').waitFor();

  const { notes } = await save(page, `${folder}/round.notes.json`);
  assert.deepEqual(
    notes.map(({ text, author, place, parameters }) => [text, author, place, parameters]),
    texts.map((text, index) => [
      text,
      'Mei',
      { x: 5, y: 2, z: -7 },
      index === 2 ? { act: 3 } : undefined,
    ]),
  );
  copyFileSync(projectFile('story'), `${folder}/round.almanac`);
  almanac('notes', 'round.almanac', '--import', 'round.notes.json');
  almanac('notes', 'round.almanac', '--import', 'round.notes.json');
  almanac('notes', 'round.almanac', '--resolve', notes[0].id);
  almanac(
    'export',
    'round.almanac',
    '--format',
    'review',
    '--option',
    'years=1',
    '--before',
    projectFile('story'),
    '-o',
    'round.html',
  );
  const next = await openFile(t, `${folder}/round.html`);
  assert.deepEqual(await listed(next), texts);
  assert.deepEqual(await next.locator('.note .state').allInnerTexts(), [
    'Resolved',
    'With the designer',
    'With the designer',
  ]);
  await next.locator('.note-body').nth(1).click();
  await shows(next, '13 Sep 2026 16:45');
});

test('notes are edited, moved, deleted and brought back, in any tab, for one world alone', async (t) => {
  const page = await openPage(t, 'plain');
  const twin = await page.context().newPage();
  await twin.goto(page.url());
  await addNote(twin, 'From the other tab');
  await twin.close();
  await button(page, 'A day on').click();
  await addNote(page, 'First');
  await button(page, 'A day on').click();
  await button(page, 'Edit').last().click();
  await page.getByRole('textbox', { name: 'Note' }).fill('Second');
  await button(page, 'Pin it to what I see now').click();
  await button(page, 'Keep').click();
  await page.locator('.note').last().getByText('3 Jun 2026 12:00').waitFor();
  await button(page, 'Delete').last().click();
  assert.deepEqual(await listed(page), ['From the other tab']);
  await button(page, 'Undo').click();
  await page.reload();
  assert.deepEqual(await listed(page), ['From the other tab', 'Second']);

  await page.evaluate(() => {
    const key = Object.keys(localStorage).find((each) => each.includes('notes'))!;
    const kept = JSON.parse(localStorage[key]);
    kept.notes[0].place = null;
    localStorage[key] = JSON.stringify({ ...kept, notes: [7, null, ...kept.notes] });
    localStorage['almanac-review'] = '[{';
  });
  await page.reload();
  assert.deepEqual(await listed(page), ['Second']);
  await page.goto(`${pathToFileURL(pageFile('alien'))}#3d=off`);
  assert.deepEqual(await listed(page), []);
  assert.equal(await button(page, 'Bring them here').count(), 0);

  await page.goto(`${pathToFileURL(pageFile('edited'))}#3d=off`);
  assert.deepEqual(await listed(page), []);
  await button(page, 'Bring them here').click();
  await page.locator('.left-behind').waitFor({ state: 'detached' });
  assert.deepEqual(await listed(page), ['Second']);
});

test('where storage is refused, the page says so, and holds on until the notes are saved', async (t) => {
  const prepare = () =>
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('Refused', 'SecurityError');
      },
    });
  const page = await openPage(t, 'plain', { prepare, phone: true });
  for (const text of ['One', 'Two']) {
    await button(page, 'Add note').tap();
    await page.getByRole('textbox', { name: 'Note' }).fill(text);
    await button(page, 'Add').tap();
  }
  await page.getByText('This browser does not keep your notes').waitFor();
  const asked = page.waitForEvent('dialog');
  await page.close({ runBeforeUnload: true });
  await (await asked).dismiss();
  assert.equal((await save(page, `${folder}/refused.notes.json`)).notes.length, 2);
  page.on('dialog', () => assert.fail('Saved notes are not at risk.'));
  await page.reload();
  await settled(page);
});
