import {
  assign,
  setup,
  type CallbackActorLogic,
  type EventObject,
  type PromiseActorLogic,
} from 'xstate';

/** `skew` is how far the server's clock is ahead of the device's, and `at` the device's time. */
type Reading = { open?: string[]; taken: string[]; readAt?: number; skew: number; at: number };

/** Where bookings go. A plain webhook has no calendar to read. */
export type Source = 'intake' | 'webhook';

const RETRIES = 3;

const assignTime = {
  type: 'assignTime',
  params: ({ event }: { event: { at: number } }) => event.at,
} as const;

export const availability = setup({
  types: {
    input: {} as { source: Source; at: number },
    context: {} as Reading & { source: Source; retries: number },
    events: {} as
      | { type: 'picker shown' | 'refresh'; at: number }
      | { type: 'picker hidden' }
      | { type: 'slot taken'; startsAt: string },
  },
  actors: {} as {
    readSlots: PromiseActorLogic<Reading, { skew: number }>;
    watchForReturn: CallbackActorLogic<EventObject>;
  },
  guards: {
    hasCalendar: ({ context }) => context.source === 'intake',
    mayRetry: ({ context }) => context.retries < RETRIES,
  },
  actions: {
    assignTime: assign((_, at: number) => ({ at })),
    assignReading: assign((_, reading: Reading) => reading),
    assignTaken: assign(({ context }, startsAt: string) => ({
      taken: [...context.taken, startsAt],
    })),
    clearReading: assign({ open: undefined, taken: [], readAt: undefined }),
    countRetry: assign({ retries: ({ context }) => context.retries + 1 }),
    clearRetries: assign({ retries: 0 }),
  },
  delays: {
    timeout: 15_000,
    backoff: ({ context }) => 1000 * 2 ** context.retries,
    maxAge: 5 * 60_000,
  },
}).createMachine({
  id: 'availability',
  context: ({ input }) => ({ ...input, taken: [], skew: 0, retries: 0 }),
  initial: 'resting',
  invoke: { id: 'return', src: 'watchForReturn' },
  states: {
    resting: {
      description: 'Nothing is read while the visitor is on another page.',
      on: {
        'picker shown': [
          { guard: 'hasCalendar', target: 'watching', actions: [assignTime, 'clearRetries'] },
          { target: 'noCalendar', actions: assignTime },
        ],
      },
      after: { maxAge: { actions: 'clearReading' } },
    },
    noCalendar: {
      description: 'The form posts to a plain webhook, so the default hours are offered.',
      on: { refresh: { actions: assignTime }, 'picker hidden': 'resting' },
    },
    watching: {
      initial: 'reading',
      on: {
        'picker hidden': 'resting',
        refresh: { target: '.reading', actions: [assignTime, 'clearRetries'] },
        'slot taken': {
          target: '.reading',
          actions: [{ type: 'assignTaken', params: ({ event }) => event.startsAt }, 'clearRetries'],
        },
      },
      states: {
        reading: {
          description: 'The previous times stay visible during the request.',
          invoke: {
            id: 'read',
            src: 'readSlots',
            input: ({ context }) => ({ skew: context.skew }),
            onDone: {
              target: 'known',
              actions: [
                { type: 'assignReading', params: ({ event }) => event.output },
                'clearRetries',
              ],
            },
            onError: 'failed',
          },
          after: { timeout: 'failed' },
          // Returning to a tab is both a focus and a change of visibility: one read serves both.
          on: { refresh: { actions: assignTime } },
        },
        failed: {
          always: [{ guard: 'mayRetry', target: 'backingOff' }, { target: 'unreadable' }],
        },
        backingOff: { after: { backoff: { target: 'reading', actions: 'countRetry' } } },
        known: {
          description: 'Reads again after five minutes, since slots are freed and hours change.',
          after: { maxAge: 'reading' },
        },
        unreadable: {
          description: 'The default hours are offered, and the server still checks each booking.',
          entry: 'clearReading',
        },
      },
    },
  },
});
