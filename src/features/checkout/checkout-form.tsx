import { useSelector } from '@xstate/react';
import { Lock } from 'lucide-react';
import type { ReactNode } from 'react';
import { brand } from '#content/brand.ts';
import { checkoutCopy as copy } from '#content/checkout.ts';
import { keptSessions, paidAt } from '#effects/paid.ts';
import { createStamp } from '#effects/stamp.ts';
import { Form } from '#features/form/form.tsx';
import { PrivacyNote, SmallPrint } from '#features/form/privacy-note.tsx';
import { SendError } from '#features/form/error-message.tsx';
import { Question } from '#features/form/question.tsx';
import { SubmitButton } from '#features/form/submit-button.tsx';
import { useForm } from '#features/form/use-form.ts';
import type { blank, Entry } from '#machines/checkout.ts';
import { css } from '#panda/css';
import { Button, ButtonLink } from '#ui/button.tsx';
import { checkoutFlows, warmCheckout } from './flow.ts';

type CheckoutFormProps = {
  entry: Entry;
  className: string;
  children: (field: ReturnType<typeof useForm<typeof blank>>['field']) => ReactNode;
};

/** Everything around the fields, for both ways into checkout. */
export function CheckoutForm({ entry, className, children }: CheckoutFormProps) {
  const flow = checkoutFlows[entry];
  const actor = flow.actor();
  const { ref, field, busy, ending } = useForm(flow);
  const warning = useSelector(actor, (state) =>
    (['paid', 'unknown'] as const).find((name) => state.matches({ request: { warning: name } })),
  );
  return (
    <Form
      ref={ref}
      className={className}
      onFocus={warmCheckout}
      onSubmit={(stamp) =>
        actor.send({
          type: 'submit',
          stamp: stamp(),
          hasPaid: paidAt() > 0,
          mayHavePaid: keptSessions().length > 0,
        })
      }
    >
      {children(field)}
      <div className={css({ display: 'grid', gap: '4', gridColumn: '1 / -1' })}>
        <SendError ending={ending} reasons={{ 'no reply': undefined }} />
        {warning ? (
          <Question title={copy[warning].title} text={copy[warning].text}>
            <ButtonLink to="/contact">{copy.askFirst}</ButtonLink>
            <Button
              variant="outline"
              onClick={() => actor.send({ type: 'subscribe again', stamp: createStamp('') })}
            >
              {copy[warning].again}
            </Button>
          </Question>
        ) : (
          <>
            <p className={css({ textStyle: 'small', color: 'fg.muted' })}>{copy.caution}</p>
            <SubmitButton busy={busy}>
              {!busy && <Lock size={18} className={css({ hideBelow: 'sm' })} />}
              {busy ? copy.processing : copy.submit}
            </SubmitButton>
          </>
        )}
        {brand.hasTerms && (
          <SmallPrint href="/terms" label={copy.terms.link}>
            {copy.terms.lead}
          </SmallPrint>
        )}
        <PrivacyNote>{copy.privacy}</PrivacyNote>
      </div>
    </Form>
  );
}
