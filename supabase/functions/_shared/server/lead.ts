import { formNames } from '../domain/forms/submission.ts';
import type { Status } from '../domain/marks.ts';

export const leadForms = [...formNames, 'payment', 'call-change'] as const;

/** A `withdrawal` cancels the invitation of an address that has been corrected. */
export type VisitorEmail =
  | 'confirmation'
  | 'reminder'
  | 'cancellation'
  | 'withdrawal'
  | 'receipt'
  | 'welcome';

/** The owner hears of a lead in a `notice` or a `digest`, and of a failing forward in an `alert`. */
export type EmailKind = 'notice' | 'digest' | 'alert' | VisitorEmail;

type Progress<State> = {
  state: 'pending' | 'delivered' | 'failed' | State;
  attempts: number;
  lastError: string | null;
  /** Present when it got through once, whatever has become of a resend since. */
  wasDelivered?: true;
};

/** A `skipped` email was held back on purpose, for the reason in `lastError`. */
export type Email = Progress<'skipped'> & { id: string; kind: EmailKind };

export type Note = { id: string; writtenAt: string; text: string };

export type Lead = {
  id: string;
  form: (typeof leadForms)[number];
  receivedAt: string;
  /** Its forward to the automation. `stored` means that there was no address to forward it to. */
  delivery: Progress<'stored' | 'skipped'>;
  /** Present when the site has emails to send about it, or has sent some. */
  emails?: Email[];
  payload: Record<string, unknown>;
  /** Present when this replaces an earlier lead with the same `submission_id`. */
  correction?: true;
  /** The call that a booking or a change is about, as it stands now. */
  call?: { id: string; status: 'booked' | 'cancelled'; startsAt: string };
  /** The owner's mark, present unless it is `new`. A lead and its corrections share it. */
  status?: Status;
  /** The agency's date on which it returns to what needs doing, if the owner has set one. */
  followUpOn?: string;
  /** The owner's notes, oldest first, present when there are any. They are shared likewise. */
  notes?: Note[];
};

/** The time that a booking or a change gave its call. */
export function callTimeOf(payload: Lead['payload']) {
  const { startsAt, starts_at } = answersOf(payload);
  return startsAt ?? starts_at;
}

export const unsentEmails = ({ emails = [] }: Lead) =>
  emails.filter(({ state }) => state === 'pending' || state === 'failed');

/** Every answer of a payload by its own key, whichever group it sits in. */
export function answersOf(payload: object): Record<string, string> {
  const answers: Record<string, string> = {};
  for (const [key, value] of Object.entries(payload)) {
    if (value === null || key === 'as_typed' || key === 'origin') continue;
    if (Array.isArray(value)) answers[key] = value.join(', ');
    else if (typeof value === 'object') Object.assign(answers, answersOf(value));
    else answers[key === 'ministry_name' ? 'ministry' : key] = String(value);
  }
  return answers;
}

/** Each field of which only a part was used, with the whole text that the visitor typed. */
export const typedText = (payload: Lead['payload']): [string, string][] =>
  Object.entries(payload.as_typed ?? {});
