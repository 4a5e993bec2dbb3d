import { expect, test, vi } from 'vitest';
import { freeSamplePayload } from '#domain/forms/free-sample.ts';
import { adoptAbandoned } from '#effects/abandoned.ts';
import { loadDraft, saveDraft } from '#effects/drafts.ts';
import { holdOnDevice } from '#effects/in-flight.ts';
import { readOutbox } from '#effects/outbox-leads.ts';
import { keepInOutbox } from '#effects/outbox-store.ts';
import { mailLink } from '#features/outbox/mail-link.ts';
import { stamp } from './harness/site.tsx';

const HOUR = 3_600_000;
const blank = { name: '', email: '' };
const later = (ms) => vi.spyOn(Date, 'now').mockReturnValue(Date.now() + ms);
const sample = (answers = {}) =>
  freeSamplePayload(
    {
      name: 'A',
      email: 'a@example.org',
      ministry: 'M',
      videoUrl: 'https://youtu.be/A',
      ...answers,
    },
    stamp,
  );

test('a draft lasts until it has been idle for two hours', () => {
  saveDraft('contact', { answers: { name: 'A', email: '' } }, blank);
  later(2 * HOUR - 60_000);
  expect(loadDraft('contact', blank).answers.name).toBe('A');
  later(120_000);
  expect(loadDraft('contact', blank).answers).toEqual(blank);
  expect(sessionStorage).toHaveLength(0);
});

test.each(['{', 'null', '{"savedAt":"now"}'])(
  'a damaged draft, %s, opens as a blank form',
  (text) => {
    sessionStorage.setItem('clerestory:draft:v1:contact', text);
    expect(loadDraft('contact', blank).answers).toEqual(blank);
  },
);

test('version 1 drafts and outbox entries open whole', () => {
  const savedAt = Date.now();
  const draft = {
    answers: { name: 'A', email: 'a@example.org' },
    attempt: { ...stamp, email: 'a@example.org' },
  };
  sessionStorage.setItem('clerestory:draft:v1:contact', JSON.stringify({ savedAt, ...draft }));
  const entry = { form: 'free-sample', savedAt, payload: sample() };
  localStorage.setItem('clerestory:outbox:v1:id', JSON.stringify(entry));

  const attempt = { ...draft.attempt, name: 'A' };
  expect(loadDraft('contact', blank)).toEqual({ ...draft, attempt, savedAt });
  expect(readOutbox()).toEqual([{ ...entry, own: false }]);
});

test('an outbox entry hides its answers after two hours and expires after seven days', async () => {
  keepInOutbox('free-sample', sample());
  expect(readOutbox()).toMatchObject([{ own: true }]);
  later(7 * 24 * HOUR - 60_000);
  expect(readOutbox()).toMatchObject([{ own: false }]);
  later(120_000);
  const told = vi.fn();
  addEventListener('storage', told, { once: true });
  expect(readOutbox()).toEqual([]);
  await vi.waitFor(() => expect(told, "this tab's notice hears of it").toHaveBeenCalled());
  expect(localStorage).toHaveLength(0);
});

test("a page that wakes hours later leaves its own form's request to that form", async () => {
  const unlock = holdOnDevice('free-sample', sample());
  later(3 * HOUR);
  const watching = new AbortController();
  const adopted = vi.fn();
  adoptAbandoned(adopted, watching.signal);
  await new Promise((resolve) => setTimeout(resolve));
  watching.abort();
  unlock();
  expect([adopted.mock.calls, readOutbox()]).toEqual([[], []]);
});

test('answers cannot add a header to the mail link', () => {
  keepInOutbox('free-sample', sample({ name: 'A&bcc=x@example.org?#%' }));
  const { searchParams } = new URL(mailLink(readOutbox()));
  expect([...searchParams.keys()]).toEqual(['subject', 'body']);
  expect(searchParams.get('body')).toContain('Name: A&bcc=x@example.org?#%\r\n');
});

test('a mail link stays short enough for Windows, and asks for the answer it left out', () => {
  keepInOutbox('free-sample', sample({ videoUrl: `https://example.org/${'a'.repeat(1970)}` }));
  const link = mailLink(readOutbox());
  expect(link.length).toBeLessThanOrEqual(2048);
  expect(decodeURIComponent(link)).toMatch(/Email: a@example.org[^]*please paste it here/);
});
