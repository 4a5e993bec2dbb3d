import { useEffect } from 'react';
import { formCopy } from '#content/forms.ts';
import { sermonForm as copy } from '#content/sermon.ts';
import { inputKinds } from '#features/form/input-kinds.ts';
import { FieldPair, PlainForm } from '#features/form/plain-form.tsx';
import { TextArea, TextField } from '#ui/field.tsx';
import { sermonFlow } from './flow.ts';

/** Someone who comes from their church's page need not name it again. */
function fillInChurch() {
  const ministry = window.visitOrigin?.church;
  const actor = sermonFlow.actor();
  if (ministry && !actor.getSnapshot().context.answers.ministry)
    actor.send({ type: 'change', answers: { ministry } });
}

export function SermonForm() {
  useEffect(fillInChurch, []);
  const { optional } = formCopy;
  return (
    <PlainForm flow={sermonFlow} copy={copy}>
      {(field) => (
        <>
          <FieldPair>
            <TextField label={copy.ministry} {...inputKinds.ministry} {...field('ministry')} />
            <TextField label={copy.email} {...inputKinds.email} {...field('email')} />
          </FieldPair>
          <TextField
            label={copy.videoUrl}
            hint={copy.videoHint}
            {...inputKinds.link}
            {...field('videoUrl')}
          />
          <FieldPair>
            <TextField label={copy.date} optional={optional} type="date" {...field('date')} />
          </FieldPair>
          <TextArea
            label={copy.notes}
            optional={optional}
            hint={copy.notesHint}
            rows={3}
            {...field('notes')}
          />
        </>
      )}
    </PlainForm>
  );
}
