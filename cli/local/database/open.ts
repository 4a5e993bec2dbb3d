import { existsSync } from 'node:fs';
import { connect, type Database } from '#server/database.ts';
import { embeddedFolder, openEmbedded } from './embedded.ts';
import { hasTable, migrate, pendingMigrations } from './migrations.ts';

export class DatabaseBehind extends Error {}

async function open(dataDir: string, url: string | undefined, prepare: Prepare) {
  if (!url && !existsSync(embeddedFolder(dataDir)))
    console.error('Making the database, which happens only once…');
  const database = url ? connect(url) : await openEmbedded(dataDir);
  try {
    await prepare(database);
    return database;
  } catch (error) {
    await database.close();
    if (error instanceof DatabaseBehind) throw error;
    const which = url ? 'at DATABASE_URL' : `in ${dataDir}`;
    throw new Error(`The database ${which} could not be set up: ${(error as Error).message}`, {
      cause: error,
    });
  }
}

type Prepare = (database: Database) => Promise<void>;

/** The Postgres at `url`, or else the embedded one in `dataDir`, brought up to date. */
export const openDatabase = (dataDir: string, url?: string) => open(dataDir, url, migrate);

/**
 * Opens a database for a command without upgrading its schema. An outdated one at `url` is
 * rejected, since a running server may depend on that schema. The embedded one is migrated in a
 * transaction that is rolled back on closing, unless the command calls `commitMigrations`.
 */
export async function openUnchanged(dataDir: string, url?: string) {
  let isUncommitted = false;
  const database = await open(dataDir, url, async (opened) => {
    if ((await pendingMigrations(opened)).length === 0) return;
    if (url) {
      throw new DatabaseBehind(
        'The database at DATABASE_URL is behind this release. `npm start` brings it up to date.',
      );
    }
    isUncommitted = true;
    await opened.query('begin');
    await migrate(opened);
  });
  async function commitMigrations() {
    if (!isUncommitted) return;
    isUncommitted = false;
    await database.query('commit');
  }
  return { database, commitMigrations };
}

/** Says how to bring over the embedded database's leads, when `inUse` is another and lacks them. */
export async function describeLeftBehind(dataDir: string, inUse: Database) {
  if (!existsSync(embeddedFolder(dataDir))) return undefined;
  const embedded = await openEmbedded(dataDir);
  try {
    if (!(await hasTable(embedded, 'public.leads'))) return undefined;
    const newest = await embedded.query<{ id: string }>(
      'select id from public.leads order by position desc limit 100',
    );
    // One is enough, since others may have been erased after they were brought over.
    const found = await inUse.query(
      `select id from public.leads where id = any (string_to_array($1, ',')::uuid[]) limit 1`,
      [newest.map(({ id }) => id).join()],
    );
    if (newest.length === 0 || found.length > 0) return undefined;
    return `${dataDir} holds leads that the database at DATABASE_URL lacks. To bring them over, stop the server and run:
  npx clerestory backup leads.tgz --local
  npx clerestory restore leads.tgz
If they were only trials, delete ${embeddedFolder(dataDir)}.`;
  } finally {
    await embedded.close();
  }
}
