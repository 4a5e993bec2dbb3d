import { useEffect } from 'react';
import { createActor, fromPromise, type SnapshotFrom } from 'xstate';
import {
  conflictWords,
  describeEmailOutcome,
  type Conflict,
} from '#domain/booking/owner-change.ts';
import { actorOptions } from '#machines/parts/actor-options.ts';
import { deskCall } from '#machines/desk-call.ts';
import { href, withQuery } from '#desk/address.ts';
import { post, requestJson } from '#desk/requests.ts';
import { dayAndClock } from '#desk/times.ts';
import { useFlow, type NoticeOf } from './running.ts';

const flow = deskCall.provide({
  actors: {
    checkMove: fromPromise(async ({ input, signal }) => {
      const path = withQuery('calls/check', input);
      return (await requestJson<{ conflict: Conflict | null }>(path, { signal })).conflict;
    }),
    moveCall: fromPromise(({ input }) => post('calls/move', input)),
    cancelCall: fromPromise(({ input }) => post('calls/cancel', input)),
  },
});

/** A changed call leaves its place in the list, so this message says what happened to it. */
export function endingOf(state: SnapshotFrom<typeof deskCall>) {
  const { call, changed, error } = state.context;
  if (state.matches('gone'))
    return error?.message.includes('cancelled')
      ? error.message
      : `The call with ${call.name} has just left your diary. It was cancelled or erased, or is over.`;
  if (!state.matches('done') || !changed) return undefined;
  const { status, startsAt } = changed.call;
  const now = status === 'cancelled' ? 'cancelled' : `now on ${dayAndClock(startsAt)}`;
  return `The call with ${call.name} is ${now}. ${describeEmailOutcome(changed)}`;
}

const noticeOf: NoticeOf<typeof flow> = (state, inBackground) => {
  const { call, conflict, error } = state.context;
  const notice = (text: string) => ({ text, href: href('diary') });
  const ending = endingOf(state);
  if (ending) return inBackground && notice(ending);
  const unchanged = `The call with ${call.name} was not ${state.hasTag('move') ? 'moved' : 'cancelled'}.`;
  if (conflict && state.matches({ form: 'warning' }))
    return notice(`${unchanged} That time is ${conflictWords[conflict]}.`);
  return error && { ...notice(unchanged), error };
};

/** `calls` is the diary as it was last read. */
export function useCall(calls: { id: string }[]) {
  const [state, send] = useFlow('call', () => createActor(flow, actorOptions), noticeOf);
  useEffect(() => send({ type: 'read', ids: calls.map(({ id }) => id) }), [calls, send]);
  return { state, send };
}

export type CallFlow = ReturnType<typeof useCall>;
