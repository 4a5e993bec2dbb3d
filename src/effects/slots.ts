import * as v from 'valibot';
import { DAY_MS, slotsRequest } from './booking-requests.ts';
import { now } from './clock.ts';
import { fetchUnlessEarly } from './early-request.ts';

const Slots = v.object({
  now: v.pipe(v.string(), v.transform(Date.parse), v.finite()),
  taken: v.array(v.string()),
  open: v.array(v.string()),
});

async function read(skew: number, signal: AbortSignal) {
  const response = await fetchUnlessEarly(...slotsRequest(skew, signal));
  if (!response.ok) throw new Error(`The answer had status ${response.status}.`);
  const slots = v.parse(Slots, await response.json());
  const at = now();
  return { open: slots.open, taken: slots.taken, readAt: slots.now, skew: slots.now - at, at };
}

/** The open slots and the server's clock. A device with the wrong date has to ask twice. */
export async function readSlots(assumedSkew: number, signal: AbortSignal) {
  const reading = await read(assumedSkew, signal);
  return Math.abs(reading.skew - assumedSkew) < DAY_MS ? reading : read(reading.skew, signal);
}
