import { http } from 'msw';
import { type FormName, formNames } from '#domain/forms/submission.ts';
import { functionUrl, leadUrl } from '#effects/endpoints.ts';

/** Every address the site calls, under the settings in force. */
export const endpoints = {
  ...(Object.fromEntries(formNames.map((form) => [form, leadUrl(form)])) as Record<
    FormName,
    string
  >),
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
