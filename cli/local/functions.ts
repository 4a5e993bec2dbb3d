import { createCheckoutStatus } from '#functions/checkout-status/handler.ts';
import { createCheckout } from '#functions/create-checkout/handler.ts';
import { createIntake } from '#functions/intake/handler.ts';
import { createOwner } from '#functions/owner/handler.ts';
import { createStripeWebhook } from '#functions/stripe-webhook/handler.ts';
import { createFunction, type EdgeFunction } from '#server/http/function.ts';
import type { Services } from '#server/services.ts';
import { functionsPath } from './functions-path.ts';

/** Replaces Supabase's gateway: it routes `/functions/v1/<name>/…` to that function. */
export function mountFunctions(services: Services): EdgeFunction {
  const functions = [
    createIntake,
    createOwner,
    createCheckout,
    createCheckoutStatus,
    createStripeWebhook,
  ];
  const gateway = createFunction(functionsPath.slice(1), services);
  for (const create of functions) gateway.route('/', create(services));
  return gateway;
}
