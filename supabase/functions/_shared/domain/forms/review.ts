import * as v from 'valibot';
import { longText } from './fields.ts';
import { stamped, type Stamp } from './submission.ts';

export const verdicts = ['work_approved', 'change_requested'] as const;

export type Verdict = (typeof verdicts)[number];

/** A client's page. `edition_id` changes with its pieces, so an answer is about what was seen. */
export type ReviewedPage = { ministry: string; showcase: string; edition_id: string };

export const changeAnswers = v.object({
  pieces: v.array(v.string()),
  message: longText('A word on what to change'),
});

type Change = v.InferOutput<typeof changeAnswers>;

/** With no `change`, it is an approval. */
export function reviewPayload(page: ReviewedPage, change: Change | undefined, stamp: Stamp) {
  const event: Verdict = change ? 'change_requested' : 'work_approved';
  return {
    event,
    ...page,
    pieces: [],
    message: '',
    ...change,
    source: 'client_page',
    ...stamped(stamp),
  };
}
