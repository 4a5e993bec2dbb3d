import { createHash } from 'node:crypto';
import { once } from 'node:events';
import {
  accessSync,
  closeSync,
  constants,
  existsSync,
  mkdirSync,
  openSync,
  readFileSync,
  realpathSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { unwritable } from './disk.ts';

/** BSD's flag to take an exclusive lock while opening, which Node passes on but does not name. */
const O_EXLOCK = 0x20;

async function takeLock(folder: string): Promise<() => void> {
  if (process.platform !== 'linux' && process.platform !== 'win32') {
    const file = openSync(
      join(folder, 'lock'),
      constants.O_CREAT | constants.O_NONBLOCK | O_EXLOCK,
    );
    return () => closeSync(file);
  }
  const name = `clerestory-${createHash('sha256').update(folder).digest('hex')}`;
  const listener = createServer((socket) => socket.destroy()).unref();
  await once(
    listener.listen(process.platform === 'linux' ? `\0${name}` : `\\\\.\\pipe\\${name}`),
    'listening',
  );
  return () => listener.close();
}

async function tryLock(folder: string) {
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    accessSync(folder, constants.W_OK);
    return await takeLock(realpathSync.native(folder));
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === 'EADDRINUSE' || code === 'EAGAIN') return undefined;
    throw unwritable(folder, error);
  }
}

const borrowedMarkerPath = (folder: string) => join(folder, 'borrowed');

/**
 * The desk writes this marker while it holds the lock. Another process deletes it to make the desk
 * unlock.
 */
export const markBorrowed = (folder: string) => writeFileSync(borrowedMarkerPath(folder), '');

export const isBorrowed = (folder: string) => existsSync(borrowedMarkerPath(folder));

/**
 * Resolves to an unlock function, or to undefined when another process has the folder. Two
 * processes on one PGlite folder lose rows silently. The operating system holds this lock, because
 * a lock file either outlives `kill -9` or goes stale while its owner is merely busy or suspended.
 */
export async function lockFolder(folder: string) {
  let unlock = await tryLock(folder);
  if (!unlock && !isBorrowed(folder)) return undefined;
  const timeout = AbortSignal.timeout(60_000);
  for (;;) {
    rmSync(borrowedMarkerPath(folder), { force: true });
    if (unlock || timeout.aborted) return unlock;
    await setTimeout(50);
    unlock = await tryLock(folder);
  }
}

/** How `leads` reaches the server that holds the folder. */
type ServerInfo = {
  url: string;
  port: number;
  token: string;
  isGenerated: boolean;
  isPreview: boolean;
  /**
   * The server's startup warning about leads left in the embedded database while it uses another.
   */
  leftBehind?: string;
};

const serverInfoPath = (folder: string) => join(folder, 'server.json');

export function writeServerInfo(folder: string, info: ServerInfo) {
  try {
    writeFileSync(serverInfoPath(folder), JSON.stringify(info), { mode: 0o600 });
  } catch (error) {
    throw unwritable(folder, error);
  }
}

export function readServerInfo(folder: string): ServerInfo | undefined {
  try {
    return JSON.parse(readFileSync(serverInfoPath(folder), 'utf8'));
  } catch {
    return undefined;
  }
}
