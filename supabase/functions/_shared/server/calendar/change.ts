import { agencyClock, instantAt } from '../../domain/booking/calendar.ts';
import { bookingSettings } from '../../domain/booking-settings.ts';
import { isForwarded } from '../deliveries/webhook.ts';
import { allowanceOf, tooMany } from '../http/allowances.ts';
import { afterWrite, duringWrite } from '../http/outcome.ts';
import { HttpError, requireDatabase } from '../http/http-error.ts';
import { afterStoring, type Stored } from '../leads/store.ts';
import { emailsFor } from '../mail/plan.ts';
import type { Services } from '../services.ts';
import { findCalls, forOwner, type StoredCall } from './calls.ts';

/** With no `startsAt` the call is cancelled. `address` is the network address to count it against. */
type Change = { by: 'visitor' | 'owner'; startsAt?: string; timezone?: string; address?: string };

/** Its top-level keys differ from a booking's, so that an automation cannot mistake it for one. */
function payloadOf(call: StoredCall, change: Change, now: number) {
  const { name, email, phone, ministry, callType, suspectedSpam } = forOwner(call);
  const { startsAt = call.startsAt, timezone = call.timezone } = change;
  const { date, slot } = agencyClock(startsAt);
  return {
    timestamp: new Date(now).toISOString(),
    event: change.startsAt ? 'call_moved' : 'call_cancelled',
    changed_by: change.by,
    customer: { name, email, phone, ministry },
    call: {
      call_id: call.id,
      lead_id: call.leadId,
      submission_id: call.payload.submission_id,
      sequence: call.sequence + 1,
      call_type: callType,
      starts_at: startsAt,
      agency_date: date,
      agency_time: slot,
      timezone,
      ...(change.startsAt && { previous_starts_at: call.startsAt }),
    },
    ...(suspectedSpam && { suspected_spam: true }),
  };
}

export const changedElsewhere = () =>
  new HttpError(412, 'That call has just been changed elsewhere. Please look at it again.');

export const notOpen = () =>
  new HttpError(409, 'That time is no longer free, so the call keeps its old time.');

/** Whether the call is already as asked. Throws when it can no longer be changed. */
export function isAlreadyApplied(call: StoredCall, { by, startsAt }: Change, now: number) {
  if (call.status === 'cancelled') {
    if (startsAt) throw new HttpError(410, 'That call has been cancelled.');
    return true;
  }
  // The owner may still rearrange a call that somebody missed.
  if (by === 'visitor' && call.startsAt <= instantAt(now))
    throw new HttpError(410, 'The time of that call has passed.');
  return call.startsAt === startsAt;
}

/** Moves or cancels a call in one transaction, and resolves to the call as it then stands. */
export async function changeCall(
  services: Services,
  call: StoredCall,
  change: Change,
): Promise<StoredCall> {
  if (isAlreadyApplied(call, change, services.now())) return call;
  const lead = { form: 'call-change', payload: payloadOf(call, change, services.now()) } as const;
  const [result] = await requireDatabase(services)
    .query<Stored | { outcome: 'stale' }>(
      `select outcome, lead as id, wait from public.change_call($1, $2, $3::text::timestamptz, $4,
       $5::text::json, $6, $7::text::jsonb, $8::text::jsonb)`,
      [
        call.id,
        call.sequence,
        change.startsAt ?? null,
        bookingSettings.callMinutes,
        JSON.stringify(lead.payload),
        isForwarded(services, lead.form) ? 'pending' : 'stored',
        change.address === undefined ? null : allowanceOf(services, 'submissions', change.address),
        JSON.stringify(emailsFor(services, { ...lead, address: change.address })),
      ],
    )
    .catch(duringWrite);
  if (result?.outcome === 'limited') throw tooMany(result.wait);
  if (result?.outcome === 'taken') throw notOpen();
  if (result?.outcome === 'stored') afterStoring(services, { id: result.id, ...lead });

  const [current] = await findCalls(services, 'bookings.id = $1', [call.id]).catch(afterWrite);
  if (!current) throw new HttpError(404, 'That call has been erased.');
  if (result?.outcome === 'stored' || isAlreadyApplied(current, change, services.now()))
    return current;
  // The call changed meanwhile. A cancellation still applies, but a move was based on the old time.
  if (change.startsAt) throw changedElsewhere();
  return changeCall(services, current, change);
}
