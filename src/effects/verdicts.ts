// What this device has answered on each client's page.
import * as v from 'valibot';
import { type ReviewedPage, type Verdict, verdicts } from '#domain/forms/review.ts';
import { onWindow } from './page-events.ts';
import { deviceStorage } from './storage.ts';

const PREFIX = 'clerestory:review:v1:';

const Answer = v.object({
  event: v.picklist(verdicts),
  showcase: v.string(),
  edition_id: v.string(),
});

/** Stands in for the device's storage where that is blocked. */
let latest: v.InferOutput<typeof Answer> | undefined;

/** Takes the payload of a review that has arrived. Its message is not kept. */
export function rememberVerdict(payload: unknown) {
  if (!v.is(Answer, payload)) return;
  const answer = v.parse(Answer, payload);
  latest = deviceStorage.write(PREFIX + answer.showcase, answer) ? undefined : answer;
  // Browsers tell only the other tabs of a change in storage.
  dispatchEvent(new Event('storage'));
}

/** Tells `listener` now, and after each change. An answer about an earlier edition does not count. */
export function watchVerdict(
  { showcase, edition_id }: ReviewedPage,
  listener: (verdict?: Verdict) => void,
) {
  function tell() {
    const answer = latest ?? deviceStorage.read(PREFIX + showcase, Answer);
    listener(answer?.edition_id === edition_id ? answer.event : undefined);
  }
  tell();
  return onWindow(['storage'], tell);
}
