import { expect, test } from 'vitest';
import { formOutcomes } from '#content/form-outcomes.ts';
import { DatabaseRefused, DatabaseUnreachable } from '#server/database.ts';
import { testDatabase, testFunctions } from '#tests/support/functions.ts';

const database = testDatabase();
const site = { SITE_URL: 'https://site.example' };
const functions = testFunctions(database, site);

const message = {
  name: 'Ann Lee',
  phone: '',
  email: 'ann@example.org',
  message: 'One\r\n{{{ Two',
  trap: '',
};

/** The outcome whose page the browser is sent to. */
async function post(form: string, answers: object, { call } = functions, headers = {}) {
  const { status, headers: answered } = await call(`intake/${form}`, undefined, {
    body: String(new URLSearchParams(answers)),
    headers: { 'content-type': 'application/x-www-form-urlencoded', ...headers },
  });
  const [, outcome] = /^https:\/\/site\.example\/form\/([a-z-]+)$/.exec(answered.get('location'));
  expect([status, formOutcomes.has(outcome)]).toEqual([303, true]);
  return outcome;
}

test('a double submit makes one lead, and other answers make another', async () => {
  expect(await Promise.all([post('contact', message), post('contact', message)])).toEqual([
    'contact',
    'contact',
  ]);
  await post('contact', { ...message, message: 'Three' });
  expect(
    (await functions.leads()).map(({ payload, correction }) => [
      payload.message,
      payload.source,
      correction,
    ]),
  ).toEqual([
    ['One\n{{{ Two', 'contact_form', undefined],
    ['Three', 'contact_form', undefined],
  ]);
});

test.each([
  ['contact', { ...message, email: 'ann@' }, 'email'],
  ['contact', { ...message, message: 'x'.repeat(300_000) }, 'too-long'],
  ['contact', {}, 'name'],
  [
    'sermon',
    { ministry: 'Grace', email: 'ann@example.org', videoUrl: 'C:\\sermon.mp4' },
    'videourl',
  ],
  ['free-sample', { ...message, ministry: 'Grace', videoUrl: 'https://youtu.be/a' }, 'confirmed'],
])(
  'a refused %s is not stored, and leads to the page that names the cause (%#)',
  async (form, answers, outcome) => {
    expect([await post(form, answers), await functions.leads()]).toEqual([outcome, []]);
  },
);

test('nothing in the request can lead the visitor to another site', async () => {
  const elsewhere = 'https://evil.example';
  const headers = { origin: elsewhere, referer: elsewhere, host: 'project.example' };
  expect(await post('contact', { ...message, redirect: elsewhere }, functions, headers)).toBe(
    'contact',
  );
});

test('a flood and an outage each say so', async () => {
  const limited = testFunctions(database, { ...site, RATE_LIMIT: '1' });
  await post('contact', message, limited);
  expect(await post('contact', { ...message, name: 'Bo' }, limited)).toBe('too-many');
  const down = (error) => testFunctions({ ...database, query: () => Promise.reject(error) }, site);
  expect(await post('contact', message, down(new DatabaseRefused('down')))).toBe('failed');
  expect(await post('contact', message, down(new DatabaseUnreachable('cut')))).toBe('unknown');
});
