import * as v from 'valibot';
import { normalizeLine, normalizeText, partUsed } from './typed-text.ts';

/** A paying church's forms. A site that was set up before them may have no webhook for them. */
export const clientForms = ['sermon', 'review'] as const;

export const formNames = [
  'free-sample',
  'plan-interest',
  'contact',
  'hiring',
  'book-call',
  ...clientForms,
] as const;

export type FormName = (typeof formNames)[number];

/** Where a visit came from: `landing_page`, `referrer`, `showcase`, `church` and its `utm_` values. */
export type Origin = Partial<Record<string, string>>;

/** What the browser adds to a visitor's answers. `trap` is the hidden field, usually empty. */
export type Stamp = {
  id: string;
  timestamp: string;
  /** Grows with each try, so that the order of tries does not rest on the device's clock. */
  tries?: number;
  trap: string;
  url: string;
  userAgent: string;
  origin?: Origin;
};

/**
 * For values that the browser supplies. The visitor cannot correct them, so they are never
 * rejected.
 */
export const observed = (typed: unknown) =>
  normalizeLine((typeof typed === 'string' ? typed : '').slice(0, 2000));

export const stamped = ({ id, timestamp, tries, trap, origin }: Stamp) => ({
  timestamp,
  submission_id: id,
  ...(tries ? { submission_try: tries } : {}),
  ...(origin && { origin }),
  ...(observed(trap) ? { trap: observed(trap) } : {}),
});

/** The whole text of each answer of which only a part is used, such as a link beside a password. */
export function asTyped(answers: object) {
  const texts = Object.entries(answers)
    .filter(([field, typed]) => partUsed(field, typed))
    .map(([field, typed]): [string, string] => [field, normalizeText(typed)]);
  return texts.length > 0 ? { as_typed: Object.fromEntries(texts) } : {};
}

export const metadata = <Source extends string>(source: Source, { url, userAgent }: Stamp) => ({
  source,
  url: observed(url),
  userAgent: observed(userAgent),
});

export const orNotProvided = (answer: string) => answer || 'Not provided';

/** Payload keys that differ from the names of the inputs they come from. */
const inputNames = new Map([
  ['ministry_name', 'ministry'],
  ['video_url', 'videoUrl'],
]);

export function issuesByField(issues: readonly v.BaseIssue<unknown>[]): Record<string, string> {
  const errors: Record<string, string> = {};
  for (const issue of issues) {
    const key = String(issue.path?.findLast((step) => step.type !== 'array')?.key ?? 'body');
    const shapeMessage = issue.input === undefined ? 'This is required' : 'This must be an object';
    errors[inputNames.get(key) ?? key] ??= issue.type === 'object' ? shapeMessage : issue.message;
  }
  return errors;
}

/** Each invalid field's first message, in the form's order. Empty when all is valid. */
export const fieldErrors = (schema: v.GenericSchema, value: unknown) =>
  issuesByField(v.safeParse(schema, value, { abortPipeEarly: true }).issues ?? []);
