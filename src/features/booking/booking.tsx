import { useActorRef, useSelector } from '@xstate/react';
import { useCallback, useEffect, useMemo } from 'react';
import { flushSync } from 'react-dom';
import { bookedToast, bookingToasts, detailsCopy, timeCopy } from '#content/booking.ts';
import { actorOptions } from '#effects/actor-options.ts';
import { deviceZone } from '#effects/clock.ts';
import { hasWebhook } from '#effects/endpoints.ts';
import { Form } from '#features/form/form.tsx';
import { PrivacyNote } from '#features/form/privacy-note.tsx';
import { SendProblem } from '#features/form/problem.tsx';
import { SubmitButton } from '#features/form/submit-button.tsx';
import { useForm } from '#features/form/use-form.ts';
import { useToasts } from '#features/form/use-toasts.ts';
import type { Source } from '#machines/availability.ts';
import { blank, type Answers } from '#machines/booking.ts';
import { css } from '#panda/css';
import { toast } from '#ui/toast.ts';
import { useDeferred } from '#ui/use-deferred.ts';
import { Confirmation } from './confirmation.tsx';
import { DetailsFields } from './details-fields.tsx';
import { bookingLogic, loadSchedule } from './logic.ts';
import { Panel, PanelArt } from './panel.tsx';
import { TimeFields } from './time-fields.tsx';
import { useOpenings } from './use-openings.ts';
import { fullDate, zoneName } from './wording.ts';

const columns = css({
  display: 'grid',
  gridTemplateColumns: { base: 'minmax(0, 1fr)', md: 'repeat(2, minmax(0, 1fr))' },
  gap: '6',
});

const configuredSource: Source = hasWebhook('book-call') ? 'webhook' : 'intake';

export function Booking({ source = configuredSource }: { source?: Source }) {
  const actor = useActorRef(bookingLogic, actorOptions);
  const { ref, answers, errors, field } = useForm('book-call', actor, blank);
  const state = useSelector(actor, (snapshot) => snapshot);
  const { openings, openingsNow, refresh } = useOpenings(actor, source);
  const calendarFile = useDeferred(
    () => import('#effects/calendar-file.ts'),
    state.matches('booked'),
  );

  // Missing from the prerendered page, which knows neither the day nor the visitor's zone.
  const scheduleFor = useDeferred(loadSchedule, true)?.scheduleFor;
  // Kept while the other fields are typed in, since the times are slow to work out and to draw.
  const { selectedDate, selectedTimeFinnish, timezone, requested } = answers;
  const schedule = useMemo(
    () =>
      scheduleFor?.(
        { selectedDate, selectedTimeFinnish, timezone, requested },
        { deviceZone: deviceZone(), openings },
      ),
    [scheduleFor, selectedDate, selectedTimeFinnish, timezone, requested, openings],
  );
  const change = useCallback(
    (edit: Partial<Answers>) => actor.send({ type: 'change', answers: edit }),
    [actor],
  );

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

  const busy = !state.matches('choosing');
  return (
    <Form
      ref={ref}
      className={columns}
      onSubmit={(stamp) =>
        actor.send({
          type: 'submit',
          stamp,
          surroundings: { deviceZone: deviceZone(), openings: openingsNow() },
        })
      }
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
        {state.matches({ choosing: 'failed' }) && <SendProblem reason={refusal} />}
        <div className={css({ display: 'grid', gap: '3' })}>
          <SubmitButton busy={busy}>
            {state.matches('sending')
              ? detailsCopy.sending
              : (schedule?.submitLabel ?? detailsCopy.submit)}
          </SubmitButton>
          <PrivacyNote />
        </div>
      </Panel>
    </Form>
  );
}
