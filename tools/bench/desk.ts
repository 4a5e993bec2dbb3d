// npm run bench -- desk [--size 100000] [--runs 7] [--only pglite|postgres]
// Times the inbox through a real desk and server: their answers, and the page in Chromium.
import { execFileSync } from 'node:child_process';
import { cpus, loadavg } from 'node:os';
import { parseArgs } from 'node:util';
import { chromium } from 'playwright';
import { openDatabase } from '#cli/local/database/open.ts';
import { setup as startPostgres } from '#tests/production/postgres-server.ts';
import { browserArgs, findBrowser } from '#tests/support/browser.ts';
import { startDesk } from '#tests/support/desk.ts';
import { scratchDatabase } from '#tests/support/postgres.ts';
import { dataFolder, remove, startServer } from '#tests/support/server.ts';
import { fillLeads } from './fill-leads.ts';
import { median } from './median.ts';

const { values } = parseArgs({
  options: {
    size: { type: 'string', default: '100000' },
    runs: { type: 'string', default: '7' },
    only: { type: 'string' },
  },
});
const [size, runs] = [Number(values.size), Number(values.runs)];
if (![size, runs].every((count) => Number.isInteger(count) && count > 0))
  throw new Error('Give whole numbers, as in --size 100000 --runs 7.');
const databases = Object.entries({ PGlite: () => measure(), Postgres: onPostgres }).filter(
  ([name]) => (values.only ?? name).toLowerCase() === name.toLowerCase(),
);
if (databases.length === 0) throw new Error('--only takes pglite or postgres.');
const goal = 300;

async function time(work: () => Promise<number | void>) {
  const times: number[] = [];
  for (let run = 0; run < runs; run += 1) {
    const start = performance.now();
    times.push((await work()) ?? performance.now() - start);
  }
  return { median: Math.round(median(times)), slowest: Math.round(Math.max(...times)) };
}

/** Runs in the page. Its clock starts with the navigation, or else with the search's last letter. */
const untilShown = (text: string) => `new Promise((resolve) => {
  let start = 0;
  addEventListener('input', () => (start = performance.now()), true);
  new MutationObserver(() => {
    if (document.querySelector('main')?.textContent.includes('${text}')) resolve(performance.now() - start);
  }).observe(document, { childList: true, characterData: true, subtree: true });
})`;

async function timePage(address: string) {
  const browser = await chromium.launch({ executablePath: await findBrowser(), args: browserArgs });
  try {
    const page = await browser.newPage();
    await page.addInitScript(`window.opened = ${untilShown('New leads ·')}`);
    const open = async () => {
      await page.goto('about:blank');
      await page.goto(address);
      return page.evaluate<number>('opened');
    };
    return {
      'Page: the inbox shows': await time(open),
      'Page: a search for nobody shows': await time(async () => {
        await open();
        await page.evaluate(`void (window.found = ${untilShown('No leads here')})`);
        await page.getByRole('searchbox').fill('nobody');
        return page.evaluate<number>('found');
      }),
    };
  } finally {
    await browser.close();
  }
}

async function measure(DATABASE_URL = '') {
  const dataDir = await dataFolder();
  const database = await openDatabase(dataDir, DATABASE_URL);
  const oldest = await fillLeads(database, size).finally(database.close);
  const server = await startServer({ dataDir, site: dataDir, settings: { DATABASE_URL } });
  const desk = await startDesk(dataDir);
  const ask = (path: string, expected: string) =>
    time(async () => {
      const answer = await (await desk.ask(path)).text();
      if (!answer.includes(expected)) throw new Error(`${path} gave ${answer.slice(0, 200)}`);
    });
  try {
    return {
      'What needs doing': await ask('to-do', 'Free sample request'),
      Everything: await ask('inbox', `visitor${size}@`),
      'Search: in every lead': await ask('inbox?search=ann', `visitor${size}@`),
      'Search: the oldest lead alone': await ask('inbox?search=visitor1@example', 'visitor1@'),
      'Search: nobody, by three words': await ask('inbox?search=ann+sunday+nobody', '"rows":[]'),
      'A status that no lead has': await ask('inbox?status=won', '"rows":[]'),
      'One lead, whole': await ask(`lead?id=${oldest}`, 'visitor1@'),
      ...(await timePage(desk.address)),
    };
  } finally {
    await desk.kill();
    await server.stop();
    remove(dataDir);
  }
}

async function onPostgres() {
  const stop = await startPostgres();
  const scratch = await scratchDatabase(process.env.TEST_DATABASE_URL ?? '');
  return measure(scratch.url).finally(() => scratch.drop().finally(stop));
}

execFileSync(process.execPath, ['scripts/bootstrap.mjs', 'desk'], { stdio: 'inherit' });
for (const [name, run] of databases) {
  const times = await run();
  console.log(
    `${name}, ${size} leads, ms over ${runs} runs with the first included, ${cpus().length} × ${cpus()[0]?.model}, load ${loadavg()[0]?.toFixed(1)}`,
  );
  console.table(times);
  const missed = Object.entries(times).filter(([, { median }]) => median > goal);
  console.log(
    missed.length > 0
      ? `Over ${goal} ms: ${missed.map(([what]) => what).join('; ')}`
      : `Every median is within ${goal} ms.`,
  );
}
