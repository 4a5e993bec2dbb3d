// Save, then send. The device holds a lead from before it is posted until the visitor has been told
// how it ended, so a tab that is killed meanwhile loses nothing: the outbox takes the lead over.
import { assign, emit, type CallbackActorLogic, type EventObject } from 'xstate';
import { formSetup, type FormHost, type SubmitEvent } from './draft.ts';
import { payloadOf, sendingStates, type With } from './sending.ts';

/** The form has been closed, or its page left. */
export type ViewEvent = { type: 'out of view' };

/** What the outbox has learned. `arrived` is only for answers that have not changed since. */
export type OutboxEvent<Result = unknown> =
  | { type: 'arrived'; result: Result }
  | { type: 'found out'; standing?: Result };

type Saving = {
  events: SubmitEvent | ViewEvent;
  emitted: 'still sending';
  actors: { holdOnDevice: CallbackActorLogic<EventObject, object> };
};

export const leadSetup = <Chart extends FormHost>() =>
  formSetup<With<Chart, Saving> & Pick<Chart, 'answers'>>().extend({
    guards: {
      // A resend that fails says nothing about the post before it.
      mayHaveArrived: ({ context: { ending, resends } }) =>
        // Stryker disable next-line OptionalChaining: an ending is assigned before this is asked.
        ending?.kind === 'no reply' || (ending?.kind === 'failed' && resends > 0),
    },
    actions: {
      clearEnding: assign(({ context }) => ({ ...context, ending: undefined })),
      emitPending: emit(({ context }) => ({
        type: context.resends === 0 ? 'still sending' : 'outcome unknown',
      })),
      // Supplied by the feature.
      releaseFromDevice: () => {},
      handToOutbox: () => {},
    },
  });

export const hold = { id: 'hold', src: 'holdOnDevice', input: payloadOf } as const;

/** The `sendingStates` of a form that makes a lead. */
export function saveThenSend<const Routes extends readonly unknown[]>(
  routes: Routes,
  options?: { resends: boolean },
) {
  const { sending, ended } = sendingStates(routes, options);
  const on = { 'out of view': { actions: 'emitPending' } } as const;
  return {
    sending: {
      ...sending,
      description:
        'The device holds the request before it is posted. Submit and typing are ignored.',
      invoke: hold,
      exit: 'releaseFromDevice',
      states: { ...sending.states, posting: { ...sending.states.posting, on } },
    },
    ended,
  } as const;
}

/** The state for a request that `mayHaveArrived`: hands it to the outbox, then goes to `next`. */
export const handOver = (next: string) =>
  ({
    description: 'The form reports an unknown outcome, and the outbox keeps trying.',
    entry: { type: 'assignEnding', params: { kind: 'no reply' } },
    always: { target: next, actions: 'handToOutbox' },
  }) as const;

export const arrived = {
  target: '#ended',
  actions: {
    type: 'assignEnding',
    params: <Result>({ event }: { event: { result: Result } }) =>
      ({ kind: 'accepted', result: event.result }) as const,
  },
} as const;
