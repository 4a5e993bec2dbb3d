import type Stripe from 'stripe';
import { plan } from '#domain/plan.ts';
import { describeFailure, planMark, stripeClient } from '#server/stripe.ts';
import type { Diagnostic, Setup } from './diagnostic.ts';

/** `deploy` made it, for this amount or an earlier one. A price that was made by hand is the owner's. */
export const isOurs = (price: Stripe.Price) =>
  Boolean(price.lookup_key?.startsWith(`${planMark}_`));

export const priceRemedy = (price: Stripe.Price) =>
  `${isOurs(price) ? 'Run' : 'Blank STRIPE_PRICE_ID, and run'} \`npx clerestory deploy\`, which makes the right price.`;

export function* priceErrors({ unit_amount: cents, currency, recurring, active }: Stripe.Price) {
  const period = recurring ? `every ${recurring.interval_count} ${recurring.interval}` : 'once';
  const charged = `${cents === null ? 'a varying amount in' : cents / 100} ${currency.toUpperCase()} ${period}`;
  const shown = `${plan.dollarsPerMonth} USD every 1 month`;
  if (charged !== shown) yield `Stripe would charge ${charged}, but the site shows ${shown}.`;
  if (!active) yield 'The price is archived in Stripe.';
}

export async function* priceDiagnostics(setup: Setup): AsyncGenerator<Diagnostic> {
  const { STRIPE_SECRET_KEY: key, STRIPE_PRICE_ID: id } = setup.settings;
  if (!key || !id) return;
  try {
    const price = await stripeClient(setup).prices.retrieve(id);
    for (const message of priceErrors(price)) yield { message, remedy: priceRemedy(price) };
  } catch (error) {
    yield {
      message: `The price could not be read from Stripe (${describeFailure(error)}).`,
      remedy:
        'Check that the key may read prices, and that key and price are both live or both test.',
    };
  }
}
