import * as v from 'valibot';
import { formNames, type FormName } from '#domain/forms/submission.ts';
import { deviceStorage, tabStorage } from './storage.ts';

// One key per request, so that two tabs never overwrite each other's entries.
export const WAITING = 'clerestory:outbox:v1:';
/** A request that its form is still sending. The outbox leaves it alone meanwhile. */
export const SENDING = 'clerestory:sending:v1:';
// These two are in session storage: the entries that this visitor made, and those they discarded.
export const OWN = 'clerestory:outbox-own:v1:';
export const DISCARDED = 'clerestory:discarded:v1:';

const Payload = v.looseObject({
  submission_id: v.string(),
  submission_try: v.optional(v.number()),
});

export const Entry = v.object({
  form: v.picklist(formNames),
  savedAt: v.number(),
  payload: Payload,
});

export const idOf = (payload: object) => v.parse(Payload, payload).submission_id;

export const tryOf = (payload: object) => v.parse(Payload, payload).submission_try ?? 0;

function hasLaterTry(payload: object) {
  const waiting = deviceStorage.read(WAITING + idOf(payload), Entry);
  return waiting !== undefined && tryOf(waiting.payload) > tryOf(payload);
}

/** Says whether the device kept the request. It replaces an earlier try that waits. */
export function keepInOutbox(
  form: FormName,
  payload: object,
  { savedAt, own } = { savedAt: Date.now(), own: true },
) {
  const id = idOf(payload);
  const kept =
    hasLaterTry(payload) || deviceStorage.write(WAITING + id, { form, savedAt, payload });
  if (kept && own) tabStorage.write(OWN + id, true);
  return kept;
}

/** Takes out this try, or an earlier one of the same request. */
export function removeFromOutbox(payload: object) {
  if (hasLaterTry(payload)) return;
  deviceStorage.remove(WAITING + idOf(payload));
  tabStorage.remove(OWN + idOf(payload));
}

export const clearDiscarded = (payload: object) => tabStorage.remove(DISCARDED + idOf(payload));
