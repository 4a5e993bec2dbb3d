// Stores a booking and builds the response.
import * as v from 'valibot';
import { agencyClock, slotIn, zoneLabel } from '../_shared/domain/booking/calendar.ts';
import { takenMessages } from '../_shared/domain/booking/choice.ts';
import { line } from '../_shared/domain/forms/fields.ts';
import {
  callOfLead,
  findCalls,
  viewOf,
  type StoredCall,
} from '../_shared/server/calendar/calls.ts';
import { emailStateOf } from '../_shared/server/deliveries/history.ts';
import { tooMany } from '../_shared/server/http/allowances.ts';
import type { RequestContext } from '../_shared/server/http/function.ts';
import { afterWrite, duringWrite } from '../_shared/server/http/outcome.ts';
import { parse, HttpError, requireDatabase } from '../_shared/server/http/http-error.ts';
import { storeLead, type NewLead, type Stored } from '../_shared/server/leads/store.ts';
import type { Services } from '../_shared/server/services.ts';
import { offerOf, taken } from './booking.ts';

/** The keys of a booking's payload that say when its call is. */
function timeOf({ startsAt, timezone }: StoredCall) {
  const { date, slot } = agencyClock(startsAt);
  return {
    selectedDate: date,
    selectedTimeFinnish: slot,
    timezone,
    timezoneDisplay: zoneLabel(timezone, date, slot),
    ...slotIn(timezone, date, slot),
  };
}

const leftOut = ['goals', 'origin', 'trap', 'suspected_spam'];

/** A call as it stands, since it may have been moved since it was asked for. */
async function answerOf(services: Services, call: StoredCall) {
  const answers = Object.entries(call.payload).filter(([key]) => !leftOut.includes(key));
  const isMoved =
    call.startsAt !== call.payload.startsAt || call.timezone !== call.payload.timezone;
  return {
    id: call.leadId,
    call: {
      ...Object.fromEntries(answers),
      ...(isMoved && timeOf(call)),
      ...viewOf(call, services.settings),
      token: call.token,
    },
    email: await emailStateOf(services, call.leadId),
  };
}

async function standingCall(services: Services, leadId: string | null) {
  const call = leadId === null ? undefined : await callOfLead(services, leadId);
  return call?.status === 'booked' ? answerOf(services, call) : undefined;
}

/** A correction that leaves the time alone is stored with the time to which its call was moved. */
async function store(services: Services, lead: NewLead): Promise<Stored> {
  const result = await storeLead(services, lead).catch(duringWrite);
  const call = result.outcome === 'moved' && (await callOfLead(services, result.id));
  if (!call) return result;
  return store(services, {
    ...lead,
    payload: { ...lead.payload, ...timeOf(call) },
    asSent: lead.asSent ?? lead.payload,
    slot: { startsAt: call.startsAt, isOffered: false },
  });
}

/** One sentence for all three limits, so that nobody learns which addresses have calls. */
const tooManyCalls = () =>
  new HttpError(
    429,
    'We cannot book another call online just now. Please contact us directly, and we will find a time.',
  );

export async function bookCall(
  services: Services,
  lead: NewLead,
  startsAt: string,
  c: RequestContext,
) {
  // A time that is not on offer is not refused yet, because a repeat is accepted however late it comes.
  const { isOffered, notOfferedError } = await offerOf(services, startsAt);
  const result = await store(services, { ...lead, slot: { startsAt, isOffered } });
  const standing = await standingCall(services, result.id).catch(afterWrite);

  /**
   * An earlier try may have booked a call whose reply was lost, so the error includes that call.
   */
  const withStandingCall = ({ status, message, details }: HttpError) =>
    new HttpError(status, message, { ...details, ...standing });
  if (result.outcome === 'limited') throw withStandingCall(tooMany(result.wait));
  if (result.outcome === 'not offered') throw withStandingCall(notOfferedError());
  if (result.outcome === 'taken') throw withStandingCall(taken());
  if (result.outcome === 'too many calls') throw withStandingCall(tooManyCalls());
  if (standing) return c.json(standing, result.outcome === 'stored' ? 201 : 200);
  // Not a 409, which a page reports as another visitor having taken the time.
  const { cancelled } = takenMessages;
  throw new HttpError(422, `${cancelled}.`, { fields: { selectedTimeFinnish: cancelled } });
}

const question = v.object({ submission_id: line('The submission id') });

/** How a later visit learns what became of a booking, without making it afresh. */
export async function findBooking(services: Services, body: unknown) {
  const { submission_id: key } = parse(question, body);
  // This is `store_lead`'s lock, so a booking that is being stored is waited for.
  await requireDatabase(services).query('select pg_advisory_xact_lock(1, hashtext($1))', [key]);
  const [call] = await findCalls(
    services,
    `bookings.id = (select booking_id from public.leads
       where key = $1 and form = 'book-call' order by revision desc limit 1)`,
    [key],
  );
  return call ? answerOf(services, call) : { call: null };
}
