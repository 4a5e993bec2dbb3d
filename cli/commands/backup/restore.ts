import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { allMigrations, migrate, type Session } from '#cli/local/database/migrations.ts';
import { inTransaction, type Store } from '#cli/local/database/transaction.ts';
import { pagesOf } from './archive.ts';
import { discardFolders, placeFolders, unpackFolders } from './folders.ts';
import { dump, load, occupiedTable } from './tables.ts';

async function requireEmpty(target: Session) {
  const table = await occupiedTable(target);
  if (table)
    throw new Error(`This database already holds ${table}, and restore overwrites nothing.`);
}

/**
 * Loads a backup with an older schema into a scratch database, migrates it, and copies the rows.
 */
async function loadUpgraded(target: Session, file: string, versions: string[]) {
  const dataDir = await mkdtemp(join(tmpdir(), 'clerestory-restore-'));
  try {
    await inTransaction({ dataDir }, async (scratch) => {
      await migrate(
        scratch,
        allMigrations().filter(({ version }) => versions.includes(version)),
      );
      await load(scratch, pagesOf(file));
      await migrate(scratch);
      await load(target, dump(scratch));
    });
  } finally {
    await rm(dataDir, { recursive: true, force: true });
  }
}

/**
 * Restores a verified backup in one transaction. `versions` are the migrations that its rows have
 * had.
 */
export async function restore(file: string, versions: string[], store: Store) {
  try {
    await inTransaction(store, async (target) => {
      await requireEmpty(target);
      await unpackFolders(file);
      await migrate(target);
      // A live site must not take a lead between the check and the load.
      await target.query('lock table public.leads, public.hours in exclusive mode');
      await requireEmpty(target);
      if (versions.length === allMigrations().length) await load(target, pagesOf(file));
      else if (versions.length > 0) await loadUpgraded(target, file, versions);
    }).catch((cause: Error) => {
      throw new Error(`${cause.message.replace(/\.?$/, '.')} Nothing was changed.`, { cause });
    });
    await placeFolders();
  } finally {
    await discardFolders();
  }
}
