import { fromPromise } from 'xstate';
import { postLead } from '#effects/post-lead.ts';
import { readSlots } from '#effects/slots.ts';
import { loadZoneData } from '#effects/zone-data.ts';
import { availability } from '#machines/availability.ts';
import { booking } from '#machines/booking.ts';

export async function loadSchedule() {
  const [schedule] = await Promise.all([import('./schedule.ts'), loadZoneData()]);
  return schedule;
}

export const bookingLogic = booking.provide({
  actors: {
    check: fromPromise(async ({ input }) =>
      (await loadSchedule()).check(input.answers, input.stamp, input.surroundings),
    ),
    // Never aborted: a visitor who moves on to another page still wants the call.
    send: fromPromise(({ input }) => postLead('book-call', input)),
  },
});

export const availabilityLogic = availability.provide({
  actors: { readSlots: fromPromise(({ input, signal }) => readSlots(input.skew, signal)) },
});
