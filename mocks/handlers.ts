import { http } from 'msw';
import { functionUrl, leadUrl } from '#effects/endpoints.ts';

/** Every address the site calls, under the settings in force. */
export const endpoints = {
  'free-sample': leadUrl('free-sample'),
  'plan-interest': leadUrl('plan-interest'),
  contact: leadUrl('contact'),
  hiring: leadUrl('hiring'),
  'book-call': leadUrl('book-call'),
  'book-call/find': functionUrl('intake/book-call/find'),
  slots: functionUrl('intake/slots'),
  call: functionUrl('intake/call'),
  'call/move': functionUrl('intake/call/move'),
  'call/cancel': functionUrl('intake/call/cancel'),
  'create-checkout': functionUrl('create-checkout'),
  'checkout-status': functionUrl('checkout-status'),
};

export type Endpoint = keyof typeof endpoints;

/** Gives the answer to a request, or nothing to let it through to the real back end. */
type Respond = (
  endpoint: Endpoint,
  request: Request,
) => Response | undefined | Promise<Response | undefined>;

export const createHandlers = (respond: Respond) =>
  (Object.keys(endpoints) as Endpoint[]).map((endpoint) =>
    http.all(endpoints[endpoint], ({ request }) => respond(endpoint, request)),
  );
