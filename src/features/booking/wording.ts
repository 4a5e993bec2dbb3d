import { commonZones } from '#content/time-zones.ts';
import { zoneName, type Time } from '#features/form/call-time.ts';
import type { OptionGroup } from '#ui/select.tsx';

// A `yyyy-MM-dd` date is read as midnight in UTC, so only UTC writes it back as the same day.
const dateFormat = (options: Intl.DateTimeFormatOptions) => (date: string) =>
  new Date(date).toLocaleDateString('en-US', { ...options, timeZone: 'UTC' });

export const fullDate = dateFormat({ dateStyle: 'full' });
/** For a button, which must not wrap between the month and the day. */
export const dayAndMonth = (date: string) =>
  dateFormat({ weekday: 'long', month: 'long', day: 'numeric' })(date).replace(/ (?=\d)/, '\u00a0');
export const shortDate = dateFormat({ weekday: 'short', month: 'short', day: 'numeric' });

/** Such as "Mountain Standard Time, America/Denver". */
export function zoneInWords({ startsAt, timezone: timeZone }: Time) {
  const parts = new Intl.DateTimeFormat('en-US', { timeZone, timeZoneName: 'long' });
  const name = parts.formatToParts(new Date(startsAt)).find(({ type }) => type === 'timeZoneName');
  return `${name?.value}, ${zoneName(timeZone)}`;
}

/** Every zone the browser knows, and the one in use. Cities lead, so that typing finds them. */
export function zoneGroups(current: string): OptionGroup[] {
  const zones = new Set([...Intl.supportedValuesOf('timeZone'), current]);
  for (const { value } of commonZones.options) zones.delete(value);

  const regions = new Map<string, OptionGroup['options']>();
  for (const value of zones) {
    const [region = value, ...place] = zoneName(value).split('/');
    const label = place.reverse().join(', ') || region;
    regions.set(region, [...(regions.get(region) ?? []), { value, label }]);
  }
  const others = [...regions].map(([label, options]) => ({
    label,
    options: options.sort((a, b) => a.label.localeCompare(b.label)),
  }));
  return [commonZones, ...others];
}
