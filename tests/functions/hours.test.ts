import { expect, onTestFinished, test } from 'vitest';
import { bookingSettings } from '#domain/booking-settings.ts';
import { testDatabase, testFunctions } from '#tests/support/functions.ts';
import { payloads } from '#tests/support/payloads.ts';

const database = testDatabase();
const { call, owner } = testFunctions(database);

const book = (selectedDate: string, selectedTimeFinnish: string, more = {}) =>
  call('intake/book-call', {
    ...payloads['book-call'],
    submission_id: crypto.randomUUID(),
    selectedDate,
    selectedTimeFinnish,
    ...more,
  });

/** One day's times, in UTC. Helsinki is two hours ahead. */
async function slotsOn(date: string) {
  const { open, taken } = (await call(`intake/slots?from=${date}&to=${date}`)).body;
  const clock = (times: string[]) => times.map((time) => time.slice(11, 16));
  return { open: clock(open), taken: clock(taken) };
}

test("until the owner saves any, the hours are the spec's", async () => {
  expect((await owner('hours')).body).toMatchObject({
    weekly: { mon: '10:00-15:30', fri: '10:00-15:30', sat: 'closed', sun: 'closed' },
    noticeDays: 2,
  });
});

test('saved hours decide both what is offered and what is accepted', async () => {
  await owner('hours', { weekly: { mon: '15:00-16:00', sat: '20.00-20.30' } });
  const { open, taken } = await slotsOn('2027-01-11');
  expect(open).toEqual(['13:00', '13:30']);
  // A page that knows no `open` must not offer the ten default slots that are gone.
  expect([taken.length, taken.at(-1)]).toEqual([10, '12:30']);
  expect((await slotsOn('2027-01-12')).open).toHaveLength(11);
  expect((await book('2027-01-11', '10:00')).body.fields).toHaveProperty('selectedTimeFinnish');
  expect((await book('2027-01-11', '15:30')).status).toBe(201);
  expect((await book('2027-01-09', '20:00')).status).toBe(201);
  expect((await owner('hours', { reset: true })).body.weekly.sat).toBe('closed');
});

test('with no notice, what is left of today is open, and a longer notice is named', async () => {
  await owner('hours', { noticeDays: 0 });
  expect((await slotsOn('2027-01-04')).open[0]).toBe('10:30');
  expect((await book('2027-01-04', '12:00')).status).toBe(409);
  await owner('hours', { noticeDays: 8 });
  expect((await book('2027-01-11', '10:00')).body.fields.selectedDate).toMatch(/at least 8 days/);
});

test('closing and blocking name the calls that they collide with, and keep them', async () => {
  await book('2027-01-11', '10:00', { name: 'Monday' });
  await book('2027-01-13', '11:00', { name: 'Wednesday', trap: 'Colorado' });
  const collisions = async (change: object) =>
    (await owner('hours', change)).body.collisions.map(({ name }: { name: string }) => name);
  expect(await collisions({ close: '11.1.2027-12.1.2027' })).toEqual(['Monday']);
  expect((await slotsOn('2027-01-12')).open).toEqual([]);
  expect((await book('2027-01-12', '10:00')).body.fields.selectedDate).toMatch(/closed/);
  expect(await collisions({ reopen: '2027-01-11', block: '2027-01-13 11:15-15:00' })).toEqual([
    'Wednesday',
  ]);
  expect((await slotsOn('2027-01-13')).open).toEqual(['08:00', '08:30', '13:00']);
  expect((await book('2027-01-13', '12:00')).status).toBe(409);
  expect(
    await collisions({ unblock: '2027-01-13 11:00-12:30', weekly: { mon: 'closed' } }),
  ).toEqual(['Monday']);
  expect((await book('2027-01-13', '12:00')).status).toBe(201);
  expect((await owner('calls')).body.calls).toMatchObject([
    { name: 'Monday' },
    { suspectedSpam: true },
    {},
  ]);
});

test('closed dates and blocks are listed in order, less what was reopened, until they have passed', async () => {
  for (const change of [
    { close: '2027-01-06 to 2027-01-07', block: '2027-01-20 10:00-15:00', noticeDays: 90 },
    { close: '2027-01-04', block: '2027-01-04 13:00-14:00' },
    { reopen: '2027-01-06', unblock: '2027-01-20 11:00-12:00' },
  ])
    expect((await owner('hours', change)).status).toBe(200);
  const blocks = [
    { startsAt: '2027-01-04T11:00:00Z', endsAt: '2027-01-04T12:00:00Z' },
    { startsAt: '2027-01-20T08:00:00Z', endsAt: '2027-01-20T09:00:00Z' },
    { startsAt: '2027-01-20T10:00:00Z', endsAt: '2027-01-20T13:00:00Z' },
  ];
  expect((await owner('hours')).body).toMatchObject({
    closedDates: ['2027-01-04', '2027-01-07'],
    blocks,
  });

  const tomorrow = testFunctions(database, {}, { now: () => Date.parse('2027-01-05T10:00:00Z') });
  const left = { closedDates: ['2027-01-07'], blocks: blocks.slice(1) };
  expect((await tomorrow.owner('hours')).body).toMatchObject(left);
  await tomorrow.owner('hours', { noticeDays: 2 });
  expect(await database.query('select saved from hours')).toMatchObject([{ saved: left }]);
});

test('a holiday of booking-settings.ts can be reopened, and closed again', async () => {
  const { closedDates } = bookingSettings;
  Object.assign(bookingSettings, { closedDates: ['2027-01-11'] });
  onTestFinished(() => void Object.assign(bookingSettings, { closedDates }));
  const closed = async (change?: object) => (await owner('hours', change)).body.closedDates;
  expect(await closed()).toEqual(['2027-01-11']);
  expect(await closed({ reopen: '2027-01-11' })).toEqual([]);
  expect(await closed({ close: '2027-01-11' })).toEqual(['2027-01-11']);
});

test('changes saved at the same moment are all kept', async () => {
  await Promise.all([11, 12, 13].map((day) => owner('hours', { close: `2027-01-${day}` })));
  expect((await owner('hours')).body.closedDates).toHaveLength(3);
});

test.each([
  [{ weekly: { mon: '9-5' } }, 'mon', /"9-5" ends before/],
  [{ weekly: { monday: '9-17' } }, 'monday', /mon, tue/],
  [{ noticeDays: 1.5 }, 'noticeDays', /whole number/],
  [{ noticeDays: -1 }, 'noticeDays', /from 0 to 90/],
  [{ noticeDays: 91 }, 'noticeDays', /from 0 to 90/],
  [{ block: '2027-01-04 11:00-12:00' }, 'block', /That time has passed/],
  [{ close: '1/7/2027' }, 'close', /two ways/],
  [{ close: '2026-01-07' }, 'close', /passed/],
  [{ closedDates: [] }, 'closedDates', /close, reopen/],
  [{ unblock: '2027-01-13 11-12' }, 'unblock', /Nothing is blocked/],
])('%j is refused beside its field, and nothing is saved', async (change, field, reason) => {
  const before = (await owner('hours')).body;
  const { status, body } = await owner('hours', { block: '2027-01-20 10-11', ...change });
  expect([status, body.fields]).toEqual([422, { [field]: expect.stringMatching(reason) }]);
  expect((await owner('hours')).body).toEqual(before);
});

test('the owner can move a call to any time that overlaps no other', async () => {
  const { id } = (await book('2027-01-11', '10:00')).body;
  await book('2027-01-12', '10:00');
  const move = (to: string) => owner('calls/move', { id: id.slice(0, 8), to });
  expect((await move('2027-01-12 10:15')).status).toBe(409);
  expect((await move('2027-01-01 10:00')).status).toBe(422);
  expect((await move('11.1.2027 10.15')).body.call.startsAt).toBe('2027-01-11T08:15:00Z');
  expect(await slotsOn('2027-01-11')).toMatchObject({ taken: ['08:00', '08:15', '08:30'] });
  expect((await book('2027-01-11', '10:30')).status).toBe(409);

  await owner('calls/cancel', { id });
  expect((await owner('calls')).body.calls).toHaveLength(1);
  expect((await owner('calls?cancelled=true&to=2027-01-11')).body.calls).toMatchObject([
    { status: 'cancelled' },
  ]);
});
