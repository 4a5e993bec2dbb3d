import { agencyClock, instantAt } from '../../domain/booking/calendar.ts';
import { createBusyMinutes } from './busy-minutes.ts';
import { readEvent, type CalendarEvent } from './ical-event.ts';
import { readFile, textOf } from './ical-file.ts';
import { expand, isNear, type Expansion } from './ical-occurrences.ts';
import { instantOf, type WallTime, type Window } from './ical-times.ts';
import { zonesOf } from './ical-zones.ts';
import { TimeBudgetExceeded, type TimeBudget } from './time-budget.ts';

type Wanted = Window & {
  /** The uids of the site's own invitations, which must not block a call's next time. */
  ours: ReadonlySet<string>;
  /** The owner's address, by which the events that they declined are known. */
  owner: string;
  budget: TimeBudget;
};

async function readEvents(text: string, { ours, owner, budget, ...window }: Wanted) {
  const calendar = await readFile(text, budget);
  const zones = await zonesOf(calendar, window, budget);
  // Google names a calendar after its owner, who may be a colleague.
  const name = textOf(calendar, 'X-WR-CALNAME');
  const reading = {
    zones,
    budget,
    owner: (/^[^\s@]+@[^\s@]+$/.test(name) ? name : owner).toLowerCase(),
  };
  const events: CalendarEvent[] = [];
  for (const part of calendar.parts) {
    await budget.step();
    if (/^(VEVENT|VFREEBUSY)$/.test(part.kind) && !ours.has(textOf(part, 'UID')))
      events.push(await readEvent(part, reading));
  }
  return events;
}

const knownTime = ({ start, end, replaces }: CalendarEvent) => start ?? end ?? replaces;

const dateOf = (time: WallTime) =>
  time.isDate ? instantAt(time.clock).slice(0, 10) : agencyClock(instantAt(instantOf(time))).date;

async function expandAll(events: CalendarEvent[], expansion: Expansion) {
  const changes = new Map<string, CalendarEvent[]>();
  const series = new Set<string>();
  for (const event of events) {
    if (!event.replaces) series.add(event.uid);
    else if (!changes.get(event.uid)?.push(event)) changes.set(event.uid, [event]);
  }
  // Single events go first: they cost little, and must not be lost if the repeats use up the time.
  for (const event of events.toSorted((one, other) => +one.isSeries - +other.isSeries)) {
    const time = knownTime(event);
    if (time && !event.isSeries && !isNear({ ...event, start: time }, expansion)) continue;
    if (event.isMalformed && event.isBusy) expansion.fail(event);
    if (!event.replaces) await expand(event, changes.get(event.uid) ?? [], expansion);
    // Some programs copy a series' rule into each change to it.
    else await expand(series.has(event.uid) ? { ...event, rules: [] } : event, [], expansion);
  }
}

/**
 * When a calendar is busy. `unread` holds the dates of the events that could not be read, and
 * `null` for those with none. `isCutShort` says that the time ran out before the last event.
 */
export async function busyTimes(text: string, wanted: Wanted) {
  const { close, spans } = createBusyMinutes(wanted);
  const unread = new Set<string | null>();
  function fail(event: CalendarEvent) {
    const time = knownTime(event);
    unread.add(time ? dateOf(time) : null);
  }

  let isCutShort = false;
  try {
    await expandAll(await readEvents(text, wanted), { ...wanted, close, fail });
  } catch (error) {
    if (!(error instanceof TimeBudgetExceeded)) throw error;
    isCutShort = true;
  }
  return { busy: spans(), unread: [...unread].sort(), isCutShort };
}
