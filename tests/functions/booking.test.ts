import { expect, test } from 'vitest';
import { testDatabase, testFunctions } from '#tests/support/functions.ts';
import { payloads } from '#tests/support/payloads.ts';

const database = testDatabase();
const { call, leads, owner } = testFunctions(database);

const booking = { ...payloads['book-call'], submission_id: 'ann' };
const later = '2027-01-04T10:05:00Z';
const book = (changes: object = {}, address?: string) =>
  call('intake/book-call', { ...booking, ...changes }, { address });
const taken = async () => (await call('intake/slots?from=2027-01-01&to=2027-04-30')).body.taken;

test('of 50 simultaneous requests for one slot, exactly one wins', async () => {
  const answers = await Promise.all(
    Array.from({ length: 50 }, (_, visitor) =>
      book({ submission_id: `v${visitor}` }, `192.0.2.${visitor}`),
    ),
  );
  expect(answers.map(({ status }) => status).sort()).toEqual([201, ...Array(49).fill(409)]);
  expect(await leads()).toHaveLength(1);
});

test("slots gives the time and what is taken on the agency's dates, and nothing about who", async () => {
  for (const selectedDate of ['2027-01-08', '2027-01-11', '2027-01-12', '2027-01-13']) {
    await book({ submission_id: selectedDate, selectedDate, email: `${selectedDate}@example.org` });
  }
  expect((await call('intake/slots?from=2027-01-11&to=2027-01-12')).body).toEqual({
    now: '2027-01-04T10:00:00.000Z',
    taken: ['2027-01-11T08:00:00Z', '2027-01-12T08:00:00Z'],
    open: ['11', '12'].flatMap((day) =>
      '08:30 09:00 09:30 10:00 10:30 11:00 11:30 12:00 12:30 13:00'
        .split(' ')
        .map((time) => `2027-01-${day}T${time}:00Z`),
    ),
  });
});

test.each([
  '',
  'from=2027-01-11',
  'from=2027-02-30&to=2027-03-01',
  'from=2027-01-12&to=2027-01-11',
])('slots refuses the range "%s"', async (query) =>
  expect((await call(`intake/slots?${query}`)).status).toBe(422),
);

test.each([
  ['a Saturday', { selectedDate: '2027-01-09' }, /weekday/],
  ['tomorrow', { selectedDate: '2027-01-05' }, /at least 2 days/],
  ['a date past the horizon', { selectedDate: '2027-04-05' }, /90 days/],
  ['a date that does not exist', { selectedDate: '2027-02-30' }, /date/],
  ['a time that is not a slot', { selectedTimeFinnish: '15:30' }, /times shown/],
  ['an unknown zone', { timezone: 'Mars/Olympus' }, /time zone/],
])('%s is refused beside its field', async (_, changes, message) => {
  const { status, body } = await book(changes);
  expect(status).toBe(422);
  expect(body.fields).toEqual({ [Object.keys(changes).join()]: expect.stringMatching(message) });
  expect(await taken()).toEqual([]);
});

test("the instant comes from the agency's date and time, whatever the request claims", async () => {
  await book({ selectedDate: '2027-03-29', startsAt: '2030-01-01T00:00:00Z' });
  expect((await leads())[0]?.payload.startsAt).toBe('2027-03-29T07:00:00Z');
  expect(await taken()).toEqual(['2027-03-29T07:00:00Z']);
});

test('a booking whose reply was lost is accepted again, even once its date is too soon', async () => {
  const first = await book();
  const nextWeek = testFunctions(database, {}, { now: () => Date.parse('2027-01-10T10:00:00Z') });
  const send = (changes: object) =>
    nextWeek.call('intake/book-call', { ...booking, timestamp: later, ...changes });
  expect(await send({})).toMatchObject({ status: 200, body: first.body });
  expect((await send({ phone: '303 555 0142', timestamp: '2027-01-10T10:00:00Z' })).status).toBe(
    201,
  );
  expect((await send({ submission_id: 'bo', selectedTimeFinnish: '11:00' })).status).toBe(422);
  expect(await taken()).toEqual(['2027-01-11T08:00:00Z']);
});

test('a correction moves the booking and frees its old slot', async () => {
  await book();
  expect((await book({ selectedTimeFinnish: '11:00', timestamp: later })).status).toBe(201);
  expect(await taken()).toEqual(['2027-01-11T09:00:00Z']);
});

test('a move to a taken slot keeps the old one', async () => {
  await book();
  await book({ submission_id: 'bo', selectedTimeFinnish: '11:00' });
  expect((await book({ selectedTimeFinnish: '11:00', timestamp: later })).status).toBe(409);
  expect(await taken()).toEqual(['2027-01-11T08:00:00Z', '2027-01-11T09:00:00Z']);
});

test('whoever lost a slot can take another with the same submission_id', async () => {
  await book({ submission_id: 'bo' });
  expect((await book()).status).toBe(409);
  expect((await book({ selectedTimeFinnish: '10:30' })).status).toBe(201);
});

test('a released slot can be booked again, and its lead stays', async () => {
  const { id } = (await book()).body;
  expect((await owner('release', { id: id.slice(0, 8) })).status).toBe(200);
  expect((await owner('release', { id })).status).toBe(409);
  expect((await book({ submission_id: 'bo' })).status).toBe(201);
  expect((await leads('form=book-call')).map(({ call }) => call?.status)).toEqual([
    'cancelled',
    'booked',
  ]);
});

test('the answer holds the call as it is stored, also for a repeat and an overtaken try', async () => {
  const moved = { selectedTimeFinnish: '11:00', submission_try: 2, trap: 'Colorado' };
  const answers = [await book(moved), await book(moved), await book({ submission_try: 1 })];
  const { goals: _, ...sent } = booking;
  expect(answers.map(({ status }) => status)).toEqual([201, 200, 200]);
  for (const { body } of answers) {
    expect(body).toEqual({
      id: answers[0]?.body.id,
      call: {
        ...sent,
        submission_try: 2,
        selectedTimeFinnish: '11:00',
        selectedTime: '2:00 AM',
        startsAt: '2027-01-11T09:00:00Z',
        localDate: '2027-01-11',
        endsAt: '2027-01-11T09:30:00Z',
        status: 'booked',
        sequence: 0,
        uid: answers[0]?.body.id,
        changedAt: expect.any(String),
        token: expect.stringMatching(/^[\da-f]{32}$/),
      },
    });
  }
});

test('a released call is not confirmed to a resend, and its visitor can choose again', async () => {
  await owner('release', { id: (await book({ submission_try: 2 })).body.id });
  for (const resend of [{ submission_try: 3 }, { submission_try: 1, phone: '303 555 0142' }]) {
    const { status, body } = await book(resend);
    expect([status, body.call]).toEqual([422, undefined]);
    expect(body.fields.selectedTimeFinnish).toMatch(/cancelled/);
  }
  expect(await taken()).toEqual([]);
  expect((await book({ submission_try: 4, selectedTimeFinnish: '11:00' })).status).toBe(201);
});

test('a resend of an erased call is confirmed only by taking its slot anew', async () => {
  await book();
  await owner('erase', { email: booking.email });
  expect((await book()).status).toBe(201);
  expect(await taken()).toEqual(['2027-01-11T08:00:00Z']);
});
