// Which times are open for booking.
import * as v from 'valibot';
import { noSlot } from '../_shared/domain/booking/book-call.ts';
import {
  agencyClock,
  unavailableMessages,
  whyUnavailable,
} from '../_shared/domain/booking/calendar.ts';
import { defaultHours, weeklySlots, type Span } from '../_shared/domain/booking/hours.ts';
import { openTimes } from '../_shared/domain/booking/open.ts';
import { readAvailability } from '../_shared/server/calendar/availability.ts';
import { betweenDates, dateParameter } from '../_shared/server/calendar/dates.ts';
import { invalid, parse, HttpError, requireDatabase } from '../_shared/server/http/http-error.ts';
import type { Services } from '../_shared/server/services.ts';

const dateRange = v.object({ from: dateParameter, to: dateParameter });

const instant = (column: string) =>
  `to_char(${column} at time zone 'UTC', 'YYYY-MM-DD"T"HH24:MI:SS"Z"')`;

export async function slots(services: Services, query: unknown) {
  const { from, to } = parse(dateRange, query);
  if (to < from) throw invalid({ to: 'Give a last date that is not before the first' });
  const [{ hours, busy, now }, [booked]] = await Promise.all([
    readAvailability(services),
    // A call of the day before or after can reach into these dates.
    requireDatabase(services).query<{ calls: (Span & { isWithin: boolean })[] | null }>(
      `select json_agg(calls) as calls from (
         select ${instant('starts_at')} as "startsAt", ${instant('ends_at')} as "endsAt",
           ${betweenDates('starts_at')} as "isWithin"
         from public.bookings where status = 'booked' and tstzrange(starts_at, ends_at)
           && tstzrange(($1::text::date - 2)::timestamptz, ($2::text::date + 3)::timestamptz)
       ) as calls`,
      [from, to],
    ),
  ]);
  const calls = booked?.calls ?? [];
  const open = openTimes({ hours, busy: [...busy, ...calls], now, from, to });

  // `taken` lists every default slot that is not open, for a client that does not read `open`.
  const taken = new Set(openTimes({ hours: defaultHours(), now, from, to }));
  for (const time of open) taken.delete(time);
  for (const { startsAt, isWithin } of calls) if (isWithin) taken.add(startsAt);
  return { now: new Date(now).toISOString(), taken: [...taken].sort(), open };
}

/** Whether a time could be booked if no other call were in the way, which the database decides. */
export async function offerOf(services: Services, startsAt: string) {
  const { hours, busy, now } = await readAvailability(services);
  const { date, slot } = agencyClock(startsAt);
  return {
    isOffered: openTimes({ hours, busy, now, from: date, to: date }).includes(startsAt),
    /** A blocked or busy time is refused like a booked one, so nobody learns why. */
    notOfferedError() {
      const reason = whyUnavailable(date, now, hours);
      const days = `${hours.noticeDays} ${hours.noticeDays === 1 ? 'day' : 'days'}`;
      const messages = {
        ...unavailableMessages,
        tooSoon: `Choose a date at least ${days} from today`,
      };
      if (reason) return invalid({ selectedDate: messages[reason] });
      return weeklySlots(date, hours).includes(slot)
        ? taken()
        : invalid({ selectedTimeFinnish: noSlot });
    },
  };
}

export const taken = () =>
  new HttpError(409, 'Someone has just booked that time. Please choose another.');
