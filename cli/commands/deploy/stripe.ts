// Each function finds what an earlier run made before it makes anything, and resolves to the
// value of its setting. What .env holds may be from Stripe's other mode, and is then replaced.
import { createHash } from 'node:crypto';
import Stripe from 'stripe';
import { plan } from '#domain/plan.ts';
import { planMark, webhookEvents } from '#server/stripe.ts';
import { isOurs, priceErrors } from '#cli/commands/doctor/price.ts';
import { eventsLackedBy, findWebhook, webhookAddress } from '#cli/commands/doctor/stripe.ts';

function unlessMissing(error: unknown) {
  if (error instanceof Stripe.errors.StripeError && error.code === 'resource_missing') return;
  throw error;
}

export async function ensurePrice(stripe: Stripe, id?: string) {
  const given = id && (await stripe.prices.retrieve(id).catch(unlessMissing));
  if (given) {
    const [message] = priceErrors(given);
    if (!message) return given.id;
    // Those who subscribed at an earlier price keep it.
    if (!isOurs(given))
      throw new Error(`${message} Blank STRIPE_PRICE_ID to have the right one made.`);
  }
  const cents = Math.round(plan.dollarsPerMonth * 100);
  const key = `${planMark}_${cents}`;
  const [earlier] = (await stripe.prices.list({ lookup_keys: [key], active: true })).data;
  const price =
    earlier ??
    (await stripe.prices.create({
      currency: 'usd',
      unit_amount: cents,
      recurring: { interval: 'month' },
      product_data: { name: plan.name },
      lookup_key: key,
      transfer_lookup_key: true,
    }));
  return price.id;
}

/**
 * Stripe shows a webhook's secret only once, so its metadata keeps this hash to check a secret
 * against.
 */
const fingerprint = (secret = '') => createHash('sha256').update(secret).digest('hex').slice(0, 12);

export async function ensureWebhook(stripe: Stripe, project: string, secret?: string) {
  const earlier = await findWebhook(stripe, project);
  // One made by hand has no fingerprint, and its secret is taken on trust.
  const known = earlier?.metadata.secret_fingerprint ?? fingerprint(secret);
  if (earlier && secret && known === fingerprint(secret)) {
    const sent = earlier.enabled_events as Stripe.WebhookEndpointUpdateParams.EnabledEvent[];
    const events = [...sent, ...eventsLackedBy(earlier)];
    await stripe.webhookEndpoints.update(earlier.id, { enabled_events: events, disabled: false });
    return secret;
  }
  const made = await stripe.webhookEndpoints.create({
    url: webhookAddress(project),
    enabled_events: webhookEvents,
    api_version: Stripe.API_VERSION,
    metadata: { secret_fingerprint: 'not yet known' },
  });
  const metadata = { secret_fingerprint: fingerprint(made.secret) };
  await stripe.webhookEndpoints.update(made.id, { metadata });
  if (earlier) await stripe.webhookEndpoints.del(earlier.id);
  return made.secret;
}

export async function ensurePortal({ billingPortal: { configurations } }: Stripe) {
  const { data } = await configurations.list({ active: true, limit: 100 });
  const portal =
    data.find(
      ({ login_page, features }) => login_page.url && features.subscription_cancel.enabled,
    ) ??
    (await configurations.create({
      login_page: { enabled: true },
      features: {
        subscription_cancel: { enabled: true, mode: 'at_period_end' },
        payment_method_update: { enabled: true },
        invoice_history: { enabled: true },
      },
    }));
  return portal.login_page.url ?? undefined;
}
