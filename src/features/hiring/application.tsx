import { formCopy } from '#content/forms.ts';
import { hiringForm as copy, hiringPage } from '#content/hiring.ts';
import { inputKinds } from '#features/form/input-kinds.ts';
import { FieldPair, PlainForm } from '#features/form/plain-form.tsx';
import { Button } from '#ui/button.tsx';
import { TextArea, TextField } from '#ui/field.tsx';
import { actOrGo } from '#ui/no-scripts.tsx';
import { hiringFlow } from './flow.ts';
import { choosePosition, usePosition } from './use-position.ts';

const FORM_ID = 'application-form';

export function ApplyButton({ position }: { position: string }) {
  function apply() {
    choosePosition(position);
    const form = document.getElementById(FORM_ID);
    form?.querySelector('input')?.focus({ preventScroll: true });
    form?.scrollIntoView();
  }
  return (
    <Button aria-label={hiringPage.applyFor(position)} {...actOrGo(apply, '#apply')}>
      {hiringPage.apply}
    </Button>
  );
}

/** `job` is the title of the job whose page this is. */
export function ApplicationForm({ job }: { job?: string }) {
  const { suggested, accept, saveTyped } = usePosition(job);
  const { optional } = formCopy;
  return (
    <PlainForm flow={hiringFlow} id={FORM_ID} copy={copy} beforeSubmit={accept}>
      {(field) => (
        <>
          <FieldPair>
            <TextField label={copy.name} {...inputKinds.name} {...field('name')} />
            <TextField label={copy.email} {...inputKinds.email} {...field('email')} />
            <TextField
              label={copy.phone}
              optional={optional}
              {...inputKinds.phone}
              {...field('phone')}
            />
            <TextField
              label={copy.position}
              autoComplete="off"
              {...field('position')}
              {...(suggested && { value: suggested, error: undefined })}
              onValueChange={(text) => {
                saveTyped(text);
                field('position').onValueChange(text);
              }}
            />
          </FieldPair>
          <TextArea label={copy.experience} {...field('experience')} />
          <TextArea label={copy.testimony} hint={copy.testimonyHint} {...field('testimony')} />
          <TextArea label={copy.skills} optional={optional} rows={2} {...field('skills')} />
          <TextArea
            label={copy.portfolio}
            optional={optional}
            hint={copy.portfolioHint}
            rows={2}
            {...field('portfolio')}
          />
        </>
      )}
    </PlainForm>
  );
}
