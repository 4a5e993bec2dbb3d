import * as v from 'valibot';
import { noteText } from '../_shared/domain/marks.ts';
import { dateParameter } from '../_shared/server/calendar/dates.ts';
import { readJson } from '../_shared/server/http/body.ts';
import type { EdgeFunction } from '../_shared/server/http/function.ts';
import { parse, requireDatabase } from '../_shared/server/http/http-error.ts';
import { listInbox, listToDo, readThread } from '../_shared/server/leads/inbox.ts';
import { threadFilters } from '../_shared/server/leads/threads.ts';
import type { Services } from '../_shared/server/services.ts';
import { namedThread, noSuchLead } from './ids.ts';

const note = v.object({
  text: noteText,
  /** With it, a note that is sent again after a lost answer is stored once. */
  noteId: v.optional(v.pipe(v.string(), v.uuid('Give a UUID')), () => crypto.randomUUID()),
});

/** Null takes the date away. */
const followUp = v.object({ on: v.nullable(dateParameter) });

export function addInbox(app: EdgeFunction, services: Services) {
  app.get('/to-do', async (c) => c.json(await listToDo(services)));

  app.get('/inbox', async (c) =>
    c.json(await listInbox(services, parse(threadFilters, c.req.query()))),
  );

  app.get('/lead', async (c) => {
    const { id, first } = await namedThread(services, c.req.query());
    const thread = await readThread(services, first);
    if (!thread) throw noSuchLead(id);
    return c.json(thread);
  });

  app.post('/follow-up', async (c) => {
    const body = await readJson(c);
    const { on } = parse(followUp, body);
    const { id, first } = await namedThread(services, body);
    const [kept] = await requireDatabase(services).query(
      'update public.threads set follow_up_on = $2::text::date where first = $1::text::bigint returning first',
      [first, on],
    );
    if (!kept) throw noSuchLead(id);
    return c.json({ id, on });
  });

  app.post('/note', async (c) => {
    const body = await readJson(c);
    const { text, noteId } = parse(note, body);
    const { id, first } = await namedThread(services, body);
    // The lock waits for an erasure that is under way, and then finds nothing to add the note to.
    const [kept] = await requireDatabase(services).query(
      `with held as (select first from public.threads where first = $2::text::bigint for no key update),
       added as (
         insert into public.notes (id, thread, text) select $1, first, $3 from held
         on conflict (id) do nothing returning thread, text
       ),
       indexed as (
         update public.threads set words = words || ' ' || public.searchable(text)
         from added where first = thread
       )
       select first from held`,
      [noteId, first, text],
    );
    if (!kept) throw noSuchLead(id);
    return c.json({ id, noteId });
  });
}
