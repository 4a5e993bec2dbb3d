import { instantAt } from '../../domain/booking/calendar.ts';
import type { Span } from '../../domain/booking/hours.ts';
import { bookingSettings } from '../../domain/booking-settings.ts';
import { minute, type Window } from './ical-times.ts';

/** A mark for each minute of a window, so that no number of events takes more memory. */
export function createBusyMinutes({ from, to }: Window) {
  const first = Math.floor(from / minute);
  const marks = new Uint8Array(Math.ceil(to / minute) - first);
  const instant = (index: number) => instantAt((first + index) * minute);

  function close(start: number, end: number) {
    if (start >= end || end <= from) return;
    marks.fill(1, Math.max(0, Math.floor(start / minute) - first), Math.ceil(end / minute) - first);
  }

  /** A gap that no call fits into counts as busy, which keeps the list short for visitors' requests. */
  function spans() {
    const runs: { start: number; end: number }[] = [];
    marks.forEach((mark, index) => {
      if (!mark) return;
      const last = runs.at(-1);
      if (last && index - last.end < bookingSettings.callMinutes) last.end = index + 1;
      else runs.push({ start: index, end: index + 1 });
    });
    return runs.map(({ start, end }): Span => ({ startsAt: instant(start), endsAt: instant(end) }));
  }

  return { close, spans };
}
