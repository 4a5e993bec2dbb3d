import type { FormName } from '#domain/forms/submission.ts';

const webhooks = (): Partial<Record<FormName, string>> => ({
  'free-sample': import.meta.env.VITE_WEBHOOK_FREE_SAMPLE_URL,
  'plan-interest': import.meta.env.VITE_WEBHOOK_PLAN_INTEREST_URL,
  contact: import.meta.env.VITE_WEBHOOK_CONTACT_URL,
  hiring: import.meta.env.VITE_WEBHOOK_HIRING_URL,
  'book-call': import.meta.env.VITE_WEBHOOK_BOOK_CALL_URL,
  sermon: import.meta.env.VITE_WEBHOOK_SERMON_URL,
  review: import.meta.env.VITE_WEBHOOK_REVIEW_URL,
});

/** With the first five forms on webhooks there is no `intake`, so the others go as messages. */
export const goesAsMessage = (form: FormName) =>
  !webhooks()[form] && Object.values(webhooks()).slice(0, 5).every(Boolean);

const webhookOf = (form: FormName) => webhooks()[goesAsMessage(form) ? 'contact' : form];

const projectUrl = (): string => (import.meta.env.VITE_SUPABASE_URL ?? '').replace(/\/+$/, '');

export const backendUrl = () => projectUrl() || location.origin;

export const functionUrl = (path: string) => `${backendUrl()}/functions/v1/${path}`;

export const hasWebhook = (form: FormName) => Boolean(webhookOf(form));

export const leadUrl = (form: FormName) => webhookOf(form) || functionUrl(`intake/${form}`);

export const jsonPost = (body: object, signal?: AbortSignal) => ({
  method: 'POST',
  headers: { 'content-type': 'application/json' },
  body: JSON.stringify(body),
  signal,
});

export const postJson = (url: string, body: object, signal?: AbortSignal) =>
  fetch(url, jsonPost(body, signal));

/** Where a browser with no scripts posts the form. A plain webhook could not send it on to a page. */
export const nativeAction = (form: FormName) =>
  hasWebhook(form) ? undefined : `${projectUrl()}/functions/v1/intake/${form}`;
