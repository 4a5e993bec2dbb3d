import ICAL from 'ical.js';
import { describe, expect, test } from 'vitest';
import { delivering } from '#tests/support/deliveries.ts';
import { testDatabase } from '#tests/support/functions.ts';
import { eventIn } from '#tests/support/invitation.ts';
import { payloads } from '#tests/support/payloads.ts';
import { signed, stripeSettings } from '#tests/support/stripe.ts';

const database = testDatabase();

async function mailing(settings = {}) {
  const site = await delivering(database, (FORWARD_URL, mail) => ({
    ...mail,
    ...stripeSettings,
    FORWARD_URL,
    ...settings,
  }));
  return { ...site, inbox: () => site.mail.to('owner@example.com') };
}

test.each([
  ['free-sample', 'Free sample request', ['Grace Chapel', 'https://video.example.org/sermon']],
  ['plan-interest', 'Plan enquiry', ['Grace Chapel', '$997/month']],
  ['contact', 'Message', ['Can you help us?']],
  [
    'hiring',
    'Job application',
    ['Video Editor', 'Five years of editing.', 'I came to faith at college.'],
  ],
  [
    'book-call',
    'Call booked',
    ['Reach our town.', 'January 11, 2027 at 10:00 AM (GMT+2)', '1:00 AM (MST)'],
  ],
] as const)(
  'the owner gets a %s lead whole, and can reply to its sender',
  async (form, heading, answers) => {
    const { submit, inbox } = await mailing();
    await submit({ ...payloads[form], as_typed: { email: 'Office: ann@example.org' } }, form);
    expect(inbox()).toMatchObject([
      {
        subject: `${heading}: Ann Lee`,
        replyTo: [{ name: 'Ann Lee', address: 'ann@example.org' }],
      },
    ]);
    for (const part of [inbox()[0]?.text, inbox()[0]?.html])
      for (const answer of [...answers, 'Office: ann@example.org']) expect(part).toContain(answer);
    expect(Boolean(inbox()[0]?.invitation)).toBe(form === 'book-call');
  },
);

test('a correction leads with what changed, and what it was', async () => {
  const { submit, inbox } = await mailing();
  const first = {
    ...payloads.contact,
    phone: '303 555 0142',
    submission_id: 'one',
    submission_try: 1,
  };
  await submit(first);
  await submit({ ...first, phone: '', submission_try: 2 });
  expect(inbox()[1]?.subject).toBe('[Correction] Message: Ann Lee');
  expect(inbox()[1]?.text).toMatch(/Phone:\s+Was: 303 555 0142\s+Name:\s+Ann Lee/);
});

test.each([
  'Ann "A", <bo@example.org>; Lee',
  'Ann\r\nBcc: bo@example.org',
  '<img src=x> Ann\\nATTENDEE:mailto:bo@example.org',
  '=?utf-8?Q?Bo?=',
  'שרה 🙏',
])('the name %j stays text in headers, page and invitation', async (name) => {
  const { submit, inbox, mail } = await mailing();
  await submit({ ...payloads['book-call'], name, goals: 'One\nEND:VEVENT' }, 'book-call');
  const meant = name.replace('\r\n', ' ');
  const [{ subject, replyTo, html, invitation = '' } = expect.unreachable()] = inbox();
  expect(mail.accepted.flatMap(({ recipients }) => recipients).sort()).toEqual([
    'ann@example.org',
    'owner@example.com',
  ]);
  expect([subject, replyTo]).toEqual([
    `Call booked: ${meant}`,
    [{ name: meant, address: 'ann@example.org' }],
  ]);
  expect(html).not.toContain('<img');
  const events = new ICAL.Component(ICAL.parse(invitation)).getAllSubcomponents('vevent');
  expect(
    events.map((event) => [
      event.getFirstPropertyValue('summary'),
      event.getAllProperties('attendee').length,
    ]),
  ).toEqual([[`Strategy call: ${meant}, Grace Chapel`, 1]]);
});

test('every payment event reaches the owner once, and only a paid checkout is welcomed', async () => {
  const { call, settle, inbox, mail } = await mailing();
  const metadata = { plan: 'professional_ministry', email: 'pastor@example.org', name: 'BAIT' };
  const session = { id: 'cs_1', metadata, amount_total: 99_700, currency: 'usd' };
  const paid = ['checkout.session.completed', { ...session, payment_status: 'paid' }] as const;
  for (const [type, object] of [
    ['checkout.session.completed', { ...session, payment_status: 'unpaid' }],
    ['checkout.session.async_payment_failed', session],
    paid,
    paid,
    ['customer.subscription.updated', { id: 'sub_1', metadata, cancel_at: 1_801_731_600 }],
    ['customer.subscription.deleted', { id: 'sub_1', metadata }],
  ] as const) {
    await call(
      'stripe-webhook',
      undefined,
      await signed({ type, livemode: true, data: { object } }),
    );
    await settle();
  }
  expect(inbox().map(({ subject }) => subject)).toEqual([
    '[First payment] Payment failed: BAIT',
    'New subscription: BAIT',
    'Notice to cancel: BAIT',
    'Subscription canceled: BAIT',
  ]);
  expect(inbox()[1]?.text).toContain('997.00 USD');
  expect(inbox()[2]?.text).toMatch(/Ends.*February 4/s);
  expect(mail.to(metadata.email)).toMatchObject([{ subject: 'Welcome to Professional Ministry' }]);
  expect(JSON.stringify(mail.to(metadata.email))).not.toContain('BAIT');
});

test('a buyer is welcomed once, and told of each subscription that runs beside another', async () => {
  const { call, settle, mail } = await mailing();
  async function send(type: string, id: string, email = 'pastor@example.org', livemode = true) {
    const metadata = { plan: 'professional_ministry', email };
    const object = { id, metadata, subscription: `sub_${id}`, payment_status: 'paid' };
    await call('stripe-webhook', undefined, await signed({ type, livemode, data: { object } }));
    await settle();
  }
  const paid = 'checkout.session.completed';
  await send(paid, 'other', 'other@example.org');
  await send(paid, 'rehearsal', 'pastor@example.org', false);
  await send(paid, 'ended');
  await send('customer.subscription.deleted', 'sub_ended');
  for (const id of ['first', 'second', 'third']) await send(paid, id);
  const [, , first, second] = mail.to('pastor@example.org');
  expect(mail.to('pastor@example.org').map(({ subject }) => subject)).toEqual([
    ...Array(3).fill('Welcome to Professional Ministry'),
    'You now have two subscriptions to Professional Ministry',
    'You now have 3 subscriptions to Professional Ministry',
  ]);
  expect(second?.text).toContain('reply to this email and we will end the other');
  expect(first?.text).toContain('If you do not recognise the payment');
  expect(first?.text).not.toContain('erase');
});

describe('a forward that fails', () => {
  async function failing(status: number) {
    const site = await mailing();
    site.automation.answer = () => status;
    site.automation.headers = { 'retry-after': '7200' };
    await site.submit();
    const alerts = () => site.inbox().filter(({ subject }) => subject?.includes('has not reached'));
    return { ...site, alerts };
  }

  test('is reported after an hour, once', async () => {
    const { retryAfter, alerts, emails } = await failing(429);
    await retryAfter(3400);
    expect([alerts(), (await emails()).length]).toEqual([[], 1]);
    await retryAfter(200);
    expect(alerts()).toMatchObject([{ text: expect.stringContaining('answered 429') }]);
    for (let hours = 0; hours < 4; hours += 2) await retryAfter(7200);
    expect(alerts()).toHaveLength(1);
  });

  test('is reported at once on a 410', async () => {
    const { retry, alerts } = await failing(410);
    await retry();
    expect(alerts()).toMatchObject([{ text: expect.stringContaining('answered 410') }]);
  });

  test('is not reported when it gets through within the hour', async () => {
    const { automation, owner, leads, retryAfter, alerts } = await failing(500);
    automation.answer = () => 200;
    await owner('resend', { id: (await leads())[0]?.id });
    await retryAfter(7200);
    expect(alerts()).toEqual([]);
  });
});

test.each([451, 550])(
  'an email refused with %i is retried alone, under one Message-ID',
  async (code) => {
    const { submit, mail, automation, leads, retryAfter, warnings } = await mailing();
    mail.answer = ({ recipients }) => (recipients.includes('ann@example.org') ? code : 250);
    await submit(payloads['free-sample'], 'free-sample');
    expect(await leads('undelivered=true')).toEqual([]);
    expect(await leads('unsent=true')).toMatchObject([
      {
        delivery: { state: 'delivered' },
        emails: [
          { kind: 'notice', state: 'delivered' },
          {
            kind: 'receipt',
            state: 'pending',
            lastError: `The mail server answered ${code} to DATA.`,
          },
        ],
      },
    ]);
    expect(warnings.join()).not.toContain('ann@');

    mail.answer = () => 250;
    await retryAfter(10);
    expect([automation.received.length, await leads('unsent=true')]).toEqual([1, []]);
    const [notice, receipt] = mail.accepted.map(({ messageId }) => messageId);
    expect([mail.accepted.length, receipt]).toEqual([2, mail.refused[0]?.messageId]);
    expect(receipt).not.toBe(notice);
  },
);

test('resending a lead forwards it and mails nobody, and resending an email sends just that', async () => {
  const { submit, owner, emails, mail, automation } = await mailing();
  await owner('resend', { id: await submit(payloads['free-sample'], 'free-sample') });
  expect([automation.received.length, mail.accepted.length]).toEqual([2, 2]);
  const { body } = await owner('resend', { id: (await emails())[1]?.id.slice(0, 8) });
  expect([
    body.delivery.state,
    automation.received.length,
    mail.to('ann@example.org').length,
  ]).toEqual(['delivered', 2, 2]);
});

test.each([
  [{ SMTP_URL: 'mail.example.org:465' }, /SMTP_URL must look like/],
  [{ OWNER_EMAIL: 'me' }, /OWNER_EMAIL must be/],
  [{ MAIL_FROM: '', OWNER_EMAIL: '' }, /MAIL_FROM is not set/],
  [{ SMTP_URL: 'smtp://127.0.0.1:1' }, /could not be reached/],
])('with %o an email waits, and goes out once that is mended', async (settings, reason) => {
  const broken = await mailing(settings);
  await broken.submit();
  expect(await broken.emails()).toMatchObject([
    { state: 'pending', lastError: expect.stringMatching(reason) },
  ]);
  const mended = await mailing();
  await mended.retryAfter(10);
  expect(mended.inbox()).toHaveLength(1);
});

test.each([
  ['ann.lee@example.com', '', 'no-reply@example.com'],
  ['', 'ann.lee@example.com', 'no-reply@example.com'],
  ['No-Reply@example.com', 'no-reply@example.com', 'calendar@example.com'],
])(
  'with MAIL_FROM "%s" and OWNER_EMAIL "%s", the owner is not the organizer of their own invitation',
  async (MAIL_FROM, OWNER_EMAIL, organizer) => {
    const { submit, mail } = await mailing({ MAIL_FROM, OWNER_EMAIL });
    await submit(payloads['book-call'], 'book-call');
    const owner = OWNER_EMAIL || MAIL_FROM;
    expect(mail.to(owner).map((message) => eventIn(message).people)).toEqual([
      [`mailto:${organizer}`, `mailto:${owner}`],
    ]);
  },
);

test.each([
  'a@example.org, b@example.org',
  'a@example.org;b@example.org',
  '"Lee, Ann" <a@example.org> b@example.org',
])(
  'with OWNER_EMAIL %s both are told and invited, and a visitor’s reply reaches both',
  async (OWNER_EMAIL) => {
    const { submit, mail } = await mailing({ OWNER_EMAIL });
    await submit(payloads['book-call'], 'book-call');
    const owners = ['a@example.org', 'b@example.org'];
    for (const owner of owners)
      expect(mail.to(owner).map((message) => eventIn(message).people.slice(1))).toEqual([
        owners.map((one) => `mailto:${one}`),
      ]);
    expect(mail.to('ann@example.org')[0].replyTo.map(({ address }) => address)).toEqual(owners);
  },
);

test('a retry keeps its idempotency key, unless its content has changed or it is a resend', async () => {
  const { submit, mail, retryAfter, inbox } = await mailing();
  mail.answer = () => 451;
  await submit(payloads['book-call'], 'book-call');
  await retryAfter(10);
  mail.answer = () => 250;
  await database.query(`update bookings set changed_at = '2026-01-02T03:04:05Z'`);
  await retryAfter(10);
  await database.query(`update deliveries set state = 'pending' where kind = 'notice'`);
  await retryAfter(60);
  const tries = [
    ...mail.refused.filter(({ subject }) => subject === inbox()[0]?.subject),
    ...inbox(),
  ];
  const [first, ...others] = tries.map(
    (message) => message?.headers.find(({ key }) => key === 'resend-idempotency-key')?.value,
  );
  expect([others[0], new Set(others).size]).toEqual([first, 3]);
  expect(inbox()[0]?.invitation).toContain('DTSTAMP:20260102T030405Z');
});
