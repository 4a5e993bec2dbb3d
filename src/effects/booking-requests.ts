// The two readings with which the booking pages begin. An inline script holds this file too.
import { bookingSettings } from '#domain/booking-settings.ts';
import { now } from './clock.ts';
import type { RequestArguments } from './early-request.ts';
import { functionUrl, jsonPost } from './endpoints.ts';

export const DAY_MS = 24 * 60 * 60 * 1000;

/** One day for the agency's offset from UTC, and one for the device's clock. */
const SPARE_DAYS = 2;

/** `skew` is how far the server's clock is thought to be ahead of the device's. */
export function slotsRequest(skew: number, signal?: AbortSignal): RequestArguments {
  const dateIn = (days: number) =>
    new Date(now() + skew + days * DAY_MS).toISOString().slice(0, 10);
  const range = `from=${dateIn(-SPARE_DAYS)}&to=${dateIn(bookingSettings.horizonDays + SPARE_DAYS)}`;
  return [functionUrl(`intake/slots?${range}`), { signal, cache: 'no-store' }];
}

export const callRequest = (token: string, signal?: AbortSignal): RequestArguments => [
  functionUrl('intake/call'),
  jsonPost({ token }, signal),
];
