import type { ReactNode } from 'react';
import { nativeAction } from '#effects/endpoints.ts';
import { css } from '#panda/css';
import { Form } from './form.tsx';
import { useOutOfView } from './lead-flow.ts';
import type { PlainFlow } from './plain-flow.ts';
import { PrivacyNote } from './privacy-note.tsx';
import { SendError } from './error-message.tsx';
import { SubmitButton } from './submit-button.tsx';
import { useForm } from './use-form.ts';

type PlainFormProps = {
  flow: PlainFlow;
  id?: string;
  copy: { submit: string; submitting: string; privacy?: string };
  beforeSubmit?: () => void;
  children: (field: ReturnType<typeof useForm<PlainFlow['blank']>>['field']) => ReactNode;
};

/** Everything around the fields: the form itself, why it failed, its button, the privacy link. */
export function PlainForm({ flow, id, copy, beforeSubmit, children }: PlainFormProps) {
  const { ref, field, busy, ending } = useForm(flow);
  useOutOfView(flow.actor());
  return (
    <Form
      ref={ref}
      id={id}
      action={nativeAction(flow.name)}
      onSubmit={(stamp) => {
        beforeSubmit?.();
        flow.actor().send({ type: 'submit', stamp: stamp() });
      }}
      className={css({ display: 'flex', flexDirection: 'column', gap: '4' })}
    >
      {children(field)}
      <SendError ending={ending} />
      <SubmitButton busy={busy} className={css({ mt: '2' })}>
        {busy ? copy.submitting : copy.submit}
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
