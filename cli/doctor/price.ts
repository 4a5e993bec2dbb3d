import { plan } from '#domain/plan.ts';
import { describeFailure, stripeClient } from '#server/stripe.ts';
import type { Finding, Setup } from './finding.ts';

const remedy = `In Stripe, make a price of ${plan.dollarsPerMonth} USD a month and set STRIPE_PRICE_ID to it.`;

export async function* priceFindings({ settings }: Setup): AsyncGenerator<Finding> {
  if (!settings.STRIPE_SECRET_KEY || !settings.STRIPE_PRICE_ID) return;
  try {
    const price = await stripeClient({ settings }).prices.retrieve(settings.STRIPE_PRICE_ID);
    const { unit_amount: cents, currency, recurring } = price;
    const period = recurring ? `every ${recurring.interval_count} ${recurring.interval}` : 'once';
    const charged = `${cents === null ? 'a varying amount in' : cents / 100} ${currency.toUpperCase()} ${period}`;
    const shown = `${plan.dollarsPerMonth} USD every 1 month`;
    if (charged !== shown) {
      yield { problem: `Stripe would charge ${charged}, but the site shows ${shown}.`, remedy };
    }
    if (!price.active) yield { problem: 'The price is archived in Stripe.', remedy };
  } catch (error) {
    yield {
      problem: `The price could not be read from Stripe (${describeFailure(error)}).`,
      remedy:
        'Check that the key may read prices, and that key and price are both live or both test.',
    };
  }
}
