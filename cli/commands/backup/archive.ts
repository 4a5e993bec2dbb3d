// A backup is a gzipped tar file. docs/developers/backups.md describes its entries.
import { createReadStream, createWriteStream } from 'node:fs';
import { rename, rm, stat } from 'node:fs/promises';
import { text } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import { isDeepStrictEqual } from 'node:util';
import { createGunzip, createGzip } from 'node:zlib';
import { extract, pack } from 'tar-stream';
import * as v from 'valibot';
import { storedTables, type Page } from './tables.ts';

const format = 'clerestory-backup';
const version = 2;

const headerSchema = v.object({
  format: v.literal(format),
  version: v.number(),
  madeAt: v.string(),
  /** The migrations applied to the database, which determine the shape of its rows. */
  migrations: v.array(v.string()),
});

/** How many rows of each table, and how many files. */
export type Totals = Record<string, number>;

type Contents = { migrations: string[]; pages: AsyncIterable<Page> | Page[]; files: string[] };

/** `file` appears only once it is whole and on the disk. */
export async function writeArchive(file: string, { migrations, pages, files }: Contents) {
  const totals: Totals = {};
  const tar = pack();
  const add = (name: string, content: string) =>
    new Promise<void>((resolve, reject) =>
      tar.entry({ name }, content, (error) => (error ? reject(error) : resolve())),
    );

  async function fill() {
    const madeAt = new Date().toISOString();
    await add('backup.json', JSON.stringify({ format, version, madeAt, migrations }));
    for await (const { table, json, rows } of pages) {
      await add(`tables/${table}/${totals[table] ?? 0}.json`, json);
      totals[table] = (totals[table] ?? 0) + rows;
    }
    for (const name of files) {
      const entry = tar.entry({ name, size: (await stat(name)).size });
      await pipeline(createReadStream(name), entry as unknown as NodeJS.WritableStream);
      totals.files = (totals.files ?? 0) + 1;
    }
    await add('totals.json', JSON.stringify(totals));
    tar.finalize();
  }

  const draft = `${file}.partial`;
  const output = createWriteStream(draft, { mode: 0o600, flush: true });
  try {
    // Videos do not shrink, so the fastest level loses little.
    await Promise.all([pipeline(tar, createGzip({ level: 1 }), output), fill()]);
    await rename(draft, file);
    return totals;
  } finally {
    tar.destroy();
    await rm(draft, { force: true });
  }
}

/** Each file in the archive. One that is not read before the next is asked for is skipped. */
export async function* entriesOf(file: string) {
  const tar = extract();
  const reading = pipeline(
    createReadStream(file),
    createGunzip(),
    tar as unknown as NodeJS.WritableStream,
  );
  // The loop below throws the same error, so it needs no handling here.
  reading.catch(() => {});
  for await (const entry of tar) {
    const { name, type } = entry.header;
    if (type === 'file') yield { name, content: entry as unknown as AsyncIterable<Buffer> };
    entry.resume();
  }
  await reading;
}

const tableOf = (name: string) => /^tables\/(\w+)\/\d+\.json$/.exec(name)?.[1];

/** A path under agency/ or showcases/ that cannot lead out of it. */
export const isOwnersFile = (name: string) =>
  /^(agency|showcases)\//.test(name) &&
  name.split(process.platform === 'win32' ? /[\\/:]/ : '/').every((part) => !/^\.*$/.test(part));

export async function* pagesOf(file: string) {
  for await (const { name, content } of entriesOf(file)) {
    const table = tableOf(name);
    if (table) yield { table, json: await text(content) };
  }
}

class TooNew extends Error {}

/** Reads the whole file and changes nothing. It throws unless every part is there and sound. */
export async function verifyArchive(file: string, knownMigrations: string[]) {
  const tables = storedTables();
  const found: Totals = {};
  let header: v.InferOutput<typeof headerSchema> | undefined;
  let stated: unknown;
  try {
    for await (const { name, content } of entriesOf(file)) {
      const table = tableOf(name);
      if (!header) {
        header = v.parse(headerSchema, JSON.parse(await text(content)));
        const isKnown = header.migrations.every((one) => knownMigrations.includes(one));
        if (header.version > version || !isKnown) throw new TooNew();
      } else if (table && tables.includes(table)) {
        found[table] = (found[table] ?? 0) + JSON.parse(await text(content)).length;
      } else if (isOwnersFile(name)) found.files = (found.files ?? 0) + 1;
      else if (name === 'totals.json') stated = JSON.parse(await text(content));
      else throw new Error(`it holds ${JSON.stringify(name)}`);
    }
    if (!header || !isDeepStrictEqual(found, stated)) throw new Error('a part is missing');
    return { ...header, totals: found };
  } catch (cause) {
    const { code, message } = cause as NodeJS.ErrnoException;
    let reason = header ? `is damaged (${message})` : 'is not a Clerestory backup, or is damaged';
    if (cause instanceof TooNew) reason = 'was made by a later release. Update Clerestory first';
    if (code?.startsWith('E') && !header) reason = `cannot be read (${code})`;
    throw new Error(`${file} ${reason}. Nothing was changed.`, { cause });
  }
}
