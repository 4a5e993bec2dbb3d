import * as v from 'valibot';
import { call, type Call } from '#domain/booking/call.ts';
import type { Reply } from '#domain/forms/attempt.ts';
import { saveBookedCall } from './booked-calls.ts';
import { hasWebhook } from './endpoints.ts';
import { postLead } from './post-lead.ts';

const Answer = v.object({ call, email: v.optional(v.string()) });

/** Parses the call in a response from the intake, and saves it on the device. */
export function callIn(answer: unknown): Call | undefined {
  const parsed = v.safeParse(Answer, answer);
  if (!parsed.success) return undefined;
  saveBookedCall(parsed.output.call);
  return { ...parsed.output.call, emailHeld: parsed.output.email === 'held' };
}

/** Throws when no reply comes. */
export async function bookCall(payload: object): Promise<Reply<Call>> {
  const reply = await postLead('book-call', payload);
  if (reply.kind !== 'accepted') return { ...reply, standing: callIn(reply.standing) };
  // A plain webhook keeps no calendar, so what was sent is all that there is to confirm.
  const result = callIn(hasWebhook('book-call') ? { call: payload } : reply.result);
  return result ? { kind: 'accepted', result } : { kind: 'failed' };
}
