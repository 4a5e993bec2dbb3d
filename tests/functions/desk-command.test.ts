import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { get } from 'node:http';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { readServerInfo } from '#cli/local/data-folder.ts';
import { deskCommand } from '#cli/commands/desk/command.ts';
import { deskServer } from '#cli/commands/desk/server.ts';
import { remoteOwner } from '#cli/owner-client.ts';
import { startDesk } from '#tests/support/desk.ts';
import { payloads, postLead } from '#tests/support/payloads.ts';
import { dataFolder, remove, startServer, tempFolder } from '#tests/support/server.ts';
import { inProcess } from './in-process.ts';

const pages = tempFolder();
let dataDir: string;
let desk: Awaited<ReturnType<typeof startDesk>>;

beforeAll(async () => {
  writeFileSync(join(pages, 'index.html'), '<title>Desk</title>');
  dataDir = await dataFolder();
  desk = await startDesk(dataDir, {}, ['--pages', pages]);
});

afterAll(async () => {
  await desk.kill();
  [pages, dataDir].forEach(remove);
});

/** `fetch` will not send a Host header of our choosing. */
async function statusOf(path: string, headers: Record<string, string>) {
  const [response] = await once(get(desk.origin + path, { headers }), 'response');
  return response.resume().statusCode;
}

const leadsAt = async ({ ask }: typeof desk) => (await (await ask('leads')).json()).leads;

test('it answers only its own pages, on loopback, and only with the key', async () => {
  const { authorization, origin } = desk;
  const { port } = new URL(origin);
  expect(desk.address).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/\?key=[\da-f]{48}$/);
  const statuses = await Promise.all([
    statusOf('/', {}),
    statusOf('/owner/source', { authorization, origin }),
    statusOf('/owner/source', { authorization, host: `localhost:${port}` }),
  ]);
  expect(statuses).toEqual([200, 200, 200]);
  const refused = await Promise.all([
    statusOf('/owner/leads', {}),
    statusOf('/owner/export', { authorization: 'Bearer old-key' }),
    statusOf('/owner/leads', { authorization, origin: 'http://127.0.0.1:3000' }),
    statusOf('/owner/leads', { authorization, host: `desk.example:${port}` }),
    statusOf('/', { host: `desk.example:${port}` }),
  ]);
  expect(refused).toEqual([403, 403, 403, 403, 403]);
  const { headers } = await desk.ask('source');
  expect(headers.get('cache-control')).toBe('no-store');
  expect(headers.get('access-control-allow-origin')).toBeNull();
  expect(headers.get('content-security-policy')).toContain("frame-ancestors 'none'");
});

test('it works before, beside and after a server, which it lets start, and on production', async () => {
  expect(await leadsAt(desk)).toEqual([]);
  const server = await startServer({ site: pages, dataDir });
  onTestFinished(server.stop);
  await postLead(server.functionsUrl, 'contact', payloads.contact);
  expect(await leadsAt(desk)).toHaveLength(1);

  const token = readServerInfo(dataDir)?.token ?? '';
  const settings = { VITE_SUPABASE_URL: server.url, OWNER_TOKEN: token };
  const remote = await startDesk(pages, settings, ['--pages', pages]);
  onTestFinished(async () => void (await remote.kill()));
  expect(await leadsAt(remote)).toHaveLength(1);
  expect(await (await remote.ask('source')).json()).toMatchObject({
    source: new URL(server.url).host,
  });
  expect(remote.output()).not.toContain(token);

  const owner = remoteOwner(server.url, 'a-token-that-the-server-does-not-have');
  const mistaken = deskServer({ folder: pages, key: 'key', port: 3200, owner, source: '' });
  const headers = { host: '127.0.0.1:3200', authorization: 'Bearer key' };
  expect((await mistaken.request('/owner/leads', { headers })).status).toBe(401);
  expect((await mistaken.request('/owner/export', { headers })).status).toBe(502);

  await server.stop();
  const offline = await remote.ask('leads');
  expect([offline.status, await offline.json()]).toEqual([
    502,
    { error: `${server.url} cannot be reached.` },
  ]);
  expect(await (await desk.ask('export?format=csv')).text()).toContain('"Can you help us?"');
});

test('a port that is taken is named, with its setting', async () => {
  const settings = { DESK_PORT: new URL(desk.origin).port, DATA_DIR: pages };
  await expect(inProcess(deskCommand, ['--pages', pages], settings)).rejects.toThrow(
    /is in use.*DESK_PORT/,
  );
});
