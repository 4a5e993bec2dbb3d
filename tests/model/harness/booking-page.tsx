import { screen, waitFor } from '@testing-library/react';
import { expect, vi } from 'vitest';
import { defaultHours } from '#domain/booking/hours.ts';
import { openTimes } from '#domain/booking/open.ts';
import { Booking } from '#features/booking/booking.tsx';
import { answers } from '#mocks/answers.ts';
import { expectRequest } from './device.ts';
import { anyId, anyTimestamp, anyTry, closeSite, field, press, renderInSite } from './site.tsx';
import { wire } from './wire.ts';

/** Wednesday 6 January 2027, 9:00 in Denver, where the test browser is. */
export const NOW = '2027-01-06T16:00:00Z';

export const details = {
  'Full Name': ' Test Pastor ',
  Email: 'Pastor@Example.ORG',
  'Ministry/Organization': 'Faith & Hope',
  Goals: 'Reach our town.',
};

/** What those details send with Monday 11 January at 1:00 AM. */
export const payload = {
  name: 'Test Pastor',
  email: 'Pastor@example.org',
  phone: '',
  ministry: 'Faith & Hope',
  goals: 'Reach our town.',
  callType: 'video',
  selectedDate: '2027-01-11',
  selectedTime: '1:00 AM',
  selectedTimeFinnish: '10:00',
  timezone: 'America/Denver',
  timezoneDisplay: 'Your Local Time (MST)',
  startsAt: '2027-01-11T08:00:00Z',
  localDate: '2027-01-11',
  source: 'book_call_page',
  timestamp: anyTimestamp,
  submission_id: anyId,
  submission_try: anyTry,
};

export const until = (check) => waitFor(check, { timeout: 10_000, interval: 10 });

export async function openBooking(deviceTime = NOW) {
  await closeSite();
  vi.setSystemTime(deviceTime);
  await renderInSite(<Booking />);
  await until(() => expect(freeTimes()).not.toEqual([]));
}

const slotInputs = () => [...document.querySelectorAll('input[name=selectedTimeFinnish]')];
const nameOf = (input) => input.labels[0].textContent;

export const shownTimes = () => slotInputs().map(nameOf);
export const freeTimes = () =>
  slotInputs()
    .filter((input) => !input.disabled)
    .map(nameOf);
export const takenTimes = () =>
  slotInputs()
    .filter((input) => input.disabled)
    .map(nameOf);
export const chosenTime = () =>
  slotInputs()
    .filter((input) => input.checked)
    .map(nameOf)
    .at(0);

export const dateButton = () => screen.getByLabelText('Date');
export const timeGroup = () => screen.getByLabelText('Time');
export const submitButton = () => document.querySelector('button[type=submit]');
export const confirmation = () => screen.queryByText('Your call is booked')?.closest('h2');
export const day = (date) => document.querySelector(`[role=button][data-value="${date}"]`);

export const isOffered = (date) => day(date).getAttribute('aria-disabled') !== 'true';

export async function openCalendar() {
  press(dateButton());
  await until(() => expect(document.activeElement).toHaveAttribute('data-view', 'day'));
}

export async function pickDate(date) {
  await openCalendar();
  press(day(date));
  await until(() => expect(dateButton()).toHaveFocus());
}

export async function choose(option) {
  press(field(option));
  await until(() => expect(field(option).labels[0]).toHaveAttribute('data-state', 'checked'));
}

/** Does something that must send one request, and answers it. */
export async function exchange(endpoint, gesture, response) {
  await expectRequest(endpoint, gesture);
  wire.answer(endpoint, typeof response === 'function' ? response() : response);
}

/** The intake's answer when it stores the newest booking as it was sent. */
export const storedAsSent = () =>
  answers.json({ id: 'lead-1', call: wire.bodies('book-call').at(-1) });

export const submit = (response) => exchange('book-call', () => press(submitButton()), response);

export function slotsAnswer(taken = [], now = NOW, hours = {}) {
  const offered = openTimes({ hours: { ...defaultHours(), ...hours }, now: Date.parse(now) });
  return answers.json({ now, taken, open: offered.filter((start) => !taken.includes(start)) });
}

export async function answerSlots(...answer) {
  await until(() => expect(wire.requests('slots').at(-1)?.open).toBe(true));
  wire.answer('slots', slotsAnswer(...answer));
}

export const token = '0123456789abcdef0123456789abcdef';

export const slotTaken = () => answers.error(409, 'Taken');
