import { existsSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { dirname } from 'node:path';
import { parseArgs } from 'node:util';
import { askToConfirm } from '#cli/ask.ts';
import { embeddedFolder } from '#cli/local/database/embedded.ts';
import { allMigrations, appliedVersions, type Session } from '#cli/local/database/migrations.ts';
import { takeSnapshot } from '#cli/local/database/snapshot.ts';
import { inTransaction, type Store } from '#cli/local/database/transaction.ts';
import { describeSide } from '#cli/local/describe-side.ts';
import { isPublished } from '#cli/local/disk.ts';
import { serverOrLock } from '#cli/owner-client.ts';
import { localSettings, type LocalSettings } from '#cli/local/settings.ts';
import { verifyArchive, writeArchive, type Totals } from './archive.ts';
import { restore } from './restore.ts';
import { filesUnder } from './folders.ts';
import { dump } from './tables.ts';

const usage = `Usage: npx clerestory backup FILE [--local] [--yes]
       npx clerestory restore FILE [--local] [--yes]

backup saves everything that is stored, with agency/ and showcases/, in one file such as backup.tgz.
restore puts it into a database that has no leads, and overwrites nothing.

  --local  Use this machine's embedded database, whatever .env names
  --yes    Do not ask`;

function readArguments(args: string[]) {
  const flag = { type: 'boolean' } as const;
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: { local: flag, yes: flag, help: { ...flag, short: 'h' } },
  });
  if (values.help) return void console.log(usage);
  const [file, ...others] = positionals;
  if (!file || others.length > 0) throw new Error('Name one file, such as backup.tgz.');
  const chosen = localSettings(values.local ? 'local' : 'owner');
  // A consistent snapshot needs one transaction, which the owner function's short requests cannot
  // give.
  if (chosen.side === 'production' && !chosen.settings.DATABASE_URL)
    throw new Error("In .env, set DATABASE_URL to your Supabase project's transaction pooler.");
  console.error(describeSide(chosen));
  return { file, chosen, yes: values.yes };
}

const knownMigrations = () => allMigrations().map(({ version }) => version);

const count = (total = 0, noun: string) => `${total} ${noun}${total === 1 ? '' : 's'}`;

const describe = ({ leads, bookings, files }: Totals) =>
  `${count(leads, 'lead')}, ${count(bookings, 'call')} and ${count(files, 'file')}`;

/** Runs `work` on the database, or `whileServed` if a running server has it open. */
async function withStore<Result>(
  chosen: LocalSettings,
  work: (store: Store) => Promise<Result>,
  whileServed: (server: { url: string; token: string }) => Promise<Result>,
) {
  const { settings, dataDir } = chosen;
  if (settings.DATABASE_URL) return work({ url: settings.DATABASE_URL });
  const { server, unlock } = await serverOrLock(chosen);
  return server ? whileServed(server) : work({ dataDir }).finally(unlock);
}

export async function backupCommand(args: string[]) {
  const given = readArguments(args);
  if (!given) return;
  const { file, chosen, yes } = given;
  if (isPublished(file))
    throw new Error(`${file} would be published with the site. Name another folder.`);
  if (!existsSync(dirname(file))) throw new Error(`There is no folder ${dirname(file)}.`);
  if (existsSync(file) && !yes && !(await askToConfirm(`Replace ${file}?`)))
    return console.log('Nothing was changed.');

  const files = ['agency', 'showcases'].flatMap(filesUnder);
  async function save(session: Session) {
    const migrations = await appliedVersions(session);
    const unknown = migrations.find((version) => !knownMigrations().includes(version));
    if (unknown)
      throw new Error(
        `The database has had migration ${unknown}, which this release lacks. Update first.`,
      );
    return writeArchive(file, { migrations, pages: dump(session), files });
  }
  const saveFrom = (store: Store) =>
    'dataDir' in store && !existsSync(embeddedFolder(store.dataDir))
      ? writeArchive(file, { migrations: [], pages: [], files })
      : inTransaction(store, save, 'isolation level repeatable read read only');

  const totals = await withStore(chosen, saveFrom, async (server) => {
    const dataDir = await takeSnapshot(server);
    return saveFrom({ dataDir }).finally(() => rm(dataDir, { recursive: true, force: true }));
  });
  console.log(
    `Saved ${describe(totals)} in ${file}. It holds people's details, so keep it private.`,
  );
}

export async function restoreCommand(args: string[]) {
  const given = readArguments(args);
  if (!given) return;
  const { file, chosen, yes } = given;
  const { totals, madeAt, migrations } = await verifyArchive(file, knownMigrations());
  const question = `Restore ${describe(totals)}, as they were on ${madeAt.slice(0, 10)}?`;
  if (!yes && !(await askToConfirm(question))) return console.log('Nothing was changed.');

  await withStore(
    chosen,
    (store) => restore(file, migrations, store),
    () => Promise.reject(new Error('Stop the server first. Nothing was changed.')),
  );
  console.log(`Restored ${describe(totals)}. Emails and forwards that were waiting will go out.`);
}
