export const now = () => Date.now();

/** The zone that the device claims to be in. A privacy browser says UTC. */
export const deviceZone = () => new Intl.DateTimeFormat().resolvedOptions().timeZone;

const uses12Hours = () =>
  new Intl.DateTimeFormat(undefined, { hour: 'numeric' }).resolvedOptions().hour12;

/** Writes an instant as `2:30 PM` or as `14:30`, whichever the device's language does. */
export function clockIn(timeZone: string) {
  const hourCycle = uses12Hours() ? 'h12' : 'h23';
  const clock = new Intl.DateTimeFormat('en-US', { timeZone, hourCycle, timeStyle: 'short' });
  // Some browsers put a narrow space before PM, which the site's fonts lack.
  return (instant: string | number) => clock.format(new Date(instant)).replace(/\s/, ' ');
}
