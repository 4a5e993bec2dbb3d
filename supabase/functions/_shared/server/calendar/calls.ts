import { instantAt } from '../../domain/booking/calendar.ts';
import type { CallView } from '../../domain/booking/call-view.ts';
import { requireDatabase } from '../http/http-error.ts';
import { answersOf, type Lead } from '../lead.ts';
import type { Services } from '../services.ts';
import type { Settings } from '../settings.ts';

/** A row of `bookings`, with the newest answers of the visitor who booked it. */
export type StoredCall = Omit<CallView, 'callType' | 'meetingUrl' | 'ringUs'> & {
  id: string;
  leadId: string;
  token: string;
  payload: Lead['payload'];
  /** Its trap field was filled, and the owner has not since marked it answered or won. */
  suspectedSpam: boolean;
};

type Times = 'startsAt' | 'endsAt' | 'changedAt';

/** `where` is raw SQL, so it must never hold user input. */
export async function findCalls(
  services: Services,
  where: string,
  parameters: (string | null)[],
): Promise<StoredCall[]> {
  const rows = await requireDatabase(services).query<Omit<StoredCall, Times> & Record<Times, Date>>(
    `select bookings.id, lead_id as "leadId", status, starts_at as "startsAt", ends_at as "endsAt",
       changed_at as "changedAt", timezone, uid, sequence, token, payload,
       payload -> 'suspected_spam' is not null and not public.is_genuine(lead_id) as "suspectedSpam"
     from public.bookings join public.leads on leads.id = lead_id
     where ${where} order by starts_at, changed_at`,
    parameters,
  );
  return rows.map((row) => ({
    ...row,
    startsAt: instantAt(+row.startsAt),
    endsAt: instantAt(+row.endsAt),
    changedAt: instantAt(+row.changedAt),
  }));
}

export async function callOfLead(services: Services, leadId: string) {
  const where = 'bookings.id = (select booking_id from public.leads where id = $1)';
  return (await findCalls(services, where, [leadId])).at(0);
}

export function viewOf(call: StoredCall, settings: Settings): CallView {
  const { status, startsAt, endsAt, timezone, uid, sequence, changedAt, payload } = call;
  const callType = payload.callType === 'phone' ? 'phone' : 'video';
  const meetingUrl = callType === 'video' && status === 'booked' ? settings.MEETING_URL : undefined;
  const ringUs = (callType === 'phone' && !payload.phone) || undefined;
  const event = { status, startsAt, endsAt, timezone, uid, sequence, changedAt };
  return { ...event, callType, meetingUrl, ringUs };
}

/** What the owner sees of a call. The link's token stays out of lists and exports. */
export function forOwner(call: StoredCall) {
  const { id, leadId, status, startsAt, endsAt, sequence, timezone, payload } = call;
  const { name = '', email = '', phone = '', ministry = '', goals = '' } = answersOf(payload);
  return {
    id,
    leadId,
    status,
    startsAt,
    endsAt,
    sequence,
    timezone,
    callType: viewOf(call, {}).callType,
    name,
    email,
    phone,
    ministry,
    goals,
    suspectedSpam: call.suspectedSpam,
  };
}

export type OwnerCall = ReturnType<typeof forOwner>;
