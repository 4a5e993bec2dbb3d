import type Stripe from 'stripe';
import { sessionParameters } from '#functions/create-checkout/attempt.ts';
import {
  describeFailure,
  isActiveButNeverPaid,
  isPlan,
  stripeClient,
  webhookEvents,
} from '#server/stripe.ts';
import { functionsPath } from '#cli/local/functions-path.ts';
import { RUN_DEPLOY, type Diagnostic, type Setup } from './diagnostic.ts';
import { reachableProject, usesIntake } from './settings.ts';

export const webhookAddress = (project: string) => `${project}${functionsPath}/stripe-webhook`;

export async function findWebhook(stripe: Stripe, project: string) {
  const { data } = await stripe.webhookEndpoints.list({ limit: 100 });
  return data.find(({ url }) => url === webhookAddress(project));
}

export const eventsLackedBy = ({ enabled_events: sent }: Stripe.WebhookEndpoint) =>
  sent.includes('*') ? [] : webhookEvents.filter((event) => !sent.includes(event));

async function webhookDiagnostics(stripe: Stripe, project: string): Promise<Diagnostic[]> {
  const webhook = await findWebhook(stripe, project);
  if (webhook?.status !== 'enabled') {
    const message = `Stripe sends no events to ${webhookAddress(project)}, so payments go unrecorded.`;
    return [{ message, remedy: RUN_DEPLOY }];
  }
  const lacked = eventsLackedBy(webhook).join(', ');
  return lacked ? [{ message: `Stripe's webhook is not sent ${lacked}.`, remedy: RUN_DEPLOY }] : [];
}

async function* neverPaid(stripe: Stripe): AsyncGenerator<Diagnostic> {
  const active = stripe.subscriptions.list({
    status: 'active',
    expand: ['data.latest_invoice'],
    limit: 100,
  });
  for await (const subscription of active) {
    if (!isPlan(subscription.metadata) || !isActiveButNeverPaid(subscription)) continue;
    yield {
      message: `The subscription ${subscription.id} is active, though its first payment failed.`,
      remedy: 'Cancel it in Stripe. A key that may write subscriptions lets the site do that.',
    };
  }
}

/** Account settings can make Stripe reject a session, so this creates one and expires it. */
async function checkoutDiagnostics(stripe: Stripe, { settings }: Setup): Promise<Diagnostic[]> {
  if (!settings.STRIPE_PRICE_ID || !settings.SITE_URL) return [];
  try {
    const { sessions } = stripe.checkout;
    const { id } = await sessions.create(sessionParameters(settings, 'doctor@example.com'));
    await sessions.expire(id);
    return [];
  } catch (error) {
    const message = `Stripe refuses a Checkout Session, so nobody can pay (${describeFailure(error)}).`;
    return [{ message, remedy: "Mend what Stripe's reason names, in its dashboard or in .env." }];
  }
}

/** Read requests reveal most of the permissions that a restricted key lacks. */
export async function* stripeDiagnostics(setup: Setup): AsyncGenerator<Diagnostic> {
  if (!setup.settings.STRIPE_SECRET_KEY) return;
  const stripe = stripeClient(setup);
  try {
    await stripe.checkout.sessions.list({ limit: 1 });
    await stripe.invoices.list({ limit: 1 });
    yield* neverPaid(stripe);
  } catch (error) {
    yield {
      message: `Checkout Sessions, invoices or subscriptions could not be read (${describeFailure(error)}).`,
      remedy:
        'Check the key. docs/developers/payments.md lists what a restricted one must be allowed.',
    };
  }

  yield* await checkoutDiagnostics(stripe, setup);

  const project = reachableProject(setup);
  if (!project || !usesIntake(setup)) return;
  yield* await webhookDiagnostics(stripe, project).catch((error: unknown): Diagnostic[] => [
    {
      message: `Stripe's webhook could not be checked (${describeFailure(error)}).`,
      remedy:
        'Let the key read webhook endpoints, or compare it with docs/developers/payments.md yourself.',
      isWarning: true,
    },
  ]);
}
