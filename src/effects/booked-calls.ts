// The times of the calls that this browser has booked, shared by its tabs. A copied tab has the
// same submission id as its original, and would otherwise move a confirmed call without a word.
import * as v from 'valibot';
import type { CallView } from '#domain/booking/call-view.ts';
import { callTime, type CallTime } from '#domain/booking/call.ts';
import { onWindow } from './page-events.ts';
import { deviceStorage } from './storage.ts';

const PREFIX = 'clerestory:call:v1:';
const CHANGED = 'clerestory:call-changed';

const DAY_MS = 24 * 60 * 60 * 1000;

export const bookedCall = (id: string) => deviceStorage.read(PREFIX + id, callTime);

const bookedCalls = () =>
  deviceStorage.keys(PREFIX).flatMap((key) => deviceStorage.read(key, callTime) ?? []);

/** Replies can cross, so the later word stays. Calls that are over are forgotten. */
export function saveBookedCall(call: CallTime) {
  for (const { startsAt, submission_id } of bookedCalls())
    if (Date.parse(startsAt) + DAY_MS < Date.now()) deviceStorage.remove(PREFIX + submission_id);
  const known = bookedCall(call.submission_id) ?? call;
  if ((call.sequence - known.sequence || call.submission_try - known.submission_try) < 0) return;
  deviceStorage.write(PREFIX + call.submission_id, v.parse(callTime, call));
}

export const removeBookedCall = (id: string) => deviceStorage.remove(PREFIX + id);

/** Passes on what a call's link has shown: to other tabs, and to this one even with no storage. */
export function broadcastCallChange(view: CallView) {
  const known = bookedCalls().find(({ submission_id, uid = submission_id }) => uid === view.uid);
  if (known) saveBookedCall({ ...known, ...view });
  dispatchEvent(new CustomEvent(CHANGED, { detail: view }));
}

/** Gives what this browser knows of a call, at once and whenever that may have changed. */
export function onCallChange(call: CallTime, listener: (latest: CallTime | CallView) => void) {
  function check(event?: Event) {
    const broadcast: CallView | undefined = event instanceof CustomEvent ? event.detail : undefined;
    const latest =
      broadcast && broadcast.uid === call.uid ? broadcast : bookedCall(call.submission_id);
    if (latest) listener(latest);
  }
  check();
  return onWindow(['storage', 'pageshow', CHANGED], check);
}
