// Hours and blocks as an owner types them. Each reader throws an error that names the entry.
import { slotStart } from '../../domain/booking/calendar.ts';
import type { Span } from '../../domain/booking/hours.ts';
import { rangeSign, readDate, readTime, typedDate } from '../../domain/booking/typed-times.ts';
import { bookingSettings } from '../../domain/booking-settings.ts';

const minutesOf = (time: string) => Number(time.slice(0, 2)) * 60 + Number(time.slice(3));

const timeOf = (minutes: number) =>
  [Math.floor(minutes / 60), minutes % 60].map((part) => String(part).padStart(2, '0')).join(':');

const asEnd = (time: string) => (time === '00:00' ? '24:00' : time);

/** "2:00" is more often meant for the afternoon than the night. "02:00" and "2am" are plain. */
const mayMeanAfternoon = (typed: string) => /^[1-6](?:[:.h]\d\d)?$/.test(typed.trim());

const afternoon = (time: string) => timeOf(minutesOf(time) + 720);

/** Neither "1-5" nor "1-5pm" may be read as starting at 1:00 at night. */
function readTimes(range: string, example: string) {
  const [from = '', to, ...extra] = range.split(rangeSign);
  if (to === undefined || extra.length > 0)
    throw new Error(`"${range.trim()}" needs a start and an end. Write it like ${example}`);
  const [start, end] = [readTime(from), readTime(to)];
  if (mayMeanAfternoon(from) && start < end && end <= '12:00' && !/m/i.test(to))
    throw new Error(
      `"${range.trim()}" can be read in two ways. Write ${afternoon(start)}-${afternoon(end)} for the afternoon, or ${start}-${end} for the night`,
    );
  const couldBeAfternoon = mayMeanAfternoon(from) || (/p/i.test(to) && !/m/i.test(from));
  if (couldBeAfternoon && minutesOf(start) + 720 < minutesOf(end))
    throw new Error(`"${range.trim()}" can be read in two ways. Write it like ${example}`);
  return [start, end] as const;
}

/** The starts of the calls that fit into hours such as `9:00-12:00, 17:00-20:00`. */
export function readDayHours(typed: string) {
  if (/^(closed|off|none|)$/i.test(typed.trim())) return [];
  const { callMinutes } = bookingSettings;
  const ranges = typed.split(/[,;&]|\band\b/).filter((range) => range.trim());
  const starts = ranges.flatMap((range) => {
    const [from, to] = readTimes(range, '09:00-17:00');
    const [start, end] = [minutesOf(from), minutesOf(asEnd(to))];
    if (end < start)
      throw new Error(
        `"${range.trim()}" ends before it starts. Use the 24-hour clock, and give hours after midnight to the next day`,
      );
    const length = Math.floor((end - start) / callMinutes);
    if (length < 1) throw new Error(`"${range.trim()}" is shorter than a call`);
    return Array.from({ length }, (_, index) => timeOf(start + index * callMinutes));
  });
  return [...new Set(starts)].sort();
}

/** The reverse of `readDayHours`. */
export function writeDayHours(starts: string[]) {
  const ranges: { start: string; end: string }[] = [];
  for (const start of starts) {
    const end = timeOf(minutesOf(start) + bookingSettings.callMinutes);
    const last = ranges.at(-1);
    if (last?.end === start) last.end = end;
    else ranges.push({ start, end });
  }
  return ranges.map(({ start, end }) => `${start}-${end}`).join(', ') || 'closed';
}

function datesAndRest(typed: string, most: number, example: string) {
  const dates = typed.match(typedDate)?.map(readDate) ?? [];
  const rest = typed
    .replace(typedDate, ' ')
    .replaceAll(/,|\b(at|from)\b|\bT(?=\d)/g, ' ')
    .trim();
  if (dates.length === 0 || dates.length > most || !/\d/.test(rest))
    throw new Error(`"${typed}" needs a date and a time. Write it like ${example}`);
  return { first: dates[0] ?? '', last: dates.at(-1) ?? '', rest };
}

/** A date and time in the agency's zone, as an instant. */
export function readInstant(typed: string) {
  const { first, rest } = datesAndRest(typed, 1, '2027-01-11 14:00');
  const time = readTime(rest);
  if (mayMeanAfternoon(rest))
    throw new Error(
      `"${rest}" can be read in two ways. Write ${afternoon(time)} for the afternoon, or ${time} for the night`,
    );
  return slotStart(first, time);
}

/** `2027-01-11 13:00-17:00`, or with a second date before the end. */
export function readSpan(typed: string): Span {
  const example = '2027-01-11 13:00-17:00';
  const { first, last, rest } = datesAndRest(typed, 2, example);
  const [start, end] = readTimes(rest, example);
  const endsAt = slotStart(last, first === last ? asEnd(end) : end);
  const span = { startsAt: slotStart(first, start), endsAt };
  if (span.endsAt <= span.startsAt) throw new Error(`"${typed}" ends before it starts`);
  return span;
}
