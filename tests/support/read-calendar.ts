import { busyTimes } from '#server/calendar/ical-busy.ts';
import type { TimeBudget } from '#server/calendar/time-budget.ts';

const unhurried: TimeBudget = { step: async () => {}, spent: () => 0 };

export const readCalendar = (file: string, from: string, to: string, budget = unhurried) =>
  busyTimes(file, {
    from: Date.parse(from),
    to: Date.parse(to),
    ours: new Set(['our-call']),
    owner: 'owner@example.com',
    budget,
  });

/** Reads 8 to 31 March 2027. America changes its clocks on the 14th, and Finland on the 28th. */
export async function readMarch(file: string, budget?: TimeBudget) {
  const { busy, ...rest } = await readCalendar(file, '2027-03-08', '2027-04-01', budget);
  const spans = busy.map((span) => `${span.startsAt.slice(8, 16)}/${span.endsAt.slice(8, 16)}`);
  return { busy: spans.join(' '), ...rest };
}

export const busyInMarch = async (file: string) => (await readMarch(file)).busy;

export const inZone = (zone: string, day: string, start = '09', end = '10') =>
  `DTSTART;TZID=${zone}:${day}T${start}0000 DTEND;TZID=${zone}:${day}T${end}0000`;
