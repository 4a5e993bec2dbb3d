import { instantAt, today } from '../../domain/booking/calendar.ts';
import type { Origin } from '../../domain/forms/submission.ts';
import type { Status } from '../../domain/marks.ts';
import { freeSampleTerms } from '../../domain/plan.ts';
import { findCalls, forOwner } from '../calendar/calls.ts';
import { betweenDates } from '../calendar/dates.ts';
import { requireDatabase } from '../http/http-error.ts';
import { answersOf, type Lead } from '../lead.ts';
import { withChanges } from '../mail/to-owner.ts';
import { ownerWords } from '../mail/words.ts';
import type { Services } from '../services.ts';
import { readLeads } from './listing.ts';
import {
  isFailing,
  maxCounted,
  needs,
  threadsOfAddress,
  threadsWhere,
  type Need,
  type ThreadFilters,
} from './threads.ts';

const pageSize = 50;

type Found = Pick<Lead, 'id' | 'form' | 'payload'> & {
  cursor: string;
  received_at: Date;
  status: Status;
  has_news: boolean;
  follow_up_on: string | null;
  is_genuine: boolean;
  need: Need | null;
  revision: number;
  notes: number;
  trouble: string | null;
  was_delivered: boolean | null;
  call_status: 'booked' | 'cancelled' | null;
  starts_at: Date | null;
};

/** A thread in a few words. Its id and its date are those of its first lead. */
function summarize(found: Found, now: number) {
  const { id, form, status, need, notes, trouble, payload, call_status, starts_at } = found;
  const answers = answersOf(payload);
  const given = (key: string) => (answers[key] === 'Not provided' ? '' : (answers[key] ?? ''));
  const flagged: Record<string, unknown> = {
    ...payload,
    correction: found.revision > 1,
    // The owner's mark settles the question, either way.
    suspected_spam: payload.suspected_spam && !found.is_genuine && status !== 'spam',
  };
  const daysWaited = (Date.parse(today(now)) - Date.parse(today(+found.received_at))) / 86_400_000;
  return {
    id,
    form,
    heading: ownerWords.headings[answers.event ?? form] ?? form,
    receivedAt: found.received_at.toISOString(),
    status,
    /** It was corrected after it was marked won, and is listed as new until it is marked again. */
    hasNews: found.has_news,
    followUpOn: found.follow_up_on,
    /** The church's page that it answers or came from. */
    showcase: answers.showcase ?? (payload.origin as Origin | undefined)?.showcase,
    /** A record that asks nothing of the owner, such as a renewal. */
    isRecord: need === null,
    name: given('name'),
    email: given('email'),
    ministry: given('ministry'),
    about: (
      ['subject', 'message', 'goals', 'needs', 'position', 'notes', 'date']
        .map(given)
        .find(Boolean) ?? ''
    ).slice(0, 200),
    flags: Object.entries(ownerWords.flags).flatMap(([flag, [tag = flag]]) =>
      flagged[flag] ? tag : [],
    ),
    notes,
    trouble,
    /** What is failing is a second copy of something that has arrived. */
    isResendFailing: Boolean(found.was_delivered),
    dueInDays:
      need === 'samples' && status === 'new' ? freeSampleTerms.deliveryDays - daysWaited : null,
    call: starts_at && { status: call_status, startsAt: instantAt(+starts_at) },
  };
}

export type Summary = ReturnType<typeof summarize>;

export async function findThreads(
  services: Services,
  where: string,
  parameters: (string | null)[],
  { order = 'desc', limit = pageSize } = {},
) {
  const found = await requireDatabase(services).query<Found>(
    `select first::text as cursor, opening.id, opening.form, opening.received_at, chosen.status, need, has_news,
       follow_up_on::text,
       newest.payload, newest.revision, bookings.status as call_status, starts_at,
       public.is_genuine(opening.id), troubled.last_error as trouble, was_delivered,
       (select count(*)::integer from public.notes where thread = first) as notes
     from (
       select first, status, need, has_news, follow_up_on from public.threads where ${where}
       order by first ${order} limit ${limit + 1}
     ) as chosen
     join public.leads opening on position = first
     cross join lateral (
       select payload, revision, booking_id from public.leads
       where key = opening.key and form = opening.form order by revision desc limit 1
     ) as newest
     left join lateral (
       select last_error, delivered_at is not null as was_delivered
       from public.leads join public.deliveries on lead_id = leads.id
       where key = opening.key and form = opening.form and ${isFailing} order by 2 limit 1
     ) as troubled on true
     left join public.bookings on bookings.id = newest.booking_id and opening.form = 'book-call'
     order by first ${order}`,
    parameters,
  );
  return {
    rows: found.slice(0, limit).map((one) => summarize(one, services.now())),
    next: (found.length > limit && found[limit - 1]?.cursor) || null,
  };
}

export type InboxPage = Awaited<ReturnType<typeof findThreads>>;

/** Newest first, but for the samples, where the one that has waited longest matters most. */
export function listInbox(services: Services, filters: ThreadFilters, limit = pageSize) {
  const [order, beyond] = filters.need === 'samples' ? ['asc', '>'] : ['desc', '<'];
  const parameters = filters.after ? [filters.after] : [];
  const start = filters.after ? `first ${beyond} $1::text::bigint and` : '';
  const where = `${start} ${threadsWhere(filters, parameters)}`;
  return findThreads(services, where, parameters, { order, limit });
}

/** A call that is over stays until its lead is marked, as a reminder to say how it went. */
const todaysCalls = `bookings.status = 'booked' and ${betweenDates('starts_at')}
  and (ends_at > $3::text::timestamptz or (public.deciding_thread(lead_id)).status = 'new')`;

export async function listToDo(services: Services) {
  const date = today(services.now());
  const group = async (need: Need) => {
    const { rows, next } = await listInbox(
      services,
      { need },
      ['samples', 'payments', 'deliveries'].includes(need) ? 5 : 20,
    );
    const [{ total } = { total: rows.length }] = next
      ? await requireDatabase(services).query<{ total: number }>(
          `select count(*)::integer as total
           from (select from public.threads where ${needs[need]} limit ${maxCounted}) as counted`,
        )
      : [];
    return { need, rows, total, hasUncounted: total === maxCounted };
  };
  const [calls, groups] = await Promise.all([
    findCalls(services, todaysCalls, [date, date, instantAt(services.now())]),
    Promise.all((Object.keys(needs) as Need[]).map(group)),
  ]);
  return { calls: calls.map(forOwner), groups };
}

export type ToDo = Awaited<ReturnType<typeof listToDo>>;

/** A whole thread: each of its leads, newest first, and the other threads of its address. */
export async function readThread(services: Services, first: string) {
  const isOurs = `(leads.key, leads.form) = (select key, form from public.leads where position = $1::text::bigint)`;
  const [current] = await requireDatabase(services).query<{ address: string | null }>(
    `select coalesce(booking.email, leads.email) as address from public.leads
       left join public.bookings on bookings.id = leads.booking_id and leads.form = 'call-change'
       left join public.leads booking on booking.id = lead_id
     where ${isOurs} order by leads.revision desc limit 1`,
    [first],
  );
  const address = current?.address ?? null;
  const [{ rows }, leads, others] = await Promise.all([
    findThreads(services, 'first = $1::text::bigint', [first]),
    readLeads(requireDatabase(services), isOurs, [first]),
    findThreads(
      services,
      `first <> $1::text::bigint and first = any (array (${threadsOfAddress('$2::text')}))`,
      [first, address],
    ),
  ]);
  const versions = leads.map(({ lead }, index) => ({
    ...lead,
    answers: withChanges({
      payload: lead.payload,
      previous: leads[index - 1]?.lead.payload ?? null,
    }),
  }));
  const [summary] = rows;
  const [newest, ...earlier] = versions.toReversed();
  return summary && newest && { summary, address, newest, earlier, others };
}

export type Thread = NonNullable<Awaited<ReturnType<typeof readThread>>>;
