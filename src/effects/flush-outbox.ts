import type { Ending, WaitingLead } from '#domain/forms/attempt.ts';
import { findBooking } from './find-booking.ts';
import { readOutbox, STORAGE_SYNC_MS } from './outbox-leads.ts';
import { removeFromOutbox, WAITING } from './outbox-store.ts';
import { postLead } from './post-lead.ts';

/** Gives how a lead ended, or nothing while it must go on waiting. */
async function ask(lead: WaitingLead, signal: AbortSignal): Promise<Ending | undefined> {
  if (lead.form === 'book-call') return findBooking(lead, signal);
  const reply = await postLead(lead.form, lead.payload, signal);
  return reply.kind === 'accepted' ? reply : undefined;
}

/**
 * The intake drops repeats but a plain webhook does not, so one tab at a time sends an entry.
 * Resolves when `send` does. If the lead ended, the lock is held until other tabs see that.
 */
function withLock(name: string, signal: AbortSignal, send: () => Promise<boolean>) {
  // Plain HTTP has no locks.
  if (!navigator.locks) return send();
  return new Promise<boolean>((resolve, reject) => {
    navigator.locks
      .request(name, { signal }, async () => {
        const hasEnded = await send();
        resolve(hasEnded);
        if (hasEnded) await new Promise((release) => setTimeout(release, STORAGE_SYNC_MS));
      })
      .catch(reject);
  });
}

/** Tries every entry once. `onSettled` skips entries that expire or that another tab sends. */
export async function flushOutbox(
  signal: AbortSignal,
  onSettled: (lead: WaitingLead, ending: Ending) => void,
) {
  function settle(lead: WaitingLead) {
    const { savedAt, payload } = lead;
    // Another tab may deliver it, or the visitor may correct it, while this one waits.
    const stillWaits = () =>
      readOutbox().some(
        (now) => now.payload.submission_id === payload.submission_id && now.savedAt === savedAt,
      );
    return withLock(`${WAITING}${payload.submission_id}:${savedAt}`, signal, async () => {
      const ending = stillWaits() && (await ask(lead, signal));
      if (!ending || !stillWaits()) return false;
      removeFromOutbox(payload);
      onSettled(lead, ending);
      return true;
    });
  }
  await Promise.allSettled(readOutbox().map(settle));
  return { leads: readOutbox() };
}
