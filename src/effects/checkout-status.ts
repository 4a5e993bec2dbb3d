import * as v from 'valibot';
import { paymentStatuses } from '#domain/payments/status.ts';
import { functionUrl, postJson } from './endpoints.ts';

const Answer = v.object({ status: v.picklist(paymentStatuses) });

/** Throws on an invalid response. Uses `fetch`, so the page need not load the Supabase client. */
export async function askStatus(sessionId: string, signal: AbortSignal) {
  const response = await postJson(functionUrl('checkout-status'), { sessionId }, signal);
  if (!response.ok) throw new Error(`The answer had status ${response.status}.`);
  return v.parse(Answer, await response.json()).status;
}
