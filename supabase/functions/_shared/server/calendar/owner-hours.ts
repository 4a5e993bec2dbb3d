import * as v from 'valibot';
import { instantAt, today } from '../../domain/booking/calendar.ts';
import { weekdays, type Weekday } from '../../domain/booking/hours.ts';
import { readDates } from '../../domain/booking/typed-times.ts';
import { bookingSettings } from '../../domain/booking-settings.ts';
import { invalid, requireDatabase } from '../http/http-error.ts';
import type { Services } from '../services.ts';
import { readAvailability, type SavedHours } from './availability.ts';
import { calendarStates } from './busy-calendars.ts';
import { findCalls, forOwner } from './calls.ts';
import { conflictWith } from './conflicts.ts';
import { merged, overlaps, without } from './spans.ts';
import { readDayHours, readSpan, writeDayHours } from './typed-hours.ts';

/** A schema for text that `read` understands. What it throws becomes the field's message. */
export const typed = <Value>(read: (text: string) => Value) =>
  v.pipe(
    v.string('Give this as text'),
    v.maxLength(200, 'Keep this to 200 characters or fewer'),
    v.rawTransform(({ dataset, addIssue, NEVER }) => {
      try {
        return read(dataset.value);
      } catch (error) {
        addIssue({ message: (error as Error).message });
        return NEVER;
      }
    }),
  );

const { zone, callMinutes, horizonDays } = bookingSettings;
const notDays = `Give a whole number of days, from 0 to ${horizonDays}`;

export const hoursChange = v.partial(
  v.strictObject(
    {
      weekly: v.partial(
        v.strictObject(
          v.entriesFromList(weekdays, typed(readDayHours)),
          `Give hours for any of ${weekdays.join(', ')}`,
        ),
      ),
      noticeDays: v.pipe(
        v.number(notDays),
        v.check((days) => Number.isInteger(days) && days >= 0 && days <= horizonDays, notDays),
      ),
      close: typed(readDates),
      reopen: typed(readDates),
      block: typed(readSpan),
      unblock: typed(readSpan),
      reset: v.literal(true, 'Give true, or leave this out'),
    },
    'Give any of weekly, noticeDays, close, reopen, block, unblock and reset',
  ),
);

type Change = v.InferOutput<typeof hoursChange>;

function changed(saved: SavedHours, change: Change, now: number): SavedHours {
  const { close = [], reopen = [], block, unblock } = change;
  const { closedDates = [], reopenedDates = [], blocks = [], ...kept } = change.reset ? {} : saved;
  const firstDate = today(now);
  // A typo in the year would otherwise silently close nothing.
  if ((close.at(-1) ?? firstDate) < firstDate) throw invalid({ close: 'That date has passed' });
  if (block && block.endsAt <= instantAt(now)) throw invalid({ block: 'That time has passed' });
  if (unblock && !blocks.some((span) => overlaps(span, unblock)))
    throw invalid({ unblock: 'Nothing is blocked then' });

  const dates = (before: string[], added: string[], removed: string[]) =>
    [...new Set([...before, ...added])].filter(
      (date) => date >= firstDate && !removed.includes(date),
    );
  return {
    weekly: { ...kept.weekly, ...change.weekly },
    noticeDays: change.noticeDays ?? kept.noticeDays,
    closedDates: dates(closedDates, close, reopen),
    reopenedDates: dates(reopenedDates, reopen, close),
    blocks: merged(blocks.concat(block ?? []))
      .flatMap((span) => (unblock ? without(span, unblock) : span))
      .filter(({ endsAt }) => endsAt > instantAt(now)),
  };
}

/** When two desks save at once, the later one starts again from what the first saved. */
export async function saveHours(services: Services, change: Change): Promise<void> {
  const { saved, now } = await readAvailability(services);
  const updated = await requireDatabase(services).query(
    'update public.hours set saved = $1::text::jsonb where saved = $2::text::jsonb returning saved',
    [JSON.stringify(changed(saved, change, now)), JSON.stringify(saved)],
  );
  if (updated.length === 0) return saveHours(services, change);
}

/** `collisions` are the upcoming calls at a time that is not open. They stay until the owner moves them. */
export async function viewHours(services: Services) {
  const { hours, busy, now } = await readAvailability(services);
  const upcoming = await findCalls(
    services,
    `status = 'booked' and ends_at > $1::text::timestamptz`,
    [instantAt(now)],
  );
  const collisions = upcoming.flatMap((call) => {
    const conflict = conflictWith(call, { hours, busy });
    return conflict ? { ...forOwner(call), conflict } : [];
  });
  const weekly = weekdays.map((day) => [day, writeDayHours(hours.weekly[day])]);
  return {
    zone,
    callMinutes,
    weekly: Object.fromEntries(weekly) as Record<Weekday, string>,
    noticeDays: hours.noticeDays,
    closedDates: hours.closedDates.filter((date) => date >= today(now)),
    blocks: hours.blocks.filter(({ endsAt }) => endsAt > instantAt(now)),
    calendars: await calendarStates(services),
    collisions,
  };
}

export type HoursView = Awaited<ReturnType<typeof viewHours>>;
