// Everything that needs Luxon. It loads after the page, which shows placeholders until then.
import * as v from 'valibot';
import { timeCopy } from '#content/booking.ts';
import { bookCallAnswers, bookCallPayload } from '#domain/booking/book-call.ts';
import {
  earliestDate,
  isDate,
  isZone,
  latestDate,
  slotIn,
  today,
  zoneAbbreviation,
  zoneLabel,
} from '#domain/booking/calendar.ts';
import { takenMessages, type Choice, type Openings } from '#domain/booking/choice.ts';
import { offerTo } from '#domain/booking/openings.ts';
import { fieldErrors, type Stamp } from '#domain/forms/submission.ts';
import { clockIn } from '#effects/clock.ts';
import { zoneName } from '#features/form/call-time.ts';
import type { Answers, Verdict } from '#machines/booking.ts';
import { dayAndMonth, shortDate } from './wording.ts';

export type TimeAnswers = Choice & Pick<Answers, 'timezone'>;

type ScheduleOptions = { deviceZone: string; openings: Openings; held?: string };

const zoneOf = ({ timezone }: TimeAnswers, deviceZone: string) =>
  [timezone, deviceZone].filter(Boolean).find(isZone) ?? 'UTC';

const timeAnswers = v.pick(bookCallAnswers, ['selectedDate', 'selectedTimeFinnish']);

/** The calendar and the slots as this visitor sees them. */
export function scheduleFor(answers: TimeAnswers, { deviceZone, openings, held }: ScheduleOptions) {
  const zone = zoneOf(answers, deviceZone);
  const clock = clockIn(zone);
  const { dates, slotsOn, freeOn, choiceErrors } = offerTo(answers, openings, held);
  const picked = isDate(answers.selectedDate) ? answers.selectedDate : '';
  const usualFirst = earliestDate(openings.now);
  const [first = usualFirst] = dates;
  // Until a date is picked, the times are those of the first date on offer.
  const date = picked || first;

  function otherDay(localDate: string) {
    if (localDate === date) return undefined;
    if (picked) return shortDate(localDate);
    return localDate < date ? timeCopy.dayBefore : timeCopy.dayAfter;
  }

  // A date that is no longer offered gets its own error, so its times are not marked as taken.
  const isDateUnavailable = (choiceErrors.selectedDate ?? takenMessages.day) !== takenMessages.day;
  const slots = (slotsOn(date).length > 0 ? slotsOn(date) : slotsOn(first)).map((value) => {
    const { startsAt, localDate } = slotIn(zone, date, value);
    const taken = picked !== '' && !isDateUnavailable && !freeOn(date).includes(value);
    const isHeld = taken && startsAt === held;
    const note = isHeld ? timeCopy.own : taken ? timeCopy.taken : otherDay(localDate);
    return { value, startsAt, localDate, time: clock(startsAt), taken, isHeld, note };
  });
  const chosen = slots.find(({ value, taken }) => value === answers.selectedTimeFinnish && !taken);
  const moment = [zone, date, (chosen ?? slots[0])?.value ?? '12:00'] as const;
  // A call that is being moved keeps its zone, wherever this device is.
  const isElsewhere = held !== undefined && zone !== deviceZone;

  return {
    zone,
    zoneLabel: isElsewhere
      ? timeCopy.otherZone(zoneName(zone), zoneAbbreviation(...moment))
      : zoneLabel(...moment),
    slots,
    chosenSlot: chosen?.value,
    /** Present once both a date and a time that is free on it are chosen. */
    choice:
      picked && chosen && !isDateUnavailable
        ? { ...chosen, day: dayAndMonth(chosen.localDate) }
        : undefined,
    choiceErrors,
    /** The errors to show if the visitor submits with no `choice`. */
    errors: { ...fieldErrors(timeAnswers, answers), ...choiceErrors },
    calendar: {
      value: picked,
      today: today(openings.now),
      // Changing `min` resets an open calendar, so it stays put when the first day fills up.
      min: first < usualFirst ? first : usualFirst,
      max: latestDate(openings.now),
      isUnavailable: (day: string) => freeOn(day).length === 0,
    },
  };
}

export type Schedule = ReturnType<typeof scheduleFor>;

export function check(
  answers: Answers,
  stamp: Stamp,
  { deviceZone, openings }: ScheduleOptions,
): Verdict {
  const given = { ...answers, timezone: zoneOf(answers, deviceZone) };
  const errors = {
    ...fieldErrors(bookCallAnswers, given),
    ...offerTo(answers, openings).choiceErrors,
  };
  return Object.keys(errors).length > 0
    ? { errors }
    : { errors, call: bookCallPayload(v.parse(bookCallAnswers, given), stamp) };
}
