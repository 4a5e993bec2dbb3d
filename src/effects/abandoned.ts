// How the outbox takes over a request whose page died while sending it.
import { loadDraft } from './drafts.ts';
import { lockOf, ownLocks } from './in-flight.ts';
import { STORAGE_SYNC_MS } from './outbox-leads.ts';
import { Entry, idOf, keepInOutbox, SENDING } from './outbox-store.ts';
import { deviceStorage } from './storage.ts';

/** The fallback for when no lock is freed: the page is frozen, or plain HTTP has no locks. */
const SEND_TIMEOUT_MS = 60_000;

export const startsRequest = (event: Event): event is StorageEvent & { key: string } =>
  event instanceof StorageEvent && Boolean(event.key?.startsWith(SENDING) && event.newValue);

/** Moves the request under `key` to the outbox once its page has gone, and then calls `onAdopted`. */
function adoptWhenAbandoned(key: string, onAdopted: () => void, signal: AbortSignal) {
  const entry = deviceStorage.read(key, Entry);
  if (!entry) return undefined;
  const { form, payload, savedAt } = entry;
  const lock = lockOf(payload, savedAt);

  function adopt() {
    if (signal.aborted || deviceStorage.read(key, Entry)?.savedAt !== savedAt) return;
    // A page that has slept past the timeout is still sending its own request.
    if (ownLocks.has(lock)) return;
    // After a reload, the form itself sends it again.
    const { sent, attempt } = loadDraft(form, {});
    if (sent && attempt?.id === idOf(payload)) return;
    // Removed first, since a full device has no room for both.
    deviceStorage.remove(key);
    keepInOutbox(form, payload, { savedAt, own: false });
    onAdopted();
  }

  setTimeout(adopt, savedAt + SEND_TIMEOUT_MS - Date.now());
  return { lock, adopt };
}

/** Has the outbox take over the requests of pages that have died, before now or from now on. */
export function adoptAbandoned(onAdopted: () => void, signal: AbortSignal) {
  async function watch(key: string, mayBeOld: boolean) {
    const request = adoptWhenAbandoned(key, onAdopted, signal);
    if (!request || !navigator.locks) return;
    const { lock, adopt } = request;
    if (mayBeOld && (await navigator.locks.request(lock, { ifAvailable: true }, Boolean)))
      return adopt();
    // A form that ends frees the lock too, perhaps before this tab sees that its request has gone.
    await navigator.locks.request(lock, { signal }, () => setTimeout(adopt, STORAGE_SYNC_MS));
  }

  for (const key of deviceStorage.keys(SENDING)) watch(key, true).catch(() => {});
  addEventListener(
    'storage',
    (event) => startsRequest(event) && watch(event.key, false).catch(() => {}),
    { signal },
  );
}
