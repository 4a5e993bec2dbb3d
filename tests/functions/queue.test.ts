import { expect, test } from 'vitest';
import { DatabaseUnreachable, type Database } from '#server/database.ts';
import { bookingSite } from '#tests/support/booked-call.ts';
import { testDatabase, testFunctions } from '#tests/support/functions.ts';
import { payloads } from '#tests/support/payloads.ts';

const database = testDatabase();

/** The database, with `fault` in place of each query that matches. */
const faultyAt = (pattern: RegExp, fault: () => Promise<unknown>): Database => ({
  ...database,
  async query(text, parameters) {
    if (pattern.test(text)) await fault();
    return database.query(text, parameters);
  },
});

const cut = () => Promise.reject(new DatabaseUnreachable('cut'));

test.each([
  ['claiming', /for update skip locked/, /^Lead \w{8} waits in the queue: cut$/, 1],
  ['writing', /"newestAddress"/, /^The notice of lead \w{8} was not sent \(try 1\)\. cut$/, 1],
  [
    'recording',
    /claimed_until = '-infinity'/,
    /^The notice of lead \w{8} stays in the queue: cut$/,
    2,
  ],
])(
  'a database fault while %s an email is logged, and the email still arrives',
  async (_, query, line, copies) => {
    const { mail, retryAfter, warnings } = await bookingSite(database);
    const faulty = testFunctions(faultyAt(query, cut), mail.settings);
    expect((await faulty.call('intake/contact', payloads.contact)).status).toBe(201);
    await faulty.settle();
    expect(faulty.warnings).toEqual([expect.stringMatching(line)]);
    await retryAfter(60);
    expect([mail.accepted.length, warnings]).toEqual([copies, []]);
  },
);

test('an email whose lead is marked as spam after it was claimed is not sent', async () => {
  const { mail, owner, leads } = await bookingSite(database);
  const markSpam = async () => owner('mark', { id: (await leads())[0]?.id, status: 'spam' });
  const site = testFunctions(faultyAt(/"newestAddress"/, markSpam), mail.settings);
  await site.call('intake/free-sample', payloads['free-sample']);
  await site.settle();
  expect([mail.accepted, site.warnings]).toEqual([
    [],
    Array(2).fill(expect.stringContaining('marked as spam')),
  ]);
});

test("a new lead's first try leaves other leads' deliveries to the queue", async () => {
  const { submit, automation, retry } = await bookingSite(database, { SMTP_URL: '' });
  await testFunctions(database, { FORWARD_URL: automation.url }).call(
    'intake/hiring',
    payloads.hiring,
  );
  await submit();
  expect(automation.received).toHaveLength(1);
  expect(await retry()).toBe(1);
});

test('with mail waiting, a command forwards its change and tries no email', async () => {
  const { automation } = await bookingSite(database);
  const command = testFunctions(database, { FORWARD_URL: automation.url }, { mailWaits: true });
  await command.call('intake/contact', payloads.contact);
  await command.settle();
  expect(await command.leads()).toMatchObject([
    { delivery: { state: 'delivered' }, emails: [{ state: 'pending', attempts: 0 }] },
  ]);
});

test('an email that is no longer true is skipped, with the reason for the owner', async () => {
  const { book, cancel, mail, retryAfter, emails } = await bookingSite(database);
  await book();
  await book({ selectedDate: '2027-01-12' });
  mail.answer = () => 451;
  await book({ selectedDate: '2027-01-12', email: 'bo@example.org' });
  await book({ selectedDate: '2027-01-12', email: 'cy@example.org' });
  await cancel();
  mail.answer = () => 250;
  await retryAfter(20 * 86_400);
  const skipped = (await emails()).filter(({ state }) => state === 'skipped');
  expect(skipped.map(({ kind, lastError }) => `${kind}: ${lastError}`)).toEqual([
    'reminder: A later email replaces this one.',
    'reminder: A later email replaces this one.',
    'confirmation: The address has been corrected.',
    'reminder: The address has been corrected.',
    'confirmation: A later email replaces this one.',
    'reminder: A later email replaces this one.',
    'withdrawal: That address was sent no invitation.',
  ]);
});

test("the owner's notice of a call that has changed since holds no invitation", async () => {
  const { book, move, cancel, mail, invitations, retryAfter } = await bookingSite(database);
  mail.answer = () => 451;
  await book();
  await move(12);
  await cancel();
  mail.answer = () => 250;
  await retryAfter(10);
  expect([mail.to('owner@example.com').length, invitations('owner@example.com')]).toEqual([
    3,
    ['CANCEL 12'],
  ]);
});
