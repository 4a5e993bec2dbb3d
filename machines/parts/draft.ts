// What every form chart does with its answers: keep them, change them and start a try with them.
import { assign, type EventObject } from 'xstate';
import {
  nextAttempt,
  type Draft,
  type Ending,
  type Errors,
  type Person,
} from '#domain/forms/attempt.ts';
import { asTyped, type Stamp } from '#domain/forms/submission.ts';

export type FormContext<Answers = Person, Result = unknown> = Draft<Answers> & {
  errors: Errors<Answers>;
  /** How the last request ended, until the next one starts. */
  ending?: Ending<Result>;
  resends: number;
};

export type FormEvent<Answers> =
  | { type: 'restore'; draft: Draft<Answers> }
  | { type: 'change'; answers: Partial<Answers> }
  | { type: 'submit'; stamp: Stamp };

/** Each of these replaces the form's last toast, and `invalid` moves focus to the first error. */
export type FormNews = 'invalid' | 'incomplete' | 'submitted' | 'outcome unknown' | 'failed';

export const fresh = <Answers>(answers: Answers) => ({
  answers,
  attempt: undefined,
  sent: undefined,
  confirmed: undefined,
  errors: {},
  ending: undefined,
  resends: 0,
});

/** Makes actions that change the part of a chart's context that all forms share. */
export const updater =
  <Context extends FormContext<object>, Event extends EventObject>() =>
  <Params extends object | undefined = undefined>(
    update: (context: Context, params: Params) => Partial<FormContext>,
  ) =>
    assign<Context, Event, Params, Event, never>(
      ({ context }, params) => update(context, params) as Partial<Context>,
    );

/** An edited field loses its error; the others keep theirs. With none lost, nothing is redrawn. */
export function withoutErrorsOf(errors: Partial<Record<string, string>>, edited: string[]) {
  const kept = Object.entries(errors).filter(([field]) => !edited.includes(field));
  return kept.length < Object.keys(errors).length ? Object.fromEntries(kept) : errors;
}

export const hasNone = (errors: object) => Object.keys(errors).length === 0;

/** Adds the whole text of any answer that the payload uses only a part of. */
export const withTyped = <Payload>(payload: Payload, { answers }: Draft<Person>) => ({
  ...payload,
  ...asTyped(answers),
});

export function draftActions<Context extends FormContext, Event extends EventObject>(
  blankOf: (context: Context) => Person,
) {
  const update = updater<Context, Event>();
  return {
    restore: update((_, draft: Draft<Person>) => ({ ...fresh(draft.answers), ...draft })),
    change: update(({ answers, attempt, errors }, edit: object) => ({
      answers: { ...answers, ...edit },
      attempt: attempt && { ...attempt, edited: true },
      errors: withoutErrorsOf(errors, Object.keys(edit)),
    })),
    startAttempt: update((context, stamp: Stamp) => ({
      ...fresh(context.answers),
      attempt: nextAttempt(context, stamp),
    })),
    clear: update((context) => fresh(blankOf(context))),
  };
}

/** These hand an event's payload to the action of the same name. */
export const restore = {
  type: 'restore',
  params: ({ event }: { event: { draft: Draft<Person> } }) => event.draft,
} as const;

export const change = {
  type: 'change',
  params: ({ event }: { event: { answers: object } }) => event.answers,
} as const;

export const startAttempt = {
  type: 'startAttempt',
  params: ({ event }: { event: { stamp: Stamp } }) => event.stamp,
} as const;
