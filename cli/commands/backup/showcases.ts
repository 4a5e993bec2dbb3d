import { createHash } from 'node:crypto';
import { createReadStream, createWriteStream, existsSync, readdirSync, statSync } from 'node:fs';
import { mkdir, rename, rm } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { entriesOf, isShowcaseFile } from './archive.ts';

/** Every file at or under `path`, but for hidden ones such as .DS_Store. */
export function filesUnder(path: string): string[] {
  if (!existsSync(path)) return [];
  if (!statSync(path).isDirectory()) return [path];
  return readdirSync(path)
    .filter((name) => !name.startsWith('.'))
    .toSorted()
    .flatMap((name) => filesUnder(`${path}/${name}`));
}

async function fingerprint(path: string) {
  const hash = createHash('sha256');
  for (const file of filesUnder(path)) {
    hash.update(file.slice(path.length));
    for await (const chunk of createReadStream(file)) hash.update(chunk);
  }
  return hash.digest('hex');
}

/** Hidden, so that the build and its watcher ignore it. */
const staging = 'showcases/.restoring';

export const discardShowcases = () => rm(staging, { recursive: true, force: true });

/**
 * Unpacks into the staging folder, so that a full disk stops the restore before anything has
 * changed.
 */
export async function unpackShowcases(archive: string) {
  await discardShowcases();
  for await (const { name, content } of entriesOf(archive)) {
    if (!isShowcaseFile(name)) continue;
    const file = join(staging, name.slice('showcases/'.length));
    await mkdir(dirname(file), { recursive: true });
    await pipeline(content, createWriteStream(file));
  }
}

/**
 * Moves the staged folders into place. If one exists and differs, the backup's copy gets another
 * name.
 */
export async function placeShowcases() {
  for (const name of existsSync(staging) ? readdirSync(staging) : []) {
    const [unpacked, here] = [`${staging}/${name}`, `showcases/${name}`];
    if (!existsSync(here)) await rename(unpacked, here);
    else if ((await fingerprint(unpacked)) !== (await fingerprint(here))) {
      const aside = `showcases/_restored-${Date.now()}-${name}`;
      await rename(unpacked, aside);
      console.log(`${here} differs from the backup and is kept. The backup's copy is ${aside}.`);
    }
  }
}
