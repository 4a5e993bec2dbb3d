import Stripe from 'stripe';
import type { PaymentStatus } from '../domain/payments/status.ts';
import { HttpError, requireSetting } from './http/http-error.ts';
import type { Services } from './services.ts';

/**
 * The server puts this in `metadata.plan`, to tell the plan from the account's other products.
 * Running subscriptions carry it, so it stays the same when the plan is renamed or repriced.
 */
export const planMark = 'professional_ministry';

export const isPlan = (metadata: { plan?: unknown } | null | undefined) =>
  metadata?.plan === planMark;

export function stripeClient(services: Pick<Services, 'settings' | 'stripeStandIn'>) {
  const standIn = services.stripeStandIn;
  return new Stripe(requireSetting(services, 'STRIPE_SECRET_KEY'), {
    httpClient: Stripe.createFetchHttpClient(),
    // Two tries must fit into the 15 s that a browser waits.
    timeout: 5000,
    maxNetworkRetries: 1,
    telemetry: false,
    ...(standIn && { ...standIn, protocol: 'http' }),
  });
}

/** Includes Stripe's reason, with any email address or key in it hidden. */
export function describeFailure(error: unknown) {
  if (!(error instanceof Stripe.errors.StripeError)) return String(error);
  const { type, statusCode, code, param, requestId, message } = error;
  const reason = message
    .slice(0, 600)
    .replaceAll(/\S*(@|[rs]k_|whsec_)\S*/g, '[hidden]')
    .replaceAll(/\s+/g, ' ');
  const codes = [type, statusCode, code, param, requestId].filter(Boolean).join(' ');
  return reason ? `${codes}: ${reason}` : codes;
}

export function stripeFailed(services: Services, error: unknown) {
  services.warn(`Stripe failed: ${describeFailure(error)}`);
  return new HttpError(502, 'We could not get an answer from our payment provider.');
}

/** The session as it stands now, with what `statusOf` reads. */
export const currentSession = (stripe: Stripe, id: string) =>
  stripe.checkout.sessions.retrieve(id, { expand: ['subscription', 'invoice'] });

const stateOf = (part: string | { status: string | null } | null) =>
  (typeof part === 'object' && part?.status) || '';

export function statusOf(session: Stripe.Checkout.Session): PaymentStatus {
  if (!isPlan(session.metadata) || session.status !== 'complete') return 'unconfirmed';
  // A session says "paid" for ever, whatever becomes of its subscription.
  const subscription = stateOf(session.subscription);
  if (['canceled', 'incomplete_expired', 'unpaid', 'paused'].includes(subscription)) {
    return 'unconfirmed';
  }
  if (isSettled(session.payment_status)) return 'active';
  // A bank payment leaves its session "unpaid" both while it is under way and after it fails.
  const failed =
    subscription === 'past_due' || ['void', 'uncollectible'].includes(stateOf(session.invoice));
  return failed ? 'unconfirmed' : 'processing';
}

export const isSettled = (paymentStatus: unknown) =>
  paymentStatus === 'paid' || paymentStatus === 'no_payment_required';

/**
 * When a first bank debit fails, Stripe voids the invoice and leaves the subscription active. It
 * would give a month for nothing, then bill a buyer who has since subscribed again.
 */
export const isActiveButNeverPaid = ({ status, latest_invoice: invoice }: Stripe.Subscription) =>
  status === 'active' &&
  typeof invoice === 'object' &&
  invoice?.status === 'void' &&
  invoice.billing_reason === 'subscription_create';

/** What Stripe's webhook must be sent. */
export const webhookEvents = [
  'checkout.session.completed',
  'checkout.session.async_payment_succeeded',
  'checkout.session.async_payment_failed',
  'invoice.paid',
  'invoice.payment_failed',
  'customer.subscription.updated',
  'customer.subscription.deleted',
] satisfies Stripe.WebhookEndpointCreateParams.EnabledEvent[];
