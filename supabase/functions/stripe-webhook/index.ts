import { serveFunction } from '../_shared/server/deno.ts';
import { createStripeWebhook } from './handler.ts';

serveFunction(createStripeWebhook);
