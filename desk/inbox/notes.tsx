import type { ReactNode } from 'react';
import * as v from 'valibot';
import { noteText } from '#domain/marks.ts';
import { css, cx } from '#panda/css';
import type { Note } from '#server/lead.ts';
import { Button } from '#ui/button.tsx';
import { TextArea } from '#ui/field.tsx';
import type { LeadFlow } from '#desk/flows/lead.ts';
import { Outcome } from '#desk/parts/outcome.tsx';
import { SmallButton } from '#desk/parts/question.tsx';
import { buttonRow, quiet } from '#desk/parts/styles.ts';
import { Tag } from '#desk/parts/tag.tsx';
import { VisitorText } from '#desk/parts/visitor-text.tsx';
import { dayAndClock } from '#desk/times.ts';

const NoteItem = ({ text, children }: { text: string; children: ReactNode }) => (
  <li className={css({ mb: '3', px: '4', py: '3', bg: 'paper', borderRadius: 'control' })}>
    <VisitorText text={text} />
    <p className={quiet}>{children}</p>
  </li>
);

/** A note shows in the list from the moment that it is sent, with its saving status. */
export function Notes({ state, send, notes }: LeadFlow & { notes: Note[] }) {
  const { draft, saved, unsaved, noteError } = state.context;
  const text = draft?.text ?? '';
  const isUnlisted = ({ noteId }: { noteId: string }) => !notes.some(({ id }) => id === noteId);

  return (
    <>
      <ol>
        {notes.map((note) => (
          <NoteItem key={note.id} text={note.text}>
            {dayAndClock(note.writtenAt)}
          </NoteItem>
        ))}
        {saved.filter(isUnlisted).map((note) => (
          <NoteItem key={note.noteId} text={note.text}>
            Just now
          </NoteItem>
        ))}
        {unsaved.filter(isUnlisted).map((note) => (
          <NoteItem key={note.noteId} text={note.text}>
            {noteError ? <Tag tone="bad">Not saved</Tag> : 'Saving…'}
          </NoteItem>
        ))}
      </ol>
      <form
        noValidate
        onSubmit={(event) => {
          event.preventDefault();
          if (state.can({ type: 'save' })) send({ type: 'save' });
          else event.currentTarget.querySelector('textarea')?.focus();
        }}
      >
        <TextArea
          label="Add a note"
          rows={2}
          value={text}
          error={text.trim() ? v.safeParse(noteText, text).issues?.[0].message : undefined}
          onValueChange={(typed) =>
            send({ type: 'type', draft: { noteId: crypto.randomUUID(), text: typed } })
          }
        />
        <div className={cx(buttonRow, css({ mt: '3' }))}>
          <Button type="submit" size="sm">
            Save note
          </Button>
          {noteError &&
            (['retry', 'discard'] as const).map((type) => (
              <SmallButton
                key={type}
                onClick={({ currentTarget }) => {
                  currentTarget.form?.querySelector('textarea')?.focus();
                  send({ type });
                }}
              >
                {type === 'retry' ? 'Try again' : 'Discard'}
              </SmallButton>
            ))}
          <Outcome error={noteError} failure="Your note was not saved.">
            {state.matches({ note: 'saved' }) && 'Saved.'}
          </Outcome>
        </div>
      </form>
    </>
  );
}
