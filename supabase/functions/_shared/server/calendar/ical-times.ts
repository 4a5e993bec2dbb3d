// A `clock` is a wall-clock time, in milliseconds as if it were UTC. Recurrences are computed in
// wall-clock time, and only the results are converted to instants.

export const minute = 60_000;
export const day = 86_400_000;

/** The instants between which a calendar is read. */
export type Window = { from: number; to: number };

/** Gives the instant of a clock. */
export type Zone = (clock: number) => number;

export const utc: Zone = (clock) => clock;

export type WallTime = { clock: number; isDate: boolean; zone: Zone };

/** Days follow the wall clock when it changes, and milliseconds do not. */
export type Length = { days: number; milliseconds: number };

export function readTime(text: string, zone: Zone): WallTime | undefined {
  const [, year, month, date, hours, minutes = '00', seconds = '00', inUtc] =
    /^(\d{4})-?(\d\d)-?(\d\d)(?:T(\d\d):?(\d\d):?(\d\d)?)?(Z)?$/i.exec(text.trim()) ?? [];
  const midnight = Date.parse(`${year}-${month}-${date}T00:00Z`);
  const clock = midnight + Date.parse(`1970-01-01T${hours ?? '00'}:${minutes}:${seconds}Z`);
  // Date.parse takes 30 February for a day in March.
  if (Number.isNaN(clock) || new Date(midnight).getUTCDate() !== Number(date)) return undefined;
  return { clock, isDate: !hours, zone: hours && inUtc ? utc : zone };
}

export function readDuration(text: string): Length | undefined {
  const match = /^\+?P(?:(\d+)W)?(?:(\d+)D)?T?(?:(\d+)H)?(?:(\d+)M)?(?:(\d+)S)?$/i.exec(
    text.trim(),
  );
  if (!match) return undefined;
  const part = (index: number) => Number(match[index] ?? 0);
  return {
    days: part(1) * 7 + part(2),
    milliseconds: ((part(3) * 60 + part(4)) * 60 + part(5)) * 1000,
  };
}

export const instantOf = ({ clock, zone }: WallTime) => zone(clock);

/** What the clocks of `zone` show at that time. */
export function clockIn(zone: Zone, time: WallTime) {
  if (time.isDate || time.zone === zone) return time.clock;
  const instant = instantOf(time);
  // The first guess can fall on the other side of a clock change.
  const guess = instant + instant - zone(instant);
  return instant + guess - zone(guess);
}

export const midnightOf = (clock: number) => Math.floor(clock / day) * day;
