// One agency's story, in order: the guide's steps, its first pastor, and its owner's slips.
import { existsSync, readdirSync, readFileSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import { appliedVersions } from '#cli/local/database/migrations.ts';
import { inTransaction } from '#cli/local/database/transaction.ts';
import { earliestDate } from '#domain/booking/calendar.ts';
import { expect, hydrated, test } from '#tests/e2e/fixtures.ts';
import {
  aboutAnswers,
  bookButton,
  button,
  callAnswers,
  chooseCall,
  confirmation,
  fill,
  pay,
  payPage,
  requestSample,
  toasts,
} from '#tests/e2e/forms.ts';
import { payloads, postLead } from '#tests/support/payloads.ts';
import { functionNames, inRepo, remove } from '#tests/support/server.ts';
import { ownersAddress, startAgency, stopAgency } from './agency.ts';
import { projectId } from './supabase.ts';

test.describe.configure({ mode: 'serial' });

let agency: Awaited<ReturnType<typeof startAgency>>;
let showcase: string;

test.beforeAll(async () => void (agency = await startAgency()));
test.afterAll(stopAgency);
test.afterEach(() => {
  if (test.info().status !== 'passed') console.log(agency?.supabase.logs());
});

const deploy = `deploy --netlify --yes --project ${projectId}`;
const pastor = 'pastor@grace.test';

async function succeeds(line: string) {
  const { code, stdout, stderr } = await agency.clerestory(line).ended;
  expect(code, stdout + stderr).toBe(0);
  return stdout + stderr;
}

async function fails(line: string) {
  const { code, stdout, stderr } = await agency.clerestory(line).ended;
  expect(code, stdout + stderr).toBe(1);
  return stdout + stderr;
}

const valueOf = async (query: string) => Object.values((await agency.database.query(query))[0])[0];

/** Everything stored that an owner's command could change. */
const productionState = () =>
  valueOf(`select concat(
    (select json_agg(id order by id) from leads), (select json_agg(bookings order by id) from bookings),
    (select saved from hours), (select count(*) from busy_calendars),
    (select count(*) from supabase_migrations.schema_migrations))`);

test('deploy stops at placeholders before its first change', async () => {
  const settings = agency.checkout.read('.env');
  const printed = await fails(deploy);
  expect(printed).toMatch(
    /hello@example.com is a placeholder[^]*sample films[^]*Nothing was changed/,
  );
  expect(agency.checkout.read('.env')).toBe(settings);
  expect([agency.stripe.kept.prices, agency.supabase.secrets.size]).toEqual([[], 0]);
  expect(await valueOf(`select to_regclass('leads')`)).toBeNull();
});

test('deploy takes the site live, and doctor passes on it', async () => {
  agency.makeItYours();
  showcase = /showcases\/(\S+)/.exec(await succeeds('showcase new Grace Chapel'))[1];
  agency.checkout.write(`showcases/${showcase}/Transcript.txt`, 'Grace and peace to you.');
  agency.supabase.secrets.set('RATE_LIMIT', '1').set('ANOTHER_APPS_KEY', 'theirs');

  const settings = agency.checkout.read('.env');
  expect(await succeeds(`${deploy} --dry-run`)).toMatch(/db push[^]*Nothing was changed/);
  expect(await fails(deploy.replace(' --yes', ''))).toContain('Add --yes');
  expect([agency.checkout.read('.env'), agency.stripe.kept.prices]).toEqual([settings, []]);

  const printed = await succeeds(deploy);
  expect(printed).toMatch(/churches served: 200\+[^]*Video Editor[^]*Nothing found that stops you/);
  expect([...agency.supabase.deployed.keys()].toSorted()).toEqual(functionNames);
  expect(Object.fromEntries(agency.supabase.secrets)).toMatchObject({
    DATABASE_URL: agency.database.poolerUrl,
    MAIL_FROM: `St. Mary's #1 $Media <${ownersAddress}>`,
    ANOTHER_APPS_KEY: 'theirs',
  });
  expect(agency.supabase.secrets.has('RATE_LIMIT'), 'a setting that .env lacks').toBe(false);
  expect(printed).not.toContain('hush');
  expect(existsSync(agency.checkout.at('.env.functions'))).toBe(false);

  // From here on every job runs each minute, and has old rows to clear away.
  await agency.database.query(`
    select cron.alter_job(jobid, '* * * * *') from cron.job;
    select cron.schedule('theirs', '0 0 1 1 *', 'select');
    insert into cron.job_run_details (jobid, username, status, start_time)
      select jobid, username, 'old', now() - make_interval(days => age)
      from cron.job, unnest(array[6, 8]) as age where jobname in ('theirs', 'clerestory-deliver');
    insert into allowances values ('spent', 1, now());
    update busy_calendars set tried_at = now() - interval '1 day'`);
});

test('a pastor asks for a sample, books and moves a call, and subscribes', async ({ page }) => {
  // The first forward fails, and only the schedule can send it again.
  agency.automation.answer = () => (agency.automation.received.length === 1 ? 500 : 200);
  async function open(address: string) {
    await page.goto(new URL(address, agency.netlify.url).href);
    await hydrated(page);
  }

  await open('/');
  await requestSample(page, pastor);
  await expect(toasts(page)).toContainText(['Request Submitted']);

  await open('/book-call');
  await chooseCall(page, '10:00 AM');
  // The owner's calendar is busy from two o'clock.
  const times = page.getByRole('radiogroup', { name: 'Time' }).getByRole('radio');
  await expect(times.last()).toHaveAccessibleName('1:30 PM');
  await fill(page, callAnswers(pastor));
  await bookButton(page).click();
  await expect(confirmation(page)).toBeVisible();

  const invitations = async () =>
    (await agency.mail.to(pastor)).filter(({ invitation }) => invitation);
  await expect.poll(invitations).toHaveLength(1);
  await open(/http\S+\/booking\S+/.exec((await invitations())[0].text)[0]);
  await button(page, 'Move This Call').click({ delay: 600 });
  await chooseCall(page, '11:00 AM');
  await page.getByRole('button', { name: /^Move to/ }).click({ delay: 600 });
  await expect.poll(invitations).toHaveLength(2);
  expect((await invitations())[1].invitation).toMatch(/SEQUENCE:1\s[^]*DTSTART:\d+T0[89]0000Z/);

  await open('/pricing');
  await button(page, 'Start Professional Ministry').click();
  await fill(page, aboutAnswers(pastor));
  const opened = page.waitForEvent('popup');
  await page.locator('form [type=submit]:visible').click();
  const tab = await opened;
  await tab.waitForURL(payPage);
  await pay(tab);

  // A receipt, two invitations and a welcome; and a notice of each of the five leads.
  await expect.poll(() => agency.mail.to(pastor)).toHaveLength(4);
  await expect.poll(() => agency.mail.to(ownersAddress)).toHaveLength(5);
});

test('the desk shows all three', async ({ page }) => {
  const desk = agency.run('node', [
    'cli/clerestory.mjs',
    'desk',
    '--pages',
    inRepo('.generated/desk'),
  ]);
  try {
    await page.goto(await desk.printing(/open at (\S+)\n/));
    await expect(page.getByRole('banner')).toContainText(new URL(agency.supabase.url).host);
    for (const kind of [/free sample/i, /call/i, /subscri/i])
      await expect(
        page.getByRole('link', { name: 'Test Pastor' }).filter({ hasText: kind }).first(),
      ).toBeVisible();
    await page.getByRole('link', { name: 'Diary' }).click();
    await expect(page.getByRole('main')).toContainText(/11:00[^]*Test Pastor/);
  } finally {
    await desk.kill();
  }
});

test('of 50 requests for one slot, across two instances and the pooler, one wins', async () => {
  const booking = {
    ...payloads['book-call'],
    selectedDate: earliestDate(Date.now() + 7 * 86_400_000),
  };
  const answers = await Promise.all(
    Array.from({ length: 50 }, (_, visitor) =>
      fetch(`${agency.supabase.url}/functions/v1/intake/book-call`, {
        method: 'POST',
        body: JSON.stringify({ ...booking, email: `visitor${visitor}@example.org` }),
        headers: { 'cf-connecting-ip': `192.0.2.${visitor}` },
      }),
    ),
  );
  expect(answers.map(({ status }) => status).toSorted()).toEqual([201, ...Array(49).fill(409)]);
  const oversized = { message: 'x'.repeat(300_000) };
  expect((await postLead(`${agency.supabase.url}/functions/v1`, 'contact', oversized)).status).toBe(
    413,
  );
});

test('npm start is a preview, and nothing done there reaches production', async ({ page }) => {
  const before = await productionState();
  const published = agency.checkout.read('dist/index.html');
  const preview = agency.run('npm', ['start']);
  try {
    await page.goto(await preview.printing(/running at (\S+)\n/));
    await hydrated(page);
    await requestSample(page, pastor);
    await preview.printing(/New free-sample lead/);
    expect(preview.output()).toMatch(/a preview[^]*Email is caught[^]*stand-in for Stripe/);
    expect(await succeeds(`leads erase ${pastor} --local`)).toMatch(/Erased 1 [^]*a preview/);
  } finally {
    await preview.kill('SIGTERM');
  }
  await succeeds('hours set mon-fri closed --local');
  expect(await succeeds('leads')).toMatch(/pastor@grace.test[^]*Working on production/);

  expect(await productionState()).toBe(before);
  expect(await agency.mail.to(pastor)).toHaveLength(4);
  expect(agency.checkout.read('dist/index.html')).toBe(published);
  expect(agency.checkout.read('.data/server.json')).not.toContain(
    agency.supabase.secrets.get('OWNER_TOKEN'),
  );
});

test('npm run dev applies a draft migration to the preview, and serves nothing of the data folder', async () => {
  const before = await productionState();
  const draft = 'supabase/migrations/29990101000000_draft.sql';
  agency.checkout.write(draft, 'create table draft ();');
  const dev = agency.run('node', ['--import', 'tsx', 'tools/dev/serve.ts']);
  try {
    const url = await dev.printing(/running at (\S+)\n/);
    const read = async (path: string) => (await fetch(url + path)).text();
    expect(await read('/src/effects/endpoints.ts')).toMatch(/"VITE_SUPABASE_URL": ?""/);
    expect(await read('/.generated/agency/brand.ts?raw')).toContain(ownersAddress);
    const secrets = {
      '.data/server.json': JSON.parse(agency.checkout.read('.data/server.json')).token,
      '.data/postgres/postgresql.conf': 'max_connections',
      '.env': 'hush',
    };
    for (const [file, secret] of Object.entries(secrets)) {
      const whole = agency.checkout.at(file);
      const paths = [
        `/${file}`,
        `/%2e${file.slice(1)}`,
        `/src/..%2f${file}`,
        `/@fs${whole}`,
        whole,
      ];
      for (const path of paths)
        for (const query of ['', '?raw', '?import', '?import&raw', '?inline', '?url'])
          expect(await read(path + query), path + query).not.toContain(secret);
    }
  } finally {
    await dev.kill();
    remove(agency.checkout.at(draft));
  }
  const dataDir = agency.checkout.at('.data');
  expect(await inTransaction({ dataDir }, appliedVersions)).toContain('29990101000000');
  expect(await productionState()).toBe(before);
});

test('pg_cron retries the forward, reads the calendar and clears away old rows', async () => {
  const states = () =>
    valueOf(`select array_agg(distinct state) from deliveries where kind = 'forward'`);
  await expect.poll(states, { timeout: 150_000 }).toEqual(['delivered']);
  const runs = `select json_object_agg(jobname, states) from (
    select jobname, array_agg(distinct status) filter (where status in ('succeeded', 'failed')) as states
    from cron.job left join cron.job_run_details using (jobid) where jobname <> 'theirs' group by 1) jobs`;
  await expect
    .poll(() => valueOf(runs))
    .toEqual({
      'clerestory-calendars': ['succeeded'],
      'clerestory-deliver': ['succeeded'],
      'clerestory-forget-addresses': ['succeeded'],
      'clerestory-forget-runs': ['succeeded'],
    });
  const kept = `select array_agg(jobname || ' ' || extract(day from now() - start_time) order by jobname, start_time)
    from cron.job_run_details join cron.job using (jobid) where status = 'old'`;
  expect(await valueOf(kept)).toEqual(['clerestory-deliver 6', 'theirs 8', 'theirs 6']);
  expect(await valueOf(`select count(*)::int from allowances where key = 'spent'`)).toBe(0);
  await expect
    .poll(() => valueOf(`select tried_at > now() - interval '1 hour' from busy_calendars`))
    .toBe(true);
});

test('doctor finds a schedule that is off or has an old token, which a starting function mends', async () => {
  const fault = () =>
    valueOf(`select schedule_fault('${agency.supabase.secrets.get('OWNER_TOKEN')}')`);
  await agency.database.query(`update cron.job set active = false`);
  expect(await fails('doctor')).toContain('the job clerestory-deliver is missing or switched off');
  await agency.database.query(`update cron.job set active = true;
    update vault.decrypted_secrets set decrypted_secret = 'old' where name = 'owner_token'`);
  expect(await fault()).toContain('Vault lacks');
  await agency.supabase.restart();
  await succeeds('hours');
  await expect.poll(fault).toBeNull();
});

test('a backup of production restores the same leads and showcases, and sends nothing again', async () => {
  const leads = () =>
    agency.clerestory('leads --json').ended.then(({ stdout }) => JSON.parse(stdout));
  await expect
    .poll(() =>
      valueOf(
        `select count(*)::int from deliveries where state = 'pending' and due_at < now() + interval '1 hour'`,
      ),
    )
    .toBe(0);
  const [before, forwards] = [await leads(), agency.automation.received.length];
  await succeeds('backup backup.tgz');
  expect(await fails('restore backup.tgz --yes')).toContain('already holds leads');

  await agency.database.query('delete from leads');
  renameSync(agency.checkout.at(`showcases/${showcase}`), agency.checkout.at('lost'));
  await succeeds('restore backup.tgz --yes');
  await fetch(`${agency.supabase.url}/functions/v1/owner/deliver`, {
    method: 'POST',
    headers: { authorization: `Bearer ${agency.supabase.secrets.get('OWNER_TOKEN')}` },
  });
  expect(await leads()).toEqual(before);
  expect(agency.automation.received).toHaveLength(forwards);
  expect(await agency.mail.to(pastor)).toHaveLength(4);
  expect(agency.checkout.read(`showcases/${showcase}/Transcript.txt`)).toBe(
    'Grace and peace to you.',
  );
});

test("neither deploy nor publish removes a church's page unasked, and no file gives its address away", async () => {
  const address = `${agency.netlify.url}/for/${showcase}`;
  const { site } = agency.netlify;
  const telling = readdirSync(site, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name))
    .filter((file) => !file.includes(showcase) && readFileSync(file).includes(showcase));
  expect(telling).toEqual([]);

  renameSync(agency.checkout.at(`showcases/${showcase}`), agency.checkout.at('elsewhere'));
  for (const line of [deploy, 'publish --yes'])
    expect(await fails(line)).toMatch(new RegExp(`Grace Chapel: ${address}[^]*--remove-pages`));
  expect((await fetch(address)).status).toBe(200);

  // A site with no list, as the release before published it, is known by the pages that were opened.
  remove(join(site, 'pages.bin'));
  await agency.database.query(`insert into counts values ('showcase', '${showcase}', now(), 1)`);
  expect(await fails('publish --yes')).toContain(address);

  await succeeds('publish --yes --remove-pages');
  expect((await fetch(address)).status).toBe(404);
  expect(existsSync(join(site, 'pricing.html'))).toBe(true);
});
