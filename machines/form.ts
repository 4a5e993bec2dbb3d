import * as v from 'valibot';
import { assign, emit, raise } from 'xstate';
import { stampOf, type Draft, type Person } from '#domain/forms/attempt.ts';
import { contactAnswers, contactPayload } from '#domain/forms/contact.ts';
import { hiringAnswers, hiringPayload } from '#domain/forms/hiring.ts';
import { sermonAnswers, sermonPayload } from '#domain/forms/sermon.ts';
import { fieldErrors, type Stamp } from '#domain/forms/submission.ts';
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
import { arrived, handOver, leadSetup, saveThenSend, type OutboxEvent } from './parts/saving.ts';
import { endedAs } from './parts/sending.ts';

type Answers = Person & Record<string, string>;

function describe<Schema extends v.ObjectSchema<v.ObjectEntries, undefined>>(
  schema: Schema,
  payload: (answers: v.InferOutput<Schema>, stamp: Stamp) => object,
) {
  const blank: Answers = {
    ...Object.fromEntries(Object.keys(schema.entries).map((field) => [field, ''])),
    name: '',
    email: '',
  };
  return {
    schema,
    blank,
    payloadOf: (draft: Draft<Answers>) =>
      withTyped(payload(v.parse(schema, draft.answers), stampOf(draft)), draft),
  };
}

/** The forms that are one page of questions and one post. */
export const plainForms = {
  contact: describe(contactAnswers, contactPayload),
  hiring: describe(hiringAnswers, hiringPayload),
  sermon: describe(sermonAnswers, sermonPayload),
};

export type PlainForm = keyof typeof plainForms;

const errorsOf = ({ name, answers }: { name: PlainForm; answers: Answers }) =>
  fieldErrors(plainForms[name].schema, answers);

const chart = leadSetup<{
  input: { name: PlainForm };
  answers: Answers;
  payload: object;
  result: unknown;
  context: { name: PlainForm };
  events: DialogEvent | OutboxEvent;
  emitted: 'delivered';
  actors: {};
}>().extend({
  guards: {
    valid: ({ context }) => isEmpty(errorsOf(context)),
    leftBlank: ({ context }) =>
      // Stryker disable next-line OptionalChaining: every field has an answer, if only a blank one.
      Object.keys(errorsOf(context)).some((field) => !context.answers[field]?.trim()),
  },
  actions: {
    clear: assign(({ context }) => initialContext(plainForms[context.name].blank)),
    assignErrors: assign({ errors: ({ context }) => errorsOf(context) }),
    assignPayload: assign({ sent: ({ context }) => plainForms[context.name].payloadOf(context) }),
  },
  delays: { doubleTap: 2000 },
});

export const form = chart.createMachine({
  id: 'form',
  context: ({ input: { name } }) => ({ name, ...initialContext(plainForms[name].blank) }),
  type: 'parallel',
  states: {
    dialog,
    request: {
      initial: 'editing',
      states: {
        editing: {
          tags: ['count:opened', 'count:started', 'count:mistake'],
          on: {
            'form shown': expireDraft,
            restore: [
              { guard: wasSending, target: 'sending.outcomeUnknown', actions: restore },
              { actions: restore },
            ],
            change: { actions: change },
            arrived,
            'found out': { actions: 'clearEnding' },
            submit: [
              {
                guard: 'valid',
                target: 'sending',
                actions: [startAttempt, 'assignPayload', emit({ type: 'submitted' })],
              },
              {
                guard: 'leftBlank',
                actions: ['assignErrors', emit({ type: 'invalid' }), emit({ type: 'incomplete' })],
              },
              { actions: ['assignErrors', emit({ type: 'invalid' })] },
            ],
          },
        },
        ...saveThenSend([
          { guard: endedAs('accepted'), target: 'sent' },
          { guard: 'mayHaveArrived', target: 'handedOver' },
          'failed',
        ]),
        handedOver: handOver('failed'),
        failed: {
          description: 'The answers and the id are kept, and email and phone are offered.',
          tags: 'count:failed',
          entry: ['clearPayload', emit({ type: 'invalid' }), emit({ type: 'failed' })],
          always: 'editing',
        },
        sent: {
          description:
            'Ignores submit for two seconds, so a double tap does not validate the cleared form.',
          tags: 'count:finished',
          entry: ['clear', raise({ type: 'close' }), emit({ type: 'delivered' })],
          on: { change: { target: 'editing', actions: change } },
          after: { doubleTap: 'editing' },
        },
      },
    },
  },
});
