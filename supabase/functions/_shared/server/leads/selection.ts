// Marks or erases any number of leads. Each action is one statement, so it is atomic.
import { instantAt } from '../../domain/booking/calendar.ts';
import type { Status } from '../../domain/marks.ts';
import type { SelectionPreview, SpamOutcome } from '../../domain/selection.ts';
import { requireDatabase } from '../http/http-error.ts';
import { answersOf, type Lead } from '../lead.ts';
import type { Services } from '../services.ts';
import { leadsWhere, leadsWithThreads, type ListingFilters } from './listing.ts';
import { isFollowUpDue, threadsOfAddress } from './threads.ts';

/** `first` is one thread's key. Whatever is given must all hold. */
export type Selection = ListingFilters & { first?: string; email?: string; upTo?: string };

/**
 * Runs the rest of a `with` statement, in which `chosen` is the selected threads, `records` their
 * leads, `calls` their upcoming calls and `waiting` their unsent deliveries. A booking brings the
 * changes to its call along.
 */
async function withSelection<Row>(
  services: Services,
  { first, email, upTo, ...filters }: Selection,
  rest: string,
) {
  const { where, parameters } = leadsWhere(filters);
  const given = (text: string) => `$${parameters.push(text)}::text`;
  const conditions = [
    where,
    first &&
      `(key, leads.form) = (select key, form from public.leads where position = ${given(first)}::bigint)`,
    email && `first = any (array (${threadsOfAddress(given(email.toLowerCase()))}))`,
    upTo &&
      `(key, leads.form) not in (select key, form from public.leads where position > ${given(upTo)}::bigint)`,
  ];
  const [row] = await requireDatabase(services).query<Row>(
    `with matched as materialized (
       select distinct first, key, leads.form from ${leadsWithThreads}
       where ${conditions.filter(Boolean).join(' and ')}
     ),
     chosen as materialized (
       select first, key, form from matched
       union select change.position, change.key, change.form
       from matched join public.leads booking using (key, form)
         join public.leads change on change.booking_id = booking.booking_id
       where matched.form = 'book-call' and change.form = 'call-change'
     ),
     records as materialized (
       select id, first, form, revision, booking_id from chosen join public.leads using (key, form)
     ),
     calls as (
       select id from public.bookings where lead_id in (select id from records)
         and status = 'booked' and ends_at > ${given(instantAt(services.now()))}::timestamptz
     ),
     waiting as (
       select id from public.deliveries
       where lead_id in (select id from records) and state in ('pending', 'failed')
     ), ${rest}`,
    parameters,
  );
  if (!row) throw new Error('The selection gave no answer');
  return row;
}

const count = (rows: string) => `(select count(*)::integer from ${rows})`;

export async function preview(services: Services, selection: Selection): Promise<SelectionPreview> {
  type Row = Omit<SelectionPreview, 'people'> & { people: Lead['payload'][] | null };
  const { people, ...totals } = await withSelection<Row>(
    services,
    selection,
    `newest as (
       select distinct on (first) first, coalesce(lead_id, records.id) as id from records
         left join public.bookings on bookings.id = booking_id and form = 'call-change'
       order by first, revision desc
     ),
     people as (
       select distinct on (email) id, first from newest join public.leads using (id)
       where email is not null order by email, first desc
     )
     select ${count('chosen')} as leads, ${count('calls')} as calls, ${count('waiting')} as waiting,
       ${count(`chosen join public.threads using (first, form) where is_genuine or form = 'payment'`)} as genuine,
       ${count('people')} as addresses,
       (select json_agg(payload order by first desc)
        from (table people order by first desc limit 3) as few join public.leads using (id)) as people,
       (select coalesce(max(position), 0)::text from public.leads) as "upTo"`,
  );
  const personOf = (payload: Lead['payload']) => {
    const { name = '', email = '' } = answersOf(payload);
    return { name: name === 'Not provided' ? '' : name, email };
  };
  return { ...totals, people: people?.map(personOf) ?? [] };
}

/** SQL that ends a delivery's tries. One that has arrived before goes back to being delivered. */
export const stopDelivery = (reason: string) => `
  state = case when delivered_at is null then 'skipped' else 'delivered' end,
  last_error = case when delivered_at is null then ${reason} end`;

/**
 * Any mark ends a follow-up that is due. Marking as spam also stops pending deliveries and frees the
 * calls, without emailing anybody.
 */
export function mark(services: Services, selection: Selection, status: Status) {
  const isSpam = status === 'spam';
  const isGenuine = status === 'answered' || status === 'won';
  const isOver = isSpam || status === 'lost';
  return withSelection<SpamOutcome>(
    services,
    selection,
    `marked as (
       update public.threads set
         status = '${status}', has_news = false, is_genuine = ${isGenuine} or is_genuine and not ${isSpam},
         follow_up_on = case when ${isOver} or ${isFollowUpDue} then null else follow_up_on end
       where first in (select first from ${isSpam ? 'chosen' : 'matched'}) returning first
     ),
     freed as (
       update public.bookings set status = 'cancelled', sequence = sequence + 1, changed_at = now()
       where ${isSpam} and id in (table calls) and status = 'booked' returning id
     ),
     stopped as (
       update public.deliveries set ${stopDelivery(`'You marked this lead as spam.'`)}
       where ${isSpam} and id in (table waiting) and state in ('pending', 'failed') returning id
     )
     select ${count('marked')} as marked, ${count('freed')} as calls, ${count('stopped')} as stopped`,
  );
}

/** Notes, calls and deliveries go with their leads. */
export const erase = (services: Services, selection: Selection) =>
  withSelection<{ erased: number }>(
    services,
    selection,
    `erased as (delete from public.leads where id in (select id from records) returning id)
     select ${count('erased')} as erased`,
  );
