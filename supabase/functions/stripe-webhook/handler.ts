import { createHash } from 'node:crypto';
import Stripe from 'stripe';
import { readBody } from '../_shared/server/http/body.ts';
import { DatabaseUnreachable } from '../_shared/server/database.ts';
import { createFunction, type RequestContext } from '../_shared/server/http/function.ts';
import {
  parse,
  HttpError,
  requireDatabase,
  requireSetting,
} from '../_shared/server/http/http-error.ts';
import { storeLead } from '../_shared/server/leads/store.ts';
import type { Services } from '../_shared/server/services.ts';
import { describeFailure, isActiveButNeverPaid, stripeClient } from '../_shared/server/stripe.ts';
import { withTimeout } from '../_shared/server/timeout.ts';
import { recordOf, stripeEvent, type PaymentRecord } from './events.ts';

/** Checkout holds the buyer's redirect for up to 10 s while it waits for this answer. */
const storeTimeoutMs = 8000;

async function signedEvent(services: Services, c: RequestContext) {
  const secret = requireSetting(services, 'STRIPE_WEBHOOK_SECRET');
  const body = await readBody(c);
  try {
    // Deno has only Web Crypto, which the synchronous `constructEvent` cannot use.
    return await Stripe.webhooks.constructEventAsync(
      body,
      c.req.header('stripe-signature') ?? '',
      secret,
      undefined,
      Stripe.createSubtleCryptoProvider(),
      services.now(),
    );
  } catch {
    throw new HttpError(400, 'This is not a recent event with a valid Stripe signature.');
  }
}

async function store(services: Services, { key, payload }: PaymentRecord) {
  const lead = { form: 'payment', key, payload } as const;
  if (payload.event !== 'subscription_started' || !payload.email) return storeLead(services, lead);

  // A buyer's first payment is stored under a key made from their email, and any other is flagged
  // as a second one. Only one lead can take a key, so this holds when two arrive at the same moment.
  const buyer = createHash('sha256').update(payload.email.toLowerCase()).digest('hex');
  const firstKey = `first_payment:${payload.test ? 'test' : 'live'}:${buyer}`;
  const stored = await storeLead(services, { ...lead, key: firstKey });
  const others = await requireDatabase(services).query(
    `select 1 from public.leads where key = $1 and form = 'payment'
       and payload #>> '{stripe,checkout_session_id}' <> $2`,
    [firstKey, payload.stripe.checkout_session_id ?? null],
  );
  if (others.length === 0) return stored;
  return storeLead(services, { ...lead, payload: { ...payload, second_payment: true } });
}

/** If this fails, the owner's email asks them to look, and `doctor` names the subscription. */
async function cancelIfNeverPaid(services: Services, id: string) {
  try {
    const { subscriptions } = stripeClient(services);
    const subscription = await subscriptions.retrieve(id, { expand: ['latest_invoice'] });
    if (isActiveButNeverPaid(subscription)) await subscriptions.cancel(id);
  } catch (error) {
    services.warn(`${id} was never paid and may still be active: ${describeFailure(error)}`);
  }
}

/** Answers 200 only once the record is committed. On anything else Stripe sends the event again. */
export function createStripeWebhook(services: Services) {
  const app = createFunction('stripe-webhook', services);
  app.post('/', async (c) => {
    const record = recordOf(parse(stripeEvent, await signedEvent(services, c)), services.now());
    if (record) {
      await withTimeout(
        storeTimeoutMs,
        store(services, record),
        new DatabaseUnreachable('no answer in time'),
      );
      const unpaid = record.payload.first_payment && record.payload.stripe.subscription_id;
      if (unpaid) services.afterAnswer(() => cancelIfNeverPaid(services, unpaid));
    }
    return c.json({ received: true });
  });
  return app;
}
