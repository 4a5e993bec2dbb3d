import { renamedCities } from '#content/time-zones.ts';
import { clockIn } from '#effects/clock.ts';

export const zoneName = (zone: string) =>
  zone.replaceAll('_', ' ').replace(/[^/]+$/, (city) => renamedCities[city] ?? city);

export type Time = { startsAt: string; timezone: string };

/** A call's date, time and zone. */
export const timeInWords = ({ startsAt, timezone: timeZone }: Time) =>
  [
    new Date(startsAt).toLocaleDateString('en-US', { dateStyle: 'full', timeZone }),
    clockIn(timeZone)(startsAt),
    zoneName(timeZone),
  ] as const;
