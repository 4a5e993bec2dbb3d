import { createHash, randomUUID } from 'node:crypto';
import type Stripe from 'stripe';
import type * as v from 'valibot';
import type { checkoutRequest } from '../_shared/domain/payments/checkout.ts';
import { requireSetting } from '../_shared/server/http/http-error.ts';
import type { Services } from '../_shared/server/services.ts';
import type { Settings } from '../_shared/server/settings.ts';
import { planMark } from '../_shared/server/stripe.ts';

export const sessionIdSlot = '{CHECKOUT_SESSION_ID}';

type Request = v.InferOutput<typeof checkoutRequest>;

const hashOf = (value: unknown) => createHash('sha256').update(JSON.stringify(value)).digest('hex');

/** The parameters of a Checkout Session, but for the metadata that identifies its attempt. */
export function sessionParameters(settings: Settings, email: string, details = {}) {
  const site = requireSetting({ settings }, 'SITE_URL');
  const metadata = Object.fromEntries(
    Object.entries({ plan: planMark, email, ...details }).filter(([, value]) => value),
  );
  return {
    mode: 'subscription',
    line_items: [{ price: requireSetting({ settings }, 'STRIPE_PRICE_ID'), quantity: 1 }],
    customer_email: email,
    success_url: `${site}/payment-success?session_id=${sessionIdSlot}`,
    cancel_url: `${site}/payment`,
    subscription_data: { metadata },
    // Some accounts have this on by default, and then refuse a product that has no tax code.
    managed_payments: { enabled: false },
  } satisfies Stripe.Checkout.SessionCreateParams;
}

/** What to ask Stripe for. Equal requests give equal attempts, so nothing here reads the clock. */
export function attemptOf({ settings }: Services, request: Request) {
  // `needs` can be far longer than a metadata value. It arrives with the plan-interest lead.
  const { customerEmail: email, customerName: name, phone, ministry, showcase } = request;
  const order = sessionParameters(settings, email, { name, phone, ministry, showcase });
  const { metadata } = order.subscription_data;

  // Stripe refuses a known key with other parameters, so changed answers are another attempt.
  const id = hashOf([request.submission_id ?? randomUUID(), order]);
  const browser = request.browser_id && hashOf(request.browser_id);
  return {
    id,
    key: browser ? `${id}-${browser}` : id,
    parameters: { ...order, metadata: { ...metadata, attempt: id, ...(browser && { browser }) } },
  };
}

export type Attempt = ReturnType<typeof attemptOf>;

/** Anyone can type a buyer's email, so only an id that the buyer's browser made proves it is theirs. */
export function isOwnSession(
  services: Services,
  request: Request,
  { metadata }: Stripe.Checkout.Session,
) {
  if (request.browser_id) return metadata?.browser === hashOf(request.browser_id);
  // The session's own answers give its attempt id again only with the same `submission_id`.
  const {
    email = '',
    name = '',
    phone = '',
    ministry = '',
    showcase = '',
    attempt,
  } = metadata ?? {};
  const answers = { customerEmail: email, customerName: name, phone, ministry, showcase };
  return attemptOf(services, { ...request, ...answers }).id === attempt;
}
