import * as v from 'valibot';
import { call, type Call } from '#domain/booking/call.ts';
import type { Ending, WaitingLead } from '#domain/forms/attempt.ts';
import { callIn } from './book-call.ts';
import { functionUrl, hasWebhook, postJson } from './endpoints.ts';

/** For this long, a booking that the server does not have may still be on its way there. */
const IN_TRANSIT_MS = 15_000;

/**
 * Looks a booking up, and never resends it: by now the visitor may have other plans.
 * Returns nothing, or throws, while the outcome is unknown. A plain webhook cannot be asked at all.
 */
export async function findBooking(
  { payload: { submission_id, submission_try = 0 }, savedAt }: WaitingLead,
  signal: AbortSignal,
): Promise<Ending<Call> | undefined> {
  // The result is announced only once, so it waits for a visible tab.
  if (document.hidden) return undefined;
  if (hasWebhook('book-call')) return { kind: 'no reply' };
  const response = await postJson(functionUrl('intake/book-call/find'), { submission_id }, signal);
  const answer = v.parse(v.looseObject({ call: v.nullable(call) }), await response.json());
  const found = callIn(answer);
  if (found && found.status !== 'cancelled' && found.submission_try >= submission_try)
    return { kind: 'accepted', result: found };
  const isRecent = Math.abs(Date.now() - savedAt) < IN_TRANSIT_MS;
  return isRecent ? undefined : { kind: 'failed', standing: found };
}
