import { expect, test } from 'vitest';
import { calendarOf } from '#tests/support/ical.ts';
import { busyInMarch, inZone, readCalendar } from '#tests/support/read-calendar.ts';

const part = (kind: string, start: string, offset: string, more = '') =>
  `BEGIN:${kind} DTSTART:${start}T020000 TZOFFSETTO:${offset} ${more} END:${kind}`;
const yearly = (days: string) => `RRULE:FREQ=YEARLY;${days}`;
const define = (name: string, ...parts: string[]) =>
  `BEGIN:VTIMEZONE TZID:${name} ${parts.join(' ')} END:VTIMEZONE`;
const central = (name: string, since = '16010101') =>
  define(
    name,
    part('STANDARD', since, '-0600', yearly('BYDAY=1SU;BYMONTH=11')),
    part('DAYLIGHT', since, '-0500', yearly('BYDAY=2SU;BYMONTH=3')),
  );
const fixed = (offset: string, more?: string) => part('STANDARD', '19700101', offset, more);

test.each([
  ["that has Windows' name", 'Central Standard Time', '', '15:00 14:00'],
  ['in a path', '/mozilla.org/20050126_1/America/Chicago', '', '15:00 14:00'],
  [
    'that only the file defines',
    'Customized Time Zone',
    central('Customized Time Zone'),
    '15:00 14:00',
  ],
  [
    'with a semicolon and spaces in its name',
    '" Here; there "',
    central(String.raw`Here\; there`),
    '15:00 14:00',
  ],
  ['defined from the year 1', 'Own', central('Own', '00010101'), '15:00 14:00'],
  ['with commas in its name', '"Here, there"', central(String.raw`Here\, there`), '15:00 14:00'],
  ['with a short name that the file defines', 'BST', central('BST'), '15:00 14:00'],
  ['that the file defines wrongly', 'Asia/Tokyo', central('Asia/Tokyo'), '00:00 00:00'],
  [
    'defined by dates',
    'Own',
    define(
      'Own',
      fixed('+0300', 'RDATE:19990101T000000,20270310T000000,x'),
      part('DAYLIGHT', '20200101', '+0400'),
    ),
    '05:00 06:00',
  ],
  [
    'defined only from next year',
    'Own',
    define('Own', part('STANDARD', '20290101', '+0300'), part('DAYLIGHT', '20280101', '+0400')),
    '05:00 05:00',
  ],
  [
    'that gave up daylight saving',
    'Own',
    define(
      'Own',
      fixed('-0300', yearly('BYMONTH=2;BYDAY=3SU;UNTIL=20190218T000000Z')),
      part('DAYLIGHT', '19801101', '-0200', yearly('BYMONTH=11;BYDAY=1SU;UNTIL=20181105T000000Z')),
    ),
    '12:00 12:00',
  ],
  ['with an offset in its name', '"(UTC-05:00) Eastern Time (US & Canada)"', '', '14:00 14:00'],
  ['with that name unquoted', '(GMT+05:30) Chennai', '', '03:30 03:30'],
  ['named by its offset alone', 'UTC+10:00', '', '23:00 23:00'],
  ['with a short offset', 'gmt -3', '', '12:00 12:00'],
  ['with a full stop in its offset', '(GMT+05.45) Kathmandu', '', '03:15 03:15'],
  ['named after Greenwich', '(GMT) Dublin', '', '09:00 09:00'],
  ['that is unknown', 'Olympus Time', '', '07:00 07:00'],
  [
    'that is unknown, in a calendar with a zone',
    'Olympus',
    'X-WR-TIMEZONE:America/Chicago',
    '15:00 14:00',
  ],
  ['defined with nothing', 'Own', define('Own'), '07:00 07:00'],
  ['defined with no offset', 'Own', define('Own', fixed('none')), '07:00 07:00'],
  ['defined with no start', 'Own', define('Own', part('STANDARD', 'x', '+0500')), '07:00 07:00'],
  ['defined with a bad rule', 'Own', define('Own', fixed('+0500', 'RRULE:FREQ=X')), '07:00 07:00'],
  [
    'whose clocks change all day',
    'Own',
    define('Own', fixed('+0500', 'RRULE:FREQ=DAILY;BYHOUR=1,2,3')),
    '07:00 07:00',
  ],
])('a zone %s', async (_, name, head, starts) => {
  const weekly = `${inZone(name, '20270309')} RRULE:FREQ=WEEKLY;COUNT=2`;
  const busy = await busyInMarch(calendarOf([weekly], head));
  expect(busy.match(/\d\d:\d\d(?=\/)/g)?.join(' ')).toBe(starts);
});

test.each([
  ['just before the clocks go forward', 'America/Chicago:20270314T013000', '14T07:30'],
  ['that the clocks skip', 'America/Chicago:20270314T023000', '14T08:30'],
  ['just after', 'America/Chicago:20270314T030000', '14T08:00'],
  ['just after, in a defined zone', 'Own:20270314T030000', '14T08:00'],
  ['that the clocks skip, east of Greenwich', 'Europe/Helsinki:20270328T033000', '28T01:30'],
  ['late in the evening, just after', 'America/Nuuk:20270328T003000', '28T01:30'],
])('a time %s', async (_, time, start) => {
  const file = calendarOf([`DTSTART;TZID=${time} DURATION:PT1H`], central('Own'));
  expect((await busyInMarch(file)).slice(0, 8)).toBe(start);
});

test.each([
  ['America/Chicago', '09T06:00/10T06:00'],
  ['Central Standard Time', '09T06:00/10T06:00'],
  ['Olympus', '08T22:00/09T22:00'],
])('a day off in a calendar whose zone is %s', async (zone, expected) =>
  expect(await busyInMarch(calendarOf(['DTSTART:20270309'], `X-WR-TIMEZONE:${zone}`))).toBe(
    expected,
  ),
);

test.each([
  ['America/Chicago', '013000', '06:30'],
  ['America/Chicago', '020000', '08:00'],
  ['Own', '013000', '06:30'],
  ['Own', '020000', '08:00'],
])(
  'in %s, as the clocks go back on the last day read, %s is at %s UTC',
  async (zone, time, start) => {
    const file = calendarOf(
      [`DTSTART;TZID=${zone}:20271107T${time} DURATION:PT1H`],
      central('Own'),
    );
    const { busy } = await readCalendar(file, '2027-11-01', '2027-11-08');
    expect(busy[0].startsAt).toBe(`2027-11-07T${start}:00Z`);
  },
);
