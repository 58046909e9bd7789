// Reads the pictures of the 3D view and the map, and where the page's address has the viewer.
import type { Locator, Page } from 'playwright-core';

/** The mean red, green and blue of a few pixels, at shares of a canvas's width and height. */
export function colorAt(canvas: Locator, across: number, down: number): Promise<number[]> {
  return canvas.evaluate(
    (element: HTMLCanvasElement, [x, y]) => {
      const [left, top] = [x * element.width - 2, y * element.height - 2];
      const { data } = element.getContext('2d')!.getImageData(left, top, 4, 4);
      const sums = [0, 0, 0, 0];
      for (const [i, level] of data.entries()) sums[i % 4] += level / 16;
      return sums.slice(0, 3);
    },
    [across, down],
  );
}

export const brightness = (color: number[]): number => (color[0] + color[1] + color[2]) / 3;

/** Equal only if every pixel is. */
export function pixelsOf(canvas: Locator): Promise<string> {
  return canvas.evaluate((element: HTMLCanvasElement) => element.toDataURL());
}

/** The numbers of `at` and `camera` in the address, once an action has changed them. */
export async function viewerAfter(page: Page, action: () => Promise<unknown>) {
  const read = () => /&at=[^&]*(&camera=[^&]*)?/.exec(location.hash)?.[0];
  await page.waitForFunction(() => location.hash.includes('&page='));
  const before = await page.evaluate(read);
  await action();
  await page.waitForFunction(
    (old) => /&at=[^&]*(&camera=[^&]*)?/.exec(location.hash)?.[0] !== old,
    before,
  );
  // The address is written a few times a second, so it may still be behind the action's end.
  await page.evaluate(() => new Promise((resolve) => setTimeout(resolve, 400)));
  const fields = new URLSearchParams(await page.evaluate(() => location.hash.slice(1)));
  const [place, [x, y, z, heading, pitch]] = ['at', 'camera'].map((key) =>
    fields.get(key)!.split(',').map(Number),
  );
  return { place, x, y, z, heading, pitch };
}

/** As when a link is pasted. */
export async function goTo(page: Page, hash: string): Promise<void> {
  await page.evaluate(
    (next) =>
      new Promise((resolve) => {
        addEventListener('hashchange', () => requestAnimationFrame(resolve), { once: true });
        location.hash = next;
      }),
    hash,
  );
}
