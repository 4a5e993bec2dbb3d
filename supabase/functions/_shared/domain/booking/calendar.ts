// Dates are `yyyy-MM-dd` in the agency's zone, and `now` is milliseconds since 1970.
import { DateTime, IANAZone } from 'luxon';
import { bookingSettings } from '../booking-settings.ts';
import { defaultHours, weeklySlots } from './hours.ts';
import { addDays } from './typed-times.ts';

const WEEK_MS = 7 * 86_400_000;

/** Looking up an offset is slow, so it is done once a week unless the clocks change that week. */
class WeeklyZone extends IANAZone {
  #offsets = new Map<number, number>();

  #weekly(week: number) {
    if (!this.#offsets.has(week)) this.#offsets.set(week, super.offset(week * WEEK_MS));
    return this.#offsets.get(week) ?? 0;
  }

  override offset(time: number) {
    const week = Math.floor(time / WEEK_MS);
    return this.#weekly(week) === this.#weekly(week + 1) ? this.#weekly(week) : super.offset(time);
  }
}

const agencyZone = new WeeklyZone(bookingSettings.zone);

// Payloads are read by machines, so the visitor's language must not change their digits or names.
const inAgencyZone = {
  zone: agencyZone,
  locale: 'en-US',
  numberingSystem: 'latn',
  outputCalendar: 'gregory',
} as const;

export const isDate = (text: string) =>
  /^[12]\d{3}-\d\d-\d\d$/.test(text) && DateTime.fromISO(text, inAgencyZone).isValid;

export const isZone = (name: string) => IANAZone.isValidZone(name);

/** An instant, like `2027-01-11T08:00:00Z`. */
export const instantAt = (time: number) => `${new Date(time).toISOString().slice(0, 19)}Z`;

function clockAt(time: number) {
  const clock = instantAt(time + agencyZone.offset(time) * 60_000);
  return { date: clock.slice(0, 10), slot: clock.slice(11, 16) };
}

/** The agency's date and time at an instant. */
export const agencyClock = (instant: string) => clockAt(Date.parse(instant));

export const today = (now: number) => clockAt(now).date;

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

export const slotStart = (date: string, slot: string) => instantAt(slotTime(date, slot).toMillis());

/** The instants of a date's slots. The hour that the clocks skip has none. */
export function startsOn(date: string, slots: readonly string[]) {
  const midnight = Date.parse(date);
  const offset = agencyZone.offset(midnight - 86_400_000);
  if (offset === agencyZone.offset(midnight + 2 * 86_400_000))
    return slots.map((slot) => Date.parse(`${date}T${slot}Z`) - offset * 60_000);
  const times = slots.map((slot) => slotTime(date, slot).toMillis());
  return times.filter((time, index) => clockAt(time).slot === slots[index]);
}

/** A slot as a visitor in `zone` sees it, with the offset that the zone has on that date. */
export function slotIn(zone: string, date: string, slot: string) {
  const start = slotTime(date, slot);
  const local = start.setZone(zone);
  return {
    startsAt: instantAt(start.toMillis()),
    localDate: local.toFormat('yyyy-MM-dd'),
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
