import type { Page } from 'playwright';
import { addressOn } from './address.ts';
import { median } from './median.ts';
import { type Bench, onSlowPhone } from './tab.ts';

/** Costs one round trip, which no page can beat. */
export const baselinePage =
  '<!doctype html><meta name="viewport" content="width=device-width"><link rel="icon" href="data:,"><h1>Baseline</h1>';

/** Runs in the page, which has kept these entries since it began to load. */
function readTimings() {
  const [paints = [], shifts = [], tasks = []] = [
    'largest-contentful-paint',
    'layout-shift',
    'longtask',
  ].map((type) => {
    const observer = new PerformanceObserver(() => {});
    observer.observe({ type, buffered: true });
    return observer.takeRecords();
  });
  const firstPaint = paints[0]?.startTime ?? Number.NaN;
  return {
    lcp: paints.at(-1)?.startTime ?? Number.NaN,
    cls: shifts.reduce((sum, shift) => sum + shift.toJSON().value, 0),
    // What each task runs beyond 50 ms, from the first paint on.
    blocking: tasks
      .map(({ startTime, duration }) => startTime + duration - Math.max(startTime, firstPaint) - 50)
      .reduce((sum, excess) => sum + Math.max(excess, 0), 0),
  };
}

async function load(page: Page, address: string, watchMs: number) {
  await page.goto(address);
  await page.waitForTimeout(watchMs);
  return page.evaluate(readTimings);
}

export async function measureLoads(bench: Bench) {
  async function sample(path: string, watchMs: number) {
    const address = await addressOn(bench.url, path);
    return onSlowPhone(bench, (page) => load(page, address, watchMs));
  }
  const rows = [];
  for (const path of bench.paths) {
    const pairs = [];
    // They alternate, so that other load on the machine slows both.
    for (let run = 0; run < bench.runs; run++) {
      // After its load event a page hydrates and fetches what it keeps for idle time.
      pairs.push({ baseline: await sample('/baseline', 400), page: await sample(path, 3000) });
    }
    const lcp = median(pairs.map(({ page }) => page.lcp));
    const baseline = median(pairs.map((pair) => pair.baseline.lcp));
    const cls = Math.max(...pairs.map(({ page }) => page.cls));
    const blocking = median(pairs.map(({ page }) => page.blocking));
    const targets = { LCP: lcp <= 1.35 * baseline, CLS: cls === 0, blocking: blocking < 200 };
    rows.push({
      route: path,
      'LCP ms': Math.round(lcp),
      'baseline ms': Math.round(baseline),
      ratio: Number((lcp / baseline).toFixed(2)),
      'worst CLS': Number(cls.toFixed(5)),
      'blocking ms': Math.round(blocking),
      missed: Object.entries(targets)
        .flatMap(([name, met]) => (met ? [] : name))
        .join(', '),
    });
  }
  return rows;
}
