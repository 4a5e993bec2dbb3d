// Measures how intake, slots and export change as leads pile up,
// and then how the server copes with stuck deliveries, stalled requests and costly input.
// It uses PGlite, or with --postgres a real server: a throwaway one, unless TEST_DATABASE_URL names one.
import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { Agent, request } from 'node:http';
import { cpus } from 'node:os';
import { parseArgs, promisify } from 'node:util';
import { openDatabase } from '#cli/local/database/open.ts';
import { earliestDate, latestDate } from '#domain/booking/calendar.ts';
import { addDays } from '#domain/booking/typed-times.ts';
import type { Database } from '#server/database.ts';
import { setup as startPostgres } from '#tests/production/postgres-server.ts';
import { payloads } from '#tests/support/payloads.ts';
import { scratchDatabase } from '#tests/support/postgres.ts';
import { dataFolder, inRepo, remove, startServer, tempFolder } from '#tests/support/server.ts';
import { measureFaults } from './backend-faults.ts';

const { values } = parseArgs({
  options: {
    sizes: { type: 'string', default: '10000,100000' },
    postgres: { type: 'boolean' },
    requests: { type: 'string', default: '3000' },
  },
});
const sizes = values.sizes.split(',').map(Number);
const requests = Number(values.requests);
if (![...sizes, requests].every((count) => Number.isInteger(count) && count > 0)) {
  throw new Error('Give whole numbers, as in --sizes 10000,100000 --requests 3000.');
}
const visitors = 16;

const newPayload = () =>
  JSON.stringify({ ...payloads['free-sample'], submission_id: crypto.randomUUID() });

/** Runs `operation` from every visitor at once, after as many runs again to warm up. */
async function measure(operation: (visitor: number) => Promise<unknown>) {
  async function round() {
    const times: number[] = [];
    let left = requests;
    const start = performance.now();
    await Promise.all(
      Array.from({ length: visitors }, async (_, visitor) => {
        while (left-- > 0) {
          const sent = performance.now();
          await operation(visitor);
          times.push(performance.now() - sent);
        }
      }),
    );
    const rate = (requests / (performance.now() - start)) * 1000;
    return { rate, p95: times.sort((a, b) => a - b)[Math.floor(times.length * 0.95)] ?? NaN };
  }
  await round();
  return round();
}

// fetch costs more than the server under test, and they share the machine.
const agent = new Agent({ keepAlive: true });
const send = (url: string, visitor: number, body?: string) =>
  new Promise((resolve, reject) => {
    // Requests from one address queue for its allowance. Only Linux has many loopback addresses.
    const localAddress = process.platform === 'linux' ? `127.0.0.${visitor + 1}` : undefined;
    request(url, { agent, localAddress, method: body ? 'POST' : 'GET' }, (response) => {
      if (response.statusCode !== (body ? 201 : 200))
        reject(new Error(`${url} answered ${response.statusCode}`));
      response.resume().on('end', resolve);
    })
      .on('error', reject)
      .end(body);
  });

const megabytes = (pid?: number) =>
  promisify(execFile)('ps', ['-o', 'rss=', '-p', String(pid)]).then(
    ({ stdout }) => Number(stdout) / 1024,
    () => 0,
  );

/** Every tenth lead holds a slot, and they fill the calendar back from its last day. */
async function fill(database: Database, size: number) {
  await database.query('truncate leads, allowances cascade');
  // In batches, since a query has a time limit.
  for (let from = 1; from <= size; from += 5000)
    await database.query(
      `with added as (
         insert into leads (id, form, key, revision, fingerprint, email, payload)
         select gen_random_uuid(), 'free-sample', gen_random_uuid(), 1, md5(n::text), n || '@example.org', $1::text::json
         from generate_series($2::integer, $3::integer) n returning id
       )
       insert into deliveries (lead_id, kind, channel, state, attempts)
       select id, kind, channel, 'delivered', 1 from added,
         (values ('forward', 'webhook'), ('notice', 'email'), ('receipt', 'email')) as each (kind, channel)`,
      [newPayload(), from, Math.min(from + 4999, size)],
    );
  await database.query(`insert into bookings (starts_at, ends_at, lead_id, uid, timezone)
    select start, start + interval '30 minutes', id, id, 'UTC' from (
      select date_trunc('day', now()) + interval '90 days' - row_number() over () * interval '8 hours' as start, id
      from leads where position % 10 = 0
    ) as calls`);
  await database.query('vacuum analyze');
}

async function measureExport(dataDir: string, rows: number) {
  const child = spawn(
    process.execPath,
    [inRepo('cli/clerestory.mjs'), 'leads', '--csv', '--local'],
    { cwd: dataDir, env: { DATA_DIR: dataDir } },
  );
  let peak = 0;
  let first = 0;
  let lines = 0;
  const watch = setInterval(async () => (peak = Math.max(peak, await megabytes(child.pid))), 100);
  child.stdout.setEncoding('utf8').on('data', (text: string) => {
    first ||= performance.now();
    lines += text.split('\n').length - 1;
  });
  await once(child, 'close');
  clearInterval(watch);
  if (lines !== rows + 1) throw new Error(`The export had ${lines - 1} rows, not ${rows}.`);
  return { microseconds: ((performance.now() - first) / rows) * 1000, peak };
}

const stopPostgres = values.postgres ? await startPostgres() : undefined;
const scratch = stopPostgres && (await scratchDatabase(process.env.TEST_DATABASE_URL ?? ''));
const site = tempFolder();
const dataDir = await dataFolder();

async function measureAt(size: number) {
  const database = await openDatabase(dataDir, scratch?.url);
  await fill(database, size).finally(database.close);

  const server = await startServer({
    site,
    dataDir,
    settings: {
      RATE_LIMIT: '100000000',
      MAIL_DAILY_LIMIT: '100000000',
      DATABASE_URL: scratch?.url ?? '',
    },
  });
  try {
    const exported = await measureExport(dataDir, size);
    const intake = await measure((visitor) =>
      send(`${server.functionsUrl}/intake/free-sample`, visitor, newPayload()),
    );
    const from = earliestDate(Date.now());
    const slotsUntil = (to: string) =>
      measure((visitor) =>
        send(`${server.functionsUrl}/intake/slots?from=${from}&to=${to}`, visitor),
      );
    const slots = await slotsUntil(latestDate(Date.now()));
    const week = await slotsUntil(addDays(from, 6));
    return {
      'Intake over HTTP, per second': intake.rate,
      'Intake p95, ms': intake.p95,
      'Slots, per second': slots.rate,
      'Slots p95, ms': slots.p95,
      'Slots of one week, per second': week.rate,
      'CSV export, µs a row': exported.microseconds,
      'CSV export peak memory, MB': exported.peak,
      'Server memory, MB': await megabytes(server.pid),
    };
  } finally {
    await server.stop();
  }
}

try {
  const table: Record<string, Record<string, number>> = {};
  for (const size of sizes) {
    for (const [label, value] of Object.entries(await measureAt(size))) {
      (table[label] ??= {})[`${size.toLocaleString('en-US')} leads`] = Number(value.toPrecision(3));
    }
  }
  console.log(
    `${scratch ? 'Postgres' : 'PGlite'}, ${visitors} visitors at once, ${requests} requests, Node ${process.version}, ${cpus().length} × ${cpus()[0]?.model}`,
  );
  console.table(table);
  console.table(await measureFaults(site, dataDir, scratch?.url));
} finally {
  agent.destroy();
  await scratch?.drop();
  stopPostgres?.();
  [site, dataDir].forEach(remove);
}
