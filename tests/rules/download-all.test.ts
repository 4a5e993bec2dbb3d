import { expect, test } from 'vitest';
import { downloadAll } from '#machines/download-all.ts';
import { run } from './flow.ts';

const archive = { name: 'grace.zip', entries: [] };

function packing() {
  const flow = run(downloadAll, { effects: ['saveZip'] });
  expect(flow.send('download', { archive })).toBe('to packing; starts saveZip');
  expect(flow.given('saveZip')).toBe(archive);
  return flow;
}

test('a second press makes no second ZIP', async () => {
  const flow = packing();
  expect(flow.send('download', { archive })).toBe('nothing');
  expect(await flow.answer('saveZip')).toBe('to idle; says saved');
});

test('a failure is told, and the next download starts its count afresh', async () => {
  const flow = packing();
  flow.send('progress', { progress: { done: 2, all: 5 } });
  expect(flow.context.progress).toEqual({ done: 2, all: 5 });
  expect(await flow.fail('saveZip')).toBe('to idle; says failed');
  expect(flow.context.progress).toBeUndefined();
});
