import { expect, test } from 'vitest';
import { calendarOf } from '#tests/support/ical.ts';
import { busyInMarch as busy, inZone, readMarch } from '#tests/support/read-calendar.ts';

const chicago = (day: string, start?: string, end?: string) =>
  inZone('America/Chicago', day, start, end);
const weekly = `UID:a ${chicago('20150106')} RRULE:FREQ=WEEKLY;UNTIL=20270323T140000Z`;
const instead = 'UID:a RECURRENCE-ID:20270316T140000Z';
const onward = (time: string) => `UID:a RECURRENCE-ID;RANGE=THISANDFUTURE:${time}`;

test.each([
  ['in UTC, with a duration', ['DTSTART:20270309T090000Z DURATION:PT45M'], '09T09:00/09T09:45'],
  [
    "with no zone, in the agency's",
    ['DTSTART:20270309T090000 DTEND:20270309T100000'],
    '09T07:00/09T08:00',
  ],
  [
    'that ends in another zone',
    ['DTSTART;TZID=Europe/Helsinki:20270309T120000 DTEND;TZID=America/Chicago:20270309T110000'],
    '09T10:00/09T17:00',
  ],
  ['all day, as the clocks change', ['DTSTART;VALUE=DATE:20270328'], '27T22:00/28T21:00'],
  [
    'that began long ago',
    ['DTSTART;VALUE=DATE:20270101 DTEND;VALUE=DATE:20270310'],
    '08T00:00/09T22:00',
  ],
  [
    'that overlaps another',
    [chicago('20270309'), chicago('20270309', '08', '12')],
    '09T14:00/09T18:00',
  ],
  [
    'weekly, across a clock change',
    [weekly],
    '09T15:00/09T16:00 16T14:00/16T15:00 23T14:00/23T15:00',
  ],
  [
    'weekly, with a week left out',
    [`${weekly} EXDATE;TZID=America/Chicago:20270309T090000,20270316T090000`],
    '23T14:00/23T15:00',
  ],
  [
    'weekly, with a week moved',
    [weekly, `${instead} ${chicago('20270317')}`],
    '09T15:00/09T16:00 17T14:00/17T15:00 23T14:00/23T15:00',
  ],
  [
    'weekly, with a week cancelled',
    [`${instead} ${chicago('20270316')} STATUS:CANCELLED`, weekly],
    '09T15:00/09T16:00 23T14:00/23T15:00',
  ],
  [
    "beside another series' exception",
    [`UID:b ${chicago('20270316')}`, `${instead} ${chicago('20270317')}`],
    '16T14:00/16T15:00 17T14:00/17T15:00',
  ],
  [
    'every other week for years',
    [`${chicago('20150106')} RRULE:FREQ=WEEKLY;INTERVAL=2;BYDAY=TU,TH`],
    '16T14:00/16T15:00 18T14:00/18T15:00 30T14:00/30T15:00',
  ],
  [
    'a counted number of times',
    [`${chicago('20270306')} RRULE:FREQ=DAILY;COUNT=3`],
    '08T15:00/08T16:00',
  ],
  ['until a date', [`${chicago('20270301')} RRULE:FREQ=DAILY;UNTIL=20270308`], '08T15:00/08T16:00'],
  ['monthly', [`${chicago('20200131')} RRULE:FREQ=MONTHLY;BYDAY=-1FR`], '26T14:00/26T15:00'],
  ['yearly, all day', ['DTSTART;VALUE=DATE:19800310 RRULE:FREQ=YEARLY'], '09T22:00/10T22:00'],
  [
    'on an added date',
    [`${chicago('20270101')} RDATE;TZID=America/Chicago:20270310T090000`],
    '10T15:00/10T16:00',
  ],
  [
    "in a zone that has Windows' name",
    [inZone('Central Standard Time', '20270316')],
    '16T14:00/16T15:00',
  ],
  ['moved, with no parent', [`${instead} ${chicago('20270317')}`], '17T14:00/17T15:00'],
  [
    'that is free',
    [`${weekly} TRANSP:TRANSPARENT`, `${chicago('20270309')} X-MICROSOFT-CDO-BUSYSTATUS:FREE`],
    '',
  ],
  ['that is cancelled', [`${weekly} STATUS:CANCELLED`], ''],
  ['that is our own invitation', [`UID:our-call ${chicago('20270309')}`], ''],
  ['for a week and a day', ['DTSTART:20270309T090000Z DURATION:+P1W1D'], '09T09:00/17T09:00'],
  ['to the second', ['DTSTART:20270309T090030Z DURATION:PT1H1M31S'], '09T09:00/09T10:03'],
  ['of one minute', ['DTSTART:20270309T090000Z DURATION:PT1M'], '09T09:00/09T09:01'],
  [
    'on an added date that names another zone',
    [`${chicago('20270101')} RDATE;TZID=Asia/Tokyo:20270316`],
    '16T14:00/16T15:00',
  ],
  ['of no length', ['DTSTART:20270309T090030Z'], ''],
  [
    'for ever',
    ['DTSTART;TZID=Asia/Tokyo:20270309T090000 DURATION:P999999999W'],
    '09T00:00/01T00:00',
  ],
  ['for a day on the clock', ['DTSTART:20270327T120000 DURATION:P1D'], '27T10:00/28T09:00'],
  ['for 24 hours', ['DTSTART:20270327T120000 DURATION:PT24H'], '27T10:00/28T10:00'],
  ['for weeks, since long ago', ['DTSTART:20270101T000000Z DURATION:P9W4D'], '08T00:00/09T00:00'],
  ['for hours, since long ago', ['DTSTART:20270301T000000Z DURATION:PT170H'], '08T00:00/08T02:00'],
  ['all day, by a duration', ['DTSTART:20270309 DURATION:P1DT24H'], '08T22:00/10T22:00'],
  ['all day, ending on its own date', ['DTSTART:20270309 DTEND:20270309'], '08T22:00/09T22:00'],
  ['all day, with a Z after its date', ['DTSTART:20270309Z'], '08T22:00/09T22:00'],
  [
    'written with dashes and colons',
    ['DTSTART:2027-03-09T09:00Z DURATION:PT1H'],
    '09T09:00/09T10:00',
  ],
  [
    'whose end names no zone',
    ['DTSTART;TZID=Asia/Tokyo:20270309T090000 DTEND:20270309T100000'],
    '09T00:00/09T01:00',
  ],
  ['that ended just before', ['DTSTART:20270307T090000Z DURATION:PT1H'], ''],
  ['that starts just after', ['DTSTART:20270401T090000Z DURATION:PT1H'], ''],
  ['on the eve, in the west', [chicago('20270307', '17', '19')], '08T00:00/08T01:00'],
  [
    'on the day after, in the east',
    [inZone('Asia/Tokyo', '20270401', '08', '10')],
    '31T23:00/01T00:00',
  ],
  [
    'that is tentative',
    [`${chicago('20270309')} STATUS:TENTATIVE TRANSP:OPAQUE`],
    '09T15:00/09T16:00',
  ],
  [
    'that leaves no room for a call before the next',
    ['090000', '102900', '115900'].map((time) => `DTSTART:20270309T${time}Z DURATION:PT1H`),
    '09T09:00/09T11:29 09T11:59/09T12:59',
  ],
  [
    'weekly, with its end in UTC',
    [
      'DTSTART;TZID=America/Chicago:20270105T090000 DTEND:20270105T160000Z RRULE:FREQ=WEEKLY;INTERVAL=10',
    ],
    '16T14:00/16T15:00',
  ],
  [
    'weekly, with a date left out',
    [`${weekly} EXDATE;VALUE=DATE:20270316`],
    '09T15:00/09T16:00 23T14:00/23T15:00',
  ],
  [
    'weekly, with weeks left out in no zone',
    [`${weekly} EXDATE:20270309T090000 EXDATE:20270316T090000`],
    '23T14:00/23T15:00',
  ],
  [
    'weekly, with weeks left out in zones where it is another day',
    [
      `${weekly} EXDATE;TZID=Pacific/Auckland:20270310T040000 EXDATE;TZID=Etc/GMT+12:20270316T020000`,
    ],
    '23T14:00/23T15:00',
  ],
  [
    'daily, with a morning left out in a zone where it is still the eve',
    [
      `${inZone('Asia/Tokyo', '20270309', '08', '09')} RRULE:FREQ=DAILY;COUNT=2 EXDATE:20270309T230000Z`,
    ],
    '08T23:00/09T00:00',
  ],
  [
    'twice a day, with one time left out',
    [
      'DTSTART:20270309T090000Z DURATION:PT1H RRULE:FREQ=DAILY;BYHOUR=9,12;COUNT=3 EXDATE:20270309T090000Z,20270309T100000Z',
    ],
    '09T12:00/09T13:00 10T09:00/10T10:00',
  ],
  [
    'on whole days, with one left out by its time',
    ['DTSTART:20270309 RRULE:FREQ=DAILY;COUNT=3 EXDATE;TZID=America/Chicago:20270310T000000'],
    '08T22:00/09T22:00 10T22:00/11T22:00',
  ],
  [
    'weekly, with its rule copied into a change',
    [weekly, `${instead} ${chicago('20270317')} RRULE:FREQ=WEEKLY`],
    '09T15:00/09T16:00 17T14:00/17T15:00 23T14:00/23T15:00',
  ],
  [
    'weekly, as a change with no parent',
    [`${instead} ${chicago('20270317')} RRULE:FREQ=WEEKLY;COUNT=2`],
    '17T14:00/17T15:00 24T14:00/24T15:00',
  ],
  [
    'weekly, with two weeks moved',
    [
      weekly,
      `${instead} ${chicago('20270317')}`,
      `UID:a RECURRENCE-ID:20270309T150000Z ${chicago('20270310')}`,
    ],
    '10T15:00/10T16:00 17T14:00/17T15:00 23T14:00/23T15:00',
  ],
  [
    'weekly, later and longer from one week on',
    [weekly, `${onward('20270316T140000Z')} ${chicago('20270316', '11', '13')}`],
    '09T15:00/09T16:00 16T16:00/16T18:00 23T16:00/23T18:00',
  ],
  [
    'weekly, moved for good across a clock change',
    [weekly, `${onward('20270309T150000Z')} DTSTART:20270315T140000Z DURATION:PT1H`],
    '15T14:00/15T15:00 22T14:00/22T15:00 29T14:00/29T15:00',
  ],
  [
    'weekly, moved for good twice, the later change first',
    [
      weekly,
      `${onward('20270323T140000Z')} ${chicago('20270325')}`,
      `${onward('20270105T150000Z')} ${chicago('20270106')}`,
    ],
    '10T15:00/10T16:00 17T14:00/17T15:00 25T14:00/25T15:00',
  ],
  [
    'weekly, put off by a month',
    [
      `UID:a ${chicago('20270202')} RRULE:FREQ=WEEKLY;COUNT=3`,
      `${onward('20270202T150000Z')} ${chicago('20270302')}`,
    ],
    '09T15:00/09T16:00 16T14:00/16T15:00',
  ],
  [
    'weekly, brought forward by a month',
    [
      `UID:a ${chicago('20270420')} RRULE:FREQ=WEEKLY`,
      `${onward('20270420T140000Z')} ${chicago('20270323')}`,
    ],
    '23T14:00/23T15:00 30T14:00/30T15:00',
  ],
  [
    'weekly, cancelled from one week on',
    [weekly, `${onward('20270316T140000Z')} STATUS:CANCELLED`],
    '09T15:00/09T16:00',
  ],
  [
    'on added dates, moved from the first of them on',
    [
      'UID:a DTSTART:20270309T090000Z DURATION:PT1H RDATE:20270310T090000Z,20270311T090000Z',
      `${onward('20270310T090000Z')} DTSTART:20270310T120000Z DURATION:PT1H`,
    ],
    '09T09:00/09T10:00 10T12:00/10T13:00 11T12:00/11T13:00',
  ],
  [
    'on an added date with no time',
    [`${chicago('20270101')} RDATE;VALUE=DATE:20270316`],
    '16T14:00/16T15:00',
  ],
  [
    'added in UTC as the clocks change',
    [`${chicago('20270101')} RDATE:20270314T050000Z`],
    '14T05:00/14T06:00',
  ],
  [
    'added in UTC just after they change',
    [`${chicago('20270101')} RDATE:20270314T083000Z`],
    '14T08:30/14T09:30',
  ],
  [
    'for an added period',
    [`${chicago('20270101')} RDATE;VALUE=PERIOD:20270301T000000Z/P8D`],
    '08T00:00/09T00:00',
  ],
  [
    'by two rules',
    [`${chicago('20270101')} RRULE:FREQ=MONTHLY;BYMONTHDAY=9 RRULE:FREQ=MONTHLY;BYMONTHDAY=16`],
    '09T15:00/09T16:00 16T14:00/16T15:00',
  ],
  [
    'on whole days, until a midnight in Tokyo',
    ['DTSTART:20270302 RRULE:FREQ=WEEKLY;UNTIL=20270308T150000Z'],
    '08T22:00/09T22:00',
  ],
  [
    'on whole days, until just before one',
    ['DTSTART:20270302 RRULE:FREQ=WEEKLY;UNTIL=20270308T215959Z'],
    '',
  ],
])('an event %s', async (_, events, expected) =>
  expect(await readMarch(calendarOf(events))).toEqual({
    busy: expected,
    unread: [],
    isCutShort: false,
  }),
);

test.each([
  ['the owner declined', '', 'PARTSTAT=DECLINED:MAILTO:Owner@example.com', ''],
  ['the owner accepted', '', 'PARTSTAT=ACCEPTED:mailto:owner@example.com', '09T15:00/09T16:00'],
  ['a guest declined', '', 'PARTSTAT=DECLINED:mailto:guest@example.com', '09T15:00/09T16:00'],
  [
    "the calendar's namesake declined",
    'Ann@example.org',
    'CN="A: B";PARTSTAT=DECLINED:mailto:ann@example.org',
    '',
  ],
  [
    "the owner declined, in a colleague's calendar",
    'ann@example.org',
    'PARTSTAT=DECLINED:mailto:owner@example.com',
    '09T15:00/09T16:00',
  ],
  [
    'the owner declined, in a calendar with a name',
    'Calls @ work',
    'PARTSTAT=DECLINED:mailto:owner@example.com',
    '',
  ],
])('an event that %s', async (_, name, attendee, expected) => {
  const event = `${chicago('20270309')} ATTENDEE:mailto:host@example.org ATTENDEE;${attendee}`;
  expect(await busy(calendarOf([event], `X-WR-CALNAME:${name}`))).toBe(expected);
});

test('a list of free and busy times closes the busy ones, and not the span that it covers', async () => {
  const list = `BEGIN:VFREEBUSY DTSTART:20270301T000000Z DTEND:20270401T000000Z
    FREEBUSY;FBTYPE=BUSY:20270101T090000Z/PT1H,20270309T090000Z/PT2H,20270310T090000Z/noon
    FREEBUSY;FBTYPE=FREE:20270311T090000Z/PT1H
    FREEBUSY:20270312T090000Z/20270312T093000Z END:VFREEBUSY BEGIN:VFREEBUSY END:VFREEBUSY`;
  expect(await readMarch(calendarOf([], list))).toMatchObject({
    busy: '09T09:00/09T11:00 12T09:00/12T09:30',
    unread: ['2027-01-01'],
  });
});

test.each([
  ['no start', 'SUMMARY:Lunch', [null], ''],
  ['an empty start', 'DTSTART;VALUE=DATE: DTEND;VALUE=DATE:20270310', ['2027-03-10'], ''],
  ['30 February', 'DTSTART:20270230T090000Z DURATION:P30D', [null], ''],
  ['25 o’clock', 'DTSTART:20270310T250000Z DURATION:PT1H', [null], ''],
  ['words around its start', 'DTSTART:x20270310T090000Z DTEND:20270310T100000Zx', [null], ''],
  ['a change with no start', 'RECURRENCE-ID:20270310T090000Z', ['2027-03-10'], ''],
  ['a bad end, late on the eve in UTC', 'DTSTART:20270309T230000Z DTEND:noon', ['2027-03-10'], ''],
  [
    'a bad end to a day in the east',
    'DTSTART;TZID=Asia/Tokyo:20270310 DTEND:noon',
    ['2027-03-10'],
    '09T15:00/10T15:00 ',
  ],
  ['a bad duration', 'DTSTART:20270310T090000Z DURATION:PT1Hour', ['2027-03-10'], ''],
  ['a duration that runs backwards', 'DTSTART:20270310T090000Z DURATION:-PT1H', ['2027-03-10'], ''],
  [
    'an end before its start',
    'DTSTART:20270310T090000Z DTEND:20270301T080000Z',
    ['2027-03-10'],
    '',
  ],
  ['a bad rule', `${chicago('20270310')} RRULE:FREQ=OFTEN`, ['2027-03-10'], '10T15:00/10T16:00 '],
  [
    'a bad exception',
    `${chicago('20200310')} RRULE:FREQ=YEARLY EXDATE:x`,
    ['2020-03-10'],
    '10T15:00/10T16:00 ',
  ],
  ['a bad added date', `${chicago('20200310')} RDATE:x/PT1H`, ['2020-03-10'], ''],
  ['a rule for every second', `${chicago('20200310')} RRULE:FREQ=SECONDLY`, ['2020-03-10'], ''],
  [
    'a bad duration beside a good end',
    `${chicago('20270310')} DURATION:long`,
    [],
    '10T15:00/10T16:00 ',
  ],
  ['a bad end, long ago', 'DTSTART:20200310T090000Z DTEND:noon RRULE:', [], ''],
  ['a bad end, next year', 'DTSTART:20280310T090000Z DTEND:noon', [], ''],
  ['a bad end, and cancelled', 'DTSTART:20270310T090000Z DTEND:noon STATUS:CANCELLED', [], ''],
])('an event with %s costs no other, and is named if it matters', async (_, event, unread, kept) =>
  expect(await readMarch(calendarOf([event, chicago('20270330')]))).toEqual({
    busy: `${kept}30T14:00/30T15:00`,
    unread,
    isCutShort: false,
  }),
);

test('the dates of unreadable events are given once each, in order', async () => {
  const events = ['12', '10', '12'].map((date) => `DTSTART:202703${date} DTEND:x`);
  expect((await readMarch(calendarOf(events))).unread).toEqual(['2027-03-10', '2027-03-12']);
});
