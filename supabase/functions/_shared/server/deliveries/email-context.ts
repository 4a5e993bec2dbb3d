// Reads the current state that an email needs besides its lead, at the moment of sending.
import { callOfLead } from '../calendar/calls.ts';
import { requireDatabase } from '../http/http-error.ts';
import { callTimeOf } from '../lead.ts';
import type { EmailContext } from '../mail/message.ts';
import type { Services } from '../services.ts';
import type { Claim } from './delivery.ts';

/** The subscriptions that the buyer of `this` had started by then, and has not ended. */
const subscriptions = `select count(*)::integer from public.leads started
  where this.form = 'payment' and email = this.email and position <= this.position
    and payload ->> 'event' = 'subscription_started'
    and payload ->> 'test' is not distinct from this.payload ->> 'test'
    and not exists (
      select from public.leads where email = this.email and payload ->> 'event' = 'subscription_canceled'
        and payload #>> '{stripe,subscription_id}' = started.payload #>> '{stripe,subscription_id}'
    )`;

/** Resolves to nothing once the delivery has been stopped, or its lead erased. */
export async function readEmailContext(services: Services, { id, leadId, kind }: Claim) {
  const [context] = await requireDatabase(services).query<EmailContext & { newestAddress: string }>(
    `select this.id, form, payload, (${subscriptions}) as subscriptions,
       (select payload from public.leads
        where (key, form, revision) = (this.key, this.form, this.revision - 1)) as previous,
       (select last_error from public.deliveries where lead_id = this.id and kind = 'forward')
         as "forwardError",
       coalesce(
         (select email from public.bookings join public.leads on leads.id = lead_id
          where bookings.id = this.booking_id),
         (select email from public.leads where (key, form) = (this.key, this.form)
          order by revision desc limit 1)
       ) as "newestAddress"
     from public.deliveries join public.leads this on this.id = lead_id
     where deliveries.id = $1 and state = 'pending'`,
    [id],
  );
  const startsAt = context && callTimeOf(context.payload);
  if (!startsAt) return context;
  const call = await callOfLead(services, leadId);
  const status = context.payload.event === 'call_cancelled' ? 'cancelled' : 'booked';
  const isAsSaid = call?.startsAt === startsAt && call.status === status;
  return isAsSaid || kind === 'withdrawal' ? { ...context, call } : context;
}
