// The times of the calls that this browser has booked, shared by its tabs. A copied tab has the
// same submission id as its original, and would otherwise move a confirmed call without asking.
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

/** Replies can arrive out of order, so the newer version wins. Also removes past calls. */
export function saveBookedCall(call: CallTime) {
  for (const { startsAt, submission_id } of bookedCalls())
    if (Date.parse(startsAt) + DAY_MS < Date.now()) deviceStorage.remove(PREFIX + submission_id);
  const known = bookedCall(call.submission_id) ?? call;
  if ((call.sequence - known.sequence || call.submission_try - known.submission_try) < 0) return;
  deviceStorage.write(PREFIX + call.submission_id, v.parse(callTime, call));
}

export const removeBookedCall = (id: string) => deviceStorage.remove(PREFIX + id);

/** Shares a call's latest state with other tabs, and with this one even if storage is blocked. */
export function broadcastCallChange(view: CallView) {
  const known = bookedCalls().find(({ submission_id, uid = submission_id }) => uid === view.uid);
  if (known) saveBookedCall({ ...known, ...view });
  dispatchEvent(new CustomEvent(CHANGED, { detail: view }));
}

/** Calls `listener` with the call's stored state, now and whenever it may have changed. */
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
