// One visitor's hands and eyes. Each thing that they do is written down, and followed by a look at
// every tab and at the database, which the rules judge.
import type { Page } from '@playwright/test';
import { diceFor } from './dice.ts';
import { notePayPage } from './ending-rules.ts';
import type { Screen } from './in-page/screen.ts';
import { copyOf, createMemory, newTab, type Facts, type Tab } from './memory.ts';
import type { Phone } from './phone.ts';
import { must } from './must.ts';
import { notePresses } from './presses.ts';
import { checkDatabase, checkTab } from './rules.ts';
import type { Site } from './site.ts';
import { rowsOf } from './stored.ts';

/** Longer than a double tap. */
const STEP_MS = 600;
export const BLINK_MS = 120;
/** Shorter than a toast's life, so that none goes unseen. */
const GLANCE_MS = 7000;

export function createVisitor(seed: number, phone: Phone, site: Site) {
  const memory = createMemory(seed);
  const tabs = new Map<Page, Tab>();
  const steps: string[] = [];
  let opened = 0;
  let outbox: string[] = [];
  let page: Page;
  let lastTap: { page: Page; x: number; y: number } | undefined;
  let paying = false;
  /** The tab that the visitor has just turned to, or opened by an address. */
  let turnedTo: Page | undefined;
  const { office } = site;

  const factsNow = (): Facts => ({
    ...office.records,
    memory,
    outbox,
    held: site.network.held,
    now: office.now,
  });

  async function look(ms: number) {
    const screens = await phone.look(ms);
    must(phone.errors.length === 0, 'error', `one reported: ${phone.errors.join('; ')}`);
    const onSite = [...screens.values()].find(({ place }) => place === 'site');
    if (onSite) outbox = [...onSite.outbox, ...onSite.sending];
    // A session that has expired since its page was drawn takes no money.
    if (paying && screens.get(page)?.path === '/payment-success') memory.payments++;
    const facts = factsNow();
    const wentBack = steps.at(-1)?.startsWith('Goes Back');
    for (const known of tabs.keys()) if (!screens.has(known)) bury(known);

    // New tabs come first, since they start from their opener as it was before this step.
    for (const [shown, screen] of screens)
      if (!tabs.has(shown)) tabs.set(shown, welcome(shown, screen));
    for (const [shown, screen] of screens) notePresses(tabs.get(shown) as Tab, screen, facts);
    for (const [shown, screen] of screens) {
      const tab = tabs.get(shown) as Tab;
      const was = tab.screen.place;
      const { id, shows } = tab.screen.load;
      const isRestored =
        screen.load.shows > 1 && (screen.load.id !== id || screen.load.shows > shows);
      if (isRestored) steps.push('The page comes from the back/forward cache');
      const hasCause = shown === turnedTo || screen.load.id !== id;
      checkTab(tab, screen, hasCause && site.network.weather === 'fine' && !isAwaited(), facts);
      // Back can lead to the pay page too.
      if (screen.place === 'stripe' && was !== 'stripe' && !wentBack)
        notePayPage(was === 'blank' ? (tab.opener ?? tab) : tab, was === 'blank', facts);
      if (screen.place !== 'site' || was !== 'site') restartWaits(tab);
      tab.screen = screen;
    }
    checkDatabase(facts);
    turnedTo = undefined;
    if (!tabs.has(page)) [page] = tabs.keys();
  }

  /** A page that waits for one answer about a call does not ask for another. */
  const isAwaited = () => site.network.held.some(({ what }) => what.includes('intake/call'));

  function bury(gone: Page) {
    const { open } = tabs.get(gone) as Tab;
    tabs.delete(gone);
    memory.orphans.push(...Object.values(open).map(({ sent }) => sent));
    const { person } = open['book-call']?.sent ?? {};
    if (!person) return;
    const isElsewhere = [...tabs.values()].some(({ marks }) => marks.has(person.mark));
    const isOnItsWay = site.network.held.some(({ what }) => what.endsWith('book-call'));
    const rows = rowsOf([...office.records.everStored.values()], person, 'book-call');
    person.neverBooked = !isElsewhere && !isOnItsWay && rows.length === 0;
  }

  /** A tab that a script opens, the pay page's too, gets a copy of its opener's session storage. */
  function welcome(shown: Page, screen: Screen) {
    const opener = shown === page ? undefined : tabs.get(page);
    if (!opener || screen.path === '/privacy') return newTab(++opened, screen);
    const tab = copyOf(opener, ++opened, office.now);
    if (screen.place === 'site') return tab;
    delete tab.open['plan-interest'];
    if (tab.drafts['plan-interest']) tab.drafts['plan-interest'].wasSent = true;
    return { ...tab, opener, screen: { ...screen, place: 'blank' as const } };
  }

  function restartWaits(tab: Tab) {
    for (const wait of Object.values(tab.open)) wait.since = office.now;
  }

  async function step(words: string, act?: () => unknown, ms = STEP_MS) {
    steps.push(tabs.size > 1 ? `${words} (tab ${tabs.get(page)?.number})` : words);
    await act?.();
    for (let left = ms; left > 0; left -= GLANCE_MS) await look(Math.min(left, GLANCE_MS));
  }

  async function tapAgain() {
    const { page: tapped, x, y } = lastTap ?? {};
    // Unlike Stripe's, the stand-in's page takes a payment at one tap.
    if (tapped === page && tabs.get(page)?.screen.place === 'site')
      await step('Taps the same spot again', () => page.touchscreen.tap(x, y));
  }

  /** Says whether the control could be reached. A toast may stand in the way for a while. */
  async function tap(control: string, { twice = false, words = `Taps "${control}"` } = {}) {
    const { x, y, cover, isToast } = await page.evaluate((label) => walk.aim(label), control);
    if (cover !== undefined) {
      await step(`Finds "${control}" covered by "${cover}"`, undefined, GLANCE_MS);
      must(isToast, 'reach', `"${control}" is covered by "${cover}"`);
      return false;
    }
    lastTap = { page, x, y };
    await step(words, () => page.touchscreen.tap(x, y), twice ? BLINK_MS : STEP_MS);
    if (twice) await tapAgain();
    return true;
  }

  return {
    dice: diceFor(seed),
    site,
    phone,
    memory,
    tabs,
    steps,
    step,
    factsNow,
    tap,
    tapAgain,
    get page() {
      return page;
    },
    get tab() {
      return tabs.get(page) as Tab;
    },
    get outbox() {
      return outbox;
    },

    arrive: (path: string, popups: boolean) =>
      step(`Opens ${path}${popups ? '' : ' in a browser that refuses new tabs'}`, async () => {
        page = await phone.start(path, { popups });
      }),

    async pay(button: string) {
      paying = true;
      await tap(button);
      paying = false;
    },

    reload: () =>
      step('Reloads', async () => {
        restartWaits(tabs.get(page) as Tab);
        await page.reload();
      }),

    openTab: (words: string, address: string) =>
      step(words, async () => {
        turnedTo = page = await phone.openTab(address);
      }),

    /** The phone lies untouched, with whatever tabs it has. */
    sleep: (words: string, ms: number) =>
      step(words, async () => {
        await phone.sleep(ms);
        for (const tab of tabs.values()) {
          restartWaits(tab);
          for (const { sent } of Object.values(tab.open)) sent.slept = true;
          for (const [form, draft] of Object.entries(tab.drafts))
            if (!tab.open[form]) draft.idleAt ??= office.now;
          if (tab.booked) tab.booked.idleAt ??= office.now;
        }
      }),

    copyTab: () => step('Copies the tab', () => page.evaluate(() => walk.copyTab())),

    turnTo: (other: Page) =>
      step(`Turns to tab ${tabs.get(other)?.number}`, () => {
        turnedTo = page = other;
        return page.evaluate(() => dispatchEvent(new Event('focus')));
      }),
  };
}

export type Visitor = ReturnType<typeof createVisitor>;
