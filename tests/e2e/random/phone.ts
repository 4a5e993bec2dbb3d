// The visitor's browser: its tabs, a finger and a keyboard. One context serves every visit of a
// run, so that scripts come from its cache.
import type { Browser, Page } from '@playwright/test';
import { phone as viewport } from '../fixtures.ts';
import { installClock } from './in-page/clock.ts';
import { installScreen, type Screen } from './in-page/screen.ts';
import { installWork } from './in-page/work.ts';
import type { Held } from './network.ts';
import type { Site } from './site.ts';
import { ZONE } from './time.ts';

/** In real time. Only a page that hangs takes this long, however busy the machine. */
const HANG_MS = 40_000;

function unlessGone(error: unknown) {
  const pageWentAway = /context was destroyed|has been closed|walk is not defined|navigat/i;
  if (!pageWentAway.test(String(error))) throw error;
}

export async function openPhone(browser: Browser, site: Site) {
  const context = await browser.newContext({
    viewport,
    // The layout is the same, with fewer pixels to paint.
    deviceScaleFactor: 0.25,
    isMobile: true,
    hasTouch: true,
    timezoneId: ZONE,
    locale: 'en-US',
    reducedMotion: 'reduce',
  });
  const scripts = [installClock, installWork, installScreen].map((install) => `(${install})();`);
  // A script's new tab keeps its window when it leaves the blank page. The visitor's has no origin.
  await context.addInitScript(
    `if (origin !== 'null' && !window.walk?.read) { ${scripts.join('')} }`,
  );
  const errors: string[] = [];
  context.on('weberror', (failure) => errors.push(failure.error().message));
  const presses = new Map<Page | null, Screen['pressed']>();
  // A page from the back/forward cache reports all its presses again.
  const reported = new Set<string>();
  context.on('console', (message) => {
    const [, press] = /^pressed (.*)/.exec(message.text()) ?? [];
    const page = message.page();
    if (press && !reported.has(press))
      presses.set(page, [...(presses.get(page) ?? []), JSON.parse(press)]);
    reported.add(press);
    // React and the router report a crash that a boundary caught only here.
    if (message.type() === 'error' && !message.text().startsWith('Failed to load resource'))
      errors.push(message.text());
  });
  context.on('dialog', (prompt) => void prompt.accept().catch(() => {}));
  let seen = 0;
  let expected = 0;
  context.on('page', () => seen++);

  async function runTab(page: Page, time: number): Promise<Screen | undefined> {
    while (!page.isClosed()) {
      // No other host resolves, so a link to one leaves an error page.
      if (page.url().startsWith('chrome-error:')) return void (await page.close());
      try {
        return await page.evaluate(async (until) => {
          await walk.runUntil(until);
          return walk.read();
        }, time);
      } catch (error) {
        unlessGone(error);
      }
    }
    return undefined;
  }

  /** One tab hears of another's work later, so they are all run again until they agree. */
  async function runTabs(time: number) {
    const screens = new Map<Page, Screen>();
    for (let round = 0; ; round++) {
      const before = [...screens.values()].map(({ storage }) => storage).join();
      for (const page of context.pages()) {
        const screen = await runTab(page, time);
        if (screen) screens.set(page, { ...screen, pressed: presses.get(page) ?? [] });
        expected += screen?.opened ?? 0;
      }
      for (const page of screens.keys()) if (page.isClosed()) screens.delete(page);
      const shown = [...screens.values()];
      const onSite = shown.filter(({ place }) => place === 'site');
      const waiting = shown.filter(({ place }) => place === 'blank').length;
      const agree =
        onSite.length < 2 ||
        (shown.map(({ storage }) => storage).join() === before &&
          onSite.every(({ storage }) => storage === onSite[0]?.storage));
      // A blank tab is on its way to Stripe, or about to close, unless a form still waits for it.
      const held = onSite.filter(({ form }) => form?.name === 'plan-interest' && form.busy).length;
      if (agree && waiting <= held && screens.size === context.pages().length) {
        if (seen >= expected || round > 50) return screens;
      }
    }
  }

  /** Lets time pass in every tab, and gives what each then shows. */
  async function look(ms: number) {
    await site.office.pass(ms);
    let timer: NodeJS.Timeout | undefined;
    const hang = new Promise<never>((_, reject) => {
      timer = setTimeout(async () => {
        const waits = context.pages().map((page) => page.evaluate(() => walk.waitsFor()));
        const what = await Promise.allSettled(waits);
        reject(new Error(`The tabs never came to rest: ${JSON.stringify(what)}`));
      }, HANG_MS);
    });
    try {
      return await Promise.race([runTabs(site.office.now), hang]);
    } finally {
      clearTimeout(timer);
      presses.clear();
      expected = seen;
    }
  }

  async function history(page: Page, method: 'get' | 'reset') {
    const session = await context.newCDPSession(page);
    const entries = await session.send(`Page.${method}NavigationHistory`);
    await session.detach();
    return entries as { currentIndex: number };
  }

  const setClock = () =>
    context.addCookies([{ url: site.url, name: 'walk-now', value: String(site.office.now) }]);

  async function visit(page: Page, address: string) {
    await setClock();
    await page.goto(new URL(address, site.url).href);
    await history(page, 'reset');
    expected = seen;
    return page;
  }

  /** Any page that is not the site's own. */
  const leave = (page: Page) => page.goto(`${site.url}/robots.txt`);

  return {
    leave,
    errors,
    look,
    close: () => context.close(),
    closeTabs: () => Promise.all(context.pages().map((page) => page.close())),

    /** A browser that has never been to the site, but for its cache. */
    async start(path: string, { popups }: { popups: boolean }) {
      const [page = await context.newPage(), ...others] = context.pages();
      await Promise.all(others.map((other) => other.close()));
      await leave(page);
      await page.evaluate(() => [localStorage, sessionStorage].forEach((area) => area.clear()));
      await site.reset();
      await context.addCookies([
        { url: site.url, name: 'walk-popups', value: popups ? 'allowed' : 'refused' },
      ]);
      errors.length = 0;
      reported.clear();
      return visit(page, path);
    },

    openTab: async (address: string) => visit(await context.newPage(), address),

    async kill(page: Page) {
      await page.evaluate(() => walk.silence()).catch(unlessGone);
      await page.close();
    },

    async sleep(ms: number) {
      await site.office.pass(ms);
      for (const page of context.pages())
        await page.evaluate((time) => walk.wakeAt(time), site.office.now);
    },

    canGoBack: async (page: Page) => (await history(page, 'get')).currentIndex > 0,

    goBack: (page: Page) => page.evaluate('history.back()').catch(unlessGone),

    async release({ ticket, arrive }: Held) {
      const reply = await arrive();
      for (const page of context.pages())
        await page
          .evaluate((late) => walk.answerLate(late.ticket, late.reply), { ticket, reply })
          .catch(unlessGone);
    },
  };
}

export type Phone = Awaited<ReturnType<typeof openPhone>>;
