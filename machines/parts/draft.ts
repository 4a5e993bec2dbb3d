// What every form chart does with its answers: restore them, change them and start an attempt.
import { assign, emit } from 'xstate';
import {
  DRAFT_LIFETIME_MS,
  nextAttempt,
  type Draft,
  type Errors,
  type Person,
} from '#domain/forms/attempt.ts';
import { asTyped, type Stamp } from '#domain/forms/submission.ts';
import { sendingSetup, type Host, type SendingContext, type With } from './sending.ts';

export type FormContext<Answers = Person, Result = unknown> = Draft<Answers> &
  SendingContext<object, Result> & { errors: Errors<Answers> };

export type DraftEvent<Answers> =
  | { type: 'form shown'; idleMs: number }
  | { type: 'restore'; draft: Draft<Answers> }
  | { type: 'change'; answers: Partial<Answers> };

export type SubmitEvent = { type: 'submit'; stamp: Stamp };

/** Each of these replaces the form's last toast, and `invalid` moves focus to the first error. */
type FormEmitted = 'invalid' | 'incomplete' | 'submitted' | 'failed';

export type FormHost = Host & { answers: Person };

export const initialContext = <Answers>(answers: Answers) => ({
  answers,
  attempt: undefined,
  sent: undefined,
  confirmed: undefined,
  errors: {},
  ending: undefined,
  resends: 0,
});

/** Drops the errors of edited fields. With none, returns the same object to avoid a render. */
export function withoutErrorsOf(errors: Partial<Record<string, string>>, edited: string[]) {
  const kept = Object.entries(errors).filter(([field]) => !edited.includes(field));
  return kept.length < Object.keys(errors).length ? Object.fromEntries(kept) : errors;
}

export const isEmpty = (errors: object) => Object.keys(errors).length === 0;

/** Adds the whole text of any answer that the payload uses only a part of. */
export const withTyped = <Payload>(payload: Payload, { answers }: Draft<Person>) => ({
  ...payload,
  ...asTyped(answers),
});

export const formSetup = <Chart extends FormHost>() =>
  sendingSetup<
    With<
      Chart,
      {
        context: FormContext<Chart['answers'], Chart['result']>;
        events: DraftEvent<Chart['answers']>;
        emitted: FormEmitted | 'load draft';
      }
    >
  >().extend({
    guards: {
      draftExpired: (_, idleMs: number) => idleMs > DRAFT_LIFETIME_MS,
      wasSending: (_, draft: Draft<unknown>) => draft.sent !== undefined,
    },
    actions: {
      requestDraft: emit({ type: 'load draft' }),
      restore: assign(({ context }, draft: Draft<Chart['answers']>) => ({
        ...context,
        ...initialContext(draft.answers),
        ...draft,
      })),
      change: assign(({ context }, edit: Partial<Chart['answers']>) => ({
        ...context,
        answers: { ...context.answers, ...edit },
        attempt: context.attempt && { ...context.attempt, edited: true },
        errors: withoutErrorsOf(context.errors, Object.keys(edit)),
      })),
      startAttempt: assign(({ context }, stamp: Stamp) => ({
        ...context,
        ...initialContext(context.answers),
        attempt: nextAttempt(context, stamp),
      })),
    },
  });

export const draftOf = <Restored>({ event }: { event: { draft: Restored } }) => event.draft;

/** These hand an event's payload to the guard or action of the same name. */
export const wasSending = { type: 'wasSending', params: draftOf } as const;

export const restore = { type: 'restore', params: draftOf } as const;

export const change = {
  type: 'change',
  params: <Edit>({ event }: { event: { answers: Edit } }) => event.answers,
} as const;

export const startAttempt = {
  type: 'startAttempt',
  params: ({ event }: { event: { stamp: Stamp } }) => event.stamp,
} as const;

/**
 * For `form shown`. On first use, and after two idle hours, the answers are replaced by what the
 * tab still has stored, which comes back as `restore`.
 */
export const expireDraft = {
  guard: {
    type: 'draftExpired',
    params: ({ event }: { event: { idleMs: number } }) => event.idleMs,
  },
  actions: 'requestDraft',
} as const;
