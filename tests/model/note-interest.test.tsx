import { expect, test, vi } from 'vitest';
import { noteInterest } from '#effects/note-interest.ts';
import { readOutbox } from '#effects/outbox-store.ts';
import { answers } from '#mocks/answers.ts';
import { wire } from './harness/wire.ts';

const payload = { submission_id: 'lead-1' };

test.each([
  ['hangs for 15 s', () => vi.advanceTimersByTime(15_000)],
  ['is under way when the page goes', () => dispatchEvent(new PageTransitionEvent('pagehide'))],
])('a plan-interest post that %s is kept, and can still arrive', async (_, happen) => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  const posted = noteInterest(payload);
  expect(readOutbox()).toEqual([]);
  happen();
  vi.useRealTimers();
  expect(readOutbox()).toMatchObject([{ form: 'plan-interest', payload }]);

  await expect.poll(() => wire.bodies('plan-interest')).toEqual([payload]);
  wire.answer('plan-interest', answers.stored());
  await posted;
  expect(readOutbox()).toEqual([]);
});
