import { defaultHours, type Hours, type Span } from '../../domain/booking/hours.ts';
import { requireDatabase } from '../http/http-error.ts';
import type { Services } from '../services.ts';

/** Only what the owner has changed is saved, so the rest still follows `booking-settings.ts`. */
export type SavedHours = Partial<Omit<Hours, 'weekly'>> & {
  weekly?: Partial<Hours['weekly']>;
  reopenedDates?: string[];
};

function hoursFrom(saved: SavedHours): Hours {
  const defaults = defaultHours();
  const closed = new Set([...defaults.closedDates, ...(saved.closedDates ?? [])]);
  return {
    weekly: { ...defaults.weekly, ...saved.weekly },
    noticeDays: saved.noticeDays ?? defaults.noticeDays,
    closedDates: [...closed].filter((date) => !saved.reopenedDates?.includes(date)).sort(),
    blocks: saved.blocks ?? [],
  };
}

/** What `openTimes` needs to know, but for the calls that are booked. */
export async function readAvailability(services: Services) {
  const [row] = await requireDatabase(services).query<{ saved: SavedHours; busy: Span[][] | null }>(
    'select saved, (select json_agg(busy) from public.busy_calendars) as busy from public.hours',
  );
  const saved = row?.saved ?? {};
  return { saved, hours: hoursFrom(saved), busy: row?.busy?.flat() ?? [], now: services.now() };
}
