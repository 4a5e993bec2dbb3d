import { mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { AxeBuilder } from '@axe-core/playwright';
import type { Page } from '@playwright/test';
import { replayAddress } from '#tools/visualizer/model/path.ts';
import { inRepo, launch, remove } from '../../support/server.ts';
import { expect, test } from '../fixtures.ts';

test.describe.configure({ mode: 'default' });

let server: ReturnType<typeof launch>;
let address: string;
// Among the sources, which is the hardest place to keep it from being served.
const dataDir = inRepo('.generated/visualizer-data');

test.beforeAll(async () => {
  const args = ['--import', 'tsx', 'tools/visualizer/serve.ts'];
  server = launch(process.execPath, args, inRepo(''), { PORT: '0', DATA_DIR: dataDir });
  address = await server.printing(/Machines: (\S+)\n/);
});

test.afterAll(() => server.kill());

async function open(page: Page, machine: string) {
  await page.goto(`${address}#${machine}`);
  await page
    .getByRole('link', { name: machine, exact: true })
    .and(page.locator('[aria-current]'))
    .waitFor();
  await page.locator('[aria-busy=false]').waitFor();
  return page.getByRole('region', { name: 'Chart' });
}

/** Runs in the page, on the boxes that the browser really drew. */
function collisions(chart: Element) {
  const all = (selector: string) => [...chart.querySelectorAll<HTMLElement>(selector)];
  const overlap = (a: DOMRect, b: DOMRect) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
  const within = (a: DOMRect, b: DOMRect) =>
    a.left >= b.left - 1 &&
    a.right <= b.right + 1 &&
    a.top >= b.top - 1 &&
    a.bottom <= b.bottom + 1;
  const parts = all('[data-part]').map((element) => ({
    element,
    id: element.dataset.part,
    box: element.getBoundingClientRect(),
  }));
  const frames = all('[data-state]').map((frame) => frame.getBoundingClientRect());
  const found = parts.flatMap(({ element, id, box }) => [
    ...parts.filter((it) => it.id !== id && overlap(box, it.box)).map((it) => `${id} on ${it.id}`),
    ...frames.filter((it) => overlap(box, it) && !within(box, it)).map(() => `${id} on a border`),
    ...(within(box, chart.getBoundingClientRect()) ? [] : [`${id} is out of view`]),
    ...(element.scrollWidth > element.clientWidth + 1 ? [`${id} spills over`] : []),
  ]);
  for (const arrow of chart.querySelectorAll<SVGPathElement>('[data-arrow]')) {
    const toScreen = arrow.getScreenCTM() ?? undefined;
    for (let along = 4; along < arrow.getTotalLength() - 4; along += 12) {
      const { x, y } = arrow.getPointAtLength(along).matrixTransform(toScreen);
      const under = parts.find(({ box }) => overlap(box, new DOMRect(x - 1, y - 1, 2, 2)));
      if (under && under.id !== arrow.dataset.arrow) found.push(`an arrow crosses ${under.id}`);
    }
  }
  return { parts: parts.length, found };
}

test('every machine opens readable, with no label under another label or an arrow', async ({
  page,
}) => {
  // The first page waits for Vite to bundle its packages.
  test.slow();
  for (const file of readdirSync(inRepo('machines')).filter((name) => name.endsWith('.ts'))) {
    const chart = await open(page, file.replace('.ts', ''));
    const sizes = await chart
      .getByRole('button')
      .evaluateAll((labels: HTMLElement[]) =>
        labels.map(
          (label) =>
            (parseFloat(getComputedStyle(label).fontSize) * label.getBoundingClientRect().width) /
            label.offsetWidth,
        ),
      );
    expect(sizes).not.toEqual([]);
    expect.soft(Math.round(Math.min(...sizes)), `${file}'s labels`).toBeGreaterThanOrEqual(11);
    await page.keyboard.press('0');
    const { parts, found } = await chart.evaluate(collisions);
    expect(parts, file).toBeGreaterThan(4);
    expect.soft(found, file).toEqual([]);
  }
});

test('the visualizer serves its sources, and neither the data folder nor other files', async () => {
  mkdirSync(dataDir, { recursive: true });
  writeFileSync(`${dataDir}/leads.txt`, 'Ruth');
  const paths = ['machines/form.ts', '.generated/visualizer-data/leads.txt', 'README.md'];
  const answers = await Promise.all(paths.map((path) => fetch(address + path)));
  remove(dataDir);
  expect(answers.map(({ status }) => status)).toEqual([200, 403, 403]);
});

test('a developer steps through a timer and a failure, goes back and edits a payload', async ({
  page,
}) => {
  const chart = await open(page, 'free-sample');
  const click = (name: string) => chart.getByRole('button', { name }).click();
  const lit = chart.locator('[data-state^=request][data-type=atomic][aria-current]');
  const context = page.getByRole('region', { name: 'Context' });
  const posting = chart.locator('[data-state="request.sending.posting"]');
  await expect(posting).toHaveCount(0);
  await chart.getByRole('button', { name: 'Inside sending' }).press('Enter');
  await expect(posting).toBeVisible();
  await expect(chart.getByRole('button', { name: 'Inside sending' })).toBeFocused();
  await page.getByRole('button', { name: 'Actions, effects and notes' }).click();
  await page.locator('[aria-busy=false]').waitFor();
  await page.keyboard.press('0');
  expect((await chart.evaluate(collisions)).found).toEqual([]);
  await expect(chart).toContainText('The device holds the request before it is posted');
  await expect(chart).toContainText('invoke save: keepInOutbox');

  await click('submit [complete(confirm)]');
  await click('after 15 s (timeout)');
  await click('save fails');
  await expect(lit).toHaveAttribute('data-state', 'request.editing.confirm');
  await expect(context).toContainText('"kind": "unsaved"');
  await expect(page.getByRole('region', { name: 'Event log' })).toContainText(
    /editing.confirm.*save fails → .*request.saving.*after 15 s \(timeout\) → .*submit/s,
  );

  const back = page.getByRole('button', { name: 'Back', exact: true });
  await back.click();
  await expect(lit).toHaveAttribute('data-state', 'request.failed');
  await back.click();
  await expect(lit).toHaveAttribute('data-state', 'request.saving');
  await expect(context).not.toContainText('unsaved');

  await page.getByRole('button', { name: 'Restart' }).click();
  const next = page.getByRole('region', { name: 'Next' });
  await next.getByRole('button', { name: /^open/ }).press('Enter');
  await expect(next.locator(':focus')).toHaveCount(1);
  await next.getByRole('button', { name: 'Edit the payload of change' }).click();
  await next.getByRole('textbox').fill('{"answers": ');
  await next.getByRole('button', { name: 'Send', exact: true }).click();
  await expect(next.getByRole('alert')).toContainText('JSON');
  await page.getByRole('link', { name: 'free-sample' }).hover();
  const { violations } = await new AxeBuilder({ page }).withTags(['wcag2a', 'wcag2aa']).analyze();
  expect(violations).toEqual([]);
  await next.getByRole('textbox').fill('{"answers": {"name": "Ruth"}}');
  await next.getByRole('button', { name: 'Send', exact: true }).click();
  await expect(context).toContainText('"name": "Ruth"');

  const overflow = () => chart.evaluate((view) => view.scrollHeight - view.clientHeight);
  await page.keyboard.press('+');
  await expect.poll(overflow).toBeGreaterThan(0);
  await page.keyboard.press('0');
  await expect.poll(overflow).toBe(0);

  await open(page, 'chat-panel');
  await open(page, 'free-sample');
  await expect(context).toContainText('"name": "Ruth"');
});

test("a failed walk's address replays it step by step, and a failed retry reads as one", async ({
  page,
}) => {
  const leads = [{ form: 'free-sample', payload: {}, own: true }];
  const [sending, waiting] = ['sending', 'waiting'].map(
    (state) => `delivery.holding.retrying.${state}, notice.shown, leaving.prompted`,
  );
  const steps = [
    {
      says: 'the page opens',
      events: [{ type: 'xstate.init', input: { leads: [] } }],
      reaches: 'delivery.empty, notice.hidden, leaving.free',
    },
    { says: 'a request is saved', events: [{ type: 'enquiry saved', leads }], reaches: sending },
    {
      events: [{ type: 'xstate.done.actor.flush', output: { leads } }],
      reaches: waiting,
      error: 'The walk failed here: no notice',
    },
  ];
  const { hash } = new URL(replayAddress({ machine: 'outbox', steps }));
  await page.goto(address + hash);
  await expect(page.getByText('Step 1 of 3: the page opens')).toBeVisible();
  await page.getByRole('button', { name: 'Forward' }).click();
  await expect(page.getByLabel('State', { exact: true })).toHaveText(sending);
  await expect(page.locator('[data-state$=retrying]')).toHaveAttribute('aria-current');
  const log = page.getByRole('region', { name: 'Event log' });
  await expect(log.locator('[data-kind]')).toHaveText(['flush reports a failure']);
  await expect(log.locator('[data-kind]')).toHaveAttribute('data-kind', 'error');
  await expect(log).toContainText('The walk failed here: no notice');

  await page.goto(address + hash.slice(0, -20));
  await expect(page.getByRole('main')).toContainText('Copy it again');
});
