// Stripe's part of a deploy, and the checks before it. The rehearsal runs the whole with the real CLI.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseEnv } from 'node:util';
import { http, HttpResponse } from 'msw';
import { setupServer } from 'msw/node';
import { afterAll, beforeAll, beforeEach, expect, test, vi } from 'vitest';
import { deployCommand } from '#cli/commands/deploy/command.ts';
import { describeRemovals } from '#cli/commands/deploy/live-pages.ts';
import { encryptPageList } from '#config/showcase/page-list.ts';
import { netlifyDiagnostics, supabaseDiagnostics } from '#cli/commands/deploy/programs.ts';
import { runSteps } from '#cli/commands/deploy/run.ts';
import { deploySteps } from '#cli/commands/deploy/steps.ts';
import { priceDiagnostics } from '#cli/commands/doctor/price.ts';
import { settingDiagnostics } from '#cli/commands/doctor/settings.ts';
import { stripeDiagnostics } from '#cli/commands/doctor/stripe.ts';
import { readSettings } from '#server/settings.ts';
import { remove, tempFolder } from '../support/server.ts';
import { stripeAccount, stripeStandIn } from '../support/stripe-account.ts';
import { inProcess } from './in-process.ts';

const project = 'abcdefghijklmnopqrst';
const remote = `--remote=${project} --yes`;
const typed = `# The owner's own words
VITE_SITE_URL=https://site.example.org
VITE_SUPABASE_URL=http://127.0.0.1:54321
VITE_SUPABASE_ANON_KEY=sb_publishable_1
DATABASE_URL=postgres://ann:hush@127.0.0.1:6543/postgres?sslmode=require
MAIL_FROM="St. Mary's #1 $Media <hello@example.org>"
OWNER_TOKEN=
STRIPE_SECRET_KEY=sk_live_hush
`;

const outside = setupServer();
beforeAll(() => outside.listen({ onUnhandledRequest: 'error' }));
afterAll(() => outside.close());

let stripe: ReturnType<typeof stripeAccount>;
const useStripe = (account: typeof stripe) => outside.resetHandlers(...(stripe = account).handlers);

beforeEach(() => {
  const [home, folder] = [process.cwd(), tempFolder()];
  process.chdir(folder);
  for (const made of ['bin', 'supabase']) mkdirSync(made);
  writeFileSync('supabase/config.toml', '');
  writeFileSync('.env', typed);
  vi.stubEnv('PATH', join(folder, 'bin'));
  const log = vi.spyOn(console, 'log').mockImplementation(() => {});
  useStripe(stripeAccount());
  return () => {
    log.mockRestore();
    vi.unstubAllEnvs();
    process.chdir(home);
    remove(folder);
  };
});

const read = (file: string) => readFileSync(file, 'utf8');
const edit = (from: string | RegExp, to: string) =>
  writeFileSync(
    '.env',
    read('.env').replace(from, () => to),
  );

function setup() {
  const environment = parseEnv(read('.env'));
  return { environment, ...readSettings(environment), stripeStandIn };
}

const plan = (options = {}) => deploySteps(setup(), { ref: project, ...options });

/** The steps that need no other program. */
const deploy = () => runSteps(plan().filter(({ how }) => how.startsWith('saves')));

async function doctor() {
  const messages = [];
  for (const check of [settingDiagnostics, priceDiagnostics, stripeDiagnostics])
    for await (const { message } of check(setup())) messages.push(message);
  return messages;
}

test('one run takes the keys to a setup in which doctor finds nothing, and a second makes nothing twice', async () => {
  expect(await doctor()).toContainEqual(expect.stringMatching(/Stripe sends no events/));
  await deploy();
  const saved = read('.env');
  expect(parseEnv(saved)).toMatchObject({
    SITE_URL: 'https://site.example.org',
    OWNER_TOKEN: expect.stringMatching(/^[\da-f]{64}$/),
    STRIPE_PRICE_ID: 'price_live1',
    STRIPE_WEBHOOK_SECRET: 'whsec_hush_made_live2',
  });
  expect(stripe.kept.webhook_endpoints).toMatchObject([{ api_version: '2026-12-16.endive' }]);
  expect(saved.replace(/(?<=OWNER_TOKEN=)\w+/, '')).toContain(typed);

  await deploy();
  expect([read('.env'), Object.values(stripe.kept).flat().length]).toEqual([saved, 3]);
  expect(await doctor()).toEqual([]);
  expect(stripe.kept['checkout/sessions']).toMatchObject([
    { mode: 'subscription', status: 'expired' },
  ]);
});

test('a failed step stops the rest', async () => {
  await expect(runSteps(plan())).rejects.toThrow(
    /supabase command cannot be started.*\nStopped at step 1 of/,
  );
  expect([read('.env'), stripe.kept.prices]).toEqual([typed, []]);
});

test("doctor gives Stripe's reason for refusing a session, less the key and the email", async () => {
  await deploy();
  const message = 'The product has no tax code.\nKey sk_live_****hush, buyer doctor@example.com';
  const error = { type: 'invalid_request_error', message };
  outside.use(
    http.post('*/v1/checkout/sessions', () => HttpResponse.json({ error }, { status: 400 })),
  );
  expect(await doctor()).toEqual([
    expect.stringContaining('400: The product has no tax code. Key [hidden] buyer [hidden]'),
  ]);
});

test("Stripe's settings follow the key from live mode to test mode and back", async () => {
  const live = stripe;
  await deploy();
  const first = setup().environment;
  edit('sk_live', 'sk_test');
  useStripe(stripeAccount('test'));
  await deploy();
  expect(read('.env')).not.toContain('live');
  expect(setup().environment.VITE_BILLING_PORTAL_URL).toContain('/test_');

  edit('sk_test', 'sk_live');
  useStripe(live);
  await deploy();
  expect(setup().environment).toEqual({ ...first, STRIPE_WEBHOOK_SECRET: 'whsec_hush_made_live4' });
  expect(live.kept.webhook_endpoints).toMatchObject([{ id: 'made_live4' }]);
});

test('a webhook made by hand keeps its secret, and gains the events that it lacks', async () => {
  const url = 'http://127.0.0.1:54321/functions/v1/stripe-webhook';
  const enabled_events = ['invoice.paid'];
  const byHand = { id: 'we_1', url, status: 'enabled', enabled_events, metadata: {} };
  stripe.kept.webhook_endpoints?.push(byHand);
  edit(/$/, 'STRIPE_WEBHOOK_SECRET=whsec_own');
  expect(await doctor()).toContainEqual(expect.stringMatching(/not sent checkout.session.comp/));
  await deploy();
  expect([await doctor(), read('.env')]).toEqual([[], expect.stringContaining('whsec_own')]);
});

test('a new price in agency.yaml replaces the one that an earlier run made', async () => {
  await deploy();
  const [earlier] = stripe.kept.prices;
  Object.assign(earlier, {
    unit_amount: 100,
    lookup_key: earlier.lookup_key.replace('99700', '100'),
  });
  await deploy();
  const [{ id, unit_amount }] = stripe.kept.prices;
  expect([Number(unit_amount), read('.env')]).toEqual([
    99_700,
    expect.stringContaining(`STRIPE_PRICE_ID=${id}`),
  ]);
});

test('a price that was made by hand, and differs from the site, stops the run', async () => {
  await deploy();
  Object.assign(stripe.kept.prices?.[0] ?? {}, { unit_amount: 100, lookup_key: null });
  await expect(deploy()).rejects.toThrow(/would charge 1 USD/);
});

test('five plain webhooks get two functions, and no database or webhook', async () => {
  for (const form of ['FREE_SAMPLE', 'PLAN_INTEREST', 'CONTACT', 'HIRING', 'BOOK_CALL'])
    edit(/$/, `VITE_WEBHOOK_${form}_URL=https://hooks.example.org/1\n`);
  await deploy();
  expect(
    plan()
      .map(({ how }) => how)
      .filter((how) => /db push|functions deploy/.test(how)),
  ).toEqual([`supabase functions deploy create-checkout checkout-status --use-api ${remote}`]);
  expect([stripe.kept.webhook_endpoints, await doctor()]).toEqual([[], []]);
});

test('doctor names what a restricted key cannot read, and a subscription never paid', async () => {
  await deploy();
  const metadata = { plan: 'professional_ministry' };
  for (const status of ['paid', 'void']) {
    const latest_invoice = { status, billing_reason: 'subscription_create' };
    stripe.kept.subscriptions?.push({ id: status, status: 'active', metadata, latest_invoice });
  }
  expect(await doctor()).toEqual([expect.stringContaining('void is active, though its first')]);
  stripe.forbidden.push('prices', 'invoices');
  expect(await doctor()).toEqual([
    expect.stringMatching(/price could not be read.*403/),
    expect.stringMatching(/invoices.*could not be read.*403/),
  ]);
  await expect(deploy()).rejects.toThrow(/403.*what the key must be allowed/);
});

const SMTP = 'SMTP_URL=smtps://ann:hush@127.0.0.1';

test.each([
  [/STRIPE_SECRET_KEY.*/, '', /STRIPE_SECRET_KEY is not set/],
  [/$/, 'FORWARD_URL=hooks', /FORWARD_URL must be a web address/],
  ['http://127.0.0.1:54321', 'https://api.example.org', /DATABASE_URL leads to this machine/],
  ['', '', /Nobody is told of these leads[^]*Supabase CLI is not installed/],
  [/$/, `${SMTP}:587`, /port 587, which Supabase blocks/],
  [/MAIL_FROM.*/, SMTP, /MAIL_FROM is not set/],
])('with %s changed to "%s", deploy stops before its first change', async (from, to, message) => {
  edit(from, to);
  const before = read('.env');
  const run = inProcess(deployCommand, ['--project', project, '--yes'], parseEnv(before));
  await expect(run).rejects.toThrow(message);
  expect([read('.env'), stripe.kept.prices]).toEqual([before, []]);
});

test.each([
  ['supabase', '3.5.0', []],
  ['supabase', '2.67.1', [/version 2.67.1, which is too old/]],
  ['netlify', 'netlify-cli/27.16.2 linux-x64 node-v22.13.0', []],
  [
    'netlify',
    'netlify-cli/27.16.2 linux-x64 node-v22.12.0',
    [/needs Node 22.13 or later, and this is 22.12.0/],
  ],
  ['netlify', 'netlify-cli/23.5.0 linux-x64 node-v20.20.2', []],
  ['netlify', undefined, [/needs Node 22.13/, /not installed, or does not start/]],
])('%s of version %s', (program, version, expected) => {
  if (version) writeFileSync(`bin/${program}`, `#!/bin/sh\necho '${version}'`, { mode: 0o755 });
  const diagnostics = program === 'netlify' ? netlifyDiagnostics('20.20.2') : supabaseDiagnostics();
  expect([...diagnostics].map(({ message }) => message)).toEqual(
    expected.map((text) => expect.stringMatching(text)),
  );
});

test('a list of live pages that another secret encrypted is not taken for an empty one', async () => {
  const list = encryptPageList([], { OWNER_TOKEN: 'an-earlier-token' });
  outside.use(http.get('https://site.example.org/pages.bin', () => new HttpResponse(list)));
  expect(await describeRemovals(setup())).toContain('cannot be read');
  edit('OWNER_TOKEN=', 'OWNER_TOKEN=an-earlier-token');
  expect(await describeRemovals(setup())).toBeUndefined();
});
