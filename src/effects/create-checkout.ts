import * as v from 'valibot';
import type { Reply } from '#domain/forms/attempt.ts';
import { askStatus } from './checkout-status.ts';
import { keepSession, keptSessions } from './paid.ts';
import { randomId } from './stamp.ts';
import { deviceStorage } from './storage.ts';
import { supabase } from './supabase.ts';

const Ready = v.object({ url: v.pipe(v.string(), v.url(), v.regex(/^https?:/)) });

const ErrorBody = v.object({
  error: v.string(),
  fields: v.optional(v.object({ customerEmail: v.optional(v.string()) })),
});

/** These answers are worded for the visitor; the others are about our own set-up. */
const forVisitors = [422, 429, 502];

const BROWSER_ID = 'clerestory:browser:v1:id';

/** The server expires an earlier checkout only for the browser that started it. */
function browserId() {
  if (!deviceStorage.read(BROWSER_ID, v.string())) deviceStorage.write(BROWSER_ID, randomId());
  return deviceStorage.read(BROWSER_ID, v.string());
}

/** Whether one of this browser's earlier checkouts was paid. Throws when that cannot be told. */
export async function findPayment(signal: AbortSignal) {
  const statuses = await Promise.all(keptSessions().map((id) => askStatus(id, signal)));
  return statuses.some((status) => status !== 'unconfirmed');
}

/** Gives the address of the pay page. Throws when no reply comes; `signal` ends the request. */
export async function createCheckout(request: object, signal: AbortSignal): Promise<Reply<string>> {
  const { data, error, response } = await supabase.functions.invoke<unknown>('create-checkout', {
    body: { ...request, browser_id: browserId() },
    signal,
  });
  if (v.is(Ready, data)) {
    // The buyer may pay and never reach the success page.
    const [sessionId] = /cs_[\w-]+/.exec(data.url) ?? [];
    if (sessionId) keepSession(sessionId);
    return { kind: 'accepted', result: data.url };
  }
  console.warn('Unable to start checkout:', error ?? new Error('No checkout URL received'));
  if (error && !response) throw error;

  const isForVisitor = response && forVisitors.includes(response.status);
  const errorBody: unknown = isForVisitor && (await response.json().catch(() => undefined));
  if (!v.is(ErrorBody, errorBody)) return { kind: 'failed' };
  const email = errorBody.fields?.customerEmail;
  return { kind: 'refused', message: errorBody.error, fields: email ? { email } : {} };
}
