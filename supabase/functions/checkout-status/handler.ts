import Stripe from 'stripe';
import * as v from 'valibot';
import type { PaymentStatus } from '../_shared/domain/payments/status.ts';
import { readJson } from '../_shared/server/http/body.ts';
import { createFunction } from '../_shared/server/http/function.ts';
import { parse } from '../_shared/server/http/http-error.ts';
import type { Services } from '../_shared/server/services.ts';
import { currentSession, statusOf, stripeClient, stripeFailed } from '../_shared/server/stripe.ts';

const question = v.object({ sessionId: v.nullish(v.string('The session id must be text'), '') });

async function lookUp(services: Services, sessionId: string): Promise<PaymentStatus> {
  const stripe = stripeClient(services);
  if (!/^cs_[\w-]{1,250}$/.test(sessionId)) return 'unconfirmed';
  try {
    return statusOf(await currentSession(stripe, sessionId));
  } catch (error) {
    // Only Stripe's own "no such session" is an answer. A revoked key says nothing of the payment.
    if (error instanceof Stripe.errors.StripeError && error.code === 'resource_missing') {
      return 'unconfirmed';
    }
    throw stripeFailed(services, error);
  }
}

/** Whoever holds a session id may ask, so the answer is the status and nothing else. */
export function createCheckoutStatus(services: Services) {
  const app = createFunction('checkout-status', services);
  app.post('/', async (c) => {
    const { sessionId } = parse(question, await readJson(c));
    return c.json({ status: await lookUp(services, sessionId) });
  });
  return app;
}
