import { expect, test } from 'vitest';
import { suitsAmerica } from '#cli/commands/doctor/calendar.ts';
import { defaultHours } from '#domain/booking/hours.ts';
import { readDates } from '#domain/booking/typed-times.ts';
import {
  readDayHours,
  readInstant,
  readSpan,
  writeDayHours,
} from '#server/calendar/typed-hours.ts';

test.each([
  ['2027-01-07', ['2027-01-07']],
  [' 2027/1/7 ', ['2027-01-07']],
  ['7.1.2027', ['2027-01-07']],
  ['1/13/2027', ['2027-01-13']],
  ['13/1/2027', ['2027-01-13']],
  ['January 7, 2027', ['2027-01-07']],
  ['7 jan 2027', ['2027-01-07']],
  ['7.1.2027-8.1.2027', ['2027-01-07', '2027-01-08']],
  ['2027-01-07..2027-01-08', ['2027-01-07', '2027-01-08']],
  ['2027-01-07/2027-01-08', ['2027-01-07', '2027-01-08']],
  ['2027-12-31 to 2028-01-01', ['2027-12-31', '2028-01-01']],
])('the dates "%s"', (typed, dates) => expect(readDates(typed)).toEqual(dates));

test.each([
  ['1/7/2027', /two ways/],
  ['30.2.2027', /exists/],
  ['7 Foo 2027', /exists/],
  ['7.-9.1.2027', /not a date/],
  ['7.1.27', /not a date/],
  ['2027-01-07, 2027-01-09', /not a date/],
  ['2027-01-09 to 2027-01-07', /ends before/],
  ['2027-01-09 to 2072-01-10', /longer than a year/],
])('the dates "%s" are refused by name', (typed, reason) => {
  expect(() => readDates(typed)).toThrow(reason);
  expect(() => readDates(typed)).toThrow(typed);
});

test.each([
  ['10:00-15:30', '10:00-15:30'],
  ['17.00–20.00; 9-12,', '09:00-12:00, 17:00-20:00'],
  ['9am to 5 PM', '09:00-17:00'],
  ['9-5pm', '09:00-17:00'],
  ['02:00-04:30', '02:00-04:30'],
  ['1-5am', '01:00-05:00'],
  ['22:00-00:00', '22:00-24:00'],
  ['10-11:45 and 11-12', '10:00-12:00'],
  ['Closed', 'closed'],
  [' closed ', 'closed'],
  ['9-12, ', '09:00-12:00'],
  ['7-21', '07:00-21:00'],
  ['7am-9pm', '07:00-21:00'],
  ['2-14', '02:00-14:00'],
])('the hours "%s"', (typed, tidy) => expect(writeDayHours(readDayHours(typed))).toBe(tidy));

test.each([
  ['9-5', /ends before/],
  ['1-5pm', /two ways/],
  ['1-5', /13:00-17:00 for the afternoon, or 01:00-05:00 for the night/],
  ['2:00-4:30', /14:00-16:30 for the afternoon/],
  ['2-16:30', /two ways/],
  ['9-12, 2 - 4', /^"2 - 4" can be read in two ways/],
  ['6-12', /two ways/],
  ['7-9pm', /two ways. Write it like 09:00-17:00$/],
  ['5-3', /ends before/],
  ['9-12-15', /a start and an end/],
  ['10-10', /shorter than a call/],
  ['22:00-02:00', /next day/],
  ['10:00-10:15', /shorter than a call/],
  ['10:00', /a start and an end/],
  ['10-25', /"25" is not a time/],
])('the hours "%s" are refused', (typed, reason) =>
  expect(() => readDayHours(typed)).toThrow(reason),
);

test.each([
  ['2027-01-11 13:00-17:00', '2027-01-11T11:00:00Z', '2027-01-11T15:00:00Z'],
  ['11.7.2027, 1pm to 24.00', '2027-07-11T10:00:00Z', '2027-07-11T21:00:00Z'],
  ['2027-01-11T13:00 to 2027-01-13T00:00', '2027-01-11T11:00:00Z', '2027-01-12T22:00:00Z'],
  ['2027-01-11 13:00 to 2027-01-12 24:00', '2027-01-11T11:00:00Z', '2027-01-12T22:00:00Z'],
])('the block "%s"', (typed, startsAt, endsAt) =>
  expect(readSpan(typed)).toEqual({ startsAt, endsAt }),
);

test.each([
  ['2027-01-11 17:00-13:00', /ends before/],
  ['2027-01-11 13:00-13:00', /ends before/],
  ['2027-01-11 afternoon', /a date and a time. Write it like 2027-01-11 13:00-17:00$/],
])('the block "%s" is refused', (typed, reason) => expect(() => readSpan(typed)).toThrow(reason));

test("a call's new time is the agency's, and needs both a date and a time", () => {
  expect(readInstant('Jan 11, 2027 at 2:30 pm')).toBe('2027-01-11T12:30:00Z');
  expect(() => readInstant('2027-01-11 2:30')).toThrow(/14:30 for the afternoon/);
  for (const typed of ['2027-01-11', '14:30'])
    expect(() => readInstant(typed)).toThrow(/a date and a time/);
});

test.each([
  [{}, false],
  [{ tue: ['15:30'] }, false],
  [{ tue: ['16:00'] }, true],
  [{ sat: ['02:30'] }, true],
  [{ sat: ['18:00'], mon: ['02:30'] }, false],
])('the default hours with %j suit America: %s', (days, suits) =>
  expect(suitsAmerica({ ...defaultHours().weekly, ...days })).toBe(suits),
);
