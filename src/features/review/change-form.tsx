import { formCopy } from '#content/forms.ts';
import { reviewCopy as copy } from '#content/review.ts';
import type { Review } from '#content/showcases/content.ts';
import { SendError } from '#features/form/error-message.tsx';
import { Form } from '#features/form/form.tsx';
import { PrivacyNote } from '#features/form/privacy-note.tsx';
import { SubmitButton } from '#features/form/submit-button.tsx';
import { useForm } from '#features/form/use-form.ts';
import { css } from '#panda/css';
import { Checkbox } from '#ui/checkbox.tsx';
import { labelStyle, TextArea } from '#ui/field.tsx';
import { reviewFlow } from './flow.ts';

export function ChangeForm({ page, pieces }: Review) {
  const actor = reviewFlow.actor();
  const { ref, field, answers, busy, ending } = useForm(reviewFlow);
  const choose = (piece: string, isChosen: boolean) =>
    actor.send({
      type: 'change',
      answers: {
        pieces: pieces.filter((one) => (one === piece ? isChosen : answers.pieces.includes(one))),
      },
    });
  return (
    <Form
      ref={ref}
      onSubmit={(stamp) => actor.send({ type: 'ask for change', stamp: stamp(), page })}
      className={css({ display: 'flex', flexDirection: 'column', gap: '5' })}
    >
      {pieces.length > 1 && (
        <fieldset
          className={css({ display: 'grid', gap: '3.5', minW: '0', overflowWrap: 'anywhere' })}
        >
          <legend className={labelStyle}>
            {copy.pieces}{' '}
            <span className={css({ fontWeight: 'normal', color: 'fg.muted' })}>
              {formCopy.optional}
            </span>
          </legend>
          {pieces.map((piece) => (
            <Checkbox
              key={piece}
              optional
              name="pieces"
              label={piece}
              checked={answers.pieces.includes(piece)}
              readOnly={busy}
              onCheckedChange={(isChosen) => choose(piece, isChosen)}
            />
          ))}
        </fieldset>
      )}
      <TextArea label={copy.message} hint={copy.messageHint} {...field('message')} />
      <SendError ending={ending} />
      <SubmitButton busy={busy}>{busy ? copy.submitting : copy.submit}</SubmitButton>
      <PrivacyNote />
    </Form>
  );
}
