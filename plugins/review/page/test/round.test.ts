// A whole round, with the editor's real window at the designer's end.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { mkdtempSync } from 'node:fs';
import { resolve } from 'node:path';
import { test } from 'node:test';
import { addNote, button, exactly, openFile, pointIn, settled, timesOf } from './browser.js';
import { folder } from './projects.js';

const desk = mkdtempSync(`${folder}/round-`);

/** Runs one function of editor_ui/tests/share/review_round_test.cpp. */
function designer(turn: 'share' | 'answer'): void {
  const build = resolve('../../..', process.env.ALMANAC_BUILD ?? 'build/release');
  const display = ['-a', '-s', '-noreset -screen 0 1920x1080x24'];
  const { status, stdout, stderr } = spawnSync(
    'xvfb-run',
    [...display, `${build}/bin/editor_tests`, 'review_round_test', turn],
    { encoding: 'utf8', env: { ...process.env, ALMANAC_ROUND: desk, ALMANAC_TEST_WINDOWS: '1' } },
  );
  assert.equal(status, 0, stdout + stderr);
}

test('share, scrub, leave three notes, import them, change the climate, share the comparison', async (t) => {
  designer('share');
  const first = await openFile(t, `${desk}/first.html`);
  await settled(first);
  await first.getByRole('tab', { name: 'Map' }).click();
  const texts = ['The rain should be colder', 'Is this <b>fog</b> meant?', '很美'];
  const times: number[] = [];
  for (const [index, text] of texts.entries()) {
    const ruler = first.locator('.ruler');
    await first.mouse.move(...(await pointIn(ruler, 0.1 + 0.25 * index)));
    await first.mouse.down();
    await first.mouse.move(...(await pointIn(ruler, 0.2 + 0.25 * index)), { steps: 4 });
    await first.mouse.up();
    await first.mouse.click(...(await pointIn(first.locator('.stage'), 0.4 + 0.1 * index)));
    times.push((await timesOf(first)).now);
    await addNote(first, text);
  }
  assert.equal(new Set(times).size, 3);
  const download = first.waitForEvent('download');
  await button(first, 'Save notes for the designer').click();
  await (await download).saveAs(`${desk}/valley.notes.json`);

  designer('answer');
  const second = await openFile(t, `${desk}/second.html`);
  await settled(second);
  await button(second, 'Next difference').click();
  await second.getByText('Temperature differs here.').waitFor();
  const [before, after] = await exactly(second, 'temperature');
  assert.ok(after < before, `${after} is not below ${before}`);

  await second.getByRole('tab', { name: /^Notes/ }).click();
  await second.locator('.note-body').nth(1).click();
  assert.equal((await timesOf(second)).now, times[1]);
  assert.deepEqual(await second.locator('.note-text').allTextContents(), texts);
  assert.deepEqual(await second.locator('.note .state').allInnerTexts(), [
    'Resolved',
    'With the designer',
    'With the designer',
  ]);
});
