import { http, HttpResponse } from 'msw';
import { setupServer } from 'msw/node';
import Stripe from 'stripe';
import { afterAll, beforeAll, beforeEach } from 'vitest';
import type { Database } from '#server/database.ts';
import type { Environment } from '#domain/environment.ts';
import { testFunctions } from './functions.ts';

const address = { host: '127.0.0.1', port: 4599 };
const sessionsUrl = `http://${address.host}:${address.port}/v1/checkout/sessions`;

export const stripeSettings = {
  SITE_URL: 'https://agency.example.org/',
  STRIPE_SECRET_KEY: 'sk_test_secret',
  STRIPE_PRICE_ID: 'price_monthly',
  STRIPE_WEBHOOK_SECRET: 'whsec_secret',
};

export const paymentFunctions = (database?: Database, environment: Environment = {}) =>
  testFunctions(database, { ...stripeSettings, ...environment }, { stripeStandIn: address });

/** Signed as Stripe would at the moment that the test clock shows, or `age` seconds before. */
export async function signed(event: unknown, { secret = 'whsec_secret', age = 0 } = {}) {
  const body = JSON.stringify(event);
  const timestamp = Date.parse('2027-01-04T10:00:00Z') / 1000 - age;
  const header = await Stripe.webhooks.generateTestHeaderStringAsync({
    payload: body,
    secret,
    timestamp,
  });
  return { body, headers: { 'stripe-signature': header } };
}

type Session = Record<string, unknown> & { id: string; status: string };
type Answer = { status: number; body: object };

export const stripeError = (status: number, error: object = {}): Answer => ({
  status,
  body: {
    error: { type: 'api_error', message: 'Quotes sk_test_secret and pastor@example.org', ...error },
  },
});

const reply = ({ status, body }: Answer, headers = {}) =>
  HttpResponse.json(body, { status, headers: { 'stripe-should-retry': 'false', ...headers } });

const emptyAccount = () => ({
  sessions: [] as Session[],
  subscriptions: [] as Session[],
  /** The parameters of each request to make a session. */
  creations: [] as Record<string, string>[],
  /** What goes wrong with the coming creations. A `lost` one happens, but is never answered. */
  faults: [] as (Answer | 'lost')[],
  /** Calls that fail, as long as they are listed here. */
  broken: {} as Partial<
    Record<'list' | 'retrieve' | 'expire' | 'subscriptions', Answer | 'dropped'>
  >,
  keys: new Map<string, Answer & { parameters: string }>(),
});

/** Checkout Sessions with what `emulate` lacks: idempotency keys, `expand` and faults on demand. */
export function fakeStripe() {
  const account = emptyAccount();
  const find = (id: unknown) => account.sessions.find((session) => session.id === id);

  function unless(call: keyof typeof account.broken, body: () => object | undefined) {
    const fault = account.broken[call];
    if (fault) return fault === 'dropped' ? HttpResponse.error() : reply(fault);
    const found = body();
    return reply(
      found ? { status: 200, body: found } : stripeError(404, { code: 'resource_missing' }),
    );
  }

  function create(parameters: Record<string, string>): Answer {
    const id = `cs_test_${account.sessions.length + 1}`;
    const metadata = Object.entries(parameters)
      .filter(([name]) => name.startsWith('metadata['))
      .map(([name, value]) => [name.slice('metadata['.length, -1), value]);
    if (metadata.some(([, value = '']) => value.length > 500)) return stripeError(400);
    const session = {
      id,
      status: 'open',
      payment_status: 'unpaid',
      url: `https://pay.example.org/${id}`,
      metadata: Object.fromEntries(metadata),
    };
    account.sessions.push({ ...session });
    return { status: 200, body: session };
  }

  const server = setupServer(
    http.post(sessionsUrl, async ({ request }) => {
      const parameters = await request.text();
      const fields = Object.fromEntries(new URLSearchParams(parameters));
      account.creations.push(fields);
      const key = request.headers.get('idempotency-key') ?? '';
      const known = account.keys.get(key);
      if (known && known.parameters !== parameters) {
        return reply(stripeError(400, { type: 'idempotency_error' }));
      }
      const fault = known && account.faults[0] !== 'lost' ? undefined : account.faults.shift();
      const answer = known ?? (typeof fault === 'object' ? fault : create(fields));
      account.keys.set(key, { ...answer, parameters });
      if (fault === 'lost') return HttpResponse.error();
      return reply(answer, known && { 'idempotent-replayed': 'true' });
    }),
    http.get(sessionsUrl, ({ request }) => {
      const wanted = new URL(request.url).searchParams.get('status');
      const data = account.sessions.filter(({ status }) => status === wanted);
      return unless('list', () => ({ object: 'list', data }));
    }),
    http.get(`${sessionsUrl}/:id`, ({ request, params }) => {
      const expanded = [...new URL(request.url).searchParams.values()];
      const folded = ['subscription', 'invoice'].filter((part) => !expanded.includes(part));
      const session = find(params.id);
      const ids = Object.fromEntries(folded.map((part) => [part, `${part}_1`]));
      return unless('retrieve', () => session && { ...session, ...ids });
    }),
    http.post(`${sessionsUrl}/:id/expire`, ({ params }) =>
      unless('expire', () => change(params.id, { status: 'expired' })),
    ),
    http.all(`http://${address.host}:${address.port}/v1/subscriptions/:id`, ({ request, params }) =>
      unless('subscriptions', () => {
        const found = account.subscriptions.find(({ id }) => id === params.id);
        if (found && request.method === 'DELETE') found.status = 'canceled';
        const isExpanded = request.url.includes('latest_invoice');
        return found && (isExpanded ? found : { ...found, latest_invoice: 'in_1' });
      }),
    ),
  );

  /** A session that is no longer open has no address. */
  const change = (id: unknown, fields: object) =>
    Object.assign(find(id) ?? {}, { url: null }, fields);

  beforeAll(() => server.listen({ onUnhandledRequest: 'error' }));
  beforeEach(() => void Object.assign(account, emptyAccount()));
  afterAll(() => server.close());
  return Object.assign(account, { change });
}
