import { describe, expect, onTestFinished, test } from 'vitest';
import { allMigrations } from '#cli/local/database/migrations.ts';
import { connect } from '#server/database.ts';
import { testDatabase, testFunctions } from '#tests/support/functions.ts';
import { payloads } from '#tests/support/payloads.ts';

const database = testDatabase();
const { call, owner, leads } = testFunctions(database);

async function submitEveryForm() {
  for (const [form, payload] of Object.entries(payloads)) await call(`intake/${form}`, payload);
}

describe.each(['leads', 'deliver', 'resend', 'release', 'erase', 'calls/cancel', 'hours'])(
  'owner/%s',
  (route) => {
    const body = route === 'leads' ? undefined : {};

    test.each(['', 'Bearer wrong', 'owner-token'])(
      'refuses the authorization "%s"',
      async (authorization) => {
        expect((await call(`owner/${route}`, body, { headers: { authorization } })).status).toBe(
          401,
        );
      },
    );

    test('is closed while no token is set', async () => {
      const closed = testFunctions(database, { OWNER_TOKEN: '' });
      expect(
        (await closed.call(`owner/${route}`, body, { headers: { authorization: 'Bearer ' } }))
          .status,
      ).toBe(503);
    });
  },
);

test('pages cover any number of leads once each, oldest first', async () => {
  await database.query(`insert into leads (id, form, key, revision, fingerprint, payload)
    select gen_random_uuid(), 'contact', n, 1, '', json_build_object('n', n) from generate_series(1, 1000) n`);
  const seen: number[] = [];
  for (let after = '0'; after;) {
    const { body } = await owner(`leads?after=${after}`);
    seen.push(...body.leads.map(({ payload }: { payload: { n: number } }) => payload.n));
    after = body.next;
  }
  expect(seen).toEqual(Array.from({ length: 1000 }, (_, index) => index + 1));
});

test("leads are filtered by form, and by the agency's dates", async () => {
  await submitEveryForm();
  await database.query(`update leads set received_at = case form
    when 'contact' then '2027-01-10T21:59:59Z' when 'hiring' then '2027-01-10T22:00:00Z' else '2027-01-11T22:00:00Z'::timestamptz end`);
  const forms = async (query: string) => (await leads(query)).map(({ form }) => form);
  expect(await forms('form=book-call')).toEqual(['book-call']);
  expect(await forms('to=2027-01-10')).toEqual(['contact']);
  expect(await forms('from=2027-01-11&to=2027-01-11')).toEqual(['hiring']);
});

test("erasing an address removes its leads on every form and its call, and nobody else's", async () => {
  await submitEveryForm();
  await call('intake/contact', { ...payloads.contact, email: 'joann@example.org' });
  expect((await owner('erase', { email: ' ANN@example.org' })).body).toEqual({ erased: 6 });
  // An answer on a client's page names no person.
  expect((await leads()).map(({ payload }) => payload.email)).toEqual([
    undefined,
    'joann@example.org',
  ]);
  expect(await database.query('select * from bookings')).toEqual([]);
});

test('the views show leads and upcoming calls in plain columns', async () => {
  await submitEveryForm();
  expect(await database.query('select form, name, ministry, about from lead_list')).toEqual([
    { form: 'review', name: null, ministry: 'Grace Chapel', about: 'Start it a line earlier.' },
    {
      form: 'sermon',
      name: null,
      ministry: 'Grace Chapel',
      about: 'https://video.example.org/sermon',
    },
    { form: 'book-call', name: 'Ann Lee', ministry: 'Grace Chapel', about: 'Reach our town.' },
    { form: 'hiring', name: 'Ann Lee', ministry: null, about: 'Video Editor' },
    { form: 'contact', name: 'Ann Lee', ministry: null, about: 'Can you help us?' },
    { form: 'plan-interest', name: 'Ann Lee', ministry: 'Grace Chapel', about: 'Not provided' },
    {
      form: 'free-sample',
      name: 'Ann Lee',
      ministry: 'Grace Chapel',
      about: 'https://video.example.org/sermon',
    },
  ]);
  await database.query(
    "update bookings set starts_at = now() + interval '1 day', ends_at = now() + interval '25 hours'",
  );
  expect(await database.query('select * from upcoming_calls')).toMatchObject([
    { date: '2027-01-11', time: '10:00', email: 'ann@example.org' },
  ]);
  await database.query("update bookings set starts_at = now() - interval '1 day'");
  expect(await database.query('select * from upcoming_calls')).toEqual([]);
});

test('a database that is down gives 503, and its password reaches no log', async () => {
  const down = connect('postgres://ann:hunter2@127.0.0.1:1/leads');
  onTestFinished(down.close);
  const functions = testFunctions(down);
  const answer = await functions.call('intake/contact', payloads.contact);
  expect(answer.status).toBe(503);
  expect(functions.warnings).toEqual([expect.stringContaining('ECONNREFUSED')]);
  expect(JSON.stringify([answer.body, functions.warnings])).not.toContain('hunter2');
});

describe('on Supabase', () => {
  test('the public key gets nothing, even in a project that grants it everything new', async () => {
    await database.query(`drop schema public cascade; create schema public;
      do $$ begin if to_regrole('anon') is null then create role anon; end if; end $$;
      grant usage on schema public to anon;
      alter default privileges in schema public grant all on tables to anon;
      alter default privileges in schema public grant all on sequences to anon;
      alter default privileges in schema public grant all on functions to anon;
      ${allMigrations()
        .map(({ statements }) => statements)
        .join('\n')}`);
    expect(
      await database.query(`
        select relname from pg_class where relnamespace = 'public'::regnamespace and relkind in ('r', 'v', 'S')
          and (has_table_privilege('anon', oid, 'select, insert, update, delete, truncate') or (relkind = 'r' and not relrowsecurity))
        union select proname from pg_proc where pronamespace = 'public'::regnamespace and has_function_privilege('anon', oid, 'execute')`),
    ).toEqual([]);
  });
});
