import * as v from 'valibot';
import { paymentStatuses } from '#domain/payments/status.ts';
import { functionUrl, postJson } from './endpoints.ts';

const Answer = v.object({ status: v.picklist(paymentStatuses) });

/** Throws unless the function truly answered. A plain request spares the page the Supabase client. */
export async function askStatus(sessionId: string, signal: AbortSignal) {
  const response = await postJson(functionUrl('checkout-status'), { sessionId }, signal);
  if (!response.ok) throw new Error(`The answer had status ${response.status}.`);
  return v.parse(Answer, await response.json()).status;
}
