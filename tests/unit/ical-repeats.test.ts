import { expect, test } from 'vitest';
import { repeatsOf } from '#server/calendar/ical-repeats.ts';
import { utc } from '#server/calendar/ical-times.ts';

/** The dates in the first four months of 2027. */
function repeats(since: string, rule: string) {
  const start = { clock: Date.parse(`${since}T09:00Z`), isDate: false, zone: utc };
  return repeatsOf(rule, start, Date.parse('2027-01-01'), Date.parse('2027-05-01'))
    ?.map((clock) => new Date(clock).toISOString().slice(5, 10))
    .join(' ');
}

const upTo = (last: number) => Array.from({ length: last }, (_, index) => index + 1).join();

test.each([
  ['2027-01-04', ' ', ''],
  ['2027-01-04', 'freq=weekly; count=2; interval=; ', '01-04 01-11'],
  ['2027-01-04', 'FREQ=DAILY;INTERVAL=3;COUNT=3', '01-04 01-07 01-10'],
  ['2026-12-07', 'FREQ=WEEKLY;INTERVAL=2;COUNT=4', '01-04 01-18'],
  ['2027-01-04', 'FREQ=DAILY;COUNT=1', '01-04'],
  ['2027-01-04', 'FREQ=HOURLY;INTERVAL=12;COUNT=3', '01-04 01-04 01-05'],
  ['2027-01-04', 'FREQ=MINUTELY;INTERVAL=600;COUNT=3', '01-04 01-04 01-05'],
  ['2027-01-04', 'FREQ=SECONDLY;INTERVAL=86400;COUNT=2', '01-04 01-05'],
  ['2027-01-04', 'FREQ=DAILY;COUNT=0;UNTIL=20270105T090000Z', '01-04 01-05'],
  ['2027-01-04', 'FREQ=DAILY;COUNT=-1;UNTIL=20270105T085959Z', '01-04'],
  ['2027-01-04', 'FREQ=DAILY;COUNT=9;UNTIL=20270105', '01-04 01-05'],
  ['2027-01-04', 'FREQ=DAILY;COUNT=2;UNTIL=20270301', '01-04 01-05'],
  ['2027-01-04', 'FREQ=MONTHLY;COUNT=999999999', '01-04 02-04 03-04 04-04'],
  ['2026-12-28', 'FREQ=MONTHLY;COUNT=3', '01-28 02-28'],
  ['2026-12-29', 'FREQ=MONTHLY;COUNT=3', '01-29 03-29'],
  ['2026-12-31', 'FREQ=MONTHLY;RSCALE=GREGORIAN;SKIP=BACKWARD;COUNT=3', '01-31 02-28'],
  ['2024-02-29', 'FREQ=YEARLY;RSCALE=GREGORIAN;SKIP=FORWARD', '03-01'],
  ['1960-03-29', 'FREQ=YEARLY;COUNT=68', '03-29'],
  ['1960-03-29', 'FREQ=YEARLY;COUNT=67', ''],
  ['1604-02-10', 'FREQ=YEARLY', '02-10'],
  ['1604-02-10', 'FREQ=YEARLY;COUNT=999', '02-10'],
  ['1604-03-29', 'FREQ=YEARLY;COUNT=999', '03-29'],
  ['1900-01-28', 'FREQ=MONTHLY;COUNT=1525', '01-28'],
  ['2000-02-29', 'FREQ=DAILY;COUNT=9804', '01-01'],
  ['1990-01-01', 'FREQ=DAILY;COUNT=13516', '01-01 01-02'],
  ['2020-01-06', 'FREQ=DAILY;BYDAY=MO;COUNT=366', '01-04'],
  ['2020-01-06', 'FREQ=YEARLY;BYWEEKNO=2;BYDAY=MO', '01-11'],
  ['2020-01-06', 'FREQ=YEARLY;BYYEARDAY=32', '02-01'],
  ['2020-01-06', 'FREQ=MONTHLY;BYDAY=MO,TU,WE,TH,FR;BYSETPOS=-1', '01-29 02-26 03-31 04-30'],
  ['2026-02-17', 'RSCALE=CHINESE;FREQ=YEARLY;BYMONTH=3;BYMONTHDAY=1', '04-07'],
  ['2020-01-06', 'FREQ=DAILY;BYMONTH=2;BYMONTHDAY=30', ''],
  ['2020-01-06', 'FREQ=OFTEN;UNTIL=20210101', ''],
])('from %s, %s falls on "%s"', (since, rule, dates) => expect(repeats(since, rule)).toBe(dates));

test('a yearly COUNT from 29 February counts only leap years', () => {
  const start = { clock: Date.parse('2024-02-29'), isDate: true, zone: utc };
  expect(repeatsOf('FREQ=YEARLY;COUNT=2', start, Date.parse('2028'), Date.parse('2029'))).toEqual([
    Date.parse('2028-02-29'),
  ]);
});

test('a rule is not followed through every day of a century', () => {
  const start = { clock: Date.parse('1930'), isDate: true, zone: utc };
  const rule = 'FREQ=YEARLY;BYDAY=MO,TU,WE,TH,FR,SA,SU';
  expect(repeatsOf(rule, start, start.clock, Date.parse('2030'))?.length).toBeUndefined();
});

test.each([
  'BYDAY=MO',
  'FREQ=WEEKLY;UNTIL=soon',
  'FREQ=WEEKLY;BYDAY=XX',
  'FREQ=WEEKLY;INTERVAL=0',
  'FREQ=MINUTELY',
  'FREQ=DAILY;BYMONTH=2;BYMONTHDAY=30;COUNT=1',
  `FREQ=DAILY;BYHOUR=${upTo(12)};BYMINUTE=${upTo(12)}`,
  `FREQ=YEARLY;BYYEARDAY=${upTo(40)}`,
  'FREQ=YEARLY;BYYEARDAY=1;BYWEEKNO=20',
  'FREQ=MONTHLY;RSCALE=CHINESE',
  'FREQ=WEEKLY;BYWEEKNO=3',
  'FREQ=DAILY;BYDAY=53SU',
  'FREQ=SECONDLY;BYMONTH=12',
  'FREQ=MINUTELY;BYMONTH=12',
])('%s is not followed', (rule) => expect(repeats('2000-01-03', rule)).toBeUndefined());
