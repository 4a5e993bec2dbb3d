import { describe, expect, test } from 'vitest';
import { brand } from '#content/brand.ts';
import type { StoredCall } from '#server/calendar/calls.ts';
import { invitation } from '#server/calendar/invitation.ts';
import { asHtml, asText } from '#server/mail/layout.ts';
import type { EmailMessage, EmailContext } from '#server/mail/message.ts';
import { digestOf, toOwner } from '#server/mail/to-owner.ts';
import { toVisitor, withdrawalOf } from '#server/mail/to-visitor.ts';
import { visitorWords } from '#server/mail/words.ts';
import { payloads } from '#tests/support/payloads.ts';

const settings = { SITE_URL: 'https://agency.example', MEETING_URL: 'https://meet.example/room' };
const link = 'https://agency.example/booking#secret';
const startsAt = '2027-01-11T08:00:00Z';
const booking = { ...payloads['book-call'], startsAt, timezone: 'America/New_York' };

const callOf = (answers = {}, status: StoredCall['status'] = 'booked'): StoredCall => ({
  id: 'call',
  leadId: 'lead',
  uid: 'uid',
  token: 'secret',
  sequence: 3,
  status,
  startsAt,
  endsAt: '2027-01-11T08:30:00Z',
  changedAt: '2027-01-04T10:00:00Z',
  timezone: booking.timezone,
  payload: { ...booking, ...answers },
});

const occasion = (more: Partial<EmailContext>): EmailContext => ({
  id: '1a2b3c4d-5e6f',
  previous: null,
  forwardError: null,
  subscriptions: 0,
  form: 'book-call',
  payload: booking,
  ...more,
});

/** Each row on one line, with its link in brackets and its note after a bar. */
const rowsOf = ({ rows = [] }: EmailMessage) =>
  rows.map(({ label, value, href, note }) =>
    [`${label}: ${value}`, href && `<${href}>`, note && `| ${note}`].filter(Boolean).join(' '),
  );

const when = 'When: Monday, January 11, 2027\nat 3:00 AM (EST) | Time zone: America/New York';
const words = visitorWords.confirmation;

describe('to a visitor', () => {
  test('a confirmation says when, how and where to change it, and so does its invitation', () => {
    const letter = toVisitor('confirmation', occasion({ call: callOf() }), settings);
    expect(letter).toMatchObject({
      visitor: 'ann@example.org',
      subject: 'Your call is booked: Monday, January 11, 2027 at 3:00 AM (EST)',
      paragraphs: [words.lead],
      button: { label: words.join, href: settings.MEETING_URL },
      smallPrint: [visitorWords.notYou],
      call: { location: settings.MEETING_URL, summary: words.event },
    });
    expect(rowsOf(letter)).toEqual([
      when,
      'How: Video call, 30 minutes',
      `Change of plans: ${words.changeLink} <${link}> | ${words.declining}`,
    ]);
    expect(letter.call?.description.split('\n')).toEqual([
      'Video call, 30 minutes.',
      settings.MEETING_URL,
      `${words.changeLink}: ${link}`,
      words.declining,
    ]);
  });

  test('with no meeting room or site address, it says what happens instead', () => {
    const letter = toVisitor('confirmation', occasion({ call: callOf() }), {});
    expect(letter.button).toBeUndefined();
    for (const part of [rowsOf(letter).join(), letter.call?.description])
      for (const sentence of [words.linkToCome, words.changeByReply])
        expect(part).toContain(sentence);
  });

  test.each([
    ['', words.ringUs],
    ['303 555 0142', words.weRing],
  ])('a phone call with the number "%s" says who rings', (phone, note) => {
    const call = callOf({ callType: 'phone', phone });
    expect(rowsOf(toVisitor('reminder', occasion({ call }), settings))[1]).toBe(
      `How: Phone call, 30 minutes | ${note}`,
    );
  });

  test('a reminder holds no second invitation, and a change says that it replaces one', () => {
    const invited = occasion({ call: callOf(), wasInvited: true });
    expect(toVisitor('reminder', invited, settings)).toMatchObject({
      heading: 'Your call is coming up',
      call: undefined,
    });
    expect(toVisitor('confirmation', invited, settings).heading).toBe('Your call has changed');
  });

  test.each([
    ['owner', visitorWords.cancellation.byOwner],
    ['visitor', visitorWords.cancellation.byVisitor],
  ])(
    'a cancellation by the %s leads to a new booking, and no longer to the call',
    (changed_by, lead) => {
      const cancelled = occasion({ call: callOf({}, 'cancelled'), payload: { changed_by } });
      const letter = toVisitor('cancellation', cancelled, settings);
      expect([
        letter.paragraphs,
        rowsOf(letter),
        letter.button?.href,
        letter.call?.description,
      ]).toEqual([[lead], [when], 'https://agency.example/book-call', 'Video call, 30 minutes.']);
      expect(toVisitor('cancellation', cancelled, {}).button).toBeUndefined();
    },
  );

  test('a withdrawal holds the time that was told, and nothing else of the call', () => {
    const told = { startsAt: '2027-01-08T09:00:00Z', timezone: 'UTC', sequence: 2 };
    const letter = withdrawalOf(callOf(), 'old@example.org', told);
    expect(letter).toMatchObject({
      visitor: 'old@example.org',
      paragraphs: [visitorWords.withdrawal.lead],
      smallPrint: [visitorWords.withdrawal.smallPrint],
      call: { uid: 'uid', sequence: 2, status: 'cancelled', endsAt: '2027-01-08T09:30:00Z' },
    });
    expect(rowsOf(letter)).toEqual([
      'When: Friday, January 8, 2027\nat 9:00 AM (UTC) | Time zone: UTC',
    ]);
    expect(JSON.stringify(letter)).not.toMatch(/secret|ann@|01-11|Video/);
  });

  test.each([
    ['receipt', 0, 'Your sample is on its way', visitorWords.notYou],
    ['welcome', 1, 'Welcome to Professional Ministry', visitorWords.notYourPayment],
    ['welcome', 2, 'You now have two subscriptions', visitorWords.notYourPayment],
  ] as const)(
    'a %s with %i subscriptions is headed "%s"',
    (kind, subscriptions, heading, smallPrint) => {
      expect(toVisitor(kind, occasion({ subscriptions }), settings)).toMatchObject({
        heading,
        smallPrint: [smallPrint],
      });
    },
  );
});

describe('to the owner', () => {
  const notice = (more: Partial<EmailContext>) => toOwner('notice', occasion(more), settings);
  const customer = { name: 'Ann Lee', email: 'ann@example.org' };

  test('a booking has its times first, and what the page filled in as small print', () => {
    const payload = { ...booking, submission_id: 'moves-the-call', origin: { utm_source: 'news' } };
    const letter = notice({ payload, call: callOf() });
    expect(rowsOf(letter)).toEqual([
      'When: Monday, January 11, 2027 at 10:00 AM (GMT+2)',
      'Their time: Monday, January 11, 2027 at 3:00 AM (EST), America/New_York',
      'How: Video call, 30 minutes',
      'Name: Ann Lee',
      'Email: ann@example.org',
      'Ministry: Grace Chapel',
      'Goals: Reach our town.',
      'Campaign source: news',
    ]);
    expect(letter.smallPrint.slice(0, 2)).toEqual(['lead: 1a2b3c4d-5e6f', 'callType: video']);
    expect(letter.smallPrint.join()).not.toMatch(/moves-the-call|Ann/);
    expect(letter).toMatchObject({
      subject: 'Call booked: Ann Lee',
      paragraphs: [],
      replyTo: { name: 'Ann Lee', address: 'ann@example.org' },
      call: {
        summary: 'Strategy call: Ann Lee, Grace Chapel',
        description: 'ann@example.org\nReach our town.',
        location: settings.MEETING_URL,
      },
    });
  });

  test('a phone call is at its number, and one with none says who rings while it stands', () => {
    const phoneCall = (phone: string, status?: 'cancelled') =>
      notice({ call: callOf({ callType: 'phone', phone }, status) });
    expect(phoneCall('303 555 0142')).toMatchObject({
      paragraphs: [],
      call: { location: '303 555 0142' },
    });
    expect(phoneCall('')).toMatchObject({
      paragraphs: [expect.stringContaining('ring you')],
      call: { location: undefined },
    });
    expect(phoneCall('', 'cancelled').paragraphs).toEqual([]);
  });

  test('a move says what the time was', () => {
    const call = {
      starts_at: startsAt,
      previous_starts_at: '2027-01-08T09:00:00Z',
      call_type: 'phone',
      timezone: 'UTC',
    };
    const letter = notice({
      form: 'call-change',
      payload: { event: 'call_moved', changed_by: 'visitor', customer, call },
    });
    expect([letter.subject, ...rowsOf(letter).slice(0, 4)]).toEqual([
      'Call moved: Ann Lee',
      'When: Monday, January 11, 2027 at 10:00 AM (GMT+2) | Was: Friday, January 8, 2027 at 11:00 AM (GMT+2)',
      'Their time: Monday, January 11, 2027 at 8:00 AM (UTC), UTC',
      'How: Phone call, 30 minutes',
      'Changed by: visitor',
    ]);
  });

  test('a payment has its amount and dates as a person reads them, and goes by its address when it has no name', () => {
    const payload = {
      event: 'payment_failed',
      name: 'Not provided',
      email: 'ann@example.org',
      test: true,
      first_payment: true,

      amount_cents: 99_750,
      currency: 'usd',
      pay_url: 'https://pay.example/1',
      ends_at: startsAt,
    };
    const letter = notice({ form: 'payment', payload });
    expect(letter.subject).toBe('[First payment] [Test] Payment failed: ann@example.org');
    expect(letter.paragraphs).toEqual([
      expect.stringMatching(/^They have paid nothing/),
      'No real money moved.',
    ]);
    expect(rowsOf(letter)).toEqual([
      'Amount: 997.50 USD',
      'Name: Not provided',
      'Email: ann@example.org',
      'Where they can pay: https://pay.example/1 <https://pay.example/1>',
      'Ends: Monday, January 11, 2027 at 10:00 AM (GMT+2)',
    ]);
    const nameless = notice({ form: 'payment', payload: { event: 'payment_failed' } });
    expect([nameless.subject, nameless.replyTo]).toEqual(['Payment failed: ', undefined]);
  });

  test('a correction leads with what changed, and only the video is a link', () => {
    const previous = { ...customer, phone: '303 555 0142' };
    const video_url = 'https://video.example/1';
    const payload = {
      ...customer,
      phone: '',
      video_url,
      as_typed: { videoUrl: `${video_url} amen` },
    };
    const letter = notice({ form: 'free-sample', payload, previous });
    expect([letter.subject, ...rowsOf(letter)]).toEqual([
      '[Correction] Free sample request: Ann Lee',
      'Phone:  | Was: 303 555 0142',
      `Video: ${video_url} <${video_url}> | Was: blank`,
      `Video, as typed: ${video_url} amen | Was: blank`,
      'Name: Ann Lee',
      'Email: ann@example.org',
    ]);
  });

  test('an alert gives the reason, the command that resends, and the lead', () => {
    const failed = occasion({
      form: 'contact',
      payload: customer,
      forwardError: 'It answered 500.',
    });
    const letter = toOwner('alert', failed, settings);
    expect([letter.subject, ...letter.paragraphs, ...rowsOf(letter)]).toEqual([
      'A lead has not reached your automation (Message: Ann Lee)',
      'It answered 500.',
      expect.stringMatching(/resend 1a2b3c4d$/),
      'Name: Ann Lee',
      'Email: ann@example.org',
    ]);
  });

  test('a digest names each lead, and counts those that it leaves out', () => {
    const leads = [
      { form: 'contact', payload: customer },
      { form: 'book-call', payload: { ...booking, suspected_spam: true } },
    ] as const;
    const letter = digestOf([...leads], 5);
    expect([letter.subject, ...rowsOf(letter), ...letter.smallPrint]).toEqual([
      '5 new leads',
      'Message: Ann Lee | ann@example.org',
      '[Spam?] Call booked: Ann Lee, Grace Chapel | ann@example.org\nMonday, January 11, 2027 at 10:00 AM (GMT+2)',
      '3 more are at the desk.',
    ]);
    expect(digestOf([...leads], 2).smallPrint).toEqual([]);
  });
});

describe('the layout', () => {
  const plain = { heading: 'Heading', paragraphs: ['One', 'Two'], smallPrint: ['Small', 'Print'] };
  const full = {
    ...plain,
    rows: [
      { label: 'A', value: 'First\n<b>Second', note: 'Note' },
      { label: 'B', value: 'Link', href: 'https://b.example' },
      { label: 'C', value: 'https://c.example', href: 'https://c.example' },
    ],
    button: { label: 'Press', href: 'https://d.example' },
  };
  const signature = `-- \n${brand.name}\nSmall\nPrint\n`;

  test('as text has every part, and each address once', () => {
    expect(asText(plain)).toBe(`Heading\n\nOne\n\nTwo\n\n${signature}`);
    expect(asText(full).split('\n\n').slice(3)).toEqual([
      'A:\nFirst\n<b>Second\nNote',
      'B:\nLink\nhttps://b.example',
      'C:\nhttps://c.example',
      'Press: https://d.example',
      signature,
    ]);
  });

  test('as HTML has every part, with its lines and links, and text stays text', () => {
    const shown = (content: typeof plain) =>
      asHtml(content)
        .replace(/^.*<h1[^>]*>/s, '')
        .replaceAll(/<a href="([^"]*)"[^>]*>/g, '[$1]')
        .replaceAll('<br />', '/')
        .replaceAll(/(\s*<[^>]*>\s*)+/g, ' ');
    expect(shown(plain)).toBe('Heading One Two Small/Print ');
    expect(shown(full)).toBe(
      'Heading One Two A First/&lt;b&gt;Second Note B [https://b.example]Link C [https://c.example]https://c.example [https://d.example]Press Small/Print ',
    );
  });
});

describe('an invitation', () => {
  function linesOf(status: 'booked' | 'cancelled', address: string, attendee: string) {
    const event = { ...callOf({}, status), summary: 'Call', description: 'About' };
    return invitation(event, { sender: { name: 'The "Lamp"', address }, attendees: [attendee] })
      .content.replaceAll('\r\n ', '')
      .split('\r\n');
  }

  test.each([
    ['booked', 'REQUEST', 'CONFIRMED'],
    ['cancelled', 'CANCEL', 'CANCELLED'],
  ] as const)(
    'to a %s call is a %s, dated by its change, that asks for no reply',
    (status, method, state) => {
      const lines = linesOf(status, 'hello@example.com', 'ann@example.org');
      expect(lines).toEqual(
        expect.arrayContaining([
          'PRODID:-//The Lamp//Booking//EN',
          `METHOD:${method}`,
          `STATUS:${state}`,
          'UID:uid',
          'SEQUENCE:3',
          'DTSTAMP:20270104T100000Z',
          'ORGANIZER;CN="The Lamp":mailto:hello@example.com',
          expect.stringMatching(/^ATTENDEE.*PARTSTAT=ACCEPTED.*RSVP=FALSE.*ann@example.org$/),
        ]),
      );
      expect(lines.slice(-2)).toEqual(['END:VCALENDAR', '']);
    },
  );

  test.each([
    ['Ann.No-Reply@example.com', 'no-reply@example.com'],
    ['No-Reply@example.com', 'calendar@example.com'],
  ])('from %s to itself is organized by %s', (address, organizer) => {
    expect(linesOf('booked', address, address.toUpperCase())).toContain(
      `ORGANIZER;CN="The Lamp":mailto:${organizer}`,
    );
  });
});
