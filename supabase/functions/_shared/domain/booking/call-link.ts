// What the page behind a call's link reads and asks for.
import type { CallView } from './call-view.ts';

/** `now` is the server's. A link that the server does not know has no `call`. */
export type CallReading = { now: string; call?: CallView & { emailHeld?: boolean } };

/** Without a time to move `to`, it cancels the call. `sequence` is the one that the visitor saw. */
export type CallChange = { sequence: number; to?: { startsAt: string; timezone: string } };

/** Mail programs add punctuation or tracking to a link, and people retype one in capitals. */
export const tokenIn = (hash: string) =>
  /^[\da-f]{32}(?![\da-z])/.exec(hash.toLowerCase())?.[0] ?? '';

export const isPast = ({ now, call }: CallReading) =>
  call !== undefined && Date.parse(call.startsAt) <= Date.parse(now);

export const isMade = ({ to }: CallChange, call?: CallView) =>
  to ? call?.status === 'booked' && call.startsAt === to.startsAt : call?.status === 'cancelled';
