import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { DatabaseUnreachable, type Database } from '#server/database.ts';
import { stripeClient } from '#server/stripe.ts';
import { testDatabase } from '../support/functions.ts';
import { fakeStripe, paymentFunctions, stripeError, stripeSettings } from '../support/stripe.ts';

const stripe = fakeStripe();
const request = { customerEmail: 'pastor@example.org', submission_id: 'attempt-1' };
const payPage = (number: number) => `https://pay.example.org/cs_test_${number}`;
const statuses = () => stripe.sessions.map(({ status }) => status);

// Unless a test gives them one, the functions run with no database.
const start = (changes = {}, functions = paymentFunctions()) =>
  functions.call('create-checkout', { ...request, ...changes });
const urlOf = async (changes = {}) => (await start(changes)).body.url;

describe('create-checkout', () => {
  test("asks for a subscription at the server's price and addresses, whatever the request says", async () => {
    const answer = await paymentFunctions().call(
      'create-checkout',
      {
        customerEmail: ' Pastor@Example.ORG ',
        customerName: 'Test Pastor',
        phone: '',
        ministry: 'Faith & Hope',
        needs: 'x'.repeat(10_000),
        price: 'price_free',
        success_url: 'https://elsewhere.example.org',
        metadata: { plan: 'other' },
      },
      { headers: { origin: 'https://elsewhere.example.org' } },
    );
    expect([answer.status, answer.body]).toEqual([200, { url: payPage(1) }]);
    expect(stripe.creations).toEqual([
      {
        mode: 'subscription',
        'line_items[0][price]': 'price_monthly',
        'line_items[0][quantity]': '1',
        customer_email: 'Pastor@example.org',
        success_url: 'https://agency.example.org/payment-success?session_id={CHECKOUT_SESSION_ID}',
        cancel_url: 'https://agency.example.org/payment',
        'managed_payments[enabled]': 'false',
        'metadata[plan]': 'professional_ministry',
        'metadata[email]': 'Pastor@example.org',
        'metadata[name]': 'Test Pastor',
        'metadata[ministry]': 'Faith & Hope',
        'metadata[attempt]': expect.any(String),
        'subscription_data[metadata][plan]': 'professional_ministry',
        'subscription_data[metadata][email]': 'Pastor@example.org',
        'subscription_data[metadata][name]': 'Test Pastor',
        'subscription_data[metadata][ministry]': 'Faith & Hope',
      },
    ]);
  });

  test('with a key and no stand-in, the client is aimed at Stripe itself', () => {
    const client = stripeClient({ settings: stripeSettings });
    expect(client.getApiField('host')).toBe('api.stripe.com');
    expect(client.getApiField('protocol')).toBe('https');
  });

  test.each([
    ['works', undefined],
    ['fails', stripeError(500)],
  ])(
    "a retry after Stripe's answer was lost gives the same session when listing %s",
    async (_, list) => {
      stripe.broken.list = list;
      stripe.faults.push('lost', 'lost');
      expect((await start()).status).toBe(502);
      expect(await urlOf()).toBe(payPage(1));
      expect(statuses()).toEqual(['open']);
    },
  );

  test('two requests of one attempt at once make one session', async () => {
    expect(await Promise.all([urlOf(), urlOf()])).toEqual([payPage(1), payPage(1)]);
    expect(statuses()).toEqual(['open']);
  });

  test('a changed email gets its own session', async () => {
    await start();
    expect(await urlOf({ customerEmail: 'other@example.org' })).toBe(payPage(2));
  });

  test('however many errors Stripe replays, the next try works and can be retried', async () => {
    for (let failures = 0; failures < 5; failures += 1) {
      stripe.faults.push(stripeError(500));
      expect((await start()).status).toBe(502);
    }
    expect([await urlOf(), await urlOf()]).toEqual([payPage(1), payPage(1)]);
  });

  test('an expired session is replaced, as often as it happens', async () => {
    for (let number = 1; number <= 5; number += 1) {
      expect([await urlOf(), await urlOf()]).toEqual([payPage(number), payPage(number)]);
      stripe.change(`cs_test_${number}`, { status: 'expired' });
    }
  });

  test('a retry of a paid attempt leads to the success page, until the plan is canceled', async () => {
    await start();
    stripe.change('cs_test_1', { status: 'complete', payment_status: 'paid' });
    expect(await urlOf()).toBe('https://agency.example.org/payment-success?session_id=cs_test_1');
    stripe.change('cs_test_1', { subscription: { status: 'canceled' } });
    expect(await urlOf()).toBe(payPage(2));
  });

  test('an email that we or Stripe refuse is named', async () => {
    stripe.faults.push(stripeError(400, { param: 'customer_email' }));
    for (const customerEmail of ['pastor', undefined, 'pästor@example.org']) {
      const { status, body } = await start({ customerEmail });
      expect([status, Object.keys(body.fields)]).toEqual([422, ['customerEmail']]);
    }
  });

  test("Stripe's reason is logged without the key or the buyer's email, and is not answered", async () => {
    const functions = paymentFunctions();
    stripe.broken.list = stripeError(401);
    stripe.faults.push(stripeError(401));
    const { status, body } = await start({}, functions);
    expect(status).toBe(502);
    expect(functions.warnings.at(-1)).toMatch(
      /StripeAuthenticationError 401.*: Quotes \[hidden\] and \[hidden\]$/,
    );
    expect(body.error).not.toContain('Quotes');
    expect(JSON.stringify([body, functions.warnings])).not.toMatch(/sk_test|pastor@/);
  });

  test.each(['STRIPE_SECRET_KEY', 'STRIPE_PRICE_ID', 'SITE_URL'])(
    'answers 503 without %s',
    async (name) => {
      const { status, body } = await start({}, paymentFunctions(undefined, { [name]: '' }));
      expect([status, body.error]).toEqual([503, expect.stringContaining(name)]);
    },
  );
});

describe('checkout-status', () => {
  const ask = (sessionId: unknown) => paymentFunctions().call('checkout-status', { sessionId });
  const paid = { status: 'complete', payment_status: 'paid', subscription: { status: 'active' } };
  const pending = { ...paid, payment_status: 'unpaid', invoice: { status: 'open' } };

  test.each([
    ['a paid session', 'active', paid],
    ['a session with nothing to pay', 'active', { ...paid, payment_status: 'no_payment_required' }],
    ['a bank payment under way', 'processing', pending],
    ['a bank payment that failed', 'unconfirmed', { ...pending, invoice: { status: 'void' } }],
    [
      'an overdue first payment',
      'unconfirmed',
      { ...pending, subscription: { status: 'past_due' } },
    ],
    ['an open session', 'unconfirmed', {}],
    ['an expired session', 'unconfirmed', { status: 'expired' }],
    ['a canceled subscription', 'unconfirmed', { ...paid, subscription: { status: 'canceled' } }],
    ['another paid product', 'unconfirmed', { ...paid, metadata: { plan: 'hymnal' } }],
    ['a paid session with no metadata', 'unconfirmed', { ...paid, metadata: null }],
  ])('%s is %s, and nothing more is said', async (_, status, session) => {
    await start();
    stripe.change('cs_test_1', session);
    expect((await ask('cs_test_1')).body).toEqual({ status });
  });

  test.each([undefined, '', 'cs_unknown', '{CHECKOUT_SESSION_ID}', 'cs_1/../..'])(
    'the id %j is unconfirmed',
    async (id) => expect((await ask(id)).body).toEqual({ status: 'unconfirmed' }),
  );

  test.each([
    ['cannot be reached', 'dropped' as const],
    ['fails', stripeError(500)],
    ['refuses our key', stripeError(401)],
    ['limits us', stripeError(429)],
  ])('answers 502 when Stripe %s', async (_, fault) => {
    stripe.broken.retrieve = fault;
    expect((await ask('cs_test_1')).status).toBe(502);
  });
});

test.each<[string, Database['query']]>([
  ['is down', () => Promise.reject(new DatabaseUnreachable('refused'))],
  ['hangs', () => new Promise(() => {})],
])('checkout and its status work when the database %s', async (_, query) => {
  const functions = paymentFunctions({ query, close: async () => {} });
  expect((await start({}, functions)).body).toEqual({ url: payPage(1) });
  stripe.change('cs_test_1', { status: 'complete', payment_status: 'paid' });
  const { body } = await functions.call('checkout-status', { sessionId: 'cs_test_1' });
  expect(body).toEqual({ status: 'active' });
});

describe('with a database', () => {
  const database = testDatabase();

  test('checkout has an allowance of its own, which retries do not use up', async () => {
    const functions = paymentFunctions(database, { RATE_LIMIT: '2' });
    const answers = [];
    for (const id of ['a', 'a', 'a', 'b', 'c', 'b']) {
      answers.push(await start({ submission_id: id }, functions));
    }
    expect(answers.map(({ status }) => status)).toEqual([200, 200, 200, 200, 429, 200]);
    expect(Number(answers[4]?.headers.get('retry-after'))).toBeGreaterThan(0);
  });
});

test.each(['create-checkout', 'checkout-status'])(
  '%s serves a site on another origin',
  async (name) => {
    const { call } = paymentFunctions();
    const sent = ['authorization', 'x-client-info', 'apikey', 'content-type', 'x-retry-count'];
    const headers = {
      origin: 'https://agency.example.org',
      'access-control-request-headers': sent.join(),
    };
    const preflight = await call(name, undefined, { method: 'OPTIONS', headers });
    expect(preflight.status).toBe(204);
    expect(preflight.headers.get('access-control-allow-headers')?.split(', ')).toEqual(
      expect.arrayContaining(sent),
    );

    stripe.faults.push(stripeError(500));
    stripe.broken.retrieve = stripeError(500);
    const errors = [
      await call(name, 'text', { headers }),
      await call(name, { ...request, sessionId: 'cs_1' }, { headers }),
    ];
    expect(errors.map(({ status }) => status)).toEqual([422, 502]);
    for (const answer of [preflight, ...errors]) {
      expect(answer.headers.get('access-control-allow-origin')).toBe('*');
    }
  },
);

test('no request makes either function fail', async () => {
  const anything = fc.oneof(
    fc.jsonValue(),
    fc.string({ unit: 'binary', maxLength: 250, size: 'max' }),
  );
  const text = fc.oneof(fc.string({ unit: 'binary' }), fc.constant('\ud800'), anything);
  const fields = fc.record(
    {
      customerEmail: fc.oneof(fc.emailAddress(), fc.constant('a\ud800@example.org'), anything),
      sessionId: fc.oneof(
        fc.string().map((rest) => `cs_${rest}`),
        anything,
      ),
      customerName: text,
      ministry: text,
      submission_id: text,
    },
    { requiredKeys: ['customerEmail'] },
  );
  const { call } = paymentFunctions();
  await fc.assert(
    fc.asyncProperty(fc.oneof({ arbitrary: fields, weight: 4 }, anything), async (body) => {
      for (const name of ['create-checkout', 'checkout-status']) {
        expect([200, 422]).toContain((await call(name, body)).status);
      }
    }),
    { seed: 997, numRuns: 200 },
  );
  expect(stripe.sessions.length).toBeGreaterThan(0);
});
