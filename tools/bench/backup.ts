// npm run bench -- backup [--sizes 10000,100000] [--postgres]
// The peak memory and the time of `clerestory backup` and `restore`, each in a process of its own.
import { statSync } from 'node:fs';
import { loadavg } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { openDatabase } from '#cli/local/database/open.ts';
import { setup as startPostgres } from '#tests/production/postgres-server.ts';
import { scratchDatabase } from '#tests/support/postgres.ts';
import { clerestory, dataFolder, remove } from '#tests/support/server.ts';
import { fillLeads } from './fill-leads.ts';

const { values } = parseArgs({
  options: { sizes: { type: 'string', default: '10000,100000' }, postgres: { type: 'boolean' } },
});

const reportsPeak = `data:text/javascript,process.on('exit',()=>console.error('Peak',process.resourceUsage().maxRSS))`;

async function emptyStore() {
  const dataDir = await dataFolder();
  const scratch = values.postgres
    ? await scratchDatabase(process.env.TEST_DATABASE_URL ?? '')
    : undefined;
  const settings = { DATABASE_URL: scratch?.url ?? '', NODE_OPTIONS: `--import=${reportsPeak}` };
  async function measure(args: string[], expected: string) {
    const start = performance.now();
    const { stdout, stderr } = await clerestory(args, dataDir, settings).ended;
    if (!stdout.includes(expected)) throw new Error(stdout + stderr);
    const peaks = [...stderr.matchAll(/^Peak (\d+)/gm)].map(([, kilobytes]) => Number(kilobytes));
    return { megabytes: Math.max(...peaks) / 1024, seconds: (performance.now() - start) / 1000 };
  }
  const discard = async () => void (await scratch?.drop(), remove(dataDir));
  return { dataDir, url: scratch?.url, measure, discard };
}

async function measureAt(size: number) {
  const [source, target] = [await emptyStore(), await emptyStore()];
  try {
    const database = await openDatabase(source.dataDir, source.url);
    await fillLeads(database, size).finally(database.close);
    const file = join(source.dataDir, 'backup.tgz');
    const backup = await source.measure(['backup', file], `Saved ${size} leads`);
    const restore = await target.measure(['restore', file, '--yes'], `Restored ${size} leads`);
    return {
      'Backup, MB': Math.round(backup.megabytes),
      'Backup, s': Math.round(backup.seconds),
      'Restore, MB': Math.round(restore.megabytes),
      'Restore, s': Math.round(restore.seconds),
      'File, MB': Math.round(statSync(file).size / 2 ** 20),
    };
  } finally {
    await Promise.all([source.discard(), target.discard()]);
  }
}

const stopPostgres = values.postgres ? await startPostgres() : undefined;
try {
  const table: Record<string, object> = {};
  for (const size of values.sizes.split(','))
    table[`${size} leads`] = await measureAt(Number(size));
  console.log(`${values.postgres ? 'Postgres' : 'PGlite'}, load ${loadavg()[0]?.toFixed(1)}`);
  console.table(table);
} finally {
  stopPostgres?.();
}
