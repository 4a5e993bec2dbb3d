import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { gunzipSync, inflateSync } from 'node:zlib';
import { afterAll, expect, test } from 'vitest';
import { staticSite } from '#cli/local/static-site.ts';
import { remove, tempFolder } from '#tests/support/server.ts';

const folder = tempFolder();
afterAll(() => remove(folder));

function write(path: string, text: string) {
  mkdirSync(dirname(join(folder, 'dist', path)), { recursive: true });
  writeFileSync(join(folder, 'dist', path), text);
}

for (const path of [
  'index.html',
  'pricing.html',
  'services/web.html',
  '404.html',
  'assets/app-1a2b.js',
  'film.vtt',
  '.vite/manifest.json',
  '../private.txt',
])
  write(path, path);
write('_redirects', '# A comment\n/services /services/web 302\n');
write('film.mp4', '0123456789');
write(
  '_headers',
  '# A comment\n/*\n  Referrer-Policy: strict-origin\n/services/:name\n  X-Kind: service\n/*.mp4\n  Cache-Control: max-age=60\n',
);

const site = staticSite(join(folder, 'dist'));
const get = async (path: string, headers = {}) =>
  site.request(`http://localhost${path}`, { headers });

test.each([
  ['/', 'index.html'],
  ['/pricing?plan=1', 'pricing.html'],
  ['/services/web', 'services/web.html'],
])('%s is %s', async (path, file) => {
  const response = await get(path);
  expect([response.status, await response.text()]).toEqual([200, file]);
  expect(response.headers.get('content-type')).toBe('text/html; charset=utf-8');
});

test.each([
  ['/pricing.html', '/pricing'],
  ['/pricing/?plan=1', '/pricing?plan=1'],
  ['/index.html', '/'],
  ['/Pricing', '/pricing'],
  ['/SERVICES/Web.HTML', '/services/web'],
  ['/pricing).', '/pricing'],
  ['/pricing!', '/pricing'],
  ['/pricing.html”;', '/pricing'],
  ['/pricing/"%20', '/pricing'],
  ['/pricing…»', '/pricing'],
  ['/Services/?from=card', '/services/web?from=card'],
])('%s redirects to %s', async (path, location) => {
  expect((await get(path)).headers.get('location')).toBe(location);
});

test.each([
  '/nope',
  '/404.html',
  '/_redirects',
  '/404',
  '/assets/old.js',
  '/_headers',
  '/.vite/manifest.json',
  '/..%2fprivate.txt',
  '/%2e%2e/private.txt',
  '//pricing/',
  '/%00',
  '/%',
])('%s is the 404 page, and is not cached', async (path) => {
  const response = await get(path);
  expect([response.status, await response.text()]).toEqual([404, '404.html']);
  expect(response.headers.get('cache-control')).toBe('no-cache');
});

test.each([
  ['gzip, deflate, br', 'gzip', gunzipSync],
  ['deflate, gzip;q=0', 'deflate', inflateSync],
])('a browser that accepts "%s" gets %s', async (accepted, encoding, decode) => {
  const response = await get('/assets/app-1a2b.js', { 'accept-encoding': accepted });
  expect(Object.fromEntries(response.headers)).toMatchObject({
    'content-encoding': encoding,
    vary: 'Accept-Encoding',
    'cache-control': 'public, max-age=31536000, immutable',
  });
  expect(decode(await response.arrayBuffer()).toString()).toBe('assets/app-1a2b.js');
});

test('a page is sent again only when it has changed', async () => {
  write('team.html', 'old');
  const known = { 'if-none-match': (await get('/team')).headers.get('etag') };
  expect((await get('/team', known)).status).toBe(304);
  write('team.html', 'newer');
  expect(await (await get('/team', known)).text()).toBe('newer');
});

test('a film is served in ranges, with captions that a browser accepts', async () => {
  const response = await get('/film.mp4', { range: 'bytes=2-4' });
  expect([response.status, response.headers.get('content-range'), await response.text()]).toEqual([
    206,
    'bytes 2-4/10',
    '234',
  ]);
  expect((await get('/film.vtt')).headers.get('content-type')).toContain('text/vtt');
});

test('_headers is applied to pages, files and the 404 page', async () => {
  const header = async (path: string, name: string) => (await get(path)).headers.get(name);
  expect(await header('/nope', 'referrer-policy')).toBe('strict-origin');
  expect(await header('/film.mp4', 'cache-control')).toBe('max-age=60');
  expect([await header('/services/web', 'x-kind'), await header('/pricing', 'x-kind')]).toEqual([
    'service',
    null,
  ]);
});
