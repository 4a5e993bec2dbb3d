import { bookingSettings } from '../booking-settings.ts';
import { instantAt, latestDate, startsOn, today } from './calendar.ts';
import { weeklySlots, type Hours, type Span } from './hours.ts';
import { addDays } from './typed-times.ts';

/** `busy` holds the calls that are booked and the events of the owner's own calendars. */
type Calendar = { hours: Hours; busy?: readonly Span[]; now: number; from?: string; to?: string };

type Day = { next: string; starts: { time: number; startsAt: string }[] };

const days = new Map<string, Day>();

/** Every visitor asks for the same dates, so each is worked out once for the hours that it has. */
function dayOf(date: string, slots: readonly string[]) {
  const key = `${date} ${slots.join()}`;
  const day = days.get(key) ?? {
    next: addDays(date, 1),
    starts: startsOn(date, slots).map((time) => ({ time, startsAt: instantAt(time) })),
  };
  days.set(key, day);
  return day;
}

/** Every instant at which a call can be booked. The picker offers these, and the server accepts no other. */
export function openTimes({ hours, busy = [], now, from = '', to = '9' }: Calendar) {
  const length = bookingSettings.callMinutes * 60_000;
  // A call that starts between these two would overlap.
  const closed = [...hours.blocks, ...busy].map(({ startsAt, endsAt }) => ({
    after: Date.parse(startsAt) - length,
    before: Date.parse(endsAt),
  }));
  const earliest = addDays(today(now), hours.noticeDays);
  const latest = latestDate(now);

  const open: string[] = [];
  for (let date = from > earliest ? from : earliest; date <= to && date <= latest;) {
    const slots = hours.closedDates.includes(date) ? [] : weeklySlots(date, hours);
    const { starts, next } = dayOf(date, slots);
    const [first = 0, last = 0] = [starts[0]?.time, starts.at(-1)?.time];
    const near = closed.filter(({ after, before }) => after < last && first < before);
    for (const { time, startsAt } of starts)
      if (time > now && !near.some(({ after, before }) => after < time && time < before))
        open.push(startsAt);
    date = next;
  }
  return open;
}
