import { afterEach, expect, test, vi } from 'vitest';
import { sendCount } from '#effects/send-count.ts';

afterEach(() => {
  vi.unstubAllGlobals();
  vi.unstubAllEnvs();
});

function browser(navigator = {}) {
  const fetch = vi.fn().mockRejectedValue(new TypeError('Failed to fetch'));
  const location = { origin: 'http://127.0.0.1' };
  const globals = { fetch, location, window: {}, navigator: { onLine: true, ...navigator } };
  for (const [name, value] of Object.entries(globals)) vi.stubGlobal(name, value);
  return fetch;
}

test('a count is two names, sent once, with no cookie or referrer, and its failure is silent', async () => {
  const fetch = browser();
  await sendCount('contact', 'opened', ['contact']);
  await sendCount('contact', 'opened', ['contact']);
  expect(fetch.mock.calls).toMatchObject([
    [
      'http://127.0.0.1/functions/v1/intake/count',
      {
        body: '{"flow":"contact","step":"opened"}',
        credentials: 'omit',
        referrerPolicy: 'no-referrer',
      },
    ],
  ]);
});

test.each([
  ['under Global Privacy Control', { globalPrivacyControl: true }, ''],
  ['offline', { onLine: false }, ''],
  ['with a plain webhook', {}, 'http://127.0.0.1/hook'],
])('nothing is sent %s', async (step, navigator, webhook) => {
  const fetch = browser(navigator);
  vi.stubEnv('VITE_WEBHOOK_HIRING_URL', webhook);
  await sendCount('hiring', step, ['hiring']);
  expect(fetch).not.toHaveBeenCalled();
});
