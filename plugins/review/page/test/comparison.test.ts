import assert from 'node:assert/strict';
import { test } from 'node:test';
import { button, exactly, openPage, shows } from './browser.js';

test('each difference is met once, in both directions, on one playhead', async (t) => {
  const page = await openPage(t, 'edited', { hash: 'at=0,0,0' });
  await button(page, 'Next difference').click();
  await shows(page, '10 Jun 2026 01:00');
  await page.getByText('The change takes rain away').waitFor();
  assert.deepEqual(await exactly(page, 'precipitation'), [5, 0]);
  assert.deepEqual(await page.locator('.caption .weathers').allInnerTexts(), ['rain', 'Fair']);

  await page.keyboard.press('n');
  await shows(page, '30 Jun 2026 01:00');
  assert.deepEqual(await exactly(page, 'precipitation'), [0, 5]);

  await page.keyboard.press('n');
  await shows(page, '27 Dec 2026 00:15');
  await page.getByText('Temperature differs here.').waitFor();
  await page.getByLabel('Only what differs').check();
  await page.locator('[data-name=pressure]').waitFor({ state: 'detached' });
  assert.deepEqual(await exactly(page, 'temperature'), [10, 19]);

  await button(page, 'Previous difference').click();
  await shows(page, '30 Jun 2026 01:00');
  await page.keyboard.press('Shift+N');
  await shows(page, '10 Jun 2026 01:00');
});

test('a long search leaves the page working, can be cancelled, and says what always differs', async (t) => {
  const page = await openPage(t, 'warmer', { hash: 't=2026-08-01T12:00' });
  // With the page's clock stopped, the search gets no further than the test lets it.
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(60_000);
  await page.keyboard.press('n');
  await page.getByText('Looking for a difference').waitFor();
  await page.keyboard.press(']');
  await shows(page, '2 Aug 2026 12:00');
  await page.keyboard.press('Escape');
  await page.getByText('Looking for a difference').waitFor({ state: 'detached' });
  await page.clock.resume();

  await page.keyboard.press('n');
  await page.getByText(/Nothing else begins to differ .* Temperature/).waitFor();
  await shows(page, '2 Aug 2026 12:00');
  await page.getByRole('tab', { name: 'Changes' }).click();
  await page
    .locator('.sheet')
    .getByText(/10.* to 14/)
    .first()
    .waitFor();
});
