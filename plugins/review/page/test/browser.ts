// Opens real pages from the disk in Chromium, and gives them real input.
import assert from 'node:assert/strict';
import { execSync } from 'node:child_process';
import { after, type TestContext } from 'node:test';
import { pathToFileURL } from 'node:url';
import { type Browser, chromium, type Locator, type Page } from 'playwright-core';
import { type PageName, pageFile } from './projects.js';

export interface PageOptions {
  /** The address after "#". */
  hash?: string;
  phone?: boolean;
  /** WebGL in software is dear, so the 3D view is off unless this is true. */
  webgl?: boolean | 'missing';
  locale?: string;
  /** Runs in the page before its own script. */
  prepare?: () => void;
}

const browsers = new Map<boolean, Promise<Browser>>();
after(() => Promise.all([...browsers.values()].map(async (each) => (await each).close())));

function browserWith(webgl: boolean): Promise<Browser> {
  if (!browsers.has(webgl)) {
    const executablePath = process.env.CHROMIUM ?? String(execSync('command -v chromium')).trim();
    const args = webgl
      ? ['--use-angle=swiftshader', '--enable-unsafe-swiftshader']
      : ['--disable-gpu', '--disable-3d-apis'];
    browsers.set(webgl, chromium.launch({ executablePath, args: ['--disable-quic', ...args] }));
  }
  return browsers.get(webgl)!;
}

/** Waits until the timeline has read all that is in view. */
export async function settled(page: Page): Promise<void> {
  await page.locator('.lanes[aria-busy=false], .sheet').waitFor();
}

/** The test fails if the page logs an error or asks for anything but itself. */
export async function openFile(
  t: TestContext,
  path: string,
  options: PageOptions = {},
): Promise<Page> {
  const { hash = '', phone = false, webgl = false, locale = 'en-GB', prepare } = options;
  const context = await (await browserWith(webgl === true)).newContext({
    viewport: phone ? { width: 360, height: 700 } : { width: 1280, height: 800 },
    hasTouch: phone,
    isMobile: phone,
    locale,
  });
  const faults: string[] = [];
  t.after(async () => {
    await context.close();
    assert.deepEqual(faults, []);
  });
  context.setDefaultTimeout(webgl === true ? 180_000 : 60_000);
  context.on('weberror', (error) => faults.push(String(error.error().stack)));
  context.on('console', (line) => line.type() === 'error' && faults.push(line.text()));
  context.on('request', (request) => {
    const isOwn = request.isNavigationRequest() || /^(data|blob):/.test(request.url());
    if (!isOwn) faults.push(`It asked for ${request.url()}`);
  });
  if (prepare) await context.addInitScript(prepare);
  const page = await context.newPage();
  await page.goto(`${pathToFileURL(path)}#${hash}${webgl === false ? '&3d=off' : ''}`);
  return page;
}

export async function openPage(
  t: TestContext,
  name: PageName,
  options?: PageOptions,
): Promise<Page> {
  const page = await openFile(t, pageFile(name), options);
  await settled(page);
  return page;
}

export function button(page: Page | Locator, name: string): Locator {
  return page.getByRole('button', { name, exact: true });
}

/** Waits until the transport shows this moment. */
export async function shows(page: Page, moment: string | RegExp): Promise<void> {
  await page.locator('.moment').getByText(moment, { exact: true }).waitFor();
}

/** The playhead, and the ends of the time in view. */
export async function timesOf(page: Page) {
  const [now, from, to] = await page
    .locator('.ruler')
    .evaluate((ruler) => [ruler.ariaValueNow, ruler.ariaValueMin, ruler.ariaValueMax].map(Number));
  return { now, from, to, length: to - from };
}

/** A point of an element, by shares of its width and height. */
export async function pointIn(
  element: Locator,
  across: number,
  down = 0.5,
): Promise<[number, number]> {
  const { x, y, width, height } = (await element.boundingBox())!;
  return [x + across * width, y + down * height];
}

/** Each finger goes from its first point to its second. */
export async function swipe(page: Page, ...fingers: [number, number][][]): Promise<void> {
  const device = await page.context().newCDPSession(page);
  const steps = 6;
  for (let step = 0; step <= steps; ++step) {
    const touchPoints = fingers.map(([[x, y], [toX, toY]], id) => ({
      id,
      x: x + ((toX - x) * step) / steps,
      y: y + ((toY - y) * step) / steps,
    }));
    const type = step === 0 ? 'touchStart' : 'touchMove';
    await device.send('Input.dispatchTouchEvent', { type, touchPoints });
  }
  await device.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  await page.evaluate(() => new Promise(requestAnimationFrame));
}

/** Every digit of a value in the Values panel, for each world. */
export async function exactly(page: Page, name: string): Promise<number[]> {
  const amounts = page.locator(`[data-name="${name}"] > button data`);
  await amounts.first().waitFor();
  return amounts.evaluateAll((all) => all.map((each) => Number((each as HTMLDataElement).value)));
}

export async function addNote(page: Page, text: string): Promise<void> {
  await button(page, 'Add note').click();
  await page.getByRole('textbox', { name: 'Note' }).fill(text);
  await button(page, 'Add').click();
}
