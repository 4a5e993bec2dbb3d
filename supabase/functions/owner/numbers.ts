import * as v from 'valibot';
import { today } from '../_shared/domain/booking/calendar.ts';
import { addDays } from '../_shared/domain/booking/typed-times.ts';
import { clientForms, formNames } from '../_shared/domain/forms/submission.ts';
import { betweenDates } from '../_shared/server/calendar/dates.ts';
import { parse, requireDatabase } from '../_shared/server/http/http-error.ts';
import type { Services } from '../_shared/server/services.ts';
import { sumBySource, type OriginCount, type Source } from './sources.ts';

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

export type Numbers = {
  from: string;
  to: string;
  steps: { flow: string; step: string; total: number }[];
  /** Of every form but the job application and a client's own. */
  sources: Source[];
  sourcesByForm: Record<string, Source[]>;
  /** Of all time, as a showcase that was opened last year has still been opened. */
  showcases: { name: string; total: number; lastOpened: string }[];
};

// A correction is the same lead, and a payment or a change to a call has no visit of its own.
const leadsByOrigin = `
  with origins as materialized (
    select form, (payload -> 'origin')::jsonb as origin from public.leads
    where ${betweenDates('received_at')} and revision = 1 and form not in ('payment', 'call-change')
      and position not in (select first from public.threads where status = 'spam')
  )
  select form, origin - '{landing_page, utm_medium, utm_term, utm_content, utm_id}'::text[] as origin,
    count(*)::integer as leads
  from origins group by 1, 2`;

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
  const origins = await database.query<OriginCount & { form: string }>(leadsByOrigin, [from, null]);
  const sourcesByForm = Object.fromEntries(
    formNames.map((name) => [name, sumBySource(origins.filter(({ form }) => form === name))]),
  );
  const sources = sumBySource(
    origins.filter(({ form }) => !['hiring', ...clientForms].includes(form)),
  );
  return { from, to, steps, sources, sourcesByForm, showcases };
}
