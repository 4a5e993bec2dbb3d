import { readdir, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';

async function contentsOf(root: string) {
  const names = await readdir(root, { recursive: true }).catch(() => []);
  const files = names
    .filter((name) => !/(^|[\\/])\./.test(name))
    .toSorted()
    .map(async (name) => {
      // A file can be gone again by the time that it is measured.
      const stats = await stat(join(root, name)).catch(() => undefined);
      return stats?.isFile() ? `${name} ${stats.size} ${stats.mtimeMs}` : name;
    });
  return (await Promise.all(files)).join('\n');
}

/** A change counts once two polls agree, so never while a video is still being copied in. */
export async function changeWatcher(root: string) {
  let handled = await contentsOf(root);
  let last = handled;
  return async () => {
    const now = await contentsOf(root);
    const hasChanged = now === last && now !== handled;
    last = now;
    if (hasChanged) handled = now;
    return hasChanged;
  };
}

/** Runs `changed` after each change to showcases/. One that is made meanwhile gets the next run. */
export async function watchShowcases(changed: () => Promise<void>, first?: () => Promise<unknown>) {
  const hasChanged = await changeWatcher('showcases');
  await first?.();
  for (;;) {
    await sleep(1000, undefined, { ref: false });
    if (await hasChanged()) await changed();
  }
}
