import { useActor } from '@xstate/react';
import { useEffect } from 'react';
import { fromCallback, fromPromise } from 'xstate';
import type { listShowcases } from '#config/showcase/list.ts';
import { actorOptions } from '#machines/parts/actor-options.ts';
import { onReturn, onWindow } from '#effects/page-events.ts';
import type { Numbers } from '#functions/owner/numbers.ts';
import type { ShowcaseHistory } from '#functions/owner/showcase.ts';
import type { Subscribers } from '#functions/owner/subscribers.ts';
import { deskReading } from '#machines/desk-reading.ts';
import type { DeskError } from '#machines/parts/desk-error.ts';
import type { OwnerCall } from '#server/calendar/calls.ts';
import type { HoursView } from '#server/calendar/owner-hours.ts';
import type { InboxPage, Thread, ToDo } from '#server/leads/inbox.ts';
import { withQuery, type Params } from '#desk/address.ts';
import { changedEvent, requestJson } from '#desk/requests.ts';

/** The response type of each route that the desk reads. */
type Answers = {
  'to-do': ToDo;
  inbox: InboxPage;
  lead: Thread;
  calls: { calls: OwnerCall[] };
  hours: HoursView;
  numbers: Numbers;
  showcases: ReturnType<typeof listShowcases>;
  showcase: ShowcaseHistory;
  subscribers: Subscribers;
  source: { source: string; site: string };
};

export type ReadingOf<Answer> = {
  answer?: Answer;
  error?: DeskError;
  /** True while any answer shown belongs to an earlier path. */
  isWaiting: boolean;
  isReading: boolean;
  refresh: () => void;
};

const reading = deskReading.provide({
  actors: {
    read: fromPromise(({ input, signal }) => requestJson(input, { signal })),
    watchForChanges: fromCallback(({ sendBack }) => {
      const refresh = () => sendBack({ type: 'refresh' });
      const stops = [onReturn(refresh), onWindow([changedEvent], refresh)];
      return () => stops.forEach((stop) => stop());
    }),
  },
});

/** Reads an owner route, and keeps the answer fresh for as long as the component shows. */
export function useReading<Route extends keyof Answers>(
  route: Route,
  params?: Params,
): ReadingOf<Answers[Route]> {
  const path = withQuery(route, params);
  const [state, send] = useActor(reading, { ...actorOptions, input: { path } });
  useEffect(() => send({ type: 'ask', path }), [path, send]);
  return {
    answer: state.context.answer as Answers[Route] | undefined,
    error: state.context.error,
    isWaiting: state.hasTag('waiting'),
    isReading: state.hasTag('reading'),
    refresh: () => send({ type: 'refresh' }),
  };
}
