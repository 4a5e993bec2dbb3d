import * as v from 'valibot';
import { latestDate, today } from '#domain/booking-calendar.ts';
import { now } from './clock.ts';
import { functionUrl } from './endpoints.ts';

const Slots = v.object({
  now: v.pipe(v.string(), v.transform(Date.parse), v.finite()),
  taken: v.array(v.string()),
});

async function read(assumedSkew: number, signal: AbortSignal) {
  const assumed = now() + assumedSkew;
  const from = today(assumed);
  const address = functionUrl(`intake/slots?from=${from}&to=${latestDate(assumed)}`);
  const response = await fetch(address, { signal, cache: 'no-store' });
  if (!response.ok) throw new Error(`The answer had status ${response.status}.`);
  const slots = v.parse(Slots, await response.json());
  const at = now();
  return { taken: slots.taken, skew: slots.now - at, at, rightDays: from === today(slots.now) };
}

/** The booked slots and the server's clock. A device with the wrong date has to ask twice. */
export async function readSlots(assumedSkew: number, signal: AbortSignal) {
  const first = await read(assumedSkew, signal);
  const { taken, skew, at } = first.rightDays ? first : await read(first.skew, signal);
  return { taken, skew, at };
}
