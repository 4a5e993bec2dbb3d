import * as v from 'valibot';
import { DRAFT_LIFETIME_MS, type Draft } from '#domain/forms/attempt.ts';
import { tabStorage } from './storage.ts';

const PREFIX = 'clerestory:draft:v1:';

const Stored = v.object({
  savedAt: v.number(),
  answers: v.record(v.string(), v.unknown()),
  attempt: v.optional(
    v.object({
      ...v.entriesFromList(['id', 'email', 'timestamp', 'trap', 'url', 'userAgent'], v.string()),
      name: v.optional(v.string()),
      tries: v.optional(v.number()),
      edited: v.optional(v.boolean()),
    }),
  ),
  sent: v.optional(v.record(v.string(), v.unknown())),
  confirmed: v.optional(v.record(v.string(), v.unknown())),
});

export type SavedDraft<Answers> = Draft<Answers> & { savedAt?: number };

function removeExpiredDrafts() {
  for (const key of tabStorage.keys(PREFIX)) {
    const savedAt = tabStorage.read(key, Stored)?.savedAt ?? 0;
    if (Date.now() - savedAt > DRAFT_LIFETIME_MS) tabStorage.remove(key);
  }
}

/** The stored draft, fitted to the fields that the form has today. */
export function loadDraft<Answers extends object>(
  name: string,
  blank: Answers,
): SavedDraft<Answers> {
  removeExpiredDrafts();
  const stored = tabStorage.read(PREFIX + name, Stored);
  const answers = Object.entries(blank).map(([field, empty]) => {
    const value = stored?.answers[field];
    return [field, typeof value === typeof empty ? value : empty];
  });
  // Format version 1 kept no name with an attempt.
  const attempt = stored?.attempt && { name: String(stored.answers.name), ...stored.attempt };
  return { ...stored, answers: Object.fromEntries(answers) as Answers, attempt };
}

export const removeDraft = (name: string) => tabStorage.remove(PREFIX + name);

export function saveDraft<Answers>(name: string, draft: Draft<Answers>, blank: Answers) {
  const isEmpty = !draft.confirmed && JSON.stringify(draft.answers) === JSON.stringify(blank);
  if (isEmpty) removeDraft(name);
  else tabStorage.write(PREFIX + name, { ...draft, savedAt: Date.now() });
}
