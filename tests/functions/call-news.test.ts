import { expect, test } from 'vitest';
import { untilReminder } from '#tests/support/booked-call.ts';
import { delivering } from '#tests/support/deliveries.ts';
import { testDatabase } from '#tests/support/functions.ts';
import { eventIn } from '#tests/support/invitation.ts';
import { payloads } from '#tests/support/payloads.ts';

const database = testDatabase();
const ann = 'ann@example.org';
const day = 86_400;

async function booked(changes = {}, settings = (FORWARD_URL: string): object => ({ FORWARD_URL })) {
  const site = await delivering(database, (url, mail) => ({
    ...mail,
    ...settings(url),
    SITE_URL: 'https://agency.example',
  }));
  const booking = {
    ...payloads['book-call'],
    submission_id: 'moves-the-call',
    submission_try: 1,
    ...changes,
  };
  const { id, call } = (await site.call('intake/book-call', booking)).body;
  const change = (route: string, body = {}) =>
    site.call(`intake/call/${route}`, { token: call.token, ...body }).then(site.settle);
  return {
    ...site,
    id,
    link: `https://agency.example/booking#${call.token}`,
    move: (date: number) => change('move', { startsAt: `2027-01-${date}T08:00:00Z` }),
    cancel: () => change('cancel'),
    correct: (more: object) => site.submit({ ...booking, submission_try: 2, ...more }, 'book-call'),
    reminders: () => site.mail.accepted.filter(({ subject }) => subject?.startsWith('Reminder')),
    forwards: () => site.automation.received.map(({ body }) => JSON.parse(body)),
  };
}

test('a call that is moved twice and cancelled is one event in both calendars', async () => {
  const { settle, move, cancel, mail, id, link } = await booked();
  await settle();
  await move(12);
  await move(13);
  await cancel();
  for (const reader of [ann, 'owner@example.com']) {
    expect(mail.to(reader).map(eventIn)).toMatchObject(
      [11, 12, 13, 13].map((date, sequence) => ({
        uid: id,
        sequence,
        method: sequence < 3 ? 'REQUEST' : 'CANCEL',
        times: [`2027-01-${date}T08:00:00Z`, `2027-01-${date}T08:30:00Z`],
      })),
    );
  }
  const [first, moved, , cancelled] = mail.to(ann);
  for (const part of [first?.text, moved?.html, moved?.invitation?.replaceAll(/\r?\n /g, '')])
    expect(part).toContain(link);
  expect(cancelled?.subject).toBe(
    'Your call is cancelled: Wednesday, January 13, 2027 at 1:00 AM (MST)',
  );
  expect(mail.to('owner@example.com')[1]?.text).toMatch(
    /Tuesday, January 12.*\nWas: Monday, January 11/,
  );
  expect(JSON.stringify(mail.accepted)).not.toContain('moves-the-call');
  expect(JSON.stringify(mail.to(ann))).not.toMatch(/Ann Lee|Grace Chapel/);
});

test("the automation hears of a change in a shape that has none of a booking's keys", async () => {
  const { settle, move, automation, forwards, id } = await booked();
  await settle();
  await move(12);
  const [booking, change] = forwards();
  expect(automation.received[1]?.headers['x-clerestory-form']).toBe('call-change');
  expect(Object.keys(change).filter((key) => key in booking)).toEqual(['timestamp']);
  expect(change).toMatchObject({
    event: 'call_moved',
    changed_by: 'visitor',
    customer: { email: ann },
    call: {
      lead_id: id,
      sequence: 1,
      starts_at: '2027-01-12T08:00:00Z',
      previous_starts_at: booking.startsAt,
    },
  });
});

test('a webhook that is only for bookings is sent no change', async () => {
  const { cancel, forwards } = await booked({}, (FORWARD_BOOK_CALL_URL) => ({
    FORWARD_BOOK_CALL_URL,
  }));
  await cancel();
  expect(forwards().map(({ source }) => source)).toEqual(['book_call_page']);
});

test('a cancellation never reaches the automation before its booking', async () => {
  const { settle, cancel, automation, forwards, retryAfter } = await booked();
  automation.answer = () => 500;
  await settle();
  automation.answer = () => 200;
  await cancel();
  await retryAfter(10);
  await retryAfter(10);
  expect(forwards().map(({ event }) => event)).toEqual([undefined, undefined, 'call_cancelled']);
});

test("the owner's own cancellation is told to the visitor and the automation", async () => {
  const { settle, owner, id, mail, forwards } = await booked();
  await settle();
  await owner('release', { id }).then(settle);
  expect(mail.to(ann)[1]?.text).toContain('we have had to cancel');
  expect(forwards()[1]).toMatchObject({ event: 'call_cancelled', changed_by: 'owner' });
});

test('a reminder goes out once, a day before, with the link', async () => {
  const { settle, correct, retryAfter, reminders, link, leads } = await booked();
  await settle();
  await correct({ goals: 'Reach two towns.' });
  expect(await leads('unsent=true')).toEqual([]);
  await retryAfter(untilReminder - 600);
  expect(reminders()).toEqual([]);
  await retryAfter(600);
  await retryAfter(day);
  expect(reminders()).toMatchObject([
    {
      recipients: [ann],
      subject: 'Reminder: your call is on Monday, January 11, 2027 at 1:00 AM (MST)',
      text: expect.stringContaining(link),
    },
  ]);
});

type Site = Awaited<ReturnType<typeof booked>>;

test.each([
  ['cancelled', (site: Site) => site.cancel(), []],
  ['moved', (site: Site) => site.move(12), [`${ann} Tuesday`]],
  [
    'moved and moved back',
    (site: Site) => site.move(12).then(() => site.move(11)),
    [`${ann} Monday`],
  ],
  [
    'given another address',
    (site: Site) => site.correct({ email: 'bo@example.org' }),
    ['bo@example.org Monday'],
  ],
  [
    'given another address by spam',
    (site: Site) => site.correct({ email: 'bo@example.org', trap: 'x' }),
    [],
  ],
])('a call that is %s gets no reminder that is out of date', async (_, change, expected) => {
  const site = await booked();
  await site.settle();
  await change(site);
  await site.retryAfter(untilReminder + day);
  expect(
    site.reminders().map(({ recipients, subject }) => `${recipients} ${subject?.match(/\w+day/)}`),
  ).toEqual(expected);
});

test('the address of suspected spam hears of no change either', async () => {
  const { move, cancel, retryAfter, mail } = await booked({ trap: 'Colorado' }, () => ({}));
  await move(12);
  await retryAfter(untilReminder + day);
  await cancel();
  expect([mail.to(ann), mail.accepted.length]).toEqual([[], 3]);
});
