import { expect, onTestFinished, test, vi } from 'vitest';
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

test("the owner's notice of a call that has been moved since holds no invitation", async () => {
  const { book, move, mail, invitations, retryAfter } = await bookingSite(database);
  mail.answer = () => 451;
  await book();
  await move(12);
  mail.answer = () => 250;
  await retryAfter(10);
  expect(invitations('owner@example.com')).toEqual(['REQUEST 12']);
});

test('a call that was cancelled while no mail was set up gets no reminder', async () => {
  const { book, retryAfter, mail, emails } = await bookingSite(database);
  const { id } = (await book()).body;
  await testFunctions(database).owner('calls/cancel', { id });
  await retryAfter(20 * 86_400);
  expect(mail.to('ann@example.org')).toHaveLength(1);
  expect((await emails()).at(-1)).toMatchObject({
    kind: 'reminder',
    state: 'skipped',
    lastError: 'The call has been moved or cancelled.',
  });
});

/** Three messages, of which the first spends the notices' share of the day's mail. */
async function withDigest() {
  const site = await bookingSite(database, { MAIL_DAILY_LIMIT: '2' });
  for (let count = 0; count < 3; count += 1) await site.submit();
  return site;
}

test('the leads of a digest are tried once between them', async () => {
  const { retryAfter, mail } = await withDigest();
  expect(await retryAfter(600)).toBe(1);
  expect(mail.accepted.map(({ subject }) => subject)).toEqual(['Message: Ann Lee', '2 new leads']);
});

test('a digest whose leads are erased after it was claimed is not sent', async () => {
  const { mail, owner } = await withDigest();
  await database.query('update deliveries set due_at = now()');
  const erase = () => owner('erase', { email: 'ann@example.org' });
  const site = testFunctions(faultyAt(/window listed/, erase), mail.settings);
  await site.owner('deliver', {});
  expect([mail.accepted.length, site.warnings]).toEqual([
    1,
    [expect.stringContaining('have been dealt with')],
  ]);
});

test.each([
  [0, 2],
  [0.999, 1.5],
])('with a draw of %d, the first retry is due in %d s', async (draw, seconds) => {
  const { submit, automation } = await bookingSite(database, { SMTP_URL: '' });
  automation.answer = () => 500;
  const random = vi.spyOn(Math, 'random').mockReturnValue(draw);
  onTestFinished(() => random.mockRestore());
  await submit();
  // Only the lower bound is exact, as the try itself takes time.
  expect(
    await database.query(
      `select from deliveries where due_at >= queued_at + interval '${seconds} seconds'`,
    ),
  ).toHaveLength(1);
});

test('a batch that is stuck holds the next back for a moment, so that tries do not pile up', async () => {
  const { automation } = await bookingSite(database);
  const settings = { FORWARD_URL: automation.url };
  const { call } = testFunctions(database, settings);
  for (let count = 0; count < 50; count += 1) await call('intake/contact', payloads.contact);
  const claimedAt: number[] = [];
  let release = () => {};
  const stuck = new Promise<void>((resolve) => (release = resolve));
  // Nothing else keeps the process busy meanwhile, which would lengthen the wait by itself.
  const post = vi
    .spyOn(globalThis, 'fetch')
    .mockImplementation(() => stuck.then(() => new Response()));
  onTestFinished(() => post.mockRestore());
  const watched: Database = {
    ...database,
    async query(text, parameters) {
      const isClaim = text.includes('skip locked');
      if (isClaim && claimedAt.push(performance.now()) === 3) release();
      const rows = await database.query<never>(text, parameters);
      if (isClaim) claimedAt.push(performance.now());
      return rows;
    },
  };
  expect((await testFunctions(watched, settings).owner('deliver', {})).body.tried).toBe(50);
  const [, firstEnded = 0, secondBegan = 0] = claimedAt;
  expect(secondBegan - firstEnded).toBeGreaterThan(150);
});

test.each([
  [{ FORWARD_URL: 'http://127.0.0.1:1' }, 'The automation could not be reached.'],
  [{ FORWARD_URL: '' }, 'No forwarding address is set.'],
  [{ FORWARD_SECRET: btoa('x'.repeat(23)) }, expect.stringContaining('24 bytes or more')],
  [{ FORWARD_SECRET: 'not base64' }, expect.stringContaining('FORWARD_SECRET must be')],
])('with %j a forward waits, and says why', async (changes, lastError) => {
  const { call, automation, deliveries } = await bookingSite(database, { SMTP_URL: '' });
  await call('intake/contact', payloads.contact);
  await testFunctions(database, { FORWARD_URL: automation.url, ...changes }).owner('deliver', {});
  expect([await deliveries(), automation.received]).toMatchObject([
    [{ state: 'pending', lastError }],
    [],
  ]);
});

test('an automation that hangs is told apart from one that drops the connection', async () => {
  const { submit, automation, deliveries } = await bookingSite(database, { SMTP_URL: '' });
  automation.answer = () => 'drop';
  await submit();
  const late = AbortSignal.abort(new DOMException('', 'TimeoutError'));
  const timeout = vi.spyOn(AbortSignal, 'timeout').mockReturnValue(late);
  onTestFinished(() => timeout.mockRestore());
  await submit();
  expect((await deliveries()).map(({ lastError }) => lastError)).toEqual([
    expect.stringMatching(/could not be reached \(\w+\)\.$/),
    'The automation did not answer in 15 s.',
  ]);
  expect(automation.received[0]?.headers).not.toHaveProperty('authorization');
});

test("a change says that it waits for its booking's forward, which a correction does not", async () => {
  const { book, move, automation, deliveries } = await bookingSite(database, { SMTP_URL: '' });
  automation.answer = () => 500;
  await book();
  automation.answer = () => 200;
  await book({ goals: 'Reach two towns.' });
  await move(12);
  expect((await deliveries()).slice(1)).toMatchObject([
    { state: 'delivered' },
    { state: 'pending', lastError: expect.stringContaining('waits for an earlier forward') },
  ]);
});
