import {
  assign,
  setup,
  type CallbackActorLogic,
  type EventObject,
  type PromiseActorLogic,
} from 'xstate';
import type { PaymentStatus } from '#domain/payments/status.ts';

const chart = setup({
  types: {
    input: {} as { sessionId: string },
    context: {} as { sessionId: string; retries: number },
    events: {} as { type: 'check again' },
    tags: {} as 'asking',
  },
  actors: {} as {
    askStatus: PromiseActorLogic<PaymentStatus, string>;
    watchForReturn: CallbackActorLogic<EventObject>;
  },
  guards: {
    hasSession: ({ context }) => context.sessionId !== '',
    paid: (_, status: PaymentStatus) => status === 'active',
    pending: (_, status: PaymentStatus) => status === 'processing',
  },
  actions: {
    countRetry: assign({ retries: ({ context }) => context.retries + 1 }),
    // Supplied by the feature. Clears the plan's drafts, and enables the double-payment warning.
    recordPayment: () => {},
  },
  delays: {
    timeout: 15_000,
    backoff: ({ context }) => Math.min(1000 * 2 ** context.retries, 30_000),
    // A bank payment can take days, and its tab may be left open for as long.
    pollInterval: ({ context }) => Math.min(5000 * 2 ** context.retries, 300_000),
  },
});

/** Requests the status once. On an error or timeout, goes to the state `otherwise`. */
const asking = (otherwise: 'outage' | 'processing') =>
  chart.createStateConfig({
    tags: 'asking',
    invoke: {
      id: 'ask',
      src: 'askStatus',
      input: ({ context }) => context.sessionId,
      onDone: [
        {
          guard: { type: 'paid', params: ({ event }) => event.output },
          target: '#paymentStatus.active',
        },
        {
          guard: { type: 'pending', params: ({ event }) => event.output },
          target: '#paymentStatus.processing.waiting',
        },
        { target: '#paymentStatus.unconfirmed' },
      ],
      onError: `#paymentStatus.${otherwise}.waiting`,
    },
    after: { timeout: `#paymentStatus.${otherwise}.waiting` },
  });

const askAgain = { target: 'asking', actions: 'countRetry' } as const;

const waiting = (after: Partial<Record<'backoff' | 'pollInterval', typeof askAgain>>) =>
  chart.createStateConfig({
    invoke: { id: 'return', src: 'watchForReturn' },
    on: { 'check again': 'asking' },
    after,
  });

export const paymentStatus = chart.createMachine({
  id: 'paymentStatus',
  context: ({ input }) => ({ sessionId: input.sessionId, retries: 0 }),
  initial: 'arriving',
  states: {
    arriving: { always: [{ guard: 'hasSession', target: 'checking' }, { target: 'unconfirmed' }] },
    checking: asking('outage'),
    outage: {
      description: 'The buyer may well have paid, so nothing here invites a second payment.',
      initial: 'waiting',
      states: { waiting: waiting({ backoff: askAgain }), asking: asking('outage') },
    },
    processing: {
      description: 'Checkout is complete, but the money is still on its way.',
      entry: 'recordPayment',
      initial: 'waiting',
      states: { waiting: waiting({ pollInterval: askAgain }), asking: asking('processing') },
    },
    active: { entry: 'recordPayment' },
    unconfirmed: {
      description: 'No id, or a session that is unknown, unpaid, expired or since cancelled.',
    },
  },
});
