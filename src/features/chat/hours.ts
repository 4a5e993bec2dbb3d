import { officeHours } from '#content/chat.ts';
import { clockIn } from '#effects/clock.ts';

function partsIn(timeZone: string, instant: number, options: Intl.DateTimeFormatOptions) {
  const parts = new Intl.DateTimeFormat('en-US', { timeZone, ...options }).formatToParts(instant);
  return (wanted: Intl.DateTimeFormatPartTypes) =>
    parts.find(({ type }) => type === wanted)?.value ?? '';
}

function todayInOffice(time: string, now: number) {
  const { zone } = officeHours;
  const today = partsIn(zone, now, { year: 'numeric', month: '2-digit', day: '2-digit' });
  const date = `${today('year')}-${today('month')}-${today('day')}`;
  // Clocks change at night, so the offset at midday is that of the working day.
  const midday = partsIn(zone, Date.parse(`${date}T12:00Z`), { timeZoneName: 'longOffset' });
  return Date.parse(`${date}T${time}${midday('timeZoneName').replace('GMT', '') || 'Z'}`);
}

/** Today's opening hours on the clocks of each listed place. */
export function hoursOn(now: number) {
  const opens = todayInOffice(officeHours.opens, now);
  const closes = todayInOffice(officeHours.closes, now);

  return officeHours.shownIn.map(({ zone, label }) => {
    const clock = clockIn(zone);
    return {
      place: label ?? partsIn(zone, opens, { timeZoneName: 'short' })('timeZoneName'),
      hours: `${clock(opens)} - ${clock(closes)}`,
    };
  });
}
