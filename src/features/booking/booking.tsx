import { useSelector } from '@xstate/react';
import { useCallback, useEffect, useRef } from 'react';
import { flushSync } from 'react-dom';
import { detailsCopy, heldCopy, timeCopy } from '#content/booking.ts';
import { createStamp } from '#effects/stamp.ts';
import { Form } from '#features/form/form.tsx';
import { useOutOfView } from '#features/form/lead-flow.ts';
import { PrivacyNote } from '#features/form/privacy-note.tsx';
import { SendError } from '#features/form/error-message.tsx';
import { Question } from '#features/form/question.tsx';
import { SubmitButton } from '#features/form/submit-button.tsx';
import { bringIntoView, useForm } from '#features/form/use-form.ts';
import type { Answers } from '#machines/booking.ts';
import { css } from '#panda/css';
import { Button } from '#ui/button.tsx';
import { useDeferred } from '#ui/use-deferred.ts';
import { Confirmation } from './confirmation.tsx';
import { DetailsFields } from './details-fields.tsx';
import { bookingFlow } from './flow.ts';
import { Panel, PanelArt } from './panel.tsx';
import { TimeFields } from './time-fields.tsx';
import { loadSchedule, useSchedule } from './use-schedule.ts';
import { timeInWords } from '#features/form/call-time.ts';

// The page has no use until a date can be picked, so these download while it hydrates. The hooks
// that need them ask again, and report a failure.
if (!import.meta.env.SSR) void Promise.allSettled([loadSchedule(), import('#ui/calendar.tsx')]);

const columns = css({
  display: 'grid',
  gridTemplateColumns: { base: 'minmax(0, 1fr)', md: 'repeat(2, minmax(0, 1fr))' },
  gap: '6',
});

const standing = css({
  p: '4',
  textStyle: 'small',
  fontWeight: 'semibold',
  bg: 'wash',
  borderLeft: '4px solid {colors.gold}',
  borderRadius: 'sm',
});

export function Booking() {
  const actor = bookingFlow.actor();
  const { ref, answers, errors, ending, busy, field } = useForm(bookingFlow);
  const state = useSelector(actor, (snapshot) => snapshot);
  useOutOfView(actor);

  const { schedule, refresh } = useSchedule(answers);
  const calendarFile = useDeferred(
    () => import('#effects/calendar-file.ts'),
    state.matches('booked'),
  );

  const change = useCallback(
    (edit: Partial<Answers>) => actor.send({ type: 'change', answers: edit }),
    [actor],
  );

  function startAgain() {
    flushSync(() => actor.send({ type: 'start again' }));
    ref.current?.querySelector('button')?.focus();
  }

  // Only a new booking takes focus: after Back or a reload the visitor keeps their place.
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(
    () => actor.on('booked', () => setTimeout(() => bringIntoView(heading.current))).unsubscribe,
    [actor],
  );

  const { confirmed, held } = state.context;
  if (confirmed) {
    return (
      <Confirmation
        call={confirmed}
        heading={heading}
        calendarFile={calendarFile}
        onBookAnother={startAgain}
      />
    );
  }

  return (
    <Form
      ref={ref}
      className={columns}
      onSubmit={(stamp) => actor.send({ type: 'submit', stamp: stamp() })}
    >
      <Panel title={timeCopy.title}>
        <TimeFields
          schedule={schedule}
          callType={answers.callType}
          errors={errors}
          locked={busy}
          onChange={change}
          onOpenCalendar={refresh}
        />
        <PanelArt />
      </Panel>
      <Panel title={detailsCopy.title}>
        <DetailsFields field={field} byPhone={answers.callType === 'phone'} />
        <SendError ending={ending} />
        {held && state.matches('editing') && (
          <output className={standing}>{heldCopy.stands(...timeInWords(held))}</output>
        )}
        <div className={css({ display: 'grid', gap: '3' })}>
          {held && state.matches('asking') ? (
            <Question title={heldCopy.title} text={heldCopy.text(...timeInWords(held))}>
              <Button onClick={() => actor.send({ type: 'move that call' })}>
                {heldCopy.move}
              </Button>
              <Button
                variant="outline"
                onClick={() => actor.send({ type: 'book another', stamp: createStamp('') })}
              >
                {heldCopy.another}
              </Button>
            </Question>
          ) : (
            <SubmitButton busy={busy}>
              {state.matches('sending')
                ? detailsCopy.sending
                : schedule?.choice
                  ? detailsCopy.submitFor(schedule.choice.day, schedule.choice.time)
                  : detailsCopy.submit}
            </SubmitButton>
          )}
          <PrivacyNote />
        </div>
      </Panel>
    </Form>
  );
}
