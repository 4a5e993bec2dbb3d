import Stripe from 'stripe';
import { checkoutRequest } from '../_shared/domain/payments/checkout.ts';
import { spendCheckoutAllowance } from '../_shared/server/http/allowances.ts';
import { readJson } from '../_shared/server/http/body.ts';
import { createFunction } from '../_shared/server/http/function.ts';
import { invalid, parse } from '../_shared/server/http/http-error.ts';
import type { Services } from '../_shared/server/services.ts';
import { describeFailure, stripeClient, stripeFailed } from '../_shared/server/stripe.ts';
import { attemptOf, isOwnSession } from './attempt.ts';
import { expire, openSessions, startSession } from './sessions.ts';

export function createCheckout(services: Services) {
  const app = createFunction('create-checkout', services);

  // Checkout goes on when an earlier session cannot be expired. The webhook flags a second payment.
  function warnAndContinue(error: unknown) {
    services.warn(`An earlier checkout may still be open: ${describeFailure(error)}`);
    return [];
  }

  function refuse(error: unknown): never {
    throw error instanceof Stripe.errors.StripeError && error.param === 'customer_email'
      ? invalid({ customerEmail: 'Our payment provider does not accept this email address' })
      : stripeFailed(services, error);
  }

  app.post('/', async (c) => {
    const request = parse(checkoutRequest, await readJson(c));
    const stripe = stripeClient(services);
    const attempt = attemptOf(services, request);

    const open = await openSessions(stripe).catch(warnAndContinue);
    let url = open.find(({ metadata }) => metadata?.attempt === attempt.id)?.url;
    if (!url) {
      await spendCheckoutAllowance(services, c.env.address);
      url = await startSession(stripe, attempt).catch(refuse);
    }

    // Earlier sessions expire last, so that a failure above leaves the buyer the checkout they had.
    // Their email does not matter: one that was misspelt could otherwise be paid as well.
    const earlier = open.filter(
      (session) => session.url !== url && isOwnSession(services, request, session),
    );
    await Promise.all(earlier.map(({ id }) => expire(stripe, id).catch(warnAndContinue)));
    return c.json({ url });
  });

  return app;
}
