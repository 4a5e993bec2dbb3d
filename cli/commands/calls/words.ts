import { DateTime } from 'luxon';
import { bookingSettings } from '#domain/booking-settings.ts';
import type { OwnerCall } from '#server/calendar/calls.ts';
import { forTerminal } from '#cli/commands/leads/summary.ts';

export const timeIn = (instant: string, zone = bookingSettings.zone) =>
  DateTime.fromISO(instant, { zone, locale: 'en-US' }).toFormat('ccc yyyy-MM-dd HH:mm');

export const zonedTime = (instant: string, zone = bookingSettings.zone) =>
  `${timeIn(instant, zone)} ${zone}`;

export function describeCall(call: OwnerCall) {
  const flags = [call.status === 'cancelled' && '[cancelled]', call.suspectedSpam && '[spam?]'];
  const who = [`${call.name} <${call.email}>`, call.phone, call.ministry].filter(Boolean);
  return [
    `${call.id.slice(0, 8)}  ${[zonedTime(call.startsAt), `${call.callType} call`, ...flags].filter(Boolean).join('  ')}`,
    forTerminal(who.join(', ')),
    `Their time: ${zonedTime(call.startsAt, call.timezone)}`,
  ].join('\n          ');
}
