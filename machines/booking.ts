import {
  assign,
  emit,
  setup,
  type CallbackActorLogic,
  type EventObject,
  type PromiseActorLogic,
} from 'xstate';
import type { Call, CallTime } from '#domain/booking/call.ts';
import { takenMessages, type Choice } from '#domain/booking/choice.ts';
import { stampOf, type Errors, type Reply } from '#domain/forms/attempt.ts';
import type { Stamp } from '#domain/forms/submission.ts';
import {
  change,
  draftActions,
  fresh,
  restore,
  startAttempt,
  withoutErrorsOf,
  withTyped,
  type FormContext,
  type FormEvent,
  type FormNews,
} from './parts/draft.ts';
import {
  arrived,
  handedOver,
  saveThenSend,
  savingActions,
  savingGuards,
  type OutboxNews,
  type SavingActors,
  type ViewEvent,
} from './parts/saving.ts';
import { ended, resultOf, sendingDelays } from './parts/sending.ts';

export type Answers = Required<Choice> &
  Record<'name' | 'email' | 'phone' | 'ministry' | 'goals' | 'callType' | 'timezone', string>;

/** With no errors there is a call to send. `held` is one that already stands under this id. */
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

type Context = FormContext<Answers, Call> &
  Verdict & { sent?: { startsAt?: string }; confirmed?: Call };

type CallNews = 'booked' | 'moved' | 'cancelled' | 'not found';

type Event =
  | FormEvent<Answers>
  | ViewEvent
  | OutboxNews<Call>
  | { type: 'move that call' | 'start again' | 'cancelled elsewhere' | 'erased' }
  | { type: 'book another'; stamp: Stamp }
  | { type: 'moved elsewhere'; time: Pick<CallTime, 'startsAt'> };

export const booking = setup({
  types: {
    context: {} as Context,
    events: {} as Event,
    emitted: {} as {
      type: FormNews | 'still sending' | 'no time chosen' | 'slot lost' | CallNews;
    },
  },
  actors: {} as SavingActors & {
    check: PromiseActorLogic<Verdict, { answers: Answers; stamp: Stamp }>;
    send: PromiseActorLogic<Reply<Call>, object>;
    watchCall: CallbackActorLogic<EventObject, Call | undefined>;
  },
  guards: {
    ...savingGuards,
    wasBooked: ({ event }) => 'draft' in event && event.draft.confirmed !== undefined,
    valid: ({ context }) => context.call !== undefined,
    wouldMoveCall: ({ context: { call, held } }) =>
      Boolean(call && held && call.startsAt !== held.startsAt),
    wasCancelled: ({ context }) => context.errors.selectedTimeFinnish === takenMessages.cancelled,
    noTimeChosen: ({ context: { answers } }) =>
      !answers.selectedDate || !answers.selectedTimeFinnish,
  },
  actions: {
    ...draftActions<Context, Event>(() => blank),
    ...savingActions<Context, Event>(),
    // A time that was taken on one date may be free on another.
    forgetSlotError: assign(({ context: { errors }, event }) =>
      'answers' in event && event.answers.selectedDate
        ? { errors: withoutErrorsOf(errors, ['selectedTimeFinnish']) }
        : {},
    ),
    forgetAttempt: assign({ attempt: undefined }),
    forgetRequests: assign(({ context }) => ({ answers: { ...context.answers, requested: [] } })),
    noteVerdict: assign((_, { errors, call, held }: Verdict) => ({ errors, call, held })),
    noteHeld: assign((_, { standing }: { standing?: Call }) => ({ held: standing })),
    writePayload: assign(({ context, context: { answers, call } }) => ({
      sent: withTyped(call, context),
      // Stryker disable next-line OptionalChaining,ArrayDeclaration: only a checked call is sent.
      answers: { ...answers, requested: answers.requested.concat(call?.startsAt ?? []) },
    })),
    giveUpSlot: assign(({ context: { answers, sent } }) => ({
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
    confirm: assign(({ context }) => ({ ...fresh(blank), confirmed: resultOf(context) })),
    followMove: assign(({ context: { confirmed } }, time: object) => ({
      confirmed: confirmed && { ...confirmed, ...time },
    })),
    // Supplied by the feature.
    markSlotTaken: () => {},
  },
  delays: sendingDelays,
}).createMachine({
  id: 'booking',
  context: fresh(blank),
  initial: 'editing',
  states: {
    editing: {
      tags: ['count:opened', 'count:time chosen', 'count:mistake'],
      on: {
        restore: [
          { guard: 'wasSending', target: 'sending.outcomeUnknown', actions: restore },
          { guard: 'wasBooked', target: 'booked', actions: restore },
          { actions: [restore, { type: 'noteHeld', params: {} }] },
        ],
        arrived,
        'found out': {
          actions: ['forgetEnding', { type: 'noteHeld', params: ({ event }) => event }],
        },
        change: { actions: [change, 'forgetSlotError'] },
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
          actions: { type: 'noteVerdict', params: ({ event }) => event.output },
        },
        onError: 'unchecked',
      },
      after: { patience: 'unchecked' },
    },
    unchecked: { entry: { type: 'noteEnding', params: { kind: 'failed' } }, always: 'failed' },
    checked: {
      always: [
        { guard: 'wouldMoveCall', target: 'asking' },
        { guard: 'valid', target: 'sending', actions: 'writePayload' },
        {
          guard: 'noTimeChosen',
          target: 'editing',
          actions: [emit({ type: 'invalid' }), emit({ type: 'no time chosen' })],
        },
        { target: 'editing', actions: emit({ type: 'invalid' }) },
      ],
    },
    asking: {
      description: 'The visitor has been told of a call under this id, and sending would move it.',
      on: {
        'move that call': { target: 'sending', actions: 'writePayload' },
        'book another': { target: 'checking', actions: ['forgetAttempt', startAttempt] },
        change: { target: 'editing', actions: change },
      },
    },
    sending: saveThenSend(),
    ended: {
      id: 'ended',
      entry: { type: 'noteHeld', params: ({ context }) => Object(context.ending) },
      always: [
        {
          guard: ended('accepted'),
          target: 'booked',
          actions: ['markSlotTaken', 'confirm', emit({ type: 'booked' })],
        },
        { guard: ended('taken'), target: 'slotLost' },
        // The server never confirms a cancelled call's id again, so the next try needs a new one.
        { guard: 'wasCancelled', target: 'failed', actions: ['forgetAttempt', 'forgetRequests'] },
        { guard: 'mayHaveArrived', target: 'handedOver' },
        'failed',
      ],
    },
    handedOver,
    slotLost: {
      tags: 'count:time taken',
      entry: [
        'markSlotTaken',
        'giveUpSlot',
        emit({ type: 'invalid' }),
        emit({ type: 'slot lost' }),
      ],
      always: 'editing',
    },
    failed: {
      description: 'The booking may have been stored, so a retry keeps its id and its slot.',
      tags: 'count:failed',
      entry: ['forgetPayload', emit({ type: 'invalid' }), emit({ type: 'failed' })],
      always: 'editing',
    },
    booked: {
      description: 'Shows the call as the server has it, also after a reload.',
      tags: 'count:finished',
      invoke: { id: 'watch', src: 'watchCall', input: ({ context }) => context.confirmed },
      on: {
        'moved elsewhere': {
          actions: [
            { type: 'followMove', params: ({ event }) => event.time },
            emit({ type: 'moved' }),
          ],
        },
        'cancelled elsewhere': {
          target: 'editing',
          actions: ['clear', emit({ type: 'cancelled' })],
        },
        erased: { target: 'editing', actions: ['clear', emit({ type: 'not found' })] },
        'start again': { target: 'editing', actions: 'clear' },
        restore: { target: 'editing', actions: restore },
      },
    },
  },
});
