import { chromium, type Page } from 'playwright';
import type { Bench } from './loads.ts';
import { median } from './median.ts';

/** Milliseconds from an input event to the paint of the first frame in which `selector` matches. */
async function timeUntil(page: Page, selector: string, type: string, act: () => Promise<void>) {
  const watch = await page.evaluateHandle(
    (wanted) => ({
      elapsed: (async () => {
        const event = await new Promise<Event>((resolve) =>
          addEventListener(wanted.type, resolve, { capture: true, once: true }),
        );
        do await new Promise(requestAnimationFrame);
        while (!document.querySelector(wanted.selector));
        await new Promise((resolve) => setTimeout(resolve));
        return performance.now() - event.timeStamp;
      })(),
    }),
    { selector, type },
  );
  await act();
  return watch.evaluate(({ elapsed }) => elapsed);
}

const interactions = [
  {
    name: 'A hovered link shows its page',
    target: 100,
    async measure(page: Page) {
      const link = page.locator('header a[href="/pricing"]').first();
      const preloaded = page.waitForResponse(/\/assets\/pricing-/);
      await link.hover();
      await preloaded;
      // About as long as a pointer rests on a link before the click.
      await page.waitForTimeout(300);
      return timeUntil(page, 'h1:focus', 'click', () => link.click());
    },
  },
  {
    name: 'The wizard opens',
    target: 200,
    measure: (page: Page) =>
      timeUntil(page, '[role=dialog] input', 'click', () => openWizard(page)),
  },
  {
    name: 'A typed letter shows',
    target: 200,
    async measure(page: Page) {
      await openWizard(page);
      await page.locator('[role=dialog] input').first().click();
      return timeUntil(page, 'input[value=a]', 'keydown', () => page.keyboard.press('a'));
    },
  },
];

const openWizard = (page: Page) =>
  page.locator('main button[aria-haspopup=dialog]').first().click();

/** Each sample is the first use on a newly loaded Home. */
export async function measureInteractions({ url, port, runs, cpu }: Bench) {
  const browser = await chromium.connectOverCDP(`http://127.0.0.1:${port}`);
  const rows = [];
  for (const { name, target, measure } of interactions) {
    const samples = [];
    for (let run = 0; run < runs; run++) {
      const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
      await page.goto(url, { waitUntil: 'networkidle' });
      await page.locator('html[data-hydrated]').waitFor();
      const devtools = await page.context().newCDPSession(page);
      await devtools.send('Emulation.setCPUThrottlingRate', { rate: cpu });
      samples.push(await measure(page));
      await page.close();
    }
    const ms = Math.round(median(samples));
    rows.push({ interaction: name, ms, 'target ms': target, met: ms <= target });
  }
  await browser.close();
  return rows;
}
