import { DateTime } from 'luxon';
import { requireDatabase } from '../http/http-error.ts';
import { mailSettingError, sendEmail } from '../mail/smtp.ts';
import { ownerWords } from '../mail/words.ts';
import type { Services } from '../services.ts';

type Calendar = { key: string; name: string };

/** The dates of the events that could not be read, and `null` for those with none. */
export type Unread = (string | null)[];

const datesNamed = 10;

export function describeUnread(unread: Unread) {
  if (unread.length === 0) return null;
  const dates = unread.map((date) =>
    date
      ? DateTime.fromISO(date, { locale: 'en-US' }).toFormat('MMMM d, yyyy')
      : 'a date that cannot be read',
  );
  const more = dates.length - datesNamed;
  const list = [...dates.slice(0, datesNamed), ...(more > 0 ? [`${more} more`] : [])].join('; ');
  return `Not read in full: ${dates.length === 1 ? 'an event that starts' : 'events that start'} on ${list}.`;
}

/** Resolves to whether it was sent. If not, the next refresh tries again. */
async function emailOwner(
  services: Services,
  { name }: Calendar,
  { heading, advice }: { heading: string; advice: string },
  news: string,
) {
  if (mailSettingError(services)) return false;
  const message = {
    subject: heading,
    heading,
    paragraphs: [`${name}: ${news}`, advice],
    smallPrint: [],
  };
  try {
    await sendEmail(services.settings, crypto.randomUUID(), message);
    return true;
  } catch {
    services.warn(`The owner could not be emailed about ${name}.`);
    return false;
  }
}

/** The owner is emailed at most once a day. */
export async function reportFailure(services: Services, calendar: Calendar, reason: string) {
  const database = requireDatabase(services);
  const { key, name } = calendar;
  services.warn(`${name} was not refreshed. ${reason}`);
  const [state] = await database.query<{ isTold: boolean | null }>(
    `update public.busy_calendars set error = $2 where key = $1
     returning told_at > now() - interval '1 day' as "isTold"`,
    [key, reason],
  );
  if (!state?.isTold && (await emailOwner(services, calendar, ownerWords.calendar, reason)))
    await database.query('update public.busy_calendars set told_at = now() where key = $1', [key]);
}

/** The owner is emailed when there is a date that they have not heard of, and at most once a day. */
export async function reportUnread(services: Services, calendar: Calendar, unread: Unread) {
  const database = requireDatabase(services);
  const news = describeUnread(unread);
  if (!news) return;
  const [isDue] = await database.query(
    `select key from public.busy_calendars where key = $1 and not unread_told @> unread
       and coalesce(unread_told_at < now() - interval '1 day', true)`,
    [calendar.key],
  );
  if (isDue && (await emailOwner(services, calendar, ownerWords.calendarEvents, news)))
    await database.query(
      'update public.busy_calendars set unread_told = unread, unread_told_at = now() where key = $1',
      [calendar.key],
    );
}
