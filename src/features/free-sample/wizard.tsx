import { useSelector } from '@xstate/react';
import { ArrowRight } from 'lucide-react';
import type { KeyboardEvent } from 'react';
import { art } from '#content/art.ts';
import { wizardCopy as copy } from '#content/free-sample.ts';
import { Form } from '#features/form/form.tsx';
import { useOutOfView } from '#features/form/lead-flow.ts';
import { PrivacyNote } from '#features/form/privacy-note.tsx';
import { SendError } from '#features/form/error-message.tsx';
import { SubmitButton } from '#features/form/submit-button.tsx';
import { useForm } from '#features/form/use-form.ts';
import { errorsIn, type Step } from '#machines/free-sample.ts';
import { css } from '#panda/css';
import { Button } from '#ui/button.tsx';
import { Dialog } from '#ui/dialog.tsx';
import { Progress } from '#ui/progress.tsx';
import { submit, wizardFlow } from './flow.ts';
import { Questions } from './questions.tsx';

const steps: Step[] = ['details', 'video', 'confirm'];

export const send = (event: { type: 'open' }) => wizardFlow.arrive().send(event);

export function View() {
  const actor = wizardFlow.actor();
  return (
    <Dialog
      open={useSelector(actor, (state) => state.matches({ dialog: 'open' }))}
      onClose={() => actor.send({ type: 'close' })}
      title={copy.title}
      artwork={art('sunrise', 'tall')}
    >
      <Steps />
    </Dialog>
  );
}

function Steps() {
  const actor = wizardFlow.actor();
  const { ref, ending, ...form } = useForm(wizardFlow);
  useOutOfView(actor);
  const { busy } = form;
  const step = useSelector(
    actor,
    (state) => steps.find((name) => state.matches({ request: { editing: name } })) ?? 'confirm',
  );
  const number = steps.indexOf(step) + 1;
  const last = step === 'confirm';
  const [firstError] = last ? [] : Object.entries(errorsIn(step, form.answers));

  // The browser ignores Enter while Next is disabled, but the visitor should be told why.
  function validateOnEnter({ key, target }: KeyboardEvent) {
    if (key === 'Enter' && firstError && target instanceof HTMLInputElement)
      actor.send({ type: 'next' });
  }

  return (
    <Form
      ref={ref}
      onSubmit={(stamp) => (last ? submit(stamp()) : actor.send({ type: 'next' }))}
      onKeyDown={validateOnEnter}
      className={css({ display: 'flex', flexDirection: 'column', gap: '4' })}
    >
      <Progress
        label={`${copy.progress(number, steps.length)} · ${copy.steps[step]}`}
        value={number}
        max={steps.length}
      />
      <Questions key={step} step={step} actor={actor} {...form} />
      {!busy && <SendError ending={ending} reasons={{ unsaved: copy.unsaved }} />}
      {!last && (
        <p
          id="wizard-reason"
          className={css({
            minH: '6',
            textStyle: 'small',
            color: 'fg.muted',
            textAlign: 'right',
          })}
        >
          {firstError && !(firstError[0] in form.errors) && firstError[1]}
        </p>
      )}
      <div
        className={css({
          display: 'flex',
          justifyContent: 'space-between',
          gap: '3',
          smDown: { '& > *': { px: '5' } },
        })}
      >
        <Button
          variant="outline"
          disabled={number === 1 || busy}
          onClick={() => actor.send({ type: 'previous' })}
        >
          {copy.previous}
        </Button>
        {last ? (
          <SubmitButton busy={busy}>{busy ? copy.submitting : copy.submit}</SubmitButton>
        ) : (
          // A button for each step, so that the second click of a double click is ignored.
          <Button
            key={`next from ${step}`}
            type="submit"
            disabled={Boolean(firstError)}
            aria-describedby="wizard-reason"
          >
            {copy.next}
            <ArrowRight size={18} />
          </Button>
        )}
      </div>
      <PrivacyNote />
    </Form>
  );
}
