import * as v from 'valibot';
import { bookingSettings } from '#domain/booking-settings.ts';
import { now } from './clock.ts';
import { functionUrl } from './endpoints.ts';

const DAY_MS = 24 * 60 * 60 * 1000;

/** One day for the agency's offset from UTC, and one for the device's clock. */
const SPARE_DAYS = 2;

const Slots = v.object({
  now: v.pipe(v.string(), v.transform(Date.parse), v.finite()),
  taken: v.array(v.string()),
  open: v.array(v.string()),
});

async function read(skew: number, signal: AbortSignal) {
  const dateIn = (days: number) =>
    new Date(now() + skew + days * DAY_MS).toISOString().slice(0, 10);
  const range = `from=${dateIn(-SPARE_DAYS)}&to=${dateIn(bookingSettings.horizonDays + SPARE_DAYS)}`;
  const response = await fetch(functionUrl(`intake/slots?${range}`), { signal, cache: 'no-store' });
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
