import * as v from 'valibot';
import { line } from '../_shared/domain/forms/fields.ts';
import { parse, requireDatabase } from '../_shared/server/http/http-error.ts';
import { findThreads } from '../_shared/server/leads/inbox.ts';
import { threadOfLead } from '../_shared/server/leads/threads.ts';
import type { Services } from '../_shared/server/services.ts';
import { idRange, oneId } from './ids.ts';

const request = v.object({
  name: line("The showcase's name"),
  /** The lead that the page was made for. It may have been erased since. */
  lead: v.optional(oneId.entries.id, '00000000-0000-0000-0000-000000000000'),
});

/** What has happened on one church's page: the days it was opened, and the leads that it brought. */
export async function readShowcase(services: Services, query: unknown) {
  const { name, lead } = parse(request, query);
  const threadsOf = (leads: string) =>
    `first = any (array (select ${threadOfLead} from public.leads where ${leads}))`;
  const [opened, brought, madeFor] = await Promise.all([
    requireDatabase(services).query<{ day: string; total: number }>(
      `select day::text, total::integer from public.counts where flow = 'showcase' and step = $1 order by 1`,
      [name],
    ),
    findThreads(
      services,
      threadsOf(`coalesce(payload ->> 'showcase', payload #>> '{origin,showcase}') = $1`),
      [name],
    ),
    findThreads(services, threadsOf('id between $1 and $2'), idRange(lead)),
  ]);
  return { opened, leads: brought.rows, madeFor: madeFor.rows[0] };
}

export type ShowcaseHistory = Awaited<ReturnType<typeof readShowcase>>;
