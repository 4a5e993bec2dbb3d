import * as v from 'valibot';
import { today } from '../_shared/domain/booking/calendar.ts';
import { addDays } from '../_shared/domain/booking/typed-times.ts';
import { betweenDates } from '../_shared/server/calendar/dates.ts';
import { parse, requireDatabase } from '../_shared/server/http/refusal.ts';
import type { Services } from '../_shared/server/services.ts';

const expected = 'Give a number of days from 1 to 366';

const period = v.object({
  days: v.pipe(
    v.optional(v.string(), '30'),
    v.digits(expected),
    v.transform(Number),
    v.minValue(1, expected),
    v.maxValue(366, expected),
  ),
});

/** Anyone can make up a `utm_source`, so those past the largest are summed as `other`. */
const MOST_SOURCES = 25;

type Source = {
  kind: 'showcase' | 'campaign' | 'site' | 'direct' | 'unrecorded' | 'other';
  name: string;
  leads: number;
};

export type Numbers = {
  from: string;
  to: string;
  steps: { flow: string; step: string; total: number }[];
  sources: Source[];
  /** Of all time, as a showcase that was opened last year has still been opened. */
  showcases: { name: string; total: number; lastOpened: string }[];
};

// A correction is the same lead, a payment has no visit, and an applicant is no customer.
const leadsBySource = `
  with origins as materialized (
    select (payload -> 'origin')::jsonb as origin from public.leads
    where ${betweenDates('received_at')} and revision = 1
      and form in ('free-sample', 'plan-interest', 'contact', 'book-call')
      and position not in (select first from public.threads where status = 'spam')
  )
  select
    case when origin is null then 'unrecorded' when origin ? 'showcase' then 'showcase'
      when origin ? 'utm_source' then 'campaign' when origin ? 'referrer' then 'site'
      else 'direct' end as kind,
    coalesce(
      origin ->> 'showcase',
      lower((origin ->> 'utm_source') || coalesce(' / ' || (origin ->> 'utm_campaign'), '')),
      regexp_replace(origin ->> 'referrer', '^www[.]', ''), ''
    ) as name,
    count(*)::integer as leads
  from origins group by 1, 2 order by 3 desc, 1, 2`;

/** The totals of the last `days` of the agency's calendar, today included. */
export async function readNumbers(services: Services, query: unknown): Promise<Numbers> {
  const { days } = parse(period, query);
  const to = today(services.now());
  const from = addDays(to, 1 - days);
  const database = requireDatabase(services);

  const steps = await database.query<Numbers['steps'][number]>(
    `select flow, step, sum(total)::integer as total from public.counts
     where flow <> 'showcase' and day >= $1::text::date group by 1, 2 order by 1, 2`,
    [from],
  );
  const showcases = await database.query<Numbers['showcases'][number]>(
    `select step as name, sum(total)::integer as total, max(day)::text as "lastOpened"
     from public.counts where flow = 'showcase' group by 1 order by 3 desc, 1`,
  );
  const sources = await database.query<Source>(leadsBySource, [from, null]);
  const others = sources.splice(MOST_SOURCES).reduce((sum, { leads }) => sum + leads, 0);
  if (others > 0) sources.push({ kind: 'other', name: '', leads: others });
  return { from, to, steps, sources, showcases };
}
