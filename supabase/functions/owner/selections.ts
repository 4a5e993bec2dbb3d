import * as v from 'valibot';
import { email } from '../_shared/domain/forms/fields.ts';
import { readJson } from '../_shared/server/http/body.ts';
import type { EdgeFunction } from '../_shared/server/http/function.ts';
import { invalid, parse } from '../_shared/server/http/http-error.ts';
import { listingQuery } from '../_shared/server/leads/listing.ts';
import { erase, mark, preview, type Selection } from '../_shared/server/leads/selection.ts';
import { status } from '../_shared/server/leads/threads.ts';
import type { Services } from '../_shared/server/services.ts';
import { namedThread, noSuchLead, oneId } from './ids.ts';

// Strict, since a mistyped filter that was ignored would choose more than was meant.
const filters = v.strictObject(
  {
    ...v.omit(listingQuery, ['after']).entries,
    id: v.optional(oneId.entries.id),
    email: v.optional(email),
    upTo: v.optional(v.pipe(v.string(), v.regex(/^\d{1,18}$/, "Give the preview's upTo"))),
  },
  'Give only the filters of owner/leads, id, email and upTo',
);

const withFilters = v.object({ where: v.optional(v.unknown()) });

export function addSelections(app: EdgeFunction, services: Services) {
  async function selectionOf(request: unknown): Promise<Selection> {
    const { id, upTo, ...given } = parse(filters, request);
    if (!id && !Object.values(given).some(Boolean))
      throw invalid({ where: 'Give at least one filter' });
    return { ...given, upTo, first: id && (await namedThread(services, { id })).first };
  }

  app.get('/selection', async (c) =>
    c.json(await preview(services, await selectionOf(c.req.query()))),
  );

  app.post('/mark', async (c) => {
    const body = await readJson(c);
    const { where, ...given } = parse(v.object({ ...withFilters.entries, status }), body);
    if (where) return c.json(await mark(services, await selectionOf(where), given.status));

    const { id, first } = await namedThread(services, body);
    const { marked, ...effects } = await mark(services, { first }, given.status);
    if (marked === 0) throw noSuchLead(id);
    return c.json({ id, ...given, ...(given.status === 'spam' && effects) });
  });

  app.post('/erase', async (c) => {
    const body = await readJson(c);
    const { where = parse(v.object({ email }), body) } = parse(withFilters, body);
    return c.json(await erase(services, await selectionOf(where)));
  });
}
