import { useSelector } from '@xstate/react';
import { useCallback, type ReactNode } from 'react';
import { manageCopy } from '#content/manage-call.ts';
import type { CallView } from '#domain/booking/call-view.ts';
import { SubmitButton } from '#features/form/submit-button.tsx';
import { useErrorFocus } from '#features/form/use-form.ts';
import { css } from '#panda/css';
import type { CallActor } from './manage-flow.ts';
import { TimeFields } from './time-fields.tsx';
import { useSchedule } from './use-schedule.ts';
import { timeInWords } from '#features/form/call-time.ts';

const copy = manageCopy.picker;

type MoveFormProps = {
  actor: CallActor;
  call: CallView;
  busy: boolean;
  errorMessage: ReactNode;
  keepButton: ReactNode;
};

export function MoveForm({ actor, call, busy, errorMessage, keepButton }: MoveFormProps) {
  const { answers, errors, sent } = useSelector(actor, ({ context }) => context);
  const { schedule, refresh } = useSchedule(
    {
      ...answers,
      timezone: answers.timezone || call.timezone,
      // While the reply is awaited, the slot may be taken by this very move.
      requested: sent?.to && [sent.to.startsAt],
    },
    call.startsAt,
  );
  const choice = schedule?.choice;
  const change = useCallback(
    (edit: Partial<typeof answers>) => actor.send({ type: 'change', answers: edit }),
    [actor],
  );

  const form = useErrorFocus(actor);

  return (
    <form
      ref={form}
      noValidate
      className={css({ display: 'grid', gridTemplateColumns: 'minmax(0, 1fr)', gap: '5', mt: '4' })}
      onSubmit={(event) => {
        event.preventDefault();
        if (!schedule) return;
        const to = choice && { startsAt: choice.startsAt, timezone: schedule.zone };
        actor.send({ type: 'submit', verdict: { errors: schedule.errors, to } });
      }}
    >
      <p className={css({ color: 'fg.muted' })}>{copy.current(...timeInWords(call))}</p>
      <TimeFields
        schedule={schedule}
        errors={errors}
        locked={busy}
        onChange={change}
        onOpenCalendar={refresh}
      />
      {errorMessage}
      <div className={css({ display: 'grid', gap: '3' })}>
        <SubmitButton busy={busy}>
          {busy ? copy.sending : choice ? copy.submitFor(choice.day, choice.time) : copy.submit}
        </SubmitButton>
        {keepButton}
      </div>
    </form>
  );
}
