import { closeSync, existsSync, fsyncSync, openSync, readdirSync, statSync } from 'node:fs';
import { rename, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { DiskFull, type Database } from '#server/database.ts';
import { diskFullMessage } from '#cli/local/disk.ts';

export const embeddedFolder = (dataDir: string) => join(dataDir, 'postgres');

const newDatabaseMegabytes = 48;

/** Windows cannot sync a folder, and has no need to. */
const syncsFolders = process.platform !== 'win32';

function syncPath(path: string) {
  const isFolder = statSync(path).isDirectory();
  if (isFolder && !syncsFolders) return;
  const file = openSync(path, isFolder ? 'r' : 'r+');
  try {
    fsyncSync(file);
  } finally {
    closeSync(file);
  }
}

/** The parts of Emscripten's layer over Node's files that syncing needs. */
type NodeFiles = {
  stream_ops: { fsync?(stream: { nfd: number; node: { isFolder: boolean } }): void };
  tryFSOperation(operation: () => void): void;
};

/** PGlite turns Postgres's fsync off, and its file layer does not implement it. This fixes both. */
async function openSynced(folder: string) {
  const { PGlite } = await import('@electric-sql/pglite');
  const { NodeFS } = await import('@electric-sql/pglite/nodefs');

  class SyncedFiles extends NodeFS {
    override async init(...args: Parameters<InstanceType<typeof NodeFS>['init']>) {
      const { emscriptenOpts } = await super.init(...args);
      emscriptenOpts.preRun?.push((module) => {
        const files = module.NODEFS as unknown as NodeFiles;
        files.stream_ops.fsync = ({ nfd, node }) => {
          if (syncsFolders || !node.isFolder) files.tryFSOperation(() => fsyncSync(nfd));
        };
      });
      return { emscriptenOpts };
    }
  }

  const defaults = PGlite.defaultStartParams.filter((parameter) => parameter !== '-F');
  return PGlite.create({
    fs: new SyncedFiles(folder),
    // The default method, fdatasync, does nothing under Emscripten.
    startParams: [...defaults, '-c', 'wal_sync_method=fsync'],
  });
}

/** It is made in another folder and then moved, so an interrupted start leaves nothing half made. */
async function create(dataDir: string) {
  const { PGlite } = await import('@electric-sql/pglite');
  const draft = `${embeddedFolder(dataDir)}.new`;
  await rm(draft, { recursive: true, force: true });
  await (await PGlite.create(draft)).close();
  for (const path of ['', ...readdirSync(draft, { recursive: true, encoding: 'utf8' })])
    syncPath(join(draft, path));
  await rename(draft, embeddedFolder(dataDir));
  syncPath(dataDir);
}

/** The embedded Postgres in `dataDir`, whose lock the caller holds. It has one connection. */
export async function openEmbedded(dataDir: string): Promise<Database> {
  const folder = embeddedFolder(dataDir);
  const lack = diskFullMessage(dataDir, existsSync(folder) ? 0 : newDatabaseMegabytes);
  if (lack) throw new Error(lack);
  if (!existsSync(folder)) await create(dataDir);
  const pglite = await openSynced(folder).catch((cause: unknown) => {
    throw new Error(
      `The database in ${folder} cannot be opened. It holds your leads, so keep it. Check that you may write to every file in it; DEBUG=1 shows the cause.`,
      { cause },
    );
  });
  let isReadOnly = false;
  return {
    async query<Row>(text: string, parameters?: unknown[]) {
      // On a full disk Postgres itself refuses to write, and leads can still be read.
      const full = diskFullMessage(dataDir);
      if (isReadOnly !== Boolean(full)) {
        isReadOnly = !isReadOnly;
        await pglite.exec(`set default_transaction_read_only = ${isReadOnly}`);
      }
      try {
        const result = parameters
          ? await pglite.query(text, parameters)
          : (await pglite.exec(text)).at(-1);
        return (result?.rows ?? []) as Row[];
      } catch (error) {
        throw full ? new DiskFull(full, { cause: error }) : error;
      }
    },
    close: () => pglite.close(),
  };
}
