// Dates are `yyyy-MM-dd` in the agency's zone, and `now` is milliseconds since 1970.
import { DateTime, IANAZone } from 'luxon';
import { bookingSettings } from '../booking-settings.ts';
import { defaultHours, weeklySlots } from './hours.ts';
import { addDays } from './typed-times.ts';

// Payloads are read by machines, so the visitor's language must not change their digits or names.
const inAgencyZone = {
  zone: bookingSettings.zone,
  locale: 'en-US',
  numberingSystem: 'latn',
  outputCalendar: 'gregory',
} as const;

const dateOf = (time: DateTime) => time.toFormat('yyyy-MM-dd');

export const isDate = (text: string) =>
  /^[12]\d{3}-\d\d-\d\d$/.test(text) && DateTime.fromISO(text, inAgencyZone).isValid;

export const isZone = (name: string) => IANAZone.isValidZone(name);

export const today = (now: number) => dateOf(DateTime.fromMillis(now, inAgencyZone));

export const latestDate = (now: number) => addDays(today(now), bookingSettings.horizonDays);

export const unavailableMessages = {
  tooSoon: `Choose a date at least ${bookingSettings.noticeDays} days from today`,
  tooFar: `Choose a date within the next ${bookingSettings.horizonDays} days`,
  weekend: 'Choose a weekday',
  closed: 'We are closed that day. Choose another date',
};

export function whyUnavailable(
  date: string,
  now: number,
  hours = defaultHours(),
): keyof typeof unavailableMessages | undefined {
  if (date < addDays(today(now), hours.noticeDays)) return 'tooSoon';
  if (date > latestDate(now)) return 'tooFar';
  const isWeekend = new Date(date).getUTCDay() % 6 === 0;
  if (weeklySlots(date, hours).length === 0) return isWeekend ? 'weekend' : 'closed';
  return hours.closedDates.includes(date) ? 'closed' : undefined;
}

export function earliestDate(now: number): string {
  let date = today(now);
  while (date < latestDate(now) && whyUnavailable(date, now)) date = addDays(date, 1);
  return date;
}

const slotTime = (date: string, slot: string) => DateTime.fromISO(`${date}T${slot}`, inAgencyZone);

/** An instant, like `2027-01-11T08:00:00Z`. */
export const instantAt = (time: number) => `${new Date(time).toISOString().slice(0, 19)}Z`;

export const slotStart = (date: string, slot: string) => instantAt(slotTime(date, slot).toMillis());

const midnights = new Map<string, number>();

function midnight(date: string) {
  if (!midnights.has(date)) midnights.set(date, slotTime(date, '00:00').toMillis());
  return midnights.get(date) ?? 0;
}

/** Looking up a zone is slow, so slots are counted from midnight unless the clocks change that day. */
export function startsOn(date: string, slots: readonly string[]) {
  const start = midnight(date);
  if (midnight(addDays(date, 1)) - start === 86_400_000)
    return slots.map((slot) => start + Date.parse(`1970-01-01T${slot}Z`));
  const times = slots.map((slot) => slotTime(date, slot));
  // The hour that the clocks skip has no slots.
  return times.filter((time, index) => time.toFormat('HH:mm') === slots[index]).map(Number);
}

/** The agency's date and time at an instant. */
export function agencyClock(instant: string) {
  const time = DateTime.fromISO(instant, inAgencyZone);
  return { date: dateOf(time), slot: time.toFormat('HH:mm') };
}

/** A slot as a visitor in `zone` sees it, with the offset that the zone has on that date. */
export function slotIn(zone: string, date: string, slot: string) {
  const start = slotTime(date, slot);
  const local = start.setZone(zone);
  return {
    startsAt: instantAt(start.toMillis()),
    localDate: dateOf(local),
    selectedTime: local.toFormat('h:mm a'),
  };
}

export const zoneAbbreviation = (zone: string, date: string, slot: string) =>
  slotTime(date, slot).setZone(zone).toFormat('ZZZZ');

/**
 * Separate from `slotIn`, because naming a zone is slow and a page of slots needs only one name.
 */
export const zoneLabel = (zone: string, date: string, slot: string) =>
  zone === bookingSettings.zone
    ? bookingSettings.zoneLabel
    : `Your Local Time (${zoneAbbreviation(zone, date, slot)})`;
