// A bad connection to one function, such as `intake/contact`, and a clock that need not be waited for.
import type { Locator, Page } from '@playwright/test';
import { expect } from './fixtures.ts';

const addressOf = (name: string) => `**/functions/v1/${name}`;

/** Requests reach the server, and their replies wait for `release`. */
export async function holdReplies(page: Page, name: string) {
  let release = () => {};
  const released = new Promise<void>((resolve) => (release = resolve));
  let answered = 0;
  await page.route(addressOf(name), async (route) => {
    const response = await route.fetch();
    answered += 1;
    await released;
    await route.fulfill({ response });
  });
  return { release, answered: (count = 1) => expect.poll(() => answered).toBe(count) };
}

/** Requests reach the server, and their replies are lost: `times` of them, or all until mended. */
export async function loseReplies(page: Page, name: string, times = Infinity) {
  let left = times;
  await page.route(addressOf(name), async (route) => {
    if (left-- <= 0) return route.fallback();
    await route.fetch();
    await route.abort();
  });
  return () => void (left = 0);
}

/**
 * Requests hang before they leave the page. Gives a wait for the first. One that a route held
 * would be let go when its tab closed.
 */
export async function hangLine(page: Page, name: string) {
  await page.evaluate((path) => {
    const send = fetch;
    window.fetch = (address, options) =>
      String(address).endsWith(path)
        ? new Promise(() => Reflect.set(window, 'isHanging', true))
        : send(address, options);
  }, name);
  return () => expect.poll(() => page.evaluate(() => 'isHanging' in window)).toBe(true);
}

/** Requests never reach the server, until the returned function mends the line. */
export async function cutLine(page: Page, name: string) {
  let cut = true;
  await page.route(addressOf(name), (route) => (cut ? route.abort() : route.fallback()));
  return () => void (cut = false);
}

/** Skips the pauses between tries. The clock must be installed. */
export const skipUntil = (shown: Locator) =>
  expect(async () => {
    if (await shown.isVisible()) return;
    await shown.page().clock.fastForward(1000);
    await expect(shown).toBeVisible({ timeout: 200 });
  }).toPass({ intervals: [0], timeout: 20_000 });

/** A visitor reads what has taken a button's place. A tap there at once would be ignored. */
export const takeAMoment = (page: Page) => page.clock.fastForward(600);
