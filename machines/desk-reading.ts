import {
  assign,
  setup,
  type CallbackActorLogic,
  type EventObject,
  type PromiseActorLogic,
} from 'xstate';
import { errorOf, type DeskError } from './parts/desk-error.ts';

const chart = setup({
  types: {
    input: {} as { path: string },
    context: {} as { path: string; answer?: unknown; error?: DeskError },
    events: {} as { type: 'ask'; path: string } | { type: 'refresh' },
    tags: {} as 'waiting' | 'reading',
  },
  actors: {} as {
    read: PromiseActorLogic<unknown, string>;
    watchForChanges: CallbackActorLogic<EventObject>;
  },
  guards: {
    isNewPath: ({ context }, path: string) => path !== context.path,
    isOutage: (_, { kind }: DeskError) => kind === 'stopped' || kind === 'offline',
  },
  actions: {
    assignPath: assign((_, path: string) => ({ path })),
    assignAnswer: assign((_, answer: unknown) => ({ answer, error: undefined })),
    assignError: assign((_, error: DeskError) => ({ error })),
    clearAnswer: assign({ answer: undefined }),
  },
  delays: { debounce: 150, retryInterval: 5000, maxAge: 60_000 },
});

const assignError = { type: 'assignError', params: errorOf } as const;

/** `whenOffline` lists extra actions for an outage. Any other error always clears the answer. */
const read = (...whenOffline: 'clearAnswer'[]) =>
  ({
    id: 'read',
    src: 'read',
    input: ({ context }: { context: { path: string } }) => context.path,
    onDone: {
      target: 'shown',
      actions: {
        type: 'assignAnswer',
        params: ({ event }: { event: { output: unknown } }) => event.output,
      },
    },
    onError: [
      {
        guard: { type: 'isOutage', params: errorOf },
        target: 'offline',
        actions: [assignError, ...whenOffline],
      },
      { target: 'refused', actions: [assignError, 'clearAnswer'] },
    ],
  }) as const;

/** Keeps one part of the owner's desk, such as the inbox or a lead, up to date. */
export const deskReading = chart.createMachine({
  id: 'deskReading',
  context: ({ input }) => ({ path: input.path }),
  initial: 'loading',
  invoke: { id: 'news', src: 'watchForChanges' },
  on: {
    ask: {
      guard: { type: 'isNewPath', params: ({ event }) => event.path },
      target: '.pausing',
      actions: { type: 'assignPath', params: ({ event }) => event.path },
    },
  },
  states: {
    pausing: {
      description: 'A search waits for a pause in the typing.',
      tags: 'waiting',
      after: { debounce: 'loading' },
    },
    loading: {
      tags: ['waiting', 'reading'],
      invoke: read('clearAnswer'),
      on: { refresh: { target: 'loading', reenter: true } },
    },
    shown: { on: { refresh: 'refreshing' }, after: { maxAge: 'refreshing' } },
    refreshing: {
      description: 'Restarts after a change, since the pending response may predate it.',
      tags: 'reading',
      invoke: read(),
      on: { refresh: { target: 'refreshing', reenter: true } },
    },
    offline: {
      description: 'What was read before stays in view.',
      on: { refresh: 'refreshing' },
      after: { retryInterval: 'refreshing' },
    },
    refused: {
      description: 'A wrong key or token, or a lead that is gone. Retrying would not help.',
      on: { refresh: 'refreshing' },
    },
  },
});
