import { expect, test } from 'vitest';
import { defaultHours, type Span } from '#domain/booking/hours.ts';
import { conflictWith } from '#server/calendar/conflicts.ts';
import { merged, without } from '#server/calendar/spans.ts';

/** `08:00-09:00` in UTC, on a Monday when the default hours are 08:00-13:30 there. */
function span(text: string): Span {
  const [startsAt = '', endsAt = ''] = text.split('-').map((time) => `2027-01-11T${time}:00Z`);
  return { startsAt, endsAt };
}

const spans = (text: string) => text.split(' ').filter(Boolean).map(span);

test.each([
  ['12:00-13:00 08:00-09:00 10:00-11:00', '08:00-09:00 10:00-11:00 12:00-13:00'],
  ['09:00-10:00 08:00-09:00', '08:00-10:00'],
  ['08:00-12:00 09:00-10:00', '08:00-12:00'],
])('%s are joined as %s', (given, joined) => expect(merged(spans(given))).toEqual(spans(joined)));

test.each([
  ['10:00-11:00', '09:00-10:00 11:00-12:00'],
  ['09:00-10:00', '10:00-12:00'],
  ['08:00-13:00', ''],
  ['13:00-14:00', '09:00-12:00'],
])('09:00-12:00 without %s leaves "%s"', (hole, left) =>
  expect(without(span('09:00-12:00'), span(hole))).toEqual(spans(left)),
);

test.each([
  ['09:30-10:00', null],
  ['11:00-11:30', null],
  ['10:45-11:15', 'busy'],
  ['07:45-08:15', 'hours'],
  ['13:15-13:45', 'hours'],
])('with 10:00-11:00 busy, a call at %s has the conflict %s', (call, conflict) =>
  expect(conflictWith(span(call), { hours: defaultHours(), busy: spans('10:00-11:00') })).toBe(
    conflict,
  ),
);
