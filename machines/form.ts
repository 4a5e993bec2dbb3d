import * as v from 'valibot';
import { assign, emit, raise, setup, type PromiseActorLogic } from 'xstate';
import { stampOf, type Draft, type Person, type Reply } from '#domain/forms/attempt.ts';
import { contactAnswers, contactPayload } from '#domain/forms/contact.ts';
import { hiringAnswers, hiringPayload } from '#domain/forms/hiring.ts';
import { fieldErrors, type Stamp } from '#domain/forms/submission.ts';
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
  arrived,
  handedOver,
  saveThenSend,
  savingActions,
  savingGuards,
  type OutboxNews,
  type SavingActors,
  type ViewEvent,
} from './parts/saving.ts';
import { ended, sendingDelays } from './parts/sending.ts';

type Answers = Person & Record<string, string>;

function describe<Schema extends v.ObjectSchema<v.ObjectEntries, undefined>>(
  schema: Schema,
  payload: (answers: v.InferOutput<Schema>, stamp: Stamp) => object,
) {
  return {
    schema,
    blank: Object.fromEntries(Object.keys(schema.entries).map((field) => [field, ''])) as Answers,
    payloadOf: (draft: Draft<Answers>) =>
      withTyped(payload(v.parse(schema, draft.answers), stampOf(draft)), draft),
  };
}

/** The forms that are one page of questions and one post. */
export const plainForms = {
  contact: describe(contactAnswers, contactPayload),
  hiring: describe(hiringAnswers, hiringPayload),
};

export type PlainForm = keyof typeof plainForms;

type Context = FormContext<Answers> & { name: PlainForm };
type Event = FormEvent<Answers> | DialogEvent | ViewEvent | OutboxNews;

const faultsOf = ({ name, answers }: Context) => fieldErrors(plainForms[name].schema, answers);

export const form = setup({
  types: {
    input: {} as { name: PlainForm },
    context: {} as Context,
    events: {} as Event,
    emitted: {} as { type: FormNews | 'still sending' | 'delivered' },
  },
  actors: {} as SavingActors & { send: PromiseActorLogic<Reply, object> },
  guards: {
    ...savingGuards,
    valid: ({ context }) => hasNone(faultsOf(context)),
    leftBlank: ({ context }) =>
      // Stryker disable next-line OptionalChaining: every field has an answer, if only a blank one.
      Object.keys(faultsOf(context)).some((field) => !context.answers[field]?.trim()),
  },
  actions: {
    ...draftActions<Context, Event>(({ name }) => plainForms[name].blank),
    ...savingActions<Context, Event>(),
    showFaults: assign({ errors: ({ context }) => faultsOf(context) }),
    writePayload: assign({ sent: ({ context }) => plainForms[context.name].payloadOf(context) }),
  },
  delays: { ...sendingDelays, secondTap: 2000 },
}).createMachine({
  id: 'form',
  context: ({ input: { name } }) => ({ name, ...fresh(plainForms[name].blank) }),
  type: 'parallel',
  states: {
    dialog,
    request: {
      initial: 'editing',
      states: {
        editing: {
          tags: ['count:opened', 'count:started', 'count:mistake'],
          on: {
            restore: [
              { guard: 'wasSending', target: 'sending.outcomeUnknown', actions: restore },
              { actions: restore },
            ],
            change: { actions: change },
            arrived,
            'found out': { actions: 'forgetEnding' },
            submit: [
              {
                guard: 'valid',
                target: 'sending',
                actions: [startAttempt, 'writePayload', emit({ type: 'submitted' })],
              },
              {
                guard: 'leftBlank',
                actions: ['showFaults', emit({ type: 'invalid' }), emit({ type: 'incomplete' })],
              },
              { actions: ['showFaults', emit({ type: 'invalid' })] },
            ],
          },
        },
        sending: saveThenSend(),
        ended: {
          id: 'ended',
          always: [
            { guard: ended('accepted'), target: 'sent' },
            { guard: 'mayHaveArrived', target: 'handedOver' },
            'failed',
          ],
        },
        handedOver,
        failed: {
          description: 'The answers and the id are kept, and email and phone are offered.',
          tags: 'count:failed',
          entry: ['forgetPayload', emit({ type: 'invalid' }), emit({ type: 'failed' })],
          always: 'editing',
        },
        sent: {
          description:
            'Ignores submit for two seconds, so a double tap does not validate the cleared form.',
          tags: 'count:finished',
          entry: ['clear', raise({ type: 'close' }), emit({ type: 'delivered' })],
          on: { change: { target: 'editing', actions: change } },
          after: { secondTap: 'editing' },
        },
      },
    },
  },
});
