import {
  assign,
  emit,
  type CallbackActorLogic,
  type EventObject,
  type PromiseActorLogic,
} from 'xstate';
import type { Call, CallTime } from '#domain/booking/call.ts';
import { takenMessages, type Choice } from '#domain/booking/choice.ts';
import { stampOf, type Draft, type Errors } from '#domain/forms/attempt.ts';
import type { Stamp } from '#domain/forms/submission.ts';
import {
  change,
  draftOf,
  expireDraft,
  initialContext,
  restore,
  startAttempt,
  wasSending,
  withoutErrorsOf,
  withTyped,
} from './parts/draft.ts';
import { arrived, handOver, leadSetup, saveThenSend, type OutboxEvent } from './parts/saving.ts';
import { endedAs, outputOf, resultOf } from './parts/sending.ts';

export type Answers = Required<Choice> &
  Record<'name' | 'email' | 'phone' | 'ministry' | 'goals' | 'callType' | 'timezone', string>;

/** `call` is set when there are no errors. `held` is a call already booked under this id. */
export type Verdict = { errors: Errors<Answers>; call?: { startsAt: string }; held?: CallTime };

export const blank: Answers = {
  selectedDate: '',
  selectedTimeFinnish: '',
  // The device's zone is used until the visitor picks one.
  timezone: '',
  callType: 'video',
  name: '',
  email: '',
  phone: '',
  ministry: '',
  goals: '',
  requested: [],
};

/** One version of a call. `sequence` rises with each change, which exposes a stale response. */
type Version = Pick<CallTime, 'startsAt' | 'sequence' | 'status'>;

const chart = leadSetup<{
  input: unknown;
  answers: Answers;
  payload: { startsAt: string };
  result: Call;
  context: Verdict & { confirmed?: Call };
  events:
    | OutboxEvent<Call>
    | { type: 'move that call' | 'start again' | 'erased' }
    | { type: 'book another'; stamp: Stamp }
    | { type: 'call read'; version: Version };
  emitted: 'no time chosen' | 'slot lost' | 'booked' | 'moved' | 'cancelled' | 'not found';
  actors: {
    check: PromiseActorLogic<Verdict, { answers: Answers; stamp: Stamp }>;
    watchCall: CallbackActorLogic<EventObject, Call | undefined>;
  };
}>().extend({
  guards: {
    wasBooked: (_, draft: Draft<unknown>) => draft.confirmed !== undefined,
    // Stryker disable OptionalChaining: these are asked only while a call is confirmed.
    isOlder: ({ context }, { sequence }: Version) => sequence < Number(context.confirmed?.sequence),
    isMoved: ({ context }, { startsAt }: Version) => startsAt !== context.confirmed?.startsAt,
    // Stryker restore OptionalChaining
    isCancelled: (_, { status }: Version) => status === 'cancelled',
    valid: ({ context }) => context.call !== undefined,
    wouldMoveCall: ({ context: { call, held } }) =>
      Boolean(call && held && call.startsAt !== held.startsAt),
    wasCancelled: ({ context }) => context.errors.selectedTimeFinnish === takenMessages.cancelled,
    noTimeChosen: ({ context: { answers } }) =>
      !answers.selectedDate || !answers.selectedTimeFinnish,
  },
  actions: {
    clear: assign(() => initialContext(blank)),
    // A time that was taken on one date may be free on another.
    clearSlotError: assign(({ context: { errors } }, { selectedDate }: Partial<Answers>) =>
      selectedDate ? { errors: withoutErrorsOf(errors, ['selectedTimeFinnish']) } : {},
    ),
    clearAttempt: assign({ attempt: undefined }),
    clearRequested: assign(({ context }) => ({ answers: { ...context.answers, requested: [] } })),
    assignVerdict: assign((_, { errors, call, held }: Verdict) => ({ errors, call, held })),
    assignHeld: assign((_, { standing }: { standing?: Call }) => ({ held: standing })),
    // Stryker disable next-line OptionalChaining: an ending is assigned before this runs.
    assignStanding: assign(({ context }) => ({ held: context.ending?.standing })),
    assignPayload: assign(({ context, context: { answers, call } }) => ({
      sent: call && withTyped(call, context),
      // Stryker disable next-line OptionalChaining,ArrayDeclaration: only a checked call is sent.
      answers: { ...answers, requested: answers.requested.concat(call?.startsAt ?? []) },
    })),
    clearSlot: assign(({ context: { answers, sent } }) => ({
      answers: {
        ...answers,
        selectedTimeFinnish: '',
        // Stryker disable next-line OptionalChaining: a slot is lost only once it was sent.
        requested: answers.requested.filter((start) => start !== sent?.startsAt),
      },
      errors: { selectedTimeFinnish: takenMessages.slot },
      sent: undefined,
      ending: undefined,
    })),
    confirm: assign(({ context }) => ({ ...initialContext(blank), confirmed: resultOf(context) })),
    // Keeps the same object for the same version, as a new one would delay the draft's expiry.
    assignVersion: assign(({ context: { confirmed } }, version: Version) =>
      confirmed &&
      (version.sequence > confirmed.sequence || version.startsAt !== confirmed.startsAt)
        ? { confirmed: { ...confirmed, ...version } }
        : {},
    ),
    // Supplied by the feature.
    markSlotTaken: () => {},
  },
});

const versionOf = ({ event }: { event: { version: Version } }) => event.version;
const assignVersion = { type: 'assignVersion', params: versionOf } as const;

const { sending, ended } = saveThenSend([
  {
    guard: endedAs('accepted'),
    target: 'booked',
    actions: ['markSlotTaken', 'confirm', chart.emit({ type: 'booked' })],
  },
  { guard: endedAs('taken'), target: 'slotLost' },
  // The server never confirms a cancelled call's id again, so the next try needs a new one.
  { guard: 'wasCancelled', target: 'failed', actions: ['clearAttempt', 'clearRequested'] },
  { guard: 'mayHaveArrived', target: 'handedOver' },
  'failed',
]);

export const booking = chart.createMachine({
  id: 'booking',
  context: initialContext(blank),
  initial: 'editing',
  states: {
    editing: {
      tags: ['count:opened', 'count:time chosen', 'count:mistake'],
      on: {
        'form shown': expireDraft,
        restore: [
          { guard: wasSending, target: 'sending.outcomeUnknown', actions: restore },
          { guard: { type: 'wasBooked', params: draftOf }, target: 'booked', actions: restore },
          { actions: [restore, { type: 'assignHeld', params: {} }] },
        ],
        arrived,
        'found out': {
          actions: ['clearEnding', { type: 'assignHeld', params: ({ event }) => event }],
        },
        change: { actions: [change, { ...change, type: 'clearSlotError' }] },
        submit: { target: 'checking', actions: [startAttempt, emit({ type: 'submitted' })] },
      },
    },
    checking: {
      description: "The calendar's rules load after the page, so a quick visitor waits for them.",
      tags: 'busy',
      invoke: {
        id: 'check',
        src: 'check',
        input: ({ context }) => ({ answers: context.answers, stamp: stampOf(context) }),
        onDone: {
          target: 'checked',
          actions: { type: 'assignVerdict', params: outputOf },
        },
        onError: 'unchecked',
      },
      after: { timeout: 'unchecked' },
    },
    unchecked: { entry: { type: 'assignEnding', params: { kind: 'failed' } }, always: 'failed' },
    checked: {
      always: [
        { guard: 'wouldMoveCall', target: 'asking' },
        { guard: 'valid', target: 'sending', actions: 'assignPayload' },
        {
          guard: 'noTimeChosen',
          target: 'editing',
          actions: [emit({ type: 'invalid' }), emit({ type: 'no time chosen' })],
        },
        { target: 'editing', actions: emit({ type: 'invalid' }) },
      ],
    },
    asking: {
      description: 'A call is already booked under this id, so the visitor must agree to move it.',
      on: {
        'move that call': { target: 'sending', actions: 'assignPayload' },
        'book another': { target: 'checking', actions: ['clearAttempt', startAttempt] },
        change: { target: 'editing', actions: change },
      },
    },
    sending,
    ended: { ...ended, entry: 'assignStanding' },
    handedOver: handOver('failed'),
    slotLost: {
      tags: 'count:time taken',
      entry: ['markSlotTaken', 'clearSlot', emit({ type: 'invalid' }), emit({ type: 'slot lost' })],
      always: 'editing',
    },
    failed: {
      description: 'The booking may have been stored, so a retry keeps its id and its slot.',
      tags: 'count:failed',
      entry: ['clearPayload', emit({ type: 'invalid' }), emit({ type: 'failed' })],
      always: 'editing',
    },
    booked: {
      description: 'Shows the call as the server has it, also after a reload.',
      tags: 'count:finished',
      invoke: { id: 'watch', src: 'watchCall', input: ({ context }) => context.confirmed },
      on: {
        'call read': [
          { guard: { type: 'isOlder', params: versionOf } },
          {
            guard: { type: 'isCancelled', params: versionOf },
            target: 'editing',
            actions: ['clear', emit({ type: 'cancelled' })],
          },
          {
            guard: { type: 'isMoved', params: versionOf },
            actions: [assignVersion, emit({ type: 'moved' })],
          },
          { actions: assignVersion },
        ],
        erased: { target: 'editing', actions: ['clear', emit({ type: 'not found' })] },
        'start again': { target: 'editing', actions: 'clear' },
        'form shown': expireDraft,
        restore: { target: 'editing', actions: restore },
      },
    },
  },
});
