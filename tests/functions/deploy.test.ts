import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { parseEnv } from 'node:util';
import { http, HttpResponse } from 'msw';
import { setupServer } from 'msw/node';
import { afterAll, beforeAll, beforeEach, expect, test, vi } from 'vitest';
import { deployCommand, planDeploy, runSteps } from '#cli/deploy/command.ts';
import { priceFindings } from '#cli/doctor/price.ts';
import { settingFindings } from '#cli/doctor/settings.ts';
import { stripeFindings } from '#cli/doctor/stripe.ts';
import { readSettings } from '#server/settings.ts';
import { clerestory, remove, tempFolder } from '../support/server.ts';
import { stripeAccount, stripeStandIn } from '../support/stripe-account.ts';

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

/** Notes how it was called, keeps the secrets that it is handed, and fails when told to. */
const program = `#!/bin/sh
echo "\${0##*/} $*" >> calls
if [ "$1" = secrets ]; then cp "$4" sent; fi
[ ! -e "fail-$1" ]`;

const outside = setupServer();
beforeAll(() => outside.listen({ onUnhandledRequest: 'error' }));
afterAll(() => outside.close());

let stripe: ReturnType<typeof stripeAccount>;
const useStripe = (account: typeof stripe) => outside.resetHandlers(...(stripe = account).handlers);

beforeEach(() => {
  const [home, folder] = [process.cwd(), tempFolder()];
  process.chdir(folder);
  for (const made of ['bin', 'supabase']) mkdirSync(made);
  for (const name of ['supabase', 'npm', 'netlify'])
    writeFileSync(`bin/${name}`, program, { mode: 0o755 });
  writeFileSync('supabase/config.toml', '');
  writeFileSync('.env', typed);
  vi.stubEnv('PATH', join(folder, 'bin') + delimiter + process.env.PATH);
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
const calls = () => (existsSync('calls') ? read('calls').trim().split('\n') : []);

function setup() {
  const environment = parseEnv(read('.env'));
  return { environment, ...readSettings(environment), stripeStandIn };
}

const deploy = async (options = {}) => runSteps(planDeploy(setup(), { project, ...options }));

async function doctor() {
  const problems = [];
  for (const check of [settingFindings, priceFindings, stripeFindings])
    for await (const { problem } of check(setup())) problems.push(problem);
  return problems;
}

test('one run takes the keys to a setup in which doctor finds nothing', async () => {
  expect(await doctor()).toContainEqual(expect.stringMatching(/Stripe sends no events/));
  await deploy({ netlify: true });
  expect(calls()).toEqual([
    `supabase link --project-ref ${project}`,
    'npm run build',
    `supabase db push ${remote}`,
    `supabase secrets set --env-file .env.functions ${remote}`,
    `supabase functions deploy --use-api ${remote}`,
    'netlify deploy --prod --no-build --dir dist',
  ]);
  expect(parseEnv(read('sent'))).toEqual({
    SITE_URL: 'https://site.example.org',
    DATABASE_URL: 'postgres://ann:hush@127.0.0.1:6543/postgres?sslmode=require',
    MAIL_FROM: "St. Mary's #1 $Media <hello@example.org>",
    OWNER_TOKEN: expect.stringMatching(/^[\da-f]{64}$/),
    STRIPE_SECRET_KEY: 'sk_live_hush',
    STRIPE_PRICE_ID: 'price_live1',
    STRIPE_WEBHOOK_SECRET: 'whsec_hush_made_live2',
  });
  expect(stripe.kept.webhook_endpoints).toMatchObject([{ api_version: '2026-12-16.endive' }]);
  expect(read('.env').replace(/(?<=OWNER_TOKEN=)\w+/, '')).toContain(typed);
  expect(existsSync('.env.functions')).toBe(false);
  expect(await doctor()).toEqual([]);
});

test("the owner's calendars are read once the functions are deployed", async () => {
  edit(/$/, 'BUSY_CALENDAR_URLS=https://calendar.example.org/busy.ics');
  const asked: unknown[] = [];
  outside.use(
    http.post('http://127.0.0.1:54321/functions/v1/owner/refresh', ({ request }) => {
      asked.push(calls().at(-1), request.headers.get('authorization'));
      return HttpResponse.json({});
    }),
  );
  await deploy();
  expect(asked).toEqual([
    expect.stringContaining('functions deploy'),
    `Bearer ${setup().settings.OWNER_TOKEN}`,
  ]);
});

test('a failed step stops the rest, and the next run makes nothing twice', async () => {
  writeFileSync('fail-secrets', '');
  await expect(deploy()).rejects.toThrow(/secrets set .* failed.\nStopped at step 9 of 10/);
  expect([calls().at(-1), existsSync('.env.functions')]).toEqual([
    expect.stringContaining('secrets set'),
    false,
  ]);
  const saved = read('.env');
  remove('fail-secrets');
  await deploy();
  expect(read('.env')).toBe(saved);
  expect(Object.values(stripe.kept).flat()).toHaveLength(3);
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
  expect([await doctor(), read('sent')]).toEqual([[], expect.stringContaining('whsec_own')]);
});

test('a price that differs from the site stops the run before anything is published', async () => {
  await deploy();
  Object.assign(stripe.kept.prices?.[0] ?? {}, { unit_amount: 100 });
  remove('calls');
  await expect(deploy()).rejects.toThrow(/would charge 1 USD/);
  expect(calls()).toEqual([expect.stringContaining('supabase link')]);
});

test('five plain webhooks get two functions, and no database or webhook', async () => {
  for (const form of ['FREE_SAMPLE', 'PLAN_INTEREST', 'CONTACT', 'HIRING', 'BOOK_CALL'])
    edit(/$/, `VITE_WEBHOOK_${form}_URL=https://hooks.example.org/1\n`);
  await deploy();
  expect(calls().slice(2)).toEqual([
    expect.stringContaining('secrets set'),
    `supabase functions deploy create-checkout checkout-status --use-api ${remote}`,
  ]);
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

test.each([
  [/STRIPE_SECRET_KEY.*/, '', /STRIPE_SECRET_KEY is not set/],
  [/$/, 'FORWARD_URL=hooks', /FORWARD_URL must be a web address/],
  ['http://127.0.0.1:54321', 'https://api.example.org', /DATABASE_URL leads to this machine/],
  ['', '', /give --project/],
])('with %s changed to "%s", no step is planned', (from, to, problem) => {
  edit(from, to);
  expect(() => planDeploy(setup(), {})).toThrow(problem);
});

test('a dry run lists the steps with no secret, and changes nothing even with --yes', async () => {
  for (const [name, value] of Object.entries(setup().environment)) vi.stubEnv(name, value);
  // With no `supabase` to be found, a run that did start would stop at its first step.
  vi.stubEnv('PATH', '');
  await deployCommand(['--project', project, '--dry-run', '--yes']);
  const printed = vi.mocked(console.log).mock.calls.join('\n');
  expect(printed).toMatch(/8\. Bring the database up to date\s+supabase db push --remote=/);
  expect(printed).toMatch(/their settings: .*DATABASE_URL.*STRIPE_WEBHOOK_SECRET/);
  expect(printed).toContain('Nothing was changed.');
  expect(printed).not.toContain('hush');
  expect(read('.env')).toBe(typed);
});

test('with no terminal to ask and no --yes, it lists the steps of .env and fails', async () => {
  const run = clerestory(['deploy', '--project', project], process.cwd(), { PATH: '' });
  const { code, stdout, stderr } = await run.ended;
  expect(stdout).toContain('8. Bring the database up to date');
  expect(stderr).toContain('Nothing was changed.');
  expect([code, read('.env')]).toEqual([1, typed]);
});
