import { createHash } from 'node:crypto';
import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { folderNames } from './list.ts';

/** Changes whenever a file in the folder does. A file's size and time stand for its bytes. */
export function stampOf(folder: string) {
  const hash = createHash('sha256');
  for (const name of readdirSync(folder, { recursive: true, encoding: 'utf8' }).toSorted()) {
    if (/(^|[\\/])\./.test(name)) continue;
    // A file can be gone again by the time that it is measured.
    const stats = statSync(join(folder, name), { throwIfNoEntry: false });
    if (stats?.isFile()) hash.update(`${name} ${stats.size} ${stats.mtimeMs}\n`);
  }
  return hash.digest('hex');
}

const stampsIn = (root: string) =>
  new Map(folderNames(root).map((name) => [name, stampOf(join(root, name))]));

/**
 * Each call gives the folders that have changed or gone. A change counts once two calls agree, so
 * never while a video is still being copied in.
 */
export function changeWatcher(root: string) {
  const handled = stampsIn(root);
  let last = new Map(handled);
  return () => {
    const now = stampsIn(root);
    const changed = [...new Set([...handled.keys(), ...now.keys()])].filter(
      (name) => now.get(name) === last.get(name) && now.get(name) !== handled.get(name),
    );
    for (const name of changed) {
      const stamp = now.get(name);
      if (stamp) handled.set(name, stamp);
      else handled.delete(name);
    }
    last = now;
    return changed;
  };
}

/** Runs `update` after each change to showcases/. One that is made meanwhile gets the next run. */
export async function followShowcases(
  changes: ReturnType<typeof changeWatcher>,
  update: (names: string[]) => Promise<void>,
) {
  for (;;) {
    await sleep(500, undefined, { ref: false });
    try {
      const names = changes();
      if (names.length > 0) await update(names);
    } catch (error) {
      // A folder that is moved away during a look is found gone at the next one.
      if ((error as NodeJS.ErrnoException).code !== 'ENOENT') throw error;
    }
  }
}
