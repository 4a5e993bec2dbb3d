import { cpSync, existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { cpus, loadavg } from 'node:os';
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { chromium } from 'playwright';
import { routes } from '#tests/e2e/routes.ts';
import { browserArgs, findBrowser } from '#tests/support/browser.ts';
import { launch, remove, startServer, tempFolder } from '#tests/support/server.ts';
import { measureInteractions } from './interactions.ts';
import { baselinePage, measureLoads } from './loads.ts';
import { inNewTab } from './tab.ts';
import { measureTasks } from './tasks.ts';

const measures = {
  loads: measureLoads,
  tasks: measureTasks,
  interactions: measureInteractions,
};

function refuse(message: string): never {
  console.error(message);
  process.exit(1);
}

const allPaths = routes.map(({ path }) => path);
const { values } = parseArgs({
  options: {
    route: { type: 'string', multiple: true, default: allPaths },
    runs: { type: 'string', default: '3' },
    cpu: { type: 'string', default: '4' },
    site: { type: 'string', default: '.generated/defaults' },
    against: { type: 'string' },
    only: { type: 'string' },
  },
});
const runs = Number(values.runs);
const cpu = Number(values.cpu);
if (!(cpu >= 1)) refuse('--cpu takes how many times to slow the processor, 1 or more.');
const unknown = values.route.find((path) => !allPaths.includes(path));
if (unknown) refuse(`There is no route ${unknown}. Choose from ${allPaths.join(', ')}.`);
if (!Number.isInteger(runs) || runs < 1) refuse('--runs takes a whole number, 1 or more.');
const chosen = Object.entries(measures).filter(([name]) => (values.only ?? name) === name);
if (chosen.length === 0) refuse(`--only takes one of ${Object.keys(measures).join(', ')}.`);
for (const built of [values.site, values.against ?? values.site])
  if (!existsSync(join(built, 'index.html'))) refuse(`${built} is not the folder of a built site.`);

const folder = tempFolder();
const site = join(folder, 'site');
cpSync(values.site, site, { recursive: true });
writeFileSync(join(site, 'baseline.html'), baselinePage);

const server = await startServer({ site });
const other = values.against ? await startServer({ site: resolve(values.against) }) : undefined;
const browser = launch(
  await findBrowser({ whole: true }),
  [
    ...browserArgs,
    '--headless',
    '--no-sandbox',
    '--no-first-run',
    '--autoplay-policy=no-user-gesture-required',
    '--disable-dev-shm-usage',
    '--remote-debugging-port=0',
    `--user-data-dir=${join(folder, 'profile')}`,
    // The default start page needs the network, and blocks the connection while it loads.
    'about:blank',
  ],
  folder,
);

try {
  const port = Number(await browser.printing(/DevTools listening on ws:\/\/[^:]+:(\d+)/));
  const machine = `${cpus().length} x ${cpus()[0]?.model}, load ${loadavg()[0]?.toFixed(1)}`;
  console.log(`Medians of ${runs} on ${machine}, slowed ${cpu} times`);

  const connection = await chromium.connectOverCDP(`http://127.0.0.1:${port}`);
  const context = connection.contexts()[0] ?? (await connection.newContext());
  const bench = { url: server.url, otherUrl: other?.url, context, paths: values.route, runs, cpu };

  // A new browser and a new server both start slowly.
  for (const path of ['/', ...bench.paths]) {
    await inNewTab(bench, (page) => page.goto(server.url + path, { waitUntil: 'networkidle' }));
  }

  const tables: Record<string, object[]> = {};
  for (const [name, measure] of chosen) {
    console.log(`Measuring ${name}`);
    tables[name] = await measure(bench);
    console.table(tables[name]);
  }
  mkdirSync('.generated/bench', { recursive: true });
  writeFileSync('.generated/bench/pages.json', JSON.stringify({ machine, runs, cpu, ...tables }));
} finally {
  await Promise.all([browser.kill(), server.stop(), other?.stop()]);
  remove(folder);
}
