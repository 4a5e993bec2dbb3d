import { setTimeout } from 'node:timers/promises';
import { isBorrowed, markBorrowed } from '#cli/local/data-folder.ts';
import {
  ownerClient,
  ownerInProcess,
  remoteOwner,
  serverOrLock,
  type OwnerClient,
} from '#cli/owner-client.ts';
import type { LocalSettings } from '#cli/local/settings.ts';

/**
 * The local data, through whichever server is running at each request. With none, the desk opens
 * the database itself, and closes it again as soon as another process asks for the folder.
 */
export function borrowedOwner(chosen: LocalSettings) {
  const { dataDir, settings } = chosen;
  let held: { owner: OwnerClient; unlock?: () => void } | undefined;
  let inFlight: Promise<unknown> = Promise.resolve();
  let queue: Promise<unknown> = Promise.resolve();

  function enqueue<Result>(work: () => Promise<Result>) {
    const result = queue.then(work);
    queue = result.catch(() => {});
    return result;
  }

  async function connect() {
    const { server, unlock } = await serverOrLock(chosen);
    if (server) return remoteOwner(server.url, server.token);
    try {
      if (unlock) markBorrowed(dataDir);
      const owner = await ownerInProcess(dataDir, settings);
      // The desk stays open for hours, and a transaction's clock stands still.
      await owner.commitMigrations();
      held = { owner, unlock };
      return owner;
    } catch (error) {
      unlock?.();
      throw error;
    }
  }

  async function release() {
    if (!held) return;
    const { owner, unlock } = held;
    held = undefined;
    await inFlight;
    await owner.close().finally(unlock);
    // Gives the waiting process time to take the lock before the desk's next request does.
    await setTimeout(250);
  }

  setInterval(() => held?.unlock && !isBorrowed(dataDir) && enqueue(release), 100).unref();

  async function send(path: string, body?: string) {
    // Only connecting is queued, so a slow resend blocks no other request.
    const { answer } = await enqueue(async () => {
      const answer = (held?.owner ?? (await connect())).send(path, body);
      if (held) inFlight = Promise.allSettled([inFlight, answer]).then(() => {});
      return { answer };
    });
    return answer;
  }

  return ownerClient(send, () => enqueue(release));
}
