import * as v from 'valibot';
import type { Origin, Stamp } from '#domain/forms/submission.ts';
import { deviceStorage } from './storage.ts';

declare global {
  interface Window {
    /** Set before any bundle arrives, by the inline script in `scripts/inline/note-origin.ts`. */
    visitOrigin?: Origin;
  }
}

// `crypto.randomUUID` is missing on plain HTTP, so this builds a version 4 UUID itself.
export const randomId = () =>
  'xxxxxxxx-xxxx-4xxx-yxxx-xxxxxxxxxxxx'.replace(/[xy]/g, (slot) => {
    const [byte = 0] = crypto.getRandomValues(new Uint8Array(1));
    return (slot === 'x' ? byte % 16 : 8 + (byte % 4)).toString(16);
  });

const TRIES = 'clerestory:tries:v1:count';

/** One count for the whole browser, so that tries from a copied tab are in order too. */
function countTry() {
  const tries = (deviceStorage.read(TRIES, v.number()) ?? 0) + 1;
  deviceStorage.write(TRIES, tries);
  return tries;
}

/** The id, time and browser details of one submit. Machines must not read these themselves. */
export const createStamp = (trap: string): Stamp => ({
  id: randomId(),
  timestamp: new Date().toISOString(),
  tries: countTry(),
  trap,
  url: location.href,
  userAgent: navigator.userAgent,
  origin: window.visitOrigin,
});
