import { DateTime } from 'luxon';
import { bookingSettings } from '#domain/booking-settings.ts';
import { today } from '#domain/booking/calendar.ts';

/** The desk keeps the agency's time, wherever the owner's computer is. */
export const inZone = (instant: string, zone = bookingSettings.zone) =>
  DateTime.fromISO(instant, { zone, locale: 'en-US' });

export const placeOf = (zone: string) => zone.replace(/.*\//, '').replaceAll('_', ' ');

export const ourPlace = placeOf(bookingSettings.zone);

export const ourToday = () => today(Date.now());

export const clock = (instant: string) => inZone(instant).toFormat('HH:mm');

export function day(instant: string) {
  const time = inZone(instant);
  const isNear = Math.abs(time.diffNow().as('days')) < 180;
  return time.toFormat(isNear ? 'ccc, LLL d' : 'ccc, LLL d, yyyy');
}

export const dayAndClock = (instant: string) => `${day(instant)} at ${clock(instant)}`;

/** As short as a list allows: the time today, and otherwise the date. */
export function briefly(instant: string) {
  const time = inZone(instant);
  if (time.hasSame(DateTime.now().setZone(time.zone), 'day')) return clock(instant);
  return day(instant).slice('Mon, '.length);
}
