import * as v from 'valibot';
import {
  assign,
  emit,
  raise,
  setup,
  type CallbackActorLogic,
  type EventObject,
  type PromiseActorLogic,
} from 'xstate';
import { stampOf, type Errors, type Reply } from '#domain/forms/attempt.ts';
import { freeSampleAnswers, freeSamplePayload } from '#domain/forms/free-sample.ts';
import { fieldErrors } from '#domain/forms/submission.ts';
import { dialog, type DialogEvent } from './parts/dialog.ts';
import {
  change,
  draftActions,
  fresh,
  hasNone,
  restore,
  startAttempt,
  withTyped,
  type FormContext,
  type FormEvent,
  type FormNews,
} from './parts/draft.ts';
import {
  hold,
  saveThenSend,
  savingActions,
  savingGuards,
  type SavingActors,
  type ViewEvent,
} from './parts/saving.ts';
import { ended, sendingDelays } from './parts/sending.ts';

export type Answers = v.InferInput<typeof freeSampleAnswers>;
type Field = keyof Answers;

export const blank: Answers = { name: '', email: '', ministry: '', videoUrl: '', confirmed: false };

const fieldsOf = {
  details: ['name', 'email', 'ministry'],
  video: ['videoUrl'],
  confirm: ['confirmed'],
} satisfies Record<string, Field[]>;

export type Step = keyof typeof fieldsOf;

const only = (fields: Field[], errors: Errors<Answers>): Errors<Answers> =>
  Object.fromEntries(Object.entries(errors).filter(([field]) => fields.includes(field as Field)));

/** What keeps a step from being complete, in the order of its fields. */
export const faultsIn = (step: Step, answers: Answers) =>
  only(fieldsOf[step], fieldErrors(freeSampleAnswers, answers));

type Context = FormContext<Answers>;
type Event =
  | FormEvent<Answers>
  | DialogEvent
  | ViewEvent
  | { type: 'next' | 'previous' }
  | { type: 'leave field'; field: Field };

const payloadOf = (draft: Context) =>
  withTyped(freeSamplePayload(v.parse(freeSampleAnswers, draft.answers), stampOf(draft)), draft);

const chart = setup({
  types: {
    context: {} as Context,
    events: {} as Event,
    emitted: {} as { type: FormNews | 'still sending' | 'delivered' | 'saved for later' },
  },
  actors: {} as SavingActors & {
    send: PromiseActorLogic<Reply, object>;
    keepInOutbox: PromiseActorLogic<void, object>;
    promptBeforeLeaving: CallbackActorLogic<EventObject>;
  },
  guards: {
    ...savingGuards,
    complete: ({ context }, step: Step) => hasNone(faultsIn(step, context.answers)),
    faulted: ({ context }, step: Step) => fieldsOf[step].some((field) => context.errors[field]),
  },
  actions: {
    ...draftActions<Context, Event>(() => blank),
    ...savingActions<Context, Event>(),
    // Tabbing through an empty field is not a mistake yet.
    checkField: assign(({ context: { answers, errors } }, field: Field) => ({
      errors: answers[field]
        ? { ...errors, ...only([field], fieldErrors(freeSampleAnswers, answers)) }
        : errors,
    })),
    showFaults: assign(({ context }, step: Step) => ({ errors: faultsIn(step, context.answers) })),
    writePayload: assign({ sent: ({ context }) => payloadOf(context) }),
  },
  delays: sendingDelays,
});

const question = (step: Step, following: Step) =>
  chart.createStateConfig({
    on: {
      'leave field': { actions: { type: 'checkField', params: ({ event }) => event.field } },
      next: [
        { guard: { type: 'complete', params: step }, target: following },
        { actions: [{ type: 'showFaults', params: step }, emit({ type: 'invalid' })] },
      ],
    },
  });

export const freeSample = chart.createMachine({
  id: 'freeSample',
  context: fresh(blank),
  type: 'parallel',
  states: {
    dialog,
    request: {
      initial: 'editing',
      states: {
        editing: {
          tags: 'count:mistake',
          initial: 'details',
          on: {
            restore: [
              { guard: 'wasSending', target: 'sending.outcomeUnknown', actions: restore },
              { actions: restore },
            ],
            change: { actions: change },
            close: '.details',
          },
          states: {
            details: { tags: 'count:started', ...question('details', 'video') },
            video: {
              tags: 'count:video',
              on: { ...question('video', 'confirm').on, previous: 'details' },
            },
            confirm: {
              tags: 'count:confirm',
              on: {
                previous: 'video',
                submit: [
                  {
                    guard: { type: 'complete', params: 'confirm' },
                    target: '#freeSample.request.sending',
                    actions: [startAttempt, 'writePayload', emit({ type: 'submitted' })],
                  },
                  {
                    actions: [
                      { type: 'showFaults', params: 'confirm' },
                      emit({ type: 'invalid' }),
                      emit({ type: 'incomplete' }),
                    ],
                  },
                ],
              },
            },
          },
        },
        sending: {
          ...saveThenSend({ resends: false }),
          invoke: [hold, { id: 'prompt', src: 'promptBeforeLeaving' }],
        },
        ended: {
          id: 'ended',
          always: [
            { guard: ended('accepted'), target: 'sent', actions: emit({ type: 'delivered' }) },
            { guard: ended('refused'), target: 'failed' },
            'saving',
          ],
        },
        saving: {
          description: '"Request Submitted!" is said only once the outbox has the request.',
          tags: ['busy', 'count:kept for later'],
          invoke: {
            id: 'save',
            src: 'keepInOutbox',
            input: ({ context }) => context.sent ?? {},
            onDone: { target: 'sent', actions: emit({ type: 'saved for later' }) },
            onError: {
              target: 'failed',
              actions: { type: 'noteEnding', params: { kind: 'unsaved' } },
            },
          },
        },
        failed: {
          description: 'The wizard opens, if it was closed, at the step with the refused answer.',
          tags: 'count:failed',
          entry: ['forgetPayload', raise({ type: 'open' }), emit({ type: 'invalid' })],
          always: [
            { guard: { type: 'faulted', params: 'details' }, target: 'editing.details' },
            { guard: { type: 'faulted', params: 'video' }, target: 'editing.video' },
            'editing.confirm',
          ],
        },
        sent: {
          tags: 'count:finished',
          entry: ['clear', raise({ type: 'close' })],
          always: 'editing',
        },
      },
    },
  },
});
