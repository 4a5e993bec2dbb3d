import { Hono, type Context } from 'hono';
import { DatabaseUnreachable, DiskFull } from '../database.ts';
import type { Services } from '../services.ts';
import { OutcomeUnknown } from './outcome.ts';
import { HttpError } from './http-error.ts';

/** The host says which network address a request came from. */
type Env = { Bindings: { address: string } };
export type EdgeFunction = Hono<Env>;
export type RequestContext = Context<Env>;

const preflight = {
  'Access-Control-Allow-Methods': 'GET, POST',
  'Access-Control-Allow-Headers':
    'authorization, x-client-info, apikey, content-type, x-retry-count, x-region, traceparent, tracestate, baggage',
  'Access-Control-Max-Age': '86400',
};

/** An empty function at `/<name>`, with CORS and JSON errors. */
export function createFunction(name: string, services: Services): EdgeFunction {
  const app = new Hono<Env>().basePath(`/${name}`);

  app.use(async (c, next) => {
    // Any origin may call. No cookie is read, so another site cannot act as one of our visitors.
    c.header('Access-Control-Allow-Origin', '*');
    c.header('Access-Control-Expose-Headers', 'Retry-After');
    c.header('Cache-Control', 'no-store');
    return c.req.method === 'OPTIONS' ? c.body(null, 204, preflight) : next();
  });

  app.notFound((c) => c.json({ error: `${name} has no such ${c.req.method} route.` }, 404));

  app.onError((error, c) => {
    if (error instanceof HttpError) {
      const { retryAfter, ...details } = error.details;
      if (retryAfter) c.header('Retry-After', String(retryAfter));
      return c.json({ error: error.message, ...details }, error.status);
    }
    // Only the message is logged, because a driver's error also holds the query's values.
    services.warn(`${name} failed: ${error.message}`);
    if (error instanceof OutcomeUnknown)
      return c.json({ error: 'We cannot tell whether that was saved. Please try again.' }, 504);
    if (error instanceof DiskFull)
      return c.json({ error: "The server's disk is full. Please try again later." }, 503);
    return error instanceof DatabaseUnreachable
      ? c.json({ error: 'The database cannot be reached. Please try again.' }, 503)
      : c.json({ error: 'Something went wrong on our side. Please try again.' }, 500);
  });

  return app;
}
