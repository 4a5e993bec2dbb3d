import { assign, setup, type PromiseActorLogic } from 'xstate';
import { errorOf, type DeskError } from './parts/desk-error.ts';

export type Progress = {
  state: 'stored' | 'pending' | 'delivered' | 'failed' | 'skipped';
  attempts: number;
  lastError: string | null;
  wasDelivered?: true;
};

export type Resent = { delivery: Progress; hadArrived?: true };

type Input = { id: string; delivery: Progress };

const chart = setup({
  types: {
    input: {} as Input,
    context: {} as Input & { error?: DeskError },
    events: {} as
      | { type: 'resend' | 'confirm' | 'dismiss' | 'give up' }
      | { type: 'read'; delivery: Progress },
    tags: {} as 'busy',
  },
  actors: {} as {
    resend: PromiseActorLogic<Resent, { id: string; seen: Progress }>;
    giveUp: PromiseActorLogic<Resent, { id: string }>;
  },
  guards: {
    isDelivered: ({ context }) => context.delivery.state === 'delivered',
    hadArrived: (_, { hadArrived }: Resent) => hadArrived === true,
    wasDelivered: (_, { delivery }: Resent) => delivery.state === 'delivered',
    hasChanged: ({ context: { delivery } }, { state, attempts }: Progress) =>
      state !== delivery.state || attempts !== delivery.attempts,
  },
  actions: {
    assignDelivery: assign((_, delivery: Progress) => ({ delivery })),
    assignError: assign((_, error?: DeskError) => ({ error })),
  },
});

const answerOf = ({ event }: { event: { output: Resent } }) => event.output;

const assignAnswer = {
  type: 'assignDelivery',
  params: ({ event }: { event: { output: Resent } }) => event.output.delivery,
} as const;

const fail = { target: 'ready.failed', actions: { type: 'assignError', params: errorOf } } as const;

/** One forward or email of a lead, which the owner may send again or give up on. */
export const deskResend = chart.createMachine({
  id: 'deskResend',
  context: ({ input }) => input,
  initial: 'ready',
  states: {
    ready: {
      description: 'Shows the result of a resend until the delivery changes.',
      initial: 'idle',
      on: {
        resend: [{ guard: 'isDelivered', target: 'asking' }, { target: 'sending' }],
        'give up': 'givingUp',
        read: {
          guard: { type: 'hasChanged', params: ({ event }) => event.delivery },
          target: '.idle',
          actions: { type: 'assignDelivery', params: ({ event }) => event.delivery },
        },
      },
      states: {
        idle: {},
        sent: {},
        alreadyArrived: {},
        undelivered: {},
        failed: { exit: { type: 'assignError', params: undefined } },
      },
    },
    asking: {
      description: 'It has been delivered, so this would be a second copy.',
      on: { confirm: 'sending', dismiss: 'ready' },
    },
    sending: {
      description:
        'Includes the state that the owner saw, so the server can skip what has been delivered since.',
      tags: 'busy',
      invoke: {
        id: 'resend',
        src: 'resend',
        input: ({ context }) => ({ id: context.id, seen: context.delivery }),
        onDone: [
          {
            guard: { type: 'hadArrived', params: answerOf },
            target: 'ready.alreadyArrived',
            actions: assignAnswer,
          },
          {
            guard: { type: 'wasDelivered', params: answerOf },
            target: 'ready.sent',
            actions: assignAnswer,
          },
          { target: 'ready.undelivered', actions: assignAnswer },
        ],
        onError: fail,
      },
    },
    givingUp: {
      tags: 'busy',
      invoke: {
        id: 'giveUp',
        src: 'giveUp',
        input: ({ context }) => ({ id: context.id }),
        onDone: { target: 'ready', actions: assignAnswer },
        onError: fail,
      },
    },
  },
});
