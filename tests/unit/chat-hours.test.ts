import { afterAll, expect, test, vi } from 'vitest';
import { hoursOn } from '#features/chat/hours.ts';

const device = vi.spyOn(Intl.DateTimeFormat.prototype, 'resolvedOptions');
device.mockReturnValue({ hour12: true });
afterAll(() => device.mockRestore());

test.each([
  ['in January', '2027-01-13T12:00Z', 'EST 3:00 AM - 11:00 AM', '4:00 PM - 12:00 AM'],
  [
    'when only America has changed its clocks',
    '2027-03-17T12:00Z',
    'EDT 4:00 AM - 12:00 PM',
    '4:00 PM - 12:00 AM',
  ],
  [
    'on the night Finland changes, before it has',
    '2027-03-27T23:00Z',
    'EDT 3:00 AM - 11:00 AM',
    '3:00 PM - 11:00 PM',
  ],
  ['in July', '2027-07-14T12:00Z', 'EDT 3:00 AM - 11:00 AM', '3:00 PM - 11:00 PM'],
])('the opening hours are right %s', (_, now, america, philippines) => {
  expect(hoursOn(Date.parse(now)).map(({ place, hours }) => `${place} ${hours}`)).toEqual([
    america,
    'Finland 10:00 AM - 6:00 PM',
    `Philippines ${philippines}`,
  ]);
});
