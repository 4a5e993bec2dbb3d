import { expect, test } from 'vitest';
import { delivering } from '#tests/support/deliveries.ts';
import { testDatabase, testFunctions } from '#tests/support/functions.ts';
import { payloads } from '#tests/support/payloads.ts';

const database = testDatabase();
const { call, owner } = testFunctions(database);

const book = async (changes = {}) =>
  (await call('intake/book-call', { ...payloads['book-call'], ...changes })).body.id;

test.each(['answered', 'won'])('marking a flagged call %s lets its emails go', async (status) => {
  const site = await delivering(database, (_, smtp) => smtp);
  const id = await site.submit({ ...payloads['book-call'], trap: 'Colorado' }, 'book-call');
  const move = async (to: string) => (await site.owner('calls/move', { id, to })).body;
  expect(await move('2027-01-12 10:00')).toMatchObject({
    email: 'held',
    call: { suspectedSpam: true },
  });

  await site.owner('mark', { id, status });
  expect((await site.owner(`lead?id=${id}`)).body.summary.flags).toEqual([]);
  expect(await move('2027-01-13 10:00')).toMatchObject({
    email: 'queued',
    call: { suspectedSpam: false },
  });
  await site.settle();
  expect(site.mail.to('ann@example.org')).toHaveLength(1);
  expect((await site.owner('calls/cancel', { id })).body.email).toBe('queued');
});

test('with no mail set up, a cancellation says that no email was queued', async () => {
  expect((await owner('calls/cancel', { id: await book() })).body.email).toBe('held');
});

test.each([
  ['2027-01-12 10:15', null],
  ['2027-01-12 15:00', null],
  ['2027-01-12 15:15', 'hours'],
  ['2027-01-16 10:00', 'hours'],
  ['2027-01-13 10:00', 'time off'],
  ['2027-01-14 12:45', 'time off'],
])('a move to %s has the conflict %s', async (to, conflict) => {
  const id = await book();
  await owner('hours', { close: '2027-01-13', block: '2027-01-14 13:00-15:00' });
  const check = await owner(`calls/check?${new URLSearchParams({ id, to })}`);
  expect(check.body).toEqual({ conflict });
  expect((await owner('calls/move', { id, to })).body).toMatchObject({ conflict });
  expect((await owner('hours')).body.collisions).toMatchObject(conflict ? [{ conflict }] : []);
});

test('a move names the call that is in its way, or says that its own is cancelled', async () => {
  const id = await book();
  await book({ name: 'Bo Park', email: 'bo@example.org', selectedTimeFinnish: '11:00' });
  expect(await owner('calls/move', { id, to: '2027-01-11 11:15' })).toMatchObject({
    status: 409,
    body: { error: 'The call with Bo Park is in the way, from 11:00 to 11:30.' },
  });
  await owner('calls/cancel', { id });
  expect(await owner('calls/move', { id, to: '2027-01-11 14:00' })).toMatchObject({
    status: 410,
    body: { error: 'The call with Ann Lee has been cancelled, so it cannot be moved.' },
  });
});
