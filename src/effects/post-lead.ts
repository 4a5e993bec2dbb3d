import * as v from 'valibot';
import type { Reply } from '#domain/forms/attempt.ts';
import type { FormName } from '#domain/forms/submission.ts';
import { hasWebhook, leadUrl, postJson } from './endpoints.ts';

const refusals: Record<number, string> = {
  413: 'Your answers are too long to send. Please shorten them.',
  422: 'Some of your answers could not be accepted. Please check them.',
  429: 'Too many requests have come from your network. Please try again in a few minutes.',
};

const Json = v.fallback(v.pipe(v.string(), v.parseJson()), undefined);

const Refusal = v.object({
  error: v.string(),
  fields: v.optional(v.record(v.string(), v.string())),
});

/** Posts a lead to its form's webhook, or else to the intake. Throws when no reply comes. */
export async function postLead(
  form: FormName,
  payload: object,
  signal?: AbortSignal,
): Promise<Reply> {
  const response = await postJson(leadUrl(form), payload, signal);
  const body = await response.text();
  if (response.ok) {
    // A static host answers any address with a page. Some webhooks label plain text as HTML, so
    // the body decides, not the content type.
    const isPage = /^\s*<(?:!doctype html|!--|html|head|body|meta)/i.test(body);
    return isPage ? { kind: 'failed' } : { kind: 'accepted', result: v.parse(Json, body) };
  }

  // A gateway gave up on the server, which may have stored the lead all the same.
  if ([502, 504].includes(response.status)) throw new Error('The reply was lost at a gateway.');

  const ours = !hasWebhook(form);
  if (ours && form === 'book-call' && response.status === 409) return { kind: 'taken' };
  const message = refusals[response.status];
  if (!message) return { kind: 'failed' };
  // Only our own intake words its refusals for visitors.
  const said = v.safeParse(Refusal, v.parse(Json, body));
  return ours && said.success
    ? { kind: 'refused', message: said.output.error, fields: said.output.fields ?? {} }
    : { kind: 'refused', message, fields: {} };
}
