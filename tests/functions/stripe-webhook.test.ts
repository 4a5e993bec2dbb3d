import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, onTestFinished, test, vi } from 'vitest';
import { summarize } from '#cli/commands/leads/summary.ts';
import { describePayments } from '#cli/local/describe-setup.ts';
import { DatabaseUnreachable, type Database } from '#server/database.ts';
import { webhookEvents } from '#server/stripe.ts';
import { testDatabase } from '../support/functions.ts';
import { inRepo } from '../support/server.ts';
import { fakeStripe, paymentFunctions, signed, stripeError } from '../support/stripe.ts';

const database = testDatabase();
const functions = paymentFunctions(database);
const stripe = fakeStripe();

const metadata = {
  plan: 'professional_ministry',
  email: 'pastor@example.org',
  name: 'Test Pastor',
};
const session = {
  id: 'cs_1',
  payment_status: 'paid',
  amount_total: 99_700,
  currency: 'usd',
  customer: 'cus_1',
  subscription: 'sub_1',
  invoice: 'in_1',
  metadata,
};
const unpaid = { ...session, payment_status: 'unpaid' };
const subscription = { id: 'sub_1', status: 'canceled', customer: 'cus_1', metadata };
const invoice = (id: string, reason: string, mark: object = metadata) => ({
  id,
  billing_reason: reason,
  amount_due: 99_700,
  currency: 'usd',
  parent: { subscription_details: { subscription: 'sub_1', metadata: mark } },
});

const event = (type: string, object: object, livemode = true) => ({
  id: `evt_${crypto.randomUUID()}`,
  type,
  created: Date.parse('2027-01-04T09:00:00Z') / 1000,
  livemode,
  data: { object },
});
const paid = (changes = {}, livemode = true) =>
  event('checkout.session.completed', { ...session, ...changes }, livemode);

const send = async (body: unknown, to = functions, signing = {}) =>
  (await to.call('stripe-webhook', undefined, await signed(body, signing))).status;
const records = async () => (await functions.leads()).map(({ payload }) => payload);

test('an event sent twice, with no Authorization header, is one payment record', async () => {
  const completed = paid();
  expect([await send(completed), await send(completed)]).toEqual([200, 200]);
  expect(await functions.leads()).toMatchObject([{ form: 'payment' }]);
  expect(await records()).toEqual([
    {
      timestamp: '2027-01-04T09:00:00.000Z',
      event: 'subscription_started',
      plan: 'Professional Ministry - $997/month',
      name: 'Test Pastor',
      email: 'pastor@example.org',
      phone: 'Not provided',
      ministry: 'Not provided',
      amount_cents: 99_700,
      currency: 'usd',
      stripe: {
        customer_id: 'cus_1',
        checkout_session_id: 'cs_1',
        subscription_id: 'sub_1',
        invoice_id: 'in_1',
      },
    },
  ]);
});

test('a wrong, stale, missing or mismatched signature gets 400', async () => {
  const { body, headers } = await signed(paid());
  const post = async (init: RequestInit) =>
    (await functions.call('stripe-webhook', undefined, init)).status;
  expect([
    await send(paid(), functions, { secret: 'whsec_other' }),
    await send(paid(), functions, { age: 301 }),
    await post({ body }),
    await post({ body: body.replace('cs_1', 'cs_2'), headers }),
  ]).toEqual([400, 400, 400, 400]);
  expect(await records()).toEqual([]);
});

test("a subscription's life is recorded once, however its events repeat and reorder", async () => {
  const life = [
    event('checkout.session.completed', unpaid),
    event('checkout.session.async_payment_succeeded', session),
    paid(),
    event('invoice.paid', invoice('in_1', 'subscription_create')),
    event('invoice.payment_failed', invoice('in_2', 'subscription_cycle')),
    event('invoice.payment_failed', invoice('in_2', 'subscription_cycle')),
    event('invoice.paid', invoice('in_2', 'subscription_cycle')),
    event('customer.subscription.updated', subscription),
    event('customer.subscription.deleted', subscription),
  ];
  const deliveries = fc.shuffledSubarray([...life, ...life], { minLength: 2 * life.length });
  await fc.assert(
    fc.asyncProperty(deliveries, async (events) => {
      await database.query('delete from leads');
      for (const each of events) expect(await send(each)).toBe(200);
      expect((await records()).map((record) => record.event).sort()).toEqual([
        'payment_failed',
        'subscription_canceled',
        'subscription_renewed',
        'subscription_started',
      ]);
    }),
    { seed: 997, numRuns: 10 },
  );
});

test('a failed bank payment, told by its session and by its invoice, is one failure', async () => {
  await send(event('checkout.session.completed', unpaid));
  await send(event('checkout.session.async_payment_failed', unpaid));
  expect(await records()).toMatchObject([{ event: 'payment_failed' }]);
  await send(event('invoice.payment_failed', invoice('in_1', 'subscription_create')));
  expect(await records()).toHaveLength(1);
});

test.each([
  ['is canceled when Stripe left it active', 'void', 'subscription_create', 'canceled'],
  ['is kept while its invoice can be paid', 'open', 'subscription_create', 'active'],
  ['is kept when a later month was waived', 'void', 'subscription_cycle', 'active'],
])('after a failed first debit, the subscription %s', async (_, status, billing_reason, end) => {
  const { call, settle } = paymentFunctions(database);
  const held = { id: 'sub_1', status: 'active', latest_invoice: { status, billing_reason } };
  stripe.subscriptions.push(held);
  const failed = event('checkout.session.async_payment_failed', unpaid);
  await call('stripe-webhook', undefined, await signed(failed));
  await settle();
  expect(held.status).toBe(end);
  expect(await records()).toMatchObject([{ event: 'payment_failed', first_payment: true }]);
});

test('a key that may not cancel still records the failed debit, and says so', async () => {
  const restricted = paymentFunctions(database);
  stripe.broken.subscriptions = stripeError(403);
  const failed = event('invoice.payment_failed', invoice('in_1', 'subscription_create'));
  expect(await send(failed, restricted)).toBe(200);
  await restricted.settle();
  expect(restricted.warnings).toEqual([expect.stringMatching(/sub_1 .* may still be active/)]);
  expect(await records()).toMatchObject([{ first_payment: true }]);
});

test('a failed payment carries the link to pay it, unless its invoice is void', async () => {
  const hosted_invoice_url = `https://pay.example.org/i/${'x'.repeat(250)}?s=ap`;
  for (const status of ['open', 'void']) {
    const failed = { ...invoice(`in_${status}`, 'subscription_cycle'), status, hosted_invoice_url };
    await send(event('invoice.payment_failed', failed));
  }
  expect((await records()).map((record) => [record.pay_url, record.first_payment])).toEqual([
    [hosted_invoice_url, undefined],
    [undefined, undefined],
  ]);
});

test.each([{ subscription_details: { metadata } }, { lines: { data: [{ metadata }] } }])(
  'an invoice from an older API version is recorded: %j',
  async (older) => {
    const renewal = { ...invoice('in_2', 'subscription_cycle'), parent: undefined, ...older };
    await send(event('invoice.paid', { ...renewal, subscription: 'sub_1' }));
    expect(await records()).toMatchObject([
      { event: 'subscription_renewed', name: 'Test Pastor', stripe: { subscription_id: 'sub_1' } },
    ]);
  },
);

test('notice to cancel is recorded once each time that it is given or withdrawn', async () => {
  const end = Date.parse('2027-02-04T09:00:00Z') / 1000;
  function update(state: object, previous_attributes = {}) {
    const object = { ...subscription, status: 'active', cancel_at: null, ...state };
    return { ...event('customer.subscription.updated', {}), data: { object, previous_attributes } };
  }
  const items = { data: [{ current_period_end: end }] };
  for (const each of [
    update({ cancel_at: end, canceled_at: 1 }),
    update({ cancel_at: end, canceled_at: 1 }, { cancellation_details: {} }),
    update({}, { cancel_at: end }),
    update({ cancel_at_period_end: true, canceled_at: 2, items }),
  ]) {
    expect([await send(each), await send(each)]).toEqual([200, 200]);
  }
  expect((await records()).map((record) => [record.event, record.ends_at])).toEqual([
    ['cancellation_scheduled', '2027-02-04T09:00:00.000Z'],
    ['cancellation_withdrawn', undefined],
    ['cancellation_scheduled', '2027-02-04T09:00:00.000Z'],
  ]);
});

test('Stripe is asked for every event that the docs say is recorded', () => {
  const docs = readFileSync(inRepo('docs/developers/payments.md'), 'utf8');
  const named = docs.match(/(?<=`)(checkout|invoice|customer)\.[\w.]+(?=`)/g);
  expect(new Set(webhookEvents)).toEqual(new Set(named));
});

test('other products and events that are no news are accepted, and not recorded', async () => {
  const events = [
    paid({ metadata: {} }),
    event('invoice.payment_failed', invoice('in_9', 'subscription_cycle', { plan: 'hymnal' })),
    event('customer.subscription.deleted', { ...subscription, metadata: null }),
    event('customer.subscription.updated', { ...subscription, status: 'active' }),
    event('checkout.session.expired', unpaid),
    event('balance.available', {}),
  ];
  for (const each of events) expect(await send(each)).toBe(200);
  expect(await records()).toEqual([]);
});

test('of two payments from one email, even at one moment, the second is flagged', async () => {
  const second = paid({ id: 'cs_2', metadata: { ...metadata, email: 'PASTOR@example.org' } });
  await Promise.all([paid(), second, paid(), second].map((each) => send(each)));
  const leads = await functions.leads();
  expect(leads.map((lead) => [lead.payload.second_payment, summarize(lead).about])).toEqual([
    [undefined, 'subscription_started'],
    [true, '[second payment] subscription_started'],
  ]);
});

test('a test payment is marked, and does not make the first real one a second', async () => {
  await send(paid({ id: 'cs_test' }, false));
  await send(paid());
  expect((await records()).map((record) => [record.test, record.second_payment])).toEqual([
    [true, undefined],
    [undefined, undefined],
  ]);
});

test("the stand-in's events, which have no id, are told apart by their sessions", async () => {
  for (const id of ['cs_1', 'cs_2', 'cs_1']) {
    const object = { id, payment_status: 'paid', customer: null, metadata };
    await send({ type: 'checkout.session.completed', data: { object } });
  }
  expect(await records()).toMatchObject([{ test: true }, { test: true }]);
});

const faulty = (query: Database['query']) => paymentFunctions({ ...database, query });

test.each([
  ['no database', paymentFunctions()],
  ['no signing secret', paymentFunctions(database, { STRIPE_WEBHOOK_SECRET: '' })],
  ['the database down', faulty(() => Promise.reject(new DatabaseUnreachable('refused')))],
  ['the database hanging', faulty(() => new Promise(() => void vi.advanceTimersByTimeAsync(9999)))],
])('with %s it answers 503, so that Stripe sends the event again', async (_, broken) => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  onTestFinished(() => void vi.useRealTimers());
  expect(await send(paid(), broken)).toBe(503);
});

test('no signed body makes it fail', async () => {
  const anything = fc.oneof(
    fc.jsonValue(),
    fc.integer({ max: 9e15 }),
    fc.constantFrom('\0', '\ud800'),
  );
  const some = (...names: string[]) =>
    fc.dictionary(fc.constantFrom(...names), anything, { maxKeys: 3 });
  const odd = fc
    .tuple(some('created', 'livemode'), some(...Object.keys(session)), some('email', 'name'))
    .map(([outer, inner, marks]) => ({
      ...paid({ metadata: { ...metadata, ...marks }, ...inner }),
      ...outer,
    }));
  await fc.assert(
    fc.asyncProperty(fc.oneof(odd, anything), async (body) => {
      expect([200, 400, 422]).toContain(await send(body));
    }),
    { seed: 997, numRuns: 200 },
  );
  expect(await records()).not.toEqual([]);
});

test.each([
  [{}, /stand-in.*no money moves/],
  [{ STRIPE_SECRET_KEY: 'sk_test_1' }, /off until STRIPE_PRICE_ID/],
  [
    { STRIPE_SECRET_KEY: 'rk_test_1', STRIPE_PRICE_ID: 'price_1' },
    /no money moves.*WEBHOOK_SECRET/,
  ],
  [{ STRIPE_SECRET_KEY: 'sk_live_1', STRIPE_PRICE_ID: 'price_1' }, /payments are real/],
])('with %j the terminal says whether money moves', (settings, line) => {
  expect(describePayments(settings)).toMatch(line);
});
