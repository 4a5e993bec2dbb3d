// Reads the outbox. Separate from outbox-store.ts, which every form loads, to keep that small.
import * as v from 'valibot';
import { DRAFT_LIFETIME_MS, type WaitingLead } from '#domain/forms/attempt.ts';
import { Entry, idOf, DISCARDED, OWN, SENDING, WAITING, removeFromOutbox } from './outbox-store.ts';
import { deviceStorage, tabStorage } from './storage.ts';

const EXPIRY_MS = 7 * 24 * 60 * 60 * 1000;

/** Long enough for every other tab to see that an entry was removed. */
export const STORAGE_SYNC_MS = 2000;

export const readOutbox = (): WaitingLead[] =>
  deviceStorage.keys(WAITING).flatMap((key) => {
    const entry = deviceStorage.read(key, Entry);
    if (!entry) return [];
    const id = entry.payload.submission_id;
    const age = Date.now() - entry.savedAt;
    if (age > EXPIRY_MS) {
      removeFromOutbox(entry.payload);
      // Browsers tell only the other tabs, and this one's notice may be showing the entry.
      setTimeout(() => dispatchEvent(new Event('storage')));
      return [];
    }
    if (deviceStorage.read(SENDING + id, Entry)) return [];
    const own = age < DRAFT_LIFETIME_MS && tabStorage.read(OWN + id, v.boolean()) === true;
    return { ...entry, own };
  });

/** It may have arrived, so the tab keeps it for a while for a new request to reuse its id. */
export function discard(lead: WaitingLead) {
  removeFromOutbox(lead.payload);
  tabStorage.write(DISCARDED + idOf(lead.payload), { ...lead, savedAt: Date.now() });
}

const Discarded = v.object({ ...Entry.entries, own: v.boolean() });

export const readDiscarded = (): WaitingLead[] =>
  tabStorage.keys(DISCARDED).flatMap((key) => {
    const lead = tabStorage.read(key, Discarded);
    if (lead && Date.now() - lead.savedAt < DRAFT_LIFETIME_MS) return lead;
    tabStorage.remove(key);
    return [];
  });
