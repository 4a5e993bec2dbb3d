import { createEmulator } from 'emulate';
import { getResponse } from 'msw';
import { stripeAccount, stripeStandIn } from '#tests/support/stripe-account.ts';
import { passOn, serve } from './serve.ts';

/** Checkout is `emulate`, set up with the price and the webhook that `deploy` made in the account. */
export async function startStripe() {
  const account = stripeAccount();
  let checkout: ReturnType<typeof createEmulator> | undefined;

  function startCheckout() {
    const [{ id, currency, unit_amount, product_data }] = account.kept.prices;
    const webhooks = account.kept.webhook_endpoints.map((webhook) => ({
      url: webhook.url,
      events: webhook.enabled_events,
      secret: `whsec_hush_${webhook.id}`,
    }));
    const prices = [{ id, currency, unit_amount, product_name: product_data.name }];
    return createEmulator({
      service: 'stripe',
      port: 0,
      seed: { stripe: { products: [product_data], prices, webhooks } },
    });
  }

  const server = await serve(async (request) => {
    const { pathname, search } = new URL(request.url);
    if (pathname.startsWith('/v1/checkout/')) {
      const { port } = new URL((await (checkout ??= startCheckout())).url);
      return passOn(request, `http://127.0.0.1:${port}${pathname}${search}`);
    }
    const body = request.method === 'POST' ? await request.text() : undefined;
    const address = `http://${stripeStandIn.host}:${stripeStandIn.port}${pathname}${search}`;
    return getResponse(account.handlers, new Request(address, { method: request.method, body }));
  });

  return {
    url: server.url,
    kept: account.kept,
    async stop() {
      server.stop();
      await (await checkout)?.close();
    },
  };
}
