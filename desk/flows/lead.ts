import { useEffect } from 'react';
import * as v from 'valibot';
import { createActor, fromPromise } from 'xstate';
import { actorOptions } from '#machines/parts/actor-options.ts';
import { tabStorage } from '#effects/storage.ts';
import { deskLead } from '#machines/desk-lead.ts';
import type { DeskError } from '#machines/parts/desk-error.ts';
import type { Thread } from '#server/leads/inbox.ts';
import { href, withQuery } from '#desk/address.ts';
import { nameOf } from '#desk/inbox/rows.tsx';
import { post, request } from '#desk/requests.ts';
import { endFlow, runInBackground, useFlow, type NoticeOf } from './running.ts';

const prefix = 'clerestory:desk:v1:note:';

const note = v.object({ noteId: v.string(), text: v.string() });

/** A lead's draft note, and its notes that were submitted but are not yet stored. */
const storedNotes = v.object({
  ...note.entries,
  name: v.optional(v.string(), ''),
  unsaved: v.optional(v.array(note), []),
});

const lead = deskLead.provide({
  actors: {
    mark: fromPromise(({ input }) => post('mark', input)),
    addNote: fromPromise(({ input }) => post('note', input)),
    followUp: fromPromise(({ input }) => post('follow-up', input)),
  },
});

function createLead(id: string, name: string) {
  const { noteId = '', text = '', unsaved = [] } = tabStorage.read(prefix + id, storedNotes) ?? {};
  const input = { id, draft: { noteId, text }, unsaved };
  const actor = createActor(lead, { ...actorOptions, input });
  actor.subscribe(({ context }) => {
    const { draft = { noteId: '', text: '' }, noteError } = context;
    if (noteError?.kind !== 'gone' && (draft.text || context.unsaved.length > 0))
      tabStorage.write(prefix + id, { ...draft, name, unsaved: context.unsaved });
    else tabStorage.remove(prefix + id);
  });
  return actor;
}

const noticeAbout =
  (name: string): NoticeOf<typeof lead> =>
  ({ context: { id, pressed, markError, noteError, followUpError } }) => {
    const error = noteError ?? markError ?? followUpError;
    const text = [
      noteError && `Your note on ${name} was not saved.`,
      markError && `${name} was not marked ${pressed}.`,
      followUpError && `The follow-up of ${name} was not saved.`,
    ].filter(Boolean);
    return error && { text: text.join(' '), error, href: href('inbox', { lead: id }) };
  };

export function useLead({ summary, newest }: Thread) {
  const { id, status } = summary;
  const name = nameOf(summary);
  const [state, send] = useFlow(`lead ${id}`, () => createLead(id, name), noticeAbout(name));
  useEffect(
    () => send({ type: 'read', status, noteIds: newest.notes?.map((one) => one.id) ?? [] }),
    [newest, status, send],
  );
  return { state, send };
}

export type LeadFlow = ReturnType<typeof useLead>;

const leadsWithNotes = () => tabStorage.keys(prefix).map((key) => key.slice(prefix.length));

/** Sends the notes that a reload interrupted, whichever lead is open. */
export function resumeNotes() {
  for (const id of leadsWithNotes()) {
    const name = tabStorage.read(prefix + id, storedNotes)?.name ?? '';
    runInBackground(`lead ${id}`, createLead(id, name).start(), noticeAbout(name));
  }
}

/** An erased lead must leave no unsaved note in this tab. */
export function removeErasedNotes() {
  for (const id of leadsWithNotes())
    request(withQuery('lead', { id })).catch(({ kind }: DeskError) => {
      if (kind !== 'gone') return;
      endFlow(`lead ${id}`);
      tabStorage.remove(prefix + id);
    });
}
