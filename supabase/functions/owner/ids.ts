import * as v from 'valibot';
import { parse, HttpError, requireDatabase } from '../_shared/server/http/http-error.ts';
import type { Lead } from '../_shared/server/lead.ts';
import { threadOfLead } from '../_shared/server/leads/threads.ts';
import type { Services } from '../_shared/server/services.ts';

const expected = "Give a lead's id, or at least its first 8 characters";

/** A body that names a record by its id, or by the start of it. */
export const oneId = v.object({
  id: v.pipe(v.string(expected), v.toLowerCase(), v.regex(/^[\da-f]{8}[\da-f-]{0,28}$/, expected)),
});

/** The range of UUIDs that begin with this prefix. */
export const idRange = (start: string) =>
  ['0', 'f'].map((fill) => start.replaceAll('-', '').padEnd(32, fill).slice(0, 32));

export const noSuchLead = (id: string) => new HttpError(404, `No lead has the id ${id}.`);

/**
 * The lead whose id starts with the body's `id`, or else the email delivery, which has no `form`.
 */
export async function named(services: Services, body: unknown) {
  const { id } = parse(oneId, body);
  const [found, another] = await requireDatabase(services).query<{
    id: string;
    form: Lead['form'] | null;
  }>(
    `select id, form from public.leads where id between $1 and $2
     union all select id, null from public.deliveries
     where id between $1 and $2 and channel = 'email' limit 2`,
    idRange(id),
  );
  if (!found) throw noSuchLead(id);
  if (another) throw new HttpError(409, `Several leads start with ${id}. Give the whole id.`);
  return found;
}

/** The lead that a request names, and the key of its thread. */
export async function namedThread(services: Services, request: unknown) {
  const { id } = await named(services, request);
  const [found] = await requireDatabase(services).query<{ first: string }>(
    `select (${threadOfLead})::text as first from public.leads where id = $1`,
    [id],
  );
  if (!found) throw noSuchLead(id);
  return { id, first: found.first };
}
