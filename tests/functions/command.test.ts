import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { readServerInfo } from '#cli/local/data-folder.ts';
import { leadsCommand } from '#cli/commands/leads/command.ts';
import { startAutomation } from '#tests/support/automation.ts';
import { payloads, postLead } from '#tests/support/payloads.ts';
import {
  clerestory,
  dataFolder,
  remove,
  startServer,
  tempFolder,
  type TestServer,
} from '#tests/support/server.ts';
import { inProcess } from './in-process.ts';

// Starting a process is slow, so these tests follow one server through its life, in order.
const site = tempFolder();
const elsewhere = tempFolder();
const dataDir = await dataFolder();
const automation = await startAutomation();
const leads = (...args: string[]) => inProcess(leadsCommand, args, { DATA_DIR: dataDir });

let server: TestServer;
beforeAll(async () => {
  const FORWARD_CONTACT_URL = `${automation.url}/secret-path`;
  server = await startServer({ site, dataDir, settings: { FORWARD_CONTACT_URL, RATE_LIMIT: '5' } });
});
afterAll(async () => {
  await server.stop();
  automation.close();
  [site, elsewhere, dataDir].forEach(remove);
});

async function statusThrough(chain: string) {
  const request = {
    method: 'POST',
    body: JSON.stringify(payloads.contact),
    headers: { 'x-forwarded-for': chain },
  };
  return (await fetch(`${server.functionsUrl}/intake/contact`, request)).status;
}

test('serve says where leads go and shows each as it arrives', async () => {
  expect((await postLead(server.functionsUrl, 'free-sample', payloads['free-sample'])).status).toBe(
    201,
  );
  await server.printing(/New free-sample lead \w{8}: Ann Lee <ann@example.org>/);
  expect(server.output()).toContain(`stored in ${dataDir}`);
  expect(server.output()).toContain(`forwarded to ${new URL(automation.url).host} (contact)`);
  expect(server.output()).not.toContain('secret-path');
});

test('with no account, email is caught where serve says, and erased with its lead', async () => {
  const inbox = await server.printing(/none is sent\. Read it at (\S+)\n/);
  const read = async (path = '') => (await fetch(inbox + path)).text();
  const client_info = { ...payloads['free-sample'].client_info, email: 'cy@example.org' };
  await postLead(server.functionsUrl, 'free-sample', { ...payloads['free-sample'], client_info });
  await expect.poll(() => server.leads({ unsent: 'true' }), { timeout: 30_000 }).toEqual([]);
  const receipt = `/${(await server.leads()).at(-1)?.emails?.[1]?.id}`;
  expect(await read()).toMatch(new RegExp(`href="${receipt}".*To cy@example.org`, 's'));
  expect(await read(receipt)).toContain('Within 7 days');

  await server.owner.call('erase', { email: 'cy@example.org' });
  expect(await read()).not.toContain('cy@example.org');
  expect(await read(receipt)).toBe('404 Not Found');
});

test('a busy port, a busy data folder and a malformed setting each get one line, and harm nothing', async () => {
  const refusals = await Promise.all([
    clerestory(['serve', '--site', site], elsewhere, { PORT: new URL(server.url).port }).ended,
    clerestory(['serve', '--site', site], dataDir).ended,
    clerestory(['serve', '--site', site], elsewhere, { RATE_LIMIT: 'lots' }).ended,
  ]);
  expect(refusals).toEqual(
    [
      /^Port \d+ is in use.*\n$/,
      /^Another Clerestory process is using .*\n$/,
      /^RATE_LIMIT must be .*\n$/,
    ].map((line) => ({
      code: 1,
      stdout: '',
      stderr: expect.stringMatching(line),
    })),
  );
  expect(existsSync(join(elsewhere, 'postgres'))).toBe(false);
  expect(await server.leads()).toHaveLength(1);
});

test('an oversized upload gets its 413 over a real connection', async () => {
  expect(
    (await postLead(server.functionsUrl, 'contact', { message: 'x'.repeat(300_000) })).status,
  ).toBe(413);
});

test('the timer retries a failed delivery', async () => {
  automation.answer = () => (automation.received.length === 1 ? 500 : 200);
  await postLead(server.functionsUrl, 'contact', payloads.contact);
  await automation.receiving(2);
  expect(automation.received[1]?.body).toBe(automation.received[0]?.body);
});

test('leads reads production when .env has its address and token', async () => {
  const { token } = readServerInfo(dataDir) ?? {};
  writeFileSync(
    join(elsewhere, '.env'),
    `VITE_SUPABASE_URL=${server.url}/\nOWNER_TOKEN=${token}\n`,
  );
  onTestFinished(() => remove(join(elsewhere, '.env')));
  const { stdout } = await clerestory(['leads', '--json', '--form', 'contact'], elsewhere).ended;
  expect(JSON.parse(stdout)).toMatchObject([{ form: 'contact', payload: payloads.contact }]);
});

test('leads resends and erases through the running server', async () => {
  expect((await leads('resend', '--form', 'contact')).stdout).toMatch(/^\w{8} delivered\n$/);
  await postLead(server.functionsUrl, 'contact', { ...payloads.contact, email: 'bo@example.org' });
  expect((await leads('erase', 'bo@example.org')).stdout).toBe(
    'Erased 1 record about bo@example.org.\n',
  );
});

test("leads shows each email's state, and resends one by its id", async () => {
  const [, id = ''] = /Email (\w{8}), receipt: delivered/.exec((await leads()).stdout) ?? [];
  expect((await leads('resend', id)).stdout).toBe(`${id} delivered\n`);
});

test("a proxy's header is ignored unless CLIENT_IP_HEADER names it", async () => {
  // This is the last of the five leads that this address may send.
  expect((await postLead(server.functionsUrl, 'hiring', payloads.hiring)).status).toBe(201);
  expect(await statusThrough('192.0.2.1')).toBe(429);
});

test('leads outlive kill -9, and are listed with no server running', async () => {
  await server.kill('SIGKILL');
  const { stdout } = await clerestory(['leads'], dataDir).ended;
  expect(
    stdout
      .trim()
      .split('\n')
      .filter((line) => !line.startsWith(' '))
      .map((line) => line.split(/ {2,}/)[2]),
  ).toEqual(['FORM', 'free-sample', 'contact', 'hiring']);
});

test('the server starts again with its leads', async () => {
  const settings = { RATE_LIMIT: '1', CLIENT_IP_HEADER: 'X-Forwarded-For' };
  server = await startServer({ site, dataDir, settings });
  expect(await server.leads()).toHaveLength(3);
});

test("the last entry of a proxy's header is trusted when CLIENT_IP_HEADER names it", async () => {
  const statuses = [];
  for (const chain of ['192.0.2.1', '192.0.2.2', '198.51.100.7, 192.0.2.1:4711'])
    statuses.push(await statusThrough(chain));
  expect(statuses).toEqual([201, 201, 429]);
});

test('Ctrl-C stops the server cleanly', async () => {
  expect(await server.kill('SIGINT')).toMatchObject({ code: 0, stderr: '' });
});
