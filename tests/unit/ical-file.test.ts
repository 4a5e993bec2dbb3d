import { expect, test } from 'vitest';
import { cases } from '#tests/cases/calendars.json' with { type: 'json' };
import { calendarOf } from '#tests/support/ical.ts';
import { busyInMarch, readCalendar, readMarch } from '#tests/support/read-calendar.ts';

test.each(cases)('the calendar $name gives its busy times', async ({ lines, busy }) => {
  const read = await readCalendar(lines.join('\r\n'), '2027-01-04', '2027-05-04');
  expect(
    read.busy.map((span) => `${span.startsAt.slice(0, 16)}/${span.endsAt.slice(0, 16)}`),
  ).toEqual(busy);
});

const events = ['09', '10'].map((date) => `DTSTART:202703${date}T090000Z DURATION:PT1H`);
const clean = calendarOf(events);
const beforeStart = (lines: string) => clean.replaceAll('DTSTART', `${lines}\r\nDTSTART`);

test.each([
  ['line feeds alone', clean.replaceAll('\r', '')],
  ['carriage returns alone', clean.replaceAll('\n', '').replaceAll('T09', 'T\r 09')],
  ['lines folded with a space or a tab', clean.replaceAll('T09', 'T\r\n 0\n\t9')],
  ['blank lines, and spaces after values', clean.replaceAll('\r\n', '  \r\n\r\n')],
  ['spaces before times', clean.replaceAll(/(DTSTART|DURATION):/g, '$1: ')],
  ['lower case', clean.toLowerCase()],
  ['a warning before it and a comment after it', `<b>Warning</b>\n${clean.trim()}<!-- cached -->`],
  ['two calendars', events.map((event) => calendarOf([event])).join('')],
  ['no END to its events', clean.replaceAll('END:VEVENT\r\n', '')],
  ['an alarm', beforeStart('BEGIN:VALARM\r\nUID:our-call\r\nDURATION:PT5M\r\nEND:VALARM')],
  [
    'a note whose lines look like properties',
    beforeStart('NOTE:x\nBegin:now\nEnd: 9 pm\nStatus: cancelled'),
  ],
  ['a property whose name ends like another', beforeStart('X-OLD-STATUS:CANCELLED')],
  ['a task', calendarOf(events, 'BEGIN:VTODO DTSTART:20270311 END:VTODO')],
])('a file with %s reads like a clean one', async (_, file) =>
  expect(await readMarch(file)).toEqual({
    busy: '09T09:00/09T10:00 10T09:00/10T10:00',
    unread: [],
    isCutShort: false,
  }),
);

test.each([
  ['a sign-in page', '<!doctype html><title>Sign in</title>'],
  ['an empty answer', ''],
  ['the first line of a file', 'BEGIN:VCALENDAR'],
  ['half a file', clean.replace('END:VCALENDAR', '')],
  ['a file and a half', clean + clean.slice(0, 60)],
])('%s is refused, and does not read as free', (_, file) =>
  expect(busyInMarch(file)).rejects.toThrow('not a whole iCalendar file'),
);
