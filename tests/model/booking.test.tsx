import { fireEvent, screen } from '@testing-library/react';
import ICAL from 'ical.js';
import { expect, onTestFinished, test, vi } from 'vitest';
import { Booking } from '#features/booking/booking.tsx';
import { answers } from '#mocks/answers.ts';
import {
  answerSlots,
  choose,
  chosenTime,
  confirmation,
  dateButton,
  day,
  details,
  exchange,
  freeTimes,
  isOffered,
  NOW,
  openBooking,
  openCalendar,
  payload,
  pickDate,
  shownTimes,
  slotsAnswer,
  storedAsSent,
  submit,
  submitButton,
  takenTimes,
  timeGroup,
  until,
} from './harness/booking-page.tsx';
import { expectAnswers, expectToast, field, fill, press, renderInSite } from './harness/site.tsx';
import { wire } from './harness/wire.ts';

async function fillIn(typed = details, deviceTime) {
  await openBooking(deviceTime);
  await pickDate('2027-01-11');
  await choose('1:00 AM');
  fill(typed);
}

async function changeZone(zone) {
  press('Change time zone');
  fireEvent.change(await screen.findByLabelText('Time zone'), { target: { value: zone } });
}

test('in Denver on Wednesday 6 January, Thursday and the weekend are off and Friday is on', async () => {
  await openBooking();
  await openCalendar();
  const days = ['06', '07', '08', '09', '10', '11'];
  expect(days.filter((date) => isOffered(`2027-01-${date}`))).toEqual(['08', '11']);
});

test('dates run 90 days ahead', async () => {
  await openBooking();
  await openCalendar();
  for (const month of ['February', 'March', 'April']) {
    press('Next month');
    await screen.findByText(`${month} 2027`);
  }
  expect([isOffered('2027-04-06'), isOffered('2027-04-07')]).toEqual([true, false]);
  expect(screen.getByLabelText('Next month')).toBeDisabled();
});

test("today is the server's when the device's clock is years out", async () => {
  await openBooking('2020-05-01T12:00:00Z');
  await answerSlots();
  await until(() => expect(wire.requests('slots')).toHaveLength(2));
  expect(wire.requests('slots')[1].url.search).toBe('?from=2027-01-04&to=2027-04-08');
  await answerSlots();
  await openCalendar();
  await until(() =>
    expect(day('2027-01-06')?.parentElement).toHaveAttribute('aria-current', 'date'),
  );
  expect([isOffered('2027-01-07'), isOffered('2027-01-08')]).toEqual([false, true]);
});

test('a full day cannot be picked', async () => {
  const halfHours = Array.from({ length: 11 }, (_, index) => index * 30 * 60_000);
  const tuesday = halfHours.map((offset) =>
    new Date(Date.parse('2027-01-12T08:00:00Z') + offset).toISOString().replace('.000', ''),
  );
  const mostOfWednesday = tuesday.slice(1).map((start) => start.replace('-12T', '-13T'));
  await openBooking();
  await answerSlots([...tuesday, ...mostOfWednesday]);
  await openCalendar();
  await until(() => expect(isOffered('2027-01-12')).toBe(false));
  press(day('2027-01-13'));
  await until(() => expect(freeTimes()).toEqual(['1:00 AM']));
});

test('a privacy browser is told that it is in UTC, and can change the zone', async () => {
  const real = new Intl.DateTimeFormat().resolvedOptions();
  vi.spyOn(Intl.DateTimeFormat.prototype, 'resolvedOptions').mockReturnValue({
    ...real,
    timeZone: 'UTC',
    hour12: true,
  });
  await openBooking();
  expect(timeGroup()).toHaveAccessibleDescription(/^Your Local Time \(UTC\)/);
  expect(shownTimes()[0]).toBe('8:00 AM');
  await changeZone('Europe/Helsinki');
  expect(timeGroup()).toHaveAccessibleDescription(/^Finnish Time \(EET\/EEST\)/);
  expect(shownTimes()[0]).toBe('10:00 AM');
});

test("a slot on another day names it, and the button, toast and confirmation give the visitor's date", async () => {
  await fillIn();
  await changeZone('Pacific/Honolulu');
  expect(shownTimes().slice(3, 5)).toEqual(['11:30 PM Sun, Jan 10', '12:00 AM']);
  expect(submitButton()).toHaveTextContent('Book Sunday, January 10 at 10:00 PM');
  await submit(storedAsSent);
  expect(wire.bodies('book-call')).toEqual([
    {
      ...payload,
      selectedTime: '10:00 PM',
      localDate: '2027-01-10',
      timezone: 'Pacific/Honolulu',
      timezoneDisplay: 'Your Local Time (HST)',
    },
  ]);
  await until(() => {
    expectToast(
      'Call Booked Successfully!',
      expect.stringContaining('January 10, 2027 at 10:00 PM'),
    );
    expect(document.activeElement).toHaveTextContent('Sunday, January 10, 2027 at 10:00 PM');
  });
});

test('times have the offset of the chosen date, between the two clock changes too', async () => {
  await openBooking('2027-03-08T16:00:00Z');
  expect(shownTimes()[0]).toBe('1:00 AM');
  await pickDate('2027-03-15');
  expect(shownTimes()[0]).toBe('2:00 AM');
  expect(timeGroup()).toHaveAccessibleDescription(/MDT/);
});

test('a reload keeps the date, time, zone, call type and answers', async () => {
  await fillIn();
  await choose('Phone');
  await changeZone('America/New_York');
  await openBooking();
  expect(dateButton()).toHaveTextContent('Monday, January 11, 2027');
  await until(() => expect(chosenTime()).toBe('3:00 AM'));
  expect(field('Phone')).toBeChecked();
  expectAnswers(details);
});

test('a date that became too soon overnight gets a message, and nothing is sent or lost', async () => {
  await fillIn();
  await answerSlots(['2027-01-11T13:00:00Z']);
  await until(() => expect(takenTimes()).toHaveLength(1));
  vi.setSystemTime('2027-01-09T22:00:00Z');
  press(submitButton());
  await until(() => expect(dateButton()).toHaveFocus());
  await until(() => expect(dateButton()).toHaveAccessibleDescription(/at least 2 days from today/));
  expectAnswers(details);
  await pickDate('2027-01-12');
  expect(dateButton()).not.toHaveAccessibleDescription();
  await submit(storedAsSent);
  expect(wire.bodies('book-call').map((body) => body.selectedDate)).toEqual(['2027-01-12']);
});

test('a chosen slot that is booked meanwhile is pointed out before anything is sent', async () => {
  await fillIn();
  await answerSlots(['2027-01-11T08:00:00Z']);
  await until(() => expect(timeGroup()).toHaveAccessibleDescription(/That time is not free/));
  press(submitButton());
  await until(() => expect(timeGroup()).toHaveFocus());
  expect(submitButton()).toHaveTextContent('Book Your Free Call');
});

test.each([
  ['at once', '2027-01-09T21:31:00Z'],
  ['after midnight in Helsinki', '2027-01-09T22:00:00Z'],
])(
  'a booking that failed after it was stored is sent again, %s, though its slot is taken',
  async (_, later) => {
    await fillIn(details, '2027-01-09T21:30:00Z');
    await submit(answers.serverError());
    await screen.findByText(/could not reach our server/);
    const taken = ['2027-01-11T08:00:00Z', '2027-01-11T08:30:00Z'];
    await exchange('slots', () => openBooking(later), slotsAnswer(taken, later));
    await until(() => expect(takenTimes()[0]).toBe('1:30 AM Taken'));
    await submit(storedAsSent);
    const [first, second] = wire.bodies('book-call');
    expect(second).toEqual({ ...payload, submission_id: first.submission_id });
  },
);

test("the picker follows the owner's hours, and a reload keeps a choice that only they allow", async () => {
  const closed = { mon: [], tue: [], thu: [], fri: [], sun: [] };
  const weekly = { ...closed, wed: ['17:00', '20:15'], sat: ['00:30', '18:00'] };
  await openBooking();
  await answerSlots([], NOW, { weekly, noticeDays: 0 });
  await until(() => expect(shownTimes()).toEqual(['8:00 AM', '11:15 AM']));
  await openCalendar();
  const days = ['05', '06', '07', '08', '09', '10', '11'];
  expect(days.filter((date) => isOffered(`2027-01-${date}`))).toEqual(['06', '09']);
  press(day('2027-01-09'));
  await until(() => expect(shownTimes()).toEqual(['3:30 PM Fri, Jan 8', '9:00 AM']));
  await choose('9:00 AM');
  fill(details);

  await openBooking();
  expect(dateButton()).not.toHaveAccessibleDescription();
  await submit(storedAsSent);
  expect(wire.bodies('book-call')).toMatchObject([
    { selectedDate: '2027-01-09', selectedTimeFinnish: '18:00', startsAt: '2027-01-09T16:00:00Z' },
  ]);
});

test('with no open time at all, the picker says so', async () => {
  await openBooking();
  await answerSlots([], NOW, { noticeDays: 91 });
  await screen.findByText('We have no free times at the moment.');
  expect(shownTimes()).toEqual([]);
});

test('a confirmation stored in format version 1 still opens, and follows its stored move', async () => {
  vi.setSystemTime(NOW);
  const confirmed = { ...payload, timestamp: NOW, submission_id: 'old', submission_try: 1 };
  const moved = { ...confirmed, startsAt: '2027-01-11T10:00:00Z', submission_try: 2 };
  const draft = { savedAt: Date.now(), answers: {}, confirmed };
  sessionStorage.setItem('clerestory:draft:v1:book-call', JSON.stringify(draft));
  localStorage.setItem('clerestory:call:v1:old', JSON.stringify(moved));
  await renderInSite(<Booking />);
  await until(() => expect(confirmation()).toHaveTextContent('January 11, 2027 at 3:00 AM'));
  expect(screen.getByText('Email us').href).toMatch(/^mailto:/);
});

test('the time cannot be changed while it is being booked', async () => {
  await fillIn();
  press(submitButton());
  await until(() => expect(wire.requests('book-call')).toHaveLength(1));
  press(field('2:00 AM'));
  expect(chosenTime()).toBe('1:00 AM');
});

test('on plain HTTP, the calendar file and link hold the instant, and hostile text stays text', async () => {
  Object.defineProperty(crypto, 'randomUUID', {
    value: undefined,
    writable: true,
    configurable: true,
  });
  onTestFinished(() => delete crypto.randomUUID);
  const ministry = String.raw`St. Åke's; "A,B" \nEND:VEVENT <b>&dates=1#${' 教会🙂'.repeat(20)}`;
  await fillIn({ ...details, 'Ministry/Organization': ministry, Goals: 'x\nBEGIN:VEVENT' });
  await submit(storedAsSent);

  const download = await screen.findByText('Add to Calendar (.ics)');
  await until(() => expect(download).toHaveAttribute('href'));
  expect(download).toHaveAttribute('download', 'strategy-call.ics');
  const file = await (await fetch(download.href)).text();
  const events = new ICAL.Component(ICAL.parse(file)).getAllSubcomponents('vevent');
  const { startDate, endDate, summary, uid } = new ICAL.Event(events[0]);
  expect(events).toHaveLength(1);
  expect([String(startDate), String(endDate)]).toEqual([
    '2027-01-11T08:00:00Z',
    '2027-01-11T08:30:00Z',
  ]);
  expect(summary).toContain(ministry);
  expect(uid).toBe(wire.bodies('book-call')[0].submission_id);
  expect(file).toMatch(/END:VCALENDAR\r\n$/);
  for (const line of file.split('\r\n')) expect(new Blob([line]).size).toBeLessThanOrEqual(75);

  const google = new URL(screen.getByText('Add to Google Calendar').href);
  expect(google.origin).toBe('https://calendar.google.com');
  expect(google.searchParams.getAll('dates')).toEqual(['20270111T080000Z/20270111T083000Z']);
  expect(google.searchParams.get('text')).toContain(ministry);
});
