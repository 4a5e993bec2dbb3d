import { expect, onTestFinished, test, vi } from 'vitest';
import { tokenIn } from '#domain/booking/call-link.ts';
import { offerTo } from '#domain/booking/openings.ts';
import { clockIn } from '#effects/clock.ts';

/** Wednesday 6 January 2027, 18:00 in Helsinki. */
const now = Date.parse('2027-01-06T16:00:00Z');
const choice = (selectedDate = '', selectedTimeFinnish = '') => ({
  selectedDate,
  selectedTimeFinnish,
});

test("open times fall on the agency's days and hours, also on the night its clocks change", () => {
  const open = ['2027-03-27T22:30:00Z', '2027-03-28T01:00:00Z', '2027-03-28T21:00:00Z'];
  const { dates, freeOn } = offerTo(choice(), { now, open, taken: [] });
  expect(dates.map((date) => [date, ...freeOn(date)].join(' '))).toEqual([
    '2027-03-28 00:30 04:00',
    '2027-03-29 00:00',
  ]);
});

test('a day shows the times of its weekday, and not the default ones that are listed as taken', () => {
  const open = ['2027-01-11T15:00:00Z', '2027-01-12T06:00:00Z', '2027-01-18T16:00:00Z'];
  const { slotsOn, freeOn } = offerTo(choice(), { now, open, taken: ['2027-01-11T08:00:00Z'] });
  expect([slotsOn('2027-01-11'), freeOn('2027-01-11')]).toEqual([['17:00', '18:00'], ['17:00']]);
});

test("a default rule that the owner's hours break is not given as a reason", () => {
  const reasonWith = (start: string) =>
    offerTo(choice('2027-01-09'), { now, open: [start], taken: [] }).choiceErrors.selectedDate;
  expect(reasonWith('2027-01-15T08:00:00Z')).toBe('Choose a weekday');
  expect(reasonWith('2027-01-16T08:00:00Z')).toMatch(/no free times/);
});

test('with same-day booking, a reading outlasts midnight but offers no time that has passed', () => {
  const open = ['2027-01-06T20:00:00Z', '2027-01-07T08:00:00Z'];
  const later = Date.parse('2027-01-06T22:01:00Z');
  expect(offerTo(choice(), { now: later, readAt: now, open, taken: [] }).dates).toEqual([
    '2027-01-07',
  ]);
});

const token = '0123456789abcdef0123456789abcdef';

test.each([
  [token.toUpperCase(), token],
  [`${token}).`, token],
  [`${token}?utm_source=mail`, token],
  [`${token}0`, ''],
  [token.slice(1), ''],
])('the link ending %s gives the token "%s"', (hash, expected) => {
  expect(tokenIn(hash)).toBe(expected);
});

test('half past midnight is written by either habit', () => {
  const device = vi.spyOn(Intl.DateTimeFormat.prototype, 'resolvedOptions');
  onTestFinished(() => device.mockRestore());
  const written = [true, false].map((hour12) => {
    device.mockReturnValue({ hour12 });
    return clockIn('UTC')('2027-01-11T00:30:00Z');
  });
  expect(written).toEqual(['12:30 AM', '00:30']);
});
