import { assign, setup, type PromiseActorLogic } from 'xstate';
import type { ChangedCall, Conflict } from '#domain/booking/owner-change.ts';
import { errorOf, type DeskError } from './parts/desk-error.ts';

type Call = { id: string; name: string };

/** `to` is a date and a time in the agency's zone, such as `2027-01-12 14:00`. */
type Move = { id: string; to: string };

type Context = {
  call: Call;
  to: string;
  conflict?: Conflict | null;
  changed?: ChangedCall;
  error?: DeskError;
};

const chart = setup({
  types: {
    context: {} as Context,
    events: {} as
      | { type: 'move'; call: Call }
      | { type: 'cancel'; call: Call }
      | { type: 'choose'; to: string }
      | { type: 'read'; ids: string[] }
      | { type: 'edit' | 'confirm' | 'dismiss' },
    tags: {} as 'busy' | 'move' | 'cancel',
  },
  actors: {} as {
    checkMove: PromiseActorLogic<Conflict | null, Move>;
    moveCall: PromiseActorLogic<ChangedCall, Move>;
    cancelCall: PromiseActorLogic<ChangedCall, { id: string }>;
  },
  guards: {
    isOpenTime: (_, conflict: Conflict | null) => conflict === null,
    isGone: (_, { kind }: DeskError) => kind === 'gone',
    isUnlisted: ({ context }, ids: string[]) => !ids.includes(context.call.id),
  },
  actions: {
    assignCall: assign((_, call: Call) => ({ call })),
    assignTime: assign((_, to: string) => ({ to })),
    assignConflict: assign((_, conflict: Conflict | null) => ({ conflict })),
    assignChanged: assign((_, changed: ChangedCall) => ({ changed })),
    assignError: assign((_, error?: DeskError) => ({ error })),
  },
});

const assignCall = {
  type: 'assignCall',
  params: ({ event }: { event: { call: Call } }) => event.call,
} as const;

const open = {
  move: { target: '#deskCall.form.choosing', actions: assignCall },
  cancel: { target: '#deskCall.form.confirming', actions: assignCall },
} as const;

const choose = {
  target: 'checking',
  actions: { type: 'assignTime', params: ({ event }: { event: { to: string } }) => event.to },
} as const;

const finish = {
  target: 'done',
  actions: {
    type: 'assignChanged',
    params: ({ event }: { event: { output: ChangedCall } }) => event.output,
  },
} as const;

const assignError = { type: 'assignError', params: errorOf } as const;
const clearError = { type: 'assignError', params: undefined } as const;

const fail = (state: 'moveFailed' | 'cancelFailed') =>
  [
    { guard: { type: 'isGone', params: errorOf }, target: '#deskCall.gone', actions: assignError },
    { target: `#deskCall.form.${state}`, actions: assignError },
  ] as const;

const moveOf = ({ context }: { context: Context }) => ({ id: context.call.id, to: context.to });

/** The owner moves or cancels one of the diary's calls. */
export const deskCall = chart.createMachine({
  id: 'deskCall',
  // Stryker disable next-line ObjectLiteral,StringLiteral: the first event replaces these.
  context: { call: { id: '', name: '' }, to: '' },
  initial: 'idle',
  states: {
    idle: { on: open },
    form: {
      initial: 'choosing',
      on: {
        ...open,
        dismiss: 'idle',
        read: { guard: { type: 'isUnlisted', params: ({ event }) => event.ids }, target: 'gone' },
      },
      states: {
        choosing: { tags: 'move', on: { choose } },
        checking: {
          description: 'An edit cancels the check, since its result would be for the old time.',
          tags: ['move', 'busy'],
          invoke: {
            id: 'check',
            src: 'checkMove',
            input: moveOf,
            onDone: [
              {
                guard: { type: 'isOpenTime', params: ({ event }) => event.output },
                target: '#deskCall.moving',
              },
              {
                target: 'warning',
                actions: { type: 'assignConflict', params: ({ event }) => event.output },
              },
            ],
            onError: fail('moveFailed'),
          },
          on: { edit: 'choosing' },
        },
        warning: { tags: 'move', on: { confirm: '#deskCall.moving', edit: 'choosing' } },
        moveFailed: { tags: 'move', exit: clearError, on: { choose, edit: 'choosing' } },
        confirming: { tags: 'cancel', on: { confirm: '#deskCall.cancelling' } },
        cancelFailed: { tags: 'cancel', exit: clearError, on: { confirm: '#deskCall.cancelling' } },
      },
    },
    moving: {
      tags: ['move', 'busy'],
      invoke: {
        id: 'move',
        src: 'moveCall',
        input: moveOf,
        onDone: finish,
        onError: fail('moveFailed'),
      },
    },
    cancelling: {
      tags: ['cancel', 'busy'],
      invoke: {
        id: 'cancel',
        src: 'cancelCall',
        input: ({ context }) => ({ id: context.call.id }),
        onDone: finish,
        onError: fail('cancelFailed'),
      },
    },
    done: { on: open },
    gone: {
      description: 'The call left the diary while its form was open, and the page says so.',
      exit: clearError,
      on: open,
    },
  },
});
