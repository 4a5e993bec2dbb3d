import { allOf, textOf, zoneNameOf, type Component, type Property } from './ical-file.ts';
import {
  day,
  instantOf,
  readDuration,
  readTime,
  type Length,
  type WallTime,
  type Zone,
} from './ical-times.ts';
import type { Zones } from './ical-zones.ts';
import type { TimeBudget } from './time-budget.ts';

/** A time, with the end or the duration that came with it. */
export type Period = { start: WallTime; end?: WallTime; duration?: Length };

export type CalendarEvent = Partial<Period> & {
  uid: string;
  isBusy: boolean;
  /** Whether something that decides its times could not be read. */
  isMalformed: boolean;
  isSeries: boolean;
  rules: string[];
  added: Period[];
  skipped: WallTime[];
  /** The time in its series that it replaces. With `isOnward`, the later times follow it. */
  replaces?: WallTime;
  isOnward: boolean;
};

type Reading = { zones: Zones; budget: TimeBudget; owner: string };

const isFree = (event: Component, owner: string) =>
  /^cancelled$/i.test(textOf(event, 'STATUS')) ||
  /^transparent$/i.test(textOf(event, 'TRANSP')) ||
  /^free$/i.test(textOf(event, 'X-MICROSOFT-CDO-BUSYSTATUS')) ||
  allOf(event, 'ATTENDEE').some(
    ({ parameters, value }) =>
      /;PARTSTAT="?DECLINED/i.test(parameters) && value.toLowerCase() === `mailto:${owner}`,
  );

/** One time, or two with a slash between, of which the second may be a duration. */
function readPeriod(text: string, zone: Zone): Period | undefined {
  const [from = '', to] = text.split('/');
  const start = readTime(from, zone);
  if (to === undefined) return start && { start };
  const [end, duration] = [readTime(to, zone), readDuration(to)];
  return start && (end ?? duration) && { start, end, duration };
}

/** Reads a VEVENT, or a VFREEBUSY as one event with added periods. What cannot be read is left out. */
export async function readEvent(
  event: Component,
  { zones, budget, owner }: Reading,
): Promise<CalendarEvent> {
  let isMalformed = false;

  async function periodsOf(properties: Property[], usualZone: Zone) {
    const periods: Period[] = [];
    for (const property of properties) {
      const name = zoneNameOf(property);
      const zone = name ? await zones.named(name) : usualZone;
      for (const [text] of property.value.matchAll(/[^,]+/g)) {
        await budget.step();
        const period = readPeriod(text, zone);
        if (period) periods.push(period);
        else isMalformed = true;
      }
    }
    return periods;
  }

  const uid = textOf(event, 'UID');
  if (event.kind === 'VFREEBUSY') {
    const busy = allOf(event, 'FREEBUSY').filter((one) => !/FBTYPE="?FREE/i.test(one.parameters));
    const [first, ...added] = await periodsOf(busy, zones.home);
    const flags = { isBusy: true, isMalformed, isSeries: true, isOnward: false };
    return { uid, ...first, ...flags, rules: [], added, skipped: [] };
  }

  const start = (await periodsOf(allOf(event, 'DTSTART'), zones.home))[0]?.start;
  const zone = start?.zone ?? zones.home;
  const timesOf = async (properties: Property[]) =>
    (await periodsOf(properties, zone)).map((period) => period.start);
  const [end] = await timesOf(allOf(event, 'DTEND'));
  const durationText = textOf(event, 'DURATION');
  const duration = readDuration(durationText);
  const recurrenceIds = allOf(event, 'RECURRENCE-ID');
  return {
    uid,
    start,
    end,
    duration,
    isSeries: Boolean(textOf(event, 'RRULE') || textOf(event, 'RDATE')),
    rules: allOf(event, 'RRULE').map(({ value }) => value),
    added: await periodsOf(allOf(event, 'RDATE'), zone),
    skipped: await timesOf(allOf(event, 'EXDATE')),
    replaces: (await timesOf(recurrenceIds))[0],
    isOnward: recurrenceIds.some(({ parameters }) => /THISANDFUTURE/i.test(parameters)),
    isBusy: !isFree(event, owner),
    isMalformed: isMalformed || !start || Boolean(durationText && !duration && !end),
  };
}

export function lengthOf({ start, end, duration }: Period): Length {
  if (start.isDate) {
    const given = end
      ? (end.clock - start.clock) / day
      : (duration?.days ?? 0) + (duration?.milliseconds ?? 0) / day;
    return { days: Math.max(1, Math.ceil(given)), milliseconds: 0 };
  }
  if (end) return { days: 0, milliseconds: instantOf(end) - instantOf(start) };
  return duration ?? { days: 0, milliseconds: 0 };
}
