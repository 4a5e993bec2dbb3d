import * as v from 'valibot';
import type { FormName } from '#domain/forms/submission.ts';
import { functionUrl, hasWebhook } from './endpoints.ts';
import { tabStorage } from './storage.ts';

declare global {
  interface Navigator {
    globalPrivacyControl?: boolean;
  }
  interface Window {
    fetchLater?: (url: string, init: RequestInit) => unknown;
  }
}

const PREFIX = 'clerestory:counted:v1:';

/** Stands in for the tab's storage where that is blocked. */
const counted = new Set<string>();

/**
 * Adds one to a step's total for today, once per tab. If all of `forms` post to plain webhooks
 * there may be no `intake`, so nothing is sent.
 */
export async function sendCount(flow: string, step: string, forms: readonly FormName[]) {
  if (navigator.globalPrivacyControl || !navigator.onLine || forms.every(hasWebhook)) return;
  const key = `${PREFIX}${flow}:${step}`;
  if (counted.has(key) || tabStorage.read(key, v.boolean())) return;
  counted.add(key);
  tabStorage.write(key, true);

  const request = {
    method: 'POST',
    body: JSON.stringify({ flow, step }),
    mode: 'no-cors',
    credentials: 'omit',
    referrerPolicy: 'no-referrer',
    keepalive: true,
    activateAfter: 0,
  } as const;
  try {
    // The browser prints a failed `fetch` in the console, but never a failed `fetchLater`.
    await (window.fetchLater ?? fetch)(functionUrl('intake/count'), request);
  } catch {
    // A lost count is not worth a retry, or an error message.
  }
}
