import { lengthOf, type CalendarEvent, type Period } from './ical-event.ts';
import { repeatsOf } from './ical-repeats.ts';
import { clockIn, day, instantOf, midnightOf, type WallTime, type Window } from './ical-times.ts';
import type { TimeBudget } from './time-budget.ts';

/** `close` is given each time that is busy, and `fail` an event that cannot be followed. */
export type Expansion = Window & {
  budget: TimeBudget;
  close(start: number, end: number): void;
  fail(event: CalendarEvent): void;
};

/** No zone is a day away from UTC, so a clock rules a time out with no need to look up its zone. */
const margin = 2 * day;

/** The clocks at which something of this length can start and still touch the window. */
function startsNear({ start, end, duration }: Period, { from, to }: Window) {
  const { days = 0, milliseconds = 0 } = duration ?? {};
  const length = end ? Math.max(0, end.clock - start.clock) : days * day + milliseconds;
  return { first: from - length - margin, last: to + margin };
}

export function isNear(period: Period, window: Window, clock = period.start.clock) {
  const { first, last } = startsNear(period, window);
  return first <= clock && clock <= last;
}

/** A date takes out the whole day. So does any time, from a series of whole days. */
function exceptionsTo({ isDate, zone }: WallTime, times: WallTime[]) {
  const byDate = new Map<number, WallTime[]>();
  for (const time of times) {
    const date = midnightOf(time.clock);
    if (!byDate.get(date)?.push(time)) byDate.set(date, [time]);
  }
  return (clock: number) =>
    [-1, 0, 1].some((days) =>
      byDate
        .get(midnightOf(clock) + days * day)
        ?.some((time) => (isDate || time.isDate ? days === 0 : instantOf(time) === zone(clock))),
    );
}

/**
 * Splits a series at each change to "this and all later events". That change is the `model` for its
 * stretch.
 */
async function stretchesOf(
  series: CalendarEvent,
  start: WallTime,
  changes: CalendarEvent[],
  budget: TimeBudget,
) {
  const stretches = [{ model: series, begins: -Infinity, shift: 0 }];
  for (const model of changes) {
    if (!model.isOnward || !model.replaces) continue;
    await budget.step();
    const begins = clockIn(start.zone, model.replaces);
    stretches.push({
      model,
      begins,
      shift: clockIn(start.zone, model.start ?? model.replaces) - begins,
    });
  }
  return stretches
    .sort((one, other) => one.begins - other.begins)
    .map((stretch, index) => ({ ...stretch, ends: stretches[index + 1]?.begins ?? Infinity }));
}

/** Closes the times of an event, but for those that `changes` replace, which are events of their own. */
export async function expand(event: CalendarEvent, changes: CalendarEvent[], expansion: Expansion) {
  const { start } = event;
  if (!start) return;
  const { budget } = expansion;
  const replaced = changes.flatMap(({ replaces }) => replaces ?? []);
  const isException = exceptionsTo(start, [...event.skipped, ...replaced]);

  for (const { model, begins, ends, shift } of await stretchesOf(event, start, changes, budget)) {
    await budget.step();
    if (!model.isBusy) continue;
    const usual = { start: model.start ?? start, end: model.end, duration: model.duration };

    const occur = async (clock: number, period: Period = usual) => {
      await budget.step();
      if (clock < begins || clock >= ends) return;
      if (!isNear(period, expansion, clock + shift) || isException(clock)) return;
      const { days, milliseconds } = lengthOf(period);
      if (milliseconds < 0) return expansion.fail(model);
      // A duration of a million years would leave the dates that a zone knows.
      const lastDay = Math.min(clock + shift + days * day, expansion.to + margin);
      expansion.close(start.zone(clock + shift), start.zone(lastDay) + milliseconds);
    };

    await occur(start.clock);
    for (const added of event.added) {
      const timeOfDay = added.start.isDate ? start.clock - midnightOf(start.clock) : 0;
      const hasLength = added.end ?? added.duration;
      await occur(clockIn(start.zone, added.start) + timeOfDay, hasLength ? added : usual);
    }
    const { first, last } = startsNear(usual, expansion);
    for (const rule of event.rules) {
      await budget.step();
      const clocks = repeatsOf(
        rule,
        start,
        Math.max(begins, first - shift),
        Math.min(ends, last - shift),
      );
      if (!clocks) expansion.fail(event);
      for (const clock of clocks ?? []) await occur(clock);
    }
  }
}
