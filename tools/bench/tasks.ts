import type { Page } from 'playwright';
import { addressOn } from './address.ts';
import { median } from './median.ts';
import { type Bench, onSlowPhone, wizardButton } from './tab.ts';

/** `press` is pressed as soon as the page is painted. The job is done once `shows` matches. */
const tasks = [
  {
    job: 'The wizard takes typing',
    path: '/',
    press: wizardButton,
    shows: '[role=dialog] input:focus',
  },
  {
    job: 'A date can be picked',
    path: '/book-call',
    press: '[role=combobox]',
    shows: '[role=dialog] [data-selectable]',
  },
  { job: 'A call can be moved', path: '/booking', shows: 'main [data-keep-clear] button' },
  { job: 'A film plays', path: '/scbcny', press: '[data-early-poster]', shows: 'video' },
  {
    job: 'A text is copied',
    path: '/scbcny',
    press: 'main button[aria-label^=Copy]',
    shows: 'main output:not(:empty)',
  },
];

async function timeOf(page: Page, address: string, task: (typeof tasks)[number]) {
  await page.goto(address, { waitUntil: 'commit' });
  // A locator would load Playwright's own script into the slowed page.
  return page.evaluate(async ({ press, shows }) => {
    await new Promise((painted) =>
      new PerformanceObserver(painted).observe({
        type: 'largest-contentful-paint',
        buffered: true,
      }),
    );
    if (press) document.querySelector<HTMLElement>(press)?.click();
    let shown;
    do {
      await new Promise(requestAnimationFrame);
      shown = document.querySelector(shows);
    } while (!shown || (shown instanceof HTMLVideoElement && shown.currentTime === 0));
    await scheduler.postTask(() => {}, { priority: 'user-blocking' });
    return performance.now();
  }, task);
}

/** From asking for a page until it does its job, in turn with the other build if there is one. */
export async function measureTasks(bench: Bench) {
  const sites = [bench.url, bench.otherUrl ?? []].flat();
  const rows = [];
  for (const task of tasks) {
    const samples = sites.map((): number[] => []);
    // The first run warms the server up, and is not counted.
    for (let run = 0; run <= bench.runs; run++) {
      for (const [index, url] of sites.entries()) {
        const address = await addressOn(url, task.path);
        samples[index]?.push(await onSlowPhone(bench, (page) => timeOf(page, address, task)));
      }
    }
    const [ms = 0, other] = samples.map((times) => Math.round(median(times.slice(1))));
    rows.push({
      job: task.job,
      ms,
      ...(other && { 'other ms': other, ratio: (ms / other).toFixed(2) }),
    });
  }
  return rows;
}
