import * as v from 'valibot';
import { email, link, ministry, optionalLine, optionalLongText } from './fields.ts';
import { stamped, type Stamp } from './submission.ts';

export const sermonAnswers = v.object({
  ministry,
  email,
  videoUrl: link,
  /** Kept as written, since only a person reads it. */
  date: optionalLine(),
  notes: optionalLongText(),
});

export function sermonPayload(
  { videoUrl, ...answers }: v.InferOutput<typeof sermonAnswers>,
  stamp: Stamp,
) {
  return { ...answers, video_url: videoUrl, source: 'send_sermon_page', ...stamped(stamp) };
}
