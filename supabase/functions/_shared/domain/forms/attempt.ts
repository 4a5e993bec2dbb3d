import type { FormName, Stamp } from './submission.ts';
import { normalizeEmail, normalizeLine } from './typed-text.ts';

/** Church computers are shared: after this long idle, whoever sits there may be someone else. */
export const DRAFT_LIFETIME_MS = 2 * 60 * 60 * 1000;

export type Person = { name: string; email: string; ministry?: string };

/** A form that asks for no name goes by the church's. */
const nameOf = ({ name, ministry = '' }: Person) => name || ministry;

/** The latest try at sending: its stamp, whom it was made for, and whether an answer has changed since. */
type Attempt = Stamp & Person & { edited?: boolean };

/** What a form keeps through a reload. */
export type Draft<Answers> = {
  answers: Answers;
  attempt?: Attempt;
  /** The payload that has left and has had no answer yet. */
  sent?: object;
  /** What the server stored, for a form that goes on showing it. */
  confirmed?: object;
};

export type Errors<Answers> = Partial<Record<keyof Answers, string>>;

/** Whether the server has the visitor's email on its way, or has held it back for now or for good. */
export type EmailState = 'queued' | 'held';

/**
 * The answer to a request. When none comes, sending throws instead. `standing` is what an earlier
 * try stored, when this one was not.
 */
export type Reply<Result = unknown> = { standing?: Result } & (
  | { kind: 'accepted'; result: Result }
  | { kind: 'refused'; message: string; fields: Record<string, string> }
  | { kind: 'taken' | 'failed' }
);

/** How a request ended. `unsaved` means that the outbox could not keep it either. */
export type Ending<Result = unknown> =
  | Reply<Result>
  | { kind: 'no reply' | 'unsaved'; standing?: undefined };

export const hasSameName = (one: Person, other: Person) =>
  normalizeLine(nameOf(one)).toLowerCase() === normalizeLine(nameOf(other)).toLowerCase();

/** One changed detail is a corrected typo. Two mean another person at a shared computer. */
export const isSamePerson = (one: Person, other: Person) =>
  normalizeEmail(one.email).toLowerCase() === normalizeEmail(other.email).toLowerCase() ||
  hasSameName(one, other);

/** The same person's next try keeps its id, so that a lead whose reply was lost counts once. */
export const nextAttempt = ({ answers, attempt }: Draft<Person>, stamp: Stamp): Attempt => ({
  ...stamp,
  name: nameOf(answers),
  email: answers.email,
  id: attempt && isSamePerson(attempt, answers) ? attempt.id : stamp.id,
  // A browser that stores nothing starts each stamp's count again.
  tries: Math.max(stamp.tries ?? 1, (attempt?.tries ?? 0) + 1),
});

export function stampOf({ attempt }: Draft<unknown>): Stamp {
  if (!attempt) throw new Error('A payload was asked for before the form was submitted.');
  return attempt;
}

/** A lead in the outbox. Its answers may be shown only when it is the present visitor's `own`. */
export type WaitingLead = {
  form: FormName;
  savedAt: number;
  payload: { submission_id: string; submission_try?: number };
  own: boolean;
};
