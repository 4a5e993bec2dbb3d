// Every copy that is made for the web is kept here under a hash of what it was made from, so a
// file that is renamed, moved or copied costs nothing more.
import { createHash, randomUUID } from 'node:crypto';
import * as fs from 'node:fs';
import { readFile, writeFile } from 'node:fs/promises';
import { resolve } from 'node:path';

const cache = '.generated/media';
const drafts = `${cache}/drafts`;
const signals = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/** Runs `work`, and `cleanUp` if the process is told to stop meanwhile. */
export async function unlessStopped<Result>(work: () => Promise<Result>, cleanUp: () => void) {
  function stop(signal: NodeJS.Signals) {
    cleanUp();
    // A listener takes the place of the signal's own effect, so the last one restores it.
    if (process.listenerCount(signal) === 0) process.kill(process.pid, signal);
  }
  for (const signal of signals) process.once(signal, stop);
  try {
    return await work();
  } finally {
    for (const signal of signals) process.off(signal, stop);
  }
}

function isRunning(pid: number) {
  try {
    return process.kill(pid, 0);
  } catch {
    return false;
  }
}

/** A process that was killed outright could not remove its drafts. */
function newDraft(extension: string) {
  fs.mkdirSync(drafts, { recursive: true });
  for (const name of fs.readdirSync(drafts))
    if (!isRunning(Number.parseInt(name))) fs.rmSync(`${drafts}/${name}`, { force: true });
  return `${drafts}/${process.pid}-${randomUUID()}.${extension}`;
}

/** The path of the file that `make` writes for `key`. It appears only once it is whole. */
export async function cached(key: unknown[], extension: string, make: (draft: string) => unknown) {
  const hash = createHash('sha256').update(JSON.stringify(key)).digest('hex');
  const path = `${cache}/${hash.slice(0, 32)}.${extension}`;
  if (fs.existsSync(path)) return path;
  const draft = newDraft(extension);
  const discard = () => fs.rmSync(draft, { force: true });
  try {
    await unlessStopped(async () => make(draft), discard);
    fs.renameSync(draft, path);
    return path;
  } finally {
    discard();
  }
}

/** What `learn` found out about a file, for as long as the file keeps its size and its time. */
export async function remembered<Fact>(file: string, topic: string, learn: () => Promise<Fact>) {
  const { size, mtimeMs } = fs.statSync(file);
  const path = await cached([topic, resolve(file), size, mtimeMs], 'json', async (draft) =>
    writeFile(draft, JSON.stringify(await learn())),
  );
  return JSON.parse(await readFile(path, 'utf8')) as Fact;
}

export const hashOf = (file: string) =>
  remembered(file, 'hash', async () => {
    const hash = createHash('sha256');
    for await (const chunk of fs.createReadStream(file)) hash.update(chunk);
    return hash.digest('hex');
  });

/** Puts a copy into a site. A hard link takes no time or space, but not every disk has them. */
export function place(path: string, target: string) {
  fs.mkdirSync(resolve(target, '..'), { recursive: true });
  fs.rmSync(target, { force: true });
  try {
    fs.linkSync(path, target);
  } catch {
    fs.copyFileSync(path, target);
  }
}
