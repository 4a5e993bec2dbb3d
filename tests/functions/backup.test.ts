import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { gzipSync } from 'node:zlib';
import { pack } from 'tar-stream';
import { afterAll, beforeAll, beforeEach, expect, onTestFinished, test } from 'vitest';
import { entriesOf } from '#cli/commands/backup/archive.ts';
import { backupCommand, restoreCommand } from '#cli/commands/backup/command.ts';
import { storedTables } from '#cli/commands/backup/tables.ts';
import { appliedVersions, migrate } from '#cli/local/database/migrations.ts';
import { inTransaction } from '#cli/local/database/transaction.ts';
import { leadsCommand } from '#cli/commands/leads/command.ts';
import { payloads, postLead } from '#tests/support/payloads.ts';
import { scratchDatabase } from '#tests/support/postgres.ts';
import { releasedFormats, withoutTimedEmails, writeReleased } from '#tests/support/released.ts';
import { dataFolder, remove, startServer, tempFolder } from '#tests/support/server.ts';
import { inProcess } from './in-process.ts';

const cleanUps = [];
afterAll(() => Promise.all(cleanUps.map((cleanUp) => cleanUp())));

/** An empty embedded database, or one on a real Postgres when TEST_DATABASE_URL names a server. */
async function emptyStore(server = process.env.TEST_DATABASE_URL) {
  const dataDir = server ? tempFolder() : await dataFolder();
  const scratch = server && (await scratchDatabase(server));
  cleanUps.push(
    () => remove(dataDir),
    () => scratch && scratch.drop(),
  );
  const settings = { DATA_DIR: dataDir, DATABASE_URL: scratch ? scratch.url : '' };
  const run = (work) => inTransaction(scratch ? { url: scratch.url } : { dataDir }, work);
  return {
    dataDir,
    run,
    backup: (...args: string[]) => inProcess(backupCommand, args, settings),
    restore: (file: string) => inProcess(restoreCommand, [file, '--yes'], settings),
    leads: async () => JSON.parse((await inProcess(leadsCommand, ['--json'], settings)).stdout),
  };
}

async function storeOf(format) {
  const store = await emptyStore();
  await store.run(async (session) => {
    await session.query(
      'drop schema if exists public, supabase_migrations cascade; create schema public',
    );
    await writeReleased(session, format);
  });
  return store;
}

/** Asks the database for its tables, so that one which the backup forgets is noticed. */
async function everyRow(session) {
  const tables = await session.query(
    `select tablename from pg_tables where schemaname = 'public' and tablename <> 'allowances' order by 1`,
  );
  const rows = {};
  for (const { tablename } of tables)
    rows[tablename] = await session.query(`select one::text from ${tablename} one order by 1`);
  return rows;
}

const file = join(tempFolder(), 'backup.tgz');
cleanUps.push(() => remove(join(file, '..')));
const video = crypto.getRandomValues(new Uint8Array(60_000));
const videoPath = `showcases/peña-2bcdfghjkmnpqr/${'Sunday’s long name '.repeat(8)}.mp4`;
let original: Awaited<ReturnType<typeof emptyStore>>;

function inNewFolder() {
  const [home, folder] = [process.cwd(), tempFolder()];
  process.chdir(folder);
  return () => {
    process.chdir(home);
    remove(folder);
  };
}

function writeVideo(content) {
  mkdirSync(join(videoPath, '..'), { recursive: true });
  writeFileSync(videoPath, content);
}

beforeAll(async () => {
  const leave = inNewFolder();
  writeVideo(video);
  original = await storeOf(releasedFormats.at(-1));
  await original.run(migrate);
  await original.backup(file).finally(leave);
});
beforeEach(inNewFolder);

test('every row and showcase file comes back as it was, and new leads follow on', async () => {
  const target = await emptyStore('');
  expect((await target.restore(file)).stdout).toContain('Restored 11 leads, 2 calls and 1 file.');
  const rows = await target.run(everyRow);
  expect(rows).toEqual(await original.run(everyRow));
  expect(Object.keys(rows)).toEqual(storedTables().toSorted());
  expect(readFileSync(videoPath).equals(video)).toBe(true);
  expect(readdirSync('showcases')).toHaveLength(1);
  expect(statSync(file).mode & 0o077).toBe(0);

  // The server's database is copied while it runs, and is not restored into.
  const server = await startServer({ dataDir: target.dataDir, site: '.' });
  onTestFinished(server.stop);
  expect((await postLead(server.functionsUrl, 'contact', payloads.contact)).status).toBe(201);
  expect((await server.owner.call('inbox')).rows[0].form).toBe('contact');
  expect((await target.backup('running.tgz')).stdout).toContain('Saved 12 leads');
  expect(readdirSync(target.dataDir).toSorted()).toEqual(['postgres', 'server.json']);
  await expect(target.restore(file)).rejects.toThrow('Stop the server first');
});

test.each(releasedFormats)(
  'format $version is backed up unchanged, and restored whole',
  async (format) => {
    const [old, target] = [await storeOf(format), await emptyStore()];
    await old.backup('old.tgz');
    expect(await old.run(appliedVersions)).toEqual(format.migrations.map(({ version }) => version));
    await target.restore('old.tgz');
    expect(withoutTimedEmails(await target.leads())).toMatchObject(format.leads);
  },
);

test('a database with leads or hours is refused, while its counts and another showcase are kept', async () => {
  await expect(original.restore(file)).rejects.toThrow('already holds leads');
  expect(existsSync(videoPath)).toBe(false);

  const target = await emptyStore();
  await target.run(async (session) => {
    await migrate(session);
    await session.query(`update hours set saved = '{"blocks": []}';
      insert into counts values ('showcase', 'grace-chapel-2bcdfghjkmnpqr', '2027-01-04', 5)`);
  });
  await expect(target.restore(file)).rejects.toThrow('already holds hours');

  await target.run((session) => session.query(`update hours set saved = '{}'`));
  writeVideo('A newer cut');
  const { stdout } = await target.restore(file);
  const aside = /copy is (\S+)\.\n/.exec(stdout)[1];
  expect([readFileSync(videoPath, 'utf8'), readdirSync(aside)]).toEqual([
    'A newer cut',
    [videoPath.split('/')[2]],
  ]);
  expect(await target.run((session) => session.query('select total::int from counts'))).toEqual([
    { total: 7 },
  ]);
});

/** The backup with its entries changed, and a checksum that fits. */
async function repacked(change: (entries: Map<string, Buffer | string>) => unknown) {
  const entries = new Map();
  for await (const { name, content } of entriesOf(file)) entries.set(name, await buffer(content));
  change(entries);
  const tar = pack();
  for (const [name, content] of entries) tar.entry({ name }, content);
  tar.finalize();
  return gzipSync(await buffer(tar));
}

test('a damaged, foreign or later file is refused by name, and nothing changes', async () => {
  const whole = readFileSync(file);
  const replacing = (name: string, from: string | RegExp, to: string) =>
    repacked((entries) => entries.set(name, String(entries.get(name)).replace(from, to)));
  const cases = [
    [whole.subarray(0, whole.length / 2), /damaged/],
    [whole.subarray(0, -4), /damaged/],
    [whole.with(-20_000, whole.at(-20_000) ^ 1), /damaged/],
    ['', /not a Clerestory backup/],
    ['name,email\n', /not a Clerestory backup/],
    [await repacked((entries) => entries.delete('tables/notes/0.json')), /a part is missing/],
    [
      await repacked((entries) => entries.set('showcases/../.env', 'X=1')),
      /holds "showcases\/..\/.env"/,
    ],
    [await replacing('backup.json', '"version":2', '"version":3'), /later release/],
    [await replacing('backup.json', '"]', '","29990101000000"]'), /later release/],
    // Only the database can tell that this row is wrong, after the earlier tables have gone in.
    [
      await replacing('tables/notes/0.json', /"thread":\d+/, '"thread":999'),
      /notes.*Nothing was changed/,
    ],
  ];
  const target = await emptyStore();
  const before = await target.run(everyRow);
  for (const [content, reason] of cases) {
    writeFileSync('given.tgz', content);
    await expect(target.restore('given.tgz')).rejects.toThrow(reason);
  }
  await expect(target.restore('absent.tgz')).rejects.toThrow('absent.tgz cannot be read (ENOENT)');
  expect(await target.run(everyRow)).toEqual(before);
  expect(readdirSync('.', { recursive: true }).filter((name) => name !== 'showcases')).toEqual([
    'given.tgz',
  ]);
});

test('a backup replaces no file unasked, and is never put where it would be published', async () => {
  writeFileSync('taken.tgz', 'Mine');
  await expect(original.backup('taken.tgz')).rejects.toThrow(/Replace taken.tgz\?.*--yes/);
  expect(readFileSync('taken.tgz', 'utf8')).toBe('Mine');
  await expect(original.backup('public/leads.tgz')).rejects.toThrow('would be published');
});
