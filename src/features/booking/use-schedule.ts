// The open times, for both pages that have a picker.
import { useSelector } from '@xstate/react';
import { useCallback, useEffect, useMemo } from 'react';
import { createActor, fromCallback, fromPromise, type ContextFrom } from 'xstate';
import type { Openings } from '#domain/booking/choice.ts';
import { deviceZone, now } from '#effects/clock.ts';
import { hasWebhook } from '#effects/endpoints.ts';
import { onReturn } from '#effects/page-events.ts';
import { readSlots } from '#effects/slots.ts';
import { visitActor } from '#effects/visit.ts';
import { availability } from '#machines/availability.ts';
import { useDeferred } from '#ui/use-deferred.ts';
import type { TimeAnswers } from './schedule.ts';

export const loadSchedule = () => import('./schedule.ts');

const logic = availability.provide({
  actors: {
    readSlots: fromPromise(({ input, signal }) => readSlots(input.skew, signal)),
    watchForReturn: fromCallback(({ sendBack }) =>
      onReturn(() => sendBack({ type: 'refresh', at: now() })),
    ),
  },
});

export const availabilityActor = visitActor((options) => {
  const source = hasWebhook('book-call') ? 'webhook' : 'intake';
  return createActor(logic, { ...options, input: { source, at: now() } });
});

function openingsOf(context: ContextFrom<typeof availability>): Openings {
  const { at, skew, open, taken, readAt, source } = context;
  return { now: at + skew, open, taken, readAt, isGuess: source === 'intake' && !readAt };
}

/** The time is read afresh, as midnight may have passed since the page was drawn. */
export const openingsNow = () =>
  openingsOf({ ...availabilityActor().getSnapshot().context, at: now() });

export function markTaken(startsAt?: string) {
  if (startsAt) availabilityActor().send({ type: 'slot taken', startsAt });
}

/** Keeps the open times fresh while a picker shows. `held` is the start of a call being moved. */
export function useSchedule(answers: TimeAnswers, held?: string) {
  const actor = availabilityActor();
  const known = useSelector(actor, ({ context }) => context);
  const refresh = useCallback(() => actor.send({ type: 'refresh', at: now() }), [actor]);
  useEffect(() => {
    actor.start().send({ type: 'picker shown', at: now() });
    return () => actor.send({ type: 'picker hidden' });
  }, [actor]);

  // Missing from the prerendered page, which knows neither the day nor the visitor's zone.
  const scheduleFor = useDeferred(loadSchedule, true)?.scheduleFor;
  // Memoised, since the times are slow to compute and render on every keystroke.
  const { selectedDate, selectedTimeFinnish, timezone, requested } = answers;
  const schedule = useMemo(
    () =>
      scheduleFor?.(
        { selectedDate, selectedTimeFinnish, timezone, requested },
        { deviceZone: deviceZone(), openings: openingsOf(known), held },
      ),
    [scheduleFor, selectedDate, selectedTimeFinnish, timezone, requested, known, held],
  );
  return { schedule, refresh };
}
