import assert from 'node:assert/strict';
import { test } from 'node:test';
import type { Page } from 'playwright-core';
import { button, exactly, openPage, shows, timesOf } from './browser.js';
import { almanac, type PageName, projectFile } from './projects.js';

/** Every value of the panel against `almanac sample`, which prints nine digits. */
async function assertSampled(page: Page, name: PageName, time: string, ...options: string[]) {
  const csv = almanac('sample', projectFile(name), '--from', time, ...options);
  const [head, row] = csv
    .trim()
    .split(/\r?\n/)
    .map((line) => line.split(','));
  const printed = head
    .map((column, index) => [column, Number(row[index])] as const)
    .filter(([column]) => column !== 'time' && !column.startsWith('weather.'));
  const shown = await page.locator('[data-name]').evaluateAll((rows) =>
    rows.flatMap((each) => {
      const value = each.getAttribute('data-name');
      const parts = each.querySelector('data')!.value.split(' ');
      return parts.map((part, index) => [
        parts.length > 1 ? `${value}.${'rgb'[index]}` : value,
        Number(Number(part).toPrecision(9)) + 0,
      ]);
    }),
  );
  assert.ok(printed.length > 40);
  assert.deepEqual(
    Object.fromEntries(shown),
    Object.fromEntries(printed.map(([key, amount]) => [key, amount + 0])),
  );
}

function explained(name: PageName, time: string, value: string, ...options: string[]) {
  const words = ['explain', projectFile(name), '--time', time, '--value', value, '--json'];
  const printed = JSON.parse(almanac(...words, ...options));
  return printed.values[0] as { value: number; steps: { value: number }[] };
}

test('values are those of the program, in storms, in snow and in other years', async (t) => {
  const page = await openPage(t, 'sample');
  const cases = [
    ['2026-09-19T14:10', '30,5,-20', '19 Sep 2026 14:10'],
    ['2027-02-03T06:00', '900,800,-2500', '3 Feb 2027 06:00'],
    ['2011-07-01T23:59', '700.25,1,60', '1 Jul 2011 23:59'],
  ];
  for (const [time, at, moment] of cases) {
    await page.goto(page.url().replace(/#.*/, `#t=${time}&at=${at}`));
    await shows(page, moment);
    await assertSampled(page, 'sample', time, '--at', at);
    for (const value of ['temperature', 'wind_speed', 'snow_depth', 'sunlight']) {
      assert.deepEqual(await exactly(page, value), [
        explained('sample', time, value, '--at', at).value,
      ]);
    }
  }
});

test('a tried seed and parameter give what --seed and --set give, and can be given back', async (t) => {
  const time = '2027-01-20T15:00';
  const page = await openPage(t, 'story', { hash: `t=${time}&at=0,0,0` });
  await page.getByRole('tab', { name: 'Try' }).click();
  await page.getByRole('slider', { name: 'corruption' }).press('End');
  await page.keyboard.press('ArrowLeft');
  await page.getByLabel('Seed', { exact: true }).fill('-4');
  await page.keyboard.press('Enter');
  await page.getByText('A seed is a whole number').waitFor();
  await page.getByLabel('Seed', { exact: true }).fill('18446744073709551614');
  await button(page, 'Another seed').click();
  await page.getByText('Trying seed 18446744073709551615, corruption 0.99').waitFor();
  await page.getByRole('tab', { name: 'Values' }).click();
  await assertSampled(
    page,
    'story',
    time,
    '--seed',
    '18446744073709551615',
    '--set',
    'corruption=0.99',
  );
  await button(page, 'Stop trying').click();
  await page.locator('.trial').waitFor({ state: 'detached' });
  await assertSampled(page, 'story', time);
});

test('a value gives its reasons, and a weather why it is not on', async (t) => {
  const time = '2026-09-19T14:10';
  const page = await openPage(t, 'sample', { hash: `t=${time}&at=0,300,0` });
  await page.getByRole('button', { name: /^Wind speed/ }).click();
  await page
    .locator('.steps-of')
    .getByText(/hurricane_maren/)
    .first()
    .waitFor();
  const steps = await page
    .locator('.steps-of data')
    .evaluateAll((all) => all.map((each) => Number(each.getAttribute('value'))));
  const expected = explained('sample', time, 'wind_speed', '--at', '0,300,0').steps;
  assert.deepEqual(
    steps,
    expected.map(({ value }) => value),
  );

  await button(page, 'Graph in the timeline').click();
  await page.locator('.lane-name').getByText('Wind speed').waitFor();
  await button(page, 'Why not another weather?').click();
  const reason = (name: string) =>
    page.locator(`.hindrances dt:text-is("${name}") + dd`).innerText();
  assert.equal(await reason('hurricane'), 'It is on now.');
  assert.match(await reason('dawn_fog'), /hurricane_maren/);
  assert.doesNotMatch(await page.locator('.hindrances').innerText(), /%\d|undefined/);
});

test("a place is shown in the game's axes and units, and values in US units on request", async (t) => {
  const page = await openPage(t, 'unreal');
  await page.getByRole('combobox', { name: 'Region' }).selectOption('peak');
  await page.locator('.caption').getByText('peak').waitFor();
  const at = (await page.locator('.place .dim').innerText()).replaceAll(' ', '');
  assert.match(at, /^(19|20)\d{4},[45]\d{4},[89]\d{4}$/);
  const [celsius] = await exactly(page, 'temperature');
  assert.ok(
    Math.abs(celsius - explained('unreal', '2026-06-01T12:00', 'temperature', '--at', at).value) <
      1e-4,
  );

  await page.keyboard.press('Tab');
  await button(page, 'Help and settings').click();
  await page.getByLabel('US units').check();
  await page
    .locator('.caption')
    .getByText(`${Math.round(celsius * 1.8 + 32)} °F`)
    .waitFor();
});

test('the jump to a weather lands in the spell that `almanac find` finds', async (t) => {
  const page = await openPage(t, 'sample', { hash: 'at=0,0,0' });
  await page.keyboard.press('j');
  await button(page.getByRole('dialog'), 'blizzard').click();
  await page.locator('.caption').getByText('blizzard').waitFor();
  const [found] = JSON.parse(
    almanac('find', projectFile('sample'), 'weather.blizzard', '--count', '1', '--json'),
  ).moments;
  const { now } = await timesOf(page);
  assert.ok(now > Date.parse(found.start) && now < Date.parse(found.end));
});

test("the report has the targets, and each region's charts", async (t) => {
  const page = await openPage(t, 'sample');
  await page.getByRole('tab', { name: 'Report' }).click();
  await page.getByText('3 of 3 are met').waitFor();
  await button(page, 'highlands').click();
  await page.getByRole('heading', { name: 'highlands' }).waitFor();
  const chart = page.getByRole('img', { name: 'Temperature and precipitation' });
  assert.ok((await chart.locator('rect').count()) >= 12);
  const report = JSON.parse(
    almanac(
      'report',
      projectFile('sample'),
      '--region',
      'highlands',
      '--years',
      '1',
      '--seeds',
      '1',
      '--json',
    ),
  );
  const mean = await page
    .locator('.tile', { hasText: 'Mean temperature' })
    .locator('strong')
    .innerText();
  assert.ok(Math.abs(Number.parseFloat(mean) - report.regions[0].means.temperature) <= 0.05);
  await button(page, 'Go there').click();
  await page.locator('.caption').getByText('highlands').waitFor();
});
