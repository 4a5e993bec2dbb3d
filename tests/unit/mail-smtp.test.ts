import { expect, onTestFinished, test } from 'vitest';
import { brand } from '#content/brand.ts';
import type { EmailMessage } from '#server/mail/message.ts';
import {
  describeMailFailure,
  isResend,
  mailSettingError,
  mailServer,
  sendEmail,
  sendsMail,
  wasNotSent,
} from '#server/mail/smtp.ts';
import { readSettings } from '#server/settings.ts';
import { startMailServer } from '#tests/support/mail-server.ts';

const ready = { SMTP_URL: 'smtp://127.0.0.1', MAIL_FROM: 'hello@example.com' };

test.each([
  [{}, undefined],
  [{ MAIL_FROM: '', OWNER_EMAIL: 'me@example.com' }, undefined],
  [{ SMTP_URL: '' }, 'SMTP_URL is not set.'],
  [{ MAIL_FROM: '' }, 'MAIL_FROM is not set.'],
  ...['SMTP_URL', 'MAIL_FROM', 'OWNER_EMAIL', 'MAIL_DAILY_LIMIT', 'MEETING_URL'].map((name) => [
    { [name]: 'slip' },
    expect.stringContaining(`${name} must`),
  ]),
])('with %j, what stops mail is %s', (changes, problem) => {
  expect(mailSettingError(readSettings({ ...ready, ...changes }))).toEqual(problem);
});

test('mail is queued with a mail server, a mistyped one, or one that is stopped', () => {
  const setups = [ready, { SMTP_URL: 'slip' }, {}].map(readSettings);
  expect([...setups, { ...readSettings({}), mailWaits: true }].map(sendsMail)).toEqual([
    true,
    true,
    false,
    true,
  ]);
});

test.each([
  ['smtp://resend:key@smtp.example.org', true, true],
  ['smtp://user:key@127.0.0.1', false, false],
  ['smtp://smtp.example.org', false, false],
])('%s needs TLS: %s, and is Resend: %s', (SMTP_URL, requireTLS, resend) => {
  // Making a transport opens no connection.
  expect(mailServer({ SMTP_URL }).transporter).toMatchObject({
    options: { requireTLS, socketTimeout: 15_000 },
  });
  expect(isResend({ SMTP_URL })).toBe(resend);
});

test.each([
  [{ code: 'EAUTH', responseCode: 535 }, /refused the user name or password/, true],
  [{ code: 'ETIMEDOUT' }, /did not answer in time/, false],
  [{ code: 'ETLS', responseCode: 502 }, /could not encrypt/, true],
  [{ code: 'EMESSAGE', responseCode: 451, command: 'DATA' }, /answered 451 to DATA\.$/, true],
  [{ code: 'ESOCKET', syscall: 'connect' }, /reached \(ESOCKET\)\.$/, true],
  [{ code: 'EDNS' }, /reached \(EDNS\)\.$/, true],
  [{}, /could not be reached\.$/, false],
])('the failure %j reads %s, and surely sent nothing: %s', (error, reason, isSure) => {
  expect([describeMailFailure(error), wasNotSent(error)]).toEqual([
    expect.stringMatching(reason),
    isSure,
  ]);
});

async function sent(letter: Partial<EmailMessage>, changes = {}) {
  const mail = await startMailServer();
  onTestFinished(mail.close);
  const { settings } = readSettings({ ...mail.settings, ...changes });
  const content = { subject: 'Subject', heading: 'Heading', paragraphs: [], smallPrint: [] };
  await sendEmail(settings, 'id', { ...content, ...letter }, 'key');
  const message = mail.accepted[0] ?? expect.unreachable();
  return {
    ...message,
    headers: Object.fromEntries(message.headers.map(({ key, value }) => [key, value])),
  };
}

test("a visitor's letter is answered to the owner, and can be told from its copy", async () => {
  expect(await sent({ visitor: 'ann@example.org' })).toMatchObject({
    from: { name: 'Lantern Media', address: 'hello@example.com' },
    replyTo: [{ address: 'owner@example.com' }],
    messageId: '<id@example.com>',
    headers: {
      to: 'ann@example.org',
      subject: 'Subject',
      'auto-submitted': 'auto-generated',
      'resend-idempotency-key': 'key',
    },
  });
});

test("a letter's call is attached as an invitation from the sender to its reader", async () => {
  const time = '2027-01-11T08:00:00Z';
  const times = { startsAt: time, endsAt: time, changedAt: time };
  const call = {
    uid: 'uid',
    sequence: 0,
    status: 'booked',
    summary: '',
    description: '',
    ...times,
  } as const;
  const { invitation } = await sent({ visitor: 'ann@example.org', call });
  expect(invitation?.replaceAll(/\r?\n /g, '')).toMatch(
    /ORGANIZER.*hello@example.com\s+ATTENDEE.*ann@example.org/,
  );
});

test.each(['MAIL_FROM', 'OWNER_EMAIL'])(
  "with only %s, the owner's letter is from and to that, and text that looks encoded stays as typed",
  async (name) => {
    const replyTo = { name: '=?utf-8?Q?Bo?=', address: 'ann@example.org' };
    const changes = { MAIL_FROM: '', OWNER_EMAIL: '', [name]: 'me@example.com' };
    expect(await sent({ replyTo, subject: replyTo.name }, changes)).toMatchObject({
      from: { name: brand.name, address: 'me@example.com' },
      recipients: ['me@example.com'],
      replyTo: [replyTo],
      subject: replyTo.name,
    });
  },
);
