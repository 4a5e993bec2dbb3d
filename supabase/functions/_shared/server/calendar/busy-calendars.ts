import { createHash } from 'node:crypto';
import { instantAt } from '../../domain/booking/calendar.ts';
import type { Span } from '../../domain/booking/hours.ts';
import { bookingSettings } from '../../domain/booking-settings.ts';
import { requireDatabase } from '../http/http-error.ts';
import { ownersOf } from '../mail/smtp.ts';
import type { Services } from '../services.ts';
import { errorForSetting } from '../settings.ts';
import { describeUnread, reportFailure, reportUnread, type Unread } from './calendar-notices.ts';
import { download } from './download.ts';
import { busyTimes } from './ical-busy.ts';
import { UnreadableCalendar } from './ical-file.ts';
import { day } from './ical-times.ts';
import { createTimeBudget, type TimeBudget } from './time-budget.ts';
import { merged } from './spans.ts';

/** A copy that cannot be refreshed still covers every date on offer for this long. */
const spareDays = 30;

/**
 * One calendar may take half of the host's CPU time, and none is started once a fifth is spent. The
 * rest is for startup, and for finishing the current event when the time runs out.
 */
const limitsOf = ({ cpuMilliseconds = 10_000 }: Services) => ({
  each: cpuMilliseconds / 2,
  toBegin: cpuMilliseconds / 5,
});

/** An address is a secret, so a calendar goes by its place in the setting and its host. */
const calendarsOf = ({ settings }: Services) =>
  (settings.BUSY_CALENDAR_URLS ?? []).map((url, index) => ({
    url,
    key: createHash('sha256').update(url).digest('base64url'),
    name: `Calendar ${index + 1} (${new URL(url).hostname})`,
  }));

type Calendar = ReturnType<typeof calendarsOf>[number];

async function read(services: Services, { url }: Calendar) {
  const uids = await requireDatabase(services).query<{ uid: string }>(
    'select uid from public.bookings',
  );
  const from = services.now();
  const wanted = {
    from,
    to: from + (bookingSettings.horizonDays + spareDays) * day,
    ours: new Set(uids.map(({ uid }) => uid)),
    // With several owners, one's refusal does not free the time in another's calendar.
    owner: ownersOf(services.settings).join(),
  };
  let budget: TimeBudget | undefined;
  const result = await download(url)
    .then((file) =>
      busyTimes(file, { ...wanted, budget: (budget = createTimeBudget(limitsOf(services).each)) }),
    )
    // Other errors' messages can quote the secret address or an event.
    .catch((error) =>
      error instanceof UnreadableCalendar ? error.message : 'It could not be fetched or read.',
    );
  return { result, spent: budget?.spent() ?? 0 };
}

/** Resolves to the milliseconds that reading it took. */
async function refresh(services: Services, calendar: Calendar) {
  const database = requireDatabase(services);
  // Recorded first, so that a calendar whose read gets the function killed is tried last next time.
  const [last] = await database.query<{ busy: Span[] }>(
    `insert into public.busy_calendars (key, tried_at) values ($1, now())
     on conflict (key) do update set tried_at = now() returning busy`,
    [calendar.key],
  );
  const { result, spent } = await read(services, calendar);
  if (typeof result === 'string') await reportFailure(services, calendar, result);
  else if (result.isCutShort) {
    // The events that were not reached may be among those of the last copy.
    const kept = last?.busy.filter(({ endsAt }) => endsAt > instantAt(services.now())) ?? [];
    await database.query('update public.busy_calendars set busy = $2::text::json where key = $1', [
      calendar.key,
      JSON.stringify(merged([...kept, ...result.busy])),
    ]);
    await reportFailure(
      services,
      calendar,
      'It has more events or repeats than can be read in time.',
    );
  } else {
    await database.query(
      `update public.busy_calendars
       set busy = $2::text::json, unread = $3::text::jsonb, read_at = now(), error = null where key = $1`,
      [calendar.key, JSON.stringify(result.busy), JSON.stringify(result.unread)],
    );
    await reportUnread(services, calendar, result.unread);
  }
  return spent;
}

/** Reads the owner's calendars again, those that have waited longest first. */
export async function refreshCalendars(services: Services) {
  // A typo in the setting must not delete the stored copies, which would open busy times.
  if (errorForSetting(services.settingErrors, 'BUSY_CALENDAR_URLS')) return;
  const calendars = calendarsOf(services);
  const tried = await requireDatabase(services).query<{ key: string }>(
    `with removed as (delete from public.busy_calendars where not $1::text::jsonb ? key)
     select key from public.busy_calendars order by tried_at`,
    [JSON.stringify(calendars.map(({ key }) => key))],
  );
  const turn = (calendar: Calendar) => tried.findIndex(({ key }) => key === calendar.key);
  let spent = 0;
  for (const calendar of calendars.toSorted((one, other) => turn(one) - turn(other))) {
    if (spent <= limitsOf(services).toBegin) spent += await refresh(services, calendar);
  }
}

export async function calendarStates(services: Services) {
  const rows = await requireDatabase(services).query<{
    key: string;
    read_at: Date | null;
    error: string | null;
    unread: Unread;
  }>('select key, read_at, error, unread from public.busy_calendars');
  return calendarsOf(services).map(({ key, name }) => {
    const row = rows.find((one) => one.key === key);
    return {
      name,
      readAt: row?.read_at?.toISOString() ?? null,
      error: row?.error ?? null,
      warning: describeUnread(row?.unread ?? []),
    };
  });
}
