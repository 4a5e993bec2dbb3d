import { agencyClock, instantAt, slotStart } from '../../domain/booking/calendar.ts';
import type { Conflict } from '../../domain/booking/owner-change.ts';
import { weeklySlots, type Hours, type Span } from '../../domain/booking/hours.ts';
import { bookingSettings } from '../../domain/booking-settings.ts';
import { merged, overlaps } from './spans.ts';

/** Why a call's time is not open, or null. A call need not start on a slot to be within the hours. */
export function conflictWith(
  call: Span,
  { hours, busy }: { hours: Hours; busy: Span[] },
): Conflict | null {
  const { date } = agencyClock(call.startsAt);
  const isInTheWay = (span: Span) => overlaps(span, call);
  if (hours.closedDates.includes(date) || hours.blocks.some(isInTheWay)) return 'time off';
  if (busy.some(isInTheWay)) return 'busy';

  const open = weeklySlots(date, hours).map((slot) => {
    const startsAt = slotStart(date, slot);
    return {
      startsAt,
      endsAt: instantAt(Date.parse(startsAt) + bookingSettings.callMinutes * 60_000),
    };
  });
  const fits = ({ startsAt, endsAt }: Span) => startsAt <= call.startsAt && call.endsAt <= endsAt;
  return merged(open).some(fits) ? null : 'hours';
}
