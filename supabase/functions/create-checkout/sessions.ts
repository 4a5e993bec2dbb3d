import { randomUUID } from 'node:crypto';
import Stripe from 'stripe';
import { currentSession, isPlan, statusOf } from '../_shared/server/stripe.ts';
import { sessionIdSlot, type Attempt } from './attempt.ts';

/** Finding and expiring earlier sessions is optional, so it must not keep a buyer waiting. */
const shortTimeout = { timeout: 2000, maxNetworkRetries: 0 };

/** The list comes from Stripe, so that checkout works with no database. */
export async function openSessions(stripe: Stripe) {
  const { data } = await stripe.checkout.sessions.list(
    { status: 'open', limit: 100 },
    shortTimeout,
  );
  return data.filter(({ metadata }) => isPlan(metadata));
}

export const expire = (stripe: Stripe, id: string) =>
  stripe.checkout.sessions.expire(id, {}, shortTimeout);

const isReplay = (headers?: Record<string, unknown>) => headers?.['idempotent-replayed'] === 'true';

/**
 * Stripe replays its first answer to an idempotency key. When that was an error, or a session that
 * has since expired, this resolves to no address, and the caller tries the next key.
 */
async function tryKey(stripe: Stripe, { parameters }: Attempt, idempotencyKey: string) {
  const created = await stripe.checkout.sessions
    .create(parameters, { idempotencyKey })
    .catch((error: unknown) => {
      if (error instanceof Stripe.errors.StripeError && isReplay(error.headers)) return undefined;
      throw error;
    });
  if (!created) return undefined;
  if (!isReplay(created.lastResponse.headers)) return created.url;

  // A replay shows the session as it was made. It may have been paid or expired since.
  const session = await currentSession(stripe, created.id);
  if (statusOf(session) === 'unconfirmed') return session.url;
  return parameters.success_url.replace(sessionIdSlot, session.id);
}

/**
 * Where to send the buyer. Every retry of an attempt tries the same keys in the same order, and so
 * comes to the same session. The last key is new each time, so an attempt cannot run out of them.
 */
export async function startSession(stripe: Stripe, attempt: Attempt) {
  for (const turn of [1, 2, 3, randomUUID()]) {
    const url = await tryKey(stripe, attempt, `${attempt.key}-${turn}`);
    if (url) return url;
  }
  throw new Error('No session had an address.');
}
