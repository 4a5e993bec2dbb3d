import { describe, expect, test, vi } from 'vitest';
import { brand } from '#content/brand.ts';
import { confirmationCopy } from '#content/booking.ts';
import { bookingSite, untilReminder } from '#tests/support/booked-call.ts';
import { testDatabase, testFunctions } from '#tests/support/functions.ts';
import { eventIn } from '#tests/support/invitation.ts';
import { payloads } from '#tests/support/payloads.ts';

const database = testDatabase();
const [ann, bo] = ['ann@example.org', 'bo@example.org'];
const day = 86_400;
const roomy = { RATE_LIMIT: '1000', MAIL_DAILY_LIMIT: '1000' };
const unfolded = (invitation = '') => invitation.replaceAll(/\r?\n /g, '').replaceAll('\\,', ',');

/** Five emails have gone to Ann: her call is on the 15th. */
async function atTheCap() {
  const site = await bookingSite(database, roomy);
  await site.book();
  for (const date of [12, 13, 14, 15]) expect((await site.move(date)).body.email).toBe('queued');
  return { ...site, beyondTheCap: () => site.invitations().slice(5) };
}

describe('beyond the cap on an inbox', () => {
  test('a cancellation goes at once', async () => {
    const { cancel, beyondTheCap } = await atTheCap();
    expect((await cancel()).body.email).toBe('queued');
    expect(beyondTheCap()).toEqual(['CANCEL 15']);
  });

  test('a move is told ten minutes later', async () => {
    const { move, retryAfter, beyondTheCap } = await atTheCap();
    expect((await move(18)).body.email).toBe('held');
    await retryAfter(540);
    expect(beyondTheCap()).toEqual([]);
    await retryAfter(60);
    expect(beyondTheCap()).toEqual(['REQUEST 18']);
  });

  test('many moves end in one email with the last time, and its reminder follows', async () => {
    const { move, retryAfter, beyondTheCap, mail } = await atTheCap();
    for (let moves = 0; moves < 12; moves += 1) {
      await move(18 + (moves % 4));
      if (moves > 0) await retryAfter(900);
    }
    expect(beyondTheCap()).toEqual([]);
    await retryAfter(day);
    expect(beyondTheCap()).toEqual(['REQUEST 21']);
    await retryAfter(20 * day);
    expect(mail.to(ann).slice(6)).toMatchObject([
      { subject: expect.stringMatching(/^Reminder.*January 21/) },
    ]);
  });

  test('a cancellation takes the place of a move that waits', async () => {
    const { move, cancel, retryAfter, beyondTheCap, mail } = await atTheCap();
    await move(18);
    await cancel();
    await retryAfter(20 * day);
    expect([beyondTheCap(), mail.to(ann).length]).toEqual([['CANCEL 18'], 6]);
  });

  test("the owner's own move goes at once", async () => {
    const { owner, leads, settle, beyondTheCap } = await atTheCap();
    const { body } = await owner('calls/move', {
      id: (await leads())[0]?.id,
      to: '2027-01-18 10:00',
    });
    await settle();
    expect([body.email, beyondTheCap()]).toEqual(['queued', ['REQUEST 18']]);
  });

  test('another call is booked with no email, and the answer says so, also to a repeat', async () => {
    const { book, cancel, retryAfter, mail } = await atTheCap();
    for (const status of [201, 200])
      expect(await book({ submission_id: 'other' })).toMatchObject({
        status,
        body: { email: 'held' },
      });
    expect((await cancel()).body.email).toBe('held');
    await retryAfter(2 * day);
    expect(mail.to(ann)).toHaveLength(5);
  });
});

test('an answer says whether its email was queued, where there is one to send', async () => {
  const { post, book } = await bookingSite(database);
  const sample = payloads['free-sample'];
  const answers = [
    await book(),
    await book({ goals: 'Reach two towns.' }),
    await post('free-sample', sample),
    await post('free-sample', { ...sample, trap: 'Colorado' }),
    await book({ submission_id: 'other', selectedDate: '2027-01-12', trap: 'Colorado' }),
    await post('contact', payloads.contact),
    await testFunctions(database).call('intake/book-call', {
      ...payloads['book-call'],
      submission_id: 'ann',
    }),
  ];
  expect(answers.map(({ body }) => body.email).join()).toBe('queued,queued,queued,held,held,,');
});

test('an invitation is kept true though a correction fills the hidden field', async () => {
  const { book, cancel, invitations } = await bookingSite(database);
  await book();
  await book({ selectedDate: '2027-01-12', trap: 'Colorado' });
  await cancel();
  expect(invitations()).toEqual(['REQUEST 11', 'REQUEST 12', 'CANCEL 12']);
});

describe('a corrected address', () => {
  test('gets a cancellation that holds nothing about the new one', async () => {
    const { book, mail, retryAfter } = await bookingSite(database, {
      MEETING_URL: 'https://meet.example.org',
    });
    await book();
    const { call } = (await book({ email: bo, selectedDate: '2027-01-13', timezone: 'Asia/Tokyo' }))
      .body;
    await retryAfter(20 * day);
    const [first, cancelled, ...later] = mail.to(ann).map(eventIn);
    expect([cancelled, later]).toMatchObject([
      { method: 'CANCEL', uid: call.uid, times: first?.times, sequence: 1 },
      [],
    ]);
    const { subject, text, html, invitation } = mail.to(ann)[1] ?? expect.unreachable();
    expect(subject).toBe('Your invitation is cancelled: Monday, January 11, 2027 at 1:00 AM (MST)');
    expect(text).toMatch(/no longer gives this address.*January 11.*Denver.*hear no more/s);
    expect(invitation).toContain('STATUS:CANCELLED');
    expect([text, html, unfolded(invitation)].join()).not.toMatch(
      new RegExp(`bo@|January 13|20270113|Tokyo|meet\\.|${call.token}`),
    );
    // Both addresses may lead to one calendar, which keeps the higher number.
    expect(mail.to(bo).slice(0, 1).map(eventIn)).toMatchObject([
      { method: 'REQUEST', sequence: 2 },
    ]);
  });

  test('is invited again when the correction is taken back', async () => {
    const { book, invitations, mail, retryAfter } = await bookingSite(database);
    for (const email of [ann, bo, 'Ann@example.org']) await book({ email });
    await retryAfter(untilReminder);
    expect([invitations(), invitations(bo)]).toEqual(Array(2).fill(['REQUEST 11', 'CANCEL 11']));
    expect(mail.to('Ann@example.org').map(({ subject }) => subject)).toEqual([
      expect.stringMatching(/^Your call is booked/),
      expect.stringMatching(/^Reminder/),
    ]);
  });

  test('is cancelled no more often than it was invited', async () => {
    const { book, invitations, retryAfter } = await bookingSite(database, roomy);
    for (let turn = 0; turn < 16; turn += 1) await book({ email: turn % 2 ? bo : ann });
    await retryAfter(day);
    expect(invitations()).toEqual(Array(5).fill(['REQUEST 11', 'CANCEL 11']).flat());
    expect(invitations(bo).slice(10)).toEqual(['REQUEST 11']);
  });

  test('has the time that it was told cancelled, though a move never reached it', async () => {
    const { book, move, mail, invitations, retryAfter } = await bookingSite(database);
    await book();
    mail.answer = () => 451;
    await move(12);
    await book({ email: bo });
    mail.answer = () => 250;
    await retryAfter(10);
    expect([invitations(), invitations(bo)]).toEqual([['REQUEST 11', 'CANCEL 11'], ['REQUEST 12']]);
  });

  test('hears nothing when the mail server could not be reached before', async () => {
    await (await bookingSite(database, { SMTP_URL: 'smtp://127.0.0.1:1' })).book();
    const { book, mail, retryAfter } = await bookingSite(database);
    await book({ email: bo, submission_try: 2 });
    await retryAfter(10);
    expect([mail.to(ann).length, mail.to(bo).length]).toEqual([0, 1]);
  });

  test("is cancelled when the connection broke before the mail server's answer", async () => {
    const { book, mail, invitations, retryAfter } = await bookingSite(database);
    mail.answer = () => 'cut';
    await book();
    mail.answer = () => 250;
    await book({ email: bo });
    await retryAfter(10);
    expect(invitations()).toEqual(['REQUEST 11', 'CANCEL 11']);
  });

  test('is sent no receipt that was still waiting', async () => {
    const { post, mail, retryAfter } = await bookingSite(database);
    const sample = { ...payloads['free-sample'], submission_id: 'one' };
    mail.answer = () => 451;
    await post('free-sample', { ...sample, submission_try: 1 });
    const client_info = { ...sample.client_info, email: bo };
    await post('free-sample', { ...sample, client_info, submission_try: 2 });
    mail.answer = () => 250;
    await retryAfter(10);
    expect([mail.to(ann).length, mail.to(bo).length]).toEqual([0, 1]);
  });
});

test('the one email about a call that was booked and moved while mail was down is a first confirmation', async () => {
  const { book, move, mail, retryAfter } = await bookingSite(database);
  mail.answer = () => 451;
  await book();
  await move(12);
  mail.answer = () => 250;
  await retryAfter(10);
  await move(13);
  expect(mail.to(ann)).toMatchObject([
    {
      subject: expect.stringMatching(/^Your call is booked: Tuesday/),
      text: expect.not.stringContaining('replaces'),
    },
    {
      subject: expect.stringMatching(/^Your call has changed: Wednesday/),
      text: expect.stringContaining('replaces the earlier one'),
    },
  ]);
});

test('an email waits for an earlier one that is slow, so that the last to arrive is true', async () => {
  const { call, settle, mail, move, post, invitations, retryAfter } = await bookingSite(database);
  let release = () => {};
  const slow = new Promise<number>((resolve) => (release = () => resolve(250)));
  const answer = vi.fn(({ recipients }) => (recipients.includes(ann) ? slow : 250));
  mail.answer = answer;
  await call('intake/book-call', { ...payloads['book-call'], submission_id: 'ann' });
  const first = settle();
  await vi.waitFor(() => expect(answer).toHaveBeenCalledTimes(2), 10_000);
  mail.answer = () => 250;
  await post('book-call/find', { submission_id: 'ann' });
  await move(12);
  release();
  await first;
  await retryAfter(10);
  expect(invitations()).toEqual(['REQUEST 11', 'REQUEST 12']);
});

test('a waiting cancellation is not dropped for that of a later call from the same form', async () => {
  const { book, cancel, mail, invitations, retryAfter } = await bookingSite(database);
  await book();
  mail.answer = () => 451;
  await cancel();
  await book({ selectedDate: '2027-01-12', timestamp: '2027-01-04T11:00:00Z' });
  await cancel();
  mail.answer = () => 250;
  await retryAfter(10);
  expect(invitations().sort()).toEqual(['CANCEL 11', 'CANCEL 12', 'REQUEST 11']);
});

test('a confirmation that waited until its call had started is not sent', async () => {
  const { book, mail } = await bookingSite(database);
  mail.answer = () => 451;
  await book();
  mail.answer = () => 250;
  await database.query('update deliveries set due_at = now()');
  const later = testFunctions(database, mail.settings, {
    now: () => Date.parse('2027-01-11T08:01Z'),
  });
  await later.owner('deliver', {});
  expect([mail.to(ann), mail.accepted.length]).toEqual([[], 1]);
});

test("a phone call with no number has the page's instruction everywhere, until a number is given", async () => {
  const { book, read, mail, retryAfter } = await bookingSite(database);
  const instruction = `${confirmationCopy.ringUs} ${brand.phone}`;
  const answers = [await book({ callType: 'phone' }), await read()];
  expect(answers.map(({ body }) => body.call.ringUs)).toEqual([true, true]);
  await retryAfter(untilReminder);
  const [confirmation, reminder] = mail.to(ann);
  for (const part of [confirmation?.text, unfolded(confirmation?.invitation), reminder?.text]) {
    expect(part).toContain(instruction);
    expect(part).not.toContain('We will ring');
  }

  const { body } = await book({ callType: 'phone', phone: '303 555 0142' });
  expect(body.call.ringUs).toBeUndefined();
  expect(mail.to(ann)[2]?.text).toContain('We will ring the number');
  expect(
    mail.to('owner@example.com').map(({ text }) => text?.includes('asked to ring you')),
  ).toEqual([true, false]);
});

test('an email that a command queues while the site is stopped waits, and then goes', async () => {
  const { book, invitations, retry } = await bookingSite(database);
  const { id } = (await book()).body;
  const command = testFunctions(database, {}, { mailWaits: true });
  expect((await command.owner('calls/move', { id, to: '2027-01-12 10:00' })).body.email).toBe(
    'queued',
  );
  await command.settle();
  expect([invitations(), command.warnings]).toEqual([['REQUEST 11'], []]);
  await retry();
  expect(invitations()).toEqual(['REQUEST 11', 'REQUEST 12']);
});
