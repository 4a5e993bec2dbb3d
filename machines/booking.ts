import * as v from 'valibot';
import { assign, emit, setup, type PromiseActorLogic } from 'xstate';
import {
  nextAttempt,
  withoutErrorsOf,
  type Draft,
  type Errors,
  type Reply,
} from '#domain/attempt.ts';
import { bookCallAnswers, bookCallPayload } from '#domain/book-call.ts';
import {
  choiceFaults,
  takenMessages,
  type Choice,
  type Openings,
} from '#domain/booking-openings.ts';
import { fieldErrors, type Stamp } from '#domain/submission.ts';

export type Answers = Choice &
  Record<'name' | 'email' | 'phone' | 'ministry' | 'goals' | 'callType' | 'timezone', string>;

export type Call = ReturnType<typeof bookCallPayload>;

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

type Context = Draft<Answers> & {
  errors: Errors<Answers>;
  refusal?: string;
  /** What was last sent. */
  call?: Call;
};

/** `zone` is the one that the times were shown in. */
type Submit = { type: 'submit'; stamp: Stamp; zone: string; openings: Openings };

const faultsOf = (answers: Answers, { zone, openings }: Submit): Errors<Answers> => ({
  ...fieldErrors(bookCallAnswers, { ...answers, timezone: zone }),
  ...choiceFaults(answers, openings),
});

function sentCall({ call }: Context) {
  if (!call) throw new Error('A call was asked for before the form was submitted.');
  return call;
}

const withEvent = <Type extends string>(type: Type) => ({
  type,
  params: ({ event }: { event: Submit }) => event,
});

export const booking = setup({
  types: {
    context: {} as Context,
    events: {} as
      | { type: 'restore'; draft: Draft<Answers> }
      | { type: 'change'; answers: Partial<Answers> }
      | Submit
      | { type: 'book another' },
    emitted: {} as
      | { type: 'invalid' | 'no time chosen' | 'failed' }
      | { type: 'booked' | 'slot lost'; call: Call },
  },
  actors: {} as { send: PromiseActorLogic<Reply, Call> },
  guards: {
    noTimeChosen: ({ context: { answers } }) =>
      !answers.selectedDate || !answers.selectedTimeFinnish,
    valid: ({ context }, submit: Submit) =>
      Object.keys(faultsOf(context.answers, submit)).length === 0,
    accepted: (_, reply: Reply) => reply.kind === 'accepted',
    taken: (_, reply: Reply) => reply.kind === 'taken',
  },
  actions: {
    restore: assign((_, draft: Draft<Answers>) => draft),
    change: assign(({ context }, edit: Partial<Answers>) => ({
      answers: { ...context.answers, ...edit },
      // A time that was taken on one date may be free on another.
      errors: withoutErrorsOf(
        context.errors,
        edit.selectedDate ? { ...edit, selectedTimeFinnish: '' } : edit,
      ),
    })),
    showFaults: assign(({ context }, submit: Submit) => ({
      errors: faultsOf(context.answers, submit),
    })),
    startAttempt: assign(({ context }, { stamp, zone }: Submit) => {
      const attempt = nextAttempt(context, stamp);
      const meant = v.parse(bookCallAnswers, { ...context.answers, timezone: zone });
      const call = bookCallPayload(meant, attempt);
      const requested = [...new Set([...context.answers.requested, call.startsAt])];
      const answers = { ...context.answers, requested };
      return { answers, attempt, call, errors: {}, refusal: undefined };
    }),
    giveUpSlot: assign(({ context }) => ({
      answers: {
        ...context.answers,
        selectedTimeFinnish: '',
        requested: context.answers.requested.filter((start) => start !== context.call?.startsAt),
      },
      errors: { selectedTimeFinnish: takenMessages.slot },
    })),
    noteRefusal: assign((_, reply: Reply) =>
      reply.kind === 'refused' ? { errors: reply.fields, refusal: reply.message } : {},
    ),
    clear: assign({ answers: blank, attempt: undefined }),
    announce: emit(({ context }, type: 'booked' | 'slot lost') => ({
      type,
      call: sentCall(context),
    })),
  },
  delays: { patience: 15_000 },
}).createMachine({
  id: 'booking',
  context: { answers: blank, errors: {} },
  initial: 'choosing',
  states: {
    choosing: {
      initial: 'unsent',
      on: {
        change: { actions: { type: 'change', params: ({ event }) => event.answers } },
        submit: [
          {
            guard: 'noTimeChosen',
            actions: [
              withEvent('showFaults'),
              emit({ type: 'invalid' }),
              emit({ type: 'no time chosen' }),
            ],
          },
          { guard: withEvent('valid'), target: 'sending', actions: withEvent('startAttempt') },
          { actions: [withEvent('showFaults'), emit({ type: 'invalid' })] },
        ],
      },
      states: {
        unsent: {
          on: { restore: { actions: { type: 'restore', params: ({ event }) => event.draft } } },
        },
        failed: {
          description: 'The booking may have been stored, so a retry keeps its id and its slot.',
          entry: emit({ type: 'failed' }),
        },
      },
    },
    sending: {
      description: 'Deaf to submit, so a double click is one request.',
      invoke: {
        id: 'send',
        src: 'send',
        input: ({ context }) => sentCall(context),
        onDone: [
          { guard: { type: 'accepted', params: ({ event }) => event.output }, target: 'booked' },
          {
            guard: { type: 'taken', params: ({ event }) => event.output },
            target: 'choosing',
            actions: [
              'giveUpSlot',
              { type: 'announce', params: 'slot lost' },
              emit({ type: 'invalid' }),
            ],
          },
          {
            target: 'choosing.failed',
            actions: [
              { type: 'noteRefusal', params: ({ event }) => event.output },
              emit({ type: 'invalid' }),
            ],
          },
        ],
        onError: 'choosing.failed',
      },
      after: { patience: 'choosing.failed' },
    },
    booked: {
      description: 'The confirmation stays on the page.',
      entry: ['clear', { type: 'announce', params: 'booked' }],
      on: { 'book another': 'choosing' },
    },
  },
});
