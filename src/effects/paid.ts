import * as v from 'valibot';
import { onWindow } from './page-events.ts';
import { deviceStorage } from './storage.ts';

const KEY = 'clerestory:paid:v1:at';
const SESSIONS = 'clerestory:checkout:v1:sessions';

/** When this browser last saw a payment for the plan go through, or 0. */
export const paidAt = () => deviceStorage.read(KEY, v.number()) ?? 0;

/** Checkouts opened since the last known payment. Any of them may have been paid. */
export const keptSessions = () => deviceStorage.read(SESSIONS, v.array(v.string())) ?? [];

export const keepSession = (id: string) =>
  deviceStorage.write(SESSIONS, [...new Set([id, ...keptSessions()])].slice(0, 3));

export function savePaid() {
  deviceStorage.write(KEY, Date.now());
  deviceStorage.remove(SESSIONS);
}

/** A page that Back restores has missed its storage events, so it looks again when it shows. */
export function onPaid(listener: () => void) {
  let known = paidAt();
  return onWindow(['storage', 'pageshow', 'focus'], () => {
    const before = known;
    known = paidAt();
    if (known !== before) listener();
  });
}
