import { mkdirSync, truncateSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { getRequestListener } from '@hono/node-server';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { hostDiagnostics } from '#cli/commands/doctor/host.ts';
import { readHeadersFile } from '#cli/local/headers-file.ts';
import { listen } from '#cli/local/listen.ts';
import { staticSite } from '#cli/local/static-site.ts';
import { headersFile } from '#scripts/pages/security.ts';
import { remove, tempFolder } from '../support/server.ts';

const built = tempFolder();
afterAll(() => remove(built));
mkdirSync(join(built, 'assets'));
for (let size = 1; size <= 120; size += 1)
  writeFileSync(join(built, `assets/${size}.js`), 'x'.repeat(size));
for (const file of ['pricing.html', '404.html', 'a film.mp4'])
  writeFileSync(join(built, file), file);
writeFileSync(join(built, '_headers'), headersFile(built));

test('_headers marks only files that exist as immutable, in at most 100 rules', () => {
  const cacheOf = (path: string) =>
    readHeadersFile(join(built, '_headers'))(path).get('cache-control');
  expect(cacheOf('/assets/120.js')).toContain('immutable');
  expect(cacheOf('/assets/gone.js')).toBeNull();
  expect(headersFile(built).match(/^\//gm)).toHaveLength(100);
});

const site = staticSite(built);

async function messagesOn(host, environment = {}) {
  const server = createServer(getRequestListener(host));
  const { url } = await listen(server, 0, '127.0.0.1');
  onTestFinished(() => void server.close());
  const messages = [];
  for await (const found of hostDiagnostics({ environment, settings: { SITE_URL: url } }, built))
    messages.push(found.message);
  return messages;
}

const onMissing = (answer: ResponseInit) => async (request: Request) => {
  const response = await site.fetch(request);
  return response.status === 404 ? new Response('', answer) : response;
};

test.each([
  ['that does all it should', site.fetch, []],
  ['with no byte ranges', ({ url }) => site.request(url), [/Safari cannot play a film.mp4/]],
  ['that answers any address', onMissing({ status: 200 }), [/missing file answers 200/]],
  [
    'that keeps a 404',
    onMissing({ status: 404, headers: { 'cache-control': 'immutable' } }),
    [/keep that 404/],
  ],
  ['with nothing published', () => new Response('', { status: 404 }), [/pricing answers 404/]],
  ['that is private', () => new Response('', { status: 401 }), [/asks visitors to log in/]],
])('doctor on a host %s', async (_, host, expected) => {
  expect(await messagesOn(host)).toEqual(expected.map((text) => expect.stringMatching(text)));
});

test('doctor finds a published site that does not call the project', async () => {
  expect(await messagesOn(site.fetch, { VITE_SUPABASE_URL: 'https://project.example' })).toEqual([
    expect.stringContaining('built without your Supabase project'),
  ]);
});

test('doctor names a file over 25 MiB', async () => {
  const file = join(built, 'sermon.mp3');
  writeFileSync(file, '');
  onTestFinished(() => remove(file));
  truncateSync(file, 25 * 1024 * 1024);
  expect(await messagesOn(site.fetch)).toEqual([]);
  truncateSync(file, 25 * 1024 * 1024 + 1);
  expect(await messagesOn(site.fetch)).toEqual([expect.stringContaining('sermon.mp3 is over')]);
});
