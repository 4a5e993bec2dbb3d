// The token travels in a request's body alone, since addresses end up in logs.
import * as v from 'valibot';
import type { CallChange, CallReading } from '#domain/booking/call-link.ts';
import { callView } from '#domain/booking/call-view.ts';
import type { Reply } from '#domain/forms/attempt.ts';
import { broadcastCallChange } from './booked-calls.ts';
import { callRequest } from './booking-requests.ts';
import { fetchUnlessEarly } from './early-request.ts';
import { functionUrl, postJson } from './endpoints.ts';

const Reading = v.object({ now: v.string(), call: callView, email: v.optional(v.string()) });

const ErrorBody = v.object({ error: v.string() });

const post = (path: string, body: object) => postJson(functionUrl(`intake/${path}`), body);

async function readingOf(response: Response) {
  const { now, call, email } = v.parse(Reading, await response.json());
  broadcastCallChange(call);
  return { now, call: email === 'held' ? { ...call, emailHeld: true } : call };
}

/** Throws unless the response is a valid one from the intake. */
export async function readCall(token: string, signal?: AbortSignal): Promise<CallReading> {
  const response = await fetchUnlessEarly(...callRequest(token, signal));
  if (response.status !== 404) return readingOf(response);
  // A host's own 404 says nothing of the call.
  v.parse(ErrorBody, await response.json());
  return { now: '' };
}

/** Refreshes a call that is on screen. Errors are ignored, so it stays as last read. */
export const rereadCall = (token: string, listener?: (reading: CallReading) => void) =>
  void readCall(token).then(listener, () => {});

/** Throws when no reply comes. After any other failure, read the call to learn its state. */
export async function changeCall(
  token: string,
  { sequence, to }: CallChange,
): Promise<Reply<CallReading>> {
  const response = await (to
    ? post('call/move', { token, sequence, ...to })
    : post('call/cancel', { token }));
  if (response.ok) return { kind: 'accepted', result: await readingOf(response) };
  if (response.status === 409) return { kind: 'taken' };
  if (response.status !== 429) return { kind: 'failed' };
  const { error } = v.parse(ErrorBody, await response.json());
  return { kind: 'refused', message: error, fields: {} };
}
