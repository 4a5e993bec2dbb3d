import { createServer } from 'node:net';
import { http, HttpResponse } from 'msw';
import { setupServer } from 'msw/node';
import { afterAll, beforeAll, expect, onTestFinished, test, vi } from 'vitest';
import { calendarDiagnostics } from '#cli/commands/doctor/calendar.ts';
import { brand } from '#content/brand.ts';
import { jobDiagnostics, placeholders } from '#cli/commands/doctor/content.ts';
import { functionDiagnostics, undeliveredLeads } from '#cli/commands/doctor/deployment.ts';
import { mailDiagnostics } from '#cli/commands/doctor/mail.ts';
import { priceDiagnostics } from '#cli/commands/doctor/price.ts';
import { forwardingDiagnostics, settingDiagnostics } from '#cli/commands/doctor/settings.ts';
import { listen } from '#cli/local/listen.ts';
import { openDatabase } from '#cli/local/database/open.ts';
import { DatabaseUnreachable } from '#server/database.ts';
import { readSettings } from '#server/settings.ts';
import { testDatabase, testFunctions } from '../support/functions.ts';
import { startMailServer } from '../support/mail-server.ts';
import { payloads } from '../support/payloads.ts';
import { clerestory, dataFolder, remove, tempFolder } from '../support/server.ts';
import { drop } from '#tests/support/showcases.ts';
import { stripeStandIn } from '../support/stripe-account.ts';

const ready = {
  VITE_SITE_URL: 'https://site.example.org',
  VITE_SUPABASE_URL: 'http://127.0.0.1:54321',
  VITE_SUPABASE_ANON_KEY: 'sb_publishable_1',
  VITE_BILLING_PORTAL_URL: 'https://billing.example.org/login',
  SITE_URL: 'https://site.example.org',
  DATABASE_URL: 'postgres://ann:hush@127.0.0.1:6543/postgres?sslmode=require',
  OWNER_TOKEN: 'owner-token',
  FORWARD_URL: 'http://127.0.0.1:9/hook',
  STRIPE_SECRET_KEY: 'sk_live_hush',
  STRIPE_PRICE_ID: 'price_1',
  STRIPE_WEBHOOK_SECRET: 'whsec_hush',
};
const plainWebhooks = Object.fromEntries(
  ['FREE_SAMPLE', 'PLAN_INTEREST', 'CONTACT', 'HIRING', 'BOOK_CALL'].map((form) => [
    `VITE_WEBHOOK_${form}_URL`,
    'https://hooks.example.org/1',
  ]),
);

const outside = setupServer();
beforeAll(() => outside.listen({ onUnhandledRequest: 'error' }));
afterAll(() => outside.close());
const database = testDatabase();

async function messages(check, changes = {}) {
  const environment = { ...ready, ...changes };
  const found = [];
  for await (const diagnostic of check({
    environment,
    ...readSettings(environment),
    stripeStandIn,
  })) {
    expect(diagnostic.remedy).toMatch(/\w+ \w+/);
    found.push(diagnostic.message);
  }
  expect(found.join()).not.toContain('hush');
  return found;
}

const settingChecks = (setup) => [...settingDiagnostics(setup), ...forwardingDiagnostics(setup)];

function deploy(environment, reached = database) {
  const functions = testFunctions(reached, environment);
  outside.use(
    http.all(`${ready.VITE_SUPABASE_URL}/functions/v1/*`, async ({ request }) => {
      const path = request.url.split('/functions/v1/')[1];
      const body = request.method === 'POST' ? await request.json() : undefined;
      const answer = await functions.call(path, body, { headers: request.headers });
      return HttpResponse.json(answer.body, { status: answer.status });
    }),
  );
}

test('complete settings pass, in either arrangement', async () => {
  expect(await messages(settingChecks)).toEqual([]);
  const noDatabase = { FORWARD_URL: '', OWNER_TOKEN: '', STRIPE_WEBHOOK_SECRET: '' };
  expect(await messages(settingChecks, { ...plainWebhooks, ...noDatabase })).toEqual([]);
});

test.each([
  [{ STRIPE_PRICE_ID: '' }, /STRIPE_PRICE_ID is not set/],
  [{ RATE_LIMIT: 'lots' }, /RATE_LIMIT must be a whole number/],
  [{ VITE_STRIPE_KEY: 'sk_live_hush' }, /VITE_STRIPE_KEY holds a secret/],
  [{ VITE_MAIL: 'smtps://ann:hush@example.org' }, /VITE_MAIL holds a secret/],
  [{ SITE_URL: 'https://old.example.org' }, /SITE_URL differs/],
  [{ STRIPE_SECRET_KEY: 'sk_test_hush' }, /test key/],
  [{ DATABASE_URL: '' }, /not the transaction pooler/],
  [{ DATABASE_URL: 'postgres://127.0.0.1:6543/postgres' }, /encrypted/],
  [{ FORWARD_SECRET: `whsec_${btoa('x'.repeat(23))}` }, /24 bytes or more/],
  [{ VITE_BILLING_PORTAL_URL: 'https://billing.example.org/p/login/test_1' }, /other mode/],
  [{ FORWARD_URL: '' }, /Bookings are not forwarded/],
])('%o is reported', async (changes, message) => {
  expect(await messages(settingChecks, changes)).toContainEqual(expect.stringMatching(message));
});

test("placeholders are reported, and an agency's own details are not", () => {
  const founders = [{ name: 'A', photo: '/a.jpg' }];
  const own = {
    name: 'Lantern',
    email: 'hello@lantern.church',
    phone: '+358 40 123 4567',
    whatsapp: '+358 40 123 4567',
    social: [{ platform: 'YouTube', url: 'https://www.youtube.com/@lantern' }],
  };
  expect([...placeholders({ brand: own, founders })]).toEqual([]);
  const unchanged = { ...own, email: 'hello@example.com', phone: '+1 202 555 0142' };
  expect([...placeholders({ brand: unchanged, founders })].map(({ message }) => message)).toEqual([
    'The email hello@example.com is a placeholder.',
    'The phone number +1 202 555 0142 is a placeholder.',
  ]);
});

test.each([
  [{}, []],
  [{ unit_amount: 9970 }, [/charge 99.7 USD every 1 month, but the site shows 997 USD/]],
  [{ currency: 'eur' }, [/997 EUR/]],
  [{ recurring: null }, [/997 USD once/]],
  [{ recurring: { interval: 'month', interval_count: 3 } }, [/every 3 month/]],
  [{ active: false }, [/archived/]],
])('a Stripe price with %o', async (changes, expected) => {
  const price = {
    active: true,
    unit_amount: 99_700,
    currency: 'usd',
    recurring: { interval: 'month', interval_count: 1 },
  };
  outside.use(http.get('*/v1/prices/price_1', () => HttpResponse.json({ ...price, ...changes })));
  expect(await messages(priceDiagnostics)).toEqual(
    expected.map((text) => expect.stringMatching(text)),
  );
});

test('a job that names no country is reported', () => {
  const jobs = [
    { title: 'Editor', countries: [] },
    { title: 'Writer', countries: ['Kenya'] },
  ];
  expect([...jobDiagnostics({ jobs })]).toMatchObject([
    { message: expect.stringMatching(/: Editor.$/) },
  ]);
});

test('the mail login is checked, and a test message is sent only when asked for', async () => {
  const mail = await startMailServer();
  onTestFinished(mail.close);
  const settings = { ...mail.settings, MEETING_URL: 'https://meet.example.org/room' };
  expect(await messages(mailDiagnostics, settings)).toEqual([]);
  expect(await messages(settingChecks, { ...settings, FORWARD_URL: '' })).toEqual([]);
  const SMTP_URL = settings.SMTP_URL.replace('p%40ss', 'hush');
  expect(await messages(mailDiagnostics, { ...settings, SMTP_URL })).toEqual([
    expect.stringContaining('refused the user name or password'),
  ]);
  expect(mail.accepted).toEqual([]);

  await messages((setup) => mailDiagnostics(setup, true), settings);
  expect(mail.accepted).toMatchObject([{ recipients: ['owner@example.com'] }]);
});

test.each(['smtp://127.0.0.1', 'smtp://127.0.0.1:25', 'smtps://127.0.0.1:587'])(
  '%s is on a port that Supabase blocks',
  async (SMTP_URL) => {
    const environment = { SMTP_URL, MAIL_FROM: 'hello@example.com' };
    // Only the first finding is taken, so no connection is made.
    const { value } = await mailDiagnostics({ environment, ...readSettings(environment) }).next();
    expect(value.message).toMatch(/port (25|587), which Supabase blocks/);
  },
);

test('deployed functions pass, until one lacks a setting, is missing or is out of reach', async () => {
  deploy(ready);
  expect(await messages(functionDiagnostics)).toEqual([expect.stringMatching(/lacks pg_cron/)]);
  // The rehearsal has a real schedule.
  await database.query(
    `create or replace function schedule_fault(owner_token text) returns text return null`,
  );
  expect(await messages(functionDiagnostics)).toEqual([]);

  deploy({ ...ready, DATABASE_URL: 'postgres://127.0.0.1:5432/postgres', RATE_LIMIT: '5' });
  expect(await messages(functionDiagnostics)).toEqual([
    'Set here but not on Supabase: DATABASE_URL.',
    'Still in use on Supabase, though not set here: RATE_LIMIT.',
  ]);

  deploy({ ...ready, FORWARD_URL: '' });
  expect(await messages(functionDiagnostics)).toEqual([
    'Set here but not on Supabase: FORWARD_URL.',
  ]);

  outside.use(
    http.all('*/v1/owner/*', () =>
      HttpResponse.json({ message: 'Missing header' }, { status: 401 }),
    ),
    http.all('*/v1/intake/*', () => HttpResponse.error()),
  );
  expect(await messages(functionDiagnostics)).toEqual([
    'The intake function cannot be reached.',
    'The owner function answered 401.',
  ]);
});

test('functions that cannot reach their database point to Network Restrictions', async () => {
  deploy(ready, { query: () => Promise.reject(new DatabaseUnreachable('timeout')) });
  const { value } = await functionDiagnostics({
    environment: ready,
    ...readSettings(ready),
  }).next();
  expect(value.remedy).toContain('Network Restrictions');
});

test('hours that miss America are reported, until later ones are saved in the project', async () => {
  deploy(ready);
  expect(await messages(calendarDiagnostics)).toEqual([expect.stringContaining('American')]);
  await testFunctions(database).owner('hours', { weekly: { tue: '17:00-20:00' } });
  expect(await messages(calendarDiagnostics)).toEqual([]);
});

test("before the first deploy, the project's database is left alone", async () => {
  let connections = 0;
  const postgres = createServer((socket) => void ((connections += 1), socket.destroy()));
  const { port } = await listen(postgres, 0, '127.0.0.1');
  const DATA_DIR = tempFolder();
  onTestFinished(() => {
    postgres.close();
    vi.unstubAllEnvs();
    remove(DATA_DIR);
  });
  const early = { OWNER_TOKEN: '', DATABASE_URL: `postgres://127.0.0.1:${port}/x`, DATA_DIR };
  for (const [name, value] of Object.entries({ ...ready, ...early })) vi.stubEnv(name, value);
  for (const check of [calendarDiagnostics, undeliveredLeads]) await messages(check, early);
  expect(connections).toBe(0);
});

test('the command lists placeholders, sample films and undelivered leads, and fails', async () => {
  const folder = await dataFolder();
  const local = await openDatabase(folder);
  await testFunctions(local, { FORWARD_URL: ready.FORWARD_URL }).call(
    'intake/contact',
    payloads.contact,
  );
  await local.close();

  drop(`${folder}/showcases/scbcny`, { 'showcase.yaml': 'sermon: /films/armor-on.mp4' });
  const { code, stdout } = await clerestory(['doctor'], folder).ended;
  remove(folder);
  expect(code).toBe(1);
  for (const text of [
    ...[...placeholders({ brand, founders: [] })].map(({ message }) => message),
    'still shows 3 sample films as its home videos',
    'These pages show sample films: /scbcny.',
    '1 lead has not reached',
  ]) {
    expect(stdout).toContain(text);
  }
});
