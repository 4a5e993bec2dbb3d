import { createHash } from 'node:crypto';
import { createReadStream, createWriteStream, existsSync, readdirSync, statSync } from 'node:fs';
import { mkdir, rename, rm } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { agencyFolder } from '#config/agency/settings-file.ts';
import { entriesOf, isOwnersFile } from './archive.ts';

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

const staging = '.restoring';

export const discardFolders = () => rm(staging, { recursive: true, force: true });

/**
 * Unpacks into the staging folder, so that a full disk stops the restore before anything has
 * changed.
 */
export async function unpackFolders(archive: string) {
  await discardFolders();
  for await (const { name, content } of entriesOf(archive)) {
    if (!isOwnersFile(name)) continue;
    const file = join(staging, name);
    await mkdir(dirname(file), { recursive: true });
    await pipeline(content, createWriteStream(file));
  }
}

/**
 * Moves the staged folders into place. If one exists and differs, the backup's copy gets another
 * name.
 */
export async function placeFolders() {
  const showcases = existsSync(`${staging}/showcases`) ? readdirSync(`${staging}/showcases`) : [];
  for (const here of [agencyFolder, ...showcases.map((name) => `showcases/${name}`)]) {
    const unpacked = `${staging}/${here}`;
    if (!existsSync(unpacked)) continue;
    await mkdir(dirname(here), { recursive: true });
    if (!existsSync(here)) await rename(unpacked, here);
    else if ((await fingerprint(unpacked)) !== (await fingerprint(here))) {
      // The build passes over a folder whose name starts with `_`.
      const aside =
        here === agencyFolder
          ? `${here}/_restored-${Date.now()}`
          : here.replace('/', `/_restored-${Date.now()}-`);
      await rename(unpacked, aside);
      console.log(`${here} differs from the backup and is kept. The backup's copy is ${aside}.`);
    }
  }
}
