import { serveFunction } from '../_shared/server/deno.ts';
import { createCheckoutStatus } from './handler.ts';

serveFunction(createCheckoutStatus);
