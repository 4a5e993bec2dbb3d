import { IANAZone } from 'luxon';
import { findIana } from 'windows-iana';
import { bookingSettings } from '../../domain/booking-settings.ts';
import { allOf, textOf, type Component } from './ical-file.ts';
import { repeatsOf } from './ical-repeats.ts';
import { day, midnightOf, minute, readTime, utc, type Window, type Zone } from './ical-times.ts';
import type { TimeBudget } from './time-budget.ts';

/** No real zone has changed its clocks so often, and every time is looked up among the changes. */
const maxChanges = 1000;

/** From `+0530`, `-05:00` or `+2`, in milliseconds. */
function readOffset(text: string) {
  const [, sign, hours, minutes = 0] = /^\s*([+-])(\d\d?)[:.]?(\d\d)?/.exec(text) ?? [];
  return hours ? (sign === '-' ? -1 : 1) * (Number(hours) * 60 + Number(minutes)) * minute : NaN;
}

const fixedZone =
  (offset: number): Zone =>
  (clock) =>
    clock - offset;

function ianaZone(name: string): Zone {
  const zone = IANAZone.create(name);
  const offsetAt = (instant: number) => zone.offset(instant) * minute;
  // Looking up an offset is slow, so it is done once a day unless the clocks change.
  const known = new Map<number, number>();
  function offsetOn(clock: number) {
    const date = midnightOf(clock);
    const offset = known.get(date) ?? offsetAt(date);
    known.set(date, offset);
    return offset;
  }
  return (clock) => {
    const [before, after] = [offsetOn(clock - day), offsetOn(clock + 2 * day)];
    // A time that comes twice is the first, and one that is skipped keeps the earlier offset.
    const hasChanged =
      before !== after && offsetAt(clock - before) === after && offsetAt(clock - after) === after;
    return clock - (hasChanged ? after : before);
  };
}

const knownZone = (name: string) => (IANAZone.isValidZone(name) ? ianaZone(name) : undefined);

/** Outlook uses Windows' names, and Thunderbird wrote `/mozilla.org/20050126_1/Europe/Berlin`. */
const namedZone = (name: string) =>
  knownZone(findIana(name, '001')[0] ?? name) ??
  knownZone(
    /(Africa|America|Asia|Atlantic|Australia|Europe|Indian|Pacific)\/.*/.exec(name)?.[0] ?? '',
  );

/** As in "(UTC-05:00) Eastern Time (US & Canada)" or "(GMT) Dublin". */
function offsetZone(name: string) {
  const [found, rest = ''] = /\b(?:UTC|GMT)(?=[\s)+-])(.*)/i.exec(name) ?? [];
  return found ? fixedZone(readOffset(rest) || 0) : undefined;
}

/** A zone from its VTIMEZONE, whose rules are followed from a year before the window. */
async function definedZone({ parts }: Component, { from, to }: Window, budget: TimeBudget) {
  const changes: { clock: number; offset: number }[] = [];
  for (const part of parts) {
    await budget.step();
    const offset = readOffset(textOf(part, 'TZOFFSETTO'));
    const start = readTime(textOf(part, 'DTSTART'), utc);
    if (!start || Number.isNaN(offset)) return undefined;
    const rule = textOf(part, 'RRULE');
    // A country that gave up daylight saving keeps the offset of its last change, however old.
    const until = readTime(/UNTIL=(\d{8})/i.exec(rule)?.[1] ?? '', utc)?.clock ?? from;
    const repeats = repeatsOf(rule, start, Math.min(from, until) - 370 * day, to + 2 * day);
    if (!repeats) return undefined;
    const added = allOf(part, 'RDATE').flatMap(({ value }) => value.split(','));
    if (changes.length + repeats.length + added.length > maxChanges) return undefined;
    const clocks = added.flatMap((text) => readTime(text, utc)?.clock ?? []);
    changes.push(...[start.clock, ...clocks, ...repeats].map((clock) => ({ clock, offset })));
  }
  const [first] = changes.sort((one, other) => one.clock - other.clock);
  if (!first) return undefined;
  return (clock: number) =>
    clock - (changes.findLast((change) => change.clock <= clock) ?? first).offset;
}

/** A VTIMEZONE escapes the commas in its name, and an event quotes them. */
const plain = (name: string) => name.replaceAll(/["\\]/g, '').trim();

/** `home` is the zone of days off, of times that name no zone, and of zones that cannot be made out. */
export async function zonesOf(calendar: Component, window: Window, budget: TimeBudget) {
  const definitions = new Map(
    calendar.parts
      .filter(({ kind }) => kind === 'VTIMEZONE')
      .map((definition) => [plain(textOf(definition, 'TZID')), definition]),
  );

  async function find(name: string) {
    const definition = definitions.get(name);
    // A file's copy of a place's rules can be out of date. A short name like BST can mean two places.
    return (
      (name.includes('/') ? knownZone(name) : undefined) ??
      (definition && (await definedZone(definition, window, budget))) ??
      namedZone(name) ??
      offsetZone(name)
    );
  }

  const home =
    (await find(plain(textOf(calendar, 'X-WR-TIMEZONE')))) ?? ianaZone(bookingSettings.zone);
  const found = new Map<string, Zone>();
  async function named(name: string) {
    const zone = found.get(name) ?? (await find(plain(name))) ?? home;
    found.set(name, zone);
    return zone;
  }
  return { home, named };
}

export type Zones = Awaited<ReturnType<typeof zonesOf>>;
