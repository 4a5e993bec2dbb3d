import { useHydrated } from '@tanstack/react-router';
import { useActorRef, useSelector } from '@xstate/react';
import { useEffect, useMemo } from 'react';
import { flushSync } from 'react-dom';
import { bookedToast, bookingToasts, detailsCopy, timeCopy } from '#content/booking.ts';
import { isDate, isZone, slotIn } from '#domain/booking-calendar.ts';
import { choiceFaults } from '#domain/booking-openings.ts';
import { actorOptions } from '#effects/actor-options.ts';
import { deviceZone } from '#effects/clock.ts';
import { Form } from '#features/form/form.tsx';
import { PrivacyNote } from '#features/form/privacy-note.tsx';
import { SendProblem } from '#features/form/problem.tsx';
import { SubmitButton } from '#features/form/submit-button.tsx';
import { useForm } from '#features/form/use-form.ts';
import { useToasts } from '#features/form/use-toasts.ts';
import { blank, type Answers } from '#machines/booking.ts';
import { css } from '#panda/css';
import { toast } from '#ui/toast.ts';
import { useDeferred } from '#ui/use-deferred.ts';
import { Confirmation } from './confirmation.tsx';
import { DetailsFields } from './details-fields.tsx';
import { bookingLogic } from './logic.ts';
import { Panel } from './panel.tsx';
import { TimeFields } from './time-fields.tsx';
import { useOpenings } from './use-openings.ts';
import { dayAndMonth, fullDate, zoneName } from './wording.ts';

const columns = css({
  display: 'grid',
  gridTemplateColumns: { base: 'minmax(0, 1fr)', md: 'repeat(2, minmax(0, 1fr))' },
  gap: '6',
  maxW: '72rem',
  mx: 'auto',
});

function submitLabel({ selectedDate, selectedTimeFinnish }: Answers, zone: string) {
  if (!isDate(selectedDate) || !selectedTimeFinnish) return detailsCopy.submit;
  const { localDate, selectedTime } = slotIn(zone, selectedDate, selectedTimeFinnish);
  return detailsCopy.submitFor(dayAndMonth(localDate), selectedTime);
}

export function Booking() {
  const actor = useActorRef(bookingLogic, actorOptions);
  const { ref, answers, errors, field } = useForm('book-call', actor, blank);
  const state = useSelector(actor, (snapshot) => snapshot);
  const { openings, openingsNow, refresh } = useOpenings(actor);
  const calendarFile = useDeferred(
    () => import('#effects/calendar-file.ts'),
    state.matches('booked'),
  );

  // The prerendered page knows neither the day nor the visitor's zone.
  const hydrated = useHydrated();
  const { timezone } = answers;
  const zone = useMemo(() => (timezone && isZone(timezone) ? timezone : deviceZone()), [timezone]);

  useToasts(actor, bookingToasts);
  useEffect(
    () =>
      actor.on('booked', ({ call }) =>
        toast(bookedToast(fullDate(call.localDate), call.selectedTime, zoneName(call.timezone))),
      ).unsubscribe,
    [actor],
  );

  function bookAnother() {
    flushSync(() => actor.send({ type: 'book another' }));
    ref.current?.querySelector('button')?.focus();
  }

  const { call, refusal } = state.context;
  if (state.matches('booked') && call) {
    return <Confirmation call={call} calendarFile={calendarFile} onBookAnother={bookAnother} />;
  }

  const sending = state.matches('sending');
  const faults = choiceFaults(answers, openings);
  const isOpen = Object.keys(faults).length === 0;
  return (
    <Form
      ref={ref}
      className={columns}
      onSubmit={(stamp) => actor.send({ type: 'submit', stamp, zone, openings: openingsNow() })}
    >
      <Panel title={timeCopy.title}>
        <TimeFields
          answers={answers}
          errors={{ ...errors, ...faults }}
          view={hydrated ? { zone, openings } : undefined}
          locked={sending}
          onChange={(edit) => actor.send({ type: 'change', answers: edit })}
          onOpenCalendar={refresh}
        />
      </Panel>
      <Panel title={detailsCopy.title}>
        <DetailsFields field={field} byPhone={answers.callType === 'phone'} />
        {state.matches({ choosing: 'failed' }) && <SendProblem reason={refusal} />}
        <div className={css({ display: 'grid', gap: '3' })}>
          <SubmitButton busy={sending}>
            {sending
              ? detailsCopy.sending
              : isOpen
                ? submitLabel(answers, zone)
                : detailsCopy.submit}
          </SubmitButton>
          <PrivacyNote />
        </div>
      </Panel>
    </Form>
  );
}
