import * as v from 'valibot';
import type { Status } from '../../domain/marks.ts';
import type { Database } from '../database.ts';
import { betweenDates, dateParameter } from '../calendar/dates.ts';
import type { Lead } from '../lead.ts';
import { threadFilters, threadOfLead, threadsWhere } from './threads.ts';

const pageSize = 200;

const flag = v.optional(v.literal('true', 'Give true, or leave this out'));

export const listingQuery = v.object({
  ...threadFilters.entries,
  from: v.optional(dateParameter),
  to: v.optional(dateParameter),
  undelivered: flag,
  unsent: flag,
});

export type LeadPage = { leads: Lead[]; next: string | null };

type Row = Pick<Lead, 'id' | 'form' | 'payload' | 'delivery'> & {
  cursor: string;
  received_at: Date;
  revision: number;
  emails: Lead['emails'] | null;
  call: Lead['call'] | null;
  status: Status | null;
  follow_up_on: string | null;
  notes: Lead['notes'] | null;
};

/** Alerts and reminders are queued ahead, and are nothing to show until they fall due. */
const emailsOfLead = `public.deliveries where lead_id = leads.id and channel = 'email'
  and (attempts > 0 or due_at <= now())`;

/** Each lead beside its forward and its thread. */
export const leadsWithThreads = `public.leads
  left join public.deliveries on lead_id = leads.id and kind = 'forward'
  left join public.threads on first = ${threadOfLead}`;

/** How far the row of `deliveries` in scope has got, as the pairs of a JSON object. */
export const progress = `'state', coalesce(state, 'stored'), 'attempts', coalesce(attempts, 0),
  'lastError', last_error, 'wasDelivered', delivered_at is not null and state <> 'delivered'`;

/** `wasDelivered` is present only on a delivery that has arrived before and is being sent again. */
export const tidyProgress = <Progress extends { wasDelivered?: boolean }>(sent: Progress) => ({
  ...sent,
  wasDelivered: sent.wasDelivered ? (true as const) : undefined,
});

/** A page of leads, oldest first. `where` is raw SQL, so it must never hold user input. */
export async function readLeads(
  database: Database,
  where: string,
  parameters: (string | boolean | null)[],
) {
  const rows = await database.query<Row>(
    `select position::text as cursor, leads.id, leads.form, received_at, revision, payload,
       json_build_object(${progress}) as delivery,
       (select json_agg(json_build_object('id', id, 'kind', kind, ${progress})
          order by kind <> 'notice', kind) from ${emailsOfLead}) as emails,
       (select json_build_object(
          'id', id, 'status', status,
          'startsAt', to_char(starts_at at time zone 'UTC', 'YYYY-MM-DD"T"HH24:MI:SS"Z"')
        ) from public.bookings where id = booking_id) as call,
       nullif(status, 'new') as status, follow_up_on::text,
       (select json_agg(json_build_object(
          'id', id, 'writtenAt', to_char(written_at at time zone 'UTC', 'YYYY-MM-DD"T"HH24:MI:SS"Z"'),
          'text', text
        ) order by written_at) from public.notes where thread = first) as notes
     from ${leadsWithThreads} where ${where} order by position limit ${pageSize}`,
    parameters,
  );
  return rows.map(({ cursor, id, form, received_at, revision, payload, delivery, ...row }) => {
    const lead: Lead = {
      id,
      form,
      receivedAt: received_at.toISOString(),
      delivery: tidyProgress(delivery),
      ...(row.emails && { emails: row.emails.map(tidyProgress) }),
      payload,
      ...(revision > 1 && { correction: true }),
      ...(row.call && { call: row.call }),
      ...(row.status && { status: row.status }),
      ...(row.follow_up_on && { followUpOn: row.follow_up_on }),
      ...(row.notes && { notes: row.notes }),
    };
    return { cursor, lead };
  });
}

export type ListingFilters = Partial<v.InferOutput<typeof listingQuery>>;

/** The filters as SQL on `leadsWithThreads`, with its parameters. */
export function leadsWhere(filters: ListingFilters) {
  const {
    from = null,
    to = null,
    after = '0',
    form = null,
    undelivered,
    unsent,
    ...marks
  } = filters;
  const parameters = [from, to, after, form, Boolean(undelivered), Boolean(unsent)];
  const where = `${betweenDates('received_at')} and position > $3::text::bigint
    and ($4::text is null or leads.form = $4) and (not $5 or state in ('pending', 'failed'))
    and (not $6 or exists (select from ${emailsOfLead} and state in ('pending', 'failed')))
    and ${threadsWhere(marks, parameters)}`;
  return { where, parameters };
}

/** Each page starts from an index entry, so the last costs no more than the first. */
export async function listLeads(database: Database, filters: ListingFilters): Promise<LeadPage> {
  const { where, parameters } = leadsWhere(filters);
  const rows = await readLeads(database, where, parameters);
  return { leads: rows.map(({ lead }) => lead), next: rows[pageSize - 1]?.cursor ?? null };
}
