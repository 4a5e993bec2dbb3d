import {
  assign,
  emit,
  type CallbackActorLogic,
  type EventObject,
  type PromiseActorLogic,
} from 'xstate';
import { isMade, isPast, type CallChange, type CallReading } from '#domain/booking/call-link.ts';
import { takenMessages } from '#domain/booking/choice.ts';
import type { Errors } from '#domain/forms/attempt.ts';
import { withoutErrorsOf } from './parts/draft.ts';
import { endedAs, outputOf, resultOf, sendingSetup, sendingStates } from './parts/sending.ts';

export const blank = { selectedDate: '', selectedTimeFinnish: '', timezone: '' };

type Answers = typeof blank;

/** `to` is the new time, and is set when there are no errors. */
export type Verdict = { errors: Errors<Answers>; to?: CallChange['to'] };

/** Restored after a reload. `token` is empty when the address holds none. */
type Input = { token: string; answers?: Answers; sent?: CallChange };

type Outcome = 'moved' | 'cancelled' | 'slot lost' | 'overtaken' | 'unchanged' | 'unconfirmed';

// Stryker disable next-line OptionalChaining: this is asked only while a call is on show.
const sequenceOf = ({ call }: CallReading) => call?.sequence ?? 0;

const chart = sendingSetup<{
  input: Input;
  payload: CallChange;
  result: CallReading;
  context: CallReading & { token: string; answers: Answers };
  events:
    | { type: 'look again' | 'move' | 'cancel' | 'yes, cancel' | 'keep' }
    | { type: 'change'; answers: Partial<Answers> }
    | { type: 'submit'; verdict: Verdict }
    | { type: 'read afresh'; reading: CallReading };
  emitted: Outcome | 'submitted' | 'invalid';
  actors: {
    read: PromiseActorLogic<CallReading>;
    watchCall: CallbackActorLogic<EventObject>;
    watchForReturn: CallbackActorLogic<EventObject>;
  };
}>().extend({
  guards: {
    noToken: ({ context }) => context.token === '',
    wasSending: ({ context }) => context.sent !== undefined,
    changeWasMade: ({ context: { sent, call } }) => Boolean(sent && isMade(sent, call)),
    wasInterrupted: ({ context: { ending, call } }) => Boolean(call && !ending),
    // Stryker disable next-line OptionalChaining: this follows a change that was sent.
    isMove: ({ context }) => context.sent?.to !== undefined,
    noCall: ({ context }) => !context.call,
    // Stryker disable next-line OptionalChaining: `noCall` is asked first.
    isCancelled: ({ context }) => context.call?.status === 'cancelled',
    isPast: ({ context }) => isPast(context),
    wasChoosing: ({ context: { answers } }) =>
      Boolean(answers.selectedDate || answers.selectedTimeFinnish),
    hasChanged: ({ context }, reading: CallReading) =>
      isPast(reading) || !reading.call || reading.call.sequence > sequenceOf(context),
    valid: (_, { to }: Verdict) => to !== undefined,
  },
  actions: {
    assignReading: assign((_, { now, call }: CallReading) => ({ now, call })),
    assignResult: assign(({ context }) => resultOf(context)),
    // A time that was taken on one date may be free on another.
    change: assign(({ context: { answers, errors } }, edit: Partial<Answers>) => ({
      answers: { ...answers, ...edit },
      errors: withoutErrorsOf(errors, [...Object.keys(edit), 'selectedTimeFinnish']),
    })),
    assignErrors: assign((_, { errors }: Verdict) => ({ errors })),
    assignPayload: assign(({ context }, { to }: Pick<Verdict, 'to'>) => ({
      sent: { sequence: sequenceOf(context), to },
      ending: undefined,
      resends: 0,
    })),
    clearSlot: assign(({ context }) => ({
      answers: { ...context.answers, selectedTimeFinnish: '' },
      errors: { selectedTimeFinnish: takenMessages.slot },
      sent: undefined,
      ending: undefined,
    })),
    clear: assign({ answers: blank, errors: {}, sent: undefined, ending: undefined }),
    // Stryker disable next-line OptionalChaining: this follows a change that was sent.
    emitMade: emit(({ context }) => ({ type: context.sent?.to ? 'moved' : 'cancelled' })),
    emitFailed: emit(({ context: { sent, call } }) => ({
      // Stryker disable next-line OptionalChaining: this follows a change that was sent.
      type: call && call.sequence !== sent?.sequence ? 'overtaken' : 'unchanged',
    })),
    // Supplied by the feature.
    markSlotTaken: () => {},
  },
});

const verdictOf = ({ event }: { event: { verdict: Verdict } }) => event.verdict;
const readingOf = ({ event }: { event: { reading: CallReading } }) => event.reading;

/** Reads the call, then goes to the state `read`, or to `unread` on an error or timeout. */
const reading = (read: string, unread: string) =>
  chart.createStateConfig({
    tags: 'busy',
    invoke: {
      id: 'read',
      src: 'read',
      onDone: {
        target: `#manageCall.${read}`,
        actions: { type: 'assignReading', params: outputOf },
      },
      onError: `#manageCall.${unread}`,
    },
    after: { timeout: `#manageCall.${unread}` },
  });

/** After a change that failed or had no reply, the call is read again to learn its state. */
const checking = reading('checked', 'unconfirmed');

const accepted = {
  guard: endedAs('accepted'),
  target: '#manageCall.checked',
  actions: 'assignResult',
} as const;

const watchForReturn = { id: 'return', src: 'watchForReturn' } as const;

export const manageCall = chart.createMachine({
  id: 'manageCall',
  // Stryker disable next-line StringLiteral: the time is read only together with a call.
  context: ({ input }) => ({ answers: blank, ...input, now: '', errors: {}, resends: 0 }),
  initial: 'arriving',
  states: {
    arriving: {
      always: [
        { guard: 'noToken', target: 'incomplete' },
        { guard: 'wasSending', target: 'resuming' },
        'finding',
      ],
    },
    incomplete: { description: 'The address has no token, or only a part of one.' },
    finding: {
      description: 'Changes nothing, since mail scanners open links too.',
      ...reading('found', 'unreachable'),
    },
    unreachable: { invoke: watchForReturn, on: { 'look again': 'finding' } },
    found: {
      always: [
        { guard: 'noCall', target: 'unknown' },
        { guard: 'isCancelled', target: 'cancelled' },
        { guard: 'isPast', target: 'past' },
        { guard: 'wasChoosing', target: 'booked.choosing' },
        'booked',
      ],
    },
    booked: {
      initial: 'showing',
      invoke: { id: 'watch', src: 'watchCall' },
      on: {
        'read afresh': {
          guard: { type: 'hasChanged', params: readingOf },
          target: 'found',
          actions: { type: 'assignReading', params: readingOf },
        },
        keep: { target: '.showing', actions: 'clear' },
      },
      states: {
        showing: {
          on: {
            move: { target: 'choosing', actions: 'clear' },
            cancel: 'asking',
            'look again': '#manageCall.finding',
          },
        },
        choosing: {
          on: {
            change: { actions: { type: 'change', params: ({ event }) => event.answers } },
            submit: [
              {
                guard: { type: 'valid', params: verdictOf },
                target: '#manageCall.moving',
                actions: [
                  { type: 'assignPayload', params: verdictOf },
                  emit({ type: 'submitted' }),
                ],
              },
              { actions: [{ type: 'assignErrors', params: verdictOf }, emit({ type: 'invalid' })] },
            ],
          },
        },
        asking: {
          on: {
            'yes, cancel': {
              target: '#manageCall.cancelling',
              actions: [{ type: 'assignPayload', params: {} }, emit({ type: 'submitted' })],
            },
          },
        },
      },
    },
    moving: {
      initial: 'sending',
      states: {
        ...sendingStates([accepted, { guard: endedAs('taken'), target: 'slotLost' }, 'checking']),
        slotLost: {
          entry: [
            'markSlotTaken',
            'clearSlot',
            emit({ type: 'invalid' }),
            emit({ type: 'slot lost' }),
          ],
          always: '#manageCall.booked.choosing',
        },
        checking,
      },
    },
    cancelling: {
      initial: 'sending',
      states: { ...sendingStates([accepted, 'checking'], { id: 'cancelEnded' }), checking },
    },
    resuming: {
      description: 'A change was sent earlier, and its result is unknown.',
      ...checking,
    },
    checked: {
      description: 'Compares the requested change with the call that the server returned.',
      always: [
        { guard: 'changeWasMade', target: 'found', actions: ['emitMade', 'clear'] },
        { guard: 'wasInterrupted', target: 'interrupted' },
        { target: 'found', actions: ['emitFailed', 'clearPayload'] },
      ],
    },
    interrupted: {
      description: 'A reload cut the change off before it arrived, so it is sent again.',
      always: [
        { guard: 'isMove', target: 'moving.sending.outcomeUnknown' },
        'cancelling.sending.outcomeUnknown',
      ],
    },
    unconfirmed: {
      description: 'No time is shown, since the change may have arrived.',
      entry: emit({ type: 'unconfirmed' }),
      invoke: watchForReturn,
      on: { 'look again': 'resuming' },
    },
    unknown: { description: 'The link is wrong, or its call has been erased.' },
    cancelled: {},
    past: {},
  },
});
