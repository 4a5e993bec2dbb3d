import { expect, test } from 'vitest';
import { brand } from '#content/brand.ts';
import { delivering } from '#tests/support/deliveries.ts';
import { testDatabase } from '#tests/support/functions.ts';
import { eventIn } from '#tests/support/invitation.ts';
import { payloads } from '#tests/support/payloads.ts';

const database = testDatabase();
const ann = 'ann@example.org';
const MEETING_URL = 'https://meet.example.org/room?a=1&b=2';

async function mailing(settings = {}) {
  const site = await delivering(database, (_, mail) => ({
    ...mail,
    MEETING_URL,
    RATE_LIMIT: '1000',
    ...settings,
  }));
  let tries = 0;
  const send = (form: 'book-call' | 'free-sample', changes: object) =>
    site.submit(
      {
        ...payloads[form],
        submission_id: 'moves-the-call',
        submission_try: (tries += 1),
        ...changes,
      },
      form,
    );
  return {
    ...site,
    book: (changes = {}) => send('book-call', changes),
    request: (changes = {}) => send('free-sample', changes),
  };
}

test("a booking is confirmed in the visitor's zone, with an invitation and the meeting's link", async () => {
  const { book, mail } = await mailing();
  const id = await book();
  const [message = expect.unreachable(), ...others] = mail.to(ann);
  expect(others).toEqual([]);
  expect(message).toMatchObject({
    from: { name: 'Lantern Media', address: 'hello@example.com' },
    replyTo: [{ address: 'owner@example.com' }],
    subject: 'Your call is booked: Monday, January 11, 2027 at 1:00 AM (MST)',
    text: expect.stringContaining(MEETING_URL),
    html: expect.stringContaining('href="https://meet.example.org/room?a=1&amp;b=2"'),
  });
  expect(eventIn(message)).toEqual({
    method: 'REQUEST',
    uid: id,
    sequence: 0,
    times: ['2027-01-11T08:00:00Z', '2027-01-11T08:30:00Z'],
    location: MEETING_URL,
    people: ['mailto:hello@example.com', `mailto:${ann}`],
  });
});

test('an invitation asks for no reply, and says that declining it cancels nothing', async () => {
  const { book, mail } = await mailing();
  await book();
  const { text, invitation = '' } = mail.to(ann)[0] ?? expect.unreachable();
  const unfolded = invitation.replaceAll(/\r?\n /g, '');
  expect(unfolded).toMatch(/^ATTENDEE.*PARTSTAT=ACCEPTED.*RSVP=FALSE/m);
  for (const part of [text, unfolded]) expect(part).toContain('does not cancel the call');
});

test("an email goes by the brand's name, which no setting has to repeat", async () => {
  const { request, mail } = await mailing({ MAIL_FROM: 'hello@example.com' });
  await request();
  expect(mail.to(ann)).toMatchObject([
    { from: { name: brand.name }, text: expect.stringContaining(`\n${brand.name}\n`) },
  ]);
});

test("a phone call's confirmation has no meeting link", async () => {
  const { book, mail } = await mailing();
  await book({ callType: 'phone' });
  expect(mail.to(ann)[0]?.text).toContain('Phone call');
  expect(JSON.stringify(mail.to(ann))).not.toContain('meet.example.org');
});

test('a sample request gets a receipt, and the other forms send the visitor nothing', async () => {
  const { submit, mail } = await mailing();
  for (const form of ['contact', 'hiring', 'plan-interest', 'free-sample'] as const)
    await submit(payloads[form], form);
  expect(mail.to(ann).map(({ text }) => text)).toEqual([expect.stringContaining('Within 7 days')]);
});

test('nothing that a visitor wrote, nor the id that can move their call, is sent to them', async () => {
  const { book, request, mail } = await mailing();
  const bait = 'BAIT';
  const as_typed = { email: `${bait} <${ann}>` };
  await book({
    name: bait,
    phone: bait,
    ministry: bait,
    goals: bait,
    selectedTime: bait,
    timezoneDisplay: bait,
    source: bait,
    as_typed,
  });
  await request({
    client_info: { name: bait, email: ann, ministry_name: bait },
    video_info: {
      source_type: bait,
      upload_method: bait,
      video_url: `https://example.org/${bait}`,
    },
    deliverables_requested: [bait],
  });
  expect(mail.to(ann)).toHaveLength(2);
  expect(JSON.stringify(mail.to(ann))).not.toContain(bait);
  expect(JSON.stringify(mail.accepted)).not.toContain('moves-the-call');
});

test('suspected spam reaches the owner, flagged, and not the address that it gives', async () => {
  const { book, mail } = await mailing();
  await book({ trap: 'Colorado' });
  expect(mail.accepted).toMatchObject([
    { recipients: ['owner@example.com'], subject: '[Spam?] Call booked: Ann Lee' },
  ]);
});

test('an inbox gets five emails a day however it is spelt, and the owner can send a sixth', async () => {
  const { request, mail, emails, owner } = await mailing();
  const from = (email: string) =>
    request({
      submission_id: crypto.randomUUID(),
      client_info: { ...payloads['free-sample'].client_info, email },
    });
  const receipts = () => mail.accepted.length - mail.to('owner@example.com').length;
  await Promise.all(
    ['ann', 'ANN', 'a.nn', 'ann+1', 'ann+2', 'ann+3', 'ann'].map((name) =>
      from(`${name}@example.org`),
    ),
  );
  expect([receipts(), mail.to('owner@example.com').length]).toEqual([5, 7]);

  await from('bo@example.org');
  const held = (await emails()).find(({ state }) => state === 'skipped');
  await owner('resend', { id: held?.id });
  expect(receipts()).toBe(7);

  await database.query("update allowances set resets_at = resets_at - interval '1 day'");
  await from(ann);
  expect(receipts()).toBe(8);
});

test('a repeat sends nothing, and a correction only what changed for the visitor', async () => {
  const { book, request, mail } = await mailing();
  await Promise.all([book(), request()]);
  await Promise.all([book(), request()]);
  expect(mail.accepted).toHaveLength(4);

  await book({ goals: 'Reach two towns.' });
  await request({ client_info: { ...payloads['free-sample'].client_info, name: 'Ann' } });
  expect([mail.accepted.length, mail.to(ann).length]).toEqual([6, 2]);

  await book({ selectedTimeFinnish: '11:00' });
  await book({ selectedTimeFinnish: '11:00', email: 'bo@example.org' });
  const [first, moved, mended] = [...mail.to(ann), ...mail.to('bo@example.org')].filter(
    ({ invitation }) => invitation?.includes('METHOD:REQUEST'),
  );
  expect([moved?.subject, mended?.subject]).toEqual([
    expect.stringMatching(/^Your call has changed: .* 2:00 AM/),
    expect.stringMatching(/^Your call is booked: .* 2:00 AM/),
  ]);
  const [before, after] = [first, moved].map((message) => eventIn(message ?? expect.unreachable()));
  expect(after?.uid).toBe(before?.uid);
  expect(after?.sequence).toBeGreaterThan(before?.sequence ?? Infinity);
});

test.each([
  ['moved', { selectedTimeFinnish: '11:00' }, [/2:00 AM/]],
  ['moved by suspected spam', { selectedTimeFinnish: '11:00', trap: 'Colorado' }, [/2:00 AM/]],
  ['given another address', { email: 'bo@example.org' }, []],
  ['given other goals', { goals: 'Reach two towns.' }, [/1:00 AM/]],
  ['released', undefined, [/^Your call is cancelled/]],
])(
  'a confirmation that waits while its call is %s says nothing false',
  async (_, changes, subjects) => {
    const { book, mail, owner, retryAfter } = await mailing();
    mail.answer = () => 451;
    const id = await book();
    await (changes ? book(changes) : owner('release', { id }));
    mail.answer = () => 250;
    await retryAfter(10);
    expect(mail.to(ann).map(({ subject }) => subject)).toEqual(
      subjects.map((text) => expect.stringMatching(text)),
    );
  },
);

test('erasing an address erases its emails, sent or waiting', async () => {
  const { book, request, mail, owner, retryAfter } = await mailing();
  await request();
  mail.answer = () => 451;
  await book();
  await owner('erase', { email: ann });
  expect(await retryAfter(10)).toBe(0);
  expect(await database.query('select * from deliveries')).toEqual([]);
  expect(JSON.stringify(await database.query('select * from allowances'))).not.toContain('ann@');
});

test('with no SMTP_URL nothing is queued, to be sent by surprise later', async () => {
  const { book, emails } = await mailing({ SMTP_URL: '' });
  await book();
  expect(await emails()).toEqual([]);
});
