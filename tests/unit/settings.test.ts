import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join, posix } from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { loadEnvFile } from '#config/env-file.ts';
import { localSettings } from '#cli/local/settings.ts';
import { mailServer } from '#server/mail/smtp.ts';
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
    ['VITE_SITE_URL=https://example.org"', /line 2: VITE_SITE_URL ends in a stray "/],
    ['FORWARD_URL=https://example.org/secret;', /line 2: FORWARD_URL ends in a stray ;/],
  ])('stops at %j, naming the line', (contents, message) => {
    expect(() => load(`# Mine\n${contents}`)).toThrow(message);
  });

  test.each([
    ['forward_url', 'FORWARD_URL'],
    ['FOWARD_URL', 'FORWARD_URL'],
    ['STMP_URL', 'SMTP_URL'],
    ['SUPABASE_ANON_KEY', 'VITE_SUPABASE_ANON_KEY'],
    ['FORWARD_BOOKCALL_URL', 'FORWARD_BOOK_CALL_URL'],
    ['FORWARD_URL', undefined],
    ['SUPABASE_ACCESS_TOKEN', undefined],
    ['HOME', undefined],
  ])('takes %s for a slip of %s', (name, meant) => {
    const warn = vi.spyOn(console, 'error').mockImplementation(() => {});
    onTestFinished(() => warn.mockRestore());
    vi.stubEnv(name, undefined);
    load(`${name}=value`);
    expect(warn.mock.calls).toEqual(
      meant ? [[expect.stringContaining(`Did you mean ${meant}?`)]] : [],
    );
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
  ['SMTP_URL', 'smtps://user:12/3@example.org:465'],
  ['MAIL_FROM', 'Lantern Media'],
  ['OWNER_EMAIL', 'a@example.org, b'],
  ['CLIENT_IP_HEADER', 'x-real-ip: 1'],
])('%s=%s is malformed, and is named', (name, value) => {
  expect(readSettings({ [name]: value })).toEqual({
    settings: {},
    settingErrors: [expect.stringMatching(`^${name} must`)],
  });
});

test.each(['80a', '65536', '-1'])('PORT=%s is malformed, and is named', (port) => {
  vi.stubEnv('PORT', port);
  onTestFinished(() => void vi.unstubAllEnvs());
  expect(() => localSettings('serve')).toThrow(/^PORT must be a whole number/);
});

test('a hosted setting that ends in a stray character is named', () => {
  expect(readSettings({ FORWARD_URL: 'https://example.org/hook";' }).settingErrors).toEqual([
    'FORWARD_URL ends in a stray ; character. Remove it.',
  ]);
});

test('DATA_DIR=~/leads is in the home folder, unless leads are already in a folder named ~', () => {
  const folder = tempFolder();
  const spies = [
    vi.spyOn(process, 'cwd').mockReturnValue(folder),
    vi.spyOn(console, 'error').mockImplementation(() => {}),
  ];
  vi.stubEnv('DATA_DIR', '~/leads');
  onTestFinished(() => {
    for (const spy of spies) spy.mockRestore();
    vi.unstubAllEnvs();
    remove(folder);
  });
  expect(localSettings('serve').dataDir).toBe(join(homedir(), 'leads'));
  mkdirSync(join(folder, '~/leads/postgres'), { recursive: true });
  expect(localSettings('serve').dataDir).toBe(join(folder, '~/leads'));
  expect(spies[1]).toHaveBeenCalledWith(expect.stringContaining('move that folder'));
});

test('a mail login crosses a network only over TLS', () => {
  const { options } = mailServer({ SMTP_URL: 'smtp://ann:hush@mail.example.org:2587' });
  expect(options).toMatchObject({ requireTLS: true });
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

  test('maps every package that its imports reach', () => {
    const files = new Set([`supabase/functions/${name}/index.ts`]);
    const packages = new Set<string>();
    for (const file of files) {
      for (const [, from = ''] of read(file).matchAll(/(?:\bfrom |import\()'([^'\s]+)'/g)) {
        if (from.startsWith('.')) files.add(posix.join(file, '..', from));
        else if (!from.startsWith('node:')) packages.add(from.replace(/^([^@/]+)\/.*/, '$1'));
      }
    }
    const { imports } = JSON.parse(read(`supabase/functions/${name}/deno.json`));
    expect(Object.keys(imports).sort()).toEqual([...packages].sort());
  });

  test('is open to callers with no JWT', () => {
    expect(read('supabase/config.toml')).toContain(`[functions.${name}]\nverify_jwt = false`);
  });
});
