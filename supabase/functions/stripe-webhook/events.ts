import * as v from 'valibot';
import { plan } from '../_shared/domain/plan.ts';
import { orNotProvided } from '../_shared/domain/forms/submission.ts';
import { normalizeLine } from '../_shared/domain/forms/typed-text.ts';
import { isPlan, isSettled } from '../_shared/server/stripe.ts';

// Stripe leaves out or nulls whatever does not apply, and no such gap is worth losing a payment.
const text = v.fallback(v.pipe(v.string(), v.transform(normalizeLine)), '');
const whole = v.fallback(v.optional(v.pipe(v.number(), v.integer())), undefined);
const maybe = <Entries extends v.ObjectEntries>(entries: Entries) =>
  v.fallback(v.optional(v.object(entries)), undefined);

const listOf = <Entries extends v.ObjectEntries>(entries: Entries) =>
  maybe({ data: v.array(v.object(entries)) });

const metadata = maybe({
  plan: text,
  email: text,
  name: text,
  phone: text,
  ministry: text,
  showcase: text,
});

/** The customer portal gives notice with either of the first two. */
const notice = {
  cancel_at: whole,
  cancel_at_period_end: v.optional(v.unknown()),
  canceled_at: whole,
};

/** The parts that we read of an event about a Checkout Session, an invoice or a subscription. */
export const stripeEvent = v.object({
  type: v.string(),
  created: whole,
  livemode: v.optional(v.unknown()),
  data: v.object({
    object: v.object({
      id: text,
      status: text,
      payment_status: text,
      billing_reason: text,
      amount_total: whole,
      amount_due: whole,
      currency: text,
      customer: text,
      customer_name: text,
      customer_email: text,
      customer_details: maybe({ name: text, email: text }),
      subscription: text,
      invoice: text,
      metadata,
      parent: maybe({ subscription_details: maybe({ subscription: text, metadata }) }),
      subscription_details: maybe({ metadata }),
      lines: listOf({ metadata }),
      hosted_invoice_url: text,
      items: listOf({ current_period_end: whole }),
      ...notice,
    }),
    previous_attributes: maybe(notice),
  }),
});

type StripeEvent = v.InferOutput<typeof stripeEvent>;

type PlanEvent = {
  event: string;
  to: string;
  metadata: v.InferOutput<typeof metadata>;
  ids: { checkout_session?: string; subscription: string; invoice?: string };
  details?: { first_payment?: boolean; pay_url?: string; ends_at?: string };
};

const isoTime = (seconds = NaN): string | undefined =>
  new Date(seconds * 1000).toJSON() ?? undefined;

const isEnding = (state: StripeEvent['data']['previous_attributes']) =>
  Boolean(state?.cancel_at) || state?.cancel_at_period_end === true;

function subscriptionEventOf({ type, created, data }: StripeEvent): PlanEvent | undefined {
  const { id, status, cancel_at, canceled_at, items, metadata } = data.object;
  const about = { metadata, ids: { subscription: id } };
  if (type.endsWith('deleted') || status === 'canceled')
    return { ...about, event: 'subscription_canceled', to: id };
  // Notice can be given, withdrawn and given again, so its times are part of what is unique.
  if (isEnding(data.object)) {
    const ends_at = isoTime(cancel_at ?? items?.data[0]?.current_period_end);
    const to = `${id}:${canceled_at}:${cancel_at}`;
    return { ...about, event: 'cancellation_scheduled', to, details: ends_at ? { ends_at } : {} };
  }
  if (!isEnding(data.previous_attributes)) return undefined;
  return { ...about, event: 'cancellation_withdrawn', to: `${id}:${created}` };
}

/**
 * Says what happened (`event`) and the id of what it happened to (`to`). Stripe can report one
 * change in several events with different ids, so these two are what makes a record unique.
 */
function planEventOf(event: StripeEvent): PlanEvent | undefined {
  const { object } = event.data;
  const ofSession = {
    metadata: object.metadata,
    ids: {
      checkout_session: object.id,
      subscription: object.subscription,
      invoice: object.invoice,
    },
  };
  // An endpoint has its own API version, and before 2025-03-31 an invoice had no `parent`.
  const parent = object.parent?.subscription_details;
  const ofInvoice = {
    metadata: (parent ?? object.subscription_details ?? object.lines?.data[0])?.metadata,
    ids: { subscription: parent?.subscription ?? object.subscription, invoice: object.id },
    to: object.id,
  };

  switch (event.type) {
    case 'checkout.session.completed':
    case 'checkout.session.async_payment_succeeded':
      if (!isSettled(object.payment_status)) return undefined;
      return { ...ofSession, event: 'subscription_started', to: object.id };
    case 'checkout.session.async_payment_failed': {
      const to = object.invoice || object.id;
      return { ...ofSession, event: 'payment_failed', to, details: { first_payment: true } };
    }
    case 'invoice.payment_failed': {
      const { billing_reason: reason, status, hosted_invoice_url: pay_url } = object;
      const details = {
        ...(reason === 'subscription_create' && { first_payment: true }),
        ...(status !== 'void' && pay_url && { pay_url }),
      };
      return { ...ofInvoice, event: 'payment_failed', details };
    }
    case 'invoice.paid':
      // The first invoice is already recorded as the start of the subscription.
      if (object.billing_reason !== 'subscription_cycle') return undefined;
      return { ...ofInvoice, event: 'subscription_renewed' };
    case 'customer.subscription.updated':
    case 'customer.subscription.deleted':
      return subscriptionEventOf(event);
    default:
      return undefined;
  }
}

/** The record to store for an event, if the event concerns the plan. */
export function recordOf(event: StripeEvent, now: number) {
  const planEvent = planEventOf(event);
  if (!planEvent?.to || !isPlan(planEvent.metadata)) return undefined;
  const { object } = event.data;
  const given = planEvent.metadata;
  const amount = object.amount_total ?? object.amount_due;
  const ids = Object.entries({ customer: object.customer, ...planEvent.ids });
  return {
    key: `${planEvent.event}:${planEvent.to}`,
    payload: {
      timestamp: isoTime(event.created) ?? new Date(now).toJSON(),
      event: planEvent.event,
      plan: plan.label,
      name: orNotProvided(given?.name || object.customer_details?.name || object.customer_name),
      email: given?.email || object.customer_details?.email || object.customer_email,
      phone: orNotProvided(given?.phone ?? ''),
      ministry: orNotProvided(given?.ministry ?? ''),
      ...(amount !== undefined && { amount_cents: amount, currency: object.currency }),
      ...planEvent.details,
      stripe: Object.fromEntries(
        ids.flatMap(([name, id]) => (id ? [[`${name}_id`, id] as const] : [])),
      ),
      ...(given?.showcase && { origin: { showcase: given.showcase } }),
      ...(event.livemode !== true && { test: true }),
    },
  };
}

export type PaymentRecord = NonNullable<ReturnType<typeof recordOf>>;
