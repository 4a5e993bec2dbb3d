import { useActorRef, useSelector } from '@xstate/react';
import type { ReactNode } from 'react';
import { fromPromise } from 'xstate';
import { actorOptions } from '#effects/actor-options.ts';
import { postLead } from '#effects/post-lead.ts';
import { form, plainForms, type PlainForm } from '#machines/form.ts';
import { css } from '#panda/css';
import { Form } from './form.tsx';
import { PrivacyNote } from './privacy-note.tsx';
import { SendProblem } from './problem.tsx';
import { SubmitButton } from './submit-button.tsx';
import { useForm } from './use-form.ts';
import { useToasts } from './use-toasts.ts';

const logic = form.provide({
  // Never aborted: a visitor who moves on to another page still wants the message to arrive.
  actors: { send: fromPromise(({ input }) => postLead(input.name, input.payload)) },
});

type Toasts = Parameters<typeof useToasts<'invalid' | 'incomplete' | 'delivered' | 'failed'>>[1];

/** Starts the `form` machine for one form, with its draft and its toasts. */
export function usePlainForm(name: PlainForm, toasts: Toasts) {
  const actor = useActorRef(logic, { ...actorOptions, input: { name } });
  useToasts(actor, toasts);
  return { actor, ...useForm(name, actor, plainForms[name].blank) };
}

export type PlainFormState = ReturnType<typeof usePlainForm>;

type FrameProps = {
  form: PlainFormState;
  copy: { submit: string; submitting: string; privacy?: string };
  children: ReactNode;
};

/** Everything around the fields: the form itself, why it failed, its button, the privacy link. */
export function PlainFormFrame({ form: { actor, ref }, copy, children }: FrameProps) {
  const sending = useSelector(actor, (snapshot) => snapshot.matches('sending'));
  const failed = useSelector(actor, (snapshot) => snapshot.matches({ editing: 'failed' }));
  const refusal = useSelector(actor, ({ context }) => context.refusal);
  return (
    <Form
      ref={ref}
      onSubmit={(stamp) => actor.send({ type: 'submit', stamp })}
      className={css({ display: 'flex', flexDirection: 'column', gap: '4' })}
    >
      {children}
      {failed && <SendProblem reason={refusal} />}
      <SubmitButton busy={sending} className={css({ mt: '2' })}>
        {sending ? copy.submitting : copy.submit}
      </SubmitButton>
      <PrivacyNote>{copy.privacy}</PrivacyNote>
    </Form>
  );
}

/** Two short fields, side by side where there is room. */
export const FieldPair = ({ children }: { children: ReactNode }) => (
  <div className={css({ display: 'grid', gap: '4', sm: { gridTemplateColumns: '1fr 1fr' } })}>
    {children}
  </div>
);
