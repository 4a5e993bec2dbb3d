import * as v from 'valibot';
import { longText } from '../_shared/domain/forms/fields.ts';
import { readJson } from '../_shared/server/http/body.ts';
import type { EdgeFunction } from '../_shared/server/http/function.ts';
import { parse, requireDatabase } from '../_shared/server/http/refusal.ts';
import { listInbox, listToDo, readThread } from '../_shared/server/leads/inbox.ts';
import { status, threadFilters, threadOfLead } from '../_shared/server/leads/threads.ts';
import type { Services } from '../_shared/server/services.ts';
import { named, noSuchLead } from './ids.ts';

const note = v.object({
  text: longText('A note'),
  /** With it, a note that is sent again after a lost answer is stored once. */
  noteId: v.optional(v.pipe(v.string(), v.uuid('Give a UUID')), () => crypto.randomUUID()),
});

export function addInbox(app: EdgeFunction, services: Services) {
  const database = () => requireDatabase(services);

  async function threadNamed(request: unknown) {
    const { id } = await named(services, request);
    const [found] = await database().query<{ first: string }>(
      `select (${threadOfLead})::text as first from public.leads where id = $1`,
      [id],
    );
    if (!found) throw noSuchLead(id);
    return { id, ...found };
  }

  app.get('/to-do', async (c) => c.json(await listToDo(services)));

  app.get('/inbox', async (c) =>
    c.json(await listInbox(services, parse(threadFilters, c.req.query()))),
  );

  app.get('/lead', async (c) => {
    const { id, first } = await threadNamed(c.req.query());
    const thread = await readThread(services, first);
    if (!thread) throw noSuchLead(id);
    return c.json(thread);
  });

  app.post('/mark', async (c) => {
    const body = await readJson(c);
    const marked = parse(v.object({ status }), body);
    const { id, first } = await threadNamed(body);
    await database().query(
      `update public.threads set status = $2, has_news = false,
         is_genuine = $2 in ('answered', 'won') or is_genuine and $2 <> 'spam'
       where first = $1::text::bigint`,
      [first, marked.status],
    );
    return c.json({ id, ...marked });
  });

  app.post('/note', async (c) => {
    const body = await readJson(c);
    const { text, noteId } = parse(note, body);
    const { id, first } = await threadNamed(body);
    await database().query(
      `with added as (
         insert into public.notes (id, thread, text) values ($1, $2::text::bigint, $3)
         on conflict (id) do nothing returning thread, text
       )
       update public.threads set words = words || ' ' || public.searchable(text)
       from added where first = thread`,
      [noteId, first, text],
    );
    return c.json({ id, noteId });
  });
}
