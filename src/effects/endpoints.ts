import type { FormName } from '#domain/forms/submission.ts';

const webhooks = (): Partial<Record<FormName, string>> => ({
  'free-sample': import.meta.env.VITE_WEBHOOK_FREE_SAMPLE_URL,
  'plan-interest': import.meta.env.VITE_WEBHOOK_PLAN_INTEREST_URL,
  contact: import.meta.env.VITE_WEBHOOK_CONTACT_URL,
  hiring: import.meta.env.VITE_WEBHOOK_HIRING_URL,
  'book-call': import.meta.env.VITE_WEBHOOK_BOOK_CALL_URL,
});

export const backendUrl = (): string =>
  (import.meta.env.VITE_SUPABASE_URL || location.origin).replace(/\/+$/, '');

export const functionUrl = (path: string) => `${backendUrl()}/functions/v1/${path}`;

export const hasWebhook = (form: FormName) => Boolean(webhooks()[form]);

export const leadUrl = (form: FormName) => webhooks()[form] || functionUrl(`intake/${form}`);

export const postJson = (url: string, body: object, signal?: AbortSignal) =>
  fetch(url, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify(body),
    signal,
  });
