import * as v from 'valibot';
import { expect, test } from 'vitest';
import { callView } from '#domain/booking/call-view.ts';
import { testDatabase, testFunctions } from '#tests/support/functions.ts';
import { payloads } from '#tests/support/payloads.ts';

const database = testDatabase();
const { call, leads, owner } = testFunctions(database);

const [monday, tuesday, wednesday] = [11, 12, 13].map((day) => `2027-01-${day}T08:00:00Z`);
const book = (changes = {}) =>
  call('intake/book-call', {
    ...payloads['book-call'],
    submission_id: 'ann',
    submission_try: 1,
    ...changes,
  });
const taken = async () => (await call('intake/slots?from=2027-01-01&to=2027-04-30')).body.taken;

async function booked() {
  const { token } = (await book()).body.call;
  return {
    token,
    read: () => call('intake/call', { token }),
    move: (startsAt?: string, more = {}) => call('intake/call/move', { token, startsAt, ...more }),
    cancel: () => call('intake/call/cancel', { token }),
  };
}

test('opening the link shows the call, names nobody and changes nothing', async () => {
  const { token, read } = await booked();
  const before = await leads();
  const { body } = await read();
  expect(v.parse(callView, body.call)).toMatchObject({
    status: 'booked',
    startsAt: monday,
    timezone: 'America/Denver',
  });
  expect(JSON.stringify(body)).not.toMatch(/ann|grace|town/i);
  // A mail scanner only ever sends GET.
  expect((await call(`intake/call/cancel?token=${token}`)).status).toBe(404);
  expect(await leads()).toEqual(before);
  expect(JSON.stringify([before, await owner('calls')])).not.toContain(token);
});

test.each(['', 'a'.repeat(32), "' or true --", '\0'])(
  'the token %j opens nothing',
  async (token) => {
    await booked();
    for (const route of ['call', 'call/move', 'call/cancel'])
      expect((await call(`intake/${route}`, { token, startsAt: tuesday })).status).toBe(404);
  },
);

test('a move frees the old time, and sending it twice moves once', async () => {
  const { move } = await booked();
  const twice = await Promise.all(
    [1, 2].map(() => move(tuesday, { sequence: 0, timezone: 'Asia/Tokyo' })),
  );
  for (const { body } of twice)
    expect(body.call).toMatchObject({ startsAt: tuesday, sequence: 1, timezone: 'Asia/Tokyo' });
  expect(await taken()).toEqual([tuesday]);
  expect(await leads('form=call-change')).toHaveLength(1);
  await database.query(
    `update bookings set starts_at = now(), ends_at = now() + interval '1 hour'`,
  );
  expect(await database.query('select date, time, their_zone from upcoming_calls')).toEqual([
    { date: '2027-01-12', time: '10:00', their_zone: 'Asia/Tokyo' },
  ]);
});

test.each([
  ['booked by another', tuesday, 409],
  ['outside the hours', '2027-01-13T20:00:00Z', 409],
  ['within the notice', '2027-01-05T08:00:00Z', 409],
  ['on a date that does not exist', '2027-02-30T08:00:00Z', 422],
  ['left out', undefined, 422],
])('a move to a time %s keeps the old one', async (_, startsAt, status) => {
  const { move } = await booked();
  await book({ submission_id: 'bo', selectedDate: '2027-01-12' });
  expect((await move(startsAt)).status).toBe(status);
  expect(await taken()).toEqual([monday, tuesday]);
});

test('no late copy of an earlier request undoes a move', async () => {
  const { move } = await booked();
  await move(tuesday, { sequence: 0 });
  await move(wednesday, { sequence: 1 });
  expect((await move(tuesday, { sequence: 0 })).status).toBe(412);
  const lateCorrection = {
    submission_try: 2,
    phone: '303 555 0142',
    timestamp: '2027-01-04T09:59:00Z',
  };
  for (const changes of [{}, lateCorrection]) {
    expect((await book(changes)).body.call).toMatchObject({
      startsAt: wednesday,
      selectedDate: '2027-01-13',
      localDate: '2027-01-13',
    });
  }
  expect(await taken()).toEqual([wednesday]);
});

test('nothing that comes late revives a cancelled call', async () => {
  const { move, cancel, read } = await booked();
  await move(tuesday);
  for (const answer of [await cancel(), await cancel()])
    expect(answer.body.call).toMatchObject({ status: 'cancelled', sequence: 2 });
  expect((await move(tuesday, { sequence: 0 })).status).toBe(410);
  for (const resend of [
    {},
    { submission_try: 2, timestamp: '2027-01-04T11:00:00Z', phone: '303 555 0142' },
    { submission_try: 2, timestamp: '2027-01-04T09:59:00Z', selectedDate: '2027-01-13' },
  ])
    expect((await book(resend)).status).toBe(422);
  expect([await taken(), (await read()).body.call.status]).toEqual([[], 'cancelled']);
});

test('a call that has started can be read, but only the owner can change it', async () => {
  const { token } = await booked();
  const later = testFunctions(database, {}, { now: () => Date.parse('2027-01-11T08:00:00Z') });
  const body = { token, startsAt: '2027-01-14T08:00:00Z' };
  const statuses = [];
  for (const route of ['call', 'call/move', 'call/cancel'])
    statuses.push((await later.call(`intake/${route}`, body)).status);
  expect(statuses).toEqual([200, 410, 410]);
  const [{ id }] = (await later.owner('calls')).body.calls;
  expect((await later.owner('calls/move', { id, to: '2027-01-11 20:00' })).status).toBe(200);
});

test('a mended address takes the link from whoever got it by mistake', async () => {
  const { read } = await booked();
  const { token } = (await book({ submission_try: 2, email: 'anne@example.org' })).body.call;
  expect((await read()).status).toBe(404);
  expect((await call('intake/call', { token })).status).toBe(200);
});

test('moves count against the allowance, and a cancellation is never refused', async () => {
  const strict = testFunctions(database, { RATE_LIMIT: '1' });
  const { token } = (await strict.call('intake/book-call', payloads['book-call'])).body.call;
  expect((await strict.call('intake/call/move', { token, startsAt: tuesday })).status).toBe(429);
  expect(await taken()).toEqual([monday]);
  expect((await strict.call('intake/call/cancel', { token })).status).toBe(200);
});

test('the database itself refuses two live calls that overlap', async () => {
  await booked();
  const copy = (status: string) =>
    database.query(`insert into bookings (lead_id, uid, timezone, status, starts_at, ends_at)
      select lead_id, '', '', '${status}', starts_at + interval '29 minutes', ends_at + interval '1 hour' from bookings limit 1`);
  await expect(copy('booked')).rejects.toThrow(/bookings_never_overlap/);
  await copy('cancelled');
});

test('erasing the address erases the call, its changes and its link', async () => {
  const { move, read } = await booked();
  await move(tuesday);
  await owner('erase', { email: 'ann@example.org' });
  expect([await leads(), await taken(), (await read()).status]).toEqual([[], [], 404]);
});

test('each refusal of a change says why, in words for the visitor', async () => {
  const { token, move, cancel } = await booked();
  const later = testFunctions(database, {}, { now: () => Date.parse('2027-01-12T08:00:00Z') });
  const refusals = [
    await move('2027-01-13T20:00:00Z'),
    await later.call('intake/call/cancel', { token }),
  ];
  await cancel();
  expect([...refusals, await move(tuesday)].map(({ body }) => body.error)).toEqual([
    expect.stringContaining('keeps its old time'),
    expect.stringContaining('has passed'),
    expect.stringContaining('has been cancelled'),
  ]);
});

test('the meeting room is shown only for a video call that stands', async () => {
  const site = testFunctions(database, { MEETING_URL: 'https://meet.example.org' });
  const { token, cancel } = await booked();
  const read = async (link = token) => (await site.call('intake/call', { token: link })).body.call;
  const phoned = await book({ submission_id: 'bo', selectedDate: '2027-01-12', callType: 'phone' });
  expect((await read()).meetingUrl).toBe('https://meet.example.org');
  expect(Date.parse((await read()).changedAt)).toBeGreaterThan(Date.now() - 3_600_000);
  expect((await read(phoned.body.call.token)).meetingUrl).toBeUndefined();
  await cancel();
  expect((await read()).meetingUrl).toBeUndefined();
});

test.each([
  ['move', 'moved', 412, [tuesday]],
  ['move', 'cancelled', 410, []],
  ['move', 'erased', 404, []],
  ['cancel', 'moved', 200, []],
] as const)(
  'a %s of a call that is %s at that moment gives %i',
  async (route, meanwhile, status, slots) => {
    const { token, move, cancel } = await booked();
    const erase = () => owner('erase', { email: 'ann@example.org' });
    const overtakers = [
      { moved: () => move(tuesday), cancelled: cancel, erased: erase }[meanwhile],
    ];
    const overtaken = testFunctions({
      ...database,
      async query(text, parameters) {
        if (text.includes('change_call')) await overtakers.pop()?.();
        return database.query(text, parameters);
      },
    });
    const answer = await overtaken.call(`intake/call/${route}`, { token, startsAt: wednesday });
    expect([answer.status, await taken()]).toEqual([status, slots]);
    expect(answer.body.error ?? answer.body.call.status).toMatch(
      /changed elsewhere|cancelled|erased/,
    );
  },
);
