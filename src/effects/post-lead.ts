import * as v from 'valibot';
import type { Reply } from '#domain/forms/attempt.ts';
import type { FormName } from '#domain/forms/submission.ts';
import { goesAsMessage, hasWebhook, leadUrl, postJson } from './endpoints.ts';

const errorMessages: Record<number, string> = {
  413: 'Your answers are too long to send. Please shorten them.',
  422: 'Some of your answers could not be accepted. Please check them.',
  429: 'Too many requests have come from your network. Please try again in a few minutes.',
};

const Json = v.fallback(v.pipe(v.string(), v.parseJson()), undefined);

const ErrorBody = v.object({
  error: v.string(),
  fields: v.optional(v.record(v.string(), v.string())),
});

const Stored = v.object({ id: v.string() });

/** Adds the keys that an automation expects of the contact form. */
function asMessage(payload: object & { ministry?: string }) {
  const message = Object.entries(payload)
    .filter(
      ([key, value]) => String(value) && !/^(timestamp|submission_|origin|as_typed|trap)/.test(key),
    )
    .map((answer) => answer.join(': '));
  return { name: payload.ministry, email: '', phone: '', ...payload, message: message.join('\n') };
}

/** Posts a lead to its form's webhook, or else to the intake. Throws when no reply comes. */
export async function postLead(
  form: FormName,
  payload: object,
  signal?: AbortSignal,
): Promise<Reply> {
  const response = await postJson(
    leadUrl(form),
    goesAsMessage(form) ? asMessage(payload) : payload,
    signal,
  );
  const { status } = response;
  const body = await response.text();
  const answer = v.parse(Json, body);
  const isIntake = !hasWebhook(form);
  if (response.ok) {
    // A static host answers any address with a page. Some webhooks label plain text as HTML, so
    // the body decides, not the content type.
    const isPage = /^\s*<(?:!doctype html|!--|html|head|body|meta)/i.test(body);
    const isStored = isIntake ? v.is(Stored, answer) : !isPage;
    return isStored ? { kind: 'accepted', result: answer } : { kind: 'failed' };
  }

  // A gateway or the database connection failed. The lead may be stored all the same.
  if (status === 502 || status >= 504) throw new Error('The reply was lost on its way.');

  const standing = isIntake && v.is(Stored, answer) ? answer : undefined;
  if (isIntake && form === 'book-call' && status === 409) return { kind: 'taken', standing };
  const message = errorMessages[status];
  if (!message) return { kind: 'failed' };
  // Only our own intake's error messages are written for visitors.
  return isIntake && v.is(ErrorBody, answer)
    ? { kind: 'refused', message: answer.error, fields: answer.fields ?? {}, standing }
    : { kind: 'refused', message, fields: {} };
}
