import { createContext, use, type ReactNode } from 'react';
import { formCopy } from '#content/forms.ts';
import { hiringForm as copy, hiringPage, hiringToasts } from '#content/hiring.ts';
import { inputKinds } from '#features/form/input-kinds.ts';
import {
  FieldPair,
  PlainFormFrame,
  usePlainForm,
  type PlainFormState,
} from '#features/form/plain-form.tsx';
import { Button } from '#ui/button.tsx';
import { TextArea, TextField } from '#ui/field.tsx';

const Application = createContext<PlainFormState | undefined>(undefined);

/** Lets the positions' Apply buttons reach the form further down the page. */
export const ApplicationProvider = ({ children }: { children: ReactNode }) => (
  <Application value={usePlainForm('hiring', hiringToasts)}>{children}</Application>
);

function useApplication() {
  const form = use(Application);
  if (!form) throw new Error('This belongs inside an ApplicationProvider.');
  return form;
}

export function ApplyButton({ position }: { position: string }) {
  const { actor, ref } = useApplication();
  function apply() {
    actor.send({ type: 'change', answers: { position } });
    ref.current?.querySelector('input')?.focus({ preventScroll: true });
    ref.current?.scrollIntoView();
  }
  return (
    <Button aria-label={hiringPage.applyFor(position)} onClick={apply}>
      {hiringPage.apply}
    </Button>
  );
}

export function ApplicationForm() {
  const form = useApplication();
  const { field } = form;
  const { optional } = formCopy;
  return (
    <PlainFormFrame form={form} copy={copy}>
      <FieldPair>
        <TextField label={copy.name} {...inputKinds.name} {...field('name')} />
        <TextField label={copy.email} {...inputKinds.email} {...field('email')} />
        <TextField
          label={copy.phone}
          optional={optional}
          {...inputKinds.phone}
          {...field('phone')}
        />
        <TextField label={copy.position} autoComplete="off" {...field('position')} />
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
    </PlainFormFrame>
  );
}
