import { expect, test } from 'vitest';
import { manageCall } from '#machines/manage-call.ts';
import { accepted, refused, run } from './flow.ts';

const blank = { selectedDate: '', selectedTimeFinnish: '', timezone: '' };
const answers = { ...blank, selectedDate: '2027-01-12', selectedTimeFinnish: '10:00' };
const to = { startsAt: '2027-01-12T08:00:00Z', timezone: 'UTC' };
const now = '2027-01-04T10:00:00Z';
const callOf = (changes = {}) => ({
  now,
  call: { status: 'booked', startsAt: '2027-01-11T08:00:00Z', sequence: 3, ...changes },
});
const [booked, moved, cancelled] = [
  callOf(),
  callOf({ ...to, sequence: 4 }),
  callOf({ status: 'cancelled', sequence: 4 }),
];
const past = { ...booked, now: '2027-01-11T08:00:00Z' };
const reads = (state) => `to ${state} #busy; starts read`;
const posting = (state) =>
  `to ${state}.sending.posting #busy; says submitted; stops watchCall; starts send`;

const open = (input = {}) =>
  run(manageCall, {
    input: { token: 'abc', ...input },
    effects: ['read', 'send', 'watchCall', 'watchForReturn'],
    actions: ['markSlotTaken'],
  });

async function showing() {
  const flow = open();
  expect([flow.started, flow.context.answers]).toEqual([reads('finding'), blank]);
  expect(await flow.answer('read', booked)).toBe('to booked.showing; starts watchCall');
  return flow;
}

async function moving() {
  const flow = await showing();
  expect(flow.send('move')).toBe('to booked.choosing');
  flow.send('change', { answers });
  expect(flow.send('submit', { verdict: { errors: {}, to } })).toBe(posting('moving'));
  expect(flow.given('send')).toEqual({ sequence: 3, to });
  return flow;
}

test('with no token nothing is asked', () =>
  expect(open({ token: '' }).started).toBe('to incomplete'));

test.each([
  ['unknown', { now }],
  ['cancelled', cancelled],
  ['past', past],
])('a link that is %s says so, and offers no change', async (state, reading) => {
  const flow = open();
  expect(await flow.answer('read', reading)).toBe(`to ${state}`);
  expect(['move', 'cancel'].map((event) => flow.send(event))).toEqual(['nothing', 'nothing']);
});

test('a call that cannot be read shows no time, and can be looked for again', async () => {
  const flow = await showing();
  expect(flow.send('look again')).toBe('to finding #busy; stops watchCall; starts read');
  expect(await flow.fail('read')).toBe('to unreachable; starts watchForReturn');
  flow.send('look again');
  expect(flow.after(15_000)).toBe('to unreachable; stops read; starts watchForReturn');
});

test('cancelling asks first', async () => {
  const flow = await showing();
  expect(
    ['cancel', 'keep', 'yes, cancel', 'cancel', 'yes, cancel'].map((event) => flow.send(event)),
  ).toEqual([
    'to booked.asking',
    'to booked.showing',
    'nothing',
    'to booked.asking',
    posting('cancelling'),
  ]);
  expect(flow.given('send')).toEqual({ sequence: 3 });
  expect(await flow.answer('send', accepted(cancelled))).toBe('to cancelled; says cancelled');
});

test('a move shows the time that the server stored', async () => {
  const flow = await moving();
  expect(await flow.answer('send', accepted(moved))).toBe(
    'to booked.showing; says moved; starts watchCall',
  );
  expect(flow.context).toMatchObject({
    ...moved,
    answers: blank,
    sent: undefined,
    ending: undefined,
  });
});

test("a time's error stays until any other choice, and keeping the call forgets the choice", async () => {
  const flow = await showing();
  flow.send('move');
  const errors = { selectedDate: 'Choose a date', selectedTimeFinnish: 'Choose a time' };
  expect([flow.send('submit', { verdict: { errors } }), flow.context.errors]).toEqual([
    'says invalid',
    errors,
  ]);
  flow.send('change', { answers: { timezone: 'UTC' } });
  expect(flow.context.errors).toEqual({ selectedDate: 'Choose a date' });
  flow.send('keep');
  expect([flow.context.answers, flow.context.errors]).toEqual([blank, {}]);
});

test('a lost race keeps the old time, and asks for another', async () => {
  const flow = await moving();
  expect(await flow.answer('send', { kind: 'taken' })).toBe(
    'to booked.choosing; says invalid; says slot lost; does markSlotTaken; starts watchCall',
  );
  expect(flow.context).toMatchObject({
    ...booked,
    answers: { ...answers, selectedTimeFinnish: '' },
    errors: { selectedTimeFinnish: expect.stringMatching(/not free/) },
    sent: undefined,
    ending: undefined,
  });
});

test.each([
  ['was made after all', moved, 'to booked.showing; says moved; starts watchCall'],
  ['was not made', booked, 'to booked.choosing; says unchanged; starts watchCall'],
  ['was overtaken', cancelled, 'to cancelled; says overtaken'],
  ['found the call erased', { now }, 'to unknown; says unchanged'],
  ['cannot be checked', undefined, 'to unconfirmed; says unconfirmed; starts watchForReturn'],
])('a failed move is judged by a fresh reading, when it %s', async (_, reading, result) => {
  const flow = await moving();
  expect(await flow.answer('send', refused())).toBe(reads('moving.checking'));
  expect(await (reading ? flow.answer('read', reading) : flow.fail('read'))).toBe(result);
});

test('a change that could not be checked is checked again', async () => {
  const flow = await moving();
  await flow.answer('send', refused());
  await flow.fail('read');
  expect(flow.send('look again')).toBe('to resuming #busy; stops watchForReturn; starts read');
  expect(await flow.answer('read', moved)).toContain('says moved');
});

test('each change gets its own resends', async () => {
  const flow = await moving();
  for (const seconds of [1, 2]) {
    await flow.fail('send');
    flow.after(seconds * 1000);
  }
  expect(await flow.fail('send')).toBe(reads('moving.checking'));
  await flow.answer('read', booked);
  expect(flow.context.sent).toBeUndefined();
  flow.send('submit', { verdict: { errors: {}, to } });
  expect(flow.context.ending).toBeUndefined();
  expect(await flow.fail('send')).toContain('outcomeUnknown');
});

test.each([
  [
    'a date chosen',
    { answers: { ...blank, selectedDate: '2027-01-12' } },
    booked,
    'to booked.choosing; starts watchCall',
  ],
  [
    'a move that arrived',
    { answers, sent: { sequence: 3, to } },
    moved,
    'to booked.showing; says moved; starts watchCall',
  ],
  [
    'a move that did not',
    { answers, sent: { sequence: 3, to } },
    booked,
    'to moving.sending.outcomeUnknown #busy; says outcome unknown',
  ],
  [
    'a cancellation that did not',
    { sent: { sequence: 3 } },
    booked,
    'to cancelling.sending.outcomeUnknown #busy; says outcome unknown',
  ],
  [
    'a move of a call since erased',
    { sent: { sequence: 3, to } },
    { now },
    'to unknown; says unchanged',
  ],
])('a reload with %s carries on', async (_, kept, reading, result) => {
  expect(await open(kept).answer('read', reading)).toBe(result);
});

test.each([
  ['the same call', booked, 'nothing'],
  ['an older reading', callOf({ sequence: 2, status: 'cancelled' }), 'nothing'],
  ['a move elsewhere', moved, 'to booked.showing; stops watchCall; starts watchCall'],
  ['a cancellation elsewhere', cancelled, 'to cancelled; stops watchCall'],
  ['the start of the call', past, 'to past; stops watchCall'],
  ['an erasure', { now }, 'to unknown; stops watchCall'],
])('an open question meets %s', async (_, reading, result) => {
  const flow = await showing();
  flow.send('cancel');
  expect(flow.send('read afresh', { reading })).toBe(result);
});

test("a failed cancellation's refusal does not follow the visitor into a move", async () => {
  const flow = await showing();
  for (const event of ['cancel', 'yes, cancel']) flow.send(event);
  await flow.answer('send', refused());
  expect(await flow.answer('read', booked)).toContain('to booked.showing; says unchanged');
  flow.send('move');
  expect(flow.context.ending).toBeUndefined();
});
