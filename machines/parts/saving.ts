// Save, then send. The device holds a lead from before it is posted until the visitor has been told
// how it ended, so a tab that is killed meanwhile loses nothing: the outbox takes the lead over.
import { emit, type CallbackActorLogic, type EventObject } from 'xstate';
import { updater, type FormContext } from './draft.ts';
import { sending, sendingActions, sendingGuards } from './sending.ts';

type Args = { context: FormContext<object> };

export type SavingActors = { holdOnDevice: CallbackActorLogic<EventObject, object | undefined> };

/** The form has been closed, or its page left. */
export type ViewEvent = { type: 'out of view' };

/** What the outbox has learned. `arrived` is only for answers that have not changed since. */
export type OutboxNews<Result = unknown> =
  | { type: 'arrived'; result: Result }
  | { type: 'found out'; standing?: Result };

export const savingGuards = {
  ...sendingGuards,
  isFirstPost: ({ context }: Args) => context.resends === 0,
  // A resend that fails says nothing about the post before it.
  mayHaveArrived: (args: Args) =>
    sendingGuards.ended(args, 'no reply') ||
    (sendingGuards.ended(args, 'failed') && args.context.resends > 0),
};

export function savingActions<Context extends FormContext<object>, Event extends EventObject>() {
  return {
    ...sendingActions<Context, Event>(),
    forgetEnding: updater<Context, Event>()(() => ({ ending: undefined })),
    sayStillSending: emit<Context, Event, undefined, Event, { type: 'still sending' }>({
      type: 'still sending',
    }),
    // Supplied by the feature.
    releaseFromDevice: () => {},
    handToOutbox: () => {},
  };
}

export const hold = {
  id: 'hold',
  src: 'holdOnDevice',
  input: ({ context }: Args) => context.sent,
} as const;

/** The `sending` state of a form that makes a lead. */
export function saveThenSend(options?: { resends: boolean }) {
  const state = sending(options);
  const on = { 'out of view': { guard: 'isFirstPost', actions: 'sayStillSending' } } as const;
  return {
    ...state,
    description: 'The device holds the request before it is posted. Submit and typing are ignored.',
    invoke: hold,
    exit: 'releaseFromDevice',
    states: { ...state.states, posting: { ...state.states.posting, on } },
  } as const;
}

/** Where `ended` leads when the request `mayHaveArrived`. */
export const handedOver = {
  description: 'The form says that it cannot tell, and the outbox goes on to find out.',
  entry: [{ type: 'noteEnding', params: { kind: 'no reply' } }, 'handToOutbox'] as [
    { type: 'noteEnding'; params: { kind: 'no reply' } },
    'handToOutbox',
  ],
  always: 'failed',
} as const;

export const arrived = {
  target: '#ended',
  actions: {
    type: 'noteEnding',
    params: <Result>({ event }: { event: { result: Result } }) =>
      ({ kind: 'accepted', result: event.result }) as const,
  },
} as const;
