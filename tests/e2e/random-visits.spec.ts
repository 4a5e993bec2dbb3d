// Hurried visitors on a bad line, each made from a seed. RANDOM_SEED is the first seed, and
// RANDOM_VISITS says how many follow. `random/must.ts` lists the rules.
import { test as base, expect } from '@playwright/test';
import { openPhone, type Phone } from './random/phone.ts';
import { openSite, type Site } from './random/site.ts';
import { ZONE } from './random/time.ts';
import { makeVisit } from './random/visit.ts';
import { createVisitor } from './random/visitor.ts';

/** A long run reports as it goes, so that stopping it loses little. */
const BATCH = 25;

function setting(name: string, otherwise: number) {
  const text = process.env[name] || String(otherwise);
  if (!/^[1-9]\d{0,8}$/.test(text)) throw new Error(`${name} must be a whole number from 1.`);
  return Number(text);
}

const first = setting('RANDOM_SEED', 1);
const count = setting('RANDOM_VISITS', process.env.RANDOM_SEED ? 1 : 6);

const test = base.extend<{ phone: Phone }, { site: Site }>({
  // Tabs share a process, and closing one ends the emulated zone of all. So the real zone is set too.
  launchOptions: [
    ({ launchOptions }, provide) =>
      provide({
        ...launchOptions,
        env: { ...process.env, TZ: ZONE },
        // Playwright and the headless shell each switch the back/forward cache off.
        ignoreDefaultArgs: ['--disable-back-forward-cache'],
        args: [...(launchOptions.args ?? []), '--enable-bfcache'],
      }),
    { scope: 'worker' },
  ],
  site: [
    // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
    async ({}, provide) => {
      const site = await openSite();
      await provide(site);
      await site.close();
    },
    { scope: 'worker', timeout: 120_000 },
  ],
  async phone({ browser, site }, provide) {
    const phone = await openPhone(browser, site);
    await provide(phone);
    await phone.close();
  },
});

const story = (seed: number, steps: string[], ending: string) =>
  [
    `Seed ${seed}: ${ending}`,
    ...steps.map((step, index) => `${String(index + 1).padStart(4)}. ${step}`),
    `Replay it: RANDOM_SEED=${seed} npx playwright test -c tests/e2e random-visits`,
  ].join('\n');

for (let from = first; from < first + count; from += BATCH) {
  const to = Math.min(from + BATCH, first + count) - 1;

  test(`random visits ${from} to ${to} end truthfully`, async ({ phone, site }) => {
    test.setTimeout((to - from + 2) * 60_000);
    const faults: string[] = [];
    let steps = 0;
    for (let seed = from; seed <= to; seed++) {
      const visitor = createVisitor(seed, phone, site);
      const fault = await makeVisit(visitor, seed).catch((error: Error) => error);
      if (fault) faults.push(story(seed, visitor.steps, fault.message));
      // A tab that was left in mid-step must not spoil the next visit.
      if (fault) await phone.closeTabs();
      if (fault) console.log(faults.at(-1));
      else if (count === 1 || process.env.RANDOM_STEPS)
        console.log(story(seed, visitor.steps, 'no fault'));
      steps += visitor.steps.length;
    }
    console.log(`Seeds ${from} to ${to}: ${steps} steps, ${faults.length} faults`);
    expect(faults.map((fault) => fault.split('\n')[0])).toEqual([]);
  });
}
