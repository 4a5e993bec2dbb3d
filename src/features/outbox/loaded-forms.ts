import type { FormName } from '#domain/forms/submission.ts';
import type { OutboxEvent } from '#machines/parts/saving.ts';

/** How to tell a form what became of the request that it handed over, once its code has loaded. */
export const loadedForms = new Map<FormName, (event: OutboxEvent) => void>();
