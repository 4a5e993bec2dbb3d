// What the device holds for a form, and what the outbox does with it.
import { fireEvent } from '@testing-library/react';
import { expect, vi } from 'vitest';
import { leadUrl } from '#effects/endpoints.ts';
import { answers } from '#mocks/answers.ts';
import { wire } from './wire.ts';

const keysOf = (kind) => Object.keys(localStorage).filter((key) => key.includes(`:${kind}:`));

/** The payloads under `sending` or `outbox`. */
export const payloadsIn = (kind) =>
  keysOf(kind).map((key) => JSON.parse(localStorage.getItem(key)).payload);

/** The outbox has a walk of its own, so its entry is set aside until a step needs it. */
export function emptyOutbox(visit) {
  for (const key of keysOf('outbox')) {
    visit.setAside = { key, entry: JSON.parse(localStorage.getItem(key)) };
    localStorage.removeItem(key);
  }
  fireEvent(window, new StorageEvent('storage'));
}

/** Does something that must send one request, and waits for it. */
export async function expectRequest(endpoint, gesture) {
  const before = wire.requests(endpoint).length;
  await gesture();
  await expect
    .poll(() => wire.requests(endpoint), { timeout: 10_000, interval: 10 })
    .toHaveLength(before + 1);
}

/** A minute on, the outbox asks `endpoint` about the entry that was set aside. */
export async function outboxAsks({ setAside: { key, entry } }, endpoint, response) {
  await expectRequest(endpoint, () => {
    localStorage.setItem(key, JSON.stringify({ ...entry, savedAt: entry.savedAt - 60_000 }));
    fireEvent(window, new StorageEvent('storage'));
  });
  wire.answer(endpoint, response);
}

export const cannotTell = ({ context }) => context.ending?.kind === 'no reply';

/** Whether the outbox has the request, and whether its answers have changed since. */
export const outboxFacts = (context) => cannotTell({ context }) && [context.attempt.edited];

/** Until `vi.unstubAllEnvs()`, the form's usual address is that of a plain webhook. */
export function plainWebhookAccepts(form) {
  vi.stubEnv(`VITE_WEBHOOK_${form.toUpperCase().replace('-', '_')}_URL`, leadUrl(form));
  return answers.plainAccepted();
}
