import { expect, test } from 'vitest';
import { deskCleanup } from '#machines/desk-cleanup.ts';
import { run } from './flow.ts';

const where = { search: 'casino' };
const error = { kind: 'offline' };

function counting(action = 'erase') {
  const flow = run(deskCleanup, { effects: ['preview', 'markSpam', 'erase'] });
  expect(flow.send('ask', { action, where })).toBe(
    'to question.counting #question; starts preview',
  );
  expect([flow.given('preview'), flow.send('confirm')]).toEqual([where, 'nothing']);
  return flow;
}

test.each([
  ['erase', 'erase', 'erasing', 'erased'],
  ['spam', 'markSpam', 'marking', 'marked'],
])('%s takes only what was counted, once', async (action, effect, busy, done) => {
  const flow = counting(action);
  const sending = `to ${busy} #question #busy; starts ${effect}`;
  expect(await flow.answer('preview', { leads: 2, upTo: '9' })).toBe(
    'to question.asking #question',
  );
  expect([flow.send('confirm'), flow.given(effect)]).toEqual([sending, { ...where, upTo: '9' }]);
  expect([flow.send('confirm'), flow.send('dismiss')]).toEqual(['nothing', 'nothing']);
  expect([await flow.fail(effect, error), flow.context.error]).toEqual([
    'to question.failed #question',
    error,
  ]);
  expect([flow.send('confirm'), flow.context.error]).toEqual([sending, undefined]);
  expect(await flow.answer(effect, 2)).toBe(`to ${done}`);
  expect(flow.context[action === 'spam' ? 'spam' : 'erased']).toBe(2);
  flow.send('ask', { action, where });
  expect(flow.context.preview).toBeUndefined();
});

test('there is nothing to confirm when the count is zero, fails or is dismissed', async () => {
  const flow = counting();
  const ask = () => flow.send('ask', { action: 'erase', where });
  expect(await flow.answer('preview', { leads: 0 })).toBe('to empty');
  ask();
  expect(await flow.fail('preview', error)).toBe('to uncounted');
  expect([ask(), flow.context.error]).toEqual([
    expect.stringContaining('starts preview'),
    undefined,
  ]);
  expect(counting().send('dismiss')).toBe('to idle; stops preview');
});
