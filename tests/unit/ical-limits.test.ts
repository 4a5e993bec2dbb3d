import { expect, onTestFinished, test, vi } from 'vitest';
import { describeUnread } from '#server/calendar/calendar-notices.ts';
import { createTimeBudget, TimeBudgetExceeded } from '#server/calendar/time-budget.ts';
import { calendarOf } from '#tests/support/ical.ts';
import { readMarch } from '#tests/support/read-calendar.ts';

const datesFrom = (first: string, length: number) =>
  Array.from({ length }, (_, index) =>
    new Date(Date.parse(first) + index * 86_400_000).toISOString().slice(0, 10).replaceAll('-', ''),
  );

const ninesOn = (dates: string[]) =>
  dates.map((date) => `${date.slice(6)}T09:00/${date.slice(6)}T10:00`).join(' ');

test('1,000 yearly events from 1960 are all read', async () => {
  const events = datesFrom('1960-01-01', 1000).map(
    (date) => `DTSTART:${date}T090000Z DURATION:PT1H RRULE:FREQ=YEARLY`,
  );
  expect(await readMarch(calendarOf(events))).toEqual({
    busy: ninesOn(datesFrom('2027-03-08', 24)),
    unread: [],
    isCutShort: false,
  });
});

test.each([
  ['left out', (series: string, times: string[]) => [`${series} EXDATE:${times.join()}`]],
  [
    'cancelled one by one',
    (series: string, times: string[]) => [
      series,
      ...times.map((time) => `UID:a RECURRENCE-ID:${time} DTSTART:${time} STATUS:CANCELLED`),
    ],
  ],
])('an event with 1,500 times %s is read', async (_, write) => {
  const times = datesFrom('2023-02-19', 1500).map((date) => `${date}T090000Z`);
  const events = write('UID:a DTSTART:20200101T090000Z DURATION:PT1H RRULE:FREQ=DAILY', times);
  expect(await readMarch(calendarOf(events))).toEqual({
    busy: ninesOn(['20270330', '20270331']),
    unread: [],
    isCutShort: false,
  });
});

test('when repeats use up the time, the single events still count, wherever they stand', async () => {
  const endless = 'DTSTART:20270320T000000Z DURATION:PT1H RRULE:FREQ=MINUTELY;INTERVAL=10';
  let steps = 0;
  async function step() {
    if ((steps += 1) > 500) throw new TimeBudgetExceeded();
  }
  const file = calendarOf([endless, 'DTSTART:20270309T090000Z DURATION:PT1H']);
  expect(await readMarch(file, { step, spent: () => 0 })).toMatchObject({
    busy: expect.stringMatching(/^09T09:00\/09T10:00 20T00:00\/23T/),
    isCutShort: true,
  });
});

test('long work rests as long as it worked, and stops at a limit that leaves the rests out', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'performance'] });
  onTestFinished(() => void vi.useRealTimers());
  vi.advanceTimersByTime(1000);
  const budget = createTimeBudget(30);
  vi.advanceTimersByTime(9);
  await budget.step();

  vi.advanceTimersByTime(11);
  const resumed = vi.fn();
  void budget.step().then(resumed);
  await vi.advanceTimersByTimeAsync(19);
  expect(resumed).not.toHaveBeenCalled();
  await vi.advanceTimersByTimeAsync(1);
  expect(resumed).toHaveBeenCalled();

  vi.advanceTimersByTime(9);
  await budget.step();
  expect(budget.spent()).toBe(29);
  vi.advanceTimersByTime(1);
  await expect(budget.step()).rejects.toThrow(TimeBudgetExceeded);
});

test('the owner is given ten dates of unreadable events, and a count of the rest', () => {
  const dates = Array.from({ length: 12 }, (_, index) => `2027-01-${index + 10}`);
  expect(describeUnread([])).toBeNull();
  expect(describeUnread([dates[0], null])).toBe(
    'Not read in full: events that start on January 10, 2027; a date that cannot be read.',
  );
  expect(describeUnread(dates.slice(0, 10))).toMatch(/; January 19, 2027\.$/);
  expect(describeUnread(dates)).toMatch(/; January 19, 2027; 2 more\.$/);
});
