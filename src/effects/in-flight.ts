// A request that a form is sending. Its page holds a lock, which the browser frees if the page dies.
import type { FormName } from '#domain/forms/submission.ts';
import { Entry, clearDiscarded, idOf, SENDING, tryOf } from './outbox-store.ts';
import { deviceStorage } from './storage.ts';

export const lockOf = (payload: object, savedAt: number) =>
  `${SENDING}${idOf(payload)}:${tryOf(payload)}:${savedAt}`;

/** The locks of this page's own forms. */
export const ownLocks = new Set<string>();

/** Browsers tell only the other tabs of a change in storage. */
const notifyThisTab = (key: string, newValue: string | null) =>
  dispatchEvent(new StorageEvent('storage', { key, newValue }));

/** Saves a request that is about to be posted. Gives the function that frees its lock. */
export function holdOnDevice(form: FormName, payload: object) {
  const entry = { form, savedAt: Date.now(), payload };
  const lock = lockOf(payload, entry.savedAt);
  ownLocks.add(lock);
  let unlock = () => {};
  const unlocked = new Promise<void>((resolve) => (unlock = resolve));
  // Where storage is blocked so are locks, and the request is sent all the same.
  navigator.locks?.request(lock, () => unlocked).catch(() => {});
  deviceStorage.write(SENDING + idOf(payload), entry);
  clearDiscarded(payload);
  notifyThisTab(SENDING + idOf(payload), JSON.stringify(entry));
  return () => {
    ownLocks.delete(lock);
    unlock();
  };
}

export function releaseFromDevice(payload: object) {
  const key = SENDING + idOf(payload);
  // A copied tab may be sending a later try.
  if (tryOf(deviceStorage.read(key, Entry)?.payload ?? payload) > tryOf(payload)) return;
  deviceStorage.remove(key);
  notifyThisTab(key, null);
}
