// Turns the open times into the picker's days and slots, and validates a choice against them.
import { bookingSettings } from '../booking-settings.ts';
import {
  agencyClock,
  isDate,
  slotStart,
  today,
  unavailableMessages,
  whyUnavailable,
} from './calendar.ts';
import { takenMessages, type Choice, type Openings } from './choice.ts';
import { defaultHours } from './hours.ts';
import { openTimes } from './open.ts';
import { addDays } from './typed-times.ts';

const DAY_MS = 86_400_000;

const placed = (startsAt: string) => ({ startsAt, ...agencyClock(startsAt) });

const weekdayOf = (date: string) => new Date(date).getUTCDay();

const placeAll = (open: readonly string[]) =>
  open.map(placed).map((time) => ({ ...time, weekday: weekdayOf(time.date) }));

let last: { key: unknown; times: ReturnType<typeof placeAll> } | undefined;

/** There are hundreds, so they are cached until the server's list changes. */
function timesOf({ open, now }: Openings) {
  const key = open ?? today(now);
  if (last?.key !== key)
    last = { key, times: placeAll(open ?? openTimes({ hours: defaultHours(), now })) };
  return last.times;
}

/**
 * The server's list does not give its notice period. If the list respected the default one when it
 * was read, that period still applies after midnight.
 */
function firstDate(times: { date: string }[], { now, readAt = now }: Openings) {
  const lead = (Date.parse(times[0]?.date ?? today(now)) - Date.parse(today(readAt))) / DAY_MS;
  return addDays(today(now), lead < bookingSettings.noticeDays ? 0 : bookingSettings.noticeDays);
}

/** What one visitor is offered. `held` is the start of the call that they are moving. */
export function offerTo(choice: Choice, openings: Openings, held?: string) {
  const { selectedDate, selectedTimeFinnish, requested = [] } = choice;
  const { now, isGuess } = openings;
  const taken = new Set(openings.taken);
  const times = timesOf(openings);
  const first = firstDate(times, openings);
  const free = times.filter(
    ({ startsAt, date }) => date >= first && Date.parse(startsAt) > now && !taken.has(startsAt),
  );

  // A slot that the visitor asked for may be taken by their own booking, whose reply was lost.
  // The server accepts a repeat of that however late it comes.
  const own = requested.filter((start) => taken.has(start));
  // With no list from the server, a time chosen from an earlier list is left for the server to
  // judge.
  if (isGuess && isDate(selectedDate) && selectedTimeFinnish) {
    const start = slotStart(selectedDate, selectedTimeFinnish);
    if (!taken.has(start) && Date.parse(start) > now) own.push(start);
  }

  const days = new Map<string, string[]>();
  for (const { startsAt, date, slot } of [...free, ...own.map(placed)])
    if (startsAt !== held) days.set(date, [...(days.get(date) ?? []), slot]);
  const dates = [...days.keys()].toSorted();

  function choiceErrors(): Partial<Record<'selectedDate' | 'selectedTimeFinnish', string>> {
    if (!isDate(selectedDate) || (isGuess && !selectedTimeFinnish)) return {};
    const slots = days.get(selectedDate);
    if (slots) {
      const isLost = selectedTimeFinnish && !slots.includes(selectedTimeFinnish);
      return isLost ? { selectedTimeFinnish: takenMessages.slot } : {};
    }
    // Gives the default hours' reason, unless the open dates show that the owner has changed that
    // rule.
    const reason = whyUnavailable(selectedDate, now);
    const holds = reason && dates.every((date) => whyUnavailable(date, now) !== reason);
    return { selectedDate: holds ? unavailableMessages[reason] : takenMessages.day };
  }

  /** A day shows every time that its weekday offers, so that it looks the same when some are gone. */
  function slotsOn(date: string) {
    const weekday = weekdayOf(date);
    const alike = times.filter((time) => time.weekday === weekday);
    const mine = [...own, ...(held ? [held] : [])].map(placed).filter((time) => time.date === date);
    return [...new Set([...alike, ...mine].map(({ slot }) => slot))].toSorted();
  }

  return {
    dates,
    slotsOn,
    freeOn: (date: string) => days.get(date) ?? [],
    choiceErrors: choiceErrors(),
  };
}
