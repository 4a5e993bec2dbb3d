import { randomBytes } from 'node:crypto';
import { createEmulator } from 'emulate';
import { plan } from '#domain/plan.ts';
import { functionsPath } from '#cli/local/functions-path.ts';

/** A local imitation of Stripe, with a pay page, that sends signed events to the server at `url`. */
export async function startStripeStandIn(url: string) {
  const settings = {
    STRIPE_SECRET_KEY: 'sk_test_stand_in',
    STRIPE_PRICE_ID: 'price_stand_in',
    // With a fixed secret, anyone who can reach the server could sign a payment.
    STRIPE_WEBHOOK_SECRET: `whsec_${randomBytes(24).toString('hex')}`,
  };
  const product = `${plan.name} (test: no money moves)`;
  const emulator = await createEmulator({
    service: 'stripe',
    port: 0,
    seed: {
      stripe: {
        products: [{ name: product }],
        prices: [
          {
            id: settings.STRIPE_PRICE_ID,
            product_name: product,
            currency: 'usd',
            unit_amount: Math.round(plan.dollarsPerMonth * 100),
          },
        ],
        webhooks: [
          {
            url: `${url}${functionsPath}/stripe-webhook`,
            events: ['checkout.session.completed'],
            secret: settings.STRIPE_WEBHOOK_SECRET,
          },
        ],
      },
    },
  });
  // It calls itself localhost, which Node may resolve to ::1, but listens on IPv4 alone.
  const address = { host: '127.0.0.1', port: Number(new URL(emulator.url).port) };
  return { settings, address, close: emulator.close };
}
