import { serveFunction } from '../_shared/server/deno.ts';
import { createCheckout } from './handler.ts';

serveFunction(createCheckout);
