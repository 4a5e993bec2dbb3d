import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { loadEnvFile } from '#cli/env-file.ts';
import { readSettings } from '#server/settings.ts';
import { functionNames, inRepo, remove, tempFolder } from '#tests/support/server.ts';

function load(contents: string | Buffer, fromShell?: string) {
  const folder = tempFolder();
  vi.stubEnv('FORWARD_URL', fromShell);
  onTestFinished(() => {
    vi.unstubAllEnvs();
    remove(folder);
  });
  writeFileSync(join(folder, '.env'), contents);
  loadEnvFile(join(folder, '.env'));
  return process.env.FORWARD_URL;
}

describe('.env', () => {
  const url = 'https://example.org/hook?a=$b#c';

  test.each([
    ['a byte order mark and CRLF', `\ufeffFORWARD_URL=${url}\r\n`],
    ['UTF-16', Buffer.from(`\ufeffFORWARD_URL=${url}\r\n`, 'utf16le')],
    ['spaces and a comment', `  FORWARD_URL = ${url}\u00a0 # mine`],
    ['export and quotes', `export FORWARD_URL="${url}" # mine`],
    ['curly quotes', `FORWARD_URL=“${url}”`],
    ['the blank line of the example left in', `FORWARD_URL=${url}\nFORWARD_URL= # later\n`],
  ])('is read with %s', (_, contents) => expect(load(contents)).toBe(url));

  test.each([
    ['FORWARD_URL: secret', /line 2: write each setting as NAME=value/],
    ['FORWARD_URL="secret', /line 2: the quotes around FORWARD_URL do not match\.$/],
    ['FORWARD_URL=a\nFORWARD_URL=secret', /line 3: FORWARD_URL is set twice/],
  ])('stops at %j, naming the line', (contents, message) => {
    expect(() => load(`# Mine\n${contents}`)).toThrow(message);
  });

  test('gives way to the shell', () => expect(load(`FORWARD_URL=${url}`, 'shell')).toBe('shell'));
});

test.each([
  ['SITE_URL', 'example.org'],
  ['DATABASE_URL', 'mysql://example.org/leads'],
  ['OWNER_TOKEN', 'two words'],
  ['RATE_LIMIT', '0'],
  ['FORWARD_BOOK_CALL_URL', 'https://'],
  ['FORWARD_SECRET', 'not-base-64'],
  ['STRIPE_SECRET_KEY', 'pk_test_123'],
  ['STRIPE_PRICE_ID', 'prod_123'],
])('%s=%s is malformed, and is named', (name, value) => {
  expect(readSettings({ [name]: value })).toEqual({
    settings: {},
    problems: [expect.stringMatching(`^${name} must`)],
  });
});

describe.each(functionNames)('the %s function', (name) => {
  const read = (path: string) => readFileSync(inRepo(path), 'utf8');

  test('is deployed with the package versions that it is tested with', () => {
    const { dependencies } = JSON.parse(read('package.json'));
    const { imports } = JSON.parse(read(`supabase/functions/${name}/deno.json`));
    expect(Object.values(imports)).toEqual(
      Object.keys(imports).map((key) => `npm:${key}@${dependencies[key]}`),
    );
  });

  test('is open to callers with no JWT', () => {
    expect(read('supabase/config.toml')).toContain(`[functions.${name}]\nverify_jwt = false`);
  });
});
