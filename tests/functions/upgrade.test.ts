import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { delivering } from '#tests/support/deliveries.ts';
import { testDatabase } from '#tests/support/functions.ts';
import { payloads } from '#tests/support/payloads.ts';
import { inRepo } from '#tests/support/server.ts';
// What that release itself showed of these rows, through `owner/leads` and the view.
import shown from './released/shown.json';

const database = testDatabase();
const read = (path: string) => readFileSync(inRepo(path), 'utf8');

/** `afterwards` is what the owner of that release did before upgrading. */
async function upgraded(afterwards = '') {
  const steps = readdirSync(inRepo('supabase/migrations')).map((file) =>
    read(`supabase/migrations/${file}`),
  );
  await database.query('drop schema public cascade; create schema public');
  const rows = read('tests/functions/released/rows.sql') + afterwards;
  for (const step of steps.toSpliced(2, 0, rows)) await database.query(step);
  return delivering(database, (FORWARD_URL, mail) => ({ FORWARD_URL, ...mail }));
}

test("format version 1's leads and views read as they did", async () => {
  expect(await (await upgraded()).leads()).toMatchObject(shown.leads);
  const [{ rows } = expect.unreachable()] = await database.query<{ rows: object[] }>(
    'select json_agg(lead_list) as rows from lead_list',
  );
  expect(rows).toEqual(shown.lead_list.map((row) => ({ ...row, received_at: expect.any(String) })));
});

test('its waiting forward is kept, and nobody is mailed about its leads', async () => {
  const { automation, mail, retryAfter, emails } = await upgraded();
  // The rows are as old as the release, and the forward would be given up at its first failure.
  await database.query('update deliveries set queued_at = now(), due_at = least(due_at, now())');
  automation.answer = () => 500;
  await retryAfter(7200);
  automation.answer = () => 200;
  await retryAfter(7200);
  const waiting = shown.leads.find(({ delivery }) => delivery.state === 'pending');
  const sent = automation.received.map(({ headers, body }) => [
    headers['webhook-id'],
    JSON.parse(body),
  ]);
  expect(sent).toEqual(Array(2).fill([waiting?.id, waiting?.payload]));
  expect([mail.accepted, await emails()]).toEqual([[], []]);
});

test('a repeat of its leads is recognised, and its call still holds its slot', async () => {
  const { call } = await upgraded();
  for (const form of ['free-sample', 'plan-interest', 'hiring', 'book-call'] as const) {
    const repeat = {
      ...payloads[form],
      submission_id: form,
      submission_try: 2,
      timestamp: '2027-01-04T11:00:00Z',
    };
    expect((await call(`intake/${form}`, repeat)).status).toBe(200);
  }
  expect((await call('intake/book-call', payloads['book-call'])).status).toBe(409);
});

test('its functions still store and queue a lead while the new ones are being deployed', async () => {
  const { deliveries } = await upgraded();
  await database.query(
    `select from store_lead('contact', 'key', 'print', now(), null, '{}', 'pending', null, null, null, null)`,
  );
  expect((await deliveries()).at(-1)?.state).toBe('pending');
});

test('its call keeps the UID of its calendar file, and can be moved', async () => {
  const { call, settle, mail } = await upgraded();
  const repeat = { ...payloads['book-call'], submission_id: 'book-call' };
  const { token, ...booked } = (await call('intake/book-call', repeat)).body.call;
  expect(booked).toMatchObject({ uid: 'book-call', sequence: 0, endsAt: '2027-01-11T08:30:00Z' });
  await call('intake/call/move', { token, startsAt: '2027-01-12T08:00:00Z' });
  await settle();
  expect(mail.to('ann@example.org')[0]?.invitation).toMatch(/^UID:book-call\s+SEQUENCE:1$/m);
});

test('a call that it released reads as cancelled, and a resend is not confirmed', async () => {
  const { call, leads } = await upgraded('delete from bookings');
  expect((await leads('form=book-call'))[0]?.call?.status).toBe('cancelled');
  const repeat = { ...payloads['book-call'], submission_id: 'book-call' };
  expect((await call('intake/book-call', repeat)).status).toBe(422);
  expect((await call('intake/book-call', payloads['book-call'])).status).toBe(201);
});

test('its calls may be closer together than half an hour, if the owner had made them shorter', async () => {
  const { owner } =
    await upgraded(`insert into leads (id, form, key, revision, fingerprint, payload, delivery)
      select gen_random_uuid(), form, 'next', 1, '', payload, 'stored' from leads where form = 'book-call';
    insert into bookings select '2027-01-11T08:20:00Z', id from leads where key = 'next'`);
  const { calls } = (await owner('calls')).body;
  expect(calls).toMatchObject([
    { endsAt: '2027-01-11T08:20:00Z' },
    { startsAt: '2027-01-11T08:20:00Z' },
  ]);
});

test('its leads are in the inbox, a corrected one once, and can be searched', async () => {
  const { owner } = await upgraded();
  const found = async (query: string) => (await owner(`inbox?${query}`)).body.rows;
  const firsts = shown.leads.filter((lead) => !('correction' in lead)).map(({ id }) => id);
  expect((await found('status=new')).map(({ id }) => id)).toEqual(firsts.toReversed());
  expect(await found('search=faith+college')).toMatchObject([{ form: 'hiring' }]);
});
