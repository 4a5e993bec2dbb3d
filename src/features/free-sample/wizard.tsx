import { useActorRef, useSelector } from '@xstate/react';
import { ArrowRight } from 'lucide-react';
import { memo, type KeyboardEvent, type PropsWithChildren } from 'react';
import type { ActorRefFrom, SnapshotFrom } from 'xstate';
import { art } from '#content/art.ts';
import { wizardCopy as copy, wizardToasts } from '#content/free-sample.ts';
import { actorOptions } from '#effects/actor-options.ts';
import { useOpenOnPress } from '#features/form/deferred-dialog.ts';
import { Form } from '#features/form/form.tsx';
import { PrivacyNote } from '#features/form/privacy-note.tsx';
import { SendProblem } from '#features/form/problem.tsx';
import { SubmitButton } from '#features/form/submit-button.tsx';
import { useForm } from '#features/form/use-form.ts';
import { useToasts } from '#features/form/use-toasts.ts';
import { blank, faultsIn, type Step } from '#machines/free-sample.ts';
import { css } from '#panda/css';
import { Button } from '#ui/button.tsx';
import { Dialog } from '#ui/dialog.tsx';
import { Progress } from '#ui/progress.tsx';
import { wizardLogic } from './logic.ts';
import { Questions } from './questions.tsx';

type Props = { actor: ActorRefFrom<typeof wizardLogic> };
type Snapshot = SnapshotFrom<typeof wizardLogic>;

const steps: Step[] = ['details', 'video', 'confirm'];

const selectStep = (snapshot: Snapshot) =>
  steps.find((step) => snapshot.matches({ answering: step })) ??
  (snapshot.matches('closed') ? 'details' : 'confirm');
const selectOpen = (snapshot: Snapshot) =>
  !snapshot.matches('closed') && !snapshot.matches({ sending: 'hidden' });
const selectBusy = (snapshot: Snapshot) =>
  !snapshot.matches('closed') && !snapshot.matches('answering');

export function Wizard({ presses }: { presses: number }) {
  const actor = useActorRef(wizardLogic, actorOptions);
  useToasts(actor, wizardToasts);
  useOpenOnPress(actor, presses);
  return <Steps actor={actor} />;
}

function Frame({ actor, children }: PropsWithChildren<Props>) {
  return (
    <Dialog
      open={useSelector(actor, selectOpen)}
      onClose={() => actor.send({ type: 'close' })}
      title={copy.title}
      artwork={art('sunrise', 'tall')}
      prebuilt
    >
      {children}
    </Dialog>
  );
}

/** Knows nothing of presses or of being open, so opening does not render the form again. */
const Steps = memo(function Steps({ actor }: Props) {
  const { ref, ...form } = useForm('free-sample', actor, blank);
  const step = useSelector(actor, selectStep);
  const busy = useSelector(actor, selectBusy);
  const problem = useSelector(actor, ({ context }) => context.problem);
  const number = steps.indexOf(step) + 1;
  const last = step === 'confirm';
  const [fault] = last ? [] : Object.entries(faultsIn(step, form.answers));

  // The browser ignores Enter while Next is disabled, but the visitor should be told why.
  function explainEnter({ key, target }: KeyboardEvent) {
    if (key === 'Enter' && fault && target instanceof HTMLInputElement)
      actor.send({ type: 'next' });
  }

  return (
    <Frame actor={actor}>
      <Form
        ref={ref}
        onSubmit={(stamp) => actor.send(last ? { type: 'submit', stamp } : { type: 'next' })}
        onKeyDown={explainEnter}
        className={css({ display: 'flex', flexDirection: 'column', gap: '4' })}
      >
        <Progress
          label={`${copy.progress(number, steps.length)} · ${copy.steps[step]}`}
          value={number}
          max={steps.length}
        />
        <Questions key={step} step={step} actor={actor} {...form} />
        {problem && (
          <SendProblem reason={problem.kind === 'refused' ? problem.message : copy.unsaved} />
        )}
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
            {fault && !(fault[0] in form.errors) && fault[1]}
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
            <Button type="submit" disabled={Boolean(fault)} aria-describedby="wizard-reason">
              {copy.next}
              <ArrowRight size={18} />
            </Button>
          )}
        </div>
        <PrivacyNote />
      </Form>
    </Frame>
  );
});
