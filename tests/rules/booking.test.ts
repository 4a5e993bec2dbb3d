import { expect, test } from 'vitest';
import { booking } from '#machines/booking.ts';
import { accepted, refused, run, saving, stamp } from './flow.ts';

const blank = {
  selectedDate: '',
  selectedTimeFinnish: '',
  timezone: '',
  callType: 'video',
  name: '',
  email: '',
  phone: '',
  ministry: '',
  goals: '',
  requested: [],
};
const answers = {
  ...blank,
  selectedDate: '2027-01-11',
  selectedTimeFinnish: '10:00',
  name: 'Ann Lee',
  email: 'ann@example.org',
};
const [ten, eleven] = ['08', '09'].map((hour) => ({ startsAt: `2027-01-11T${hour}:00:00Z` }));
const stored = { ...ten, token: 'the link', sequence: 2 };
const posting = 'to sending.posting #busy; starts holdOnDevice; starts send';
const failed = 'to editing; says invalid; says failed';
const refusal = `${failed}; does releaseFromDevice; stops holdOnDevice`;

function open(typed: object = answers) {
  const flow = run(booking, {
    effects: [...saving.effects, 'check', 'watchCall'],
    actions: [...saving.actions, 'markSlotTaken'],
  });
  expect([flow.started, flow.context.answers]).toEqual(['to editing', blank]);
  flow.send('change', { answers: typed });
  return flow;
}

function checking(flow = open(), id = 'first') {
  expect(flow.send('submit', stamp(id))).toBe('to checking #busy; says submitted; starts check');
  return flow;
}

async function sending(flow = open(), call = ten, id = 'first') {
  expect(await checking(flow, id).answer('check', { errors: {}, call })).toBe(posting);
  return flow;
}

async function booked() {
  const flow = await sending();
  expect(flow.given('send')).toEqual(ten);
  expect(await flow.answer('send', accepted(stored))).toBe(
    'to booked; says booked; does releaseFromDevice; does markSlotTaken; stops holdOnDevice; starts watchCall',
  );
  return flow;
}

test.each([
  [{ selectedDate: '' }, '; says no time chosen'],
  [{ selectedTimeFinnish: '' }, '; says no time chosen'],
  [{ name: '' }, ''],
])('%j is checked and not sent', async (typed, news) => {
  const flow = checking(open({ ...answers, ...typed }));
  expect(flow.given('check')).toMatchObject({ answers: typed, stamp: { id: 'first' } });
  expect(await flow.answer('check', { errors: typed, held: ten })).toBe(
    `to editing; says invalid${news}`,
  );
  expect(flow.context.errors).toEqual(typed);
});

test("when the calendar's rules do not load, the form fails and keeps its answers", async () => {
  const flow = checking();
  expect(await flow.fail('check')).toBe(failed);
  expect(checking(flow).after(15_000)).toBe(`${failed}; stops check`);
  expect(flow.context).toMatchObject({ answers, ending: { kind: 'failed' } });
});

test('the confirmation shows what the server stored, and follows a move', async () => {
  const flow = await booked();
  expect(flow.context).toMatchObject({ confirmed: stored, answers: blank, attempt: undefined });
  expect(flow.given('watchCall')).toEqual(stored);
  const version = { ...eleven, sequence: 3 };
  expect(flow.send('call read', { version })).toBe('says moved');
  expect(flow.context.confirmed).toEqual({ ...stored, ...version });
});

test('an answer that is used only in part is also sent whole', async () => {
  const email = 'Office <ann@example.org>';
  const flow = await sending(open({ ...answers, email }));
  expect(flow.given('send')).toEqual({ ...ten, as_typed: { email } });
});

test('a late reading of an older version changes nothing', async () => {
  const flow = await booked();
  const read = (version) => flow.send('call read', { version });
  expect([read({ ...ten, sequence: 2 }), flow.context.confirmed === stored]).toEqual([
    'nothing',
    true,
  ]);
  expect(read({ ...ten, sequence: 4 })).toBe('nothing');
  expect(read({ ...eleven, sequence: 3 })).toBe('nothing');
  expect(read({ ...ten, sequence: 3, status: 'cancelled' })).toBe('nothing');
  expect(flow.context.confirmed).toEqual({ ...stored, sequence: 4 });
  read({ ...eleven, sequence: 4 });
  expect(flow.context.confirmed.startsAt).toBe(eleven.startsAt);
});

test.each([
  ['start again', ''],
  ['call read', 'says cancelled; '],
  ['erased', 'says not found; '],
  ['restore', ''],
])('"%s" takes the confirmation away', async (event, news) => {
  const flow = await booked();
  expect(
    flow.send(event, { draft: { answers: blank }, version: { ...stored, status: 'cancelled' } }),
  ).toBe(`to editing; ${news}stops watchCall`);
  expect(flow.context).toMatchObject({ confirmed: undefined, answers: blank });
});

test('a lost race gives up that time alone, and its message stays until the date changes', async () => {
  const flow = await sending(open(), eleven);
  expect(await flow.answer('send', { kind: 'failed' })).toBe(refusal);
  expect(flow.context.sent).toBeUndefined();
  await sending(flow, ten, 'second');
  expect(await flow.answer('send', { kind: 'taken' })).toBe(
    'to editing; says invalid; says slot lost; does releaseFromDevice; does markSlotTaken; stops holdOnDevice',
  );
  expect(flow.context).toMatchObject({
    answers: { ...answers, selectedTimeFinnish: '', requested: [eleven?.startsAt] },
    attempt: { id: 'first' },
    sent: undefined,
    ending: undefined,
  });
  flow.send('change', { answers: { name: 'Ann' } });
  expect(flow.context.errors.selectedTimeFinnish).toMatch(/not free/);
  flow.send('change', { answers: { selectedDate: '2027-01-12' } });
  expect(flow.context.errors).toEqual({});
});

test.each([{ kind: 'taken' }, refused()])(
  'the call of an earlier try is known to stand after %j, until the form starts afresh',
  async (reply) => {
    const flow = await sending(open(), eleven);
    await flow.answer('send', { ...reply, standing: stored });
    expect(flow.context.held).toEqual(stored);
    flow.send('restore', { draft: { answers: blank } });
    expect(flow.context.held).toBeUndefined();
  },
);

async function handedOver() {
  const flow = await sending();
  await flow.fail('send');
  flow.after(1000);
  expect(await flow.answer('send', { kind: 'failed' })).toBe(
    `${failed}; does releaseFromDevice; does handToOutbox; stops holdOnDevice`,
  );
  return flow;
}

test('a booking that the outbox finds is confirmed', async () => {
  const flow = await handedOver();
  expect(flow.send('arrived', { result: stored })).toMatch(/^to booked; says booked/);
  expect(flow.context.confirmed).toEqual(stored);
});

test('whatever else the outbox finds out, the answers stay', async () => {
  const flow = await handedOver();
  expect(flow.send('found out', { standing: stored })).toBe('nothing');
  expect(flow.context).toMatchObject({
    answers: { name: 'Ann Lee' },
    held: stored,
    ending: undefined,
  });
});

test('once its call has been cancelled, the next try is a new request', async () => {
  const flow = await sending();
  const selectedTimeFinnish = 'That call has been cancelled. Please choose another time';
  expect(await flow.answer('send', refused({ selectedTimeFinnish }))).toBe(refusal);
  expect(flow.context.answers).toEqual(answers);
  expect(checking(flow, 'second').context.attempt.id).toBe('second');
});

test('a copied tab asks before it moves a confirmed call, but not when the time is the same', async () => {
  async function asking() {
    const flow = checking();
    expect(await flow.answer('check', { errors: {}, call: ten, held: eleven })).toBe('to asking');
    return flow;
  }
  const [moving, another, editing] = [await asking(), await asking(), await asking()];
  expect([moving.send('move that call'), moving.given('send')]).toEqual([posting, ten]);
  expect(another.send('book another', stamp('second'))).toBe('to checking #busy; starts check');
  expect(another.context.attempt.id).toBe('second');
  expect([
    editing.send('change', { answers: { name: 'Ann' } }),
    editing.context.answers.name,
  ]).toEqual(['to editing', 'Ann']);
  expect(await checking(editing).answer('check', { errors: {}, call: ten, held: ten })).toBe(
    posting,
  );
});

test.each([
  [{}, 'nothing'],
  [{ sent: ten }, 'to sending.outcomeUnknown #busy; says outcome unknown; starts holdOnDevice'],
  [{ confirmed: stored }, 'to booked; starts watchCall'],
])('a reload brings back the answers and %j', (more, result) => {
  const flow = open({});
  expect(flow.send('restore', { draft: { answers, ...more } })).toBe(result);
  expect(flow.context).toMatchObject({ answers, ...more });
});
