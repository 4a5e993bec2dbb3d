import { describe, expect, test } from 'vitest';
import { bookingSite } from '#tests/support/booked-call.ts';
import { testDatabase, testFunctions } from '#tests/support/functions.ts';
import { payloads } from '#tests/support/payloads.ts';

const database = testDatabase();
const owner = 'owner@example.com';
const hour = 3600;

const sample = (n: number, more = {}) => ({
  ...payloads['free-sample'],
  client_info: { name: `Pastor ${n}`, email: `pastor${n}@example.net`, ministry_name: 'Hope' },
  ...more,
});

/** The nth of the slots from 11 January on, under a submission and an address of its own. */
const booking = (n: number, more = {}) => ({
  ...payloads['book-call'],
  submission_id: `call-${n}`,
  email: `pastor${n}@example.net`,
  selectedDate: `2027-01-${11 + (n % 5) + 7 * (Math.floor(n / 25) % 3)}`,
  selectedTimeFinnish: `${10 + (Math.floor(n / 5) % 5)}:${n < 75 ? '00' : '30'}`,
  ...more,
});

const aDayPasses = () =>
  database.query(`update allowances set resets_at = resets_at - interval '25 hours'`);

describe("the day's mail", () => {
  async function site(settings = {}) {
    const made = await bookingSite(database, settings);
    return {
      ...made,
      /** Each request comes from a network of its own, unless one is given. */
      async flood(count: number, network?: string) {
        const answers = [];
        for (let n = 0; n < count; n += 1)
          answers.push(
            (await made.post('free-sample', sample(n), network ?? `198.51.100.${n}`)).body.email,
          );
        return answers;
      },
      digests: () =>
        made.mail.to(owner).filter(({ subject }) => /^\d+ new lead/.test(subject ?? '')),
    };
  }

  test('outlasts 60 requests from one network: others get their emails, and the owner one digest', async () => {
    const { flood, book, post, mail, invitations, retryAfter, digests, leads } = await site();
    const answers = await flood(60, '203.0.113.9');
    expect(answers).toEqual([...Array(25).fill('queued'), ...Array(35).fill('held')]);
    expect(mail.accepted).toHaveLength(50);

    expect((await book()).body.email).toBe('queued');
    expect([invitations(), invitations(owner)]).toEqual([['REQUEST 11'], ['REQUEST 11']]);
    expect((await post('free-sample', sample(99))).body.email).toBe('queued');
    expect(mail.to('pastor99@example.net')).toHaveLength(1);

    await retryAfter(600);
    await retryAfter(12 * hour);
    expect(digests()).toMatchObject([
      {
        subject: '36 new leads',
        text: expect.stringMatching(
          /Free sample request:\nPastor 99, Hope\npastor99@example.net\n.*Pastor 25,/s,
        ),
      },
    ]);
    expect(digests()[0]?.text).not.toMatch(/Pastor 24|more are at the desk/);
    expect([mail.accepted.length, (await leads()).length, await leads('unsent=true')]).toEqual([
      54,
      62,
      [],
    ]);
  });

  test('keeps a reserve from many networks, and is never overspent', async () => {
    const { flood, post, mail, retryAfter } = await site({ MAIL_DAILY_LIMIT: '10' });
    expect((await flood(8)).lastIndexOf('queued')).toBe(4);
    expect(mail.accepted).toHaveLength(7);
    const answers = [];
    for (const n of [10, 11, 12])
      answers.push((await post('book-call', booking(n), `192.0.2.${n}`)).body.email);
    expect(answers).toEqual(['queued', 'queued', 'held']);
    await retryAfter(2 * hour);
    expect(mail.accepted).toHaveLength(10);
    expect(mail.to('pastor11@example.net')).toHaveLength(1);

    await aDayPasses();
    await retryAfter(hour);
    expect([mail.to('pastor12@example.net').length, mail.accepted.length]).toEqual([1, 14]);
  });

  test('goes to calls first when a backlog is larger than what is left', async () => {
    const { flood, book, mail, retryAfter } = await site();
    mail.answer = () => 451;
    await flood(3);
    await book();
    mail.answer = () => 250;
    const tight = await site({ MAIL_DAILY_LIMIT: '4' });
    for (let tries = 0; tries < 3; tries += 1) await tight.retryAfter(20);
    expect(tight.mail.accepted.map(({ invitation }) => Boolean(invitation)).sort()).toEqual([
      false,
      true,
      true,
    ]);
    const waiting = (await tight.emails()).filter(({ state }) => state === 'pending');
    expect(waiting.map(({ lastError }) => lastError)).toEqual(
      Array(5).fill(expect.stringContaining('MAIL_DAILY_LIMIT')),
    );
    expect(await retryAfter(hour - 300)).toBe(0);
    expect(await retryAfter(300)).toBe(5);
  });

  test('is not given back by erasing leads', async () => {
    const { flood, owner: ask, post } = await site({ MAIL_DAILY_LIMIT: '2' });
    await flood(1);
    await post('free-sample', sample(0), '192.0.2.7');
    await ask('erase', { email: 'pastor0@example.net' });
    expect((await post('free-sample', sample(1))).body.email).toBe('held');
  });

  test("cannot be spent by one network's corrections of a call", async () => {
    const { post, book, mail } = await site();
    for (let n = 0; n < 40; n += 1) {
      const correction = booking(1, { email: `other${n}@example.net`, submission_try: n + 1 });
      await post('book-call', correction, `2001:db8:0:${n.toString(16)}::1`);
    }
    expect(mail.accepted.length).toBeLessThan(55);
    expect((await book()).body.email).toBe('queued');
  });

  test('has a digest at most every six hours, with suspected spam last', async () => {
    const { post, retryAfter, digests } = await site({ MAIL_DAILY_LIMIT: '4' });
    await post('free-sample', sample(0));
    await post('contact', payloads.contact);
    await post('book-call', booking(1, { trap: 'x' }), '192.0.2.7');
    await retryAfter(540);
    expect(digests()).toEqual([]);
    await retryAfter(60);
    expect(digests()[0]?.text).toMatch(
      /^2 new leads.*Message:\nAnn Lee\nann@example.org\n\n\[Spam\?\] Call booked:\nAnn Lee, Grace Chapel\npastor1@example.net\nTuesday, January 12/s,
    );
    await post('hiring', payloads.hiring);
    await retryAfter(5 * hour);
    expect(digests()).toHaveLength(1);
    await retryAfter(hour);
    expect(digests().map(({ subject }) => subject)).toEqual(['2 new leads', '1 new lead']);
  });

  test('has a digest that outlives its first lead and a refusal, and lists a hundred', async () => {
    const {
      post,
      mail,
      retryAfter,
      digests,
      owner: ask,
    } = await site({ MAIL_DAILY_LIMIT: '2', RATE_LIMIT: '1000' });
    for (let n = 0; n < 104; n += 1)
      await post('contact', { ...payloads.contact, email: `pastor${n}@example.net` });
    await ask('erase', { email: 'pastor1@example.net' });
    mail.answer = () => 451;
    await retryAfter(600);
    mail.answer = () => 250;
    await retryAfter(10);
    expect(digests()).toMatchObject([
      { subject: '102 new leads', text: expect.stringContaining('\n2 more are at the desk') },
    ]);
    expect([digests()[0]?.text?.match(/pastor\d+@/g)?.length, mail.refused.length]).toEqual([
      100, 1,
    ]);
  });

  test('reaches Resend at no more than two a second, and other providers at once', async () => {
    const { mail, post } = await site();
    const turns = () => database.query(`select from allowances where key = 'mail-turn'`);
    await post('contact', payloads.contact);
    expect(await turns()).toEqual([]);

    const SMTP_URL = mail.settings.SMTP_URL.replace('site:', 'resend:');
    const workers = [1, 2].map(() => testFunctions(database, { ...mail.settings, SMTP_URL }));
    for (const [n, { call }] of workers.entries()) await call('intake/free-sample', sample(n));
    const started = Date.now();
    await Promise.all(workers.map(({ settle }) => settle()));
    // A busy machine can only lengthen this.
    expect(Date.now() - started).toBeGreaterThanOrEqual(1500);
    expect(mail.accepted).toHaveLength(5);
  });
});

describe('upcoming calls', () => {
  const { call, owner: ask } = testFunctions(database);
  const book = (n: number, more = {}, address = `198.51.100.${n}`) =>
    call('intake/book-call', booking(n, more), { address });
  async function booked(count: number, one: (n: number) => ReturnType<typeof book>) {
    const statuses = [];
    for (let n = 0; n < count; n += 1) statuses.push((await one(n)).status);
    expect(statuses.filter((status) => status !== 201 && status !== 429)).toEqual([]);
    return statuses.filter((status) => status === 201).length;
  }
  const in56 = (n: number) => `2001:db8:0:1${n.toString(16).padStart(2, '0')}::1`;

  test('from 115 /64s of one /56, with one email and the trap filled, are three', async () => {
    expect(await booked(115, (n) => book(n, { email: 'x@example.net', trap: 'x' }, in56(n)))).toBe(
      3,
    );
    expect((await book(120)).status).toBe(201);
  });

  test('of one inbox are three, however it is spelt, and no correction adds a fourth', async () => {
    const spelt = ['ann', 'ANN', 'a.nn', 'ann+1'];
    expect(await booked(4, (n) => book(n, { email: `${spelt[n]}@example.org` }))).toBe(3);
    const { body } = await book(9, { submission_try: 1 });
    expect(await book(9, { submission_try: 2, email: 'ann@example.org' })).toMatchObject({
      status: 429,
      body: { error: expect.stringContaining('contact us directly'), call: body.call },
    });
    const respelt = { email: 'ann+2@example.org', timestamp: '2027-01-04T11:00:00Z' };
    expect((await book(0, respelt)).status).toBe(201);
  });

  test('of one network are five, also on later days, until one is cancelled or over', async () => {
    expect(await booked(6, (n) => book(n, {}, in56(n)))).toBe(5);
    expect((await book(6, {}, '2001:db8:0:200::1')).status).toBe(201);
    await database.query(
      `delete from allowances where resets_at < now() + interval '25 hours' and network is null`,
    );
    expect((await book(7, {}, in56(7))).status).toBe(429);
    await ask('calls/cancel', { id: (await book(4)).body.id });
    expect(await booked(2, (n) => book(7 + n, {}, in56(n)))).toBe(1);
    const later = testFunctions(database, {}, { now: () => Date.parse('2027-01-11T12:00:00Z') });
    expect((await later.call('intake/book-call', booking(9), { address: in56(9) })).status).toBe(
      201,
    );
  });

  test('of all suspected spam are three, not counting one that the owner has answered', async () => {
    expect(await booked(4, (n) => book(n, { trap: 'x' }))).toBe(3);
    await ask('mark', { id: (await book(0)).body.id, status: 'answered' });
    expect(await booked(2, (n) => book(4 + n, { trap: 'x' }))).toBe(1);
  });

  test('are not booked anew by correcting one that was marked as spam', async () => {
    await ask('mark', { id: (await book(0)).body.id, status: 'spam' });
    const correction = { selectedTimeFinnish: '14:00', timestamp: '2027-01-04T11:00:00Z' };
    expect((await book(0, correction)).status).toBe(422);
  });

  test("keep their network's hash until they start, or are cancelled or erased", async () => {
    const kept = async () => {
      const rows = await database.query<{ until: Date }>(
        'select resets_at as until from allowances where network is not null and resets_at > now()',
      );
      return rows.map(({ until }) => until.toISOString());
    };
    const ids = [(await book(0)).body.id, (await book(1)).body.id];
    await ask('erase', { email: 'pastor1@example.net' });
    await ask('calls/move', { id: ids[0], to: '2099-01-12 10:00' });
    expect(await kept()).toEqual(['2099-01-12T08:00:00.000Z']);
    await ask('calls/cancel', { id: ids[0] });
    expect(await kept()).toEqual([]);
  });
});
