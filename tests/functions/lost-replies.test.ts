import { describe, expect, test } from 'vitest';
import { DatabaseRefused, DatabaseUnreachable, type Database } from '#server/database.ts';
import { bookingSite } from '#tests/support/booked-call.ts';
import { testDatabase, testFunctions } from '#tests/support/functions.ts';
import { payloads } from '#tests/support/payloads.ts';

const database = testDatabase();
const [monday, tuesday] = ['2027-01-11T08:00:00Z', '2027-01-12T08:00:00Z'];
const later = { timestamp: '2027-01-04T10:05:00Z' };

describe('a correction that leaves the time alone', () => {
  test('keeps a move by link, and tells the automation the moved time', async () => {
    const { book, move, automation, invitations } = await bookingSite(database);
    await book();
    await move(12, { timezone: 'Asia/Tokyo' });
    await book({ submission_id: 'bo', email: 'bo@example.org' });
    const moved = {
      startsAt: tuesday,
      selectedDate: '2027-01-12',
      selectedTime: '5:00 PM',
      timezone: 'Asia/Tokyo',
    };
    for (const [phone, status] of [
      ['303 555 0142', 201],
      ['303 555 0142', 200],
      ['303 555 0143', 201],
    ]) {
      expect(await book({ ...later, phone })).toMatchObject({
        status,
        body: { call: { ...moved, phone } },
      });
      expect(JSON.parse(automation.received.at(-1)?.body ?? '')).toMatchObject({ ...moved, phone });
    }
    expect(invitations()).toEqual(['REQUEST 11', 'REQUEST 12']);
  });

  test('does not revive a moved call that has since been cancelled', async () => {
    const { book, move, cancel } = await bookingSite(database);
    await book();
    await move(12);
    await book({ ...later, phone: '303 555 0142' });
    await cancel();
    expect((await book({ ...later, phone: '303 555 0143' })).status).toBe(422);
  });
});

test('a correction that chooses another time still moves a moved call', async () => {
  const { book, move } = await bookingSite(database);
  await book();
  await move(12);
  await book({ ...later, selectedDate: '2027-01-13' });
  expect((await book(later)).body.call.startsAt).toBe(monday);
});

test.each([
  ['taken', { selectedTimeFinnish: '10:30' }, 409],
  ['not on offer', { selectedDate: '2027-01-09' }, 422],
])('the refusal of a time that is %s says which call stands', async (_, changes, status) => {
  const { book } = await bookingSite(database);
  await book({ submission_id: 'bo', selectedTimeFinnish: '10:30' });
  expect((await book(changes)).body.call).toBeUndefined();
  const { body } = await book();
  expect(await book(changes)).toMatchObject({
    status,
    body: { ...body, error: expect.any(String) },
  });
});

test('a later visit finds a booking as it stands, and never makes one', async () => {
  const { post, book, move, cancel, owner, leads } = await bookingSite(database);
  const find = async () => (await post('book-call/find', { submission_id: 'ann' })).body;
  await post('contact', { ...payloads.contact, submission_id: 'ann' });
  expect(await find()).toEqual({ call: null });
  expect(await leads('form=book-call')).toEqual([]);
  const { body } = await book();
  expect(await find()).toEqual(body);
  await move(12);
  expect((await find()).call).toMatchObject({ startsAt: tuesday, submission_try: 1 });
  await cancel();
  expect((await find()).call.status).toBe('cancelled');
  await owner('erase', { email: 'ann@example.org' });
  expect(await find()).toEqual({ call: null });
  expect((await post('book-call/find', {})).status).toBe(422);
});

describe('a database that is lost', () => {
  const isWrite = (text: string) => /store_lead|change_call/.test(text);

  /** The write is committed, and either its own reply is lost or the next query is refused. */
  function lost(when: 'at the commit' | 'after the commit'): Database {
    let hasWritten = false;
    return {
      ...database,
      async query(text, parameters) {
        if (hasWritten) throw new DatabaseRefused('ECONNREFUSED');
        const rows = await database.query<never>(text, parameters);
        hasWritten = isWrite(text);
        if (hasWritten && when === 'at the commit') throw new DatabaseUnreachable('ECONNRESET');
        return rows;
      },
    };
  }

  test.each(['at the commit', 'after the commit'] as const)(
    '%s gives 504, and sending again finds out',
    async (when) => {
      const { call, mail } = await bookingSite(database);
      async function twice(path: string, body: object) {
        const cut = await testFunctions(lost(when), mail.settings).call(`intake/${path}`, body);
        const again = await call(`intake/${path}`, body);
        expect([cut.status, again.status]).toEqual([504, 200]);
        return again.body;
      }
      await twice('free-sample', { ...payloads['free-sample'], submission_id: 'ann' });
      const { token } = (
        await twice('book-call', { ...payloads['book-call'], submission_id: 'ann' })
      ).call;
      await twice('call/move', { token, startsAt: tuesday, sequence: 0 });
      await twice('call/cancel', { token });
    },
  );

  test('before the write gives 503', async () => {
    const refusing: Database = {
      ...database,
      query: (text, parameters) =>
        isWrite(text)
          ? Promise.reject(new DatabaseRefused('ECONNREFUSED'))
          : database.query(text, parameters),
    };
    const { status } = await testFunctions(refusing).call(
      'intake/book-call',
      payloads['book-call'],
    );
    expect(status).toBe(503);
  });
});
