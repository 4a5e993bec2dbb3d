import { expect, test } from 'vitest';
import { fakeStripe, paymentFunctions, stripeError } from '#tests/support/stripe.ts';

const stripe = fakeStripe();
const customerEmail = 'pastor@example.org';
const statuses = () => stripe.sessions.map(({ status }) => status);
const start = (submission_id: string | undefined, browser_id?: string, changes = {}) =>
  paymentFunctions().call('create-checkout', {
    customerEmail,
    submission_id,
    browser_id,
    ...changes,
  });

test("a new checkout expires that browser's earlier one, under any email, and no other", async () => {
  await start('a', 'office', { customerEmail: 'pastro@example.org' });
  await start('b', 'home');
  stripe.sessions.push({ ...stripe.sessions[0], id: 'cs_book', status: 'open' });
  stripe.change('cs_book', { metadata: { ...Object(stripe.sessions[0]?.metadata), plan: 'book' } });
  await start('c', 'office');
  expect(statuses()).toEqual(['expired', 'open', 'open', 'open']);
});

test.each([
  ['another browser', ['a', 'office'], ['b', 'stranger']],
  ['a request with no browser id', ['a', 'office'], ['b', undefined]],
  ['a request with no ids, like the first', [undefined, undefined], [undefined, undefined]],
  ['another submission with no browser id', ['a', undefined], ['b', undefined]],
] as const)(
  "a buyer's session stays open for %s, which learns nothing",
  async (_, buyer, other) => {
    await start(buyer[0], buyer[1]);
    const { status, body } = await start(other[0], other[1]);
    expect([status, body]).toEqual([200, { url: 'https://pay.example.org/cs_test_2' }]);
    expect(statuses()).toEqual(['open', 'open']);
  },
);

test('with no browser id, changed answers of the same submission expire its session', async () => {
  await start('a', undefined, { customerEmail: 'pastro@example.org', phone: '303 555 0142' });
  await start('a', undefined, { ministry: 'Grace Chapel' });
  expect(statuses()).toEqual(['expired', 'open']);
});

test("Stripe is not given the browser's id, and the subscription not even its hash", async () => {
  await start('a', 'office');
  expect(JSON.stringify(stripe.creations)).not.toContain('office');
  expect(Object.keys(stripe.creations[0] ?? {}).filter((name) => /browser/.test(name))).toEqual([
    'metadata[browser]',
  ]);
});

test('a failed checkout leaves the earlier one open, and a failed expiry stops nothing', async () => {
  await start('a', 'office');
  stripe.faults.push(stripeError(500));
  await start('b', 'office');
  expect(statuses()).toEqual(['open']);
  stripe.broken.expire = stripeError(400);
  expect((await start('c', 'office')).body.url).toBe('https://pay.example.org/cs_test_2');
});
