import * as v from 'valibot';
import {
  assign,
  emit,
  raise,
  type CallbackActorLogic,
  type EventObject,
  type PromiseActorLogic,
} from 'xstate';
import { stampOf, type Draft, type Errors } from '#domain/forms/attempt.ts';
import { freeSampleAnswers, freeSamplePayload } from '#domain/forms/free-sample.ts';
import { fieldErrors } from '#domain/forms/submission.ts';
import { dialog, type DialogEvent } from './parts/dialog.ts';
import {
  change,
  expireDraft,
  initialContext,
  isEmpty,
  restore,
  startAttempt,
  wasSending,
  withTyped,
} from './parts/draft.ts';
import { hold, leadSetup, saveThenSend } from './parts/saving.ts';
import { endedAs, payloadOf } from './parts/sending.ts';

export type Answers = v.InferInput<typeof freeSampleAnswers>;
type Field = keyof Answers;

export const blank: Answers = { name: '', email: '', ministry: '', videoUrl: '', confirmed: false };

const fieldsOf = {
  details: ['name', 'email', 'ministry'],
  video: ['videoUrl'],
  confirm: ['confirmed'],
} satisfies Record<string, Field[]>;

export type Step = keyof typeof fieldsOf;

const only = (fields: string[], errors: Errors<Answers>): Errors<Answers> =>
  Object.fromEntries(Object.entries(errors).filter(([field]) => fields.includes(field)));

/** A step's validation errors, in the order of its fields. */
export const errorsIn = (step: Step, answers: Answers) =>
  only(fieldsOf[step], fieldErrors(freeSampleAnswers, answers));

const requestOf = (draft: Draft<Answers>) =>
  withTyped(freeSamplePayload(v.parse(freeSampleAnswers, draft.answers), stampOf(draft)), draft);

const chart = leadSetup<{
  input: unknown;
  answers: Answers;
  payload: object;
  result: unknown;
  context: object;
  events: DialogEvent | { type: 'next' | 'previous' } | { type: 'leave field'; field: Field };
  emitted: 'delivered' | 'saved for later';
  actors: {
    keepInOutbox: PromiseActorLogic<void, object>;
    promptBeforeLeaving: CallbackActorLogic<EventObject>;
  };
}>().extend({
  guards: {
    complete: ({ context }, step: Step) => isEmpty(errorsIn(step, context.answers)),
    hasErrors: ({ context }, step: Step) => fieldsOf[step].some((field) => context.errors[field]),
  },
  actions: {
    clear: assign(() => initialContext(blank)),
    // Tabbing through an empty field is not a mistake yet.
    checkField: assign(({ context: { answers, errors } }, field: Field) => ({
      errors: answers[field]
        ? { ...errors, ...only([field], fieldErrors(freeSampleAnswers, answers)) }
        : errors,
    })),
    assignErrors: assign(({ context }, step: Step) => ({
      errors: errorsIn(step, context.answers),
    })),
    assignPayload: assign({ sent: ({ context }) => requestOf(context) }),
  },
});

const question = (step: Step, following: Step) =>
  chart.createStateConfig({
    on: {
      'leave field': { actions: { type: 'checkField', params: ({ event }) => event.field } },
      next: [
        { guard: { type: 'complete', params: step }, target: following },
        { actions: [{ type: 'assignErrors', params: step }, emit({ type: 'invalid' })] },
      ],
    },
  });

const { sending, ended } = saveThenSend(
  [
    { guard: endedAs('accepted'), target: 'sent', actions: chart.emit({ type: 'delivered' }) },
    { guard: endedAs('refused'), target: 'failed' },
    'saving',
  ],
  { resends: false },
);

export const freeSample = chart.createMachine({
  id: 'freeSample',
  context: initialContext(blank),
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
            'form shown': expireDraft,
            restore: [
              { guard: wasSending, target: 'sending.outcomeUnknown', actions: restore },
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
                    actions: [startAttempt, 'assignPayload', emit({ type: 'submitted' })],
                  },
                  {
                    actions: [
                      { type: 'assignErrors', params: 'confirm' },
                      emit({ type: 'invalid' }),
                      emit({ type: 'incomplete' }),
                    ],
                  },
                ],
              },
            },
          },
        },
        sending: { ...sending, invoke: [hold, { id: 'prompt', src: 'promptBeforeLeaving' }] },
        ended,
        saving: {
          description: '"Request Submitted!" is shown only once the outbox has the request.',
          tags: ['busy', 'count:kept for later'],
          invoke: {
            id: 'save',
            src: 'keepInOutbox',
            input: payloadOf,
            onDone: { target: 'sent', actions: emit({ type: 'saved for later' }) },
            onError: {
              target: 'failed',
              actions: { type: 'assignEnding', params: { kind: 'unsaved' } },
            },
          },
        },
        failed: {
          description: 'The wizard opens, if it was closed, at the step with the refused answer.',
          tags: 'count:failed',
          entry: ['clearPayload', raise({ type: 'open' }), emit({ type: 'invalid' })],
          always: [
            { guard: { type: 'hasErrors', params: 'details' }, target: 'editing.details' },
            { guard: { type: 'hasErrors', params: 'video' }, target: 'editing.video' },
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
