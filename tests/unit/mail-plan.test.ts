import { expect, test } from 'vitest';
import type { Lead } from '#server/lead.ts';
import { emailsFor } from '#server/mail/plan.ts';
import { readSettings } from '#server/settings.ts';

const person = { email: 'Ann@example.org' };
const booking = { ...person, startsAt: '2027-01-11T10:00:00Z', timezone: 'UTC', callType: 'video' };

function plan(form: Lead['form'], payload: Lead['payload'], settings = {}, address?: string) {
  const services = {
    ...readSettings({ SMTP_URL: 'smtp://127.0.0.1', ...settings }),
    now: () => Date.parse('2027-01-04T10:00:00Z'),
    afterAnswer() {},
    warn() {},
  };
  return emailsFor(services, { form, payload, address });
}

test.each([
  ['contact', person, 'notice 50'],
  ['free-sample', person, 'receipt 70, notice 50'],
  ['book-call', booking, 'confirmation 100!, notice 100!'],
  ['book-call', { ...booking, suspected_spam: true }, 'confirmation 100!, notice 50'],
  ['call-change', { ...booking, event: 'call_cancelled' }, 'cancellation 100!, notice 100!'],
  ['payment', { ...person, event: 'subscription_started' }, 'welcome 100!, notice 100!'],
  ['payment', { email: '', event: 'subscription_started' }, 'notice 100!'],
  ['payment', { ...person, event: 'subscription_renewed' }, 'notice 100!'],
] as const)(
  '%s %j calls for these emails, shares of the budget and urgencies: %s',
  (form, payload, expected) => {
    const planned = plan(form, payload).map(
      ({ kind, room, isUrgent }) => `${kind} ${room}${isUrgent ? '!' : ''}`,
    );
    expect(planned.join(', ')).toBe(expected);
  },
);

test('the shares follow MAIL_DAILY_LIMIT, and one network gives way after a fifth', () => {
  expect(plan('free-sample', person, { MAIL_DAILY_LIMIT: '1000' }, '192.0.2.1')).toMatchObject(
    [700, 500].map((room) => ({ room, roomIfBusy: 500, network: { limit: 200, seconds: 86_400 } })),
  );
  expect(plan('contact', person)[0]).not.toHaveProperty('network');
});

test('with no mail server nothing is planned', () => {
  expect(plan('book-call', booking, { SMTP_URL: '' })).toEqual([]);
});

test("a confirmation is capped unless the change is the owner's, and is reminded of a day ahead", () => {
  expect(plan('book-call', { ...booking, suspected_spam: true })[0]).toMatchObject({
    allowance: { limit: 5 },
    remindIn: 6 * 86_400,
    isSuspect: true,
  });
  expect(plan('call-change', { ...booking, changed_by: 'owner' })[0]).toMatchObject({
    allowance: undefined,
    isSuspect: false,
  });
});

test('a confirmation is new when its address, time, zone or instruction is, and not otherwise', () => {
  const facts = (changes = {}) => plan('book-call', { ...booking, ...changes })[0]?.facts;
  const news = [
    {},
    { email: 'bo@example.org' },
    { startsAt: '2027-01-12T10:00:00Z' },
    { timezone: 'Asia/Tokyo' },
    { callType: 'phone' },
    { callType: 'phone', phone: '303 555 0142' },
  ];
  expect(new Set(news.map(facts)).size).toBe(news.length);
  expect(facts({ email: 'ANN@example.org', phone: '303 555 0142', goals: 'More' })).toBe(facts());
  expect(JSON.parse(facts() ?? '')[0]).toBe('ann@example.org');
});
