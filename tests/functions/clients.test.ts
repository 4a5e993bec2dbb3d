import { expect, test } from 'vitest';
import { testDatabase, testFunctions } from '#tests/support/functions.ts';
import { payloads } from '#tests/support/payloads.ts';

const database = testDatabase();
const { call, owner, leads } = testFunctions(database);

const send = async (form: keyof typeof payloads, changes = {}): Promise<string> =>
  (await call(`intake/${form}`, { ...payloads[form], ...changes })).body.id;

async function toDo() {
  const { groups } = (await owner('to-do')).body;
  return Object.fromEntries(
    groups.filter(({ total }) => total).map(({ need, rows }) => [need, rows.map(({ id }) => id)]),
  );
}

test('sermons and answers each have their own place in what needs doing', async () => {
  const [sermon, review, message] = [
    await send('sermon'),
    await send('review'),
    await send('contact'),
  ];
  expect(await toDo()).toEqual({ sermons: [sermon], reviews: [review], leads: [message] });
  await owner('mark', { id: sermon, status: 'answered' });
  expect(await toDo()).toEqual({ reviews: [review], leads: [message] });
});

test.each([
  [{ event: 'payment_failed' }, 'event'],
  [{ message: ' ' }, 'message'],
  [{ showcase: '../etc' }, 'showcase'],
])('an answer with %j is refused', async (changes, field) => {
  const { status, body } = await call('intake/review', { ...payloads.review, ...changes });
  expect([status, Object.keys(body.fields)]).toEqual([422, [field]]);
});

test('a lead returns on its date, until it is marked again', async () => {
  const [due, later] = [await send('free-sample'), await send('free-sample')];
  for (const [id, on] of [
    [due, '2020-01-06'],
    [later, '2999-01-07'],
  ]) {
    await owner('follow-up', { id, on });
    expect((await owner(`lead?id=${id}`)).body.summary.followUpOn).toBe(on);
  }
  await owner('mark', { id: later, status: 'answered' });
  expect(await toDo()).toEqual({ samples: [due], 'follow-ups': [due] });
  await owner('mark', { id: due, status: 'answered' });
  expect(await toDo()).toEqual({});
  expect((await leads()).map(({ followUpOn }) => followUpOn)).toEqual([undefined, '2999-01-07']);

  expect((await owner('follow-up', { id: later, on: '01/02/2027' })).body.fields).toEqual({
    on: 'Give a date like 2027-01-11',
  });
  await owner('follow-up', { id: later, on: null });
  expect((await leads())[1].followUpOn).toBeUndefined();
});

test('a page’s history holds its openings, its answers and what came from it, and no other page’s', async () => {
  const { showcase } = payloads.review;
  const sample = await send('free-sample');
  const brought = [await send('review'), await send('sermon', { origin: { showcase } })];
  await send('review', { showcase: 'hope-1', origin: { showcase } });
  await database.query(
    `insert into counts values ('showcase', $1, '2027-01-02', 3) on conflict do nothing`,
    [showcase],
  );
  const { body } = await owner(`showcase?name=${showcase}&lead=${sample.slice(0, 8)}`);
  expect(body).toMatchObject({
    opened: [{ day: '2027-01-02', total: 3 }],
    madeFor: { id: sample },
  });
  expect(body.leads.map(({ id }) => id)).toEqual(brought.toReversed());
});

test('the subscribers follow Stripe’s events by their own times, in whatever order they came', async () => {
  const lives = {
    Steady: ['subscription_started', 'payment_failed', 'subscription_renewed'],
    Behind: ['subscription_started', 'payment_failed'],
    Leaving: ['subscription_started', 'cancellation_scheduled'],
    Staying: ['subscription_started', 'cancellation_scheduled', 'cancellation_withdrawn'],
    Gone: ['subscription_started', 'subscription_canceled'],
    Unpaid: ['payment_failed'],
  };
  for (const [ministry, events] of Object.entries(lives))
    for (const [month, event] of [...events.entries()].toReversed()) {
      const payload = {
        timestamp: `2027-0${month + 1}-04T09:00:00.000Z`,
        event,
        ministry,
        stripe: { subscription_id: ministry },
      };
      await database.query(
        `select from store_lead('payment', $1, '', null, null, $2::text::json, 'stored', null, null, null, null)`,
        [ministry + event, JSON.stringify(payload)],
      );
    }
  const { subscribers } = (await owner('subscribers')).body;
  expect(
    subscribers.map(({ ministry, isBehind, isLeaving }) => [ministry, isBehind, isLeaving]),
  ).toEqual([
    ['Staying', false, false],
    ['Leaving', false, true],
    ['Behind', true, false],
    ['Steady', false, false],
  ]);
  expect(subscribers[3]).toMatchObject({
    since: '2027-01-04T09:00:00.000Z',
    lastPaidAt: '2027-03-04T09:00:00.000Z',
  });
});
