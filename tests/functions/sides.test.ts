// What separates production from this machine. The rehearsal does the same beside a real production.
import { readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { callsCommand } from '#cli/commands/calls/command.ts';
import { hoursCommand } from '#cli/commands/hours/command.ts';
import { appliedVersions, pendingMigrations } from '#cli/local/database/migrations.ts';
import { inTransaction } from '#cli/local/database/transaction.ts';
import { leadsCommand } from '#cli/commands/leads/command.ts';
import { listen } from '#cli/local/listen.ts';
import { localSettings } from '#cli/local/settings.ts';
import { earliestDate } from '#domain/booking/calendar.ts';
import { payloads, postLead } from '#tests/support/payloads.ts';
import { releasedFormats, writeReleased } from '#tests/support/released.ts';
import { dataFolder, remove, startServer, tempFolder } from '#tests/support/server.ts';
import { inProcess } from './in-process.ts';

let connections = 0;
const production = createServer((socket) => void ((connections += 1), socket.destroy()));
const { url, port } = await listen(production, 0, '127.0.0.1');
afterAll(() => void production.close());

const services = {
  OWNER_TOKEN: 'hush',
  DATABASE_URL: `postgres://127.0.0.1:${port}/postgres`,
  SMTP_URL: `smtp://127.0.0.1:${port}`,
  MAIL_FROM: 'hello@example.org',
  FORWARD_URL: url,
  FORWARD_CALL_CHANGE_URL: url,
  BUSY_CALENDAR_URLS: url,
  SITE_URL: url,
  STRIPE_SECRET_KEY: 'sk_live_hush',
};
const live = { ...services, VITE_SUPABASE_URL: url };

async function folder() {
  const made = await dataFolder();
  onTestFinished(() => remove(made));
  return made;
}

async function chosen(purpose, settings) {
  let result;
  await inProcess(async () => void (result = localSettings(purpose)), [], settings);
  return result;
}

test.each([
  ['owner', 'hosted', 'production'],
  ['local', 'hosted', 'preview'],
  ['serve', 'hosted', 'preview'],
  ['dev', 'hosted', 'preview'],
  ['owner', 'self-hosted', 'self-hosted'],
  ['local', 'self-hosted', 'preview'],
  ['serve', 'self-hosted', 'self-hosted'],
  ['dev', 'self-hosted', 'preview'],
])('%s, for a %s site, works on: %s', async (purpose, site, expected) => {
  const { side, settings } = await chosen(purpose, site === 'hosted' ? live : services);
  expect(side).toBe(expected);
  expect(Object.keys(settings).toSorted()).toEqual(
    expected === 'preview' ? ['MAIL_FROM'] : Object.keys(services).toSorted(),
  );
});

test("npm run dev may use a test key, but not a hosted site's, nor a real site's embedded data", async () => {
  const STRIPE_SECRET_KEY = 'sk_test_1';
  expect((await chosen('dev', { STRIPE_SECRET_KEY })).settings).toEqual({ STRIPE_SECRET_KEY });
  expect((await chosen('dev', { STRIPE_SECRET_KEY, VITE_SUPABASE_URL: url })).settings).toEqual({});
  const folderOf = async (settings) =>
    (await chosen('dev', { DATA_DIR: '/leads', ...settings })).dataDir;
  expect([await folderOf({}), await folderOf({ FORWARD_URL: url })]).toEqual([
    '/leads',
    '/leads/preview',
  ]);
  await expect(folderOf({ DATA_DIR: 'public/data' })).rejects.toThrow('would be published');
});

test('with a live .env, the server and --local commands say so and reach nothing of it', async () => {
  const DATA_DIR = await folder();
  writeFileSync(join(DATA_DIR, 'index.html'), 'Built for production');
  const server = await startServer({ site: DATA_DIR, dataDir: DATA_DIR, settings: live });
  onTestFinished(server.stop);
  await postLead(server.functionsUrl, 'contact', payloads.contact);
  await expect.poll(() => server.leads({ unsent: 'true' }), { timeout: 30_000 }).toEqual([]);
  expect((await fetch(server.url)).headers.get('content-security-policy')).toBe(
    "connect-src 'self'",
  );
  expect(server.output()).toContain('Working on a preview');
  expect(readFileSync(join(DATA_DIR, 'server.json'), 'utf8')).not.toContain('hush');
  await server.stop();

  const run = (command, line) => inProcess(command, line.split(' '), { ...live, DATA_DIR });
  expect(await run(leadsCommand, 'erase ann@example.org --local')).toMatchObject({
    stdout: expect.stringContaining('Erased 1'),
    stderr: expect.stringContaining('Working on a preview'),
  });
  await run(hoursCommand, 'set mon-fri closed --local');
  await run(callsCommand, '--local');
  expect(connections).toBe(0);
  await expect(run(leadsCommand, '--json')).rejects.toThrow('cannot be reached');
  expect(connections).toBe(1);
});

test('--local never works through a server that started before .env was live', async () => {
  const DATA_DIR = await folder();
  const server = await startServer({ site: tempFolder(), dataDir: DATA_DIR });
  onTestFinished(server.stop);
  await expect(inProcess(leadsCommand, ['--local'], { ...live, DATA_DIR })).rejects.toThrow(
    'is not a preview',
  );
});

test('a call that is cancelled while the server is stopped is emailed when it starts', async () => {
  const dataDir = await folder();
  const first = await startServer({ site: dataDir, dataDir });
  onTestFinished(first.stop);
  const selectedDate = earliestDate(Date.now() + 7 * 86_400_000);
  await postLead(first.functionsUrl, 'book-call', { ...payloads['book-call'], selectedDate });
  await expect.poll(() => first.leads({ unsent: 'true' }), { timeout: 30_000 }).toEqual([]);
  const [{ id }] = await first.leads();
  await first.stop();

  await inProcess(callsCommand, ['cancel', id], { DATA_DIR: dataDir });
  const second = await startServer({ site: dataDir, dataDir });
  onTestFinished(second.stop);
  await expect
    .poll(async () => (await second.leads()).at(-1).emails, { timeout: 30_000 })
    .toContainEqual(expect.objectContaining({ kind: 'cancellation', state: 'delivered' }));
});

test("reading an earlier release's embedded data leaves it as it was, and writing upgrades it", async () => {
  const dataDir = await folder();
  const [format] = releasedFormats;
  await inTransaction({ dataDir }, async (session) => {
    await session.query('drop schema public, supabase_migrations cascade; create schema public');
    await writeReleased(session, format);
  });
  const leads = (...args: string[]) => inProcess(leadsCommand, args, { DATA_DIR: dataDir });
  expect(JSON.parse((await leads('--json')).stdout)).toMatchObject(format.leads);
  expect(await inTransaction({ dataDir }, appliedVersions)).toHaveLength(2);
  await leads('mark', 'won', format.leads[0].id);
  expect(await inTransaction({ dataDir }, pendingMigrations)).toEqual([]);
});
