// The library that expands a rule cannot be interrupted, and some rules that no calendar program
// writes keep it busy for seconds. The limits here hold one rule to a fraction of a second.
import { DateTime } from 'luxon';
import { RRuleTemporal } from 'rrule-temporal';
import { clockIn, day, readTime, type WallTime } from './ical-times.ts';

type Parts = Map<string, string>;

const maxListItems = 40;
const maxCandidates = 10_000;

const ofTheYear = /BYWEEKNO|BYYEARDAY|RSCALE=(?!GREGORIAN)/;
const ofTheMonthOrYear = /BYWEEKNO|BYYEARDAY|RSCALE|\d(MO|TU|WE|TH|FR|SA|SU)/;

/** `periods` is the most that are walked, which a rule with a COUNT does from its start. */
const frequencies: Record<string, { unit: string; periods: number; refuses?: RegExp }> = {
  YEARLY: { unit: 'years', periods: 150 },
  MONTHLY: { unit: 'months', periods: 1200, refuses: ofTheYear },
  WEEKLY: { unit: 'weeks', periods: 2600, refuses: ofTheMonthOrYear },
  DAILY: { unit: 'days', periods: 5000, refuses: ofTheMonthOrYear },
  HOURLY: { unit: 'hours', periods: 5000, refuses: ofTheMonthOrYear },
  MINUTELY: { unit: 'minutes', periods: 5000, refuses: /BY|RSCALE/ },
  SECONDLY: { unit: 'seconds', periods: 5000, refuses: /BY|RSCALE/ },
};

function partsOf(rule: string): Parts {
  const parts = rule.toUpperCase().replaceAll(/\s/g, '').split(';', 100);
  const pairs = parts.map((part) => part.split('=') as [string, string?]);
  return new Map(pairs.filter((pair): pair is [string, string] => Boolean(pair[1])));
}

const ruleOf = (parts: Parts) => [...parts].map((part) => part.join('=')).join(';');

const countOf = (parts: Parts, names: RegExp) =>
  [...parts.keys()].filter((name) => names.test(name)).length;

/** The library searches 400 years for a day that fits two lists of days. */
const isTooComplex = (parts: Parts, refuses?: RegExp) =>
  [...parts.values()].join().split(',').length > maxListItems ||
  countOf(parts, /BYWEEKNO|BYYEARDAY|BYMONTHDAY/) > 1 ||
  refuses?.test(ruleOf(parts));

function untilOf(parts: Parts, start: WallTime) {
  const text = parts.get('UNTIL');
  if (!text) return Infinity;
  const until = readTime(text, start.zone);
  if (!until) return undefined;
  if (until.isDate) return until.clock + day - 1;
  // Outlook ends a series of whole days at the last one's midnight, in a zone that it does not name.
  if (start.isDate && text.endsWith('00Z')) return Math.round(until.clock / day) * day;
  return clockIn(start.zone, until);
}

/** Where a COUNT ends a rule that repeats once in every period. The library would walk all the way. */
function endOfCount(parts: Parts, unit: string, { clock }: WallTime) {
  const periods = (Number(parts.get('COUNT')) - 1) * Number(parts.get('INTERVAL') ?? 1);
  if (!Number.isSafeInteger(periods) || countOf(parts, /BY|RSCALE/) > 0) return undefined;
  const start = DateTime.fromMillis(clock, { zone: 'utc' });
  const isLeapDay = start.month === 2 && start.day === 29;
  if (unit === 'months' ? start.day > 28 : unit === 'years' && isLeapDay) return undefined;
  const end = start.plus({ [unit]: periods });
  return end.isValid ? end.toMillis() : Infinity;
}

function between(
  parts: Parts,
  start: WallTime,
  first: number,
  last: number,
  maxIterations: number,
) {
  // A cap on the other rules, which need none, would turn off the library's shortcuts.
  const isCapped =
    countOf(parts, /COUNT|BYHOUR|BYMINUTE|BYSECOND/) > 0 || last - first > 1000 * day;
  try {
    return new RRuleTemporal({
      rruleString: ruleOf(parts),
      dtstart: { timeZoneId: 'UTC', toString: () => `${new Date(start.clock).toISOString()}[UTC]` },
      maxIterations,
      maxCandidateEvaluations: isCapped ? maxCandidates : undefined,
    })
      .between(new Date(first), new Date(last), true)
      .map(({ epochMilliseconds }) => epochMilliseconds);
  } catch {
    return undefined;
  }
}

/** The clocks from `first` to `last` at which an RRULE repeats, or nothing if it cannot be read. */
export function repeatsOf(rule: string, start: WallTime, first: number, last: number) {
  if (!rule.trim()) return [];
  const parts = partsOf(rule);
  const until = untilOf(parts, start);
  if (until === undefined) return undefined;
  if (Math.min(last, until) < first) return [];
  const frequency = frequencies[parts.get('FREQ') ?? ''];
  if (!frequency || isTooComplex(parts, frequency.refuses)) return undefined;

  // Some programs write 0 or -1 for "no count".
  if (Number(parts.get('COUNT')) < 1) parts.delete('COUNT');
  const counted = endOfCount(parts, frequency.unit, start);
  if (counted !== undefined) parts.delete('COUNT');
  parts.delete('UNTIL');
  const end = Math.min(last, until, counted ?? Infinity);
  return end < first ? [] : between(parts, start, first, end, frequency.periods);
}
