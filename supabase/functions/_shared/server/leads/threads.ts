// A thread is a lead with its corrections. It carries the owner's status and notes.
import * as v from 'valibot';
import { bookingSettings } from '../../domain/booking-settings.ts';
import { optionalLine } from '../../domain/forms/fields.ts';
import { statuses } from '../../domain/marks.ts';
import { leadForms } from '../lead.ts';
import { searchWhere } from './search.ts';

/** The thread of the row of `leads` that is in scope. */
export const threadOfLead = `case when leads.revision = 1 then leads.position else (
  select position from public.leads earlier
  where earlier.key = leads.key and earlier.form = leads.form order by revision limit 1
) end`;

/**
 * The threads that are now of one address, given as SQL. A corrected lead belongs to its newest
 * address, and a change to a call belongs to whoever holds the call.
 */
export const threadsOfAddress = (address: string) => `
  select ${threadOfLead} from public.leads
  where email = ${address} and form <> 'call-change' and not exists (
    select from public.leads later
    where later.key = leads.key and later.form = leads.form and later.revision > leads.revision
  )
  union select change.position from public.leads booking
    join public.bookings on lead_id = booking.id
    join public.leads change on change.booking_id = bookings.id and change.form = 'call-change'
  where booking.email = ${address}`;

export const isFailing = `state in ('pending', 'failed') and last_error is not null`;

/** The inbox counts no further, so that it opens as fast however much has piled up. */
export const maxCounted = 1000;

const whileNew = (need: string) => `(threads.status = 'new' or has_news) and need = '${need}'`;

const ofForm = (form: string) => `${whileNew('leads')} and threads.form = '${form}'`;

export const isFollowUpDue = `follow_up_on <= (now() at time zone '${bookingSettings.zone}')::date`;

/** What needs doing. */
export const needs = {
  samples: whileNew('samples'),
  sermons: ofForm('sermon'),
  reviews: ofForm('review'),
  'follow-ups': isFollowUpDue,
  payments: whileNew('payments'),
  deliveries: `threads.status <> 'spam' and first = any (array (
    select ${threadOfLead} from public.leads join (
      select lead_id from public.deliveries where ${isFailing}
      order by queued_at desc limit ${4 * maxCounted}
    ) as troubled on id = lead_id
  ))`,
  leads: `${whileNew('leads')} and threads.form not in ('sermon', 'review')`,
};

export type Need = keyof typeof needs;

const oneOf = <Name extends string>(names: readonly Name[]) =>
  v.picklist(names, `Choose one of ${names.join(', ')}`);

export const status = v.pipe(v.string(), v.trim(), v.toLowerCase(), oneOf(statuses));

export const threadFilters = v.object({
  form: v.optional(oneOf(leadForms)),
  status: v.optional(status),
  need: v.optional(oneOf(Object.keys(needs) as Need[])),
  search: optionalLine(),
  after: v.optional(v.pipe(v.string(), v.regex(/^\d{1,18}$/, "Give the last page's next"))),
});

export type ThreadFilters = Partial<v.InferOutput<typeof threadFilters>>;

/** The filters as SQL on `threads`. What they were given is added to `parameters`. */
export function threadsWhere({ form, status, need, search }: ThreadFilters, parameters: unknown[]) {
  const given = (text: string) => `$${parameters.push(text)}::text`;
  return [
    need ? needs[need] : 'true',
    form && `threads.form = ${given(form)}`,
    status && `threads.status = ${given(status)}`,
    search && searchWhere(search, given),
  ]
    .filter(Boolean)
    .join(' and ');
}
